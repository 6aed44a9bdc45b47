//! One game of a batch, from a learner's point of view.

use crate::board::Color;
use crate::dice::{Roll, derive_seed};
use crate::engine::{Engine, Level};
use crate::game::{GameError, RollOff};
use crate::rules::{Action, HouseRules, Position};

/// How the games of a [`Batch`](super::Batch) are played. Change the fields of the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BatchOptions {
    /// The learner's side, White by default. With `None` it plays both.
    pub learner: Option<Color>,
    /// Who plays the other side, level 0 by default.
    pub opponent: Level,
    /// Where games start. With `None`, the default, each has a roll-off from the inventor's pieces.
    pub start: Option<Position>,
    /// The house rules of games without a `start`, which has its own.
    pub rules: HouseRules,
    /// A game is truncated at the learner's next turn once both sides together have played this
    /// many actions, 10,000 by default.
    pub max_actions: u32,
    /// A game is also truncated after this many of the learner's steps, even if the last one ends
    /// it, as under Gymnasium's `TimeLimit`.
    pub max_steps: Option<u32>,
    /// Whether Black sees the board and numbers its actions as if it were White: see
    /// [`Position::swap_colors`] and [`Action::swap_colors`].
    pub mover_view: bool,
    /// Whether the learner is only asked when it has a choice.
    pub skip_forced: bool,
    /// Whether a roll-off decides who begins from `start`, unless that is in the middle of a turn.
    #[cfg_attr(feature = "json", serde(default))]
    pub rolls_off: bool,
}

impl Default for BatchOptions {
    fn default() -> BatchOptions {
        BatchOptions {
            learner: Some(Color::White),
            opponent: Level::RANDOM,
            start: None,
            rules: HouseRules::NONE,
            max_actions: super::Simulation::DEFAULT_ACTIONS,
            max_steps: None,
            mover_view: false,
            skip_forced: false,
            rolls_off: false,
        }
    }
}

/// What came of the last step in one game. After a reset it is all zero and false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Feedback {
    /// For the side that took the step: 1 if it has won, −1 if it has lost, and otherwise 0.
    pub reward: i8,
    /// Whether the game has ended.
    pub terminated: bool,
    /// Whether it has reached a limit.
    pub truncated: bool,
    /// Whether the action was illegal, which loses the game.
    pub illegal: bool,
}

/// Chooses for the opponent, or leaves that to its level with `None`.
pub(super) type Chooser<'a, E> = dyn FnMut(&Position) -> Result<Option<Action>, E> + 'a;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Episode {
    pub(super) position: Position,
    pub(super) feedback: Feedback,
    seed: u64,
    opponent_seed: u64,
    rolls: u32,
    actions: u32,
    steps: u32,
}

impl Episode {
    /// A game with the dice of [`Game::new`](crate::game::Game::new), before its first throw.
    pub(super) fn new(seed: u64, start: Option<Position>, options: &BatchOptions) -> Episode {
        let first = || RollOff::from_seed(seed).winner();
        let position = start.unwrap_or_else(|| match options.start {
            None => Position::start(first(), options.rules),
            Some(pieces) if options.rolls_off && pieces.needs_roll() => {
                Position { turn: first(), ..pieces }
            }
            Some(position) => position,
        });
        let (feedback, opponent_seed) = (Feedback::default(), derive_seed(!seed, 1));
        Episode { position, feedback, seed, opponent_seed, rolls: 0, actions: 0, steps: 0 }
    }

    /// The seed of the game that follows this one.
    pub(super) fn next_seed(&self) -> u64 {
        derive_seed(!self.seed, 2)
    }

    /// The side whose view the learner has.
    #[inline]
    fn viewer(&self, options: &BatchOptions) -> Color {
        options.learner.unwrap_or(self.position.turn())
    }

    #[inline]
    fn is_turned(&self, options: &BatchOptions) -> bool {
        options.mover_view && self.viewer(options) == Color::Black
    }

    /// The position as the learner sees it.
    #[inline(always)]
    pub(super) fn view(&self, options: &BatchOptions) -> Position {
        if self.is_turned(options) { self.position.swap_colors() } else { self.position }
    }

    /// Gives `take` each action that the learner may take in its view.
    #[inline(always)]
    pub(super) fn offer(&self, options: &BatchOptions, mut take: impl FnMut(Action)) {
        match self.view(options).legal_actions() {
            legal if self.feedback.illegal || legal.is_empty() => take(Action::PASS),
            legal => legal.each(take),
        }
    }

    pub(super) fn step<E: From<GameError>>(
        &mut self,
        action: Action,
        options: &BatchOptions,
        player: &mut Chooser<'_, E>,
    ) -> Result<(), E> {
        if self.feedback.terminated || self.feedback.truncated {
            *self = Episode::new(self.next_seed(), None, options);
            return self.advance(options, player);
        }
        let side = self.viewer(options);
        let action = if self.is_turned(options) { action.swap_colors() } else { action };
        let is_legal = self.position.check(action).is_ok();
        // If the game ended before the learner's first turn, this step reports the end, and its
        // action does not count as illegal.
        let illegal = !is_legal && !self.position.is_over();
        if is_legal {
            self.play(action);
            self.advance(options, player)?;
        }
        self.steps = self.steps.saturating_add(1);
        let points =
            if illegal { Some(0.0) } else { self.position.outcome().map(|it| it.score(side)) };
        self.feedback = Feedback {
            reward: points.map_or(0, |points| (2.0 * points - 1.0) as i8),
            terminated: points.is_some(),
            truncated: (points.is_none() && self.actions >= options.max_actions)
                || options.max_steps.is_some_and(|most| self.steps >= most),
            illegal,
        };
        Ok(())
    }

    /// Throws, and plays for the opponent, until the learner must act or the game is over.
    pub(super) fn advance<E: From<GameError>>(
        &mut self,
        options: &BatchOptions,
        player: &mut Chooser<'_, E>,
    ) -> Result<(), E> {
        while !self.position.is_over() {
            if self.position.needs_roll() {
                let roll = Roll::from_seed(self.seed, self.rolls.into());
                self.position = self.position.rolled(roll.sum());
                self.rolls = self.rolls.wrapping_add(1);
            }
            let action = if self.position.turn() != self.viewer(options) {
                self.opponents_action(options.opponent, player)?
            } else if options.skip_forced && self.actions < options.max_actions {
                let legal = self.position.legal_actions();
                legal.get(0).filter(|_| legal.len() == 1)
            } else {
                None
            };
            let Some(action) = action else { break };
            self.play(action);
        }
        Ok(())
    }

    #[inline(always)]
    fn opponents_action<E: From<GameError>>(
        &mut self,
        level: Level,
        player: &mut Chooser<'_, E>,
    ) -> Result<Option<Action>, E> {
        if let Some(action) = player(&self.position)? {
            self.position.check(action).map_err(GameError::from)?;
            return Ok(Some(action));
        }
        let mut engine = Engine::new(level, self.opponent_seed);
        let action = match level {
            // The same choice as the engine's, without a call.
            Level::RANDOM => engine.choose_at_random(&self.position.legal_actions()),
            _ => engine.choose(&self.position).ok(),
        };
        self.opponent_seed = engine.seed();
        Ok(action)
    }

    #[inline(always)]
    fn play(&mut self, action: Action) {
        self.position = self.position.played(action);
        self.actions = self.actions.saturating_add(1);
    }
}
