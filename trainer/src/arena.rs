//! Two players against each other, on every core, with the luck taken out.

use std::fmt;
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;
use xadrez_sorte::training::Style;
use xadrez_sorte::{Action, DuelPair, Estimate, GameError, Position, STARTS, Simulation};

/// Every start with its name, from the simplest to the inventor's.
pub fn starts() -> Vec<(&'static str, Position)> {
    let named = STARTS.iter().map(|&name| (name, name.parse().expect("a start has a name")));
    named.chain([("the inventor's", Position::default())]).collect()
}

/// What `work` returns, and the processor time that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ThreadTime::now();
    (work(), start.elapsed())
}

/// The first player's side of a duel.
#[derive(Debug, Default)]
pub struct Tally {
    pairs: Vec<DuelPair>,
    /// The first player's time, and the second's.
    thinking: [Duration; 2],
}

impl Tally {
    /// Plays a duel. `players` is given a pair's number, and returns the function that chooses for
    /// both players in that pair, as in [`Simulation::duel_pair`], and says how long that took.
    pub fn of<F: FnMut(usize, &Position) -> (Option<Action>, Duration)>(
        duel: &Simulation,
        games: u64,
        players: impl Fn(u64) -> F + Sync,
    ) -> Tally {
        let play = |number| {
            let (mut choose, mut thinking) = (players(number), [Duration::ZERO; 2]);
            let pair = duel.duel_pair::<GameError>(number, |player, position| {
                let (action, time) = choose(player, position);
                thinking[player] += time;
                Ok(action)
            });
            Tally { pairs: vec![pair.expect("the players choose legal actions")], thinking }
        };
        (0..games.div_ceil(2)).into_par_iter().map(play).reduce(Tally::default, Tally::join)
    }

    /// A duel of two searches. The levels of `duel` only decide how the luck is judged.
    pub fn of_styles(duel: &Simulation, games: u64, styles: [Style<'_>; 2]) -> Tally {
        let choose = |player: usize, it: &Position| timed(|| Some(styles[player].rank(it)[0].0));
        Tally::of(duel, games, |_| choose)
    }

    /// Both duels as one.
    #[must_use]
    pub fn join(mut self, other: Tally) -> Tally {
        self.pairs.extend(other.pairs);
        Tally { thinking: [0, 1].map(|it| self.thinking[it] + other.thinking[it]), ..self }
    }

    /// The first player's score without luck.
    pub fn score(&self) -> Estimate {
        Estimate::of_duel(&self.pairs)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [mean, low, high] =
            [self.score().mean, self.score().low, self.score().high].map(|it| 100.0 * it);
        let plain =
            100.0 * self.pairs.iter().map(|it| it.score).sum::<f64>() / self.pairs.len() as f64;
        let games = 2 * self.pairs.len();
        write!(
            f,
            "{plain:.1}% in {games} games, and {mean:.1}% without luck ({low:.1} to {high:.1})"
        )?;
        match self.thinking {
            [own, other] if !other.is_zero() => {
                write!(f, ", in {:.2} of the time", own.div_duration_f64(other))
            }
            _ => Ok(()),
        }
    }
}
