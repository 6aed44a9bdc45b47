//! A game in words and pictures.

use pyo3::prelude::*;
use xadrez_sorte::{Language, Picture};

use super::PyGame;
use crate::arguments::{Arg, Object};
use crate::enums::describe;
use crate::picture::{self, Options};

impl PyGame {
    fn picture(&self, step: Option<Object>) -> PyResult<Picture> {
        let earlier = match step {
            Some(step) => Picture::of_game_at(&self.game, self.steps(step, "step")?),
            None => None,
        };
        Ok(earlier.unwrap_or_else(|| Picture::of_game(&self.game)).language(self.language))
    }
}

#[pymethods]
impl PyGame {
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

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None, None)
    }

    fn __str__(&self) -> PyResult<String> {
        self.text(None, None)
    }

    fn __repr__(&self) -> String {
        let (steps, position) = (self.game.history().len(), self.game.position());
        let result = self.game.outcome().map(|it| format!(", {it} ({})", it.reason()));
        let plural = if steps == 1 { "" } else { "s" };
        format!("<Game of {steps} step{plural}{}: {position}>", result.unwrap_or_default())
    }
}
