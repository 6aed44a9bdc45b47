//! The table that checks one move, built from [`allows`].

use super::HouseRules;
use super::geometry::{OFFSETS, Offset, VARIANTS, allows, const_for, rules_of, variant};
use crate::board::bitboard::Bitboard;
use crate::board::{Color, Piece, Role, Square};
use crate::dice::Movement;

/// All that checking a move needs to know about one offset.
pub(super) struct Route {
    /// The squares passed over, shifted so that the lower end of the move is bit 0.
    path: u32,
    /// A bit for each throw that allows it, by variant, colour and role.
    movements: [[[u16; 6]; 2]; VARIANTS],
}

/// Indexed by `to - from` modulo 256, with the squares numbered in rows of 16. In rows of 8,
/// different offsets could share a difference: h1 to a2 and a1 to b1 would both be 1.
#[allow(long_running_const_eval, reason = "each house rule of movement doubles it")]
static ROUTES: [Route; 256] = {
    let mut routes = [const { Route { path: 0, movements: [[[0; 6]; 2]; VARIANTS] } }; 256];
    const_for!(at in OFFSETS.len() => {
        let offset = OFFSETS[at];
        routes[(16 * offset.1 + offset.0) as u8 as usize] = Route::new(offset);
    });
    routes
};

impl Route {
    const fn new(offset: Offset) -> Route {
        let (files, ranks) = (offset.0.abs(), offset.1.abs());
        let mut route = Route { path: 0, movements: [[[0; 6]; 2]; VARIANTS] };
        if files == ranks || files == 0 || ranks == 0 {
            let step = (8 * offset.1.signum() + offset.0.signum()).abs();
            let distance = if files > ranks { files } else { ranks };
            const_for!(passed in distance - 1 => { route.path |= 1 << (step * (passed + 1)); });
        }
        // JL allows whatever another throw allows, so its bit is set along with theirs. Calling
        // `allows` for JL too would double the time to compile.
        const JL: usize = Movement::JL as usize;
        const_for!(index in VARIANTS * 2 * 6 => {
            let (variant, color, role) = (index / 12, index / 6 % 2, index % 6);
            let (piece, rules) = (Role::ALL[role].of(Color::ALL[color]), rules_of(variant));
            const_for!(movement in JL => {
                if allows(piece, Movement::ALL[movement], offset, rules) {
                    route.movements[variant][color][role] |= (1 << movement) | (1 << JL);
                }
            });
        });
        route
    }

    #[inline]
    pub(super) fn between(from: Square, to: Square) -> &'static Route {
        let in_rows_of_16 = |square: Square| (square.index() + (square.index() & 56)) as u8;
        &ROUTES[usize::from(in_rows_of_16(to).wrapping_sub(in_rows_of_16(from)))]
    }

    #[inline]
    pub(super) fn suits(&self, piece: Piece, movement: Movement, rules: HouseRules) -> bool {
        let movements = self.movements[variant(rules)][piece.color as usize][piece.role as usize];
        movements >> movement as u32 & 1 != 0
    }

    /// The squares passed over. A knight passes over none.
    #[inline]
    pub(super) fn path(&self, from: Square, to: Square) -> Bitboard {
        u64::from(self.path) << from.index().min(to.index())
    }
}
