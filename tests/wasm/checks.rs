//! Checks for a target with no clock, threads or system. `run.mjs` calls every exported function.

use std::time::Duration;

use xadrez_sorte::{
    Engine, Game, HouseRules, Language, Level, Position, Review, Row, Session, Simulation, Wait,
};

const GOLDEN: &str = include_str!("../data/fixtures/seed-7-v2.xds");

#[unsafe(no_mangle)]
extern "C" fn seed_7_plays_the_golden_game() {
    let mut game = Game::new(7);
    while !game.is_over() {
        if game.needs_roll() {
            game.roll().unwrap();
        }
        game.play(game.legal_actions().get(0).unwrap()).unwrap();
    }
    assert_eq!(game.to_record(), GOLDEN);
}

#[unsafe(no_mangle)]
extern "C" fn a_simulation_runs_reports_and_stops() {
    let simulation = Simulation::new(Level::RANDOM, Level::new(1).unwrap(), 1).threads(4);
    let rows = simulation.run(5..15).unwrap();
    assert!(rows.into_iter().eq((5..15).map(|it| Row::of_game(it, &simulation.game(it)))));

    let mut reports = Vec::new();
    let random = Simulation::new(Level::RANDOM, Level::RANDOM, 1);
    let stopped = random.run_until(0..1_000_000, |done| {
        reports.push(done);
        reports.len() == 2
    });
    assert_eq!(stopped, Ok(None));
    assert!(0 < reports[0] && reports[0] < reports[1]);
}

#[unsafe(no_mangle)]
extern "C" fn a_second_stands_for_a_million_positions() {
    let position: Position = "p6k/8/8/8/8/8/8/R6P[] w V2".parse().unwrap();
    let timed = Engine::new(Level::new(1).unwrap(), 1).with_time(Duration::from_millis(1));
    // Level 4 looks at 1,000, and level 1 only glances.
    let by_level = |level| Engine::new(Level::new(level).unwrap(), 1).evaluate(&position);
    assert_eq!(timed.evaluate(&position), by_level(4));
    assert_ne!(timed.evaluate(&position), by_level(1));
    assert_eq!(timed.rank(&position).unwrap().len(), position.legal_actions().len());
    let mut endless = Engine::new(Level::MAX, 1).with_time(Duration::MAX);
    position.after(endless.choose_until(&position, || true).unwrap()).unwrap();
}

#[unsafe(no_mangle)]
extern "C" fn the_golden_games_scores_add_up_to_the_stored_number() {
    let engine = Engine::new(Level::MAX, 0).with_depth(1).unwrap();
    let golden = Game::from_record(GOLDEN).unwrap();
    let total: f64 = golden.replay().map(|it| engine.evaluate(&it.0)).sum();
    assert_eq!(total.to_string(), include_str!("../data/engine-total.txt").trim());
}

#[unsafe(no_mangle)]
extern "C" fn a_record_is_read_and_reviewed() {
    assert_eq!(Game::from_record(GOLDEN).unwrap().to_record(), GOLDEN);
    let game = Game::from_record("5+6 e1e4").unwrap();
    assert_eq!(Review::new(&game).steps().len(), game.history().len());
}

#[unsafe(no_mangle)]
extern "C" fn a_session_plays_to_the_end() {
    let mut session = Session::new(None, Level::new(2).ok(), HouseRules::NONE, 7);
    loop {
        let view = session.view(Language::Portuguese);
        match view.waiting_for {
            Wait::RollOff | Wait::Roll => session.roll().unwrap(),
            Wait::Action => session.play(view.position.legal_actions().get(0).unwrap()).unwrap(),
            Wait::Computer => assert!(session.advance()),
            Wait::Nothing => break assert!(view.outcome.is_some()),
        }
    }
    assert!(session.picture(Language::Portuguese).svg().contains("<svg"));
}
