//! A session under a host with its own dice, seats and language.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;
use xadrez_sorte::Color::{Black, White};
use xadrez_sorte::Language::{English, Portuguese};
use xadrez_sorte::session::{Dice, Promotion, RollOffResult, SessionError, Task, Viewer};
use xadrez_sorte::{
    Action, Color, Direction, Ending, Event, Fact, Game, HouseRules, Level, Localize, LostTurn,
    Outcome, Player, Role, Roll, Session, Square, Step, View, Wait,
};

use crate::session::{START, at, level, step_on};
use crate::strategies::{self, config};
use crate::support::game;

const VIEWERS: [Viewer; 4] =
    [Viewer::Table, Viewer::Side(White), Viewer::Side(Black), Viewer::Spectator];

fn two_people() -> Session {
    Session::new(None, None, HouseRules::NONE, 7)
}

fn throws(session: &Session) -> Vec<Roll> {
    let roll = |step: &Step| if let Step::Roll(roll) = *step { Some(roll) } else { None };
    session.game().history().iter().filter_map(roll).collect()
}

fn refused(view: &View) -> Option<&str> {
    view.refusal.as_ref().map(|it| it.code())
}

/// Any call of a seat's. It gives the error, if the call has one to give.
fn call(
    session: &mut Session,
    side: impl Into<Viewer>,
    kind: u8,
    number: usize,
) -> Option<SessionError> {
    let legal = session.game().legal_actions();
    let action = legal.get(number % legal.len().max(1)).unwrap_or(Action::PASS);
    let mut seat = session.seat(side);
    match kind {
        0 => seat.enter_roll(Roll::from_seed(number as u64, 0)),
        1 => seat.play_text(["12", "--", "e4", "?", "@a1", "Nf3"][number % 6]),
        2 => seat.undo(),
        3 => seat.redo(),
        4 if number.is_multiple_of(8) => seat.resign(),
        5 => seat.ask_hint().map(|question| assert!(session.answer(&question, action))),
        6 => return (seat.put_down(), None).1,
        7 => return (seat.touch(Square::from_index(number as u8 % 64).unwrap()), None).1,
        8 => return (seat.touch(action.origin().unwrap_or(Square::A1)), None).1,
        9..14 => seat.roll(),
        _ => seat.play(action),
    }
    .err()
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn no_undo_or_restart_changes_the_hosts_throws(
        seed: u64,
        calls in prop::collection::vec((0..18_u8, 0..1000_usize), 0..200),
    ) {
        let (mut rng, mut drawn) = (StdRng::seed_from_u64(seed), Vec::new());
        let mut session = Session::new(None, level(1), HouseRules::NONE, 7);
        for (kind, number) in calls {
            let draw = || Ok::<_, ()>(Roll::random(&mut rng)).inspect(|&it| drawn.push(it));
            session.supply_dice_from(draw).unwrap();
            match kind {
                0 => _ = session.undo(),
                1 => _ = session.redo(),
                2 => session = serde_json::from_value(json!(session)).unwrap(),
                3 => session = postcard::from_bytes(&postcard::to_allocvec(&session).unwrap()).unwrap(),
                4 => prop_assert!(session.play_text("12").is_err()),
                5 => _ = session.edit(Game::undo),
                6 if session.game().needs_roll() => {
                    // A real throw that is taken back is not the host's next one.
                    session.set_real_dice(true);
                    session.play_text("12").and_then(|()| session.undo()).unwrap();
                    session.set_real_dice(false);
                    step_on(&mut session, number);
                }
                _ => step_on(&mut session, number),
            }
            if let Some(roll_off) = session.game().roll_off() {
                let made = [roll_off.pairs().as_flattened(), &throws(&session)].concat();
                prop_assert_eq!(&made[..], &drawn[..made.len()]);
            }
        }
    }

    #[test]
    fn a_seat_changes_and_sees_only_what_is_its_own(
        start in prop::option::of(strategies::annotated_game()),
        real_dice: bool,
        calls in prop::collection::vec((any::<bool>(), 0..20_u8, 0..100_000_usize), 0..100),
    ) {
        let listed = crate::docs::listed_refusals();
        let mut session = two_people();
        start.into_iter().for_each(|game| session.set_game(game));
        session.set_real_dice(real_dice);
        for (is_white, kind, number) in calls {
            let side = if is_white { White } else { Black };
            let [own, others, watching] =
                [side.into(), (!side).into(), Viewer::Spectator].map(|it| session.view_for(it, English));
            let watched = json!(session);
            prop_assert!(call(&mut session, Viewer::Spectator, kind, number).is_none_or(|it| it == SessionError::Spectator));
            prop_assert_eq!(json!(session), watched);
            let error = call(&mut session, side, kind, number);
            let now = session.view_for(side, English);
            prop_assert!(error.is_none_or(|it| refused(&now) == Some(it.code())));
            prop_assert!(refused(&now).is_none_or(|code| listed.contains(code)));
            if now.revision == own.revision {
                prop_assert_eq!(session.view_for(!side, English), others);
                prop_assert_eq!(session.view_for(Viewer::Spectator, English), watching);
            }
            let may_change = match kind {
                2 => own.can_undo,
                3 => own.can_redo,
                4 => own.outcome.is_none(),
                _ => own.can_act && own.side == Some(side),
            };
            prop_assert!(may_change || now.revision == own.revision);
            prop_assert!(!matches!(kind, 2 | 3) || may_change == error.is_none());
            prop_assert!(!(now.can_undo && session.view_for(!side, English).can_undo));
        }
        let twin: Session = postcard::from_bytes(&postcard::to_allocvec(&session).unwrap()).unwrap();
        for viewer in VIEWERS {
            let view = session.view_for(viewer, Portuguese);
            prop_assert_eq!(&twin.view_for(viewer, Portuguese), &view);
            prop_assert_eq!(&serde_json::from_value::<View>(json!(view)).unwrap(), &view);
            let binary = postcard::to_allocvec(&view).unwrap();
            prop_assert_eq!(postcard::from_bytes::<View>(&binary).unwrap(), view);
        }
    }

    #[test]
    fn turns_are_the_lines_of_the_record(game in strategies::annotated_game()) {
        let mut bare = Game::from_position(*game.start());
        game.history().iter().for_each(|&step| bare.apply(step).unwrap());
        let lines = game.turns().map(|turn| {
            assert!(turn.steps.clone().all(|it| game.position_at(it).unwrap().turn() == turn.color));
            format!("{}. {}", turn.number, game.spell_steps(turn.steps, Portuguese).unwrap())
        });
        let record = bare.to_record_in(Portuguese);
        prop_assert!(lines.eq(record.lines().filter(|it| it.starts_with(char::is_numeric))));
        prop_assert_eq!(game.spell_steps(0..game.history().len() + 1, English), None);
    }
}

