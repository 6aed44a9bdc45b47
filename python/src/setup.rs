use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple, PyType};
use xadrez_sorte::{Color, HouseRules, Picture, Piece, Position, Role, Setup, Square};

use crate::arguments::{Arg, FromPython, Object, items, parse, text};
use crate::enums::{Member, Text};
use crate::errors::OrRaise;
use crate::picture::{self, Options};
use crate::position::PyPosition;
use crate::shared::Shared;

/// The parts of a position, unchecked: for a board editor, a puzzle or a diagram.
///
/// It starts as a copy of `position` or else with nothing on the board or in reserve.
///
///     >>> setup = Setup()
///     >>> setup.put("b1", "N"), setup.put("a8", Piece.BLACK_PAWN)
///     (None, None)
///     >>> setup.set_reserve(BLACK, "K")
///     >>> setup.turn = BLACK
///     >>> setup.mirror()
///     >>> setup.validate()
///     Position('7p/8/8/8/8/8/8/6N1[k] b -')
#[pyclass(name = "Setup", module = "xadrez_sorte", frozen)]
pub(crate) struct PySetup(Shared<Setup>);

/// What a pickle holds: the pieces by square, each reserve's letters, the side, phase and rules.
type State = (Vec<(String, String)>, [String; 2], String, String, String);

#[pymethods]
impl PySetup {
    #[new]
    #[pyo3(signature = (position=None))]
    fn new(position: Option<Arg<Position>>) -> PySetup {
        PySetup(Shared::new(position.map(|it| it.0.into()).unwrap_or_default()))
    }

    /// The side to act. It can be set.
    #[getter]
    fn turn(&self) -> Member<Color> {
        Member(self.now().turn)
    }

    #[setter]
    fn set_turn(&self, color: Arg<Color>) {
        self.0.with(|it| it.turn = color.0);
    }

    /// What that side must do, as position text has it: '-', 'H2', '=N' or '+P'. It can be set.
    #[getter]
    fn phase(&self) -> String {
        self.now().phase.to_string()
    }

    #[setter]
    fn set_phase(&self, phase: Object) -> PyResult<()> {
        parse(phase, "a phase, such as 'H2'").map(|phase| self.0.with(|it| it.phase = phase))
    }

    /// The house rules, as a frozenset. They can be set.
    #[getter]
    fn rules(&self) -> Member<HouseRules> {
        Member(self.now().rules)
    }

    #[setter]
    fn set_rules(&self, rules: Arg<HouseRules>) {
        self.0.with(|it| it.rules = rules.0);
    }

    /// The piece on a square, or None.
    fn piece_at(&self, square: Arg<Square>) -> Option<Member<Piece>> {
        self.now().piece_at(square.0).map(Member)
    }

    /// Every piece on the board, by square, from a1 to h8.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.now().pieces().map(|(square, piece)| (Text(square), Member(piece))).into_py_dict(py)
    }

    /// Puts a piece on a square, and returns the one that stood there, or None.
    fn put(&self, square: Arg<Square>, piece: Arg<Piece>) -> Option<Member<Piece>> {
        self.0.with(|it| it.put(square.0, piece.0)).map(Member)
    }

    /// Empties a square, and returns the piece that stood there, or None.
    fn remove(&self, square: Arg<Square>) -> Option<Member<Piece>> {
        self.0.with(|it| it.remove(square.0)).map(Member)
    }

    /// The roles in a side's reserve, from the king down.
    fn reserve<'py>(&self, py: Python<'py>, color: Arg<Color>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.now().reserve(color.0).map(Member).collect::<Vec<_>>())
    }

    /// Makes a side's reserve hold exactly these: a list of roles, or letters such as 'KQRR'.
    fn set_reserve(&self, color: Arg<Color>, roles: Object) -> PyResult<()> {
        const MORE_THAN_ANY: usize = 255;
        let role = |it: Object| match text(it) {
            Some(letter) if letter.chars().count() == 1 => letter.parse().or_raise(),
            _ => Role::from_python(it),
        };
        let roles = items(roles, "roles, or their letters")?.take(MORE_THAN_ANY);
        let roles = roles.map(|it| role(&it?)).collect::<PyResult<Vec<_>>>()?;
        self.0.with(|it| it.set_reserve(color.0, roles));
        Ok(())
    }

    /// Exchanges left and right: the a-file with the h-file, and so on.
    fn mirror(&self) {
        self.0.with(|it| it.mirror());
    }

    /// Reverses the ranks and exchanges the colours.
    fn swap_colors(&self) {
        self.0.with(|it| it.swap_colors());
    }

    /// Returns the Position, or raises an Error that says why the rules do not allow it.
    fn validate(&self) -> PyResult<PyPosition> {
        self.now().validate().map(PyPosition).or_raise()
    }

    /// The diagram as SVG, whether or not it is a valid position. It takes the options of
    /// `Position.svg`, and marks the moves of the side to act for `phase`, or else for `roll=`.
    #[pyo3(signature = (**options))]
    fn svg(&self, options: Option<Options>) -> PyResult<String> {
        picture::svg(Picture::of_setup(&self.now()), options)
    }

    /// The diagram as lines of text. It takes the options of `Position.text`.
    #[pyo3(signature = (**options))]
    fn text(&self, options: Option<Options>) -> PyResult<String> {
        picture::text(Picture::of_setup(&self.now()), options)
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None)
    }

    fn __eq__(&self, other: &PySetup) -> bool {
        self.now() == other.now()
    }

    fn __str__(&self) -> PyResult<String> {
        self.text(None)
    }

    fn __repr__(&self) -> String {
        let pieces = self.now().pieces().map(|(square, piece)| format!("{piece}{square} "));
        let (_, [white, black], turn, phase, _) = self.state();
        let (pieces, black) = (pieces.collect::<String>(), black.to_lowercase());
        format!("<Setup: {pieces}[{white}{black}] {turn} {phase}>")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Option<u8>,), State) {
        (py.get_type::<Self>(), (None,), self.state())
    }

    fn __setstate__(&self, state: State) -> PyResult<()> {
        let (pieces, reserves, turn, phase, rules) = state;
        let mut setup = Setup::default();
        for (square, piece) in pieces {
            setup.put(square.parse().or_raise()?, piece.parse().or_raise()?);
        }
        for (color, letters) in Color::ALL.into_iter().zip(reserves) {
            let roles = letters.chars().map(|letter| letter.to_string().parse());
            setup.set_reserve(color, roles.collect::<Result<Vec<_>, _>>().or_raise()?);
        }
        (setup.turn, setup.phase) = (turn.parse().or_raise()?, phase.parse().or_raise()?);
        setup.rules = rules.parse().or_raise()?;
        self.0.set(setup);
        Ok(())
    }
}

impl PySetup {
    fn now(&self) -> Setup {
        self.0.with(|it| it.clone())
    }

    fn state(&self) -> State {
        let setup @ Setup { turn, phase, rules, .. } = &self.now();
        let pieces = setup.pieces().map(|(square, piece)| (square.to_string(), piece.to_string()));
        let reserves = Color::ALL.map(|color| setup.reserve(color).map(Role::letter).collect());
        (pieces.collect(), reserves, turn.to_string(), phase.to_string(), rules.to_string())
    }
}
