//! Nobody foresees a session's dice, and no game gets those of another.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::json;
use xadrez_sorte::Color::{Black, White};
use xadrez_sorte::Language::English;
use xadrez_sorte::{
    Dice, Game, HouseRules, Level, Player, Position, Roll, RollOff, STARTS, Session, SessionError,
    Simulation, StartError, Wait,
};

use crate::session::{START, at, level, step_on};
use crate::strategies::config;
use crate::support::{game, position};

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// The state of SplitMix64 from which this is output `n`.
fn unmixed(output: u64, n: u64) -> u64 {
    let unshift = |it: u64, by: u32| it ^ it >> by ^ it >> (2 * by);
    let it = unshift(output, 31).wrapping_mul(0x3196_42B2_D24D_8EC3);
    let it = unshift(it, 27).wrapping_mul(0x96DE_1B17_3F11_9089);
    unshift(it, 30).wrapping_sub(GOLDEN_RATIO.wrapping_mul(n + 1))
}

fn played(mut session: Session, steps: usize) -> Session {
    (0..steps).for_each(|pick| step_on(&mut session, pick));
    session
}

fn two_people(seed: u64) -> Session {
    Session::new(None, None, HouseRules::NONE, seed)
}

fn saved(session: &Session, seeds: bool) -> Game {
    game(&session.save(seeds).unwrap().to_record())
}

#[test]
fn a_questions_seed_cannot_be_turned_back_into_the_dices() {
    // The same inversion does find a seed from that of the game after it.
    let mut next = two_people(12_345);
    next.new_game().unwrap();
    assert_eq!(!unmixed(next.game().seed().unwrap(), 0), 12_345);
    for player in [Player::Bot, Level::RANDOM.into(), Level::MAX.into()] {
        for seed in 0..100 {
            let mut session = Session::new(player, player, HouseRules::NONE, seed);
            while session.question().is_none() {
                session.advance();
            }
            let steps = session.game().history().len() as u64;
            assert_ne!(!unmixed(unmixed(session.question().unwrap().seed, steps), 1), seed);
        }
    }
}

#[test]
fn a_save_or_a_review_without_seeds_holds_none() {
    let session = played(two_people(7), 6);
    assert_eq!(session.save(false).unwrap().seed(), None);
    assert_eq!(session.review().annotated(English).unwrap().seed(), None);
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn only_a_game_that_brings_its_seed_gets_dice_that_were_seen(
        seed: u64,
        calls in prop::collection::vec((0..7_u8, any::<prop::sample::Index>()), 1..20),
    ) {
        let (mut session, mut seen, mut shelf) = (two_people(seed), BTreeSet::new(), Vec::new());
        for (kind, pick) in calls {
            shelf.push(played(session.clone(), 4));
            session = played(session, 9);
            seen.insert(session.game().seed());
            let earlier = pick.get(&shelf);
            match kind {
                0 => session.new_game().unwrap(),
                1 => session.load(saved(earlier, false)).unwrap(),
                2 => session.set_game(game("[First \"black\"]")),
                3 => session.edit(|own| *own = game("7 --")),
                4 => {
                    session = serde_json::from_value(json!(session)).unwrap();
                    continue;
                }
                5 => {
                    session.load(saved(earlier, true)).unwrap();
                    prop_assert_eq!(played(session.clone(), 9).save(true), played(earlier.clone(), 9).save(true));
                    continue;
                }
                _ => {
                    let last = core::mem::replace(&mut session, earlier.clone());
                    session.follow(&last);
                    continue;
                }
            }
            prop_assert!(!seen.contains(&session.game().seed()));
        }
    }
}

#[test]
fn a_game_goes_on_with_its_dice_in_a_new_session_of_its_seed_or_in_its_own() {
    let session = played(two_people(7), 11);
    let mut with_start = two_people(7);
    with_start.set_start(position("rooks")).unwrap();
    for mut other in [two_people(7), with_start, session.clone()] {
        other.load(saved(&session, false)).unwrap();
        assert_eq!(played(other, 20).game(), played(session.clone(), 20).game());
    }
}

#[test]
fn a_files_seed_tells_nothing_of_the_games_after_its_own() {
    let next_seeds = [7, 8].map(|secret| {
        let mut session = two_people(secret);
        session.load(saved(&two_people(1), true)).unwrap();
        assert_eq!(session.game().seed(), Some(1));
        session.new_game().unwrap();
        session.game().seed()
    });
    assert_ne!(next_seeds[0], next_seeds[1]);
}

