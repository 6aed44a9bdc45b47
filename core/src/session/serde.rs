//! Serde for a whole session, with its seed. A session that contradicts its game is refused on reading.

use core::fmt::{self, Formatter};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal::Refusals;
use super::saving::is_undecided;
use super::state::Focus;
use super::undo::Undone;
use super::{Refusal, Session};
use crate::board::{Color, Square};
use crate::coach::{Advice, Attempt};
use crate::dice::Roll;
use crate::engine::Level;
use crate::game::Game;
use crate::notation::Cause;
use crate::rules::Action;

const VERSION: u64 = 2;

/// The fields of [`Stored`], in order.
#[rustfmt::skip]
const FIELDS: [&str; 16] = [
    "version", "game", "seed", "players", "real_dice", "rolling_off", "undone", "looking_at",
    "selected", "hint", "refusal", "is_step_on", "shows_danger", "is_flipped", "revision", "added",
];

#[derive(Serialize, Deserialize)]
#[serde(rename = "Session")]
struct Stored {
    version: u64,
    game: Game,
    seed: u64,
    players: [Option<u8>; 2],
    real_dice: bool,
    rolling_off: Option<Vec<Roll>>,
    undone: Vec<Undone>,
    looking_at: Option<usize>,
    selected: Option<Square>,
    hint: Option<Action>,
    /// Only version 1 stores a refusal here. Version 2 has them in `added`.
    refusal: Option<FirstRefusal>,
    is_step_on: bool,
    shows_danger: bool,
    is_flipped: bool,
    revision: u64,
    #[serde(default)]
    added: Added,
}

/// What version 2 added.
#[derive(Default, Serialize, Deserialize)]
struct Added {
    host_dice: bool,
    host_throws: Vec<(u64, Roll)>,
    bots: [bool; 2],
    refusals: Refusals,
    tried: Option<Square>,
    #[serde(default)]
    is_trying: bool,
    #[serde(default)]
    attempt: Option<Attempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Refusal")]
struct FirstRefusal {
    code: String,
    english: String,
    portuguese: String,
    square: Option<Square>,
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Focus { looking_at, selected, tried, hint, refusals, is_step_on, is_trying, attempt } =
            self.focus.clone();
        let stored = Stored {
            version: VERSION,
            game: self.game.clone(),
            seed: self.seed(),
            players: Color::ALL.map(|color| self.player(color).map(Level::get)),
            real_dice: self.real_dice,
            rolling_off: self.rolling_off.clone(),
            undone: self.undone.clone(),
            looking_at,
            selected,
            hint: hint.map(|it| it.action),
            refusal: None,
            is_step_on,
            shows_danger: self.shows_danger,
            is_flipped: self.is_flipped,
            revision: self.revision,
            added: Added {
                host_dice: self.host_dice,
                host_throws: self.host_throws.clone().into_iter().collect(),
                bots: Color::ALL.map(|color| self.is_bot(color)),
                refusals,
                tried,
                is_trying,
                attempt,
            },
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Session, D::Error> {
        let it = deserializer.deserialize_struct("Session", &FIELDS, AnyVersion)?;
        if it.version > VERSION {
            return Err(D::Error::custom(Cause::NewerVersion(it.version)));
        }
        let earlier = it.looking_at.and_then(|steps| it.game.position_at(steps));
        let position = earlier.unwrap_or(*it.game.position());
        let is_own =
            |square| position.piece_at(square).is_some_and(|it| it.color == position.turn());
        let is_sound = it.rolling_off.as_deref().is_none_or(is_undecided)
            && it.looking_at.is_none_or(|steps| steps < it.game.history().len())
            && it.selected.is_none_or(is_own)
            && it.hint.is_none_or(|action| position.check(action).is_ok())
            && (!it.added.is_trying || earlier.is_some_and(|it| it.legal_actions().len() > 1))
            && it.added.attempt.as_ref().is_none_or(|tried| {
                it.added.is_trying && position.check(tried.advice.action).is_ok()
            })
            && it.revision < u64::MAX / 2;
        if !is_sound {
            return Err(D::Error::custom("the session contradicts its game"));
        }
        let [white, black] =
            it.players.map(|it| it.map(Level::new).transpose().map_err(D::Error::custom));
        let mut session = Session::new(white?, black?, position.rules(), it.seed);
        session.replace_game(it.game, it.rolling_off);
        let Added { host_dice, host_throws, bots, mut refusals, tried, is_trying, attempt } =
            it.added;
        Color::ALL.into_iter().filter(|&it| bots[it as usize]).for_each(|it| session.set_bot(it));
        if let Some(FirstRefusal { code, english, portuguese, square }) = it.refusal {
            let (piece, origin) = (None, None);
            refusals.table = Some(Refusal { code, english, portuguese, square, piece, origin });
        }
        let Stored { looking_at, selected, hint, is_step_on, .. } = it;
        let hint = hint.map(|action| Advice::hint(&position, action));
        Ok(Session {
            focus: Focus {
                looking_at,
                selected,
                tried,
                hint,
                refusals,
                is_step_on,
                is_trying,
                attempt,
            },
            real_dice: it.real_dice,
            host_dice,
            host_throws: host_throws.into_iter().collect(),
            undone: it.undone,
            revision: it.revision,
            shows_danger: it.shows_danger,
            is_flipped: it.is_flipped,
            ..session
        })
    }
}

/// Reads either version. A format without field names, such as postcard, cannot tell that a field
/// is missing, so there `added` is read only if the version is above 1.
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
        let first = First(FIELDS.len() - 1, &mut fields);
        let mut stored = Stored::deserialize(SeqAccessDeserializer::new(first))?;
        if stored.version > 1 {
            stored.added = fields.next_element()?.ok_or(A::Error::missing_field("added"))?;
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
