//! What the engine thinks a position is worth.

use proptest::prelude::*;
use xadrez_sorte::{
    Action, Color, Engine, EngineError, HouseRules, Language, Level, Localize, Position, Review,
    Role, STARTS, Setup, Square, Sum,
};

use crate::strategies::{self, config};
use crate::support::{data, game, position};

fn ahead(depth: u8) -> Engine {
    Engine::new(Level::MAX, 0).with_depth(depth).unwrap()
}

/// An action's score for the side that plays it, where `score` is that of the side to act.
fn after(position: &Position, action: Action, score: impl Fn(&Position) -> f64) -> f64 {
    let next = position.after(action).unwrap();
    if next.turn() == position.turn() { score(&next) } else { 1.0 - score(&next) }
}

/// The search as the manual tells it, with each position evaluated from nothing.
fn plainly(position: &Position, depth: u8) -> f64 {
    if position.is_over() || (position.needs_roll() && depth == 0) {
        ahead(0).evaluate(position)
    } else if position.needs_roll() {
        let score = |sum| plainly(&position.after_roll(sum).unwrap(), depth - 1);
        let mut scores = Sum::ALL.map(score);
        let has_moves = |sum: &Sum| {
            let rolled = position.after_roll(*sum).unwrap();
            rolled.piece_to_place().is_none() && !rolled.legal_actions().contains(Action::PASS)
        };
        let moves = Sum::ALL[..10].iter().zip(scores).filter(|it| has_moves(it.0));
        scores[10] = moves.map(|it| it.1).reduce(f64::max).unwrap_or(scores[10]);
        Sum::ALL.iter().zip(scores).map(|(sum, it)| it * f64::from(sum.throws()) / 36.0).sum()
    } else {
        let score = |action, depth| after(position, action, |it| plainly(it, depth));
        let best = position.legal_actions().iter().map(|it| score(it, 0)).fold(0.0, f64::max);
        let favourites = position.legal_actions().into_iter().filter(|&it| score(it, 0) == best);
        favourites.map(|it| score(it, depth)).fold(0.0, f64::max)
    }
}

/// One piece against one, with a side about to throw.
fn two_pieces() -> impl Strategy<Value = Position> {
    let piece = || (0..6_usize, 0..64_u8);
    (piece(), piece(), 0..2_usize, 0..8_u8).prop_filter_map(
        "no game has it",
        |(a, b, turn, bits)| {
            let mut setup = Setup::default();
            (setup.turn, setup.rules) = (Color::ALL[turn], HouseRules::from_bits(bits)?);
            for (color, (role, square)) in Color::ALL.into_iter().zip([a, b]) {
                setup.put(Square::from_index(square)?, Role::ALL[role].of(color));
            }
            setup.validate().ok().filter(Position::needs_roll)
        },
    )
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn neither_the_colours_nor_left_and_right_matter(position in strategies::position()) {
        prop_assert_eq!(ahead(1).evaluate(&position), ahead(1).evaluate(&position.swap_colors()));
        if position.needs_roll() {
            let mut mirrored = Setup::from(position);
            mirrored.mirror();
            prop_assert_eq!(ahead(0).evaluate(&position), ahead(0).evaluate(&mirrored.validate().unwrap()));
        }
    }

    #[test]
    fn a_score_worked_out_from_the_last_board_is_the_one_from_nothing(position in strategies::position()) {
        for rolled in strategies::with_each_roll(position) {
            for (action, score) in ahead(0).rank(&rolled).unwrap_or_default() {
                prop_assert_eq!(score, after(&rolled, action, |it| ahead(0).evaluate(it)), "{} in {}", action, rolled);
            }
        }
    }

    #[test]
    fn a_score_of_two_pieces_is_the_mean_of_those_a_throw_later(position in two_pieces()) {
        prop_assert!((plainly(&position, 1) - ahead(0).evaluate(&position)).abs() < 1e-4, "{}", position);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_depth_is_that_many_throws_of_a_plain_search(position in strategies::position(), depth in 1..=2_u8) {
        if position.needs_roll() {
            prop_assert!((ahead(depth).evaluate(&position) - plainly(&position, depth)).abs() < 1e-4);
        }
        for (action, score) in ahead(1).rank(&position).unwrap_or_default() {
            prop_assert!((score - after(&position, action, |it| plainly(it, 1))).abs() < 1e-4);
        }
    }
}

#[test]
fn two_pieces_have_their_exact_scores_at_every_level() {
    for (text, exact) in [
        ("8/8/8/8/8/4P3/8/3b4[] b -", "0.927"),
        ("2R5/8/8/6p1/8/8/8/8[] w -", "0.963"),
        ("8/8/8/8/7k/8/8/K7[] w -", "0.082"),
    ] {
        for level in 0..=5 {
            let engine = Engine::new(Level::new(level).unwrap(), 0);
            assert_eq!(format!("{:.3}", engine.evaluate(&position(text))), exact);
        }
    }
}

#[test]
fn a_side_without_a_king_is_scored_about_as_it_plays() {
    // The scores of 1,000 games in which both sides played the network's first choice.
    for (text, played) in [
        ("rnbq1bnr/4p3/8/8/8/8/4P3/RNBQKBNR[] w -", 0.196),
        ("rnbq1bnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w -", 0.134),
        ("pppppppp/8/8/8/8/8/8/PPPPPPPP[Kqrrbbnn] w -", 0.047),
    ] {
        assert!((ahead(0).evaluate(&position(text)) - played).abs() < 0.05, "{text}");
    }
}

#[test]
fn whoever_resigns_a_lost_ending_is_not_told_of_a_good_chance() {
    let review = Review::new(&game("[FEN \"8/8/8/8/8/4P3/8/3b4[] b -\"] 0-1"));
    assert!((review.start_score() - 0.073).abs() < 0.001);
    let told = review.for_player(Color::White).describe(Language::English).to_string();
    assert!(!told.contains("good chance"), "{told}");
}

#[test]
fn the_top_level_chooses_what_it_ranks_first_from_every_start() {
    for name in STARTS {
        for rolled in Sum::ALL.map(|sum| position(name).after_roll(sum).unwrap()) {
            let mut engine = Engine::new(Level::MAX, 1);
            assert_eq!(engine.rank(&rolled).unwrap()[0].0, engine.choose(&rolled).unwrap());
        }
    }
}

#[test]
fn a_depth_replaces_the_levels_budget_until_it_is_taken_away() {
    let (start, quick) = (position("chess"), Engine::new(Level::new(1).unwrap(), 0));
    let deep = quick.clone().with_depth(2).unwrap();
    assert_eq!(deep.evaluate(&start), ahead(2).evaluate(&start));
    assert_ne!(deep.evaluate(&start), quick.evaluate(&start));
    assert_eq!(deep.with_depth(None), Ok(quick.clone()));
    let error = quick.with_depth(Engine::MAX_DEPTH + 1).unwrap_err();
    assert_eq!((error, error.code()), (EngineError::NoSuchDepth(7), "no-such-depth"));
    assert!(error.describe(Language::Portuguese).to_string().contains("de 0 a 6"));
}

/// The tests in C and in WebAssembly expect the same number, on other processors.
#[test]
fn the_scores_of_the_golden_game_add_up_to_the_stored_number() {
    let read = |name| std::fs::read_to_string(data(name)).unwrap();
    let golden = game(&read("fixtures/seed-7-v2.xds"));
    let total: f64 = golden.replay().map(|it| ahead(1).evaluate(&it.0)).sum();
    assert_eq!(total.to_string(), read("engine-total.txt").trim(), "new weights need a new total");
}
