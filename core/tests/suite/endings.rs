//! Games that people end: on time, by leaving, and by agreement.

use xadrez_sorte::Color::{Black, White};
use xadrez_sorte::Ending::{Abandoned, DrawAgreed, Resigned, TimeForfeit};
use xadrez_sorte::Language::{English, Portuguese};
use xadrez_sorte::{
    Cause, Ending, Event, Game, GameError, HouseRules, Localize, Outcome, Review, Session,
    SessionError,
};

use crate::session::{START, at};
use crate::support::game;

fn end(session: &mut Session, reason: Ending) -> Result<(), SessionError> {
    if reason == DrawAgreed { session.agree_draw() } else { session.forfeit(Black, reason) }
}

#[test]
fn a_host_ends_a_game_at_any_time_and_no_seat_takes_that_back() {
    let mut looking_back = at(START, "11 e1e4");
    looking_back.look_at(0);
    for session in [Session::new(None, None, HouseRules::NONE, 7), at(START, "11"), looking_back] {
        for reason in [TimeForfeit, Abandoned, DrawAgreed] {
            let (mut session, before) = (session.clone(), session.save(true));
            end(&mut session, reason).unwrap();
            assert_eq!(end(&mut session, reason), Err(GameError::GameOver.into()));
            session.load(game(&session.save(true).unwrap().to_record())).unwrap();
            let outcome = Outcome::new(White, reason);
            assert_eq!(session.view(English).last_events, [Event::GameOver(outcome)]);
            for side in [White, Black] {
                assert_eq!(session.seat(side).undo(), Err(SessionError::NotYourDecision));
            }
            session.undo().unwrap();
            assert_eq!(session.save(true), before);
            assert_eq!(session.seat(White).redo(), Err(SessionError::NotYourDecision));
            session.redo().unwrap();
            assert_eq!(session.game().outcome(), Some(outcome));
        }
    }
    for reason in [Resigned, DrawAgreed, Ending::KingCaptured] {
        assert_eq!(game("7").forfeit(White, reason), Err(GameError::NotAForfeit));
    }
}

#[test]
fn nobody_is_said_to_have_resigned() {
    for (reason, words) in [
        (
            TimeForfeit,
            [
                "you ran out of time",
                "você ficou sem tempo",
                "Black runs out",
                "as pretas ficaram sem",
            ],
        ),
        (
            Abandoned,
            ["you left the game", "você deixou a partida", "Black leaves", "as pretas deixaram"],
        ),
        (
            DrawAgreed,
            ["agreed to a draw", "combinaram o empate", "agree to a draw", "Ninguém vence"],
        ),
    ] {
        let mut session = at(START, "11 e1e4");
        end(&mut session, reason).unwrap();
        let review = Review::new(session.game());
        for (language, words) in [English, Portuguese].into_iter().zip(words) {
            assert!(session.view_for(Black, language).status.contains(words));
            assert!(review.for_player(Black).verdict(language)[0].contains(words));
        }
        assert!(session.view(English).narration.contains(words[2]));
        assert!(review.describe(Portuguese).to_string().contains(words[3]));
        assert_eq!(
            game(&review.annotated(English).unwrap().to_record()).outcome(),
            session.game().outcome()
        );
    }
}

