//! The core's view as the `View` of `_view.py`. The core lists the fields, so none can be left out.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{IntoPyObjectExt, intern};
use xadrez_sorte::{
    Action, Color, Dice, Direction, Event, Fact, Language, Localize, LostTurn, Outcome, Piece,
    Position, Promotion, Refusal, Role, Roll, RollOffResult, Square, Task, Trial, View, Wait,
};

use crate::action::Reused;
use crate::cache::{Converted, item};
use crate::dataclass::{attributes, build};
use crate::dice::PyRoll;
use crate::enums::{Member, Text};
use crate::event::PyEvent;
use crate::outcome::PyOutcome;
use crate::position::PyPosition;
use crate::reports::fact;

pub(super) fn python_view<'py>(py: Python<'py>, view: &View, language: Language) -> Converted<'py> {
    let built = build(item!(py, "._view", "View")?, ())?;
    let fields = attributes(&built)?;
    let set = |name, value: &dyn Field| fields.set_item(name, value.to_python(py, language)?);
    macro_rules! set_each {
        // The caller knows whom it asked for, and two views that show the same are equal.
        (viewer) => {};
        ($name:ident) => { set(intern!(py, stringify!($name)), &view.$name)? };
        ($($name:ident),*) => { $(set_each!($name);)* };
    }
    xadrez_sorte::with_view_fields!(set_each);
    // What Rust gives through a field's methods.
    let refusal = view.refusal.as_ref();
    set(intern!(py, "refusal_code"), &refusal.map(|it| it.code().to_owned()))?;
    set(intern!(py, "refusal_piece"), &refusal.and_then(Refusal::piece))?;
    set(intern!(py, "refusal_origin"), &refusal.and_then(Refusal::origin))?;
    set(intern!(py, "refusal_square"), &refusal.and_then(Refusal::square))?;
    set(intern!(py, "lost_turn_role"), &view.lost_turn.and_then(LostTurn::role))?;
    Ok(built)
}

/// A type that the view holds.
trait Field {
    fn to_python<'py>(&self, py: Python<'py>, language: Language) -> Converted<'py>;
}

macro_rules! fields {
    ($($($type:ty),* => |$it:ident, $py:pat_param, $language:pat_param| $value:expr;)*) => {$($(
        impl Field for $type {
            fn to_python<'py>(&self, py: Python<'py>, language: Language) -> Converted<'py> {
                let ($it, $py, $language) = (self, py, language);
                $value.into_bound_py_any(py)
            }
        }
    )*)*};
}

fields! {
    bool, u8, u64, usize, String => |it, _, _| it;
    Color, Role, Piece, Dice, Direction, Task => |it, _, _| Member(*it);
    LostTurn, Promotion, RollOffResult, Trial => |it, _, _| Member(*it);
    Square => |it, _, _| Text(*it);
    Wait => |it, _, _| it.to_string();
    Action => |it, _, _| Reused(*it);
    Event => |it, _, _| PyEvent(*it);
    Outcome => |it, _, _| PyOutcome(*it);
    Position => |it, _, _| PyPosition(*it);
    Roll => |it, _, _| PyRoll(*it);
    Fact => |it, py, _| fact(py, it)?;
    Refusal => |it, _, language| it.describe(language).to_string();
}

impl<T: Field> Field for Option<T> {
    fn to_python<'py>(&self, py: Python<'py>, language: Language) -> Converted<'py> {
        self.as_ref().map(|it| it.to_python(py, language)).transpose()?.into_bound_py_any(py)
    }
}

impl<T: Field> Field for Vec<T> {
    fn to_python<'py>(&self, py: Python<'py>, language: Language) -> Converted<'py> {
        let items = self.iter().map(|it| it.to_python(py, language));
        PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)?.into_bound_py_any(py)
    }
}

impl<T: Field> Field for [T; 2] {
    fn to_python<'py>(&self, py: Python<'py>, language: Language) -> Converted<'py> {
        (self[0].to_python(py, language)?, self[1].to_python(py, language)?).into_bound_py_any(py)
    }
}
