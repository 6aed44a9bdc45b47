//! `Session`: who plays, and at which game. Its other methods are in the files beside this.

mod play;
mod question;
mod saving;
mod show;
mod view;

use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};
use xadrez_sorte::{
    Color, Game, HouseRules, Language, Level, Player, Position, Session, SessionError,
};

use crate::arguments::{Arg, FromPython, Object, integer, or_default, seed_or_random, wrong_type};
use crate::cache::Converted;
use crate::errors::{OrRaise, speaking};
use crate::game::{PyGame, State};
use crate::shared::Shared;
use crate::throws::Dice;

pub(crate) use question::PyQuestion;

/// People and computers at one game. Draw its `view()`, and hand it what a person did.
///
/// `white` and `black` are levels from 0 to 5, functions from a Position to an action, or None for
/// a person. A session begins with a roll-off, under `rules` and from `start`, which is a name from
/// STARTS or any position. Or it goes on with `game`, which is not copied and which you can still
/// change. The dice come from `seed` or `rng`, as a Game's do, and after `undo` the same throws
/// come again. Beside an `rng`, `seed` is only for the computer's choices; it is random unless given.
/// With `real_dice`, every throw waits to be entered. With `undo=False`, nothing can be taken back.
///
/// A call with `side=` is refused unless that side may make it now. A refused call changes nothing
/// but the view, which then says why. A bad argument, such as a die of 9, only raises.
///
///     >>> session = Session(black=2, real_dice=True)
///     >>> session.roll(6, 3), session.roll(2, 2), session.roll(5, 6)
///     (Roll(6, 3), Roll(2, 2), Roll(5, 6))
///     >>> session.touch("e1")
///     >>> session.waiting_for, session.view().targets
///     ('action', ('e4',))
#[pyclass(name = "Session", module = "xadrez_sorte", frozen, weakref)]
pub(crate) struct PySession {
    /// The game inside this session is only a placeholder. `lend` swaps the real one in from `game`
    /// for the length of each call.
    session: Shared<Session>,
    game: Shared<Arc<Py<PyGame>>>,
    /// By colour, the Python function that plays the side. The core knows such a side only as a bot.
    functions: [Shared<Option<Arc<Py<PyAny>>>>; 2],
    /// Whether the session was made with `rng=`. If so, `set_game` passes the current game's dice
    /// on to a new game that has no `rng`.
    keeps_rng: Shared<bool>,
}

impl PySession {
    fn of(session: Session, game: Py<PyGame>) -> PySession {
        let functions = [None, None].map(Shared::new);
        let (session, game) = (Shared::new(session), Shared::new(game.into()));
        PySession { session, game, functions, keeps_rng: Shared::new(false) }
    }

    pub(crate) fn own<T>(&self, work: impl FnOnce(&mut State) -> T + Send) -> T {
        self.game.with(|game| game.get().0.with(work))
    }

    pub(crate) fn with<T>(&self, work: impl FnOnce(&mut Session) -> T + Send) -> T {
        self.own(|own| self.lend(own, work))
    }

    /// `with`, for work that may take steps back.
    pub(crate) fn rewinding<T>(&self, work: impl FnOnce(&mut Session) -> T + Send) -> T {
        self.own(|own| {
            own.rewinding();
            self.lend(own, work)
        })
    }

    fn lend<T>(&self, own: &mut State, work: impl FnOnce(&mut Session) -> T + Send) -> T {
        own.has_session = true;
        self.session.with(|session| {
            session.set_host_dice(matches!(own.dice, Dice::Generator(_)));
            session.with_lent_game(&mut own.game, work)
        })
    }

    fn function(&self, py: Python<'_>, color: Color) -> Option<Py<PyAny>> {
        let function = self.functions[color as usize].with(|it| it.clone())?;
        self.session.with(|it| it.player(color) == Player::Bot).then(|| function.clone_ref(py))
    }

