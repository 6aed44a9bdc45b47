//! Carries the messages of the notebook's board to a `Session`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xadrez_sorte::{Game, HouseRules, Language, Review, RollOff, Session};
use xadrez_sorte_ui::{Home, Host};

use crate::session::PySession;
use crate::shared::Shared;

/// The native half of `widget.Board`.
#[pyclass(name = "BoardHost", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PyBoardHost {
    home: Shared<Home>,
    /// The session as the cell made it.
    first: Session,
}

#[pymethods]
impl PyBoardHost {
    /// It starts with a copy of the children's games on an `earlier` board.
    #[new]
    #[pyo3(signature = (session, earlier=None))]
    fn new(session: &PySession, earlier: Option<&PyBoardHost>) -> PyBoardHost {
        let home = earlier.map(|it| it.home.with(|home| home.clone())).unwrap_or_default();
        PyBoardHost { home: Shared::new(home), first: session.with(|it| it.clone()) }
    }

    /// Carries out a message from the board's script, and returns the reply. Both are JSON.
    fn answer(&self, py: Python<'_>, session: &PySession, message: &str) -> PyResult<String> {
        let not_json = |it: serde_json::Error| PyValueError::new_err(it.to_string());
        let message = serde_json::from_str(message).map_err(not_json)?;
        let mut home = self.home.with(|it| it.clone());
        let mut host = Lent(py, session, &self.first);
        let reply = xadrez_sorte_ui::answer(&mut host, &mut home, message)?;
        self.home.set(home);
        serde_json::to_string(&reply).map_err(not_json)
    }

    /// Puts a session's game among the earlier games, if it has begun. Returns whether it did.
    fn put_aside(&self, session: &PySession) -> bool {
        let session = session.with(|it| it.clone());
        self.home.with(|home| home.put_aside(&session))
    }

    /// If the dice are real but the game's seed made its roll-off, and the game has no step yet,
    /// takes that roll-off back so that the players can throw their own.
    #[staticmethod]
    fn await_real_roll_off(session: &PySession) {
        session.with(|session| {
            let game = session.game();
            let is_made_up = game
                .roll_off()
                .is_some_and(|it| game.seed().is_some_and(|seed| *it == RollOff::from_seed(seed)));
            if is_made_up && session.real_dice() {
                _ = session.edit(Game::begin_roll_off);
            }
        });
    }
}

struct Lent<'a>(Python<'a>, &'a PySession, &'a Session);

impl Host for Lent<'_> {
    type Error = PyErr;

    fn with<T>(&mut self, work: impl FnOnce(&mut Session) -> T + Send) -> T {
        self.1.rewinding(work)
    }

    fn language(&self) -> Language {
        self.1.spoken()
    }

    fn set_language(&mut self, language: Language) {
        self.1.own(|own| own.language = language);
    }

    /// The cell's game from its start, with other dice and nobody's name.
    fn first_game(&self, seed: u64) -> Session {
        let mut next = self.2.clone();
        next.edit(|game| ["White", "Black"].map(|tag| game.remove_tag(tag)));
        next.follow(&Session::new(None, None, HouseRules::NONE, seed));
        next.look_at(None);
        _ = next.new_game();
        next
    }

    fn replace(&mut self, next: Session) -> PyResult<()> {
        self.1.with_another_game(self.0, |session| {
            *session = next;
            Ok(())
        })
    }

    fn supply_dice(&mut self) -> PyResult<()> {
        self.1.supply_dice(self.0)
    }

    fn advance(&mut self) -> PyResult<()> {
        self.1.advance(self.0).map(drop)
    }

    fn review(&mut self) -> PyResult<Review> {
        self.1.reviewed(self.0)
    }
}
