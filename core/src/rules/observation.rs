use super::{Ending, HouseRules, Phase, Position, Setup};
use crate::board::bitboard::{squares, weigh};
use crate::board::{Color, Role, Square, Tray};
use crate::dice::Movement;

// Where each part starts among the planes.
const RESERVES: usize = 12;
const BLACK_TO_ACT: usize = 24;
const MOVEMENTS: usize = 25;
const REACH: usize = 43;
const HOUSE_RULES: usize = 45;

// Where each part starts in the compact form.
const REACH_AT: usize = 64;
const RESERVES_AT: usize = 192;
const TURN_AT: usize = 204;
const PHASE_AT: usize = 205;
const HOUSE_RULES_AT: usize = 206;

const RULES: [HouseRules; 3] =
    [HouseRules::FREE_KNIGHT, HouseRules::LATE_PROMOTION, HouseRules::RETURNING_PAWN];

impl Position {
    /// How many planes [`Position::observation`] has.
    pub const OBSERVATION_PLANES: usize = 48;

    /// How many bytes [`Position::compact_observation`] has.
    pub const COMPACT_OBSERVATION_LEN: usize = 209;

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
        self.write_observation(&mut planes);
        planes
    }

    /// [`Position::observation`], written over `planes`.
    pub fn write_observation(&self, planes: &mut [[f32; 64]; Position::OBSERVATION_PLANES]) {
        planes.as_flattened_mut().fill(0.0);
        let bytes = self.compact_observation();
        for square in squares(self.board.occupied) {
            planes[usize::from(bytes[square.index()]) - 1][square.index()] = 1.0;
        }
        let reach = planes[REACH..HOUSE_RULES].as_flattened_mut();
        for (share, &throws) in reach.iter_mut().zip(&bytes[REACH_AT..RESERVES_AT]) {
            *share = f32::from(throws) / 36.0;
        }
        let mut fill = |plane: usize, count: u8, most: u8| {
            if count > 0 {
                planes[plane].fill(f32::from(count) / f32::from(most));
            }
        };
        for kind in 0..12 {
            fill(RESERVES + kind, bytes[RESERVES_AT + kind], Tray::CHESS_SET[kind % 6]);
        }
        fill(BLACK_TO_ACT, bytes[TURN_AT], 1);
        fill(MOVEMENTS + usize::from(bytes[PHASE_AT]) - 1, bytes[PHASE_AT].min(1), 1);
        for (rule, &in_force) in bytes[HOUSE_RULES_AT..].iter().enumerate() {
            fill(HOUSE_RULES + rule, in_force, 1);
        }
    }

    /// All that [`Position::observation`] holds, as whole numbers in a sixtieth of the room.
    ///
    /// | bytes | hold |
    /// |---|---|
    /// | 0–63 | each square's piece: 0 for none, 1 to 6 for White's `PNBRQK`, 7 to 12 for Black's |
    /// | 64–191 | White's [reach](Position::reach) on each square, then Black's |
    /// | 192–203 | how many of White's `PNBRQK` are in reserve, then of Black's |
    /// | 204 | 1 if Black is to act |
    /// | 205 | 1 to 11 for R1 to JL, 12 to 17 for a promotion to `PNBRQK`, 18 for a pawn to place, else 0 |
    /// | 206–208 | 1 for `free-knight`, `late-promotion` and `returning-pawn` |
    pub fn compact_observation(&self) -> [u8; Position::COMPACT_OBSERVATION_LEN] {
        let mut bytes = [0; Position::COMPACT_OBSERVATION_LEN];
        self.write_compact_observation(&mut bytes);
        bytes
    }

    /// [`Position::compact_observation`], written over `bytes`.
    pub fn write_compact_observation(&self, bytes: &mut [u8; Position::COMPACT_OBSERVATION_LEN]) {
        let kind = |color: Color, role: Role| 6 * color as usize + role as usize;
        let (board, black) = (&self.board, self.board.side(Color::Black));
        // A role's code is 1 to 6, which takes three bits, and Black's are 6 more.
        let with_bit = |bit: usize| {
            let roles = Role::ALL.into_iter().filter(|&role| (1 + role as usize) >> bit & 1 != 0);
            roles.fold(0, |set, role| set | board.role(role))
        };
        weigh(&[with_bit(0), with_bit(1), with_bit(2), black], [1, 2, 4, 6], bytes);
        for color in Color::ALL {
            self.write_reach_map(color, &mut bytes[REACH_AT + 64 * color as usize..]);
            for role in Role::ALL {
                bytes[RESERVES_AT + kind(color, role)] = self.reserve(color).count(role);
            }
        }
        bytes[TURN_AT] = self.turn as u8;
        bytes[PHASE_AT] = match self.phase {
            Phase::Roll | Phase::Over(_) => 0,
            Phase::Move(movement) => 1 + movement as u8,
            Phase::Promote(role) => 12 + role as u8,
            Phase::PlacePawn => 18,
        };
        bytes[HOUSE_RULES_AT..].copy_from_slice(&RULES.map(|it| self.rules.contains(it).into()));
    }

    /// The position with this [compact observation](Position::compact_observation), if there is one.
    ///
    /// An observation does not say how a game ended. Where it fits two positions, a king counts as
    /// captured if the other side still has its own, on the board or in reserve.
    pub fn from_compact_observation(bytes: &[u8; Self::COMPACT_OBSERVATION_LEN]) -> Option<Self> {
        let mut setup = Setup::default();
        for (square, &code) in Square::all().zip(bytes).filter(|it| *it.1 > 0) {
            let kind = usize::from(code - 1);
            setup.board.put(square, Role::ALL[kind % 6].of(*Color::ALL.get(kind / 6)?));
        }
        setup.reserves.as_flattened_mut().copy_from_slice(&bytes[RESERVES_AT..TURN_AT]);
        setup.turn = *Color::ALL.get(usize::from(bytes[TURN_AT]))?;
        let in_force = RULES.into_iter().zip(&bytes[HOUSE_RULES_AT..]).filter(|it| *it.1 > 0);
        setup.rules = in_force.fold(HouseRules::NONE, |all, it| all | it.0);
        let with = |phase| {
            Setup { phase, ..setup }.validate().ok().filter(|it| it.compact_observation() == *bytes)
        };
        let won = || with(Phase::Over(Ending::KingCaptured));
        let had_king = |it: &Position| !it.captured(it.turn).contains(Role::King);
        match usize::from(bytes[PHASE_AT]) {
            0 => won().filter(had_king).or_else(|| with(Phase::Roll)).or_else(won),
            code @ 1..=11 => with(Phase::Move(Movement::ALL[code - 1])),
            code @ 12..=17 => with(Phase::Promote(Role::ALL[code - 12])),
            _ => with(Phase::PlacePawn),
        }
    }
}
