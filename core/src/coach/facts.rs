//! What can be said of an action, and how much each thing weighs.

use crate::board::{Piece, Role, Square};
use crate::rules::Ending;

/// Defines [`Fact`], and from the same list the twin through which `serde.rs` reads and checks one.
macro_rules! facts {
    ($($variants:tt)*) => {
        /// Something that is true of a legal action. Every number is a count of the 36 throws, and a
        /// square is where the piece stands after the action.
        ///
        /// A fact with a chess word is given only where chess would allow the move, and would call
        /// it that too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
        #[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
        pub enum Fact { $($variants)* }

        #[cfg(feature = "serde")]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(remote = "Fact", rename_all = "kebab-case")]
        pub(super) enum StoredFact { $($variants)* }
    };
}

facts! {
    /// It wins the game, in this way.
    Wins(Ending),
    /// It leaves a dead position.
    Draws,
    /// It captures this piece.
    Captures(Piece),
    /// It takes a pawn to the far rank, and a promotion is then due.
    Promotes,
    /// It takes another piece to the far rank, which brings a pawn back.
    BringsPawnBack,
    /// It places this piece.
    Places(Piece),
    /// The opponent's reach on this piece of the mover's falls, from the first number to the second.
    Saves(Piece, Square, u8, u8),
    /// The piece that acted can capture this enemy piece, on which the mover's reach rises to this.
    Threatens(Piece, Square, u8),
    /// The pawn or king that moved can now reach the far rank on this many throws, more than before.
    NearsFarRank(Piece, u8),
    /// The pawn or king that moved has gone forward, not yet within reach of the far rank.
    Advances(Piece),
    /// This piece of the mover's is left within the opponent's reach.
    Leaves(Piece, Square, u8),
    /// The piece that moved or was placed is out of the opponent's reach.
    Safe(Piece, Square),
    /// There is no other legal action.
    Forced,
    /// A fork: the piece that moved attacks this enemy piece on this many throws, and another one
    /// too, and in chess would not be lost for it. Each of the two has a fact of its own.
    Forks(Piece, Square, u8),
    /// A discovered attack on this enemy piece, on which the mover's reach is now this.
    OpensLine(Piece, Square, u8),
    /// `Covers`, by a piece that guards this one in chess too.
    Guards(Piece, Square, u8),
    /// The throws that take this enemy pawn to a promotion, or this king to its far rank, fall from
    /// the first number to the second. If it is captured, the square is where it stood.
    Stops(Piece, Square, u8, u8),
    /// This enemy pawn or king can still reach its far rank, on this many throws.
    LetsRun(Piece, Square, u8),
    /// The throws on which the mover has a move rise, from the first number to the second.
    UsesMoreThrows(u8, u8),
    /// Only in advice: the opponent can then capture on this many throws, fewer than after a worse
    /// action. In a hint it is 0.
    Safer(u8),
    /// Only in a view that version 0.1 stored: some other actions are about as good.
    SomeAsGood,
    /// Only in advice: all the other actions are about as good.
    AllAsGood,
    /// If this piece of the mover's, which is in danger, were captured, another could capture back on
    /// at least this many throws. It has just come there, or had no such cover before.
    Covers(Piece, Square, u8),
    /// `Threatens`, where it is check to this king.
    Checks(Piece, Square, u8),
    /// It captures this piece with one of the same worth in chess, which can be captured back.
    Trades(Piece),
    /// It brings this piece, which is no pawn, onto one of the 16 squares in the middle.
    Centres(Piece),
}

