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

/// Why a game ended. The endings from `Resigned` on are off the board: a game can have them, and a
/// position never does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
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
    /// The loser resigned.
    Resigned,
    /// The loser ran out of time, by the host's clock.
    TimeForfeit,
    /// The loser left the game, or never came.
    Abandoned,
    /// The players agreed to a draw. Nobody wins.
    DrawAgreed,
}

impl Ending {
    /// The endings that a position can have.
    pub(crate) const ON_BOARD: [Ending; 4] =
        [Ending::KingCaptured, Ending::KingPromoted, Ending::AllCaptured, Ending::Dead];

    /// Whether the rules ended the game, rather than people.
    pub fn is_on_board(self) -> bool {
        Ending::ON_BOARD.contains(&self)
    }

    /// Its stable name, such as `king-captured` or `time-forfeit`.
    pub const fn code(self) -> &'static str {
        match self {
            Ending::KingCaptured => "king-captured",
            Ending::KingPromoted => "king-promoted",
            Ending::AllCaptured => "all-captured",
            Ending::Dead => "dead",
            Ending::Resigned => "resigned",
            Ending::TimeForfeit => "time-forfeit",
            Ending::Abandoned => "abandoned",
            Ending::DrawAgreed => "draw-agreed",
        }
    }
}

/// How a game ended. Its text is the result: `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Outcome {
    winner: Option<Color>,
    reason: Ending,
}

impl Outcome {
    /// The outcome in which `side` wins by `reason`. In a dead position or an agreed draw nobody
    /// wins, and `side` is ignored.
    #[inline]
    pub const fn new(side: Color, reason: Ending) -> Outcome {
        let is_draw = matches!(reason, Ending::Dead | Ending::DrawAgreed);
        Outcome { winner: if is_draw { None } else { Some(side) }, reason }
    }

    /// Who won; `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Color> {
        self.winner
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(self) -> Ending {
        self.reason
    }

    /// A side's points: 1 for a win, 0 for a loss, ½ for a draw.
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
