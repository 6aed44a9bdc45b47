//! With serde a value is its text, so what is read passes the same checks as typed text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::{DeserializeAs, DisplayFromStr};

use crate::board::{Color, Piece, Role, Square};
use crate::dice::Roll;
#[cfg(feature = "std")]
use crate::game::RollOff;
use crate::rules::{Action, Ending, HouseRules, Outcome, Phase, Position, Step};
use crate::text::Language;

macro_rules! as_text {
    ($($type:ident)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                DisplayFromStr::deserialize_as(deserializer)
            }
        }
    )*};
}

as_text!(Square Color Role Piece Roll Action Step Phase HouseRules Position Language);
#[cfg(feature = "std")]
as_text!(RollOff);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct StoredOutcome {
    winner: Option<Color>,
    reason: Ending,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredOutcome { winner: self.winner(), reason: self.reason() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Outcome, D::Error> {
        let StoredOutcome { winner, reason } = Deserialize::deserialize(deserializer)?;
        Some(Outcome::new(winner.unwrap_or(Color::White), reason))
            .filter(|outcome| outcome.winner() == winner)
            .ok_or_else(|| {
                D::Error::custom("every ending but `dead` and `draw-agreed` has a winner")
            })
    }
}
