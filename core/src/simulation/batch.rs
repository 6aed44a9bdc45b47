use super::episode::{Chooser, Episode};
use super::threads::{MustStop, STOPPED, Threads, room_for};
use super::{BatchOptions, Feedback};
use crate::engine::{EngineError, Level};
use crate::game::GameError;
use crate::rules::{Action, LegalActions, Position};

/// Games that a learner steps together, as Gymnasium's vector environments do.
///
/// The batch throws the dice and plays the opponent. An illegal action loses its game. Once a game
/// has ended, the next step ignores its action and starts a new game, whose seed is derived from
/// the ended game's.
///
/// `step` and `reset` take a `player`, which is asked for each of the opponent's actions and
/// returns `None` to leave the action to the level. If `player` fails or returns an illegal action,
/// the batch stays as it was. [`Batch::after_step`] and [`Batch::after_reset`] take no `player`,
/// and play the level on all cores.
///
/// ```
/// use xadrez_sorte::{Batch, BatchOptions, GameError};
///
/// let by_level = |_: &_| Ok::<_, GameError>(None);
/// let mut batch = Batch::new(BatchOptions::default(), 2)?;
/// batch.reset([(0, Some(7)), (1, Some(8))], None, by_level)?;
/// let actions = Vec::from_iter(batch.views().filter_map(|it| it.legal_actions().get(0)));
/// batch.step(&actions, by_level)?;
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
    /// A batch of `size` games, whose seeds are derived from their indices. They start at their
    /// first reset or step.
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
        let mut next = self.clone();
        for (index, seed) in seeds {
            next.restart(index, seed, start).advance(&self.options, &mut player)?;
        }
        *self = next;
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

    /// The batch after a [`Batch::step`] against the level, or `None` once `stop` returns true.
    ///
    /// It uses at most `threads` threads, or one for each core if that is 0, and the games are the
    /// same on any number. `stop` is called on this thread, about 20 times a second.
    ///
    /// # Panics
    ///
    /// Unless there is one action for each game.
    pub fn after_step(
        &self,
        actions: &[Action],
        threads: usize,
        stop: impl FnMut() -> bool,
    ) -> Result<Option<Batch>, EngineError> {
        assert_eq!(actions.len(), self.games.len(), "a batch takes one action for each game");
        let step = |index: usize, game: &mut Episode, player: &mut Chooser<'_, GameError>| {
            game.step(actions[index], &self.options, player)
        };
        let mut next = self.try_clone()?;
        Ok(self.by_level(&mut next.games, threads, step, stop).then_some(next))
    }

    /// The batch after a [`Batch::reset`] against the level, which is played as in
    /// [`Batch::after_step`].
    ///
    /// # Panics
    ///
    /// If an index is no game's.
    pub fn after_reset(
        &self,
        seeds: impl IntoIterator<Item = (usize, Option<u64>)>,
        start: Option<Position>,
        threads: usize,
        stop: impl FnMut() -> bool,
    ) -> Result<Option<Batch>, EngineError> {
        let (mut next, mut started) = (self.try_clone()?, room_for(self.games.len() as u64)?);
        for (index, seed) in seeds {
            started.push((index, *next.restart(index, seed, start)));
        }
        let advance = |_, (_, game): &mut (usize, Episode), player: &mut Chooser<'_, GameError>| {
            game.advance(&self.options, player)
        };
        let is_done = self.by_level(&mut started, threads, advance, stop);
        started.into_iter().for_each(|(index, game)| next.games[index] = game);
        Ok(is_done.then_some(next))
    }

    fn try_clone(&self) -> Result<Batch, EngineError> {
        let mut games = room_for(self.games.len() as u64)?;
        games.extend_from_slice(&self.games);
        Ok(Batch { games, ..*self })
    }

    fn restart(
        &mut self,
        index: usize,
        seed: Option<u64>,
        start: Option<Position>,
    ) -> &mut Episode {
        let game = &mut self.games[index];
        *game = Episode::new(seed.unwrap_or(game.next_seed()), start, &self.options);
        game
    }

    /// Calls `play` on each of these games, with the level as the opponent. Returns false if `stop`
    /// cut that short.
    fn by_level<T: Send>(
        &self,
        games: &mut [T],
        threads: usize,
        play: impl Fn(usize, &mut T, &mut Chooser<'_, GameError>) -> Result<(), GameError> + Sync,
        mut stop: impl FnMut() -> bool,
    ) -> bool {
        let level = self.options.learner.map_or(Level::RANDOM, |_| self.options.opponent);
        // How many games a thread takes at a time, by level. Starting a thread takes a tenth of a
        // millisecond, so a share is sized to take several times as long.
        let share = [4096, 2048, 1024, 512, 8, 1][usize::from(level.get())];
        let work = |index, game: &mut T, must_stop: MustStop<'_>| {
            // Only level 5 is slow enough to need stopping in the middle of a share.
            let must_stop = || level == Level::MAX && must_stop();
            _ = play(index, game, &mut |_| if must_stop() { Err(STOPPED) } else { Ok(None) });
        };
        Threads { most: threads, share }.for_each(games, &work, &mut |_| stop())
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
    /// [`BatchOptions::mover_view`]. Give the learner their [observations](Position::observation).
    pub fn views(&self) -> impl ExactSizeIterator<Item = Position> {
        self.games.iter().map(|game| game.view(&self.options))
    }

    /// Writes the numbers of each view's legal actions, in their order and then padded with −1, and
    /// how many there are. A game that is over offers the pass, so that no sampler meets an empty list.
    pub fn write_legal_actions(&self, out: &mut [[i16; LegalActions::MAX]], counts: &mut [u64]) {
        for ((game, list), count) in self.games.iter().zip(out).zip(counts) {
            let mut listed = 0;
            list.fill(-1);
            game.offer(&self.options, |action| {
                list[listed] = action.number() as i16;
                listed += 1;
            });
            *count = listed as u64;
        }
    }
}
