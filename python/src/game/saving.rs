//! Records, JSON, copies and pickles.

use std::io::{self, Read};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyType};
use xadrez_sorte::{Game, GameReader, Language, NotationError, ReadError};

use super::PyGame;
use crate::arguments::{Arg, Object, or_default};
use crate::cache::item;
use crate::dice::PyRoll;
use crate::errors::{OrRaise, Raise, speaking, translated};
use crate::interrupt::{Watch, interruptible};
use crate::throws::Dice;

/// Bytes whose reading fails once Ctrl-C is pressed.
struct Watched<'a>(&'a [u8], &'a mut Watch);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.must_stop() { Err(io::ErrorKind::Other.into()) } else { self.0.read(buffer) }
    }
}

fn bytes_of_one_game(source: Object) -> PyResult<PyBackedBytes> {
    Ok(item!(source.py(), "._records", "bytes_of_one_game")?.call1((source,))?.extract()?)
}

impl PyGame {
    /// Reads one game. With an error, the second value is the game as far as it was read, if any.
    pub(crate) fn read_record(
        source: Object,
    ) -> PyResult<(Result<Game, NotationError>, Option<Game>)> {
        let bytes = bytes_of_one_game(source)?;
        let (read, so_far) = interruptible(source.py(), |watch| {
            // `from_record` refuses an oversized input at once. The reader would first parse it up
            // to the limit.
            if bytes.len() > Game::MAX_BYTES {
                return (Game::from_record(&bytes).map_err(ReadError::from), None);
            }
            let mut reader = GameReader::new(Watched(&bytes, watch));
            (reader.only_game(), reader.partial_game().cloned())
        })?;
        match read {
            Ok(game) => Ok((Ok(game), None)),
            Err(ReadError::Notation(error)) => Ok((Err(error), so_far)),
            Err(error) => Err(error.raise()),
        }
    }

    /// The `NotationError` of a record, with the game as far as it was read.
    pub(crate) fn bad_record(
        py: Python<'_>,
        error: NotationError,
        so_far: Option<&Game>,
        dice: Dice,
        language: Language,
    ) -> PyErr {
        let error = translated(py, error.raise(), language);
        let game = so_far.map(|game| PyGame::new(game.clone(), dice, language));
        error.value(py).setattr("game", game).err().unwrap_or(error)
    }
}

#[pymethods]
impl PyGame {
    /// Reads one game's record, score sheet or JSON from text, bytes, a pathlib.Path or an open file.
    ///
    /// A record holds no seed. Pass the game's original `seed` to go on with the same dice.
    ///
    ///     >>> Game.from_record("1. 5+6 e1-e4  2. 3+4 --").position.fen()
    ///     'pppppppp/8/8/8/4P3/8/8/PPPP1PPP[KQRRBBNNkqrrbbnn] w -'
    #[staticmethod]
    #[pyo3(signature = (source, *, seed=None, rng=None, language=None))]
    fn from_record(
        source: Object,
        seed: Option<Object>,
        rng: Option<Object>,
        language: Option<Arg<Language>>,
    ) -> PyResult<PyGame> {
        let (py, language) = (source.py(), or_default(language));
        let dice = Dice::new(py, seed, rng)?;
        match PyGame::read_record(source)? {
            (Ok(game), _) => Ok(PyGame::new(game, dice, language)),
            (Err(error), so_far) => {
                Err(PyGame::bad_record(py, error, so_far.as_ref(), dice, language))
            }
        }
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
        let (py, language) = (source.py(), or_default(language));
        let (dice, bytes) = (Dice::new(py, seed, rng)?, bytes_of_one_game(source)?);
        let game = speaking(language, || py.detach(|| Game::from_json(bytes)).or_raise())?;
        Ok(PyGame::new(game, dice, language))
    }

    /// The game's record. Records written one after another make a file of many games.
    ///
    /// The piece letters are English whatever the game's language, unless `language` is given.
    /// Save it with `encoding="utf-8"`: the default on Windows cannot hold every name.
    #[pyo3(signature = (language=None))]
    fn to_record(&self, language: Option<Arg<Language>>) -> String {
        self.read(|game| game.to_record_in(or_default(language)))
    }

    /// The game as JSON text. Like a record, it holds the throws and never the seed.
    fn to_json(&self) -> String {
        self.read(Game::to_json)
    }

    /// An independent game that goes on with the same dice. Its `rng` must be picklable.
    pub(crate) fn copy(&self, py: Python<'_>) -> PyResult<PyGame> {
        let dice = match self.dice() {
            Dice::Generator(it) => {
                Dice::new(py, None, Some(&item!(py, "._dice", "copy_of")?.call1((&it.rng,))?))?
            }
            seeded => seeded,
        };
        Ok(PyGame::new(self.read(Game::clone), dice, self.spoken()))
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<PyGame> {
        self.copy(py)
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: Object) -> PyResult<PyGame> {
        self.copy(py)
    }

    fn __reduce__<'py>(
        this: &Bound<'py, PyGame>,
    ) -> PyResult<(Bound<'py, PyType>, (u8,), Bound<'py, PyDict>)> {
        let (py, own) = (this.py(), this.get());
        let state = PyDict::new(py);
        state.set_item("json", own.to_json())?;
        state.set_item("language", own.language())?;
        let rolling_off =
            own.read(|it| it.rolling_off().filter(|_| !it.is_over()).map(<[_]>::to_vec));
        if let Some(throws) = rolling_off {
            state.set_item("rolling_off", Vec::from_iter(throws.into_iter().map(PyRoll)))?;
        }
        match own.dice() {
            Dice::Seed(seed) => state.set_item("seed", seed)?,
            Dice::Generator(it) => {
                item!(py, "._dice", "check_picklable")?.call1((&it.rng,))?;
                state.set_item("rng", &it.rng)?;
            }
        }
        Ok((this.get_type(), (0,), state))
    }

    fn __setstate__(&self, state: &Bound<'_, PyDict>) -> PyResult<()> {
        let (seed, rng) = (state.get_item("seed")?, state.get_item("rng")?);
        let (json, Arg(language)) =
            (state.as_any().get_item("json")?, state.as_any().get_item("language")?.extract()?);
        let game = Game::from_json(json.extract::<&str>()?).or_raise()?;
        let loaded =
            PyGame::new(game, Dice::new(state.py(), seed.as_ref(), rng.as_ref())?, language);
        if let Some(throws) = state.get_item("rolling_off")? {
            loaded.attempt(Game::begin_roll_off)?;
            for Arg(roll) in throws.extract::<Vec<_>>()? {
                loaded.attempt(|game| game.enter_roll(roll))?;
            }
        }
        self.0.with(|own| {
            own.rewinding();
            loaded.0.with(|loaded| std::mem::swap(own, loaded));
        });
        Ok(())
    }
}
