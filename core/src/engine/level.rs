use super::EngineError;

/// How strong the computer is, from 0, which plays at random, to 5.
///
/// A level is a budget of positions to look at, not of time, so it plays the same on any machine.
/// Levels 1 to 4 also overlook some of their actions, as people do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Level(u8);

/// By level: the positions that one choice may look at, and the percentages that it notices of the
/// captures and of the other actions.
const STRENGTHS: [(u64, u32, u32); 6] =
    [(0, 0, 0), (0, 10, 0), (0, 27, 14), (0, 54, 32), (1_000, 75, 59), (60_000, 100, 100)];

impl Level {
    /// Level 0, which picks uniformly among the legal actions.
    pub const RANDOM: Level = Level(0);

    /// Level 5, the strongest.
    pub const MAX: Level = Level(5);

    /// The level with this number.
    pub const fn new(level: u8) -> Result<Level, EngineError> {
        if level <= Level::MAX.0 {
            Ok(Level(level))
        } else {
            Err(EngineError::NoSuchLevel(level as i64))
        }
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Whether it searches, which makes it slow. For the bindings; no part of the stable API.
    #[doc(hidden)]
    pub const fn looks_ahead(self) -> bool {
        self.nodes() > 0
    }

    pub(super) const fn nodes(self) -> u64 {
        STRENGTHS[self.0 as usize].0
    }

    pub(super) const fn percent_noticed(self, is_capture: bool) -> u32 {
        let (_, captures, others) = STRENGTHS[self.0 as usize];
        if is_capture { captures } else { others }
    }
}

impl core::fmt::Display for Level {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Level {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Level {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        let level = u8::deserialize(deserializer)?;
        let found = serde::de::Unexpected::Unsigned(level.into());
        Level::new(level)
            .map_err(|_| serde::de::Error::invalid_value(found, &"a level from 0 to 5"))
    }
}