/// Two moments that have the same typed values must have the same sentence, or it says more.
#[test]
fn a_sentence_says_nothing_that_the_typed_values_do_not() {
    let (mut said, mut tasks) = (std::collections::HashMap::new(), BTreeSet::new());
    for seed in 0..60 {
        let rules = HouseRules::from_bits(seed as u8 % 8).unwrap();
        let mut session = Session::new(None, None, rules, seed);
        for pick in 0..1500 {
            let legal = session.game().legal_actions();
            if let Some(action) = legal.get(pick % legal.len().max(1)) {
                let question = session.ask_hint().unwrap();
                session.answer(&question, action);
            }
            let it = session.view(English);
            let why = it.lost_turn.filter(|_| it.task == Task::Pass);
            let mover = it.hint.and_then(Action::origin).and_then(|at| it.position.piece_at(at));
            let status =
                json!([it.task, it.side, it.direction, it.distance, it.to_place, why, it.outcome]);
            let story = json!([
                it.last_events,
                it.lost_turn,
                it.promotion,
                it.roll_off,
                it.roll_off_throws,
                it.side
            ]);
            let advice = json!([it.hint, it.hint_facts, mover, it.to_place, it.side]);
            for (values, sentence) in
                [(status, it.status), (story, it.narration), (advice, it.advice)]
            {
                let earlier = said.entry(values.to_string()).or_insert(sentence.clone());
                assert_eq!(*earlier, sentence, "{values}");
            }
            assert_eq!(json!(it.task), it.task.code());
            tasks.insert(it.task.code());
            session.put_down();
            step_on(&mut session, pick);
        }
    }
    assert_eq!(tasks.len(), 7, "{tasks:?}");
}

