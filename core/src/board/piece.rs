use super::{Color, display};

/// A kind of piece, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Role {
    /// Goes forward, diagonally forward and sideways, and one square back on R1.
    Pawn,
    /// Jumps in an L, one leg of which the throw names.
    Knight,
    /// Goes diagonally.
    Bishop,
    /// Goes along ranks and files.
    Rook,
    /// Goes along ranks, files and diagonals.
    Queen,
    /// Goes one square. It wins by reaching the far rank and loses by being captured.
    King,
}

impl Role {
    /// From the pawn to the king. `role as usize` is a role's place here.
    pub const ALL: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// The English capital: one of `PNBRQK`.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// This kind of piece in a colour.
    #[inline]
    pub const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    /// Whether arriving on the far rank brings a pawn back.
    pub(crate) const fn is_class_piece(self) -> bool {
        !matches!(self, Role::Pawn | Role::King)
    }
}

/// A piece of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// Its letter in position text: a capital for White.
    pub const fn letter(self) -> char {
        match self.color {
            Color::White => self.role.letter(),
            Color::Black => self.role.letter().to_ascii_lowercase(),
        }
    }

    /// Its Unicode chess symbol.
    pub const fn figurine(self) -> char {
        [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']][self.color as usize]
            [self.role as usize]
    }
}

display!(Role => |it, f| f.write_char(it.letter()));
display!(Piece => |it, f| f.write_char(it.letter()));
