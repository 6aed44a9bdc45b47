//! The shape of a JSON game, for writing it and for serde.

use core::fmt::{self, Formatter, Write};
use core::mem::replace;
use std::borrow::Cow;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::de::DeserializeAsWrap;
use serde_with::{As, DefaultOnNull, Map, Same};

use super::VERSION;
use crate::game::Game;
use crate::notation::record::push_escaped;
use crate::notation::{Cause, NotationError};
use crate::rules::{Ending, Outcome, Position};

pub(super) const KEYS: [&str; 8] =
    ["version", "tags", "start", "roll_off", "steps", "comments", "resigned", "outcome"];

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'a"))]
pub(super) struct Document<'a> {
    #[serde(deserialize_with = "known_version")]
    pub(super) version: u64,
    /// As pairs, so that their order is kept and a repeat is seen.
    #[serde(default, with = "As::<DefaultOnNull<Map<Same, Same>>>")]
    pub(super) tags: Vec<(Text<'a>, Text<'a>)>,
    pub(super) start: Text<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) roll_off: Option<Vec<Text<'a>>>,
    pub(super) steps: Vec<Text<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) comments: Option<Vec<Comment<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) resigned: Option<Text<'a>>,
    /// Any other ending off the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) outcome: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Comment<'a> {
    pub(super) after: usize,
    #[serde(borrow)]
    pub(super) text: Text<'a>,
}

/// A string that is a slice of the input wherever it can be, so that an error can point at it.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Text<'a>(#[serde(borrow)] pub(super) Cow<'a, str>);

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        0 => Err(D::Error::custom("versions start at 1")),
        version @ 1..=VERSION => Ok(version),
        newer => Err(D::Error::custom(Cause::NewerVersion(newer))),
    }
}

impl<'a> Document<'a> {
    /// The steps are spelt into `buffer`, which is far quicker than a string for each.
    fn new(game: &'a Game, buffer: &'a mut String) -> Document<'a> {
        game.history().iter().for_each(|step| _ = write!(buffer, "{step} "));
        let spelt = |value: &dyn ToString| Text(value.to_string().into());
        let tags = game.tags().map(|(name, value)| (Text(name.into()), Text(value.into())));
        let rolls = game.roll_off().map(|it| it.pairs().as_flattened().iter().map(|it| spelt(it)));
        let comments = game.comments().iter();
        let comments =
            comments.map(|it| Comment { after: it.after, text: Text(Cow::from(&it.text)) });
        let resignation = game.off_board.filter(|it| it.reason() == Ending::Resigned);
        Document {
            version: VERSION,
            tags: tags.collect(),
            start: spelt(game.start()),
            roll_off: rolls.map(Iterator::collect),
            steps: buffer.split_ascii_whitespace().map(|it| Text(it.into())).collect(),
            comments: (comments.len() > 0).then(|| comments.collect()),
            resigned: resignation.and_then(|it| it.winner()).map(|winner| spelt(&!winner)),
            outcome: game.off_board.filter(|_| resignation.is_none()),
        }
    }

    fn into_game<E: Error>(self) -> Result<Game, E> {
        let mut game = Game::from_position(Position::default());
        let describe =
            |it: NotationError| E::custom(format_args!("{:?}: {}", it.token(), it.cause()));
        self.replay("", &mut game).map(|()| game).map_err(describe)
    }
}

impl Game {
    /// The game as JSON. It holds the throws and never the seed.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).expect("strings and numbers are always JSON");
        // JSON itself escapes only the controls below the blank.
        if json.bytes().max() <= Some(b'~') {
            return json;
        }
        let mut safe = String::with_capacity(json.len());
        json.chars().for_each(|c| push_escaped(&mut safe, c, false));
        safe
    }
}

/// The object of [`Game::to_json`]. Binary formats, which cannot leave keys out, get its text.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Document::new(self, &mut String::new()).serialize(serializer)
        } else {
            serializer.serialize_str(&self.to_json())
        }
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(AnyForm),
            false => deserializer.deserialize_string(AnyForm),
        }
    }
}

/// Reads a game that serde offers as a string, a map or a sequence. All three can come, because
/// inside a tagged enum serde calls even a binary format human-readable.
struct AnyForm;

impl<'de> Visitor<'de> for AnyForm {
    type Value = Game;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a game")
    }

    fn visit_str<E: Error>(self, json: &str) -> Result<Game, E> {
        Game::from_json(json).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Game, A::Error> {
        Document::deserialize(MapAccessDeserializer::new(map))?.into_game()
    }

    /// MessagePack may write the fields without their keys, and empty fields are left out, so the later
    /// fields are recognised by their types. Of two lists of strings, the first is `roll_off`.
    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Game, A::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, bound(deserialize = "'de: 'a"))]
        enum Field<'a> {
            Outcome(Outcome),
            Steps(Vec<Text<'a>>),
            Comments(Vec<Comment<'a>>),
            Resigned(Text<'a>),
        }

        if fields.next_element()? != Some(VERSION) {
            return Err(A::Error::custom("this version of a game needs a newer library"));
        }
        let mut it = Document {
            tags: fields
                .next_element()?
                .map_or(Vec::new(), DeserializeAsWrap::<_, Map<Same, Same>>::into_inner),
            start: fields.next_element()?.unwrap_or_default(),
            steps: fields.next_element()?.ok_or_else(|| A::Error::missing_field("steps"))?,
            ..Document::default()
        };
        while let Some(field) = fields.next_element()? {
            match field {
                Field::Steps(steps) => it.roll_off = Some(replace(&mut it.steps, steps)),
                Field::Comments(comments) => it.comments = Some(comments),
                Field::Resigned(side) => it.resigned = Some(side),
                Field::Outcome(outcome) => it.outcome = Some(outcome),
            }
        }
        it.into_game()
    }
}
