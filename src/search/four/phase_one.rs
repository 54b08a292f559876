//! Phase 1: brings the eight centres of two opposite colours onto two opposite faces. Any pair and any axis will do.

use super::coordinate::distances;
use super::pieces::{AXIS_MASKS, Motions, Pieces};
use super::stack::Stack;
use super::turns::{BlockTurn, BlockTurns};

/// The ways to choose 8 of 24 slots.
const MASKS: usize = 735_471;

/// Few masks are further than this, and telling them apart would take most of the time to build.
const DISTANCE_CAP: u8 = 7;

/// Ranks the masks of eight centres. A rank is the sum of two lookups, of twelve slots each.
#[derive(Debug)]
struct Ranks {
    /// The rank among the halves with as many centres.
    low: [u16; 4096],
    /// The offset that it is added to.
    high: [u32; 4096],
}

impl Ranks {
    fn new() -> Box<Ranks> {
        let mut ranks = Box::new(Ranks { low: [0; 4096], high: [0; 4096] });
        let (mut totals, mut offset) = ([0; 13], 0);
        for (half, rank) in ranks.low.iter_mut().enumerate() {
            *rank = totals[half.count_ones() as usize];
            totals[half.count_ones() as usize] += 1;
        }
        for (half, start) in ranks.high.iter_mut().enumerate() {
            *start = offset;
            offset +=
                8usize.checked_sub(half.count_ones() as usize).map_or(0, |rest| u32::from(totals[rest]));
        }
        ranks
    }

    #[inline(always)]
    fn of(&self, mask: u32) -> usize {
        usize::from(self.low[mask as usize % 4096]) + self.high[(mask >> 12) as usize % 4096] as usize
    }
}

#[derive(Debug)]
pub struct PhaseOneTable {
    ranks: Box<Ranks>,
    pub distances: Vec<u8>,
}

impl PhaseOneTable {
    pub fn build(motions: &Motions) -> PhaseOneTable {
        let ranks = Ranks::new();
        let after = |mask, turn| motions.turn(turn).centers.mask(mask);
        let distances =
            distances(MASKS, &AXIS_MASKS, DISTANCE_CAP, BlockTurns::ALL, |mask| ranks.of(mask), after);
        PhaseOneTable { ranks, distances }
    }

    /// A lower bound on the turns that bring these eight centres onto one axis.
    #[inline(always)]
    pub fn bound(&self, mask: u32) -> u8 {
        self.distances[self.ranks.of(mask)]
    }
}

/// A cube after phase 1, viewed from the axis that the centres were brought to.
#[derive(Clone, Copy, Debug)]
pub struct Separated {
    pub pieces: Pieces,
    pub axis: usize,
}

/// Lists the first phases of one length, for one pair of colours.
#[derive(Debug)]
pub struct PhaseOne {
    stack: Stack<Pieces>,
    pair: usize,
}

impl PhaseOne {
    pub fn new(pieces: &Pieces, pair: usize, length: u8) -> PhaseOne {
        let mut stack = Stack::new();
        stack.restart([], *pieces, length);
        PhaseOne { stack, pair }
    }

    /// The turns of the first phase that was returned last.
    pub fn path(&self) -> &[BlockTurn] {
        self.stack.path()
    }

    /// Visits one node. Returns `None` if none is left, and else any first phase that ends there.
    pub fn advance(&mut self, motions: &Motions, table: &PhaseOneTable) -> Option<Option<Separated>> {
        let node = self.stack.pop()?;
        let mask = node.state.color_pairs()[self.pair];
        if node.remaining == 0 {
            let axis = AXIS_MASKS.iter().position(|&goal| goal == mask);
            return Some(
                axis.map(|axis| Separated { pieces: motions.viewed_from(axis).apply(&node.state), axis }),
            );
        }
        let mask_after = |turn| motions.turn(turn).centers.mask(mask);
        let turns = if node.remaining == 1 {
            // Any other last turn would be a turn of phase 2.
            let arrives = |turn| mask_after(turn) != mask && AXIS_MASKS.contains(&mask_after(turn));
            (node.next_turns() & BlockTurns::WIDE_QUARTER).retain(arrives)
        } else {
            node.next_turns().retain(|turn| table.bound(mask_after(turn)) < node.remaining)
        };
        for turn in turns {
            self.stack.push(&node, turn, motions.turn(turn).apply(&node.state));
        }
        Some(None)
    }
}
