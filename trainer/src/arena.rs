//! Two searches or networks against each other, on every core, with the luck taken out.

use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;
use xadrez_sorte::training::{Network, Style};
use xadrez_sorte::{DuelPair, Estimate, GameError, Level, Simulation};

/// The result is looked at after every so many pairs of games.
const ROUND: u64 = 50;
/// A result is clear once it is this many margins of error away from a half. That is more than 1
/// because the result is checked after every round, which gives chance many tries.
const CLEAR: f64 = 1.5;

/// The reference level 5, whose network and search never change: the opponent to beat.
pub fn reference() -> Style<'static> {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::from_bytes(include_bytes!("reference.bin")).unwrap());
    Style { network: &NETWORK, nodes: 100_000, width: usize::MAX, behind: [60, 2000], growth: 0 }
}

/// The same network, looking exactly one throw ahead, which is a hundred times quicker.
pub fn one_throw(style: Style<'_>) -> Style<'_> {
    Style { behind: [0; 2], ..style }
}

/// The challenger's side of a duel.
#[derive(Debug, Default)]
pub struct Tally {
    pairs: Vec<DuelPair>,
    /// The challenger's time, and the opponent's.
    thinking: [Duration; 2],
}

impl Tally {
    /// The challenger's score.
    pub fn score(&self) -> Estimate {
        Estimate::of_duel(&self.pairs)
    }

    /// Whether one side is clearly the better.
    pub fn is_clear(&self) -> bool {
        let Estimate { mean, low, high, .. } = self.score();
        (mean - 0.5).abs() > CLEAR * (high - low) / 2.0
    }

    /// Plays another round. The luck is judged as in a duel of `level`.
    pub fn play_round(&mut self, players: [Style<'_>; 2], seed: u64, level: Level) {
        let duel = Simulation::new(level, level, seed).max_actions(1000).unwrap();
        let play = |number| {
            let mut thinking = [Duration::ZERO; 2];
            let pair = duel.duel_pair::<GameError>(number, |player, position| {
                let start = ThreadTime::now();
                let action = players[player].choose(position);
                thinking[player] += start.elapsed();
                Ok(action)
            });
            (pair.expect("a search chooses legal actions"), thinking)
        };
        let first = self.pairs.len() as u64;
        for (pair, times) in (first..first + ROUND).into_par_iter().map(play).collect::<Vec<_>>() {
            self.pairs.push(pair);
            self.thinking = [0, 1].map(|player| self.thinking[player] + times[player]);
        }
    }

    /// How many games have been played.
    pub fn games(&self) -> usize {
        2 * self.pairs.len()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.thinking[0].div_duration_f64(self.thinking[1]);
        write!(f, "{} in {} games, in {time:.2} of the time", percent(self.score()), self.games())
    }
}

/// A score with its interval.
pub fn percent(score: Estimate) -> String {
    let [mean, low, high] = [score.mean, score.low, score.high].map(|it| 100.0 * it);
    format!("{mean:.1}% ({low:.1} to {high:.1})")
}
