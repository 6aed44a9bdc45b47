//! The network plays itself, and each position becomes a lesson.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use xadrez_sorte::training::{Endings, Style};
use xadrez_sorte::{Color, HouseRules, Position, Role, Roll, STARTS, Setup, Square};
use xadrez_sorte_trainer::endings::ThreePieces;

use crate::model::Lesson;

/// How much of a later position's surprise counts for the one before it.
const LAMBDA: f32 = 0.75;

/// A game is cut off after this many throws, so that those that drag on do not fill the lessons.
const MAX_THROWS: usize = 250;
const MAX_THROWS_IN_ENDING: usize = 30;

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

/// A position to play from, and the most throws to play.
fn opening(rng: &mut impl Rng) -> (Position, usize) {
    let any = (1..=u8::MAX).filter_map(HouseRules::from_bits);
    let rules = rng.random_bool(0.2).then(|| any.choose(rng)).flatten().unwrap_or_default();
    // The inventor's games are five times as long as the others.
    let start = match rng.random_range(0..100) {
        0..30 => Position::default(),
        30..80 => STARTS.choose(rng).and_then(|it| it.parse().ok()).expect("a start has a name"),
        _ => {
            let most = rng.random_range(2..=5);
            let sizes = [rng.random_range(1..=most), rng.random_range(1..=most)];
            let has_reserves = rng.random();
            return (scattered(rng, sizes, has_reserves, rules), MAX_THROWS_IN_ENDING);
        }
    };
    let mut setup = Setup::from(start);
    setup.rules = rules;
    if rng.random_bool(0.15) {
        give_handicap(&mut setup, rng);
    }
    (setup.validate().unwrap_or(start), MAX_THROWS)
}

/// Takes some of one side's pieces off the board, but not its king.
fn give_handicap(setup: &mut Setup, rng: &mut impl Rng) {
    let (color, share) = (Color::ALL[rng.random_range(0..2)], rng.random_range(0.1..0.8));
    for (square, piece) in setup.pieces() {
        if piece.color == color && piece.role != Role::King && rng.random_bool(share) {
            setup.remove(square);
        }
    }
}

/// So many pieces of each side, anywhere. Games from a start seldom get here.
fn scattered(
    rng: &mut impl Rng,
    sizes: [usize; 2],
    has_reserves: bool,
    rules: HouseRules,
) -> Position {
    loop {
        let mut setup = Setup::default();
        (setup.rules, setup.turn) = (rules, Color::ALL[rng.random_range(0..2)]);
        for (color, size) in Color::ALL.into_iter().zip(sizes) {
            let roles: [Role; 10] = std::array::from_fn(|_| Role::ALL[rng.random_range(0..6)]);
            for role in &roles[..size] {
                let index = rng.random_range(0..64_u8);
                setup.put(Square::from_index(index).expect("it is below 64"), role.of(color));
            }
            let held = usize::from(has_reserves) * rng.random_range(0..=5);
            setup.set_reserve(color, roles.into_iter().skip(5).take(held));
        }
        match setup.validate() {
            Ok(position) if !position.is_over() => return position,
            _ => {}
        }
    }
}