#[test]
fn lost_turns_and_promotions_are_typed() {
    for (start, throw, why) in [
        (START, "7", LostTurn::PawnsBlockEachOther),
        (START, "2", LostTurn::OffTheBoard),
        ("p7/8/8/8/8/8/8/R7[] w -", "3", LostTurn::RoleCannotUseThrow(Role::Rook)),
        ("p7/8/8/8/8/8/8/RN6[] w -", "3", LostTurn::NoPieceCanUseThrow),
        ("8/8/8/8/8/8/p7/R7[] w -", "8", LostTurn::Blocked),
        ("8/P7/8/8/8/8/p7/R7[] w -", "8", LostTurn::BlockedOrOffTheBoard),
        ("p3P3/8/8/8/8/8/8/8[Q] w -", "9", LostTurn::NotInReserve(Role::Rook)),
    ] {
        let [before, after] = [throw, &format!("{throw} --")].map(|it| at(start, it).view(English));
        assert_eq!((before.task, before.lost_turn), (Task::Pass, Some(why)));
        assert_eq!((after.task, after.lost_turn), (Task::Roll, Some(why)));
        assert!(json!(why) == why.code() || json!(why).get(why.code()).is_some());
    }
    for (start, steps, promotion, task) in [
        ("p7/4P3/8/8/8/8/8/8[Q] w -", "5 e7e8", Promotion::Due, Task::PromotionRoll),
        ("p7/4P3/8/8/8/8/8/8[Q] w - late-promotion", "5 e7e8", Promotion::Due, Task::Roll),
        ("p3P3/8/8/8/8/8/8/RNBQKBNR[P] w -", "5 a1a2", Promotion::RoomMade, Task::PromotionRoll),
        ("p7/4R3/8/8/8/8/8/8[P] w -", "5 e7e8", Promotion::PawnReturns, Task::Place),
        ("p7/4P3/8/8/8/8/8/RNBQKBNR[P] w -", "5 e7e8", Promotion::HomeRankFull, Task::Roll),
        ("p7/4P3/8/8/8/8/8/8[] w -", "5 e7e8", Promotion::ReserveEmpty, Task::Roll),
        ("p7/4R3/8/8/8/8/8/8[Q] w -", "5 e7e8", Promotion::NoPawnInReserve, Task::Roll),
    ] {
        let view = at(start, steps).view(English);
        assert_eq!((view.promotion, view.task), (Some(promotion), task));
        assert_eq!(json!(promotion), promotion.code());
    }
    let view = at(START, "10").view(English);
    assert_eq!((view.direction, view.distance), (Some(Direction::Horizontal), Some(3)));
}

#[test]
fn a_refusal_names_its_piece() {
    let [pawn, rook] = [Role::Pawn, Role::Rook].map(|it| Some(it.of(White)));
    let (start, [a1, a2]) = ("p7/8/8/8/8/8/P7/R7[] w -", [Some(Square::A1), Some(Square::A2)]);
    for (steps, typed, code, piece, origin, square) in [
        ("8", "a1a3", "blocked", rook, a1, a2),
        ("5", "a1a2", "own-piece", pawn, a1, a2),
        ("3", "a1b2", "cannot-use-throw", rook, a1, None),
        ("5", "Ra2a3", "wrong-letter", pawn, None, None),
    ] {
        let mut session = at(start, steps);
        session.play_text(typed).unwrap_err();
        let it = session.view(English).refusal.unwrap();
        assert_eq!(
            (it.code(), it.piece(), it.origin(), it.square()),
            (code, piece, origin, square)
        );
    }
}

