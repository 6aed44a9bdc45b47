//! A game's turns, as a record numbers and writes them.

use core::ops::Range;

use crate::board::Color;
use crate::game::Game;
use crate::rules::Step;
use crate::text::Language;

/// All that one side did before the other's throw: one line of a record, or of a move list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Turn {
    /// From 1. Each side's turn has a number of its own.
    pub number: usize,
    /// Whose turn it is.
    pub color: Color,
    /// Its part of the [history](Game::history).
    pub steps: Range<usize>,
}

impl Game {
    /// The turns so far. The last may be under way.
    ///
    /// ```
    /// use xadrez_sorte::{Game, Language};
    ///
    /// let game = Game::from_record("5+6 e1e4 3+4")?;
    /// let list = game.turns().map(|turn| {
    ///     format!("{}. {}", turn.number, game.spell_steps(turn.steps, Language::English).unwrap())
    /// });
    /// assert!(list.eq(["1. 5+6 e1-e4", "2. 3+4"]));
    /// # Ok::<(), xadrez_sorte::NotationError>(())
    /// ```
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut sides = self.replay().map(|(before, _)| before.turn()).enumerate().peekable();
        (1..).map_while(move |number| {
            let (first, color) = sides.next()?;
            let more = core::iter::from_fn(|| sides.next_if(|it| it.1 == color)).count();
            Some(Turn { number, color, steps: first..first + 1 + more })
        })
    }

    /// These steps of the history as a record has them, with a language's piece letters. It is
    /// `None` if the game has no such steps.
    pub fn spell_steps(&self, steps: Range<usize>, language: Language) -> Option<String> {
        let wanted = self.replay_from(steps.start).take(self.history().get(steps)?.len());
        let spelt = wanted.map(|(before, step)| match step {
            Step::Roll(roll) => roll.to_string(),
            Step::Action(action) => before.spell_in(action, language).to_string(),
        });
        Some(spelt.collect::<Vec<_>>().join(" "))
    }
}
