//! Trying a moment again.

use proptest::prelude::*;
use xadrez_sorte::Language::{English, Portuguese};
use xadrez_sorte::{Color, Game, Level, Session, SessionError, Square, Trial, Wait};

use crate::session::call;
use crate::strategies::{self, config};
use crate::support::game;

/// White could take the king or the queen, and moves a pawn. Then the computer is to throw.
fn after_a_blunder() -> (Session, Game) {
    let mut session = Session::new(None, Level::new(1).ok(), Default::default(), 7);
    session.set_game(game("[FEN \"pp6/8/3k4/8/3R4/8/3q4/7P[] w -\"] 4+4 h1h3"));
    let game = session.game().clone();
    (session, game)
}

#[test]
fn each_try_is_judged_and_the_game_stays_as_it_was() {
    let (mut session, game) = after_a_blunder();
    session.try_again(session.review().for_player(Color::White).moments()[0].steps()).unwrap();
    assert_eq!(
        (session.waiting_for(), session.view(English).trial),
        (Wait::Action, Some(Trial::Open))
    );
    for (action, trial, words) in [
        ("h1h3", Trial::NoBetter, "That is the move from the game."),
        ("d4d2", Trial::Better, "better than the move in the game"),
        ("d4d6", Trial::Good, "Good move! That captures the king"),
    ] {
        session.play_text(action).unwrap();
        let view = session.view(English);
        assert_eq!((view.trial, view.tried), (Some(trial), action.parse().ok()));
        assert!(view.advice.contains(words), "{}", view.advice);
        assert_eq!(view.position, game.position_at(1).unwrap());
    }
    assert!(session.play_text("d4d5").is_err() && session.roll().is_err());
    session.look_at(None);
    assert_eq!((session.game(), session.waiting_for()), (&game, Wait::Computer));
    assert_eq!(session.view(English).trial, None);
}

#[test]
fn clicks_and_hints_work_there_and_a_stored_session_goes_on_trying() {
    let (mut session, game) = after_a_blunder();
    session.try_again(1).unwrap();
    session.hint().unwrap();
    assert_eq!(session.view(English).hint, "d4d6".parse().ok());
    [Square::D4, Square::D6].into_iter().for_each(|square| session.touch(square));
    let stored = serde_json::to_string(&session).unwrap();
    let restored: Session = serde_json::from_str(&stored).unwrap();
    assert_eq!(restored.view(Portuguese), session.view(Portuguese));
    assert_eq!((restored.view(English).trial, restored.game()), (Some(Trial::Good), &game));
}

#[test]
fn only_a_choice_can_be_tried_again() {
    let (mut session, _) = after_a_blunder();
    for steps in [0, 2, 3, usize::MAX] {
        assert_eq!(session.try_again(steps), Err(SessionError::NoChoiceThen));
        assert_eq!(session.waiting_for(), Wait::Computer);
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn no_call_changes_the_game_while_a_moment_is_tried(
        game in strategies::game(),
        calls in prop::collection::vec((0..26_u8, 0..100_000_usize), 0..60),
    ) {
        let mut session = Session::new(None, Level::new(1).ok(), Default::default(), 7);
        session.set_game(game);
        for (kind, number) in calls {
            let before = session.game().clone();
            let view = session.view(English);
            let legal = view.position.legal_actions();
            match (view.trial, kind) {
                (None, _) => _ = session.try_again(number % (view.steps + 1)),
                (_, 21..) => session.play(legal.get(number % legal.len()).unwrap()).unwrap(),
                // A multiple of 16 makes each of the rarer calls.
                _ => call(&mut session, kind, if kind < 10 { 16 * number } else { number }),
            }
            let view = session.view(English);
            prop_assert!(view.trial.is_none() || session.game() == &before);
            let stored = postcard::to_allocvec(&session).unwrap();
            prop_assert_eq!(postcard::from_bytes::<Session>(&stored).unwrap().view(English), view);
        }
    }
}

#[test]
fn a_seat_that_tries_the_computers_move_sees_its_own_piece_picked_up() {
    let mut session = Session::new(None, Level::new(1).ok(), Default::default(), 7);
    session.set_game(game("1. 5+6 e1-e4 2. 2+3 a8-a7"));
    session.try_again(3).unwrap();
    session.seat(Color::White).touch(Square::B8);
    let view = session.view_for(Color::White, English);
    assert_eq!((view.selected, view.targets), (Some(Square::B8), vec![Square::B7]));
}
