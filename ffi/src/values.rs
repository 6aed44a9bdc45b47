//! The small values as C sees them. Each is a plain integer, checked on its way in.

use xadrez_sorte::{Color, Ending, HouseRules, Language, Outcome, Piece, Role, Square};

use crate::error::{Result, out_of_range};

/// No colour, role, square, ending or sum, where a function or a field says that there may be none.
pub const XDS_NONE: i32 = -1;

/// XDS_WHITE or XDS_BLACK.
pub type XdsColor = i32;
/// The side that starts on rank 1.
pub const XDS_WHITE: XdsColor = 0;
/// The side that starts on rank 8.
pub const XDS_BLACK: XdsColor = 1;

/// A kind of piece, from XDS_PAWN to XDS_KING.
pub type XdsRole = i32;
/// The pawn.
pub const XDS_PAWN: XdsRole = 0;
/// The knight.
pub const XDS_KNIGHT: XdsRole = 1;
/// The bishop.
pub const XDS_BISHOP: XdsRole = 2;
/// The rook.
pub const XDS_ROOK: XdsRole = 3;
/// The queen.
pub const XDS_QUEEN: XdsRole = 4;
/// The king.
pub const XDS_KING: XdsRole = 5;

/// 8 * rank + file, each from 0: a1 is 0, b1 is 1 and h8 is 63.
pub type XdsSquare = i32;

/// XDS_ENGLISH or XDS_PORTUGUESE.
pub type XdsLanguage = i32;
/// English.
pub const XDS_ENGLISH: XdsLanguage = 0;
/// Brazilian Portuguese.
pub const XDS_PORTUGUESE: XdsLanguage = 1;

/// 0 for the standard game, or XDS_RULE_ values joined by `|`.
pub type XdsHouseRules = u32;
/// The knight makes any L on H1, H2, V1 and V2.
pub const XDS_RULE_FREE_KNIGHT: XdsHouseRules = 1;
/// A move never leads to a promotion throw in the same turn.
pub const XDS_RULE_LATE_PROMOTION: XdsHouseRules = 2;
/// For a promotion a pawn always counts as being in the reserve.
pub const XDS_RULE_RETURNING_PAWN: XdsHouseRules = 4;

/// Why a game ended: one of the XDS_ENDING_ values.
pub type XdsEnding = i32;
/// The winner captured the king.
pub const XDS_ENDING_KING_CAPTURED: XdsEnding = 0;
/// The winner's king reached the far rank.
pub const XDS_ENDING_KING_PROMOTED: XdsEnding = 1;
/// The winner captured the last enemy piece on the board.
pub const XDS_ENDING_ALL_CAPTURED: XdsEnding = 2;
/// Only bishops that can never meet are left. Nobody wins.
pub const XDS_ENDING_DEAD: XdsEnding = 3;
/// The loser resigned.
pub const XDS_ENDING_RESIGNED: XdsEnding = 4;

/// A piece. Both fields are XDS_NONE where there is none.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsPiece {
    /// Whose it is.
    pub color: XdsColor,
    /// What it is.
    pub role: XdsRole,
}

/// How a game ended.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsOutcome {
    /// XDS_NONE while the game goes on, and for XDS_ENDING_DEAD.
    pub winner: XdsColor,
    /// XDS_NONE while the game goes on.
    pub reason: XdsEnding,
}

/// A value of the core that C knows by a number.
pub(crate) trait Numbered: Copy {
    const NAME: &str;

    fn number(self) -> i32;

    fn find(number: u8) -> Option<Self>;

    fn checked(number: i32) -> Result<Self> {
        let found = u8::try_from(number).ok().and_then(Self::find);
        found.ok_or_else(|| out_of_range(Self::NAME, number))
    }
}

/// Implements `Numbered` for an enum. List its variants in the order of their C constants: a
/// variant's number is its place in the list, so reordering the core's enum cannot change it.
macro_rules! numbered {
    ($type:ident, $name:literal, [$($variant:ident),*]) => {
        impl Numbered for $type {
            const NAME: &str = $name;

            fn number(self) -> i32 {
                enum Listed { $($variant),* }
                match self { $($type::$variant => Listed::$variant as i32),* }
            }

            fn find(number: u8) -> Option<Self> {
                [$($type::$variant),*].get(usize::from(number)).copied()
            }
        }
    };
}

pub(crate) use numbered;

numbered!(Color, "color", [White, Black]);
numbered!(Role, "role", [Pawn, Knight, Bishop, Rook, Queen, King]);
numbered!(Language, "language", [English, Portuguese]);
numbered!(Ending, "reason", [KingCaptured, KingPromoted, AllCaptured, Dead, Resigned]);

impl Numbered for Square {
    const NAME: &str = "square";

    fn number(self) -> i32 {
        self.index() as i32
    }

    fn find(number: u8) -> Option<Square> {
        Square::from_index(number)
    }
}

pub(crate) fn or_none(value: Option<impl Numbered>) -> i32 {
    value.map_or(XDS_NONE, Numbered::number)
}

pub(crate) fn house_rules(bits: XdsHouseRules) -> Result<HouseRules> {
    let rules = u8::try_from(bits).ok().and_then(HouseRules::from_bits);
    rules.ok_or_else(|| out_of_range("rules", bits))
}

impl XdsPiece {
    pub(crate) fn new(piece: Option<Piece>) -> XdsPiece {
        let (color, role) = piece.map(|piece| (piece.color, piece.role)).unzip();
        XdsPiece { color: or_none(color), role: or_none(role) }
    }

    pub(crate) fn checked(self) -> Result<Piece> {
        Ok(Role::checked(self.role)?.of(Color::checked(self.color)?))
    }
}

impl XdsOutcome {
    pub(crate) fn new(outcome: Option<Outcome>) -> XdsOutcome {
        let winner = or_none(outcome.and_then(Outcome::winner));
        XdsOutcome { winner, reason: or_none(outcome.map(Outcome::reason)) }
    }

    pub(crate) fn checked(self) -> Result<Outcome> {
        match Ending::checked(self.reason)? {
            Ending::Dead if self.winner != XDS_NONE => Err(out_of_range("winner", self.winner)),
            Ending::Dead => Ok(Outcome::new(Color::White, Ending::Dead)),
            reason => Ok(Outcome::new(Color::checked(self.winner)?, reason)),
        }
    }
}
