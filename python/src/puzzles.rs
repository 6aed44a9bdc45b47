//! The core's source of puzzles, which `puzzles` in `_puzzles.py` asks for one at a time.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use xadrez_sorte::{Color, Grade, Position, Puzzle, Puzzles, Theme};

use crate::action::Reused;
use crate::arguments::{Arg, Object, seed_or_random};
use crate::cache::{Converted, item};
use crate::dataclass::{attributes, build};
use crate::enums::Member;
use crate::errors::OrRaise;
use crate::game::PyGame;
use crate::position::PyPosition;
use crate::reports::described;
use crate::sentences::Sentences;

#[pyclass(name = "PuzzleSource", module = "xadrez_sorte._native", frozen)]
pub(crate) struct PuzzleSource {
    source: Puzzles,
    seed: u64,
}

#[pymethods]
impl PuzzleSource {
    #[new]
    fn new(
        py: Python<'_>,
        seed: Option<Object>,
        theme: Option<&str>,
        grade: Option<&str>,
        start: Arg<Option<Position>>,
    ) -> PyResult<PuzzleSource> {
        let theme = theme.map(|it| named(it, Theme::ALL, Theme::code)).transpose()?;
        let grade = grade.map(|it| named(it, Grade::ALL, Grade::code)).transpose()?;
        let source = Puzzles::new().theme(theme).grade(grade);
        let source = start.0.map_or(Ok(source), |it| source.start(it)).or_raise()?;
        Ok(PuzzleSource { source, seed: seed_or_random(py, seed)? })
    }

    fn numbered<'py>(&self, py: Python<'py>, number: u64) -> PyResult<Option<Bound<'py, PyAny>>> {
        py.detach(|| self.source.numbered(self.seed, number)).map(|it| puzzle(py, it)).transpose()
    }

    fn missed<'py>(
        &self,
        game: &Bound<'py, PyGame>,
        color: Arg<Color>,
    ) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (py, game) = (game.py(), game.get().0.with(|it| it.game.clone()));
        let missed = py.detach(|| Vec::from_iter(self.source.missed(&game, color.0)));
        missed.into_iter().map(|it| puzzle(py, it)).collect()
    }

    #[staticmethod]
    fn sides_named(game: &Bound<'_, PyGame>, name: &str) -> Vec<Member<Color>> {
        game.get().0.with(|it| it.game.sides_named(name).map(Member).collect())
    }
}

fn named<T: Copy>(name: &str, all: &[T], code: fn(T) -> &'static str) -> PyResult<T> {
    let codes = Vec::from_iter(all.iter().copied().map(code));
    let found = codes.iter().position(|&it| it == name).map(|at| all[at]);
    found.ok_or_else(|| PyValueError::new_err(format!("{name:?} is not one of {codes:?}")))
}

fn puzzle(py: Python<'_>, it: Puzzle) -> Converted<'_> {
    let answers = PyTuple::new(py, it.answers.iter().copied().map(Reused))?;
    let fields = (PyPosition(it.position), answers, it.theme.code(), it.grade.code());
    let built = described(build(item!(py, "._puzzles", "Puzzle")?, fields)?, &it)?;
    let solution = Sentences(Box::new(move |language| it.solution(language)));
    attributes(&built)?.set_item("_solutions", solution).map(|()| built)
}
