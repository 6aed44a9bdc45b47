//! What callers pass. JavaScript can pass anything, so every value is read from its text.

use js_sys::{Array, ArrayBuffer, Object, Uint8Array};
use wasm_bindgen::prelude::*;
use xadrez_sorte::session::Viewer;
use xadrez_sorte::text::printable;
use xadrez_sorte::{
    Action, Color, Grade, HouseRules, Language, Level, Position, Roll, RollOff, Square, Theme,
};

use crate::error::{Result, Thrown, bad_argument, bad_word};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;
    #[wasm_bindgen(typescript_type = "number")]
    pub type Count;
    #[wasm_bindgen(typescript_type = "number | bigint | string")]
    pub type Seed;
    #[wasm_bindgen(typescript_type = "number | string")]
    pub type Die;
    #[wasm_bindgen(typescript_type = "Color")]
    pub type Side;
    #[wasm_bindgen(typescript_type = "Color | 'spectator'")]
    pub type Caller;
    #[wasm_bindgen(typescript_type = "Position | string")]
    pub type Place;
    #[wasm_bindgen(typescript_type = "string | Uint8Array | ArrayBuffer")]
    pub type Source;

    #[wasm_bindgen(catch, js_name = String)]
    pub(crate) fn text(value: &JsValue) -> Result<String>;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

/// The text of an object that has none of its own.
const AN_OBJECT: &str = "[object Object]";

pub(crate) fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    fill_at_random(&mut bytes);
    u64::from_le_bytes(bytes)
}

pub(crate) trait FromJs: Sized {
    fn from_js(value: &JsValue) -> Result<Self>;
}

pub(crate) fn read<T: FromJs>(value: &JsValue) -> Result<T> {
    T::from_js(value)
}

pub(crate) fn optional<T: FromJs>(value: Option<impl AsRef<JsValue>>) -> Result<Option<T>> {
    value.map(|it| read(it.as_ref())).transpose()
}

pub(crate) fn or_default<T: FromJs + Default>(value: Option<impl AsRef<JsValue>>) -> Result<T> {
    optional(value).map(Option::unwrap_or_default)
}

pub(crate) fn expected(value: &JsValue, english: &str, portuguese: &str) -> Thrown {
    let given = String::from_iter(text(value).unwrap_or_default().chars().take(40));
    let given =
        if value.is_string() { format!("{given:?}") } else { printable(&given).to_string() };
    bad_argument(
        &format!("Expected {english}, not {given}."),
        &format!("Esperava {portuguese}, não {given}."),
    )
}

macro_rules! from_js {
    ($($($type:ty),* => |$value:ident| $read:expr;)*) => {$($(
        impl FromJs for $type {
            fn from_js($value: &JsValue) -> Result<Self> {
                $read
            }
        }
    )*)*};
}

from_js! {
    Action, Color, HouseRules, Language, Roll, RollOff, Square => |it| text(it)?.parse().map_err(bad_word);
    Position => |it| match text(it)? {
        text if text == AN_OBJECT => Err(expected(it, "a Position or its text", "uma Position ou o texto dela")),
        text => Ok(text.parse()?),
    };
    String => |it| it.as_string().ok_or_else(|| expected(it, "a string", "um texto"));
    bool => |it| it.as_bool().ok_or_else(|| expected(it, "true or false", "true ou false"));
    u8, u32, usize => |it| whole(it, Self::MAX as u64).map(|it| it as Self);
    // A larger number has lost digits, so two seeds would give one game.
    u64 => |it| whole(it, if it.as_f64().is_some() { (1 << 53) - 1 } else { u64::MAX });
    Level => |it| Ok(Level::new(read(it).map_err(|_| expected(it, "a level", "um nível"))?)?);
    Viewer => |it| if *it == "spectator" { Ok(Viewer::Spectator) } else { read(it).map(Viewer::Side) };
    Theme => |it| one_of(it, Theme::ALL, Theme::code);
    Grade => |it| one_of(it, Grade::ALL, Grade::code);
}

