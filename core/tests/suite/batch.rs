//! Batches for learning, against `Game` and `Position`.

use xadrez_sorte::{
    Action, Batch, BatchOptions, Color, Game, GameError, LegalActions, Level, Position,
};

use crate::support::position;

fn by_level(_: &Position) -> Result<Option<Action>, GameError> {
    Ok(None)
}

fn last(position: &Position) -> Action {
    position.legal_actions().iter().last().unwrap_or(Action::PASS)
}

fn started(seed: u64, change: impl FnOnce(&mut BatchOptions)) -> Batch {
    let mut options = BatchOptions::default();
    change(&mut options);
    let mut batch = Batch::new(options, 1).unwrap();
    batch.reset([(0, Some(seed))], None, by_level).unwrap();
    batch
}

fn now(batch: &Batch) -> Position {
    batch.positions().next().unwrap()
}

/// The reward, and whether the game is terminated and truncated.
fn step(batch: &mut Batch, action: Action) -> (i8, bool, bool) {
    batch.step(&[action], by_level).unwrap();
    batch.feedback().map(|it| (it.reward, it.terminated, it.truncated)).next().unwrap()
}

#[test]
fn a_batch_plays_the_game_of_its_seed_under_every_option() {
    for seed in 0..48 {
        let learner = [None, Some(Color::White), Some(Color::Black)][seed as usize % 3];
        let (mover_view, skip_forced) = (seed & 1 == 1, seed & 2 == 2);
        let mut options = BatchOptions::default();
        (options.learner, options.mover_view, options.skip_forced) =
            (learner, mover_view, skip_forced);
        let opponent = |it: &Position| Ok::<_, GameError>(Some(last(it)));
        let (mut batch, mut game) = (Batch::new(options, 1).unwrap(), Game::new(seed));
        batch.reset([(0, Some(seed))], None, opponent).unwrap();
        let (mut mover, mut actions) = (Color::White, 0);
        while !game.is_over() && actions < 3000 {
            _ = game.roll();
            let (real, legal) = (*game.position(), game.legal_actions());
            if learner.is_none_or(|it| it == real.turn()) && !(skip_forced && legal.len() == 1) {
                let is_turned = mover_view && real.turn() == Color::Black;
                let seen = |it: Action| if is_turned { it.swap_colors() } else { it };
                let view = if is_turned { real.swap_colors() } else { real };
                let mut planes = [[[9.0; 64]; 48]];
                batch.views().for_each(|it| it.write_observation(&mut planes[0]));
                assert_eq!((now(&batch), planes[0]), (real, view.observation()));
                let (mut bytes, mut list, mut count) = ([[9; 209]], [[9; LegalActions::MAX]], [9]);
                batch.views().for_each(|it| it.write_compact_observation(&mut bytes[0]));
                batch.write_legal_actions(&mut list, &mut count);
                let numbers = view.legal_actions().into_iter().map(|it| it.number() as i16);
                assert!(numbers.chain([-1; LegalActions::MAX]).zip(list[0]).all(|it| it.0 == it.1));
                assert_eq!((bytes[0], count[0]), (view.compact_observation(), legal.len() as u64));
                batch.step(&[seen(last(&real))], opponent).unwrap();
                mover = real.turn();
            }
            game.play(last(&real)).unwrap();
            actions += 1;
        }
        let points = game.outcome().map_or(0.5, |it| it.score(mover));
        let feedback = batch.feedback().next().unwrap();
        assert_eq!(feedback.terminated, game.is_over());
        assert_eq!(f64::from(feedback.reward), 2.0 * points - 1.0);
    }
}

#[test]
fn a_level_plays_the_same_games_on_any_number_of_threads_and_can_be_stopped() {
    for (level, size) in [(0, 3), (1, 1100), (4, 20)] {
        let mut options = BatchOptions::default();
        options.opponent = Level::new(level).unwrap();
        let mut batch = Batch::new(options, size).unwrap();
        // An index may come twice, and another not at all.
        let seeds = || (1..size).map(|it| (it, Some(it as u64))).chain([(1, None)]);
        let mut twin = batch.after_reset(seeds(), None, 3, || false).unwrap().unwrap();
        batch.reset(seeds(), None, by_level).unwrap();
        for threads in [0, 1, 2, 3] {
            assert_eq!(twin, batch);
            let actions = Vec::from_iter(batch.views().map(|it| last(&it)));
            batch.step(&actions, by_level).unwrap();
            twin = twin.after_step(&actions, threads, || false).unwrap().unwrap();
        }
    }
    let mut options = BatchOptions::default();
    (options.opponent, options.learner) = (Level::MAX, Some(Color::Black));
    let (batch, seeds) = (Batch::new(options, 9999).unwrap(), (0..9999).map(|it| (it, None)));
    assert_eq!(batch.after_reset(seeds, None, 0, || true), Ok(None));
}

