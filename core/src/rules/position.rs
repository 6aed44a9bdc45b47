use core::fmt::{self, Display, Formatter};

use arrayvec::ArrayVec;

use super::{HouseRules, Outcome, Phase};
use crate::board::bitboard::{Bitboard, squares};
use crate::board::{Board, Color, Piece, Role, Square, Tray, debug_as_text};

/// The board, both reserves, whose turn it is, what they must do, and the house rules.
///
/// A position is always valid. It never allocates and never throws dice: it is told the sum.
/// Read one from its text with [`str::parse`]; [`Position::default`] is the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string", rename = "Fen"))]
// With the fields in this order, the error of a `Result<Position, _>` shares its memory with the
// small fields only, which lets the compiler keep the board in registers.
#[repr(C)]
pub struct Position {
    pub(crate) reserves: [Tray; 2],
    pub(crate) phase: Phase,
    pub(crate) rules: HouseRules,
    pub(crate) turn: Color,
    pub(crate) board: Board,
}

impl Default for Position {
    fn default() -> Position {
        Position::start(Color::White, HouseRules::NONE)
    }
}

impl Position {
    /// The start of a game: eight pawns each, and `first` to throw.
    pub const fn start(first: Color, rules: HouseRules) -> Position {
        let mut waiting = Tray::CHESS_SET;
        waiting[Role::Pawn as usize] = 0;
        let reserves = [Tray::from_counts(waiting); 2];
        Position { board: Board::PAWNS_AT_HOME, reserves, turn: first, phase: Phase::Roll, rules }
    }

    /// The side to act or, when the game is over, the side that acted last.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// What the side to act must do.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The house rules in force.
    #[inline]
    pub const fn rules(&self) -> HouseRules {
        self.rules
    }

    /// Whether the next step is a throw.
    #[inline]
    pub const fn needs_roll(&self) -> bool {
        matches!(self.phase, Phase::Roll)
    }

    /// Whether the game is over.
    #[inline]
    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// How the game ended, if it has.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(ending) => Some(Outcome::new(self.turn, ending)),
            _ => None,
        }
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// Every piece on the board, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        self.board.all()
    }

    /// The squares that hold this piece, as bits: a1 is the lowest and h8 the highest.
    #[inline]
    pub const fn bitboard(&self, piece: Piece) -> u64 {
        self.board.pieces(piece)
    }

    /// The pieces of this colour that a promotion can bring in.
    #[inline]
    pub const fn reserve(&self, color: Color) -> Tray {
        // Indexing the array by colour would stop the compiler from keeping the position in registers.
        let [white, black] = self.reserves;
        if matches!(color, Color::White) { white } else { black }
    }

    /// The pieces of this colour that have been captured: all that are neither on the board nor
    /// in the reserve.
    pub fn captured(&self, color: Color) -> Tray {
        Tray::from_counts(Role::ALL.map(|role| {
            let on_board = self.bitboard(role.of(color)).count_ones() as u8;
            Tray::CHESS_SET[role as usize] - on_board - self.reserve(color).count(role)
        }))
    }

    /// The pieces of this colour that have been captured since an earlier position of the same game.
    #[cfg(feature = "std")]
    pub(crate) fn captured_since(&self, earlier: &Position, color: Color) -> Tray {
        let [now, then] = [self, earlier].map(|it| it.captured(color));
        Tray::from_counts(Role::ALL.map(|role| now.count(role) - then.count(role)))
    }

    /// Whether this side's next throw, on this board, is a promotion throw.
    #[inline(always)]
    pub const fn promotion_due(&self, color: Color) -> bool {
        self.waiting_pawns(color) != 0
            && self.free_home_squares(color) != 0
            && (self.can_promote_to(Role::Pawn.of(color)) || !self.reserve(color).is_empty())
            && !self.is_over()
    }

    /// The piece that a placement would put on the board now, if one is owed.
    #[inline(always)]
    pub fn piece_to_place(&self) -> Option<Piece> {
        match self.phase {
            Phase::Promote(role) => Some(role.of(self.turn)).filter(|&it| self.can_promote_to(it)),
            Phase::PlacePawn => Some(Role::Pawn.of(self.turn)),
            _ => None,
        }
    }

    /// The same position seen from the other side: ranks reversed and colours exchanged.
    pub fn swap_colors(&self) -> Position {
        let [white, black] = self.reserves;
        let board = self.board.swap_colors();
        Position { board, reserves: [black, white], turn: !self.turn, ..*self }
    }

    #[inline]
    pub(crate) const fn waiting_pawns(&self, color: Color) -> Bitboard {
        self.bitboard(Role::Pawn.of(color)) & color.far_rank()
    }

    #[inline]
    pub(crate) const fn free_home_squares(&self, color: Color) -> Bitboard {
        color.home_rank() & !self.board.occupied
    }

    #[inline(always)]
    pub(crate) const fn can_promote_to(&self, piece: Piece) -> bool {
        self.reserve(piece.color).contains(piece.role)
            || (matches!(piece.role, Role::Pawn) && self.rules.contains(HouseRules::RETURNING_PAWN))
    }

    /// Whether a class promotion would bring a pawn back.
    #[inline(always)]
    pub(crate) const fn can_place_pawn(&self, color: Color) -> bool {
        self.reserve(color).contains(Role::Pawn) && self.free_home_squares(color) != 0
    }
}

/// Position text: FEN with a reserve in brackets, then the side, the phase and the house rules.
impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A table of games writes millions of positions, and one call to the formatter costs as
        // much as building a whole rank. So the text is built in a buffer first.
        let mut text = ArrayVec::<u8, 128>::new();
        let letter = |piece: Piece| piece.letter() as u8;
        for rank in (0..8).rev() {
            let mut file = 0;
            for square in squares(self.board.occupied & (0xFF << (8 * rank))) {
                text.extend((square.file() > file).then_some(b'0' + square.file() - file));
                text.extend(self.piece_at(square).map(letter));
                file = square.file() + 1;
            }
            text.extend((file < 8).then_some(b'8' - file));
            text.push(if rank > 0 { b'/' } else { b'[' });
        }
        for color in Color::ALL {
            self.reserve(color).iter().for_each(|role| text.push(letter(role.of(color))));
        }
        text.extend([b']', b' ', b"wb"[self.turn as usize], b' ']);
        f.write_str(core::str::from_utf8(&text).map_err(|_| fmt::Error)?)?;
        Display::fmt(&self.phase, f)?;
        if self.rules() != HouseRules::NONE {
            write!(f, " {}", self.rules())?;
        }
        Ok(())
    }
}

debug_as_text!(Position);
