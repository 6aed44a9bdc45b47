//! What a front end shows.

use pyo3::prelude::*;
use xadrez_sorte::{Action, Color, Language, Picture, Review, Viewer};

use super::PySession;
use super::view::python_view;
use crate::arguments::{Arg, FromPython, Object, integer, or, text};
use crate::cache::Converted;
use crate::event::PyEvent;
use crate::picture::{self, Options};
use crate::review::{check_room_to_review, report, reviewed};

impl PySession {
    pub(crate) fn reviewed(&self, py: Python<'_>) -> PyResult<Review> {
        check_room_to_review(self.with(|session| session.game().history().len()))?;
        let copy = self.with(|session| session.clone());
        reviewed(py, |stop| copy.review_until(stop))
    }

    fn picture(&self, side: Option<Arg<Viewer>>) -> Picture {
        let language = self.spoken();
        self.with(|session| session.picture_for(or(side, Viewer::Table), language))
    }
}

impl FromPython for Viewer {
    fn from_python(object: Object) -> PyResult<Viewer> {
        match text(object).as_deref() {
            Some("spectator") => Ok(Viewer::Spectator),
            _ => Color::from_python(object).map(Viewer::Side),
        }
    }
}

#[pymethods]
impl PySession {
    /// All that a front end shows, in the session's language or in the one given.
    ///
    /// `side` is a colour, which the view then calls "you", or 'spectator'. Such a view leaves out
    /// any other player's picked-up piece, hint and refusal.
    #[pyo3(signature = (language=None, *, side=None))]
    fn view<'py>(
        &self,
        py: Python<'py>,
        language: Option<Arg<Language>>,
        side: Option<Arg<Viewer>>,
    ) -> Converted<'py> {
        let language = or(language, self.spoken());
        let view = self.with(|session| session.view_for(or(side, Viewer::Table), language));
        python_view(py, &view, language)
    }

    /// Every event from the view with this `revision` to the one shown now, in order. It is None if
    /// the board must be drawn afresh: after an undo, a load, a new game or a jump in time.
    fn events_since(&self, revision: Object) -> PyResult<Option<Vec<PyEvent>>> {
        let revision = u64::try_from(integer(revision, "a view's revision")?).ok();
        let events = self.with(|session| session.events_since(revision?));
        Ok(events.map(|all| all.into_iter().map(PyEvent).collect()))
    }

    /// Shows the game as it stood after so many steps, without changing it. None comes back to
    /// the present. Meanwhile nothing can be played, and the computer waits.
    fn look_at(&self, py: Python<'_>, step: Option<Object>) -> PyResult<()> {
        let steps = step.map(|step| self.game(py).get().steps(step, "step")).transpose()?;
        self.with(|session| session.look_at(steps));
        Ok(())
    }

    /// The game's review. Where a person plays the computer, it names the computer, and leaves out
    /// its finds and lessons unless one decided the game.
    fn review<'py>(&self, py: Python<'py>) -> Converted<'py> {
        report(py, self.reviewed(py)?, self.spoken())
    }

    /// Shows the game after `steps` steps, with `action` drawn beside the action that was played.
    /// For a review's Moment, pass `moment.steps` and `moment.action`.
    fn show_moment(&self, steps: usize, action: Option<Arg<Action>>) {
        self.with(|session| session.show_moment(steps, action.map(|it| it.0)))
    }

    /// Goes back to a review's Moment, or to the choice after so many steps, for another try.
    ///
    /// `touch`, `play` and `hint` then work on that position. An action is not played but judged:
    /// the view's `trial` and `advice` say how good it is. `look_at(None)` comes back to the game.
    fn try_again(&self, py: Python<'_>, moment: Object) -> PyResult<()> {
        let steps = &moment.getattr_opt("steps")?.unwrap_or(moment.clone());
        let steps = self.game(py).get().steps(steps, "moment")?;
        self.attempt(|session| session.try_again(steps))
    }

    /// Puts the other side at the bottom.
    fn flip(&self) {
        self.session.with(|it| it.flip());
    }

    /// Shows or hides the danger to one side's pieces. That side is the view's `side=` if given, or
    /// else the person who plays against the computer, or else the side to act.
    ///
    /// It is drawn on that side's pieces, and on the targets of the piece in hand. For the whole map
    /// use `svg(danger=side)`.
    #[pyo3(signature = (shown=true))]
    fn show_danger(&self, shown: bool) {
        self.session.with(|it| it.show_danger(shown));
    }

    /// The view as SVG. It takes `side` as `view` does, and the options of `Position.svg`.
    #[pyo3(signature = (*, side=None, **options))]
    fn svg(&self, side: Option<Arg<Viewer>>, options: Option<Options>) -> PyResult<String> {
        picture::svg(self.picture(side), options)
    }

    /// The view's board as lines of text. It takes `side`, and the options of `Position.text`.
    #[pyo3(signature = (*, side=None, **options))]
    fn text(&self, side: Option<Arg<Viewer>>, options: Option<Options>) -> PyResult<String> {
        picture::text(self.picture(side), options)
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None, None)
    }

    fn __str__(&self) -> PyResult<String> {
        self.text(None, None)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let wait = self.with(|session| session.waiting_for());
        Ok(format!("<Session waiting for {wait}: {}>", self.game(py).bind(py).repr()?))
    }
}
