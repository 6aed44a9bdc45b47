use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use proptest::prelude::*;
use xadrez_sorte::{
    Action, Color, Engine, EngineError, Estimate, GameError, HouseRules, Language, Level, Localize,
    Position, Review, Row, Simulation, Summary, Verdict,
};

use crate::strategies::{self, config};
use crate::support::{game, position};

const MIDDLE_GAME: &str = "1pb2p2/2p3r1/p3n3/3P2k1/1B3p2/2N1Q3/P4R1P/2K3P1[RBNPPqrbnp] w JL";
const QUIET_OPENING: &str = "pppppppp/8/8/8/8/8/8/PPPPPPPP[KQRRBBNNkqrrbbnn] w D1";

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn between(white: u8, black: u8) -> Simulation {
    Simulation::new(level(white), level(black), 1)
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_level_plays_legally_and_ranks_every_action(position in strategies::position(), number in 0..5_u8, seed: u64) {
        let mut engine = Engine::new(level(number), seed);
        let score = engine.evaluate(&position);
        prop_assert!((0.0..=1.0).contains(&score));
        if position.is_over() || position.needs_roll() {
            let why = if position.is_over() { EngineError::GameOver } else { EngineError::MustRoll };
            prop_assert_eq!((engine.choose(&position), engine.rank(&position), engine.seed()), (Err(why), Err(why), seed));
        } else {
            let ranking = engine.rank(&position).unwrap();
            prop_assert_eq!(ranking.len(), position.legal_actions().len());
            prop_assert!(ranking.is_sorted_by(|a, b| a.1 >= b.1));
            let after = position.after(engine.choose(&position).unwrap()).unwrap();
            prop_assert!(number == 0 || ranking[0].1 < 1.0 || after.is_over(), "overlooked a win");
        }
    }
}

#[test]
fn the_top_level_saves_its_king() {
    let in_danger = position("7p/8/3r4/8/3K4/8/8/P7[] w H1");
    let after = in_danger.after(Engine::new(Level::MAX, 1).choose(&in_danger).unwrap()).unwrap();
    let (king, _) = after.pieces().find(|it| it.1.letter() == 'K').unwrap();
    assert_eq!(after.reach(Color::Black, king), 0);
}

#[test]
fn an_engine_rebuilt_from_its_seed_goes_on_the_same() {
    let (position, mut engine) = (position(MIDDLE_GAME), Engine::new(level(0), 1));
    engine.choose(&position).unwrap();
    let mut rebuilt = Engine::new(engine.level(), engine.seed());
    let choices = |engine: &mut Engine| [(); 9].map(|()| engine.choose(&position).unwrap());
    let expected = choices(&mut engine);
    assert_eq!(choices(&mut rebuilt), expected);
    assert_ne!(expected, [expected[0]; 9]);
}

#[test]
fn a_search_ends_on_time_or_when_another_thread_cancels_it() {
    let position = position(QUIET_OPENING);
    let mut hurried = Engine::new(Level::MAX, 1).with_time(Duration::ZERO);
    assert!(position.check(hurried.choose(&position).unwrap()).is_ok());
    let (mut patient, cancelled) = (hurried.with_time(Duration::MAX), AtomicBool::new(false));
    std::thread::scope(|scope| {
        let search =
            scope.spawn(|| patient.choose_until(&position, || cancelled.load(Ordering::Relaxed)));
        cancelled.store(true, Ordering::Relaxed);
        assert!(position.check(search.join().unwrap().unwrap()).is_ok());
    });
    assert_eq!(patient.rank_until(&position, || true).unwrap().len(), 14);
}

#[test]
fn each_quick_level_beats_the_one_below_under_any_rules() {
    for rules in [HouseRules::NONE, HouseRules::from_bits(7).unwrap()] {
        for number in 1..=3 {
            let rows = between(number, number - 1).rules(rules).run(0..200).unwrap();
            let score = Summary::new(&rows).white_score.unwrap();
            assert!(score.mean >= 0.6, "level {number}, {rules:?}: {score:?}");
        }
    }
}

#[test]
fn runs_split_and_join_on_any_number_of_threads_and_replay_in_full() {
    for simulation in [between(0, 0), between(1, 2).start(position(MIDDLE_GAME))] {
        let whole = simulation.clone().threads(1).run(5..605).unwrap();
        let part = |games, threads| simulation.clone().threads(threads).run(games).unwrap();
        assert_eq!([part(5..18, 2), part(18..18, 2), part(18..605, 7)].concat(), whole);
        for row in &whole[..10] {
            assert_eq!(Row::of_game(row.game, &simulation.game(row.game)), *row);
        }
    }
    assert_eq!(between(0, 0).run(u64::MAX - 3..u64::MAX).unwrap().len(), 3);
}

#[test]
fn random_games_have_the_known_length_and_endings() {
    let rows = between(0, 0).run(0..20_000).unwrap();
    let (summary, share) = (Summary::new(&rows), |code| {
        rows.iter().filter(|row| row.outcome.is_some_and(|it| it.reason().code() == code)).count()
            as f64
            / 200.0
    });
    assert!((summary.actions.unwrap().mean - 301.0).abs() < 5.0, "{summary:?}");
    for (code, percent) in [("king-captured", 72.8), ("all-captured", 23.0), ("king-promoted", 4.2)]
    {
        assert!((share(code) - percent).abs() < 1.0, "{code}: {}", share(code));
    }
    // Level 0 is frozen, like the dice.
    assert_eq!(rows[..4].iter().map(|row| row.actions).collect::<Vec<_>>(), [653, 94, 222, 219]);
}

