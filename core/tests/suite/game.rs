use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::SeedableRng;
use xadrez_sorte::{
    Action, Color, Ending, Event, Game, GameError, NoteError, Outcome, Piece, Position, Role, Roll,
    Square, Step,
};

use crate::strategies::{self, advance, config};
use crate::support::{game, position};

pub(crate) fn board_of(position: &Position) -> BTreeMap<Square, Piece> {
    position.pieces().collect()
}

/// What a host that keeps its sprites by square does. No event lands on a piece, or takes a wrong one.
pub(crate) fn apply(board: &mut BTreeMap<Square, Piece>, event: Event) {
    let (piece, from, to) = match event {
        Event::Moved { piece, from, to } => (piece, Some(from), Some(to)),
        Event::Captured { piece, square } => (piece, Some(square), None),
        Event::PawnToReserve { color, square } => (Role::Pawn.of(color), Some(square), None),
        Event::Placed { piece, square } => (piece, None, Some(square)),
        _ => return,
    };
    assert!(from.is_none_or(|from| board.remove(&from) == Some(piece)), "{event:?}");
    assert!(to.is_none_or(|to| board.insert(to, piece).is_none()), "{event:?}");
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn undo_restores_everything(mut game in strategies::game(), seed: u64, steps in 0..150_usize) {
        game = game.with_seed(seed);
        let mut before = game.clone();
        advance(&mut game, seed, steps);
        if game.history().len() > before.history().len() {
            game.add_comment("gone with its step").unwrap();
        }
        let resigned = game.resign(Color::Black).is_ok();
        for _ in before.history().len()..game.history().len() + usize::from(resigned) {
            prop_assert!(game.undo());
        }
        prop_assert_eq!(&game, &before);
        prop_assert_eq!(game.roll(), before.roll());
    }

    #[test]
    fn the_events_alone_keep_a_board_up_to_date(game in strategies::game()) {
        let mut board = board_of(game.start());
        for (index, (before, step)) in game.replay().enumerate() {
            let after = game.position_at(index + 1).unwrap();
            prop_assert_eq!(game.position_at(index), Some(before));
            let events = game.events(index).unwrap();
            for &event in &events {
                apply(&mut board, event);
                match event {
                    Event::Threw { color, roll, promotion } => {
                        prop_assert_eq!((color, step, promotion), (before.turn(), roll.into(), before.promotion_due(color)));
                    }
                    Event::TurnLost { color } => prop_assert_eq!((color, step), (before.turn(), Action::PASS.into())),
                    Event::GameOver(outcome) => prop_assert_eq!(Some(outcome), after.outcome()),
                    _ => {}
                }
            }
            prop_assert_eq!(&board, &board_of(&after));
            prop_assert_eq!(matches!(events.last().unwrap(), Event::GameOver(_)), after.is_over());
        }
        let steps = game.history().len();
        prop_assert_eq!((game.events(steps), game.position_at(steps + 1), game.position_at(usize::MAX)), (None, None, None));
    }
}

#[test]
fn a_seeded_throw_depends_only_on_how_many_came_before() {
    let mut game = Game::new(7);
    game.enter_roll(Roll::new(1, 1).unwrap()).unwrap();
    game.play(Action::PASS).unwrap();
    let mut loaded = Game::from_record(game.to_record()).unwrap();
    assert_eq!((loaded.roll(), loaded.seed()), (Err(GameError::NoSeed), None));
    assert_eq!([game.roll(), loaded.with_seed(7).roll()], [Ok(Roll::from_seed(7, 1)); 2]);
    assert_eq!(game.seed(), Some(7));
}

#[test]
fn a_refused_call_changes_nothing_and_draws_no_dice() {
    let mut game = game("1. 5+6");
    let (before, rng) = (game.clone(), &mut rand::rngs::StdRng::seed_from_u64(1));
    assert_eq!(game.roll_with(rng), Err(GameError::ActionOwed));
    assert_eq!(game.play(Action::PASS).unwrap_err().code(), "must-move");
    assert_eq!(game, before);
    assert!(game.undo() && game != before && !game.undo());
    assert_eq!(game.roll_with(rng), Ok(Roll::random(&mut rand::rngs::StdRng::seed_from_u64(1))));
}

#[test]
fn a_resignation_ends_the_game_but_not_its_position() {
    for record in ["1. 5+6", "1. 5+6 e1e4"] {
        let mut game = game(record).with_seed(1);
        game.resign(Color::White).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::new(Color::Black, Ending::Resigned)));
        assert!(game.is_over() && !game.needs_roll() && !game.position().is_over());
        assert!(game.legal_actions().is_empty());
        assert_eq!(game.play("e1e4".parse().unwrap()).unwrap_err().code(), "game-over");
        assert_eq!(
            [game.resign(Color::Black), game.roll().map(drop)],
            [Err(GameError::GameOver); 2]
        );
    }
}

#[test]
fn undoing_a_choice_skips_passes_and_forced_moves() {
    let mut game = game("1. 11 e1e4 2. 11 a8a5 3. 2 e4e3 4. 2 a5a6 5. 7 0-1");
    assert!(game.undo_choice(Color::Black) && !game.is_over());
    assert_eq!(game.history().len(), 3);
    assert!(!game.undo_choice(Color::Black) && game.undo_choice(Color::White));
    assert_eq!(game.history(), ["11".parse::<Step>().unwrap()]);
}

#[test]
fn captured_pieces_are_listed_by_colour() {
    let game = game("1. 11 e1e4 2. 11 e8e5 3. 5 e4xe5");
    assert_eq!(Color::ALL.map(|color| game.captured(color).len()), [0, 1]);
}

#[test]
fn a_promotion_shows_the_pawn_leaving_before_the_piece_arrives() {
    let mut game = Game::from_position(position("pP3P2/8/8/8/8/8/8/8[Q] w =Q"));
    game.play("@d1".parse().unwrap()).unwrap();
    let codes: Vec<_> = game.events(0).unwrap().iter().map(Event::code).collect();
    assert_eq!(codes, ["pawn-to-reserve", "placed"]);
}

#[test]
fn tags_ignore_case_and_derived_ones_cannot_be_set() {
    let mut game = Game::new(1);
    for (name, value) in [("Árbitro", "a"), ("BLACK", "b"), ("white", "c"), ("ÁRBITRO", "d")] {
        game.set_tag(name, value).unwrap();
    }
    assert_eq!(game.tags().collect::<Vec<_>>(), [("White", "c"), ("Black", "b"), ("ÁRBITRO", "d")]);
    assert_eq!((game.remove_tag("black"), game.tag("Black")), (Some("b".into()), None));
    for name in ["fen", "First", "ROLLOFF", "Result"] {
        assert_eq!(game.set_tag(name, ""), Err(NoteError::DerivedTag));
    }
    for name in ["", "two words", "a\"", &"x".repeat(256)] {
        assert_eq!(game.set_tag(name, ""), Err(NoteError::InvalidName));
    }
}