#[test]
fn the_hosts_dice_are_nobodys_decision() {
    let mut session = at(START, "11 e1e4 11 a8a5");
    session.set_player(Black, level(1));
    session.set_host_dice(true);
    assert_eq!(session.roll(), Err(SessionError::NoDiceSupplied));
    assert_eq!(session.supply_dice_from(|| Err("jammed")), Err("jammed"));
    session.supply_dice_from(|| Roll::new(2, 3)).unwrap();
    assert_eq!(
        session.seat(White).enter_roll("12".parse().unwrap()),
        Err(SessionError::NotRealDice)
    );
    session.roll().unwrap();
    session.undo().unwrap();
    assert_eq!((session.game().history().len(), session.undo().is_err()), (1, true));

    // Real dice lie over the host's, and a record takes nothing from them.
    session.set_real_dice(true);
    session.set_real_dice(false);
    assert_eq!(session.save(true), Err(SessionError::NoSeedToSave));
    session.load(session.save(false).unwrap()).unwrap();
    session.new_game().unwrap();
    assert_eq!((session.dice(), session.roll()), (Dice::Host, Err(SessionError::NoDiceSupplied)));
}

#[test]
fn either_side_resigns_at_any_time() {
    let mut rolling_off = two_people();
    rolling_off.roll().unwrap();
    let mut looking_back = at(START, "11 e1e4");
    looking_back.look_at(0);
    for session in [two_people(), rolling_off, at(START, "11 e1e4"), looking_back] {
        for side in Color::ALL {
            let (mut session, before) = (session.clone(), session.save(true));
            session.seat(side).resign().unwrap();
            session.load(game(&session.save(true).unwrap().to_record())).unwrap();
            assert_eq!(session.view(English).outcome, Some(Outcome::new(!side, Ending::Resigned)));
            assert_eq!(session.seat(!side).undo(), Err(SessionError::NotYourDecision));
            session.seat(side).undo().unwrap();
            assert_eq!(session.save(true), before);
        }
    }
}

#[test]
fn sentences_use_names_and_say_you() {
    for (seed, language) in [(1, English), (2, Portuguese), (3, English), (4, Portuguese)] {
        let mut session = Session::new(None, None, HouseRules::NONE, seed);
        session
            .edit(|it| it.set_name(White, "Turma A").and(it.set_name(Black, "Turma B")))
            .unwrap();
        for pick in 0..600 {
            step_on(&mut session, pick);
            for (viewer, own) in VIEWERS.into_iter().zip(["\0", "Turma A", "Turma B", "\0"]) {
                let view = session.view_for(viewer, language);
                let caption = session.picture_for(viewer, language).description();
                for text in [&view.status, &view.narration, caption.split(". ").next().unwrap()] {
                    let is_personal = ["Turma", "ou ", "our ", "ocê ", "seu ", "sua "];
                    assert!(is_personal.iter().any(|it| text.contains(it)), "{text}");
                    let is_wrong = ["White", "Black", "brancas", "pretas", "ou throws", own];
                    assert!(!is_wrong.iter().any(|it| text.contains(it)), "{text}");
                }
            }
        }
    }
    let mut session = at(START, "11 e1e4");
    session.edit(|game| game.set_name(Black, &"\x1b[2J".repeat(1000))).unwrap();
    let status = session.view(English).status;
    assert!(!status.contains('\x1b') && status.len() < 200, "{status}");
    session.edit(|game| game.set_name(White, &"\x1b[2J".repeat(999))).unwrap();
    assert_eq!(session.view(English).status, "Black throws the dice.");
    session.edit(|game| game.set_name(White, "?").and(game.set_name(Black, "Turma B"))).unwrap();
    session.seat(White).resign().unwrap();
    assert_eq!(
        VIEWERS.map(|it| session.view_for(it, Portuguese).status)[..3],
        [
            "Turma B vence: as brancas desistiram.",
            "Turma B vence: você desistiu.",
            "Você vence: as brancas desistiram."
        ]
    );
}

#[test]
fn a_hint_is_worked_out_elsewhere_and_dropped_if_stale() {
    let mut session = at("p7/8/3k4/8/3R4/8/8/8[] w -", "8");
    let question = session.ask_hint().unwrap();
    let action = std::thread::spawn(move || question.choose()).join().unwrap();
    let (mut at_once, mut moved_on) = (session.clone(), session.clone());
    at_once.hint().unwrap();
    assert!(!session.answer(&question, Action::PASS) && session.answer(&question, action));
    assert_eq!(session.view(English), at_once.view(English));
    assert_eq!(session.view(English).hint_facts, [Fact::Wins(Ending::KingCaptured)]);
    let mut hasty = at(START, "11");
    let late = hasty.ask_hint().unwrap();
    hasty.touch(Square::D1);
    assert!(hasty.answer(&late, "h1h4".parse().unwrap()));
    assert_eq!(hasty.view(English).selected, Some(Square::D1));
    moved_on.play_text("d4d2").unwrap();
    assert!(!moved_on.answer(&question, action) && moved_on.view(English).hint.is_none());
}

