//! The player to beat: material and advancement, searched in full two throws deep.

use xadrez_sorte::{Action, Color, Position, Role, Sum};

/// Far more than all the material on a board.
const WIN: f64 = 100.0;

/// What a rank of advancement adds to a pawn or a king, in pawns.
const ADVANCEMENT: f64 = 0.03;

/// Which baseline plays: a search with one of two sets of piece values, or a player with no search.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum Values {
    /// As in chess: 1, 3, 3, 5 and 9
    Chess,
    /// Guessed for this game, where a pawn can use every throw and the king is a liability
    Dice,
    /// No search: it captures whenever it can, and otherwise plays at random, as a beginner does
    Captures,
}

impl Values {
    fn of(self, role: Role) -> f64 {
        let from_pawn_to_king = match self {
            Values::Chess | Values::Captures => [1.0, 3.0, 3.0, 5.0, 9.0, 2.0],
            Values::Dice => [1.0, 1.0, 0.9, 1.2, 1.6, 0.5],
        };
        from_pawn_to_king[role as usize]
    }
}

fn count(values: Values, position: &Position, side: Color) -> f64 {
    let mut total = 0.0;
    for (square, piece) in position.pieces() {
        let ranks = if piece.color == Color::White { square.rank() } else { 7 - square.rank() };
        let worth = values.of(piece.role);
        let per_rank =
            if matches!(piece.role, Role::Pawn | Role::King) { ADVANCEMENT } else { 0.0 };
        total +=
            [-1.0, 1.0][usize::from(piece.color == side)] * (worth + per_rank * f64::from(ranks));
    }
    total
}

fn value(values: Values, position: &Position, side: Color, throws: u8) -> f64 {
    if let Some(outcome) = position.outcome() {
        return WIN * (2.0 * outcome.score(side) - 1.0);
    }
    if !position.needs_roll() {
        let sign = if position.turn() == side { 1.0 } else { -1.0 };
        let after = |action| sign * value(values, &position.after(action).unwrap(), side, throws);
        return sign * position.legal_actions().iter().map(after).fold(-WIN, f64::max);
    }
    if throws == 0 {
        return count(values, position, side);
    }
    let after = |sum| value(values, &position.after_roll(sum).unwrap(), side, throws - 1);
    Sum::ALL.map(|sum| after(sum) * f64::from(sum.throws()) / 36.0).iter().sum()
}

/// Looks at its own action, then at two further throws and every reply to each.
pub(crate) fn choose(values: Values, position: &Position) -> Option<Action> {
    let legal = position.legal_actions();
    if legal.len() == 1 {
        return legal.get(0);
    }
    if let Values::Captures = values {
        // `None` leaves the choice to level 0.
        return legal
            .iter()
            .find(|it| it.target().is_some_and(|to| position.piece_at(to).is_some()));
    }
    let score =
        |action| (action, value(values, &position.after(action).unwrap(), position.turn(), 2));
    legal.iter().map(score).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}
