//! The player to beat: material and advancement, searched in full two throws deep.

use xadrez_sorte::{Action, Color, Position, Role, Sum};

/// Far more than all the material on a board.
const WIN: f64 = 100.0;

/// A piece is worth about the share of throws that it can use, and the king is a liability.
fn worth(role: Role) -> f64 {
    match role {
        Role::Pawn => 1.0,
        Role::Knight => 1.0,
        Role::Bishop => 0.9,
        Role::Rook => 1.2,
        Role::Queen => 1.6,
        Role::King => 0.5,
    }
}

fn count(position: &Position, side: Color) -> f64 {
    let pieces = position.pieces().map(|(square, piece)| {
        let ranks = if piece.color == Color::White { square.rank() } else { 7 - square.rank() };
        let pace = if matches!(piece.role, Role::Pawn | Role::King) { 0.03 } else { 0.0 };
        let value = worth(piece.role) + pace * f64::from(ranks);
        if piece.color == side { value } else { -value }
    });
    pieces.sum()
}

fn value(position: &Position, side: Color, throws: u8) -> f64 {
    if let Some(outcome) = position.outcome() {
        return WIN * (2.0 * outcome.score(side) - 1.0);
    }
    if !position.needs_roll() {
        let sign = if position.turn() == side { 1.0 } else { -1.0 };
        let after = |action| sign * value(&position.after(action).unwrap(), side, throws);
        return sign * position.legal_actions().iter().map(after).fold(-WIN, f64::max);
    }
    if throws == 0 {
        return count(position, side);
    }
    let after = |sum| value(&position.after_roll(sum).unwrap(), side, throws - 1);
    Sum::ALL.map(|sum| after(sum) * f64::from(sum.throws()) / 36.0).iter().sum()
}

/// Looks at its own action, then at two further throws and every reply to each.
pub(crate) fn choose(position: &Position) -> Option<Action> {
    let legal = position.legal_actions();
    if legal.len() == 1 {
        return legal.get(0);
    }
    let score = |action| (action, value(&position.after(action).unwrap(), position.turn(), 2));
    legal.iter().map(score).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}