#[test]
fn a_sheet_may_name_the_forfeit() {
    for (sheet, reason, comments) in [
        ("1. 7 1-0 (time-forfeit)", TimeForfeit, 1),
        ("1. 7 1-0 abandoned", Abandoned, 1),
        ("1. 7 1-0 (time out)", TimeForfeit, 1),
        ("1. 7 1-0 (acabou o tempo)", TimeForfeit, 1),
        ("1. 7 1-0\npor tempo", TimeForfeit, 1),
        ("1. 7 1-0 brancas por tempo", TimeForfeit, 1),
        ("1. 7 1-0 Black forfeits on time", TimeForfeit, 1),
        ("1. 7 1-0 (as pretas deixaram a partida)", Abandoned, 1),
        ("1. 7 1-0 (Black resigned, out of time)", Resigned, 1),
        ("1-0 Black faltou", Abandoned, 1),
        ("1. 7 1-0 não compareceu", Abandoned, 1),
        ("1. 7 1-0\nMotivo: tempo", TimeForfeit, 1),
        ("[Result \"1-0 (time)\"] 1. 7", TimeForfeit, 1),
        ("[Result \"1-0\"]\n% reason: Tempo\n1. 7", TimeForfeit, 0),
        ("[Result \"1-0 W.O.\"]\n% reason: time-forfeit\n1. 7", Abandoned, 1),
        ("1. 7 1-0 (não foi por tempo)", Resigned, 1),
        ("1. 7 1-0\nTempo: 25", Resigned, 1),
        ("1. 7 1-0 faltou sorte", Resigned, 1),
        ("1. 7 1-0\nAusente: Turma C", Resigned, 1),
        ("1. 7 1-0 (on time, 1-0)", TimeForfeit, 1),
        ("1. 7 1-0 (White left a rook hanging)", Resigned, 1),
        ("1. 7 1-0 (time)", TimeForfeit, 1),
        ("1. 7 1-0 pretas perderam por tempo", TimeForfeit, 1),
        ("1. 7\n1-0\nBlack lost on time", TimeForfeit, 1),
        ("Resultado: 1x0 (W.O.)\n7", Abandoned, 1),
        ("[Termination \"time forfeit\"] 1. 7 1-0", TimeForfeit, 0),
        ("[Termination \"Normal\"] 1. 7 1-0", Resigned, 0),
        ("1. 7 1-0 para o time da casa", Resigned, 1),
        ("1. 7 1-0 lucky this time", Resigned, 1),
        ("1. 7 1-0 abandono", Resigned, 1),
        ("1. 7 1-0 {on time}", Resigned, 1),
    ] {
        let read = game(sheet);
        assert_eq!(
            (read.outcome(), read.comments().len()),
            (Some(Outcome::new(White, reason)), comments),
            "{sheet}"
        );
        assert_eq!(game(&read.to_record()), read);
    }
}

#[test]
fn a_sheet_that_names_an_ending_on_the_board_must_reach_it() {
    let named = ["king-captured", "king-promoted", "all-captured", "dead", "rei capturado"];
    for words in named {
        for sheet in [format!("1. 7 1-0 ({words})"), format!("% reason: {words}\n1. 7 1/2-1/2")] {
            assert_eq!(Game::from_record(sheet).unwrap_err().cause(), Cause::EndIsMissing);
        }
    }
}

#[test]
fn whoever_never_came_is_not_told_of_their_chances() {
    let told = Review::new(&game("1-0 W.O.")).for_player(Black).verdict(English).join(" ");
    assert!(told.contains("too short") && !told.contains("chance"), "{told}");
}

#[test]
fn a_stored_termination_tag_stays_the_users_own() {
    let record = "[Variant \"Xadrez da Sorte\"]\n[Black \"Abandoned\"]\n[First \"white\"]\n\
                  [Result \"1-0\"]\n[Termination \"time-forfeit\"]\n\n1. 7\n";
    let mut stored = game(record);
    for reason in [Resigned, Abandoned] {
        for read in [game(&stored.to_record()), Game::from_json(stored.to_json()).unwrap()] {
            assert_eq!(read.outcome(), Some(Outcome::new(White, reason)));
            assert_eq!(read.tag("Termination"), Some("time-forfeit"));
        }
        stored.undo();
        stored.forfeit(Black, Abandoned).unwrap();
    }
}

#[test]
fn json_takes_no_ending_that_the_game_cannot_have() {
    let json = game("1. 7 1-0 (abandoned)").to_json();
    assert!(json.ends_with(r#""outcome":{"winner":"white","reason":"abandoned"}}"#), "{json}");
    for (old, new, code) in [
        ("abandoned", "king-captured", "result-contradicted"),
        ("abandoned", "draw-agreed", "json-value"),
        ("\"outcome\"", "\"resigned\":\"black\",\"outcome\"", "result-contradicted"),
    ] {
        assert_eq!(Game::from_json(json.replace(old, new)).unwrap_err().cause().code(), code);
    }
}
