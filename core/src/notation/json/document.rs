//! The shape of a JSON game, for writing it and for serde.

use core::fmt::{self, Formatter};
use core::mem::replace;
use std::io;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::VERSION;
use super::source::Entries;
use crate::game::Game;
use crate::rules::{Ending, Outcome};
use crate::text::is_unsafe;

/// Defines `Document` for serde and `KEYS` for the reader from one list of keys.
macro_rules! document {
    ($($(#[$option:meta])* $key:ident: $type:ty,)*) => {
        /// Positions and steps are kept as text here, so that the one reader does all the checking.
        #[derive(Default, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Document {
            $($(#[$option])* $key: $type,)*
        }

        pub(super) const KEYS: &[&str] = &[$(stringify!($key)),*];
    };
}

document! {
    #[serde(deserialize_with = "known_version")]
    version: u64,
    #[serde(default)]
    tags: Entries<String>,
    start: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    roll_off: Vec<String>,
    steps: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<Comment>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<String>,
    /// Any other ending off the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Comment {
    after: usize,
    text: String,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        newer if newer > VERSION => {
            Err(D::Error::custom(crate::notation::Cause::NewerVersion(newer)))
        }
        version => Ok(version),
    }
}

impl Document {
    fn new(game: &Game) -> Document {
        let rolls = game.roll_off().map_or(&[][..], |roll_off| roll_off.pairs().as_flattened());
        let comment =
            |it: &crate::game::Comment| Comment { after: it.after, text: it.text.clone() };
        let resignation = game.off_board.filter(|it| it.reason() == Ending::Resigned);
        Document {
            version: VERSION,
            tags: Entries(game.tags().map(|(name, value)| (name.into(), value.into())).collect()),
            start: game.start().to_string(),
            roll_off: rolls.iter().map(ToString::to_string).collect(),
            steps: game.history().iter().map(ToString::to_string).collect(),
            comments: game.comments().iter().map(comment).collect(),
            resigned: resignation.and_then(|it| it.winner()).map(|winner| (!winner).to_string()),
            outcome: game.off_board.filter(|_| resignation.is_none()),
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers are always JSON")
    }
}

impl Game {
    /// The game as JSON. It holds the throws and never the seed.
    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        let mut writer = serde_json::Serializer::with_formatter(&mut json, Escaping);
        Document::new(self).serialize(&mut writer).expect("strings and numbers are always JSON");
        String::from_utf8(json).expect("JSON is text")
    }
}

/// JSON itself escapes only the controls below the blank.
struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W>(&mut self, out: &mut W, mut text: &str) -> io::Result<()>
    where
        W: ?Sized + io::Write,
    {
        while let Some((at, c)) = text.char_indices().find(|it| is_unsafe(it.1)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
            text = &text[at + c.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// The object of [`Game::to_json`]. Binary formats, which cannot leave keys out, get its text.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Document::new(self).serialize(serializer)
        } else {
            serializer.serialize_str(&self.to_json())
        }
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let json = match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(AnyForm)?,
            false => String::deserialize(deserializer)?,
        };
        let describe = |error: crate::notation::NotationError| {
            D::Error::custom(format_args!("{:?}: {}", error.token(), error.cause()))
        };
        Game::from_json(json).map_err(describe)
    }
}

/// Turns a game that serde offers as a string, a map or a sequence into JSON text. All three can
/// come, because inside a tagged enum serde calls even a binary format human-readable.
struct AnyForm;

impl<'de> Visitor<'de> for AnyForm {
    type Value = String;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a game")
    }

    fn visit_str<E: Error>(self, json: &str) -> Result<String, E> {
        Ok(json.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<String, A::Error> {
        Ok(Document::deserialize(MapAccessDeserializer::new(map))?.to_json())
    }

    /// MessagePack may write the fields without their keys, and empty fields are left out, so the later
    /// fields are recognised by their types. Of two lists of strings, the first is `roll_off`.
    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<String, A::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Field {
            Outcome(Outcome),
            Steps(Vec<String>),
            Comments(Vec<Comment>),
            Resigned(String),
        }

        let mut it = Document {
            version: fields.next_element()?.unwrap_or_default(),
            tags: fields.next_element()?.unwrap_or_default(),
            start: fields.next_element()?.unwrap_or_default(),
            steps: fields.next_element()?.ok_or_else(|| A::Error::missing_field("steps"))?,
            ..Document::default()
        };
        while let Some(field) = fields.next_element()? {
            match field {
                Field::Steps(steps) => it.roll_off.extend(replace(&mut it.steps, steps)),
                Field::Comments(comments) => it.comments = comments,
                Field::Resigned(side) => it.resigned = Some(side),
                Field::Outcome(outcome) => it.outcome = Some(outcome),
            }
        }
        Ok(it.to_json())
    }
}
