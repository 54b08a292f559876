//! The last few turns of phase 1, listed in advance. One lookup gives the turns that are worth trying, where a pruning
//! table needs a lookup for each turn.
//!
//! It is a hash table with no keys. Cubes that share a cell get each other's turns too, which lead nowhere.

use super::hash::ODD_GOLDEN_RATIO;
use super::phase_one::{PhaseOneCoords, PhaseOneTables};
use crate::search::Metric;
use crate::search::turn_set::TurnSet;

const CELL_BITS: u32 = 15;

#[derive(Debug)]
pub struct EndingTable {
    pub cells: Vec<TurnSet>,
}

impl EndingTable {
    /// The length of the longest endings. Longer ones would not stay in the cache, and save no time. Phase 1
    /// also skips detours from the group of up to this length.
    pub const LENGTH: u8 = 4;

    pub fn build(tables: &PhaseOneTables, metric: Metric) -> EndingTable {
        let mut cells = vec![TurnSet::NONE; 1 << CELL_BITS];
        // Backwards from the domino group. A domino turn cannot be the one that enters it.
        let mut stack = vec![(PhaseOneCoords::default(), TurnSet::ALL - TurnSet::DOMINO, 0)];
        while let Some((coords, allowed, length)) = stack.pop() {
            for turn in allowed & TurnSet::costing_at_most(metric, Self::LENGTH - length) {
                let (before, length) = (tables.after(coords, turn.inverse()), length + metric.cost(turn));
                cells[cell(before, length)].0 |= 1 << turn.index();
                if length < Self::LENGTH {
                    stack.push((before, TurnSet::before(turn), length));
                }
            }
        }
        EndingTable { cells }
    }

    /// Every turn that starts an ending of exactly `length` moves from `coords`, and sometimes others.
    #[inline(always)]
    pub fn first_turns(&self, coords: PhaseOneCoords, length: u8) -> TurnSet {
        self.cells[cell(coords, length)]
    }
}

#[inline(always)]
fn cell(coords: PhaseOneCoords, length: u8) -> usize {
    let parts = [coords.twist, coords.flip, coords.slice, length.into()];
    let key = parts.into_iter().fold(0, |key, part| key << 12 | u64::from(part));
    (key.wrapping_mul(ODD_GOLDEN_RATIO) >> (u64::BITS - CELL_BITS)) as usize
}
