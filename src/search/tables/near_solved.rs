//! The cubes within a few moves of solved, in a hash table that keeps the least distance in each cell.
//!
//! The other tables each ignore part of the cube, so all of them rate some deep cubes as nearly solved. This one
//! sees every piece, and keeps the search of such cubes from exploding in its last moves.

use crate::search::Metric;
use crate::search::packed::{Group, PackedCube};

const CELL_BITS: u32 = 17;

#[derive(Debug)]
pub struct NearSolvedTable {
    pub distances: Vec<u8>,
}

impl NearSolvedTable {
    /// The largest distance that is listed.
    pub const RADIUS: u8 = 4;

    pub fn build(group: &Group, metric: Metric) -> NearSolvedTable {
        let mut distances = vec![Self::RADIUS + 1; 1 << CELL_BITS];
        group.each_sequence(metric, Self::RADIUS, |cube, _, length| {
            let cell = &mut distances[cell(cube)];
            *cell = length.min(*cell);
        });
        NearSolvedTable { distances }
    }

    /// No fewer moves solve the cube.
    #[inline]
    pub fn bound(&self, cube: &PackedCube) -> u8 {
        self.distances[cell(cube)]
    }
}

#[inline]
fn cell(cube: &PackedCube) -> usize {
    const ODD_GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD_GOLDEN_RATIO);
    (cube.words().into_iter().fold(0, mix) >> (u64::BITS - CELL_BITS)) as usize
}
