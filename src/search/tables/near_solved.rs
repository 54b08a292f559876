//! A pruning table of the cubes within a few moves of solved. It is a hash table whose cells hold the minimum distance.
//!
//! Each other table ignores part of the cube, so some distant cubes look nearly solved in all of them. This table
//! hashes every piece, and so prunes the last moves of a search of such cubes.

use super::hash::ODD_GOLDEN_RATIO;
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

    /// A lower bound on the moves that solve the cube.
    #[inline]
    pub fn bound(&self, cube: &PackedCube) -> u8 {
        self.distances[cell(cube)]
    }
}

#[inline]
fn cell(cube: &PackedCube) -> usize {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD_GOLDEN_RATIO);
    (cube.words().into_iter().fold(0, mix) >> (u64::BITS - CELL_BITS)) as usize
}
