use std::time::{Duration, Instant};

use rand_core::SeedableRng;
use rand_xoshiro::SplitMix64;

use super::network::points;
use super::search::Search;
use super::style::Style;
use super::{EngineError, Level};
use crate::dice::{below, derive_seed};
use crate::rules::{Action, LegalActions, Position};

/// Whether the target has a clock. Reading the time panics in bare WebAssembly.
pub(crate) const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// A computer player. It sees only a [`Position`], so it can neither foresee nor disturb the dice.
///
/// A level and a seed make the same choices on any machine. Above level 0, choices and scores may
/// improve between releases.
///
/// ```
/// use xadrez_sorte::{Engine, Level, Position};
///
/// let position: Position = "p7/8/3k4/8/3R4/8/8/8[] w V2".parse()?;
/// let mut engine = Engine::new(Level::MAX, 1);
/// assert_eq!(engine.choose(&position)?.to_string(), "d4d6");
/// assert_eq!(engine.evaluate(&position), 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Engine {
    level: Level,
    seed: u64,
    time: Option<Duration>,
    depth: Option<u8>,
}

impl Engine {
    /// The most throws that an engine looks ahead.
    pub const MAX_DEPTH: u8 = super::root::MAX_DEPTH;

    /// A player of this level. The seed decides its random picks and what it overlooks.
    pub fn new(level: Level, seed: u64) -> Engine {
        Engine { level, seed, time: None, depth: None }
    }

    /// The same player with this much time for each call instead of its level's budget. Its
    /// choices then depend on the machine. Level 0 stays random. `None` takes the time away.
    ///
    /// `wasm32-unknown-unknown` has no clock, so there a second stands for a million positions.
    #[must_use]
    pub fn with_time(self, time: impl Into<Option<Duration>>) -> Engine {
        Engine { time: time.into(), ..self }
    }

    /// The same player looking exactly this many throws ahead, instead of as far as its level's budget
    /// allows. A time, if it has one, can still cut a search short. `None` takes the depth away.
    ///
    /// Depth 0 is the network's own opinion. Each throw takes about twelve times as long as the one
    /// before.
    pub fn with_depth(self, depth: impl Into<Option<u8>>) -> Result<Engine, EngineError> {
        match depth.into() {
            Some(depth) if depth > Engine::MAX_DEPTH => Err(EngineError::NoSuchDepth(depth.into())),
            depth => Ok(Engine { depth, ..self }),
        }
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its current seed, which each choice changes. A new engine with this seed and the same
    /// settings makes the same choices from here on.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its time for each call, if it has been given one.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// Picks a legal action.
    #[inline]
    pub fn choose(&mut self, position: &Position) -> Result<Action, EngineError> {
        self.choose_until(position, || false)
    }

    /// [`Engine::choose`] that settles for its best action so far once `stop` returns true.
    ///
    /// `stop` is called roughly once a millisecond. To cancel from another thread, have it read an
    /// `AtomicBool`.
    #[inline]
    pub fn choose_until(
        &mut self,
        position: &Position,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Action, EngineError> {
        check_choice(position)?;
        let chosen = match self.level {
            Level::RANDOM => self.choose_at_random(&position.legal_actions()),
            _ => self.think(position, &mut stop),
        };
        chosen.ok_or(EngineError::GameOver)
    }

    /// Level 0's choice. Simulations call it directly, for speed.
    #[inline(always)]
    pub(crate) fn choose_at_random(&mut self, legal: &LegalActions) -> Option<Action> {
        legal.choose(&mut self.next_generator())
    }

    /// The generator for one choice. It also advances the seed.
    #[inline(always)]
    fn next_generator(&mut self) -> SplitMix64 {
        let rng = SplitMix64::seed_from_u64(self.seed);
        self.seed = derive_seed(!self.seed, 0);
        rng
    }

    fn think(&mut self, position: &Position, stop: &mut dyn FnMut() -> bool) -> Option<Action> {
        let (legal, rng) = (position.legal_actions(), &mut self.next_generator());
        // Every level notices an action that wins at once. It also notices one action drawn at
        // random, so that there is always something to choose.
        let (in_view, mut noticed) = (legal.choose(rng)?, Vec::with_capacity(legal.len()));
        for action in &legal {
            if position.wins(action) {
                return Some(action);
            }
            let captures = action.target().is_some_and(|it| position.piece_at(it).is_some());
            if below(rng, 100) < self.level.percent_noticed(captures) || action == in_view {
                noticed.push(action);
            }
        }
        match noticed[..] {
            [only] => Some(only),
            _ => Some(self.search(stop, |search| search.rank(position, noticed))[0].0),
        }
    }

    /// Every legal action with the expected score of the side that plays it, best first.
    ///
    /// Every action is searched equally deep, so the scores can be compared. None is overlooked here,
    /// so the first is sure to be the engine's choice only at level 5 without a time budget.
    pub fn rank(&self, position: &Position) -> Result<Vec<(Action, f64)>, EngineError> {
        self.rank_until(position, || false)
    }

    /// [`Engine::rank`] that settles for its scores so far once `stop` returns true.
    pub fn rank_until(
        &self,
        position: &Position,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Vec<(Action, f64)>, EngineError> {
        check_choice(position)?;
        let ranking = self.search(&mut stop, |it| it.rank(position, position.legal_actions()));
        Ok(ranking.into_iter().map(|(action, score)| (action, points(score))).collect())
    }

    /// The expected score of the side to act, from 0 to 1, between strong players. In a finished
    /// game it is the score of the side that acted last.
    pub fn evaluate(&self, position: &Position) -> f64 {
        self.evaluate_until(position, || false)
    }

    /// [`Engine::evaluate`] that settles for its score so far once `stop` returns true.
    pub fn evaluate_until(&self, position: &Position, mut stop: impl FnMut() -> bool) -> f64 {
        points(self.search(&mut stop, |search| search.evaluate(position)))
    }

    /// Runs `work` on a search that is limited by the engine's time and depth, or by its level's budget
    /// if it has neither.
    fn search<T>(
        &self,
        stop: &mut dyn FnMut() -> bool,
        work: impl FnOnce(&mut Search<'_>) -> T,
    ) -> T {
        let clock = self.time.filter(|_| HAS_CLOCK).map(|time| (Instant::now(), time));
        let stop = &mut || clock.is_some_and(|(start, time)| start.elapsed() >= time) || stop();
        let nodes = match self.time {
            None if self.depth.is_none() => self.level.nodes(),
            Some(time) if !HAS_CLOCK => time.as_micros().try_into().unwrap_or(u64::MAX),
            _ => u64::MAX,
        };
        work(&mut Search::new(Style { nodes, depth: self.depth, ..Style::of(self.level) }, stop))
    }
}

#[inline]
fn check_choice(position: &Position) -> Result<(), EngineError> {
    match (position.is_over(), position.needs_roll()) {
        (true, _) => Err(EngineError::GameOver),
        (false, true) => Err(EngineError::MustRoll),
        (false, false) => Ok(()),
    }
}
