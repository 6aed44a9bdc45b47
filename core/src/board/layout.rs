use super::bitboard::{Bitboard, all_if, squares};
use super::{Color, Piece, Role, Square};

/// What stands on each square.
///
/// A piece's role is coded in three bits, one in each of `straight`, `diagonal` and `stepping`. A
/// knight has none of them. A move can then update every bitboard in the same way.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) occupied: Bitboard,
    white: Bitboard,
    /// Rooks, queens and pawns.
    straight: Bitboard,
    /// Bishops, queens and pawns.
    diagonal: Bitboard,
    /// Kings and pawns.
    stepping: Bitboard,
}

/// The code of each role: bit 0 is `straight`, bit 1 is `diagonal` and bit 2 is `stepping`.
const BITS: [u8; 6] = [0b111, 0b000, 0b010, 0b001, 0b011, 0b100];

const ROLES: [Role; 8] = {
    let (mut roles, mut role) = ([Role::Pawn; 8], 0);
    while role < 6 {
        roles[BITS[role] as usize] = Role::ALL[role];
        role += 1;
    }
    roles
};

impl Board {
    pub(crate) const PAWNS_AT_HOME: Board = {
        let white = Color::White.home_rank();
        let pawns = white | Color::Black.home_rank();
        Board { occupied: pawns, white, straight: pawns, diagonal: pawns, stepping: pawns }
    };

    #[inline]
    pub(crate) const fn side(&self, color: Color) -> Bitboard {
        self.white ^ (self.occupied & all_if(matches!(color, Color::Black)))
    }

    #[inline]
    pub(crate) const fn role(&self, role: Role) -> Bitboard {
        match role {
            Role::Pawn => self.stepping & self.straight,
            Role::Knight => self.occupied & !(self.straight | self.diagonal | self.stepping),
            Role::Bishop => self.diagonal & !self.straight,
            Role::Rook => self.straight & !self.diagonal,
            Role::Queen => self.straight & self.diagonal & !self.stepping,
            Role::King => self.stepping & !self.straight,
        }
    }

    #[inline]
    pub(crate) const fn pieces(&self, piece: Piece) -> Bitboard {
        self.role(piece.role) & self.side(piece.color)
    }

    /// The role on a square that is known to be occupied.
    #[inline]
    pub(crate) fn role_on(&self, square: Square) -> Role {
        let bit = |set: Bitboard| (set >> square.index()) as usize & 1;
        ROLES[bit(self.straight) + 2 * bit(self.diagonal) + 4 * bit(self.stepping)]
    }

    /// The piece on a square that is known to be occupied.
    #[inline]
    pub(crate) fn piece_on(&self, square: Square) -> Piece {
        let color = if self.white & square.bit() != 0 { Color::White } else { Color::Black };
        self.role_on(square).of(color)
    }

    #[inline]
    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        (self.occupied & square.bit() != 0).then(|| self.piece_on(square))
    }

    /// The squares on which both boards have the same piece.
    #[cfg(feature = "engine")]
    #[inline]
    pub(crate) fn same_pieces(&self, other: &Board) -> Bitboard {
        let pairs = self.to_bitboards().into_iter().zip(other.to_bitboards());
        pairs.fold(self.occupied, |same, (own, other)| same & !(own ^ other))
    }

    /// Every piece, from a1 to h8.
    pub(crate) fn all(self) -> impl Iterator<Item = (Square, Piece)> + Clone {
        squares(self.occupied).filter_map(move |square| Some((square, self.piece_at(square)?)))
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        let bits = BITS[piece.role as usize];
        let when = |condition| square.bit() & all_if(condition);
        self.occupied |= square.bit();
        self.white |= when(piece.color == Color::White);
        self.straight |= when(bits & 1 != 0);
        self.diagonal |= when(bits & 2 != 0);
        self.stepping |= when(bits & 4 != 0);
    }

    #[inline]
    pub(crate) fn remove(&mut self, square: Square) {
        *self = self.map(|set| set & !square.bit());
    }

    /// Moves a piece, replacing whatever stood on `to`.
    #[inline]
    pub(crate) fn relocate(&mut self, from: Square, to: Square) {
        let others = !(from.bit() | to.bit());
        let distance = (to.index() as u32).wrapping_sub(from.index() as u32);
        *self = self.map(|set| (set & others) | (set & from.bit()).rotate_left(distance));
    }

    /// The same board with the ranks reversed and the colours exchanged.
    pub(crate) fn swap_colors(&self) -> Board {
        Board { white: self.side(Color::Black), ..*self }.map(u64::swap_bytes)
    }

    pub(crate) fn mirror(&self) -> Board {
        self.map(|set| set.reverse_bits().swap_bytes())
    }

    pub(crate) fn to_bitboards(self) -> [u64; 5] {
        [self.occupied, self.white, self.straight, self.diagonal, self.stepping]
    }

    /// `None` unless every square is empty or holds exactly one piece.
    pub(crate) fn from_bitboards(bitboards: [u64; 5]) -> Option<Board> {
        let [occupied, white, straight, diagonal, stepping] = bitboards;
        let on_empty_squares = (white | straight | diagonal | stepping) & !occupied;
        let of_no_role = stepping & (straight ^ diagonal);
        let board = Board { occupied, white, straight, diagonal, stepping };
        (on_empty_squares | of_no_role == 0).then_some(board)
    }

    #[inline]
    fn map(self, change: impl Fn(Bitboard) -> Bitboard) -> Board {
        Board {
            occupied: change(self.occupied),
            white: change(self.white),
            straight: change(self.straight),
            diagonal: change(self.diagonal),
            stepping: change(self.stepping),
        }
    }
}

impl core::fmt::Debug for Board {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_map().entries(self.all()).finish()
    }
}
