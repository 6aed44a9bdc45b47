use super::episode::Episode;
use super::games::room_for;
use super::{BatchOptions, Feedback};
use crate::engine::EngineError;
use crate::game::GameError;
use crate::rules::{Action, Position};

/// Games that a learner steps together, as Gymnasium's vector environments do.
///
/// The batch throws the dice and plays the opponent. An illegal action loses its game. The step
/// after a game's last ignores its action and starts another, whose seed follows from the last.
///
/// `step` and `reset` take a `player`, which is asked for each of the opponent's actions and
/// returns `None` to leave it to the level. Its error, or its illegal action, changes nothing.
///
/// ```
/// use xadrez_sorte::{Action, Batch, BatchOptions, GameError};
///
/// let by_level = |_: &_| Ok::<_, GameError>(None);
/// let mut batch = Batch::new(BatchOptions::default(), 2)?;
/// batch.reset([(0, Some(7)), (1, Some(8))], None, by_level)?;
/// let mut masks = [[0; Action::COUNT]; 2];
/// batch.write_masks(&mut masks);
/// let first = masks.map(|mask| mask.iter().position(|&it| it == 1).unwrap() as u16);
/// batch.step(&first.map(|number| Action::from_number(number).unwrap()), by_level)?;
/// assert!(batch.feedback().all(|it| !it.terminated));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
pub struct Batch {
    options: BatchOptions,
    games: Vec<Episode>,
}

impl Batch {
    /// So many games, whose seeds follow from their indices. They start at their first reset or step.
    pub fn new(options: BatchOptions, size: usize) -> Result<Batch, EngineError> {
        let mut games = room_for(size as u64)?;
        games.extend((0..size as u64).map(|seed| {
            let mut game = Episode::new(seed, None, &options);
            game.feedback.truncated = true;
            game
        }));
        Ok(Batch { options, games })
    }

    /// Starts the games with these indices again, from `start` or else as the options say. A game
    /// with a seed has the dice of [`Game::new`](crate::game::Game::new).
    ///
    /// # Panics
    ///
    /// If an index is no game's.
    pub fn reset<E: From<GameError>>(
        &mut self,
        seeds: impl IntoIterator<Item = (usize, Option<u64>)>,
        start: Option<Position>,
        mut player: impl FnMut(&Position) -> Result<Option<Action>, E>,
    ) -> Result<(), E> {
        let mut games = self.games.clone();
        for (index, seed) in seeds {
            let game = &mut games[index];
            *game = Episode::new(seed.unwrap_or(game.next_seed()), start, &self.options);
            game.advance(&self.options, &mut player)?;
        }
        self.games = games;
        Ok(())
    }

    /// Plays an action in each game, and goes on until the learner must act again.
    ///
    /// # Panics
    ///
    /// Unless there is one action for each game.
    pub fn step<E: From<GameError>>(
        &mut self,
        actions: &[Action],
        mut player: impl FnMut(&Position) -> Result<Option<Action>, E>,
    ) -> Result<(), E> {
        assert_eq!(actions.len(), self.games.len(), "a batch takes one action for each game");
        let mut games = self.games.clone();
        for (game, &action) in games.iter_mut().zip(actions) {
            game.step(action, &self.options, &mut player)?;
        }
        self.games = games;
        Ok(())
    }

    /// What came of the last step in each game.
    pub fn feedback(&self) -> impl ExactSizeIterator<Item = Feedback> {
        self.games.iter().map(|game| game.feedback)
    }

    /// Each game's position as it really stands.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.games.iter().map(|game| game.position)
    }

    /// Each game's position as the learner sees it, which differs under
    /// [`BatchOptions::mover_view`].
    pub fn views(&self) -> impl ExactSizeIterator<Item = Position> {
        self.games.iter().map(|game| match game.is_turned(&self.options) {
            true => game.position.swap_colors(),
            false => game.position,
        })
    }

    /// Writes the [`Position::observation`] of each view, for as many games as `out` holds.
    ///
    /// **`out` must hold zeros.** Most numbers are 0, and clearing fresh memory again would take
    /// longer than the step.
    pub fn write_observations(&self, out: &mut [[[f32; 64]; Position::OBSERVATION_PLANES]]) {
        for (view, planes) in self.views().zip(out) {
            view.write_observation(planes);
        }
    }

    /// Writes 1 for each legal action of each view, for as many games as `out` holds. A game that
    /// is over offers the pass, so that no sampler meets an empty mask.
    ///
    /// **`out` must hold zeros.**
    pub fn write_masks(&self, out: &mut [[u8; Action::COUNT]]) {
        for ((view, feedback), mask) in self.views().zip(self.feedback()).zip(out) {
            let legal = view.legal_actions();
            let is_over = feedback.illegal || legal.is_empty();
            for action in legal.iter().filter(|_| !is_over).chain(is_over.then_some(Action::PASS)) {
                mask[usize::from(action.number())] = 1;
            }
        }
    }
}
