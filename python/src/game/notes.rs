//! Tags and comments.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use xadrez_sorte::NoteError;

use super::PyGame;
use crate::arguments::{Object, note, text};
use crate::errors::{bad_text, speaking};
use crate::python_item;

impl PyGame {
    fn noted(&self, result: Result<(), NoteError>, name: &str) -> PyResult<()> {
        let token: String = name.chars().take(48).collect();
        speaking(self.language, || result.map_err(|it| bad_text(it.code(), &it, [1, 1], &token)))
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
}
