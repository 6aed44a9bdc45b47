//! A position as input for a learner.

use xadrez_sorte::Position;
use xadrez_sorte_export::export;

/// The position as input for a learner: 48 planes of 64 numbers from 0 to 1, as docs/research.md
/// lists them. `out` has room for 3072.
#[export]
fn xds_position_observation(position: Position) -> [[f32; 64]; 48] {
    position.observation()
}

/// All that xds_position_observation() holds, as bytes. `out` has room for 209.
#[export]
fn xds_position_compact_observation(position: Position) -> [u8; 209] {
    position.compact_observation()
}