#[test]
fn an_illegal_action_loses_and_the_next_step_starts_another_game() {
    let mut batch = started(7, |it| it.opponent = Level::new(1).unwrap());
    let mut twin = batch.clone();
    assert_eq!(step(&mut batch, "a1h8".parse().unwrap()), (-1, true, false));
    assert!(batch.feedback().all(|it| it.illegal));
    assert_eq!(step(&mut batch, "a1h8".parse().unwrap()), (0, false, false));
    twin.reset([(0, None)], None, by_level).unwrap();
    assert_eq!(batch, twin);
    assert_eq!(serde_json::from_value::<Batch>(serde_json::json!(batch)).unwrap(), twin);
}

#[test]
fn a_limit_truncates_at_the_learners_turn_but_an_ending_comes_first() {
    let limits: [fn(&mut BatchOptions); 2] = [|it| it.max_actions = 5, |it| it.max_steps = Some(3)];
    for limit in limits {
        let mut batch = started(7, |it| {
            it.start = Some(Position::default());
            limit(it);
        });
        for is_last in [false, false, true] {
            let action = last(&now(&batch));
            assert_eq!(step(&mut batch, action), (0, false, is_last));
        }
        assert_eq!((now(&batch).turn(), now(&batch).needs_roll()), (Color::White, false));
    }
    let start = Some(position("p7/8/3k4/8/3R4/8/8/8[] w V2"));
    let mut batch = started(7, |it| (it.start, it.max_actions) = (start, 1));
    assert_eq!(step(&mut batch, "d4d6".parse().unwrap()), (1, true, false));
}

#[test]
fn a_game_that_ends_before_the_learners_turn_says_so_at_its_first_step() {
    let start = Some(position("8/8/8/8/8/8/k7/7P[] b V1"));
    let mut batch = started(7, |it| (it.start, it.opponent) = (start, Level::MAX));
    let (mut list, mut count) = ([[0; LegalActions::MAX]], [0]);
    batch.write_legal_actions(&mut list, &mut count);
    assert_eq!((list[0][0] as u16, count), (Action::PASS.number(), [1]));
    assert_eq!(step(&mut batch, Action::PASS), (-1, true, false));
    assert!(batch.feedback().all(|it| !it.illegal));
}

#[test]
fn a_batch_rolls_off_from_its_start_on_request() {
    let mut options = BatchOptions::default();
    (options.learner, options.start, options.rolls_off) = (None, "kings".parse().ok(), true);
    let seeds = (0..20).map(|seed| (seed as usize, Some(seed)));
    let batch = Batch::new(options, 20).unwrap().after_reset(seeds, None, 1, || false);
    for (seed, position) in (0..).zip(batch.unwrap().unwrap().positions()) {
        let mut game = Game::new(seed);
        game.set_start(options.start.unwrap()).unwrap();
        game.roll().unwrap();
        assert_eq!(&position, game.position());
    }
}

#[test]
fn an_opponents_illegal_action_changes_nothing() {
    let mut batch = started(7, |_| {});
    let (before, action) = (batch.clone(), last(&now(&batch)));
    let error = batch.step::<GameError>(&[action], |_| Ok("a1h8".parse().ok())).unwrap_err();
    assert!(matches!(error, GameError::Illegal(_)));
    assert_eq!(batch, before);
}

#[test]
fn the_compact_observation_is_as_documented() {
    let it = position("p7/8/8/8/3N4/8/8/8[PPr] b H1 late-promotion");
    let bytes = it.compact_observation();
    assert_eq!(bytes[64..192], *Color::ALL.map(|color| it.reach_map(color)).as_flattened());
    let rest = (0..).zip(bytes).filter(|&(at, byte)| byte > 0 && !(64..192).contains(&at));
    assert_eq!(
        rest.collect::<Vec<_>>(),
        [(27, 2), (56, 7), (192, 2), (201, 1), (204, 1), (205, 3), (207, 1)]
    );
}
