//! The fields of a serialised session. A format without field names goes by their order.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::coach::Attempt;
use crate::dice::Roll;
use crate::game::Game;
use crate::rules::Action;
use crate::session::refusal::Refusals;
use crate::session::state::Undone;

pub(super) const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Session")]
pub(super) struct Stored {
    pub(super) version: u64,
    pub(super) game: Game,
    pub(super) seed: u64,
    pub(super) players: [Option<u8>; 2],
    pub(super) real_dice: bool,
    pub(super) rolling_off: Option<Vec<Roll>>,
    pub(super) undone: Vec<Undone>,
    pub(super) looking_at: Option<usize>,
    pub(super) selected: Option<Square>,
    pub(super) hint: Option<Action>,
    /// Written empty: `added` has the refusals.
    pub(super) refusal: Option<PlainRefusal>,
    pub(super) is_step_on: bool,
    pub(super) shows_danger: bool,
    pub(super) is_flipped: bool,
    pub(super) revision: u64,
    #[serde(default)]
    pub(super) added: Added,
    /// Versions 1 and 2 have none.
    #[serde(default)]
    pub(super) fair_play: Option<FairPlay>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct FairPlay {
    pub(super) next_seed: u64,
    pub(super) allows_undo: bool,
    pub(super) unbroken_since: u64,
}

/// The host's dice, the seats, and a moment that is tried again.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Added {
    pub(super) host_dice: bool,
    pub(super) host_throws: Vec<(u64, Roll)>,
    pub(super) bots: [bool; 2],
    pub(super) refusals: Refusals,
    pub(super) tried: Option<Square>,
    #[serde(default)]
    pub(super) is_trying: bool,
    #[serde(default)]
    pub(super) attempt: Option<Attempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Refusal")]
pub(super) struct PlainRefusal {
    pub(super) code: String,
    pub(super) english: String,
    pub(super) portuguese: String,
    pub(super) square: Option<Square>,
}
