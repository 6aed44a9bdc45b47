//! The games on which the coach is measured.

use std::num::NonZeroU16;

use xadrez_sorte::{Game, Language, Level, Position, Simulation};

pub(crate) const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];

#[derive(clap::Args)]
pub(crate) struct Sample {
    /// How many, from each start or of each kind
    count: NonZeroU16,
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
    /// Print each one in this language
    #[arg(long)]
    pub(crate) print: Option<Language>,
}

impl Sample {
    pub(crate) fn count(&self) -> usize {
        self.count.get().into()
    }

    /// A game between two of the levels 1 to 3, which play about as children do.
    pub(crate) fn game(&self, start: Position, number: usize) -> Game {
        self.game_of([number % 3, number / 3 % 3].map(|it| 1 + it as u8), start, number)
    }

    pub(crate) fn game_of(&self, levels: [u8; 2], start: Position, number: usize) -> Game {
        let [white, black] = levels.map(|it| Level::new(it).unwrap());
        let games = Simulation::new(white, black, self.seed).roll_off_from(start).unwrap();
        games.max_actions(400).unwrap().game(number as u64)
    }
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
