use proptest::prelude::*;
use xadrez_sorte::Language::{English, Portuguese};
use xadrez_sorte::{
    Action, Color, Ending, Event, Game, HouseRules, Level, Localize, Outcome, Roll, Session,
    SessionError, Square, Step, Wait,
};

use crate::strategies::{self, config};
use crate::support::game;

pub(crate) fn level(number: u8) -> Option<Level> {
    Level::new(number).ok()
}

/// Two people, after these steps from this position.
pub(crate) fn at(start: &str, steps: &str) -> Session {
    let mut session = Session::new(None, None, HouseRules::NONE, 7);
    session.set_game(game(&format!("[FEN \"{start}\"] {steps}")));
    session
}

pub(crate) const START: &str = "pppppppp/8/8/8/8/8/8/PPPPPPPP w -";

/// Makes the next step as a front end would, by the view alone.
pub(crate) fn step_on(session: &mut Session, pick: usize) {
    let view = session.view(English);
    let any = |squares: &[Square]| squares[pick % squares.len()];
    match view.waiting_for {
        Wait::RollOff | Wait::Roll if session.real_dice() => {
            session.enter_roll(Roll::from_seed(pick as u64, 0)).unwrap();
        }
        Wait::RollOff | Wait::Roll => session.roll().unwrap(),
        Wait::Action if view.must_pass => session.play(Action::PASS).unwrap(),
        Wait::Action => {
            if view.targets.is_empty() {
                session.touch(any(&view.movable));
            }
            session.touch(any(&session.view(English).targets));
        }
        Wait::Computer => assert!(session.advance()),
        Wait::Nothing => return,
    }
    let after = session.view(English);
    assert!(after.revision > view.revision && !after.events.is_empty() && after.refusal.is_none());
}

pub(crate) fn call(session: &mut Session, kind: u8, number: usize) {
    let square = Square::from_index(number as u8 % 64).unwrap();
    let _ = match kind {
        0 => session.roll(),
        1 => session.enter_roll(Roll::from_seed(number as u64, 0)),
        2 => session.play(Action::from_number((number % Action::COUNT) as u16).unwrap()),
        3 => session.play_text(["7", "3+4", "--", "e4", "?", "@a1"][number % 6]),
        4 | 5 => session.undo(),
        6 => session.redo(),
        7 if number.is_multiple_of(4) => session.resign(),
        8 if number.is_multiple_of(8) => session.new_game(),
        7 if number % 16 == 1 => session.forfeit(Color::Black, Ending::TimeForfeit),
        7 if number % 16 == 2 => session.agree_draw(),
        9 if number.is_multiple_of(16) => session.hint(),
        _ => {
            match kind {
                10 => session.look_at(number % 20),
                11..=13 => session.look_at(None),
                14 => session.set_real_dice(number.is_multiple_of(2)),
                15 => session.set_player(
                    Color::ALL[number % 2],
                    level(1).filter(|_| number.is_multiple_of(3)),
                ),
                16 => _ = session.advance(),
                17..=20 => session.touch(square),
                _ => step_on(session, number),
            }
            Ok(())
        }
    };
}