    fn player<'py>(&self, py: Python<'py>, color: Color) -> Converted<'py> {
        match self.function(py, color) {
            Some(function) => Ok(function.into_bound(py)),
            None => self
                .session
                .with(|it| it.player(color).level().map(Level::get))
                .into_bound_py_any(py),
        }
    }

    fn set_player(&self, color: Color, player: Option<Object>) -> PyResult<()> {
        let function = player.filter(|it| it.is_callable());
        let level = player.filter(|_| function.is_none()).map(|it| {
            integer(it, "a level from 0 to 5, a function such as engine.choose, or None")?;
            Level::from_python(it)
        });
        let level = level.transpose()?;
        self.functions[color as usize].set(function.map(|it| it.clone().unbind().into()));
        let player = if function.is_some() { Player::Bot } else { level.into() };
        self.session.with(|it| it.set_player(color, player));
        Ok(())
    }

    fn attempt<T>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, SessionError> + Send,
    ) -> PyResult<T> {
        speaking(self.spoken(), || self.with(work).or_raise())
    }

    pub(crate) fn spoken(&self) -> Language {
        self.own(|own| own.language)
    }

    /// Lets `work` replace the game. The session gets a new Python `Game`, and the old one is unchanged.
    pub(crate) fn with_another_game(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Session) -> Result<(), SessionError> + Send,
    ) -> PyResult<()> {
        let (mut game, dice, language) =
            self.own(|it| (it.game.clone(), it.dice.clone(), it.language));
        let is_hosted = self.session.with(|session| {
            session.set_host_dice(matches!(dice, Dice::Generator(_)));
            session.with_lent_game(&mut game, |session| work(session).map(|()| session.host_dice()))
        });
        let dice = match speaking(language, || is_hosted.or_raise())? {
            _ if dice.is_callers(py)? => dice,
            true => Dice::stand_in(py)?,
            false => Dice::Seed(game.seed().unwrap_or_default()),
        };
        self.game.set(Py::new(py, PyGame::new(game, dice, language))?.into());
        Ok(())
    }
}

fn game_of(object: Object) -> PyResult<Py<PyGame>> {
    let game = object.cast::<PyGame>().map_err(|_| wrong_type(object, "a Game"))?;
    Ok(game.clone().unbind())
}

