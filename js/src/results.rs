//! What calls return.

use std::cell::RefCell;
use std::fmt::Display;

use js_sys::{Array, JSON};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use xadrez_sorte::Action;

pub(crate) fn json_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_throw()
}

pub(crate) fn json(value: impl Serialize) -> JsValue {
    JSON::parse(&json_text(&value)).unwrap_throw()
}

/// Reads what a class's `pack` wrote.
pub(crate) fn unpacked<T: DeserializeOwned>(packed: &str) -> T {
    serde_json::from_str(packed).unwrap_throw()
}

/// Making a string costs more than a move, so the text of each action and throw is made once.
pub(crate) fn with_text<T>(
    number: usize,
    value: impl Display,
    work: impl FnOnce(&JsValue) -> T,
) -> T {
    thread_local!(static TEXTS: RefCell<Vec<Option<JsValue>>> = RefCell::default());
    TEXTS.with_borrow_mut(|texts| {
        texts.resize(texts.len().max(number + 1), None);
        work(texts[number].get_or_insert_with(|| value.to_string().into()))
    })
}

pub(crate) fn actions(actions: impl IntoIterator<Item = Action>) -> Array {
    let list = Array::new();
    for action in actions {
        with_text(action.number().into(), action, |text| list.push(text));
    }
    list
}
