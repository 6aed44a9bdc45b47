//! What can be said of an action, and how much each thing weighs.

use crate::board::{Piece, Role, Square};
use crate::rules::Ending;

/// Defines [`Fact`], and from the same list the twin through which `serde.rs` reads and checks one.
macro_rules! facts {
    ($($variants:tt)*) => {
        /// Something that is true of a legal action. Every number is a count of the 36 throws, and a
        /// square is where the piece stands after the action.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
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
    /// The mover's reach on this enemy piece rises, to this number.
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
    /// The piece that acted attacks this enemy piece on this many throws, and another one too. Each
    /// of the two has a fact of its own.
    Forks(Piece, Square, u8),
    /// The move lets another piece attack this enemy piece, on which the mover's reach is now this.
    OpensLine(Piece, Square, u8),
    /// If this piece of the mover's, which is in danger, were captured, another could capture back on
    /// at least this many throws. It has just come there, or had no guard before.
    Guards(Piece, Square, u8),
    /// The throws that take this enemy pawn to a promotion, or this king to its far rank, fall from
    /// the first number to the second. If it is captured, the square is where it stood.
    Stops(Piece, Square, u8, u8),
    /// This enemy pawn or king can still reach its far rank, on this many throws.
    LetsRun(Piece, Square, u8),
    /// The throws on which the mover has a move rise, from the first number to the second.
    UsesMoreThrows(u8, u8),
    /// Only in advice: the opponent can then capture on this many throws, fewer than after some
    /// worse action and no more than after any other.
    Safer(u8),
    /// Only in advice: some other actions are about as good.
    SomeAsGood,
    /// Only in advice: all the other actions are about as good.
    AllAsGood,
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
            Captures(piece) | Places(piece) | Advances(piece) => (Some(piece), None, None),
            NearsFarRank(piece, throws) => (Some(piece), None, Some(throws)),
            Safe(piece, square) => (Some(piece), Some(square), None),
            Saves(piece, square, _, throws)
            | Stops(piece, square, _, throws)
            | Threatens(piece, square, throws)
            | Forks(piece, square, throws)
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
            Fact::Promotes | Fact::BringsPawnBack | Fact::Places(_) => 90,
            Fact::Saves(piece, _, before, after) => worth(piece, before - after),
            Fact::Stops(piece, _, before, after) => arrival(piece, before - after),
            Fact::Threatens(piece, _, throws) => worth(piece, throws) * 2 / 3,
            // A fork and an opened line outweigh the plain `Threatens` that comes with them.
            Fact::Forks(piece, _, throws) => worth(piece, throws) * 2 / 3 + 6,
            Fact::OpensLine(piece, _, throws) => worth(piece, throws) * 2 / 3 + 1,
            Fact::NearsFarRank(piece, throws) => worth(piece, throws) * 2 / 3,
            Fact::Guards(.., throws) => i32::from(throws),
            Fact::UsesMoreThrows(before, after) => i32::from(after - before),
            Fact::Advances(_) => 5,
            Fact::Leaves(piece, _, throws) => -worth(piece, throws),
            Fact::LetsRun(piece, _, throws) => -arrival(piece, throws),
            Fact::Safe(..) | Fact::Safer(_) | Fact::Forced | Fact::SomeAsGood | Fact::AllAsGood => {
                0
            }
        }
    }
}
