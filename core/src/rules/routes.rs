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

/// By the difference of two squares numbered in rows of 16, which tells every offset apart.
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
        const_for!(index in VARIANTS * 2 * 6 * 11 => {
            let (rules, color, role, movement) = (index / 132, index / 66 % 2, index / 11 % 6, index % 11);
            let piece = Role::ALL[role].of(Color::ALL[color]);
            let allowed = allows(piece, Movement::ALL[movement], offset, rules_of(rules));
            route.movements[rules][color][role] |= (allowed as u16) << movement;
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
