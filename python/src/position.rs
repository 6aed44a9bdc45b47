use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyByteArray, PyDict, PyMemoryView, PyType};
use xadrez_sorte::{
    Action, Color, HouseRules, Language, Picture, Piece, Position, Square, Start, Tray,
};

use crate::action::{Reused, action_in, action_list};
use crate::arguments::{Arg, FromPython, Object, bounded, or, or_default, parse, text, wrong_type};
use crate::cache::{Converted, cached};
use crate::dice::roll_of;
use crate::enums::{Member, Text, describe, probability};
use crate::errors::OrRaise;
use crate::interrupt::interruptible;
use crate::outcome::PyOutcome;
use crate::picture::{self, Options};

/// The board, both reserves, whose turn it is, what they must do, and the house rules.
///
/// A position is immutable and never throws dice: give the sum to `after_roll`. `Position()` is the
/// starting position.
///
///     >>> position = Position("p7/8/8/8/3P4/8/8/8[] w -")
///     >>> rolled = position.after_roll(8)
///     >>> rolled.legal_actions()
///     [Action('d4d6')]
///     >>> rolled.after("d4d6")
///     Position('p7/8/3P4/8/8/8/8/8[] b -')
#[pyclass(name = "Position", module = "xadrez_sorte", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct PyPosition(pub(crate) Position);

pub(crate) fn position_or(object: Object, expected: &str) -> PyResult<Position> {
    object.cast_exact::<PyPosition>().map_or_else(|_| parse(object, expected), |it| Ok(it.get().0))
}

impl FromPython for Position {
    fn from_python(object: Object) -> PyResult<Position> {
        position_or(object, "a Position or its text")
    }
}

#[pymethods]
impl PyPosition {
    /// The shape of `observation()`: planes, ranks, files.
    #[classattr]
    const OBSERVATION_SHAPE: (usize, usize, usize) = (Position::OBSERVATION_PLANES, 8, 8);

    /// The length of `compact_observation()`.
    #[classattr]
    const COMPACT_OBSERVATION_LEN: usize = Position::COMPACT_OBSERVATION_LEN;

    #[new]
    #[pyo3(signature = (fen=None, *, rules=None))]
    fn new(fen: Option<Arg<Position>>, rules: Option<Arg<HouseRules>>) -> PyResult<PyPosition> {
        let (position, rules) = (or_default(fen), rules.map(|it| it.0));
        let game = Start { position: Some(position), rules, ..Start::default() }.game();
        Ok(PyPosition(game.or_raise()?.map_or(position, |game| *game.start())))
    }

    /// The start of a game in which `first`, or else White, throws first.
    ///
    ///     >>> Position.start(BLACK, "free-knight").fen()
    ///     'pppppppp/8/8/8/8/8/8/PPPPPPPP[KQRRBBNNkqrrbbnn] b - free-knight'
    #[staticmethod]
    #[pyo3(signature = (first=None, rules=None))]
    fn start(first: Option<Arg<Color>>, rules: Option<Arg<HouseRules>>) -> PyPosition {
        PyPosition(Position::start(or(first, Color::White), or_default(rules)))
    }

    /// The position's text, which `Position(...)` reads back.
    fn fen(&self) -> String {
        self.0.to_string()
    }

    /// The side to act or, when the game is over, the side that acted last.
    #[getter]
    fn turn(&self) -> Member<Color> {
        Member(self.0.turn())
    }

    /// What that side must do, as position text has it: '-', 'H2', '=N', '+P' or an ending.
    #[getter]
    fn phase(&self) -> String {
        self.0.phase().to_string()
    }

    /// The house rules in force, as a frozenset.
    #[getter]
    fn rules(&self) -> Member<HouseRules> {
        Member(self.0.rules())
    }

    /// Whether the next step is a throw.
    #[getter]
    fn needs_roll(&self) -> bool {
        self.0.needs_roll()
    }

    /// Whether the game is over.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// How the game ended, or None.
    #[getter]
    fn outcome(&self) -> Option<PyOutcome> {
        self.0.outcome().map(PyOutcome)
    }

    /// The piece that a placement would put on the board now, or None.
    #[getter]
    fn piece_to_place(&self) -> Option<Member<Piece>> {
        self.0.piece_to_place().map(Member)
    }

    /// The piece on a square, or None.
    fn piece_at(&self, square: Arg<Square>) -> Option<Member<Piece>> {
        self.0.piece_at(square.0).map(Member)
    }