#[test]
fn a_bot_is_thrown_for_and_never_chosen_for() {
    let mut session = at(START, "");
    session.set_player(White, Player::Bot);
    session.supply_dice_from(|| Roll::new(5, 6)).unwrap();
    session = serde_json::from_value(json!(session)).unwrap();
    assert!(session.advance() && !session.advance());
    assert!(session.answer(&session.question().unwrap(), "e1e4".parse().unwrap()));
    session.load(session.save(false).unwrap()).unwrap();
    assert_eq!((session.player(White), session.player(White).level()), (Player::Bot, None));
    assert!(!session.picture(English).svg().contains("level"));
}

#[test]
fn the_deciding_throw_of_a_roll_off_can_be_taken_back() {
    let mut session = Session::new(None, Some(Level::MAX), HouseRules::NONE, 7);
    session.set_real_dice(true);
    let mut seen = Vec::new();
    for typed in ["7", "3+4", "5", "11"] {
        session.seat(White).play_text(typed).unwrap();
        seen.push(session.view(English).roll_off);
    }
    assert_eq!(seen, [None, Some(RollOffResult::Tied), None, Some(RollOffResult::Decided)]);
    session.undo().unwrap();
    assert_eq!((session.waiting_for(), session.view(English).side), (Wait::RollOff, Some(Black)));
    session.play_text("2").unwrap();
    assert_eq!(session.game().roll_off().unwrap().to_string(), "7 3+4 5 2");
    assert_eq!(session.game().start().turn(), White);
}

#[test]
fn a_click_on_a_target_moves_the_only_piece_that_can_go_there() {
    let mut session = at(START, "8");
    session.touch(Square::A3);
    assert!(matches!(session.view(English).events[..], [Event::Moved { from: Square::A1, .. }]));
    for (steps, square, code) in [
        ("3", Square::B2, "choose-piece"),
        ("3", Square::B5, "choose-piece"),
        ("7", Square::B2, "must-pass"),
    ] {
        let mut session = at(START, steps);
        session.touch(square);
        assert_eq!(refused(&session.view(English)), Some(code));
    }
}

#[test]
fn a_piece_that_cannot_move_is_not_picked_up() {
    for (throw, code) in [("3", "cannot-use-throw"), ("8", "stuck")] {
        let mut session = at("p7/8/8/8/8/8/P7/R6P[] w -", throw);
        for selected in [None, Some(Square::H1)] {
            selected.into_iter().for_each(|it| session.touch(it));
            let before = session.view(English);
            session.touch(Square::A1);
            let after = session.view(English);
            assert_eq!((refused(&after), after.selected), (Some(code), selected));
            assert_eq!((after.movable, after.targets), (before.movable, before.targets));
        }
    }
}

#[test]
fn a_refused_load_and_a_present_moment_show_in_the_view() {
    let mut session = at(START, "11");
    session.load(game("[SessionDice \"loaded\"] 7")).unwrap_err();
    assert_eq!(refused(&session.view(English)), Some("bad-session-tag"));
    session.open(Game::from_record("11 e1e9")).unwrap_err();
    assert!(session.view(English).refusal.unwrap().describe(English).to_string().contains("e1e9"));
    let action = "e1e4".parse().ok();
    session.show_moment(1, action);
    let view = session.view(English);
    assert_eq!((view.refusal, view.hint), (None, action));
}

#[test]
fn the_target_of_a_piece_that_cannot_move_moves_no_other() {
    for (piece, code) in
        [(Square::A1, "wrong-distance-or-direction"), (Square::A8, "not-your-piece")]
    {
        let mut session = at("p7/8/8/8/8/8/P7/R7[] w -", "8");
        session.touch(piece);
        session = serde_json::from_value(json!(session)).unwrap();
        session.touch(Square::A4);
        assert_eq!(refused(&session.view(English)), Some(code));
        session.touch(Square::A4);
        assert_eq!(session.game().history().len(), 2);
    }
}