#[test]
fn unfinished_games_are_counted_apart() {
    let rows = between(0, 0).max_actions(200).unwrap().run(0..100).unwrap();
    let summary = Summary::new(&rows);
    assert!(
        summary.unfinished > 0
            && rows.iter().all(|row| row.outcome.is_some() || row.actions == 200)
    );
    let finished = (summary.white_wins + summary.black_wins) as f64;
    assert_eq!((summary.dead, finished + summary.unfinished as f64), (0, 100.0));
    // Played to their ends, the same games fall within what the summary allowed for.
    let whole = Summary::new(&between(0, 0).run(0..100).unwrap());
    let estimates = |it: Summary| [it.white_score, it.first_score, it.actions].map(Option::unwrap);
    for (cut, whole) in estimates(summary).into_iter().zip(estimates(whole)) {
        assert!(cut.low <= whole.low && whole.high <= cut.high, "{cut:?} {whole:?}");
    }
    let score = summary.white_score.unwrap();
    assert!(score.high - score.low > summary.unfinished as f64 / 100.0);
    let played: u32 = rows.iter().map(|row| row.actions).sum();
    let least = format!("Actions a game: more than {:.1},", f64::from(played) / 100.0);
    assert!(summary.describe(Language::English).to_string().contains(&least));
    assert_eq!(Summary::new(&[]).actions, None);
}

#[test]
fn a_score_has_wilsons_interval() {
    let Estimate { mean, low, high, .. } = Estimate::of_score(70.0, 100).unwrap();
    assert_eq!(format!("{mean:.3} {low:.3} {high:.3}"), "0.700 0.604 0.781");
}

#[test]
fn a_run_can_be_stopped_and_a_player_can_be_a_function() {
    assert_eq!(between(5, 5).run_until(0..1_000_000, |_| true), Ok(None));
    let first = |position: &Position| Ok::<_, GameError>(position.legal_actions().get(0));
    assert_eq!(
        between(0, 0).game_with(3, first).unwrap().roll_off(),
        between(0, 0).game(3).roll_off()
    );
    let error = between(0, 0).game_with::<GameError>(3, |_| Ok(Some(Action::PASS))).unwrap_err();
    assert_eq!(error.code(), "must-move");
}

#[test]
fn luck_averages_to_zero_and_a_stronger_level_loses_less() {
    let (mut luck, mut losses) = (Vec::new(), [0.0; 2]);
    let simulation = between(3, 1).start(position("1p3p2/2r5/8/8/8/8/5R2/2P3P1[KNBknb] w -"));
    for number in 0..40 {
        let review = Review::new(&simulation.clone().max_actions(40).unwrap().game(number));
        luck.extend(review.steps().iter().filter_map(|step| match step.verdict {
            Verdict::Luck(luck) => Some(luck),
            _ => None,
        }));
        Color::ALL
            .into_iter()
            .for_each(|color| losses[color as usize] += review.totals(color).loss);
    }
    let standard_error = luck.iter().map(|luck| luck * luck).sum::<f64>().sqrt();
    assert!(standard_error > 0.0 && luck.iter().sum::<f64>().abs() < 3.0 * standard_error);
    assert!(losses[0] < losses[1], "{losses:?}");
}

#[test]
fn a_review_names_the_blunder_and_the_better_action() {
    let review = Review::new(&game("[FEN \"p7/8/3k4/8/3R4/8/8/8[] w -\"] 4+4 Rd2 1-0"));
    let blunder = review.steps()[1];
    assert!(
        matches!(blunder.verdict, Verdict::Choice { best, loss } if best.to_string() == "d4d6" && loss > 0.1)
    );
    assert!(review.turning_points(Color::White).contains(&blunder));
    assert!(
        review
            .describe(Language::English)
            .to_string()
            .contains("d6, a move that captures the king")
    );
    assert!(
        review
            .describe(Language::Portuguese)
            .to_string()
            .contains("d6, uma jogada que captura o rei")
    );
    for review in [review, Review::new(&xadrez_sorte::Game::new(1))] {
        assert!(roxmltree::Document::parse(&review.svg(Language::English)).is_ok());
    }
    assert_eq!(Review::until(&between(0, 0).game(0), || true), None);
}

#[test]
fn mirror_images_rank_alike_at_every_level() {
    let rolled = Position::default().after_roll(xadrez_sorte::Sum::new(8).unwrap()).unwrap();
    for number in 0..=5 {
        let mut ranking = Engine::new(level(number), 1).rank(&rolled).unwrap();
        ranking.sort_by_key(|entry| entry.0.origin());
        let scores = || ranking.iter().map(|entry| entry.1);
        assert!(scores().eq(scores().rev()), "level {number}: {ranking:?}");
    }
}

#[test]
fn a_time_budget_replaces_the_levels_own() {
    let position = position(QUIET_OPENING);
    // How often a search asks whether to stop is a count of its work, whatever the machine.
    let work = |engine: Engine| {
        let mut asked = 0;
        engine.evaluate_until(&position, || {
            asked += 1;
            asked > 200
        });
        asked
    };
    let top = || Engine::new(Level::MAX, 1);
    assert!((1..200).contains(&work(top())));
    assert_eq!(work(top().with_time(Duration::ZERO)), 0);
    assert_eq!(work(Engine::new(level(1), 1).with_time(Duration::MAX)), 201);
}