fn whole(value: &JsValue, most: u64) -> Result<u64> {
    text(value)?.parse().ok().filter(|&it| it <= most).ok_or_else(|| {
        let english = format!("a whole number from 0 to {most}");
        expected(value, &english, &format!("um número inteiro de 0 a {most}"))
    })
}

pub(crate) fn one_of<T: Copy>(
    value: &JsValue,
    all: &[T],
    code: fn(T) -> &'static str,
) -> Result<T> {
    all.iter().copied().find(|&it| *value == code(it)).ok_or_else(|| {
        let codes = Vec::from_iter(all.iter().map(|&it| code(it)));
        expected(value, &codes.join(" or "), &codes.join(" ou "))
    })
}

impl<T: FromJs> FromJs for Vec<T> {
    fn from_js(value: &JsValue) -> Result<Vec<T>> {
        let list: &Array =
            value.dyn_ref().ok_or_else(|| expected(value, "an array", "um array"))?;
        list.iter().map(|it| read(&it)).collect()
    }
}

impl Source {
    pub(crate) fn bytes(&self) -> Result<Vec<u8>> {
        if self.is_instance_of::<ArrayBuffer>() || ArrayBuffer::is_view(self) {
            return Ok(Uint8Array::new(self).to_vec());
        }
        let text = self.as_string().map(String::into_bytes);
        text.ok_or_else(|| {
            expected(self, "a record's text or bytes", "o texto ou os bytes de um registro")
        })
    }
}

/// Two dice, or else a sum or a throw's text.
pub(crate) fn throw(first: &JsValue, second: Option<impl AsRef<JsValue>>) -> Result<Roll> {
    let Some(second) = second else { return read(first) };
    format!("{}+{}", text(first)?, text(second.as_ref())?).parse().map_err(bad_word)
}

/// The keys of an object of options, with their values, but for those that are null or undefined.
pub(crate) fn entries(given: &JsValue, known: &[&str]) -> Result<Vec<(String, JsValue)>> {
    if !given.is_object() || given.is_array() || text(given).is_ok_and(|it| it != AN_OBJECT) {
        return Err(expected(given, "an object of options", "um objeto de opções"));
    }
    let pairs =
        Object::entries(given.unchecked_ref::<Object>()).into_iter().map(Array::unchecked_from_js);
    let pairs = pairs.filter(|it: &Array| !it.get(1).is_null_or_undefined());
    let checked = |it: Array| match text(&it.get(0))? {
        key if known.contains(&&*key) => Ok((key, it.get(1))),
        _ => Err(expected(
            &it.get(0),
            &format!("one of the options {}", known.join(", ")),
            &format!("uma das opções {}", known.join(", ")),
        )),
    };
    pairs.map(checked).collect()
}

/// Declares an object of options for TypeScript, as the argument `$given`, and as a struct to read
/// it into.
macro_rules! options {
    ($name:ident from $given:ident = $interface:literal {
        $($(#[doc = $doc:literal])? $field:ident: $type:ty = $key:literal: $declared:literal,)*
    }) => {
        #[wasm_bindgen(typescript_custom_section)]
        const _: &str = concat!("export interface ", $interface, " {\n",
            $($("  /**", $doc, " */\n",)? "  ", $key, "?: ", $declared, " | null | undefined;\n",)* "}");

        #[wasm_bindgen]
        extern "C" {
            #[wasm_bindgen(typescript_type = $interface)]
            pub type $given;
        }

        #[derive(Default)]
        struct $name { $($field: Option<$type>,)* }

        impl crate::arguments::FromJs for $name {
            fn from_js(given: &JsValue) -> crate::error::Result<$name> {
                let mut options = $name::default();
                for (key, value) in crate::arguments::entries(given, &[$($key),*])? {
                    $(if key == $key { options.$field = Some(crate::arguments::read(&value)?) })*
                }
                Ok(options)
            }
        }
    };
}

pub(crate) use options;