#[pymethods]
impl PySession {
    #[new]
    #[pyo3(signature = (
        white=None, black=None, *, real_dice=false, seed=None, rng=None, game=None, rules=None,
        language=None, start=None, undo=true
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        py: Python<'_>,
        white: Option<Object>,
        black: Option<Object>,
        real_dice: bool,
        seed: Option<Object>,
        rng: Option<Object>,
        game: Option<Object>,
        rules: Option<Object>,
        language: Option<Arg<Language>>,
        start: Option<Object>,
        undo: bool,
    ) -> PyResult<PySession> {
        if game.is_some() && (rules.is_some() || start.is_some()) {
            let other = if rules.is_some() { "rules" } else { "start" };
            return Err(PyTypeError::new_err(format!("give game= or {other}=, not both")));
        }
        let (is_given, seed) = (seed.or(rng).is_some(), seed_or_random(py, seed)?);
        let dice = rng.map_or(Ok(Dice::Seed(seed)), |rng| Dice::new(py, None, Some(rng)))?;
        let rules =
            speaking(or_default(language), || rules.map(HouseRules::from_python).transpose())?;
        let mut session = Session::new(None, None, rules.unwrap_or_default(), seed);
        session.set_real_dice(real_dice);
        session.allow_undo(undo);
        if let Some(start) = start {
            let set_up = || session.set_start(Position::from_python(start)?).or_raise();
            speaking(or_default(language), set_up)?;
        }
        let own = PyGame::new(session.game().clone(), dice.clone(), Language::English);
        let this = PySession::of(session, Py::new(py, own)?);
        this.set_player(Color::White, white)?;
        this.set_player(Color::Black, black)?;
        if let Some(game) = game {
            let _dropped_afterwards = game_of(game)?.get().0.with(|own| {
                own.game = own
                    .game
                    .clone()
                    .with_seed(own.game.seed().filter(|_| !is_given).unwrap_or(seed));
                // If `game=` has an `rng`, `seed=` does not replace it and only seeds the computer's choices.
                let has_rng = matches!((&own.dice, &dice), (Dice::Generator(_), Dice::Seed(_)));
                (is_given && !has_rng).then(|| std::mem::replace(&mut own.dice, dice.clone()))
            });
            let alone = this.session.with(|it| it.clone());
            this.set_game(game)?;
            // Or two boards on one game would throw the same dice in their next games.
            if this.own(|own| own.has_session) {
                this.session.with(|it| it.follow(&alone));
            }
        }
        this.own(|own| {
            (own.language, own.has_session) = (language.map_or(own.language, |it| it.0), true);
        });
        this.keeps_rng.set(rng.is_some());
        Ok(this)
    }

    /// The game itself, not a copy. It can be changed or replaced at any time. In a session that was
    /// given an `rng`, a new game that has none takes over the dice of the game that it replaces.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<PyGame> {
        self.game.with(|game| game.clone()).clone_ref(py)
    }

    #[setter]
    fn set_game(&self, game: Object) -> PyResult<()> {
        let game = game_of(game)?;
        let copy = game.get().read(Game::clone);
        if self.keeps_rng.with(|it| *it) && matches!(game.get().dice(), Dice::Seed(_)) {
            let dice = self.own(|own| own.dice.clone());
            game.get().0.with(|new| new.dice = dice);
        }
        self.session.with(|it| it.set_game(copy));
        self.game.set(game.into());
        Ok(())
    }

    /// The level or the function that plays White, or None for a person. It can be set.
    #[getter]
    fn white<'py>(&self, py: Python<'py>) -> Converted<'py> {
        self.player(py, Color::White)
    }

    #[setter]
    fn set_white(&self, player: Option<Object>) -> PyResult<()> {
        self.set_player(Color::White, player)
    }

    /// The level or the function that plays Black, or None for a person. It can be set.
    #[getter]
    fn black<'py>(&self, py: Python<'py>) -> Converted<'py> {
        self.player(py, Color::Black)
    }

    #[setter]
    fn set_black(&self, player: Option<Object>) -> PyResult<()> {
        self.set_player(Color::Black, player)
    }

    /// Whether every throw, the computer's too, waits to be entered. It can be set.
    #[getter]
    fn real_dice(&self) -> bool {
        self.session.with(|it| it.real_dice())
    }

    #[setter]
    fn set_real_dice(&self, real_dice: bool) {
        self.session.with(|it| it.set_real_dice(real_dice));
    }

    /// Whether `undo` and `redo` are switched on. It can be set.
    #[getter]
    fn allows_undo(&self) -> bool {
        self.session.with(|it| it.allows_undo())
    }

    #[setter]
    fn set_allows_undo(&self, allowed: bool) {
        self.session.with(|it| it.allow_undo(allowed));
    }

    /// The language of the view and of errors. It can be set, and is the same as `game.language`.
    #[getter]
    fn language(&self) -> &'static str {
        self.spoken().code()
    }

    #[setter]
    fn set_language(&self, language: Arg<Language>) {
        self.own(|own| own.language = language.0);
    }

    /// 'roll-off', 'roll', 'action' (a pass too), 'computer' or 'nothing'. It is 'nothing' once the
    /// game is over or has reached the limit on steps, and while the view `is_looking_back`.
    #[getter]
    fn waiting_for(&self) -> String {
        self.with(|session| session.waiting_for().to_string())
    }

    /// Starts again with other dice, and the same `rng`, players, names and house rules. `game`
    /// becomes a new object.
    fn new_game(&self, py: Python<'_>) -> PyResult<()> {
        self.with_another_game(py, Session::new_game)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.game.visit(|game| visit.call(&**game))?;
        self.functions.iter().try_for_each(|it| it.visit(|it| visit.call(it.as_deref())))
    }

    fn __clear__(&self) {
        self.functions.iter().for_each(|it| it.set(None));
    }
}
