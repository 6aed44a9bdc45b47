//! From pieces put down anyhow to a valid position.

use super::{Ending, HouseRules, Phase, Position};
use crate::board::{Board, Color, Piece, Role, Tray};
use crate::dice::Movement;

/// Why no game can hold a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The board and the reserve hold more of this piece than a chess set has.
    TooMany(Piece),
    /// The board is empty.
    EmptyBoard,
    /// Both sides have won.
    TwoWinners,
    /// The phase goes on with a game that has already ended in this way.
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

/// The parts of a position, unchecked.
pub(crate) struct Setup {
    pub(crate) board: Board,
    /// `None` stands for every piece but the pawns that is not on the board.
    pub(crate) reserves: Option<ReserveCounts>,
    pub(crate) turn: Color,
    pub(crate) phase: Phase,
    pub(crate) rules: HouseRules,
}

impl Setup {
    pub(crate) fn validate(&self) -> Result<Position, SetupError> {
        let reserves = [self.reserve(Color::White)?, self.reserve(Color::Black)?];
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
    fn reserve(&self, color: Color) -> Result<Tray, SetupError> {
        let mut counts = [0; 6];
        for role in Role::ALL {
            let piece = role.of(color);
            let on_board = self.board.pieces(piece).count_ones() as u8;
            let left = Tray::CHESS_SET[role as usize].checked_sub(on_board);
            counts[role as usize] = match (self.reserves, left) {
                (None, Some(_)) if role == Role::Pawn => 0,
                (None, Some(left)) => left,
                (Some(given), Some(left)) if given[color as usize][role as usize] <= left => {
                    given[color as usize][role as usize]
                }
                _ => return Err(SetupError::TooMany(piece)),
            };
        }
        Ok(Tray::from_counts(counts))
    }
}

/// For the C library, whose callers hold positions by value. No part of the stable API.
#[doc(hidden)]
impl Position {
    #[inline]
    pub fn to_raw(&self) -> [u64; 8] {
        let [a, b, c, d, e] = self.board.to_words();
        let reserve = |color| {
            let [p, n, b, r, q, k] = Role::ALL.map(|role| self.reserve(color).count(role));
            u64::from_le_bytes([p, n, b, r, q, k, 0, 0])
        };
        let (kind, detail) = match self.phase {
            Phase::Roll => (0, 0),
            Phase::Move(movement) => (1, movement as u8),
            Phase::Promote(role) => (2, role as u8),
            Phase::PlacePawn => (3, 0),
            Phase::Over(ending) => (4, ending as u8),
        };
        let rest = u32::from_le_bytes([self.turn as u8, kind, detail, self.rules.bits()]);
        [a, b, c, d, e, reserve(Color::White), reserve(Color::Black), rest.into()]
    }

    /// Checks the words as thoroughly as position text.
    pub fn from_raw(words: [u64; 8]) -> Option<Position> {
        let [a, b, c, d, e, white, black, rest] = words;
        let counts = |word: u64| core::array::from_fn(|role| word.to_le_bytes()[role]);
        let [turn, kind, detail, rules] = u32::try_from(rest).ok()?.to_le_bytes();
        let detail = usize::from(detail);
        let setup = Setup {
            board: Board::from_words([a, b, c, d, e])?,
            reserves: Some([counts(white), counts(black)]),
            turn: *Color::ALL.get(usize::from(turn))?,
            phase: match kind {
                0 => Phase::Roll,
                1 => Phase::Move(*Movement::ALL.get(detail)?),
                2 => Phase::Promote(*Role::ALL.get(detail)?),
                3 => Phase::PlacePawn,
                4 => Phase::Over(*Ending::ON_BOARD.get(detail)?),
                _ => return None,
            },
            rules: HouseRules::from_bits(rules)?,
        };
        setup.validate().ok()
    }
}
