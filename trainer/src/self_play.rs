//! TD(λ): the network plays itself and learns to foresee its own later opinion.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use xadrez_sorte::{Color, HouseRules, Position, Role, Roll, Setup, Square};

use crate::model::Model;

const LAMBDA: f32 = 0.6;

/// A game is cut off after this many throws, so that endings that drag on do not dominate the training.
const MAX_THROWS: usize = 400;
const MAX_THROWS_IN_ENDING: usize = 40;

/// Random actions show the network positions that weaker players reach.
const EXPLORATION: f64 = 0.03;

/// Turns White's score into this side's score, or this side's into White's.
fn for_side(color: Color, score: f32) -> f32 {
    if color == Color::White { score } else { 1.0 - score }
}

/// White's expected score. If a placement is owed, it is the score after the best placement.
fn white_score(model: &Model, position: &Position) -> f32 {
    match position.outcome() {
        Some(outcome) => outcome.score(Color::White) as f32,
        None if position.needs_roll() => for_side(position.turn(), model.evaluate(position)),
        None => best(model, position).1,
    }
}

/// The position after the best action, and White's score there.
fn best(model: &Model, rolled: &Position) -> (Position, f32) {
    let options = rolled.legal_actions().into_iter().map(|action| {
        let next = rolled.after(action).expect("listed actions are legal");
        (next, white_score(model, &next))
    });
    let own = |option: &(Position, f32)| for_side(rolled.turn(), option.1);
    options.max_by(|a, b| own(a).total_cmp(&own(b))).expect("a throw leaves an action")
}

/// Plays one game. Returns each position before a throw with the score that TD(λ) aims it at.
pub(crate) fn play(model: &Model, rng: &mut impl Rng) -> Vec<(Position, f32)> {
    let any = (1..=u8::MAX).filter_map(HouseRules::from_bits);
    let rules = rng.random_bool(0.25).then(|| any.choose(rng)).flatten().unwrap_or_default();
    let (mut position, limit) = match rng.random_bool(0.4) {
        true => (random_ending(rng, rules), MAX_THROWS_IN_ENDING),
        false => (Position::start(Color::White, rules), MAX_THROWS),
    };
    // For each throw: the position before it, White's score after the best action, and whether that
    // action was played rather than a random one.
    let mut trail = Vec::new();
    while !position.is_over() && trail.len() < limit {
        let rolled = position.after_roll(Roll::random(rng).sum()).expect("a throw is needed");
        let (mut next, score) = best(model, &rolled);
        let explores = rng.random_bool(EXPLORATION);
        if explores && let Some(action) = rolled.legal_actions().choose(rng) {
            next = rolled.after(action).expect("listed actions are legal");
        }
        trail.push((position, score, !explores));
        position = if next.piece_to_place().is_some() { best(model, &next).0 } else { next };
    }
    let mut later = None;
    let aim = |(position, score, was_played): (Position, f32, bool)| {
        let target = later.filter(|_| was_played).map_or(score, |it| score + LAMBDA * (it - score));
        later = Some(target);
        (position, for_side(position.turn(), target))
    };
    trail.into_iter().rev().map(aim).collect()
}

/// A few pieces anywhere, with random reserves or none. Games from the start seldom get here.
fn random_ending(rng: &mut impl Rng, rules: HouseRules) -> Position {
    loop {
        let mut setup = Setup::default();
        setup.rules = rules;
        let (most, has_reserves) = (rng.random_range(1..=4), rng.random_bool(0.5));
        for color in Color::ALL {
            let roles: [Role; 9] = std::array::from_fn(|_| Role::ALL[rng.random_range(0..6)]);
            for role in &roles[..rng.random_range(1..=most)] {
                let index = rng.random_range(0..64_u8);
                setup.put(Square::from_index(index).expect("it is below 64"), role.of(color));
            }
            let held = usize::from(has_reserves) * rng.random_range(0..=5);
            setup.set_reserve(color, roles.into_iter().skip(4).take(held));
        }
        match setup.validate() {
            Ok(position) if !position.is_over() => return position,
            _ => {}
        }
    }
}
