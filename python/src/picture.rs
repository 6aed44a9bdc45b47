//! The keyword arguments of `svg()` and `text()`.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use xadrez_sorte::{Action, Color, Ink, Language, Picture, Roll, Square, TextStyle};

use crate::arguments::{Arg, FromPython, Object, bounded, items, text as text_of, wrong_type};
use crate::cache::item;
use crate::calls::attached;

pub(crate) type Options<'a, 'py> = &'a Bound<'py, PyDict>;

pub(crate) fn svg(mut picture: Picture, options: Option<Options>) -> PyResult<String> {
    for (name, value) in options.into_iter().flatten() {
        picture = match &*name.str()?.to_cow()? {
            "roll" => picture.roll(Option::<Roll>::from_python(&value)?),
            "size" => picture.size(bounded(&value, "size", 1..=u32::MAX)?),
            name => with_option(picture, "svg", name, &value)?,
        };
    }
    Ok(picture.svg())
}

pub(crate) fn text(mut picture: Picture, options: Option<Options>) -> PyResult<String> {
    let mut style = None;
    for (name, value) in options.into_iter().flatten() {
        match &*name.str()?.to_cow()? {
            "style" => style = Some(TextStyle::from_python(&value)?),
            "ansi" => picture = picture.ansi(value.is_truthy()?),
            name => picture = with_option(picture, "text", name, &value)?,
        }
    }
    // `print` adds the last line break.
    let draw = |style| picture.text(style).trim_end_matches('\n').to_owned();
    match style {
        Some(style) => Ok(draw(style)),
        None if printable("♙")? == "♙" => printable(&draw(TextStyle::Unicode)),
        None => printable(&draw(TextStyle::Ascii)),
    }
}

fn printable(text: &str) -> PyResult<String> {
    attached(|py| item!(py, "._output", "printable")?.call1((text,))?.extract())
}

fn with_option(picture: Picture, method: &str, name: &str, value: Object) -> PyResult<Picture> {
    let player = || text_of(value).ok_or_else(|| wrong_type(value, "a player's name"));
    Ok(match name {
        "language" | "white" | "black" | "arrows" | "marks" | "caption" if value.is_none() => {
            picture
        }
        "language" => picture.language(Language::from_python(value)?),
        "white" => picture.name(Color::White, &player()?),
        "black" => picture.name(Color::Black, &player()?),
        "bottom" => picture.bottom(Color::from_python(value)?),
        "last_action" => picture.last_action(Option::<Action>::from_python(value)?),
        "targets" => picture.targets(value.is_truthy()?),
        "selected" => picture.selected(Option::<Square>::from_python(value)?),
        "danger" => picture.danger(Option::<Color>::from_python(value)?),
        "arrows" => inked(value, picture, |picture, Arrow(it), ink| picture.action(it, ink))?,
        "marks" => inked(value, picture, Picture::mark)?,
        "caption" => {
            picture.caption(&text_of(value).ok_or_else(|| wrong_type(value, "a caption"))?)
        }
        "board_only" => picture.board_only(value.is_truthy()?),
        _ => {
            let message = format!("{method}() got an unexpected keyword argument '{name}'");
            return Err(PyTypeError::new_err(message));
        }
    })
}

/// An action, or a pair of squares.
struct Arrow(Action);

impl FromPython for Arrow {
    fn from_python(value: Object) -> PyResult<Arrow> {
        let Ok((Arg(from), Arg(to))) = value.extract() else {
            return Action::from_python(value).map(Arrow);
        };
        Ok(Arrow(Action::moving(from, to)))
    }
}

/// Draws each item of a list in green, or each key of a dict in the colour that is its value.
/// A `str` is split at spaces, so "e1e3 a1a2" is a list of two items.
fn inked<T: FromPython>(
    given: Object,
    picture: Picture,
    draw: fn(Picture, T, Ink) -> Picture,
) -> PyResult<Picture> {
    let list = if text_of(given).is_some() { &given.call_method0("split")? } else { given };
    items(list, "a list, or a dict of colours")?.try_fold(picture, |picture, item| {
        given.py().check_signals()?;
        let item = item?;
        let ink =
            given.is_instance_of::<PyDict>().then(|| Ink::from_python(&given.get_item(&item)?));
        Ok(draw(picture, T::from_python(&item)?, ink.transpose()?.unwrap_or_default()))
    })
}

impl FromPython for Ink {
    fn from_python(object: Object) -> PyResult<Ink> {
        match text_of(object).as_deref() {
            Some("green") => Ok(Ink::Green),
            Some("red") => Ok(Ink::Red),
            Some("blue") => Ok(Ink::Blue),
            Some("yellow") => Ok(Ink::Yellow),
            _ => Err(PyValueError::new_err("a colour must be 'green', 'red', 'blue' or 'yellow'")),
        }
    }
}

impl FromPython for TextStyle {
    fn from_python(object: Object) -> PyResult<TextStyle> {
        match text_of(object).as_deref() {
            Some("unicode") => Ok(TextStyle::Unicode),
            Some("ascii") => Ok(TextStyle::Ascii),
            _ => Err(PyValueError::new_err("style must be 'unicode' or 'ascii'")),
        }
    }
}
