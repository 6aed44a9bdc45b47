//! Who plays, and who looks.

use crate::board::Color;
use crate::engine::Level;

/// Who plays a side. A [`Level`] converts into the computer at that level, and `None` into a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Player {
    /// Someone whose clicks and typed actions the host passes on.
    Person,
    /// The library's engine.
    Computer(Level),
    /// A program of the host's. [`advance`](super::Session::advance) throws for it, and leaves each
    /// [question](super::Session::question) for the host to answer.
    Bot,
}

impl Player {
    /// The computer's level. A person and a bot have none.
    pub const fn level(self) -> Option<Level> {
        if let Player::Computer(level) = self { Some(level) } else { None }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Player {
        Player::Computer(level)
    }
}

impl From<Option<Level>> for Player {
    fn from(level: Option<Level>) -> Player {
        level.map_or(Player::Person, Player::Computer)
    }
}

/// Whom a view or a [`Seat`](super::Seat) is for. A [`Color`] converts into its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Viewer {
    /// Everyone at one screen.
    Table,
    /// One player.
    Side(Color),
    /// Someone who only watches.
    Spectator,
}

impl Viewer {
    /// The viewer's own side, if there is one.
    pub const fn side(self) -> Option<Color> {
        if let Viewer::Side(side) = self { Some(side) } else { None }
    }
}

impl From<Color> for Viewer {
    fn from(side: Color) -> Viewer {
        Viewer::Side(side)
    }
}
