//! Building a position piece by piece, and checking that it is valid.

use super::{Ending, HouseRules, Phase, Position};
use crate::board::{Board, Color, Piece, Role, Square, Tray};

/// Why a setup is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The board and the reserve hold more of this piece than a chess set has.
    TooMany(Piece),
    /// The board is empty.
    EmptyBoard,
    /// Both sides have won.
    TwoWinners,
    /// The board shows that the game has ended in this way, but the phase is in the middle of a turn.
    AlreadyOver(Ending),
    /// The phase is a throw to move, but a promotion is due.
    PromotionDue,
    /// The phase is a promotion, but none is due.
    NoPromotionDue,
    /// The phase places a pawn, but the reserve has none or the home rank is full.
    CannotPlacePawn,
    /// The phase is this ending, which has not happened for the side named.
    NoSuchEnding(Ending),
}

/// How many pieces wait in the reserves, by colour and role.
pub(crate) type ReserveCounts = [[u8; 6]; 2];

/// The parts of a position, unchecked: for a board editor, a puzzle or a diagram.
///
/// ```
/// use xadrez_sorte::{Color, Role, Setup, Square};
///
/// let mut setup = Setup::default(); // nothing on the board or in reserve
/// setup.put(Square::B1, Role::Knight.of(Color::White));
/// setup.put(Square::A8, Role::Pawn.of(Color::Black));
/// setup.set_reserve(Color::Black, [Role::King]);
/// setup.turn = Color::Black;
/// setup.mirror();
/// assert_eq!(setup.validate()?.to_string(), "7p/8/8/8/8/8/8/6N1[k] b -");
/// # Ok::<(), xadrez_sorte::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) board: Board,
    pub(crate) reserves: ReserveCounts,
    /// The side to act.
    pub turn: Color,
    /// What it must do.
    pub phase: Phase,
    /// The house rules.
    pub rules: HouseRules,
}

/// An empty board and empty reserves, with White to throw.
impl Default for Setup {
    fn default() -> Setup {
        let (board, reserves) = (Board::default(), [[0; 6]; 2]);
        Setup { board, reserves, turn: Color::White, phase: Phase::Roll, rules: HouseRules::NONE }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Setup {
        let Position { board, reserves, turn, phase, rules } = position;
        let reserves = reserves.map(|tray| Role::ALL.map(|role| tray.count(role)));
        Setup { board, reserves, turn, phase, rules }
    }
}

impl Setup {
    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// Every piece on the board, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        self.board.all()
    }

    /// Puts a piece on a square, and returns the one that stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(square);
        self.board.put(square, piece);
        replaced
    }

    /// Empties a square, and returns the piece that stood there.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let removed = self.piece_at(square);
        self.board.remove(square);
        removed
    }

    /// The pieces in a side's reserve, from the king down to the pawns.
    pub fn reserve(&self, color: Color) -> impl Iterator<Item = Role> + Clone + use<> {
        let counts = self.reserves[color as usize];
        let copies = move |role| core::iter::repeat_n(role, counts[role as usize].into());
        Role::ALL.into_iter().rev().flat_map(copies)
    }

    /// Makes a side's reserve hold exactly these pieces.
    pub fn set_reserve(&mut self, color: Color, roles: impl IntoIterator<Item = Role>) {
        let counts = &mut self.reserves[color as usize];
        *counts = [0; 6];
        for role in roles {
            counts[role as usize] = counts[role as usize].saturating_add(1);
        }
    }

    /// Exchanges left and right: the a-file with the h-file, and so on.
    pub fn mirror(&mut self) {
        self.board = self.board.mirror();
    }

    /// Reverses the ranks and exchanges the colours, as [`Position::swap_colors`] does.
    pub fn swap_colors(&mut self) {
        (self.board, self.turn) = (self.board.swap_colors(), !self.turn);
        self.reserves.reverse();
    }

    /// The position, or why it is not valid. If the phase is a throw but the board shows that the
    /// game has ended, the result is the finished position.
    pub fn validate(&self) -> Result<Position, SetupError> {
        let reserves = [self.tray(Color::White)?, self.tray(Color::Black)?];
        let Setup { board, turn, phase, rules, .. } = *self;
        if board.occupied == 0 {
            return Err(SetupError::EmptyBoard);
        }
        let position = Position { board, reserves, turn, phase, rules };
        let decided = match Color::ALL.map(|color| position.visible_win(color)) {
            [Some(_), Some(_)] => return Err(SetupError::TwoWinners),
            [Some(ending), None] => Some((Color::White, ending)),
            [None, Some(ending)] => Some((Color::Black, ending)),
            [None, None] => position.is_dead().then_some((turn, Ending::Dead)),
        };
        let require = |holds: bool, error| if holds { Ok(position) } else { Err(error) };
        match (phase, decided) {
            (Phase::Over(ending @ Ending::KingCaptured), _) => require(
                position.captured(!turn).contains(Role::King)
                    && decided.is_none_or(|(side, _)| side == turn),
                SetupError::NoSuchEnding(ending),
            ),
            (Phase::Over(ending), _) => {
                require(decided == Some((turn, ending)), SetupError::NoSuchEnding(ending))
            }
            (Phase::Roll, Some((turn, ending))) => {
                Ok(Position { turn, phase: Phase::Over(ending), ..position })
            }
            (_, Some((_, ending))) => Err(SetupError::AlreadyOver(ending)),
            (Phase::Roll, None) => Ok(position),
            (Phase::Move(_), None) => {
                require(!position.promotion_due(turn), SetupError::PromotionDue)
            }
            (Phase::Promote(_), None) => {
                require(position.promotion_due(turn), SetupError::NoPromotionDue)
            }
            (Phase::PlacePawn, None) => {
                require(position.can_place_pawn(turn), SetupError::CannotPlacePawn)
            }
        }
    }

    #[inline(always)]
    fn tray(&self, color: Color) -> Result<Tray, SetupError> {
        let counts = self.reserves[color as usize];
        for role in Role::ALL {
            let on_board = self.board.pieces(role.of(color)).count_ones() as u8;
            if counts[role as usize].saturating_add(on_board) > Tray::CHESS_SET[role as usize] {
                return Err(SetupError::TooMany(role.of(color)));
            }
        }
        Ok(Tray::from_counts(counts))
    }
}
