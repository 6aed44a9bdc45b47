use crate::board::{Color, Role, display};
use crate::dice::Movement;

/// What the side to act must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Phase {
    /// Throw the dice.
    Roll,
    /// Move as the throw says, or pass if no piece can.
    Move(Movement),
    /// Place the piece thrown for a promotion, or pass if it is not in the reserve.
    Promote(Role),
    /// Place a pawn after a class promotion.
    PlacePawn,
    /// Nothing: the game is over.
    Over(Ending),
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Ending {
    /// The winner captured the king.
    KingCaptured,
    /// The winner's king reached the far rank.
    KingPromoted,
    /// The winner captured the last enemy piece on the board.
    AllCaptured,
    /// Only bishops that can never meet are left. Nobody wins.
    Dead,
    /// The loser resigned. Only a game has this ending; a position never does.
    Resigned,
}

impl Ending {
    /// The endings that a position can have.
    pub(crate) const ON_BOARD: [Ending; 4] =
        [Ending::KingCaptured, Ending::KingPromoted, Ending::AllCaptured, Ending::Dead];

    /// Its stable name: `king-captured`, `king-promoted`, `all-captured`, `dead` or `resigned`.
    pub const fn code(self) -> &'static str {
        match self {
            Ending::KingCaptured => "king-captured",
            Ending::KingPromoted => "king-promoted",
            Ending::AllCaptured => "all-captured",
            Ending::Dead => "dead",
            Ending::Resigned => "resigned",
        }
    }
}

/// How a game ended. Its text is the result: `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Color>,
    reason: Ending,
}

impl Outcome {
    /// The outcome in which `side` wins by `reason`. With [`Ending::Dead`] nobody wins, and `side`
    /// is ignored.
    #[inline]
    pub const fn new(side: Color, reason: Ending) -> Outcome {
        let winner = if matches!(reason, Ending::Dead) { None } else { Some(side) };
        Outcome { winner, reason }
    }

    /// Who won; `None` for a dead position.
    #[inline]
    pub const fn winner(self) -> Option<Color> {
        self.winner
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(self) -> Ending {
        self.reason
    }

    /// A side's points: 1 for a win, 0 for a loss, ½ for a dead position.
    #[inline]
    pub fn score(self, color: Color) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(u8::from(winner == color)))
    }
}

display!(Phase => |it, f| match it {
    Phase::Roll => f.write_str("-"),
    Phase::Move(movement) => f.write_str(movement.code()),
    Phase::Promote(role) => write!(f, "={role}"),
    Phase::PlacePawn => f.write_str("+P"),
    Phase::Over(ending) => f.write_str(ending.code()),
});
display!(Ending => |it, f| f.write_str(it.code()));
display!(Outcome => |it, f| {
    f.write_str(it.winner().map_or("1/2-1/2", |winner| ["1-0", "0-1"][winner as usize]))
});
