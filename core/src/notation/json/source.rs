//! JSON values that remember where they stand, so that an error can point at one.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::game::Game;
use crate::notation::error::Token;
use crate::notation::{Cause, NotationError, is_blank};

/// An object's entries in their order, repeats included. Reading keeps at most `MAX_TAGS + 2`:
/// enough to go over the limit even if one is the usual `Variant` tag, which a game does not store.
#[derive(Default)]
pub(super) struct Entries<T>(pub(super) Vec<(T, T)>);

impl<T: Serialize> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Collect<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Collect<T> {
            type Value = Entries<T>;

            fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
                let mut entries = Vec::new();
                while let Some(entry) = map.next_entry()? {
                    if entries.len() <= Game::MAX_TAGS + 1 {
                        entries.push(entry);
                    }
                }
                Ok(Entries(entries))
            }
        }

        deserializer.deserialize_map(Collect(PhantomData))
    }
}

/// One value of a JSON text that is known to be well formed.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    source: &'a str,
    raw: &'a str,
}

pub(super) type Fallible<T> = Result<T, NotationError>;

impl<'a> Value<'a> {
    pub(super) fn root(source: &'a str) -> Fallible<Value<'a>> {
        match serde_json::from_str::<&RawValue>(source) {
            Ok(raw) => Ok(Value { source, raw: raw.get() }),
            Err(error) => {
                let line = source.split('\n').nth(error.line().saturating_sub(1)).unwrap_or("");
                let column =
                    if error.is_eof() { line.len() } else { error.column().saturating_sub(1) };
                let start = (0..=column).rfind(|&at| line.is_char_boundary(at)).unwrap_or(0);
                let word = line[start..].split(is_blank).next().unwrap_or("");
                Err(Token::within(source, word).error(Cause::JsonSyntax))
            }
        }
    }

    /// An error at this value. The token of a string leaves its quotes out.
    pub(super) fn error(self, cause: Cause) -> NotationError {
        self.token().error(cause)
    }

    fn token(self) -> Token {
        let inside = self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        Token::within(self.source, inside.unwrap_or(self.raw))
    }

    pub(super) fn is_null(self) -> bool {
        self.raw == "null"
    }

    /// The value as a `T`. If it is not one, the error shows `example`.
    pub(super) fn get<T: Deserialize<'a>>(self, example: &'static str) -> Fallible<T> {
        serde_json::from_str(self.raw).map_err(|_| self.error(Cause::JsonValue(example)))
    }

    /// The value of a string, read as any typed text is.
    pub(super) fn parse<T: FromStr<Err = NotationError>>(
        self,
        example: &'static str,
    ) -> Fallible<T> {
        self.get::<String>(example)?.parse().map_err(|error| self.token().relocate(error))
    }

    pub(super) fn entries(self, example: &'static str) -> Fallible<Vec<[Value<'a>; 2]>> {
        let Entries(entries) = self.get::<Entries<&RawValue>>(example)?;
        Ok(entries.into_iter().map(|(key, value)| [self.child(key), self.child(value)]).collect())
    }

    /// Visits an array's items without holding them, and stops at the first error.
    pub(super) fn for_each(
        self,
        example: &'static str,
        mut visit: impl FnMut(Value<'a>) -> Fallible<()>,
    ) -> Fallible<()> {
        struct Each<F>(F);

        impl<'de, F: FnMut(&'de RawValue) -> bool> Visitor<'de> for Each<F> {
            type Value = ();

            fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.write_str("an array")
            }

            fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
                while items.next_element()?.is_some_and(&mut self.0) {}
                Ok(())
            }
        }

        let mut verdict = Ok(());
        let each = Each(|item| {
            verdict = visit(self.child(item));
            verdict.is_ok()
        });
        let walked = serde_json::Deserializer::from_str(self.raw).deserialize_seq(each);
        verdict?;
        walked.map_err(|_| self.error(Cause::JsonValue(example)))
    }

    fn child(self, raw: &'a RawValue) -> Value<'a> {
        Value { raw: raw.get(), ..self }
    }
}
