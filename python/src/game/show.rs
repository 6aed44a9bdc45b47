//! A game in words and pictures.

use pyo3::prelude::*;
use xadrez_sorte::{Language, Picture};

use super::PyGame;
use crate::arguments::{Arg, Object};
use crate::enums::describe;
use crate::picture::{self, Options};

impl PyGame {
    fn picture(&self, step: Option<Object>) -> PyResult<Picture> {
        let step = step.map(|step| self.steps(step, "step")).transpose()?;
        let picture = self.read(|game| {
            let earlier = step.and_then(|step| Picture::of_game_at(game, step));
            earlier.unwrap_or_else(|| Picture::of_game(game))
        });
        Ok(picture.language(self.spoken()))
    }
}

#[pymethods]
impl PyGame {
    /// What must happen next, or how the game ended, as a sentence.
    #[pyo3(signature = (language=None))]
    fn describe(&self, language: Option<Arg<Language>>) -> String {
        let language = language.or(Some(Arg(self.spoken())));
        self.read(|game| match game.outcome() {
            Some(outcome) => describe(&outcome, language),
            None => describe(game.position(), language),
        })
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
        let (steps, position, outcome) =
            self.read(|it| (it.history().len(), *it.position(), it.outcome()));
        let result = outcome.map(|it| format!(", {it} ({})", it.reason()));
        let plural = if steps == 1 { "" } else { "s" };
        format!("<Game of {steps} step{plural}{}: {position}>", result.unwrap_or_default())
    }
}
