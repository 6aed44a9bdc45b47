//! Two searches or networks against each other, on every core, with the luck taken out.

use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;
use xadrez_sorte::training::{Network, Style};
use xadrez_sorte::{Color, GameError, Level, Simulation};

use crate::luck;

/// The result is looked at after every so many pairs of games.
const ROUND: u64 = 50;
/// It is clear at this many standard errors from a half: more than 2, since it is looked at often.
const CLEAR: f64 = 3.0;

/// Level 5 of the first release: the opponent to beat.
pub fn released() -> Style<'static> {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::from_bytes(include_bytes!("released.bin")).unwrap());
    Style { network: &NETWORK, nodes: 100_000, width: usize::MAX, behind: [60, 2000], growth: 0 }
}

/// The same network, looking exactly one throw ahead, which is a hundred times quicker.
pub fn one_throw(style: Style<'_>) -> Style<'_> {
    Style { behind: [0; 2], ..style }
}

/// The mean of some scores, and its standard error.
pub fn mean_and_error(scores: &[f64]) -> (f64, f64) {
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

/// The challenger's side of a match.
#[derive(Debug, Default)]
pub struct Tally {
    /// Of each pair of games with the same dice, one with each colour.
    scores: Vec<f64>,
    /// The challenger's time, and the opponent's.
    thinking: [Duration; 2],
}

impl Tally {
    /// The mean score, and its standard error.
    pub fn score(&self) -> (f64, f64) {
        mean_and_error(&self.scores)
    }

    /// Whether one side is clearly the better.
    pub fn is_clear(&self) -> bool {
        let (mean, error) = self.score();
        (mean - 0.5).abs() > CLEAR * error
    }

    /// Plays another round. `depth` is that of the judge in [`luck::white_results`].
    pub fn play_round(&mut self, players: [Style<'_>; 2], seed: u64, depth: u8) {
        let first = self.scores.len() as u64;
        let pair = |number| Color::ALL.map(|color| play(players, color, seed, number, depth));
        for games in (first..first + ROUND).into_par_iter().map(pair).collect::<Vec<_>>() {
            self.scores.push((games[0].0 + games[1].0) / 2.0);
            for side in 0..2 {
                self.thinking[side] += games[0].1[side] + games[1].1[side];
            }
        }
    }

    /// How many have been played.
    pub fn games(&self) -> usize {
        2 * self.scores.len()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((mean, error), games) = (self.score(), self.games());
        let time = self.thinking[0].div_duration_f64(self.thinking[1]);
        let (mean, margin) = (100.0 * mean, 196.0 * error);
        write!(f, "{mean:.1}% ± {margin:.1} in {games} games, in {time:.2} of the time")
    }
}

/// The challenger's score less luck, and each player's time. An unfinished game counts as a half.
fn play(
    players: [Style<'_>; 2],
    color: Color,
    seed: u64,
    number: u64,
    depth: u8,
) -> (f64, [Duration; 2]) {
    let mut thinking = [Duration::ZERO; 2];
    let simulation = Simulation::new(Level::RANDOM, Level::RANDOM, seed).max_actions(1000).unwrap();
    let game = simulation.game_with::<GameError>(number, |position| {
        let (player, start) = (usize::from(position.turn() != color), ThreadTime::now());
        let action = players[player].choose(position);
        thinking[player] += start.elapsed();
        Ok(action)
    });
    let results = luck::white_results(&game.expect("a search chooses legal actions"), depth);
    (results.map_or(0.5, |it| luck::for_side(color, it[0])), thinking)
}
