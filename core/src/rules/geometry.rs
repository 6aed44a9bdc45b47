//! How each piece moves on an empty board. [`allows`] is the rule; every table is built from it.

use super::HouseRules;
use crate::board::{Color, Piece, Role, Tray};
use crate::dice::{Direction, Movement};

/// No move goes further than this along a file or a rank.
const LONGEST: i8 = 3;

/// A displacement in files and ranks.
pub(crate) type Offset = (i8, i8);

/// A `for` over `0..end` that works in constants.
macro_rules! const_for {
    ($index:ident in $end:expr => $body:block) => {
        let mut $index = 0;
        while $index < $end {
            $body
            $index += 1;
        }
    };
}
pub(crate) use const_for;

/// Every offset that a move could have.
pub(super) const OFFSETS: [Offset; 49] = {
    let (mut offsets, side) = ([(0, 0); 49], 2 * LONGEST + 1);
    const_for!(at in side * side => { offsets[at as usize] = (at % side - LONGEST, at / side - LONGEST); });
    offsets
};

/// The house rules that [`allows`] asks about. Each set of them is a *variant*, with its own tables.
const OF_MOVEMENT: &[HouseRules] = &[HouseRules::FREE_KNIGHT];

pub(super) const VARIANTS: usize = 1 << OF_MOVEMENT.len();

/// The index of the variant that these house rules play. The standard game is variant 0.
#[inline]
pub(super) const fn variant(rules: HouseRules) -> usize {
    let mut variant = 0;
    const_for!(at in OF_MOVEMENT.len() => { variant |= (rules.contains(OF_MOVEMENT[at]) as usize) << at; });
    variant
}

pub(super) const fn rules_of(variant: usize) -> HouseRules {
    let mut rules = HouseRules::NONE;
    const_for!(at in OF_MOVEMENT.len() => {
        if variant >> at & 1 != 0 {
            rules = rules.with(OF_MOVEMENT[at]);
        }
    });
    rules
}

/// How many files and ranks a throw names, without sign: (2, 0) for H2 and (3, 3) for D3. JL gives
/// (0, 0).
pub(crate) const fn extent(movement: Movement) -> Offset {
    let Some(distance) = movement.distance() else { return (0, 0) };
    match movement.direction() {
        Direction::Diagonal => (distance as i8, distance as i8),
        Direction::Horizontal => (distance as i8, 0),
        _ => (0, distance as i8),
    }
}

/// Whether a throw lets a piece move by an offset, if nothing is in the way.
pub(crate) const fn allows(
    piece: Piece,
    movement: Movement,
    offset: Offset,
    rules: HouseRules,
) -> bool {
    let (files, ranks) = (offset.0.abs(), offset.1.abs());
    let forward = offset.1 * piece.color.forward();
    let named = extent(movement);
    let exact = files == named.0 && ranks == named.1;
    let diagonal = named.0 == named.1;
    match (movement, piece.role) {
        (Movement::JL, _) => {
            const_for!(other in Movement::JL as usize => {
                if allows(piece, Movement::ALL[other], offset, rules) {
                    return true;
                }
            });
            false
        }
        (Movement::R1, role) => exact && matches!(role, Role::Pawn) && forward < 0,
        (_, Role::Pawn) => exact && forward >= 0,
        (_, Role::Bishop) => exact && diagonal,
        (_, Role::Rook) => exact && !diagonal,
        (_, Role::Queen) => exact,
        (_, Role::King) => exact && files <= 1 && ranks <= 1,
        (_, Role::Knight) => {
            let names_a_leg = files == named.0 || ranks == named.1;
            let could_name_a_leg = !diagonal && named.0 + named.1 <= 2;
            files * ranks == 2
                && could_name_a_leg
                && (names_a_leg || rules.contains(HouseRules::FREE_KNIGHT))
        }
    }
}

/// Whether a throw is one that a role can use at all.
pub(crate) fn can_use(role: Role, movement: Movement, rules: HouseRules) -> bool {
    OFFSETS.iter().any(|&offset| allows(role.of(Color::White), movement, offset, rules))
}

/// The most moves that a whole chess set could have on the free move, under any house rules.
#[allow(long_running_const_eval, reason = "each house rule of movement doubles it")]
pub(super) const MOST_MOVES: usize = {
    let mut moves = [0; VARIANTS];
    let mut most = 0;
    const_for!(at in VARIANTS * 6 * OFFSETS.len() => {
        let (variant, role, offset) = (at % VARIANTS, at / VARIANTS % 6, OFFSETS[at / VARIANTS / 6]);
        if allows(Role::ALL[role].of(Color::White), Movement::JL, offset, rules_of(variant)) {
            moves[variant] += Tray::CHESS_SET[role] as usize;
            most = if moves[variant] > most { moves[variant] } else { most };
        }
    });
    most
};
