use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyDict, PyList, PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit};
use xadrez_sorte::{
    Action, Color, Game, HouseRules, Language, NotationError, NoteError, Picture, Position,
    RollOff, Step, Tray,
};

use crate::action::{PyAction, action_in, action_list};
use crate::arguments::{Arg, FromPython, Object, index, note, or, or_default, parse, text};
use crate::dice::{PyRoll, PyRollOff, roll_of};
use crate::enums::{Member, describe};
use crate::errors::{OrRaise, bad_text, speaking};
use crate::event::PyEvent;
use crate::outcome::PyOutcome;
use crate::picture::{self, Options};
use crate::position::{PyPosition, with_rules};
use crate::python_item;
use crate::throws::{Dice, throw};

impl FromPython for Step {
    fn from_python(object: Object) -> PyResult<Step> {
        let is_step = object.is_instance_of::<PyRoll>()
            || object.is_instance_of::<PyAction>()
            || object.is_instance(&python_item(object.py(), "_history", "Step")?)?;
        let written = if is_step { &object.str()?.into_any() } else { object };
        parse(written, "a Step, a Roll, an Action or the text of one")
    }
}

pub(crate) fn roll_or_action(step: Step) -> (Option<PyRoll>, Option<PyAction>) {
    match step {
        Step::Roll(roll) => (Some(PyRoll(roll)), None),
        Step::Action(action) => (None, Some(action.into())),
    }
}

/// A game from its start: the roll-off, every step, tags and comments.
///
/// The dice come from `seed`, which gives the same throws in every language and release, or from
/// `rng`: a random.Random, a NumPy Generator, or a function that returns one die. With neither,
/// the seed is random. The game rolls off at once, unless it is given one of `position`, `first`
/// and `roll_off`. `language` is that of its pictures, sentences and errors.
///
/// A call that fails changes nothing. Games are equal when their records are.
///
///     >>> game = Game(first=WHITE)
///     >>> game.roll(5, 6)
///     Roll(5, 6)
///     >>> game.play("e1e4")
///     >>> [str(step) for step in game.history]
///     ['5+6', 'e1e4']
#[pyclass(name = "Game", module = "xadrez_sorte", weakref)]
pub(crate) struct PyGame {
    pub(crate) game: Game,
    dice: Dice,
    pub(crate) language: Language,
}

impl PyGame {
    pub(crate) fn new(game: Game, dice: Dice, language: Language) -> PyGame {
        let game = if let Dice::Seed(seed) = dice { game.with_seed(seed) } else { game };
        PyGame { game, dice, language }
    }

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

    fn picture(&self, step: Option<Object>) -> PyResult<Picture> {
        let earlier = match step {
            Some(step) => Picture::of_game_at(&self.game, self.steps(step, "step")?),
            None => None,
        };
        Ok(earlier.unwrap_or_else(|| Picture::of_game(&self.game)).language(self.language))
    }

    /// A number of steps from 0 to all of them, where -1 is all.
    fn steps(&self, count: Object, name: &str) -> PyResult<usize> {
        index(count, name, self.game.history().len() + 1)
    }

    #[inline]
    fn action(&self, action: Object) -> PyResult<Action> {
        // After a resignation the position would give another reason than the game's.
        action_in(self.game.position(), action).or_else(|error| {
            Action::from_python(action).ok().filter(|_| self.game.is_over()).ok_or(error)
        })
    }

    fn noted(&self, result: Result<(), NoteError>, name: &str) -> PyResult<()> {
        let token: String = name.chars().take(48).collect();
        speaking(self.language, || result.map_err(|it| bad_text(it.code(), &it, [1, 1], &token)))
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (
        seed=None, *, rng=None, rules=None, position=None, first=None, roll_off=None, language=None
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
    ) -> PyResult<PyGame> {
        let (dice, language) = (Dice::new(py, seed, rng)?, or_default(language));
        let game = speaking(language, || {
            let rules = rules.map(|it| it.extract::<Arg<HouseRules>>()).transpose()?;
            Ok(match (position, first, roll_off) {
                (None, None, None) => Game::from_roll_off(dice.roll_off(py)?, or_default(rules)),
                (None, None, Some(throws)) => {
                    Game::from_roll_off(RollOff::from_python(throws)?, or_default(rules))
                }
                (None, Some(first), None) => Game::from_position(Position::start(
                    Color::from_python(first)?,
                    or_default(rules),
                )),
                (Some(start), None, None) => {
                    Game::from_position(with_rules(Position::from_python(start)?, rules)?)
                }
                _ => Err(PyTypeError::new_err("give only one of position=, first= and roll_off="))?,
            })
        })?;
        Ok(PyGame::new(game, dice, language))
    }

    /// Reads a record of one game from text, bytes, a pathlib.Path or an open file.
    ///
    /// A record holds no seed. Given its own, a game goes on as it would have.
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

    /// The seed of the dice, or None if they come from `rng`.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.game.seed()
    }

