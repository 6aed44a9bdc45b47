//! What an action gains and risks, by the rules alone.

use crate::board::bitboard::squares;
use crate::board::{Piece, Role, Square};
use crate::rules::{Action, Ending, Phase, Position, Setup, throws_where};

/// Something that is true of a legal action. Every number is a count of the 36 throws, and a
/// square is where the piece stands after the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// It wins the game, in this way.
    Wins(Ending),
    /// It leaves a dead position.
    Draws,
    /// It captures this piece.
    Captures(Piece),
    /// It takes a pawn to the far rank, and a promotion is then due.
    Promotes,
    /// It takes another piece to the far rank, which brings a pawn back.
    BringsPawnBack,
    /// It places this piece.
    Places(Piece),
    /// The opponent's reach on this piece of the mover's falls, from the first number to the second.
    Saves(Piece, Square, u8, u8),
    /// The mover's reach on this enemy piece rises, to this number.
    Threatens(Piece, Square, u8),
    /// The pawn or king that moved can now reach the far rank on this many throws, more than before.
    NearsFarRank(Piece, u8),
    /// The pawn or king that moved has gone forward, not yet within reach of the far rank.
    Advances(Piece),
    /// This piece of the mover's is left within the opponent's reach.
    Leaves(Piece, Square, u8),
    /// The piece that moved or was placed is out of the opponent's reach.
    Safe(Piece, Square),
    /// There is no other legal action.
    Forced,
}

impl Fact {
    /// Its stable name, such as `captures` or `nears-far-rank`.
    pub const fn code(&self) -> &'static str {
        match self {
            Fact::Wins(_) => "wins",
            Fact::Draws => "draws",
            Fact::Captures(_) => "captures",
            Fact::Promotes => "promotes",
            Fact::BringsPawnBack => "brings-pawn-back",
            Fact::Places(_) => "places",
            Fact::Saves(..) => "saves",
            Fact::Threatens(..) => "threatens",
            Fact::NearsFarRank(..) => "nears-far-rank",
            Fact::Advances(_) => "advances",
            Fact::Leaves(..) => "leaves",
            Fact::Safe(..) => "safe",
            Fact::Forced => "forced",
        }
    }

    /// The piece that it is about, if any.
    pub const fn piece(&self) -> Option<Piece> {
        use Fact::*;
        match *self {
            Captures(it)
            | Places(it)
            | Saves(it, ..)
            | Threatens(it, ..)
            | NearsFarRank(it, _)
            | Advances(it)
            | Leaves(it, ..)
            | Safe(it, _) => Some(it),
            _ => None,
        }
    }

    /// The square that it names, if any.
    pub const fn square(&self) -> Option<Square> {
        use Fact::*;
        match *self {
            Saves(_, it, ..) | Threatens(_, it, _) | Leaves(_, it, _) | Safe(_, it) => Some(it),
            _ => None,
        }
    }

    /// Its number of throws after the action, if it has one.
    pub const fn throws(&self) -> Option<u8> {
        use Fact::*;
        match *self {
            Saves(.., it) | Threatens(.., it) | NearsFarRank(_, it) | Leaves(.., it) => Some(it),
            _ => None,
        }
    }

    /// About how much it is worth mentioning: above 0 for a gain and below for a risk. A capture
    /// that is certain counts as 36 throws.
    pub(super) fn weight(&self) -> i32 {
        let worth =
            |piece: Piece, throws: u8| [3, 3, 3, 4, 5, 16][piece.role as usize] * i32::from(throws);
        match *self {
            Fact::Wins(_) | Fact::Draws => 1000,
            Fact::Captures(piece) => worth(piece, 36),
            Fact::Promotes | Fact::BringsPawnBack | Fact::Places(_) => 90,
            Fact::Saves(piece, _, before, after) => worth(piece, before - after),
            Fact::Threatens(piece, _, throws) => worth(piece, throws) * 2 / 3,
            Fact::NearsFarRank(piece, throws) => worth(piece, throws) * 2 / 3,
            Fact::Advances(_) => 5,
            Fact::Leaves(piece, _, throws) => -worth(piece, throws),
            Fact::Safe(..) | Fact::Forced => 0,
        }
    }
}

/// The facts of a legal action: its gains, the weightiest first, then its risks likewise.
pub(super) fn facts(before: &Position, action: Action) -> Vec<Fact> {
    let (color, after) = (before.turn(), before.played(action));
    let mut facts = Vec::from_iter((before.legal_actions().len() == 1).then_some(Fact::Forced));
    if let Some((to, piece)) = action.target().and_then(|to| Some((to, after.piece_at(to)?))) {
        facts.extend(before.piece_at(to).map(Fact::Captures));
        facts.extend(match (after.outcome(), action.origin()) {
            (Some(outcome), _) if outcome.winner().is_some() => Some(Fact::Wins(outcome.reason())),
            (Some(_), _) => Some(Fact::Draws),
            (None, None) => Some(Fact::Places(piece)),
            (None, Some(from)) => progress(before, &after, piece, from, to),
        });
    }
    let [was_reached, is_reached, reached, reaches] =
        [(before, !color), (&after, !color), (before, color), (&after, color)]
            .map(|(it, by)| it.reach_map(by));
    for (square, piece) in after.pieces().filter(|_| !after.is_over()) {
        let (at, has_acted) = (square.index(), action.target() == Some(square));
        let earlier = if has_acted {
            action.origin().map_or(0, |it| was_reached[it.index()])
        } else {
            was_reached[at]
        };
        let (is_own, now) = (piece.color == color, is_reached[at]);
        let holding = [
            (is_own && now < earlier, Fact::Saves(piece, square, earlier, now)),
            (is_own && now > 0, Fact::Leaves(piece, square, now)),
            (has_acted && now == 0, Fact::Safe(piece, square)),
            // While a promotion is due the reach is 0, which says nothing of the threats.
            (
                !is_own && reaches[at] > reached[at] && !before.promotion_due(color),
                Fact::Threatens(piece, square, reaches[at]),
            ),
        ];
        facts.extend(holding.into_iter().filter(|it| it.0).map(|it| it.1));
    }
    facts.sort_by_key(|fact| (fact.weight() <= 0, -fact.weight().abs()));
    facts
}

fn progress(
    before: &Position,
    after: &Position,
    piece: Piece,
    from: Square,
    to: Square,
) -> Option<Fact> {
    let far_rank = piece.color.far_rank();
    let arrivals = |position: &Position, from| {
        let setup = Setup::from(*position);
        throws_where(|sum| squares(far_rank).any(|to| setup.allows(from, to, sum.movement())))
    };
    let goes_forward = (to.rank() as i8 - from.rank() as i8) * piece.color.forward() > 0;
    if after.phase() == Phase::PlacePawn {
        Some(Fact::BringsPawnBack)
    } else if piece.role.is_class_piece() || !goes_forward {
        None
    } else if far_rank & to.bit() != 0 {
        (piece.role == Role::Pawn && after.promotion_due(piece.color)).then_some(Fact::Promotes)
    } else {
        match arrivals(after, to) {
            0 => Some(Fact::Advances(piece)),
            throws => {
                (throws > arrivals(before, from)).then_some(Fact::NearsFarRank(piece, throws))
            }
        }
    }
}
