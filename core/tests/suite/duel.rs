//! Duels: the same on any number of threads, and as sure as they say.

use xadrez_sorte::{
    DuelPair, EngineError, Estimate, GameError, Level, Position, Simulation, Summary,
};

use crate::support::position;

fn between(first: u8, second: u8) -> Simulation {
    Simulation::new(Level::new(first).unwrap(), Level::new(second).unwrap(), 1)
}

fn pairs(duel: &Simulation, count: u64) -> Vec<DuelPair> {
    (0..count).map(|it| duel.duel_pair::<GameError>(it, |_, _| Ok(None)).unwrap()).collect()
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, games) in [(1, 60), (2, 60), (3, 60), (4, 60), (5, 10)] {
        let score = between(level, level - 1).duel(games).unwrap();
        assert!(score.mean > 0.57, "level {level}: {score:?}");
    }
}

#[test]
fn a_duel_is_its_pairs_on_any_number_of_threads() {
    let expected = Estimate::of_duel(&pairs(&between(2, 1), 11));
    for (games, threads) in [(22, 1), (21, 0), (22, 7)] {
        assert_eq!(between(2, 1).threads(threads).duel(games), Ok(expected));
    }
    let mirrored = between(1, 2).duel(22).unwrap();
    assert!((mirrored.mean + expected.mean - 1.0).abs() < 1e-9);
}

#[test]
fn the_interval_holds_the_truth_19_times_in_20() {
    // Uneven players, close ones, and one that hardly ever loses.
    for (first, second, start) in [(2, 1, "kings"), (2, 3, "rooks"), (3, 0, "queens")] {
        let from = |white, black| between(white, black).start(position(start));
        let plain = |white, black| {
            Summary::new(&from(white, black).run(1 << 32..(1 << 32) + 15_000).unwrap())
        };
        let [white, black] = [plain(first, second), plain(second, first)];
        let truth = (white.white_score.unwrap().mean + 1.0 - black.white_score.unwrap().mean) / 2.0;
        let pairs = pairs(&from(first, second), 8000);
        let whole = Estimate::of_duel(&pairs);
        assert!((whole.mean - truth).abs() < 0.01, "{whole:?} is not {truth}");
        for size in [2, 5, 10, 40] {
            let duels = Vec::from_iter(pairs.chunks(size).map(Estimate::of_duel));
            let holding = duels.iter().filter(|it| it.low <= truth && truth <= it.high).count();
            let share = holding as f64 / duels.len() as f64;
            println!("{first} against {second}, {} games: {share}", 2 * size);
            // Three standard errors. An interval that is much too wide would hold it every time.
            let slack = 3.0 * (0.95 * 0.05 / duels.len() as f64).sqrt();
            assert!(share > 0.95 - slack, "{first} against {second}, {size} pairs: {share}");
            assert!(share < 0.995 || size < 40, "{first} against {second}: {share}");
        }
    }
}

#[test]
fn taking_the_luck_off_narrows_the_interval_between_close_players() {
    let score = between(4, 3).duel(100).unwrap();
    let plain = Estimate::of_score(100.0 * score.mean, 100).unwrap();
    assert!(score.high - score.low < 0.7 * (plain.high - plain.low), "{score:?}");
}

#[test]
fn no_duel_is_ever_certain() {
    for unknown in [between(1, 1).duel(0), between(2, 0).max_actions(0).unwrap().duel(20)] {
        assert_eq!(unknown.map(|it| (it.low, it.mean, it.high)), Ok((0.0, 0.5, 1.0)));
    }
    let cut_short = between(4, 0).max_actions(40).unwrap().duel(100).unwrap();
    assert!(cut_short.high > 0.95, "{cut_short:?}");
    let equal = between(1, 1).duel(20).unwrap();
    assert!(equal.low < 0.47 && equal.mean == 0.5 && equal.high > 0.53, "{equal:?}");
    let mut won = DuelPair::default();
    won.score = 1.0;
    let all_won = Estimate::of_duel(&[won; 50]);
    assert!(all_won.mean == 1.0 && all_won.low < 0.95);
}

#[test]
fn each_player_has_each_colour_and_an_error_ends_the_pair() {
    let mut seats = Vec::new();
    let note = |player, position: &Position| {
        seats.push((player, position.turn() as usize));
        Ok::<_, GameError>(None)
    };
    between(0, 0).start(Position::default()).max_actions(2).unwrap().duel_pair(0, note).unwrap();
    assert_eq!(seats, [(0, 0), (1, 1), (1, 0), (0, 1)]);
    let illegal = between(0, 0).duel_pair::<GameError>(0, |_, _| Ok("a1h8".parse().ok()));
    assert!(matches!(illegal, Err(GameError::Illegal(_))));
}

#[test]
fn a_duel_stops_inside_a_game_and_has_a_limit() {
    for threads in [1, 2] {
        let mut told = Vec::new();
        let stop = |done| {
            told.push(done);
            true
        };
        assert_eq!(between(5, 5).threads(threads).duel_until(1000, stop), Ok(None));
        assert_eq!(told, [0]);
    }
    assert_eq!(between(0, 0).duel(u64::MAX), Err(EngineError::TooManyGames));
}
