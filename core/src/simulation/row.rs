use crate::board::Color;
use crate::game::Game;
use crate::rules::{Action, ActionKind, Outcome, Position, Step};

/// One simulated game in figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Row {
    /// The game's number.
    pub game: u64,
    /// Who started.
    pub first: Color,
    /// How it ended, or `None` if it reached the limit unfinished.
    pub outcome: Option<Outcome>,
    /// How many actions were played, passes included.
    pub actions: u32,
    /// How many of them were passes.
    pub passes: u32,
    /// How many were captures.
    pub captures: u32,
    /// How many were placements, after either kind of promotion.
    pub placements: u32,
}

impl Row {
    /// The row of a game with this number that nobody has acted in yet. Its fields can be set, to
    /// rebuild a row that was stored.
    pub fn new(game: u64, first: Color) -> Row {
        Row { game, first, outcome: None, actions: 0, passes: 0, captures: 0, placements: 0 }
    }

    /// The figures of any game, under this number.
    pub fn of_game(number: u64, game: &Game) -> Row {
        let mut row = Row::new(number, game.start().turn());
        game.history().iter().filter_map(Step::action).for_each(|action| row.count(action));
        Row { outcome: game.outcome(), ..row.ended(game.start(), *game.position()) }
    }

    #[inline(always)]
    pub(super) fn count(&mut self, action: Action) {
        self.actions += 1;
        match action.kind() {
            ActionKind::Move { .. } => {}
            ActionKind::Place(_) => self.placements += 1,
            ActionKind::Pass => self.passes += 1,
        }
    }

    /// Fills in the outcome and the captures from the last position. A captured piece never
    /// returns, so comparing the start with the end gives the number of captures.
    #[inline(always)]
    pub(super) fn ended(self, start: &Position, end: Position) -> Row {
        let captured =
            |it: &Position| it.captured(Color::White).len() + it.captured(Color::Black).len();
        Row { outcome: end.outcome(), captures: (captured(&end) - captured(start)) as u32, ..self }
    }
}
