use super::{HouseRules, Phase, Position};
use crate::board::{Color, Role, Tray};

const RESERVES: usize = 12;
const BLACK_TO_ACT: usize = 24;
const MOVEMENTS: usize = 25;
const PROMOTIONS: usize = 36;
const PLACE_PAWN: usize = 42;
const REACH: usize = 43;
const HOUSE_RULES: usize = 45;

impl Position {
    /// How many planes [`Position::observation`] has.
    pub const OBSERVATION_PLANES: usize = 48;

    /// The position as input for a learner: planes of 64 numbers from 0 to 1, indexed by
    /// [`Square::index`](crate::board::Square::index). The board is never turned, so that squares agree
    /// with action numbers.
    ///
    /// | planes | hold |
    /// |---|---|
    /// | 0–11 | 1 where a piece stands: White's `PNBRQK`, then Black's |
    /// | 12–23 | in the same order, the share of a set's pieces of that kind that is in reserve |
    /// | 24 | 1 if Black is to act |
    /// | 25–35 | 1 for the throw to move, from R1 to JL |
    /// | 36–41 | 1 for the piece thrown for a promotion, `PNBRQK` |
    /// | 42 | 1 if a pawn is to be placed after a class promotion |
    /// | 43–44 | White's and Black's [reach](Position::reach), divided by 36 |
    /// | 45–47 | 1 for `free-knight`, `late-promotion` and `returning-pawn` |
    pub fn observation(&self) -> [[f32; 64]; Position::OBSERVATION_PLANES] {
        let mut planes = [[0.0; 64]; Position::OBSERVATION_PLANES];
        let kind = |color: Color, role: Role| 6 * color as usize + role as usize;
        for (square, piece) in self.pieces() {
            planes[kind(piece.color, piece.role)][square.index()] = 1.0;
        }
        for color in Color::ALL {
            for (role, in_a_set) in Role::ALL.into_iter().zip(Tray::CHESS_SET) {
                let share = f32::from(self.reserve(color).count(role)) / f32::from(in_a_set);
                planes[RESERVES + kind(color, role)].fill(share);
            }
            planes[REACH + color as usize] = self.reach_map(color).map(|it| f32::from(it) / 36.0);
        }
        let phase = match self.phase {
            Phase::Move(movement) => Some(MOVEMENTS + movement as usize),
            Phase::Promote(role) => Some(PROMOTIONS + role as usize),
            Phase::PlacePawn => Some(PLACE_PAWN),
            Phase::Roll | Phase::Over(_) => None,
        };
        let side = (self.turn == Color::Black).then_some(BLACK_TO_ACT);
        let rules =
            [HouseRules::FREE_KNIGHT, HouseRules::LATE_PROMOTION, HouseRules::RETURNING_PAWN];
        let in_force = (0..rules.len()).filter(|&index| self.rules.contains(rules[index]));
        for plane in in_force.map(|index| HOUSE_RULES + index).chain(phase).chain(side) {
            planes[plane].fill(1.0);
        }
        planes
    }
}
