//! Serde for a whole session, with its seed. A session that contradicts its game is refused on reading.

mod layout;
mod migrations;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::layout::{Added, FairPlay, Stored, VERSION};
use super::saving::{is_undecided, with_roll_off};
use super::state::{Focus, Undone};
use super::{Player, Session};
use crate::coach::{Advice, Attempt};
use crate::engine::Level;
use crate::notation::Cause;

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Focus { looking_at, selected, tried, hint, refusals, is_step_on, is_trying, attempt } =
            self.focus.clone();
        let stored = Stored {
            version: VERSION,
            game: self.game.clone(),
            seed: self.seeds.present,
            players: self.players.map(|it| it.level().map(Level::get)),
            real_dice: self.real_dice,
            rolling_off: self.game.rolling_off().map(<[_]>::to_vec),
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
                bots: self.players.map(|it| it == Player::Bot),
                refusals,
                tried,
                is_trying,
                attempt,
            },
            fair_play: Some(FairPlay {
                next_seed: self.seeds.next,
                allows_undo: self.allows_undo,
                unbroken_since: self.unbroken_since,
            }),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Session, D::Error> {
        let it = migrations::read(deserializer)?;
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
            && !it
                .undone
                .iter()
                .any(|it| matches!(it, Undone::Ruling(it) if it.reason().is_on_board()))
            && it.revision < u64::MAX / 2;
        if !is_sound {
            return Err(D::Error::custom("the session contradicts its game"));
        }
        let Added { host_dice, host_throws, bots, refusals, tried, is_trying, attempt } = it.added;
        let [white, black] = [0, 1].map(|side| match it.players[side] {
            _ if bots[side] => Ok(Player::Bot),
            level => level.map(Level::new).transpose().map(Player::from).map_err(D::Error::custom),
        });
        let mut session = Session::new(white?, black?, position.rules(), it.seed);
        session.set_game(with_roll_off(it.game, it.rolling_off));
        session.unbroken_since = it.revision;
        if let Some(FairPlay { next_seed, allows_undo, unbroken_since }) = it.fair_play {
            (session.seeds.next, session.allows_undo) = (next_seed, allows_undo);
            session.unbroken_since = unbroken_since;
        }
        let Stored { looking_at, selected, hint, is_step_on, .. } = it;
        let hint = hint.map(|action| Advice::hint(&position, action));
        // Like a hint, an attempt is judged again, so that its words are this release's.
        let played = looking_at.and_then(|steps| session.game.history()[steps].action());
        let attempt = attempt
            .zip(played)
            .map(|(it, played)| Attempt::new(&position, it.advice.action, played));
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