    /// Every piece on the board, by square, from a1 to h8.
    ///
    ///     >>> Position("p7/8/8/8/3P4/8/8/8[] w -").pieces()
    ///     {'d4': Piece.WHITE_PAWN, 'a8': Piece.BLACK_PAWN}
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.pieces().map(|(square, piece)| (Text(square), Member(piece))).into_py_dict(py)
    }

    /// The roles of this colour's pieces that a promotion can bring in, from the king down.
    fn reserve(&self, color: Arg<Color>) -> Member<Tray> {
        Member(self.0.reserve(color.0))
    }

    /// The roles of this colour's pieces that are neither on the board nor in reserve.
    fn captured(&self, color: Arg<Color>) -> Member<Tray> {
        Member(self.0.captured(color.0))
    }

    /// Whether this side's next throw, on this board, is a promotion throw.
    fn promotion_due(&self, color: Arg<Color>) -> bool {
        self.0.promotion_due(color.0)
    }

    /// The same position seen from the other side: ranks reversed and colours exchanged.
    fn swap_colors(&self) -> PyPosition {
        PyPosition(self.0.swap_colors())
    }

    /// The legal actions: none before a throw or after the end, and at least one otherwise.
    fn legal_actions<'py>(&self, py: Python<'py>) -> Converted<'py> {
        action_list(py, &self.0.legal_actions())
    }

    /// The position after a throw: a sum, two dice, a Roll or its text.
    #[pyo3(signature = (first, second=None, /))]
    fn after_roll(&self, first: Object, second: Option<Object>) -> PyResult<PyPosition> {
        self.0.after_roll(roll_of(first, second)?.sum()).map(PyPosition).or_raise()
    }

    /// The position after an action: an Action, its number, or its text in any spelling.
    fn after(&self, action: Object) -> PyResult<PyPosition> {
        self.0.after(action_in(&self.0, action)?).map(PyPosition).or_raise()
    }

    /// Raises IllegalActionError, which says why, unless the action is legal.
    fn check(&self, action: Object) -> PyResult<()> {
        self.after(action).map(drop)
    }

    /// Reads a legal action in any spelling that records take.
    ///
    ///     >>> Position("p7/8/8/8/8/8/8/4N3[] w H1").parse_action("Cf3")
    ///     Action('e1f3')
    fn parse_action(&self, text: Object) -> PyResult<Reused<Action>> {
        self::text(text).ok_or_else(|| wrong_type(text, "an action's text"))?;
        action_in(&self.0, text).map(Reused)
    }

    /// An action of this position as records write it.
    ///
    ///     >>> Position("p7/8/8/8/8/8/8/4N3[] w H1").spell("e1f3")
    ///     'Ne1-f3'
    fn spell(&self, action: Object) -> PyResult<String> {
        Ok(self.0.spell(action_in(&self.0, action)?).to_string())
    }

    /// On how many of the 36 throws `color` could move a piece onto `square`, were it about to
    /// throw. On an enemy piece this is the game's measure of danger.
    ///
    ///     >>> Position().reach(WHITE, "e3")
    ///     11
    fn reach(&self, color: Arg<Color>, square: Arg<Square>) -> u8 {
        self.0.reach(color.0, square.0)
    }

    /// The sums whose throws make up `reach`.
    ///
    ///     >>> Position().reach_sums(WHITE, "e3")
    ///     [6, 8, 12]
    fn reach_sums(&self, color: Arg<Color>, square: Arg<Square>) -> Vec<u16> {
        self.0.reach_sums(color.0, square.0).map(|sum| sum.get().into()).collect()
    }

    /// On how many of the 36 throws the opponent could capture the piece that an action moves or
    /// places: the opponent's `reach` on that square after the action. It is 0 for the pass.
    ///
    ///     >>> Position("8/8/3p4/8/3p4/8/3P4/7P[] w V2").risk("d2d4")
    ///     6
    fn risk(&self, action: Object) -> PyResult<u8> {
        self.0.risk(action_in(&self.0, action)?).or_raise()
    }

    /// `reach` of every square, from a1 to h8.
    fn reach_map<'py>(&self, py: Python<'py>, color: Arg<Color>) -> PyResult<Bound<'py, PyDict>> {
        // Copying a dict is much quicker than filling one, and most squares are out of reach.
        let zeros = || Square::all().map(|it| (Text(it), 0)).into_py_dict(py);
        let map = cached!(py, 0, 1, zeros().map(Bound::into_any))?.cast::<PyDict>()?.copy()?;
        let mut reached = Square::all().zip(self.0.reach_map(color.0)).filter(|it| it.1 > 0);
        reached.try_for_each(|(square, throws)| map.set_item(Text(square), throws)).map(|()| map)
    }

    /// The chance that the side about to throw loses its turn; None if nobody is about to throw.
    ///
    ///     >>> Position().lost_turn_probability()
    ///     Fraction(13, 36)
    fn lost_turn_probability<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.lost_turn_throws().map(|throws| probability(py, throws)).transpose()
    }

    /// Counts the ways to play `depth` more actions. Each of the 11 sums is one branch.
    ///
    ///     >>> Position().perft(2)
    ///     15376
    fn perft(&self, depth: Object) -> PyResult<u64> {
        let (py, depth) = (depth.py(), bounded(depth, "depth", 0..=u8::MAX)?);
        interruptible(py, |watch| self.0.perft_until(depth, || watch.must_stop()).unwrap_or(0))
    }

    /// The position as input for a learner: float32 from 0 to 1, by plane, rank and file.
    ///
    /// `numpy.asarray` takes it without a copy. Planes 0-11 hold White's and Black's PNBRQK, 12-23
    /// their shares in reserve, 24 Black to act, 25-35 the throw to move, 36-41 the piece thrown
    /// for a promotion, 42 a pawn to place, 43-44 each side's reach, and 45-47 the house rules.
    ///
    ///     >>> planes = Position().observation()
    ///     >>> planes.shape, planes[0, 0, 4]
    ///     ((48, 8, 8), 1.0)
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let bytes = PyByteArray::new_with(py, 4 * 64 * Position::OBSERVATION_PLANES, |bytes| {
            self.0.write_observation(bytemuck::from_bytes_mut(bytes));
            Ok(())
        })?;
        let layout = (intern!(py, "f"), PyPosition::OBSERVATION_SHAPE);
        PyMemoryView::from(&bytes)?.call_method1(intern!(py, "cast"), layout)
    }

    /// All that `observation()` holds, as 209 bytes.
    ///
    /// Bytes 0-63 hold each square's piece (0, then White's and Black's PNBRQK), 64-191 each side's
    /// reach, 192-203 the reserves, 204 the side to act, 205 the phase, and 206-208 the house rules.
    ///
    ///     >>> Position().compact_observation()[56]
    ///     7
    fn compact_observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &self.0.compact_observation())
    }

    /// What the side to act must do, or how the game ended, as a sentence.
    ///
    ///     >>> Position().describe("pt")
    ///     'As brancas jogam os dados.'
    #[pyo3(signature = (language=None))]
    fn describe(&self, language: Option<Arg<Language>>) -> String {
        describe(&self.0, language)
    }

    /// The position as SVG. The options:
    ///
    ///     bottom        the side at the bottom
    ///     language      of the labels, 'en' or 'pt'
    ///     white, black  the players' names
    ///     last_action   an action to mark, or None
    ///     roll          dice to show, or None
    ///     targets       whether to mark the legal targets (True)
    ///     selected      a square to show as picked up, with only its targets
    ///     danger        a side, to show on how many throws it could lose a piece on each square
    ///     arrows        moves such as 'e1e3', or a dict of each one's colour
    ///     marks         squares to frame, or a dict of each one's colour: green, red, blue or yellow
    ///     caption       your own words under the board
    ///     board_only    whether to leave out the names, the trays and the dice
    ///     size          the width in pixels (480)
    #[pyo3(signature = (**options))]
    fn svg(&self, options: Option<Options>) -> PyResult<String> {
        picture::svg(Picture::new(&self.0), options)
    }

    /// The board as lines of text, as `print` shows it.
    ///
    /// It takes the options of `svg` except `roll` and `size`. It also takes `style` ('unicode' or
    /// 'ascii') and `ansi`, for colours on a terminal. Without `style`, the pieces are figurines if
    /// standard output can show them, and otherwise letters.
    #[pyo3(signature = (**options))]
    fn text(&self, options: Option<Options>) -> PyResult<String> {
        picture::text(Picture::new(&self.0), options)
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None)
    }

    fn __str__(&self) -> PyResult<String> {
        self.text(None)
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.fen(),))
    }
}
