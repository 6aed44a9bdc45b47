//! The shape of a JSON game, for writing it and for serde.

use core::fmt::{self, Formatter};
use core::mem::replace;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::VERSION;
use super::source::Entries;
use crate::game::Game;

/// Defines `Document` for serde and `KEYS` for the reader from one list of keys.
macro_rules! document {
    ($($(#[$option:meta])* $key:ident: $type:ty,)*) => {
        /// Every value is kept as text here, so that the one reader does all the checking.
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
        let resignation = game.outcome().filter(|_| !game.position().is_over());
        Document {
            version: VERSION,
            tags: Entries(game.tags().map(|(name, value)| (name.into(), value.into())).collect()),
            start: game.start().to_string(),
            roll_off: rolls.iter().map(ToString::to_string).collect(),
            steps: game.history().iter().map(ToString::to_string).collect(),
            comments: game.comments().iter().map(comment).collect(),
            resigned: resignation.and_then(|it| it.winner()).map(|winner| (!winner).to_string()),
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers are always JSON")
    }
}

impl Game {
    /// The game as JSON. It holds the throws and never the seed.
    pub fn to_json(&self) -> String {
        Document::new(self).to_json()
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
            }
        }
        Ok(it.to_json())
    }
}