    /// The language of the game's pictures, sentences and errors: 'en' or 'pt-BR'. It can be set.
    #[getter]
    fn language(&self) -> &'static str {
        self.language.code()
    }

    #[setter]
    fn set_language(&mut self, language: Arg<Language>) {
        self.language = language.0;
    }

    /// The throws that decided who started, or None.
    #[getter]
    fn roll_off(&self) -> Option<PyRollOff> {
        self.game.roll_off().cloned().map(PyRollOff)
    }

    /// The position that the game started from.
    #[getter]
    fn start(&self) -> PyPosition {
        PyPosition(*self.game.start())
    }

    /// The current position. It knows nothing of a resignation.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(*self.game.position())
    }

    /// Whether the next step is a throw.
    #[getter]
    fn needs_roll(&self) -> bool {
        self.game.needs_roll()
    }

    /// Whether the game has ended, on the board or by resignation.
    #[getter]
    fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// How the game ended, or None.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.game.outcome().map(PyOutcome)
    }

    /// Every throw and action so far, as a sequence of Step that `pandas.DataFrame` takes.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let snapshot = PyGame::new(self.game.clone(), Dice::Seed(0), self.language);
        python_item(py, "_history", "History")?.call1((snapshot,))
    }

    /// The tags, as a mapping that changes the game. Case does not matter in their names.
    ///
    ///     >>> game = Game(7)
    ///     >>> game.tags["white"] = "Brancas"
    ///     >>> game.tags
    ///     {'White': 'Brancas'}
    #[getter]
    fn tags<'py>(this: &Bound<'py, PyGame>) -> PyResult<Bound<'py, PyAny>> {
        python_item(this.py(), "_notes", "Tags")?.call1((this,))
    }

    #[setter]
    fn set_tags(this: &Bound<'_, PyGame>, tags: Object) -> PyResult<()> {
        let tags = this.py().get_type::<PyDict>().call1((tags,))?.cast_into::<PyDict>()?;
        let mut own = this.try_borrow_mut()?;
        let mut changed = own.game.clone();
        own.game.tags().for_each(|(name, _)| drop(changed.remove_tag(name)));
        for (name, value) in tags {
            let name = note(&name)?;
            own.noted(changed.set_tag(&name, &note(&value)?), &name)?;
        }
        own.game = changed;
        Ok(())
    }

    /// The comments, in the order of the steps that they follow.
    #[getter]
    fn comments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let class = python_item(py, "_notes", "Comment")?;
        let comments = self.game.comments().iter().map(|it| class.call1((it.after, &it.text)));
        PyTuple::new(py, comments.collect::<PyResult<Vec<_>>>()?)
    }

    /// Adds a comment after the last step. Undoing that step removes it.
    fn add_comment(&mut self, text: Object) -> PyResult<()> {
        let text = note(text)?;
        let result = self.game.add_comment(&text);
        self.noted(result, &text)
    }

    /// The position after the first `steps` steps: 0 is the start and -1 the current one.
    fn position_at(&self, steps: Object) -> PyResult<Option<PyPosition>> {
        Ok(self.game.position_at(self.steps(steps, "steps")?).map(PyPosition))
    }

    /// What happened in the step with this index in the history, or else in the last one.
    #[pyo3(signature = (step=None))]
    fn events(&self, step: Option<Object>) -> PyResult<Vec<PyEvent>> {
        let count = self.game.history().len();
        let step = step.map_or(Ok(count.saturating_sub(1)), |step| index(step, "step", count))?;
        Ok(self.game.events(step).into_iter().flatten().map(PyEvent).collect())
    }

    /// The roles of this colour's pieces that have been captured.
    fn captured(&self, color: Arg<Color>) -> Member<Tray> {
        Member(self.game.captured(color.0))
    }

    /// The legal actions: none before a throw or after the end.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        action_list(py, &self.game.legal_actions())
    }

    /// Throws the game's dice, or enters real ones: `roll(3, 4)`, `roll(7)` or `roll("3+4")`.
    #[pyo3(signature = (first=None, second=None, /))]
    fn roll(
        this: &Bound<'_, PyGame>,
        first: Option<Object>,
        second: Option<Object>,
    ) -> PyResult<PyRoll> {
        let mut own = this.try_borrow_mut()?;
        speaking(own.language, || {
            let die = match &own.dice {
                Dice::Seed(_) if first.is_none() && second.is_none() => {
                    return own.game.roll().map(PyRoll).or_raise();
                }
                Dice::Seed(_) => this.py().None(),
                Dice::Generator { die, .. } => die.clone_ref(this.py()),
            };
            own.game.check_roll().or_raise()?;
            // The caller's code runs next, and may look at the game.
            drop(own);
            let roll = match (first, second) {
                (Some(first), _) => roll_of(first, second)?,
                (None, None) => throw(die.bind(this.py()))?,
                (None, Some(_)) => return Err(PyTypeError::new_err("the first die is None")),
            };
            this.try_borrow_mut()?.game.enter_roll(roll).map(|()| PyRoll(roll)).or_raise()
        })
    }

    /// Plays an action: an Action, its number, or its text in any spelling.
    fn play(&mut self, action: Object) -> PyResult<()> {
        speaking(self.language, || self.game.play(self.action(action)?).or_raise())
    }

    /// Raises IllegalActionError, which says why, unless the action is legal.
    fn check(&self, action: Object) -> PyResult<()> {
        speaking(self.language, || self.game.check(self.action(action)?).or_raise())
    }

    /// Enters a throw or plays an action: a Step, a Roll, an Action, or text such as '3+4'.
    fn apply(&mut self, step: Object) -> PyResult<()> {
        speaking(self.language, || self.game.apply(Step::from_python(step)?).or_raise())
    }

    /// Ends the game with a loss for `color`, or else for the side to act.
    #[pyo3(signature = (color=None))]
    fn resign(&mut self, color: Option<Arg<Color>>) -> PyResult<()> {
        let loser = or(color, self.game.position().turn());
        speaking(self.language, || self.game.resign(loser).or_raise())
    }

    /// Takes back a resignation or else the last step. Returns whether there was either.
    fn undo(&mut self) -> bool {
        self.game.undo()
    }

    /// Goes back to just before `color` last chose among several actions, with that throw still
    /// on the table. Returns False, and changes nothing, if it has had no such choice.
    fn undo_choice(&mut self, color: Arg<Color>) -> bool {
        self.game.undo_choice(color.0)
    }

    /// What must happen next, or how the game ended, as a sentence.
    #[pyo3(signature = (language=None))]
    fn describe(&self, language: Option<Arg<Language>>) -> String {
        let language = language.or(Some(Arg(self.language)));
        match self.game.outcome() {
            Some(outcome) => describe(&outcome, language),
            None => describe(self.game.position(), language),
        }
    }

    /// The game as SVG, with the players' names, the last throw and the last move.
    ///
    /// With `step`, it is the game as it stood after that many steps. The other options are those
    /// of `Position.svg`.
    #[pyo3(signature = (*, step=None, **options))]
    fn svg(&self, step: Option<Object>, options: Option<Options>) -> PyResult<String> {
        picture::svg(self.picture(step)?, options)
    }

    /// The game as lines of text. It takes `step` and the options of `Position.text`.
    #[pyo3(signature = (*, step=None, **options))]
    fn text(&self, step: Option<Object>, options: Option<Options>) -> PyResult<String> {
        picture::text(self.picture(step)?, options)
    }

    /// An independent game that goes on with the same dice. Its `rng` must be picklable.
    fn copy(this: &Bound<'_, PyGame>) -> PyResult<PyGame> {
        let (py, own) = (this.py(), this.try_borrow()?);
        let dice = match &own.dice {
            Dice::Seed(seed) => Dice::Seed(*seed),
            Dice::Generator { rng, .. } => {
                Dice::new(py, None, Some(&python_item(py, "_dice", "copy_of")?.call1((rng,))?))?
            }
        };
        Ok(PyGame::new(own.game.clone(), dice, own.language))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None, None)
    }

    fn _step_count(&self) -> usize {
        self.game.history().len()
    }

    fn _step(&self, index: usize) -> (Option<PyRoll>, Option<PyAction>) {
        self.game.history().get(index).copied().map(roll_or_action).unwrap_or_default()
    }

    fn _tag_names(&self) -> Vec<String> {
        self.game.tags().map(|(name, _)| name.to_owned()).collect()
    }

    fn _tag(&self, name: Object) -> Option<&str> {
        self.game.tag(&text(name)?)
    }

    fn _set_tag(&mut self, name: Object, value: Object) -> PyResult<()> {
        let name = note(name)?;
        let result = self.game.set_tag(&name, &note(value)?);
        self.noted(result, &name)
    }

    fn _remove_tag(&mut self, name: &str) -> Option<String> {
        self.game.remove_tag(name)
    }

    fn __str__(&self) -> PyResult<String> {
        self.text(None, None)
    }

    fn __repr__(&self) -> String {
        let (steps, position) = (self._step_count(), self.game.position());
        let result = self.game.outcome().map(|it| format!(", {it} ({})", it.reason()));
        let plural = if steps == 1 { "" } else { "s" };
        format!("<Game of {steps} step{plural}{}: {position}>", result.unwrap_or_default())
    }

    fn __eq__(&self, other: &PyGame) -> bool {
        self.game == other.game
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

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        match &self.dice {
            Dice::Seed(_) => Ok(()),
            Dice::Generator { rng, die } => visit.call(rng).and_then(|()| visit.call(die)),
        }
    }

    fn __clear__(&mut self) {
        self.dice = Dice::Seed(0);
    }
}
