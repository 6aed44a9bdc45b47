//! `Game`: how one starts and where it stands. Its other methods are in the files beside this.

mod history;
mod notes;
mod past;
mod play;
mod saving;
mod show;

use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};
use xadrez_sorte::{Color, Game, HouseRules, Language, Position, RollOff, Start, Tray};

use crate::arguments::{Arg, FromPython, Object, or_default};
use crate::enums::Member;
use crate::errors::{OrRaise, Raise, speaking};
use crate::outcome::PyOutcome;
use crate::position::PyPosition;
use crate::shared::Shared;
use crate::throws::Dice;

pub(crate) use past::PyPast;

/// A game from its start: the roll-off, every step, tags and comments.
///
/// The dice come from `seed`, which gives the same throws in every language and release, or from
/// `rng`: a random.Random, a NumPy Generator, or a function that returns one die. With neither,
/// the seed is random. The game rolls off at once, unless it is given one of `position`, `first`
/// and `roll_off`. `start`, a name from STARTS or any position, sets up other pieces and leaves
/// the roll-off or `first` to say who begins. `language` is that of its pictures, sentences and
/// errors.
///
/// A call that fails changes nothing. Games are equal when their records are.
///
///     >>> game = Game(first=WHITE)
///     >>> game.roll(5, 6)
///     Roll(5, 6)
///     >>> game.play("e1e4")
///     >>> [str(step) for step in game.history]
///     ['5+6', 'e1e4']
#[pyclass(name = "Game", module = "xadrez_sorte", frozen, weakref)]
pub(crate) struct PyGame(pub(crate) Shared<State>);

pub(crate) struct State {
    pub(crate) game: Game,
    pub(crate) dice: Dice,
    pub(crate) language: Language,
    /// Whether a session has played it, and so has the dice that follow from its seed.
    pub(crate) has_session: bool,
    /// Shared with every `History` that still reads this game. It is empty until `rewinding` fills it.
    kept: Arc<OnceLock<Game>>,
}

impl State {
    /// The game, for a change that may remove steps. A `History` must not change, so if any still
    /// reads this game, a copy of the game is first left for it in `kept`.
    pub(crate) fn rewinding(&mut self) -> &mut Game {
        if Arc::strong_count(&self.kept) > 1 {
            _ = std::mem::take(&mut self.kept).set(self.game.clone());
        }
        &mut self.game
    }
}

impl PyGame {
    pub(crate) fn new(game: Game, dice: Dice, language: Language) -> PyGame {
        let game = if let Dice::Seed(seed) = dice { game.with_seed(seed) } else { game };
        PyGame(Shared::new(State {
            game,
            dice,
            language,
            has_session: false,
            kept: Arc::default(),
        }))
    }

    #[inline]
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Game) -> T + Send) -> T {
        self.0.with(|state| work(&state.game))
    }

    #[inline]
    pub(crate) fn spoken(&self) -> Language {
        self.0.with(|state| state.language)
    }

    pub(crate) fn dice(&self) -> Dice {
        self.0.with(|state| state.dice.clone())
    }

    /// Does `work`, and raises its error in the game's language.
    #[inline]
    fn attempt<T, E: Raise>(
        &self,
        work: impl FnOnce(&mut Game) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        self.0
            .with(|state| work(&mut state.game))
            .or_else(|it| speaking(self.spoken(), || Err(it.raise())))
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (
        seed=None, *, rng=None, rules=None, position=None, first=None, roll_off=None, language=None,
        start=None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn create(
        py: Python<'_>,
        seed: Option<Object>,
        rng: Option<Object>,
        rules: Option<Object>,
        position: Option<Object>,
        first: Option<Object>,
        roll_off: Option<Object>,
        language: Option<Arg<Language>>,
        start: Option<Object>,
    ) -> PyResult<PyGame> {
        if position.is_some() && start.is_some() {
            return Err(PyTypeError::new_err("give position= or start=, not both"));
        }
        let (dice, language) = (Dice::new(py, seed, rng)?, or_default(language));
        let game = speaking(language, || {
            let rules = rules.map(HouseRules::from_python).transpose()?;
            let start = start.map(Position::from_python).transpose()?;
            let options = Start {
                rules,
                position: position.map(Position::from_python).transpose()?,
                first: first.map(Color::from_python).transpose()?,
                roll_off: roll_off.map(RollOff::from_python).transpose()?,
            };
            let mut game = match options.game().or_raise()? {
                Some(game) => game,
                None => Game::from_roll_off(dice.roll_off(py)?, rules.unwrap_or_default()),
            };
            start.map_or(Ok(()), |it| game.set_start(it)).or_raise()?;
            Ok(game)
        })?;
        Ok(PyGame::new(game, dice, language))
    }

    /// The seed of the dice, or None if they come from `rng`.
    #[getter]
    fn seed(&self) -> Option<u64> {
        if let Dice::Seed(seed) = self.dice() { Some(seed) } else { None }
    }

    /// The language of the game's pictures, sentences and errors: 'en' or 'pt-BR'. It can be set.
    #[getter]
    fn language(&self) -> &'static str {
        self.spoken().code()
    }

    #[setter]
    fn set_language(&self, language: Arg<Language>) {
        self.0.with(|state| state.language = language.0);
    }

    /// The current position. It knows nothing of an ending off the board, such as a resignation.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.read(|game| *game.position()))
    }

    /// Whether the next step is a throw.
    #[getter]
    fn needs_roll(&self) -> bool {
        self.read(Game::needs_roll)
    }

    /// Whether the game has ended, on the board or off it.
    #[getter]
    fn is_over(&self) -> bool {
        self.read(Game::is_over)
    }

    /// How the game ended, or None.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.read(Game::outcome).map(PyOutcome)
    }

    /// The roles of this colour's pieces that have been captured.
    fn captured(&self, color: Arg<Color>) -> Member<Tray> {
        Member(self.read(|game| game.captured(color.0)))
    }

    fn __eq__(&self, other: &PyGame) -> bool {
        // Two threads must take the two locks in the same order.
        let [a, b] = if (&raw const *self) < other { [self, other] } else { [other, self] };
        std::ptr::eq(a, b) || a.read(|one| b.read(|other| one == other))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.visit(|state| match &state.dice {
            // Games that share a generator hold one reference between them. If each reported it, the
            // collector could take an `rng` that is still in use for garbage.
            Dice::Generator(it) if Arc::strong_count(it) == 1 => {
                visit.call(&it.rng).and_then(|()| visit.call(&it.die))
            }
            _ => Ok(()),
        })
    }

    fn __clear__(&self) {
        drop(self.0.with(|state| std::mem::replace(&mut state.dice, Dice::Seed(0))));
    }
}