#[test]
fn the_hosts_dice_outlast_a_save_with_real_ones() {
    let (mut session, mut loaded) = (two_people(7), two_people(0));
    session.set_host_dice(true);
    session.set_real_dice(true);
    loaded.load(saved(&session, false)).unwrap();
    assert_eq!((loaded.dice(), loaded.game()), (Dice::Real, session.game()));
    loaded.set_real_dice(false);
    assert_eq!(loaded.dice(), Dice::Host);
}

#[test]
fn a_game_with_the_hosts_dice_waits_for_them_after_a_load() {
    let mut session = at(START, "11 e1e4");
    session.supply_dice_from(|| Roll::new(2, 3)).unwrap();
    assert_eq!(saved(&session, false).tag("SessionDice"), Some("host"));
    let mut loaded = Session::new(None, level(1), HouseRules::NONE, 0);
    loaded.load(saved(&session, false)).unwrap();
    assert_eq!((loaded.dice(), loaded.roll()), (Dice::Host, Err(SessionError::NoDiceSupplied)));
    loaded.load(saved(&two_people(7), true)).unwrap();
    assert_eq!(loaded.dice(), Dice::Host);
    loaded.set_host_dice(false);
    loaded.roll().unwrap();
}

#[test]
fn undo_stays_off_through_a_save_a_load_and_a_new_game() {
    let mut session = at(START, "11 e1e4 11 a8a5");
    session.undo().unwrap();
    session.allow_undo(false);
    let mut loaded = two_people(1);
    loaded.load(saved(&session, false)).unwrap();
    assert_eq!(loaded.game(), session.game());
    for mut session in [serde_json::from_value(json!(session)).unwrap(), loaded, session] {
        let view = session.view_for(White, English);
        assert!(!view.can_undo && !session.view(English).can_redo);
        for refused in [session.seat(White).undo(), session.seat(Black).redo(), session.undo()] {
            assert_eq!(refused, Err(SessionError::UndoOff));
        }
        session.new_game().and_then(|()| session.load(saved(&two_people(1), false))).unwrap();
        assert!(!session.allows_undo());
    }
    let mut own_tag = two_people(1);
    own_tag.load(game("[SessionUndo \"twice\"] 7")).unwrap();
    assert_eq!((own_tag.allows_undo(), own_tag.game().tag("SessionUndo")), (true, Some("twice")));
}

#[test]
fn a_throw_made_on_the_game_goes_on_with_the_roll_off() {
    let mut session = two_people(7);
    session.set_start(position("kings w - free-knight")).unwrap();
    session.enter_roll(Roll::new(1, 2).unwrap()).unwrap();
    session.edit(|game| game.enter_roll(Roll::new(6, 5).unwrap())).unwrap();
    assert_eq!(session.game().roll_off().unwrap().to_string(), "1+2 6+5");
    assert_eq!(session.game().position(), &position("kings b - free-knight"));
    assert_eq!(session.waiting_for(), Wait::Roll);

    let mut seeded = two_people(7).game().clone();
    while seeded.rolling_off().is_some() {
        seeded.roll().unwrap();
    }
    assert_eq!(seeded, Game::new(7));
    seeded.roll().unwrap();
    assert_eq!(seeded.begin_roll_off(), Err(StartError::AlreadyBegun));
}

#[test]
fn a_simulation_rolls_off_from_any_start() {
    let usual = Simulation::new(Level::RANDOM, Level::RANDOM, 1);
    assert_eq!(usual.clone().roll_off_from(Position::default()), Ok(usual.clone()));
    assert_eq!(usual.clone().roll_off_from(position("kings w V1")), Err(StartError::NotAStart));
    for name in STARTS {
        let pieces = position(&format!("{name} b - late-promotion"));
        let simulation = usual.clone().roll_off_from(pieces).unwrap();
        let rows = simulation.run(0..40).unwrap();
        assert!((10..30).contains(&rows.iter().filter(|row| row.first == White).count()));
        for row in rows {
            let played = simulation.game(row.game);
            let mut own =
                Game::from_roll_off(RollOff::from_seed(played.seed().unwrap()), HouseRules::NONE);
            own.set_start(pieces).unwrap();
            assert_eq!((played.start(), played.roll_off()), (own.start(), own.roll_off()));
            assert_eq!(xadrez_sorte::Row::of_game(row.game, &played), row);
        }
    }
}
