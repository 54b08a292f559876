//! The pruning tables for masks. A depth filter holds the states from which a sequence of one exact length reaches the
//! goal.
//!
//! It is a Bloom filter with all of a state's bits in one word. A false positive costs only a little time, and there
//! are no false negatives.
//!
//! Cache misses take nearly all the time, and wasm cannot prefetch. So one loop computes the addresses and a second
//! reads the words, which lets the misses overlap.

use super::depth_first::{AllowedMoves, DepthFirst, MoveBits};
use super::state::State;

#[derive(Debug)]
pub struct DepthFilter {
    words: Vec<u64>,
    /// How many sequences were inserted.
    pub sequences: u64,
}

impl DepthFilter {
    /// At this size, about 1 lookup in 100 is a false positive.
    pub const MAX_BYTES_PER_ENTRY: f64 = 1.5;
    /// At this size 1 lookup in 6 is a false positive. A smaller filter is not worth building.
    pub const MIN_BYTES_PER_ENTRY: f64 = 0.5;

    pub fn bytes(&self) -> usize {
        self.words.len() * 8
    }

    /// The candidate moves that may lead from `state` to a state in the filter.
    #[inline(always)]
    pub fn prune(
        &self,
        allowed: &AllowedMoves,
        state: &State,
        candidates: MoveBits,
        probes: &mut Vec<Probe>,
    ) -> MoveBits {
        probes.clear();
        self.locate(allowed, state, candidates, probes);
        for probe in probes.iter_mut() {
            probe.bits &= !self.words[probe.word];
        }
        let mut missing = probes.iter().map(|probe| probe.bits);
        candidates.retain(|_| missing.next() == Some(0))
    }

    #[inline(always)]
    fn locate(&self, allowed: &AllowedMoves, state: &State, candidates: MoveBits, probes: &mut Vec<Probe>) {
        for index in candidates {
            let hash = allowed.after(state, index).hash();
            let bit = |nth: u32| 1 << (hash >> (6 * nth) & 63);
            let word = (((hash >> 32) * self.words.len() as u64) >> 32) as usize;
            probes.push(Probe { word, bits: bit(0) | bit(1) | bit(2) | bit(3) });
        }
    }
}

/// A state's word and bits in a filter.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    word: usize,
    bits: u64,
}

/// A filter that is being filled by a depth-first search from the goals.
#[derive(Debug)]
pub struct FilterBuild {
    pub filter: DepthFilter,
    dfs: DepthFirst,
}

impl FilterBuild {
    /// `None` if the device refuses the memory.
    pub fn new(goals: &[State], length: u8, bytes: usize) -> Option<FilterBuild> {
        let (mut words, count) = (Vec::new(), (bytes / 8).max(1));
        words.try_reserve_exact(count).ok()?;
        words.resize(count, 0);
        Some(FilterBuild { filter: DepthFilter { words, sequences: 0 }, dfs: DepthFirst::new(goals, length) })
    }

    /// Expands up to `budget` nodes. Returns whether the filter is finished.
    pub fn advance(&mut self, allowed: &AllowedMoves, goals: &[State], budget: usize) -> bool {
        let (mut probes, mut is_finished) = (Vec::new(), false);
        for _ in 0..budget {
            let Some(node) = self.dfs.next(allowed) else {
                is_finished = true;
                break;
            };
            // No solution passes through the goal.
            if goals.contains(&node.state) && !self.dfs.is_at_root() {
                continue;
            }
            self.dfs.enter(allowed, &node, |remaining, candidates| {
                if remaining > 0 {
                    return candidates;
                }
                self.filter.locate(allowed, &node.state, candidates, &mut probes);
                MoveBits::NONE
            });
        }
        self.filter.sequences += probes.len() as u64;
        for Probe { word, bits } in probes {
            self.filter.words[word] |= bits;
        }
        is_finished
    }
}