fn check_view(session: &Session) {
    let (game, view) = (session.game(), session.view(Portuguese));
    let is_present = view.step == view.steps;
    assert_eq!(
        (Some(view.position), view.steps),
        (game.position_at(view.step), game.history().len())
    );
    assert_eq!(view.outcome, game.outcome().filter(|_| is_present));
    assert_eq!(view.waiting_for == Wait::Nothing, game.is_over() || !is_present);
    let legal: Vec<_> =
        game.legal_actions().iter().filter(|_| view.waiting_for == Wait::Action).collect();
    for square in Square::all() {
        assert_eq!(
            view.movable.contains(&square),
            legal.iter().any(|it| it.origin() == Some(square))
        );
        let action = view.selected.map_or(Action::placing(square), |it| Action::moving(it, square));
        assert_eq!(view.targets.contains(&square), legal.contains(&action));
    }
    assert_eq!((&view.legal_actions, view.is_looking_back), (&legal, !is_present));
    assert_eq!(view.must_pass, legal == [Action::PASS]);
    assert!(view.hint.is_none_or(|hint| legal.contains(&hint)));
    let sides: Vec<_> = (0..=view.step).map(|it| game.position_at(it).unwrap().turn()).collect();
    assert!(
        view.turn == sides.chunk_by(PartialEq::eq).count() || (view.turn, view.steps) == (0, 0)
    );
    assert_eq!(view.can_redo, session.clone().redo().is_ok());

    let mut twin = session.clone();
    assert_eq!(view.can_undo, twin.undo().is_ok());
    if view.can_undo {
        let by_person = matches!(twin.waiting_for(), Wait::RollOff | Wait::Roll | Wait::Action);
        assert!(by_person || view.outcome.is_some_and(|it| !it.reason().is_on_board()));
        twin.redo().unwrap();
        assert_eq!(twin.save(true), session.save(true));
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn any_calls_leave_a_legal_game_and_a_view_that_agrees_with_it(
        start in prop::option::of(strategies::annotated_game()),
        calls in prop::collection::vec((0..45_u8, 0..100_000_usize), 0..150),
    ) {
        let mut session = Session::new(None, level(1), HouseRules::NONE, 7);
        start.into_iter().for_each(|game| session.set_game(game));
        for (kind, number) in calls {
            let (before, saved) = (session.view(English), session.game().clone());
            call(&mut session, kind, number);
            let after = session.view(English);
            // A host may end a game at any time, also while an earlier step is looked at.
            if before.is_looking_back && kind == 7 && matches!(number % 16, 1 | 2) {
                prop_assert_eq!(session.game().history(), saved.history());
            } else if before.is_looking_back || (after.refusal.is_some() && before.refusal.is_none()) {
                prop_assert_eq!(session.game(), &saved);
            }
            check_view(&session);
        }
        prop_assert_eq!(&game(&session.game().to_record()), session.game());

        let json = serde_json::to_string(&session).unwrap();
        let binary = postcard::to_allocvec(&session).unwrap();
        for twin in [serde_json::from_str::<Session>(&json).unwrap(), postcard::from_bytes(&binary).unwrap()] {
            prop_assert_eq!(twin.view(English), session.view(English));
            prop_assert_eq!(&serde_json::to_string(&twin).unwrap(), &json);
        }
        let mut loaded = Session::new(None, None, HouseRules::NONE, 0);
        loaded.load(game(&session.save(true).unwrap().to_record())).unwrap();
        session.look_at(None);
        session.put_down();
        for pick in 0..30 {
            step_on(&mut loaded, pick);
            step_on(&mut session, pick);
            prop_assert_eq!(loaded.save(true), session.save(true));
        }
    }
}

#[test]
fn a_seed_gives_a_sessions_game_the_dice_of_any_other() {
    for seed in 0..40 {
        let mut session = Session::new(None, level(2), HouseRules::NONE, seed);
        while !session.game().is_over() && session.game().history().len() < 3000 {
            step_on(&mut session, 5);
        }
        let mut game = Game::new(seed);
        for &step in session.game().history() {
            match step {
                Step::Roll(_) => _ = game.roll().unwrap(),
                Step::Action(action) => game.play(action).unwrap(),
            }
        }
        assert_eq!(session.game(), &game);
    }
}

#[test]
fn typed_steps_take_the_spellings_of_a_score_sheet() {
    let mut session = Session::new(None, None, HouseRules::NONE, 7);
    session.set_real_dice(true);
    for typed in ["6 6", "1 e 1", "5 6", "E1 para e4", "3x4=7", "passou a vez"] {
        session.play_text(typed).unwrap();
    }
    assert_eq!(session.game().history(), game("5+6 e1e4 3+4 --").history());
}

#[test]
fn with_real_dice_no_throw_is_made_up() {
    let mut session = Session::new(level(1), level(1), HouseRules::FREE_KNIGHT, 7);
    session.set_real_dice(true);
    session.edit(|game| game.set_tag("White", "Turma A")).unwrap();
    for _game in 0..2 {
        for typed in ["3+4", "7", "6", "2+2"] {
            assert_eq!((session.waiting_for(), session.game().roll_off()), (Wait::RollOff, None));
            assert_eq!((session.roll(), session.advance()), (Err(SessionError::RealDice), false));
            if session.view(English).side == Some(Color::White) {
                session.play_text("12").unwrap();
                session.undo().unwrap();
            }
            session.load(game(&session.save(false).unwrap().to_record())).unwrap();
            session.play_text(typed).unwrap();
        }
        assert_eq!(session.game().roll_off().unwrap().to_string(), "3+4 7 6 2+2");
        assert_eq!((session.waiting_for(), session.advance()), (Wait::Roll, false));
        assert_eq!(session.game().tag("White"), Some("Turma A"));
        assert_eq!(session.game().start().rules(), HouseRules::FREE_KNIGHT);
        session.new_game().unwrap();
    }
}

#[test]
fn a_stale_answer_is_ignored() {
    let mut session = at(START, "11 e1e4 11");
    session.set_player(Color::Black, level(3));
    let question = session.question().unwrap();
    let answer = question.choose();
    session.look_at(1);
    assert!(!session.answer(&question, answer));
    session.look_at(None);
    session.undo().unwrap();
    assert!(!session.answer(&question, answer));
    session.redo().unwrap();
    assert!(session.answer(&question, answer) && !session.answer(&question, answer));
    assert_eq!(session.game().history().len(), 4);
}

#[test]
fn undo_takes_back_a_persons_last_decision_and_redo_restores_its_comments() {
    let mut session = at(START, "11 e1e4 {bold} 11 a8a5 {hm} 2 e4e3 7 a5c5 3");
    session.set_player(Color::Black, level(1));
    session.resign().unwrap();
    let (whole, lost) = (session.game().clone(), Outcome::new(Color::Black, Ending::Resigned));
    assert_eq!(session.view(English).events, [Event::GameOver(lost)]);
    for steps in [9, 5, 1] {
        session.undo().unwrap();
        assert_eq!(session.game().history().len(), steps);
    }
    assert_eq!(session.undo(), Err(SessionError::NothingToUndo));
    (0..3).for_each(|_| session.redo().unwrap());
    assert_eq!(session.game(), &whole);
    (0..2).for_each(|_| session.undo().unwrap());
    session.edit(Game::undo);
    assert_eq!(session.redo(), Err(SessionError::NothingToRedo));
}

#[test]
fn a_saved_session_holds_its_seed_only_on_request() {
    let mut session = Session::new(None, level(2), HouseRules::NONE, 123_456_789);
    let saved = session.save(true).unwrap();
    session.set_game(saved.clone());
    assert!(!session.save(false).unwrap().to_record().contains("123456789"));
    session.load(saved.clone()).unwrap();
    assert_eq!(session.game().tags().len(), 0);
    for (name, value) in
        [("SessionWhite", "level 9"), ("SessionDice", "?"), ("SessionRollOff", "7 6")]
    {
        let mut damaged = saved.clone();
        damaged.set_tag(name, value).unwrap();
        assert_eq!(session.load(damaged), Err(SessionError::BadTag(name)));
        assert_eq!(session.save(true).unwrap(), saved);
    }
}

#[test]
fn a_stored_session_that_contradicts_its_game_is_refused() {
    let sound = serde_json::to_value(at(START, "11")).unwrap();
    for (key, value) in [
        ("looking_at", "1"),
        ("selected", "\"a8\""),
        ("hint", "\"--\""),
        ("players", "[6, null]"),
        ("version", "4"),
        ("undone", r#"[{"ruling": {"winner": null, "reason": "dead"}}]"#),
    ] {
        let mut stored = sound.clone();
        stored[key] = value.parse().unwrap();
        assert!(serde_json::from_value::<Session>(stored).is_err(), "{key}");
    }
}

#[test]
fn every_lost_turn_promotion_and_arrival_says_why() {
    let full = "RNBQKBNR";
    for (start, steps, english, portuguese) in [
        (START, "7 --", "the pawns are blocking each other", "os peões estão bloqueando"),
        (START, "2 --", "would leave the board", "sairia do tabuleiro"),
        (START, "12", "as it would on any other throw", "qualquer outro número"),
        ("p7/8/8/8/8/8/8/R7[] w -", "3 --", "a rook does not move that way", "uma torre não anda"),
        ("p7/8/8/8/8/8/8/RN6[] w -", "3 --", "none of its pieces", "nenhuma das suas peças"),
        ("8/8/8/8/8/8/p7/R7[] w -", "8 --", "moves that way is blocked.", "estão bloqueadas."),
        (
            "8/P7/8/8/8/8/p7/R7[] w -",
            "8 --",
            "blocked or would leave the board",
            "bloqueadas ou sairiam do tabuleiro",
        ),
        ("p3P3/8/8/8/8/8/8/8[Q] w -", "9 --", "no rook is in reserve", "não há torre na reserva"),
        ("p7/4P3/8/8/8/8/8/8[Q] w -", "5 e7e8", "so White throws again", "jogam os dados de novo"),
        (
            "p7/4P3/8/8/8/8/8/8[Q] w - late-promotion",
            "5 e7e8",
            "throws next turn",
            "na próxima vez",
        ),
        ("p7/4P3/8/8/8/8/8/8[] w -", "5 e7e8", "the reserve is empty", "a reserva está vazia"),
        (&format!("p7/4P3/8/8/8/8/8/{full}[P] w -"), "5 e7e8", "first row is full", "está cheia"),
        (
            &format!("p3P3/8/8/8/8/8/8/{full}[P] w -"),
            "5 a1a2",
            "has a free square",
            "há casa livre",
        ),
        ("p7/4R3/8/8/8/8/8/8[P] w -", "5 e7e8", "a pawn comes back from", "um peão volta da"),
        (
            "p7/4R3/8/8/8/8/8/8[Q] w -",
            "5 e7e8",
            "there is none in reserve",
            "não há peão na reserva",
        ),
    ] {
        let mut session = at(start, steps);
        let told = [English, Portuguese].map(|language| session.view(language).narration);
        assert!(told[0].contains(english) && told[1].contains(portuguese), "{told:?}");
        if steps.ends_with("--") {
            session.look_at(1);
            assert!(session.view(English).status.contains(english), "{english}");
        }
    }
}

#[test]
fn every_click_that_does_nothing_says_why() {
    for (start, steps, clicks, words) in [
        (START, "", "e1", "Throw the dice first"),
        (START, "7", "e1", "pawn on e1 cannot move on this throw: the piece on d1 is in the way"),
        (START, "7", "e1 g1", "blocked on f1"),
        (START, "7", "e1 e3", "Wrong distance"),
        (START, "2", "e1", "it would leave the board"),
        (START, "11", "e8", "not your piece"),
        ("p7/8/8/8/8/8/8/RB6[] w -", "3", "a1", "a rook cannot use it"),
        ("p3P3/8/8/8/8/8/8/8[Q] w -", "9", "a1", "Your reserve has no rook"),
        ("p3P3/8/8/8/8/8/8/8[Q] w -", "12", "a2", "first row"),
        ("p7/8/8/8/8/3P1P2/8/4N3[] w -", "8", "e1", "it would land on your own piece on d3"),
        ("p7/8/8/8/8/8/8/4N3[] w -", "8", "e1 g2", "one leg of the L must be two squares forward"),
        ("p7/8/8/8/8/8/8/4N3[] w - free-knight", "8", "e1 e3", "and then one to the side."),
    ] {
        let mut session = at(start, steps);
        clicks.split(' ').for_each(|square| session.touch(square.parse().unwrap()));
        let refusal = session.view(English).refusal.unwrap().describe(English).to_string();
        assert!(refusal.contains(words), "{clicks}: {refusal}");
    }
}
