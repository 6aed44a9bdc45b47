//! A host that draws once a frame, whatever has happened meanwhile.

use proptest::prelude::*;
use serde_json::json;
use xadrez_sorte::Language::English;
use xadrez_sorte::{Event, Game, HouseRules, STARTS, Session};

use crate::game::{apply, board_of};
use crate::session::{START, at, call, level, step_on};
use crate::strategies::{self, advance, config};
use crate::support::{game, position};

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn the_events_since_the_last_frame_always_give_the_position(
        start in prop::option::of(strategies::annotated_game()),
        frames in prop::collection::vec(prop::collection::vec((0..70_u8, 0..100_000_usize), 0..5), 0..60),
    ) {
        let mut session = Session::new(None, level(1), HouseRules::NONE, 7);
        start.into_iter().for_each(|game| session.set_game(game));
        let mut drawn = session.view(English);
        for calls in frames {
            for (kind, number) in calls {
                match kind {
                    60 if session.try_again(number % 20).is_ok() => session.look_at(None),
                    61 => session.look_at(session.view(English).step + 1),
                    62 => session = serde_json::from_value(json!(session)).unwrap(),
                    63 | 64 => session.edit(|game| {
                        (0..number % 3).for_each(|_| _ = game.undo());
                        advance(game, number as u64, number % 5);
                    }),
                    _ => call(&mut session, kind, number),
                }
            }
            let view = session.view(English);
            if let Some(events) = session.events_since(drawn.revision) {
                let mut board = board_of(&drawn.position);
                events.iter().for_each(|&event| apply(&mut board, event));
                prop_assert_eq!(board, board_of(&view.position));
                prop_assert_eq!(events.is_empty(), view.revision == drawn.revision);
                prop_assert!(events.is_empty() || events.ends_with(&view.events));
            }
            prop_assert_eq!(session.events_since(view.revision), Some(vec![]));
            prop_assert_eq!(session.events_since(view.revision + 1), None);
            drawn = view;
        }
    }
}

#[test]
fn no_event_of_a_whole_game_is_lost() {
    for (seed, name) in (0..).zip(STARTS) {
        let mut session = Session::new(None, level(1), HouseRules::FREE_KNIGHT, seed);
        session.set_start(position(name)).unwrap();
        let (first, mut one_by_one) = (session.view(English).revision, Vec::new());
        for pick in 0..40 {
            if !session.game().is_over() {
                step_on(&mut session, pick);
                one_by_one.extend(session.view(English).events);
            }
        }
        one_by_one
            .extend(session.agree_draw().ok().and(session.game().outcome()).map(Event::GameOver));
        assert_eq!(session.events_since(first), Some(one_by_one));
    }
}

#[test]
fn only_what_does_not_go_forward_asks_for_a_fresh_board() {
    let events_after = |change: fn(&mut Session)| {
        let mut session = at(START, "11 e1e4 11 a8a5 7");
        session.undo().unwrap();
        let drawn = session.view(English).revision;
        change(&mut session);
        session.events_since(drawn).map(|events| events.len())
    };
    assert_eq!(events_after(|it| it.redo().unwrap()), Some(2));
    assert_eq!(events_after(|it| it.edit(|game| advance(game, 1, 3))), Some(3));
    assert_eq!(events_after(|it| it.flip()), Some(0));
    assert_eq!(events_after(|it| it.undo().and_then(|()| it.redo()).unwrap()), None);
    assert_eq!(events_after(|it| _ = it.edit(Game::undo)), None);
    assert_eq!(events_after(|it| it.look_at(1)), None);
    assert_eq!(events_after(|it| it.new_game().unwrap()), None);
    assert_eq!(events_after(|it| it.load(game("11 e1e4 11 a8a5")).unwrap()), None);
}
