use crate::board::{Color, Piece, Square};
use crate::dice::Roll;
use crate::rules::{ActionKind, Outcome, Phase, Position, Step};

/// Something for a front end to show. A step's events come in the order in which to show them:
/// applied one by one to a map of squares, they give the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(rename = "GameEvent"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
pub enum Event {
    /// A side threw the dice.
    Threw {
        /// Who threw.
        color: Color,
        /// What they threw.
        roll: Roll,
        /// Whether it was a promotion throw rather than a throw to move.
        promotion: bool,
    },
    /// A piece moved.
    Moved {
        /// The piece.
        piece: Piece,
        /// Where it stood.
        from: Square,
        /// Where it went.
        to: Square,
    },
    /// A piece left the board, captured. The move onto its square follows.
    Captured {
        /// The piece that was captured.
        piece: Piece,
        /// Where it stood.
        square: Square,
    },
    /// A promoted pawn left the far rank for the reserve.
    PawnToReserve {
        /// Whose pawn it is.
        color: Color,
        /// Where it stood.
        square: Square,
    },
    /// A piece came from the reserve onto the board.
    Placed {
        /// The piece.
        piece: Piece,
        /// Where it was put.
        square: Square,
    },
    /// A side could not use its throw.
    TurnLost {
        /// Who passed.
        color: Color,
    },
    /// The game ended.
    GameOver(Outcome),
    /// A side threw the dice to see who starts. Only a session tells of it.
    RolledOff {
        /// Who threw.
        color: Color,
        /// What they threw.
        roll: Roll,
    },
}

impl Event {
    /// Its stable name: `threw`, `moved`, `captured`, `pawn-to-reserve`, `placed`, `turn-lost`,
    /// `game-over` or `rolled-off`.
    pub const fn code(&self) -> &'static str {
        match self {
            Event::Threw { .. } => "threw",
            Event::Moved { .. } => "moved",
            Event::Captured { .. } => "captured",
            Event::PawnToReserve { .. } => "pawn-to-reserve",
            Event::Placed { .. } => "placed",
            Event::TurnLost { .. } => "turn-lost",
            Event::GameOver(_) => "game-over",
            Event::RolledOff { .. } => "rolled-off",
        }
    }
}

/// The events of a legal step.
pub(crate) fn events(before: &Position, step: Step) -> Vec<Event> {
    let (color, after) = (before.turn(), before.stepped(step));
    let own = match step {
        Step::Roll(roll) => {
            let promotion = matches!(after.phase(), Phase::Promote(_));
            [Some(Event::Threw { color, roll, promotion }), None]
        }
        Step::Action(action) => match action.kind() {
            ActionKind::Move { from, to } => [
                before.piece_at(to).map(|piece| Event::Captured { piece, square: to }),
                before.piece_at(from).map(|piece| Event::Moved { piece, from, to }),
            ],
            ActionKind::Place(square) => [
                before.promoted_pawn().map(|square| Event::PawnToReserve { color, square }),
                before.piece_to_place().map(|piece| Event::Placed { piece, square }),
            ],
            ActionKind::Pass => [Some(Event::TurnLost { color }), None],
        },
    };
    own.into_iter().flatten().chain(after.outcome().map(Event::GameOver)).collect()
}
