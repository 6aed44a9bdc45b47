//! Tags and comments.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use xadrez_sorte::NoteError;

use super::PyGame;
use crate::arguments::{Object, note, text};
use crate::cache::item;
use crate::calls::Callee;
use crate::dataclass::build;
use crate::errors::{bad_text, speaking};

impl PyGame {
    fn noted(&self, result: Result<(), NoteError>, name: &str) -> PyResult<()> {
        let token: String = name.chars().take(48).collect();
        speaking(self.spoken(), || result.map_err(|it| bad_text(it.code(), &it, [1, 1], &token)))
    }
}

#[pymethods]
impl PyGame {
    /// The tags, as a mapping that changes the game. Case does not matter in their names.
    ///
    ///     >>> game = Game(7)
    ///     >>> game.tags["white"] = "Brancas"
    ///     >>> game.tags
    ///     {'White': 'Brancas'}
    #[getter]
    fn tags<'py>(this: &Bound<'py, PyGame>) -> PyResult<Bound<'py, PyAny>> {
        item!(this.py(), "._notes", "Tags")?.call1((this,))
    }

    #[setter]
    fn set_tags(this: &Bound<'_, PyGame>, tags: Object) -> PyResult<()> {
        let tags = Callee(this.py().get_type::<PyDict>().into_any()).call1((tags,))?;
        let tags =
            tags.cast_into::<PyDict>()?.into_iter().map(|it| Ok((note(&it.0)?, note(&it.1)?)));
        let tags = tags.collect::<PyResult<Vec<_>>>()?;
        let result = this.get().0.with(|state| {
            let mut changed = state.game.clone();
            state.game.tags().for_each(|(name, _)| drop(changed.remove_tag(name)));
            for (name, value) in &tags {
                changed.set_tag(name, value).map_err(|error| (error, name))?;
            }
            state.game = changed;
            Ok(())
        });
        result.or_else(|(error, name)| this.get().noted(Err(error), name))
    }

    /// The comments, in the order of the steps that they follow.
    #[getter]
    fn comments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let comments = self.read(|game| game.comments().to_vec());
        let comments =
            comments.iter().map(|it| build(item!(py, "._notes", "Comment")?, (it.after, &it.text)));
        PyTuple::new(py, comments.collect::<PyResult<Vec<_>>>()?)
    }

    /// Adds a comment after the last step. Undoing that step removes it.
    fn add_comment(&self, text: Object) -> PyResult<()> {
        let text = note(text)?;
        let result = self.0.with(|state| state.game.add_comment(&text));
        self.noted(result, &text)
    }

    fn _tag_names(&self) -> Vec<String> {
        self.read(|game| game.tags().map(|(name, _)| name.to_owned()).collect())
    }

    fn _tag(&self, name: Object) -> Option<String> {
        let name = text(name)?;
        self.read(|game| game.tag(&name).map(str::to_owned))
    }

    fn _set_tag(&self, name: Object, value: Object) -> PyResult<()> {
        let (name, value) = (note(name)?, note(value)?);
        let result = self.0.with(|state| state.game.set_tag(&name, &value));
        self.noted(result, &name)
    }

    fn _remove_tag(&self, name: &str) -> Option<String> {
        self.0.with(|state| state.game.remove_tag(name))
    }
}
