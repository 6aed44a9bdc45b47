//! Colours, pieces, squares, languages, house rules and endings.

use xadrez_sorte::{Color, Ending, HouseRules, Language, Outcome, Piece, Role, Square};

use crate::failure::{Result, out_of_range};
use crate::numbered::{Checked, Maybe, Numbered, XDS_NONE, numbered, or_none};

numbered! {
    /// One of the two sides.
    XdsColor = Color as "XDS_" { White, Black } checked "color"
}

numbered! { XdsRole = Role as "XDS_" { Pawn, Knight, Bishop, Rook, Queen, King } checked "role" }

/// 8 * rank + file, each from 0: a1 is 0, b1 is 1 and h8 is 63.
pub type XdsSquare = i32;

/// A set of squares, with bit n for the square n.
pub type XdsSquares = u64;

numbered! { XdsLanguage = Language as "XDS_" { English, Portuguese } checked "language" }

/// 0 for the standard game, or XDS_RULE_ values joined by `|`.
pub type XdsHouseRules = u32;
/// The knight makes any L on H1, H2, V1 and V2.
pub const XDS_RULE_FREE_KNIGHT: XdsHouseRules = 1;
/// A move never leads to a promotion throw in the same turn.
pub const XDS_RULE_LATE_PROMOTION: XdsHouseRules = 2;
/// For a promotion a pawn always counts as being in the reserve.
pub const XDS_RULE_RETURNING_PAWN: XdsHouseRules = 4;

numbered! {
    XdsEnding = Ending as "XDS_ENDING_" {
        KingCaptured, KingPromoted, AllCaptured, Dead, Resigned, TimeForfeit, Abandoned, DrawAgreed
    } checked "reason"
}

/// A piece. Both fields are XDS_NONE where there is none.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsPiece {
    pub color: Maybe<XdsColor>,
    pub role: Maybe<XdsRole>,
}

/// How a game ended.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsOutcome {
    /// XDS_NONE while the game goes on, and for a draw.
    pub winner: Maybe<XdsColor>,
    /// XDS_NONE while the game goes on.
    pub reason: Maybe<XdsEnding>,
}

impl Numbered for Square {
    fn number(self) -> i32 {
        self.index() as i32
    }
}

impl Checked for Square {
    fn checked(number: i32) -> Result<Square> {
        let found = u8::try_from(number).ok().and_then(Square::from_index);
        found.ok_or_else(|| out_of_range("square", number))
    }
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
        let as_whites = Outcome::new(Color::White, Ending::checked(self.reason)?);
        match as_whites.winner() {
            None if self.winner != XDS_NONE => Err(out_of_range("winner", self.winner)),
            None => Ok(as_whites),
            Some(_) => Ok(Outcome::new(Color::checked(self.winner)?, as_whites.reason())),
        }
    }
}
