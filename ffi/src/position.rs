//! Reading a position, and stepping it for a search of your own.

use std::fmt::Display;

use xadrez_sorte::{Action, Color, HouseRules, Phase, Position, Role, Square, Sum, Tray};
use xadrez_sorte_export::export;

use crate::action::XdsAction;
use crate::failure::{Result, failure, typed};
use crate::numbered::{Maybe, Numbered, XDS_NONE, numbered, or_none};
use crate::values::{XdsColor, XdsHouseRules, XdsOutcome, XdsPiece, XdsRole, XdsSquares};

/// The board, both reserves, whose turn it is, what they must do, and the house rules.
///
/// Copy it freely; there is nothing to free. Equal positions have equal bytes, so memcmp() and
/// hashing work, but the bytes are no save format: use xds_position_fen(). Each call checks them.
/// No xds_position_ function allocates, except xds_position_text(), _facts() and _explain().
/// `out` may be the position that is passed in.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct XdsPosition {
    /// Private.
    pub opaque: [u64; 12],
}

numbered! { XdsPhaseKind = Phase as "XDS_PHASE_" { Roll, Move, Promote, PlacePawn, Over } }

/// What the side to act must do, and with what.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsPhase {
    /// What it must do.
    pub kind: XdsPhaseKind,
    /// The sum thrown in XDS_PHASE_MOVE; otherwise XDS_NONE.
    pub sum: Maybe<i32>,
    /// The piece in XDS_PHASE_PROMOTE and XDS_PHASE_PLACE_PAWN; otherwise XDS_NONE.
    pub role: Maybe<XdsRole>,
}

/// Pieces of one colour that lie beside the board: a reserve, or those captured.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct XdsTray {
    /// How many there are of each XdsRole.
    pub counts: [i32; 6],
}

impl XdsPosition {
    #[inline]
    pub(crate) fn new(position: &Position) -> XdsPosition {
        let mut opaque = [0; 12];
        opaque[..8].copy_from_slice(&position.to_raw());
        XdsPosition { opaque }
    }

    pub(crate) fn checked(self) -> Result<Position> {
        let position = self.opaque.first_chunk().copied().and_then(Position::from_raw);
        position.filter(|position| XdsPosition::new(position) == self).ok_or_else(|| {
            failure!(InvalidArgument, "invalid-position",
                en: "`position` does not hold a position that the library made.",
                pt: "`position` não contém uma posição feita pela biblioteca.")
        })
    }
}

fn tray(tray: Tray) -> XdsTray {
    XdsTray { counts: Role::ALL.map(|role| tray.count(role).into()) }
}

/// The start of a game: eight pawns each, and `first` to throw.
#[export]
fn xds_position_start(first: Color, rules: HouseRules) -> XdsPosition {
    XdsPosition::new(&Position::start(first, rules))
}

/// Reads position text of at most 1,024 bytes, such as "p7/8/8/8/3P4/8/8/8[] w -".
#[export]
fn xds_position_parse(text: &str) -> Result<XdsPosition> {
    Ok(XdsPosition::new(&text.parse()?))
}

/// Writes the position text.
#[export]
fn xds_position_fen(position: Position) -> impl Display {
    position
}

/// The side to act or, when the game is over, the side that acted last.
#[export]
fn xds_position_turn(position: Position) -> XdsColor {
    position.turn().number()
}

/// What the side to act must do.
#[export]
fn xds_position_phase(position: Position) -> XdsPhase {
    let (sum, role) = match position.phase() {
        Phase::Roll | Phase::Over(_) => (XDS_NONE, None),
        Phase::Move(movement) => (movement.sum().get().into(), None),
        Phase::Promote(role) => (XDS_NONE, Some(role)),
        Phase::PlacePawn => (XDS_NONE, Some(Role::Pawn)),
    };
    XdsPhase { kind: position.phase().number(), sum, role: or_none(role) }
}

/// The house rules in force.
#[export]
fn xds_position_rules(position: Position) -> XdsHouseRules {
    position.rules().bits().into()
}

/// How the game ended, if it has. A position knows nothing of an ending off the board.
#[export]
fn xds_position_outcome(position: Position) -> XdsOutcome {
    XdsOutcome::new(position.outcome())
}

/// The piece on a square.
#[export]
fn xds_position_piece_at(position: Position, square: Square) -> XdsPiece {
    XdsPiece::new(position.piece_at(square))
}

/// The squares that hold such a piece.
#[export]
fn xds_position_bitboard(position: Position, color: Color, role: Role) -> XdsSquares {
    position.bitboard(role.of(color))
}

/// The pieces of this colour that a promotion can bring in.
#[export]
fn xds_position_reserve(position: Position, color: Color) -> XdsTray {
    tray(position.reserve(color))
}

/// The pieces of this colour that are neither on the board nor in the reserve. These include any
/// that the game started without, as in a short game; `captured` in XdsView leaves those out.
#[export]
fn xds_position_captured(position: Position, color: Color) -> XdsTray {
    tray(position.captured(color))
}

/// Whether this side's next throw, on this board, is a promotion throw.
#[export]
fn xds_position_promotion_due(position: Position, color: Color) -> bool {
    position.promotion_due(color)
}

/// Lists the legal actions, in the same order in every language and release. There are none
/// before a throw or after the end, and at least one otherwise.
#[export]
fn xds_position_legal_actions(position: Position) -> impl ExactSizeIterator<Item = XdsAction> {
    position.legal_actions().into_iter().map(Action::number)
}

/// The position after the side to act throws a sum from 2 to 12.
#[export]
fn xds_position_after_roll(position: Position, sum: Sum) -> Result<XdsPosition> {
    Ok(XdsPosition::new(&position.after_roll(sum)?))
}

/// The position after an action. If that is illegal, the last error says why.
#[export]
fn xds_position_after(position: Position, action: Action) -> Result<XdsPosition> {
    Ok(XdsPosition::new(&position.after(action)?))
}

/// Reads a legal action in any spelling that records take: "e1-e3", "Nf3", "Cxd8", "passa".
#[export]
fn xds_position_parse_action(position: Position, text: &str) -> Result<XdsAction> {
    position.parse_action(text).map(Action::number).map_err(typed)
}

/// Writes an action of this position as records do: "e1-e4", "Ne1xf3", "N@e1".
#[export]
fn xds_position_spell(position: Position, action: Action) -> impl Display {
    position.spell(action)
}

/// Checks an action without playing it, as xds_game_check() does.
#[export]
fn xds_position_check(position: Position, action: Action) -> Result {
    Ok(position.check(action)?)
}

/// The piece that a placement would put on the board now, if one is owed.
#[export]
fn xds_position_piece_to_place(position: Position) -> XdsPiece {
    XdsPiece::new(position.piece_to_place())
}
