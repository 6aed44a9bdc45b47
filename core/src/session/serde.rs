//! All of a session, its seed included, checked on the way in as its calls would be.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::saving::is_undecided;
use super::state::Focus;
use super::undo::Undone;
use super::{Refusal, Session};
use crate::board::Square;
use crate::dice::Roll;
use crate::engine::Level;
use crate::game::Game;
use crate::rules::Action;

const VERSION: u64 = 1;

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
    refusal: Option<Refusal>,
    is_step_on: bool,
    shows_danger: bool,
    is_flipped: bool,
    revision: u64,
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Focus { looking_at, selected, hint, refusal, is_step_on } = self.focus.clone();
        let stored = Stored {
            version: VERSION,
            game: self.game.clone(),
            seed: self.seed(),
            players: self.players.map(|player| player.map(Level::get)),
            real_dice: self.real_dice,
            rolling_off: self.rolling_off.clone(),
            undone: self.undone.clone(),
            looking_at,
            selected,
            hint,
            refusal,
            is_step_on,
            shows_danger: self.shows_danger,
            is_flipped: self.is_flipped,
            revision: self.revision,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Session, D::Error> {
        let it = Stored::deserialize(deserializer)?;
        if it.version > VERSION {
            return Err(D::Error::custom(crate::notation::Cause::NewerVersion(it.version)));
        }
        let earlier = it.looking_at.and_then(|steps| it.game.position_at(steps));
        let position = earlier.unwrap_or(*it.game.position());
        let is_own =
            |square| position.piece_at(square).is_some_and(|it| it.color == position.turn());
        let is_sound = it.rolling_off.as_deref().is_none_or(is_undecided)
            && it.looking_at.is_none_or(|steps| steps < it.game.history().len())
            && it.selected.is_none_or(is_own)
            && it.hint.is_none_or(|action| position.check(action).is_ok())
            && it.revision < u64::MAX / 2;
        if !is_sound {
            return Err(D::Error::custom("the session contradicts its game"));
        }
        let [white, black] =
            it.players.map(|it| it.map(Level::new).transpose().map_err(D::Error::custom));
        let mut session = Session::new(white?, black?, position.rules(), it.seed);
        session.replace_game(it.game, it.rolling_off);
        let Stored { looking_at, selected, hint, refusal, is_step_on, .. } = it;
        session.focus = Focus { looking_at, selected, hint, refusal, is_step_on };
        (session.real_dice, session.undone, session.revision) =
            (it.real_dice, it.undone, it.revision);
        (session.shows_danger, session.is_flipped) = (it.shows_danger, it.is_flipped);
        Ok(session)
    }
}
