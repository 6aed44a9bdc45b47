//! Reads a serialised session of any version as the present one. Version 1 has no `added`, and
//! keeps its refusal in `refusal`. Versions 1 and 2 have no `fair_play`.

use core::fmt::{self, Formatter};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::layout::{PlainRefusal, Stored};
use crate::session::Refusal;

/// The fields of [`Stored`], in order.
#[rustfmt::skip]
const FIELDS: [&str; 17] = [
    "version", "game", "seed", "players", "real_dice", "rolling_off", "undone", "looking_at",
    "selected", "hint", "refusal", "is_step_on", "shows_danger", "is_flipped", "revision", "added",
    "fair_play",
];

pub(super) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Stored, D::Error> {
    let mut stored = deserializer.deserialize_struct("Session", &FIELDS, AnyVersion)?;
    if let Some(PlainRefusal { code, english, portuguese, square }) = stored.refusal.take() {
        let refusal = Refusal { code, english, portuguese, square, piece: None, origin: None };
        stored.added.refusals.table = Some(refusal);
    }
    Ok(stored)
}

/// A format without field names, such as postcard, cannot tell that a field is missing, so there
/// the last two are read only if the version has them.
struct AnyVersion;

impl<'de> Visitor<'de> for AnyVersion {
    type Value = Stored;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a Session")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Stored, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Stored, A::Error> {
        let first = First(FIELDS.len() - 2, &mut fields);
        let mut stored = Stored::deserialize(SeqAccessDeserializer::new(first))?;
        if stored.version > 1 {
            stored.added = fields.next_element()?.ok_or(A::Error::missing_field("added"))?;
        }
        if stored.version > 2 {
            stored.fair_play =
                fields.next_element()?.ok_or(A::Error::missing_field("fair_play"))?;
        }
        Ok(stored)
    }
}

/// A sequence cut off after this many elements.
struct First<A>(usize, A);

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for First<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        let Some(left) = self.0.checked_sub(1) else { return Ok(None) };
        self.0 = left;
        self.1.next_element_seed(seed)
    }
}
