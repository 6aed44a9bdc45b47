//! Records, JSON, copies and pickles.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyType};
use xadrez_sorte::{Game, Language, NotationError};

use super::PyGame;
use crate::arguments::{Arg, Object, or_default};
use crate::errors::{OrRaise, speaking};
use crate::python_item;
use crate::throws::Dice;

impl PyGame {
    fn load(
        read: fn(PyBackedBytes) -> Result<Game, NotationError>,
        source: Object,
        dice: Dice,
        language: Language,
    ) -> PyResult<PyGame> {
        let py = source.py();
        let bytes =
            python_item(py, "_records", "bytes_of_one_game")?.call1((source,))?.extract()?;
        let game = speaking(language, || py.detach(|| read(bytes)).or_raise())?;
        Ok(PyGame::new(game, dice, language))
    }
}

#[pymethods]
impl PyGame {
    /// Reads a record of one game from text, bytes, a pathlib.Path or an open file.
    ///
    /// A record holds no seed. Given its own, a game goes on as it would have.
    ///
    ///     >>> Game.from_record("1. 5+6 e1-e4  2. 3+4 --").position.fen()
    ///     'pppppppp/8/8/8/4P3/8/8/PPPP1PPP[KQRRBBNNkqrrbbnn] w -'
    #[staticmethod]
    #[pyo3(signature = (source, *, seed=None, rng=None, language=None))]
    pub(crate) fn from_record(
        source: Object,
        seed: Option<Object>,
        rng: Option<Object>,
        language: Option<Arg<Language>>,
    ) -> PyResult<PyGame> {
        let dice = Dice::new(source.py(), seed, rng)?;
        PyGame::load(Game::from_record, source, dice, or_default(language))
    }

    /// Reads a JSON game. The arguments are those of `from_record`.
    #[staticmethod]
    #[pyo3(signature = (source, *, seed=None, rng=None, language=None))]
    fn from_json(
        source: Object,
        seed: Option<Object>,
        rng: Option<Object>,
        language: Option<Arg<Language>>,
    ) -> PyResult<PyGame> {
        PyGame::load(
            Game::from_json,
            source,
            Dice::new(source.py(), seed, rng)?,
            or_default(language),
        )
    }

    /// The game's record. Records written one after another make a file of many games.
    fn to_record(&self) -> String {
        self.game.to_record()
    }

    /// The game as JSON text. Like a record, it holds the throws and never the seed.
    fn to_json(&self) -> String {
        self.game.to_json()
    }

    /// An independent game that goes on with the same dice. Its `rng` must be picklable.
    pub(crate) fn copy(this: &Bound<'_, PyGame>) -> PyResult<PyGame> {
        let (py, own) = (this.py(), this.try_borrow()?);
        let dice = match &own.dice {
            Dice::Seed(seed) => Dice::Seed(*seed),
            Dice::Generator { rng, .. } => {
                Dice::new(py, None, Some(&python_item(py, "_dice", "copy_of")?.call1((rng,))?))?
            }
        };
        Ok(PyGame::new(own.game.clone(), dice, own.language))
    }

    fn __copy__(this: &Bound<'_, PyGame>) -> PyResult<PyGame> {
        PyGame::copy(this)
    }

    fn __deepcopy__(this: &Bound<'_, PyGame>, _memo: Object) -> PyResult<PyGame> {
        PyGame::copy(this)
    }

    fn __reduce__<'py>(
        this: &Bound<'py, PyGame>,
    ) -> PyResult<(Bound<'py, PyType>, (u8,), Bound<'py, PyDict>)> {
        let (py, own) = (this.py(), this.try_borrow()?);
        let state = PyDict::new(py);
        state.set_item("json", own.to_json())?;
        state.set_item("language", own.language())?;
        match &own.dice {
            Dice::Seed(seed) => state.set_item("seed", seed)?,
            Dice::Generator { rng, .. } => {
                python_item(py, "_dice", "check_picklable")?.call1((rng,))?;
                state.set_item("rng", rng)?;
            }
        }
        Ok((this.get_type(), (0,), state))
    }

    fn __setstate__(&mut self, state: &Bound<'_, PyDict>) -> PyResult<()> {
        let (seed, rng) = (state.get_item("seed")?, state.get_item("rng")?);
        let language = state.as_any().get_item("language")?.extract()?;
        *self = PyGame::from_json(
            &state.as_any().get_item("json")?,
            seed.as_ref(),
            rng.as_ref(),
            language,
        )?;
        Ok(())
    }
}
