//! With serde a value is its text, so what is read passes the same checks as typed text.

use core::fmt::{self, Formatter};

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Color, Piece, Role, Square};
use crate::dice::Roll;
#[cfg(feature = "std")]
use crate::game::RollOff;
use crate::rules::{Action, HouseRules, Phase, Position, Step};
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
                struct Parse;

                impl Visitor<'_> for Parse {
                    type Value = $type;

                    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
                        f.write_str(concat!("the text of a ", stringify!($type)))
                    }

                    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
                        text.parse().map_err(E::custom)
                    }
                }

                deserializer.deserialize_str(Parse)
            }
        }
    )*};
}

as_text!(Square Color Role Piece Roll Action Step Phase HouseRules Position Language);
#[cfg(feature = "std")]
as_text!(RollOff);
