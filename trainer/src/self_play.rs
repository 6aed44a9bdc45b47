//! The network plays itself, and each position becomes a lesson.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use xadrez_sorte::training::{Endings, Style};
use xadrez_sorte::{Color, HouseRules, Position, Roll};
use xadrez_sorte_trainer::endings::ThreePieces;

use crate::model::Lesson;
use crate::openings::{opening, scattered};

/// How much of a later position's surprise counts for the one before it.
const LAMBDA: f32 = 0.75;

/// A player's chance of noticing an action. Games between weak players are the ones that get reviewed.
const NOTICING: [f64; 8] = [0.97, 0.97, 0.97, 0.97, 0.9, 0.7, 0.4, 0.15];

/// What makes lessons: the network as it stands, and the solved endings.
#[derive(Clone, Copy)]
pub(crate) struct Teacher<'a> {
    pub(crate) style: Style<'a>,
    pub(crate) three: &'a ThreePieces,
}

impl Teacher<'_> {
    /// The lessons of one game, and those of a few solved endings.
    ///
    /// A position's target is its mean score over all 36 throws, which has none of the noise of the
    /// dice. If the best action was then played, it also gets a share of how far the next position's
    /// target is from what the network thought of it.
    pub(crate) fn lessons(self, rng: &mut impl Rng) -> Vec<Lesson> {
        let (mut position, limit) = opening(rng);
        let noticing = Color::ALL.map(|_| *NOTICING.choose(rng).expect("it is not empty"));
        let (mut trail, mut surprise) = (Vec::new(), 0.0);
        while position.needs_roll() && trail.len() < limit {
            let own = self.style.ahead(0).evaluate(&position) as f32;
            if let Some(exact) = self.exact(&position) {
                surprise = for_white(&position, exact - own);
                break;
            }
            let before = position;
            let mut is_best = true;
            position = position.after_roll(Roll::random(rng).sum()).expect("a throw is needed");
            while !position.needs_roll() && !position.is_over() {
                let ranking = self.style.ahead(0).rank(&position);
                let chance = noticing[position.turn() as usize];
                let noticed = ranking.iter().find(|_| rng.random_bool(chance));
                let (action, score) =
                    *noticed.or_else(|| ranking.choose(rng)).expect("there is an action");
                is_best &= score == ranking[0].1;
                position = position.after(action).expect("ranked actions are legal");
            }
            trail.push((before, own, self.style.ahead(1).evaluate(&before) as f32, is_best));
        }
        let aim = |(position, own, mean, is_best): (Position, f32, f32, bool)| {
            let target = mean + if is_best { LAMBDA * for_white(&position, surprise) } else { 0.0 };
            surprise = for_white(&position, target - own);
            (position, target)
        };
        let mut lessons = Vec::from_iter(trail.into_iter().rev().map(aim));
        for _ in 0..lessons.len() / 10 {
            let position = scattered(rng, [2, 1], false, HouseRules::NONE);
            lessons.extend(self.three.points(&position).map(|exact| (position, exact)));
        }
        lessons
    }

    fn exact(self, position: &Position) -> Option<f32> {
        let two = Endings::index(position).map(|_| self.style.ahead(0).evaluate(position) as f32);
        two.or_else(|| self.three.points(position))
    }
}

/// Turns a change in the score of the side to throw into one in White's, or back.
fn for_white(position: &Position, change: f32) -> f32 {
    if position.turn() == Color::White { change } else { -change }
}