impl Fact {
    /// Its stable name, such as `captures` or `nears-far-rank`.
    pub const fn code(&self) -> &'static str {
        match self {
            Fact::Wins(_) => "wins",
            Fact::Draws => "draws",
            Fact::Captures(_) => "captures",
            Fact::Promotes => "promotes",
            Fact::BringsPawnBack => "brings-pawn-back",
            Fact::Places(_) => "places",
            Fact::Saves(..) => "saves",
            Fact::Threatens(..) => "threatens",
            Fact::NearsFarRank(..) => "nears-far-rank",
            Fact::Advances(_) => "advances",
            Fact::Leaves(..) => "leaves",
            Fact::Safe(..) => "safe",
            Fact::Forced => "forced",
            Fact::Forks(..) => "forks",
            Fact::OpensLine(..) => "opens-line",
            Fact::Guards(..) => "guards",
            Fact::Stops(..) => "stops",
            Fact::LetsRun(..) => "lets-run",
            Fact::UsesMoreThrows(..) => "uses-more-throws",
            Fact::Safer(_) => "safer",
            Fact::SomeAsGood => "some-as-good",
            Fact::AllAsGood => "all-as-good",
            Fact::Covers(..) => "covers",
            Fact::Checks(..) => "checks",
            Fact::Trades(_) => "trades",
            Fact::Centres(_) => "centres",
        }
    }

    /// The piece that it is about, if any.
    pub const fn piece(&self) -> Option<Piece> {
        self.parts().0
    }

    /// The square that it names, if any.
    pub const fn square(&self) -> Option<Square> {
        self.parts().1
    }

    /// Its number of throws after the action, if it has one.
    pub const fn throws(&self) -> Option<u8> {
        self.parts().2
    }

    /// Its number of throws before the action, if it has one.
    pub const fn throws_before(&self) -> Option<u8> {
        match *self {
            Fact::Saves(.., it, _) | Fact::Stops(.., it, _) | Fact::UsesMoreThrows(it, _) => {
                Some(it)
            }
            _ => None,
        }
    }

    const fn parts(&self) -> (Option<Piece>, Option<Square>, Option<u8>) {
        use Fact::*;
        match *self {
            Captures(piece) | Trades(piece) | Places(piece) | Advances(piece) | Centres(piece) => {
                (Some(piece), None, None)
            }
            NearsFarRank(piece, throws) => (Some(piece), None, Some(throws)),
            Safe(piece, square) => (Some(piece), Some(square), None),
            Saves(piece, square, _, throws)
            | Stops(piece, square, _, throws)
            | Threatens(piece, square, throws)
            | Checks(piece, square, throws)
            | Forks(piece, square, throws)
            | Covers(piece, square, throws)
            | OpensLine(piece, square, throws)
            | Guards(piece, square, throws)
            | Leaves(piece, square, throws)
            | LetsRun(piece, square, throws) => (Some(piece), Some(square), Some(throws)),
            UsesMoreThrows(_, throws) | Safer(throws) => (None, None, Some(throws)),
            _ => (None, None, None),
        }
    }

    /// Whether it is a risk of losing the game on the next throw.
    pub(super) fn is_grave(&self) -> bool {
        self.weight() < 0 && self.piece().is_some_and(|it| it.role == Role::King)
    }

    /// Whether it is a gain that anyone would name first: the end, a capture or a promotion.
    pub(super) fn is_obvious(&self) -> bool {
        use Fact::*;
        matches!(self, Wins(_) | Draws | Captures(_) | Trades(_) | Promotes | BringsPawnBack)
    }

    /// Roughly how much the fact is worth mentioning: above 0 for a gain, and below 0 for a risk. A piece
    /// counts as its value times the number of throws, and a capture that is made as 36 throws.
    pub(super) fn weight(&self) -> i32 {
        let worth =
            |piece: Piece, throws: u8| [3, 3, 3, 4, 5, 16][piece.role as usize] * i32::from(throws);
        // A promotion is worth less than a pawn, but a king's arrival as much as the king.
        let arrival = |piece: Piece, throws| match piece.role {
            Role::King => worth(piece, throws),
            _ => worth(piece, throws) * 2 / 3,
        };
        match *self {
            Fact::Wins(_) | Fact::Draws => 1000,
            Fact::Captures(piece) => worth(piece, 36),
            // A chess word outweighs the plain fact that comes with it, so that it is the one told.
            Fact::Trades(piece) => worth(piece, 36) + 1,
            Fact::Promotes | Fact::BringsPawnBack | Fact::Places(_) => 90,
            Fact::Saves(piece, _, before, after) => worth(piece, before - after),
            Fact::Stops(piece, _, before, after) => arrival(piece, before - after),
            Fact::Threatens(piece, _, throws) => worth(piece, throws) * 2 / 3,
            Fact::Checks(piece, _, throws) | Fact::OpensLine(piece, _, throws) => {
                worth(piece, throws) * 2 / 3 + 1
            }
            Fact::Forks(piece, _, throws) => worth(piece, throws) * 2 / 3 + 12,
            Fact::NearsFarRank(piece, throws) => worth(piece, throws) * 2 / 3,
            Fact::Covers(.., throws) => i32::from(throws),
            Fact::Guards(.., throws) => i32::from(throws) + 1,
            Fact::UsesMoreThrows(before, after) => i32::from(after - before),
            Fact::Advances(_) | Fact::Centres(_) => 5,
            Fact::Leaves(piece, _, throws) => -worth(piece, throws),
            Fact::LetsRun(piece, _, throws) => -arrival(piece, throws),
            Fact::Safe(..) | Fact::Safer(_) | Fact::Forced | Fact::SomeAsGood | Fact::AllAsGood => {
                0
            }
        }
    }
}
