//! The pruning tables. A shell holds the states from which a sequence of one exact length reaches the goal.
//!
//! It is a Bloom filter with all of a state's bits in one word. It may claim a state that it was never given,
//! which costs a little time, but it never denies one that it was.
//!
//! Nearly all the time goes to cache misses, and wasm cannot prefetch. So states are located first, and their words
//! are then visited in a loop of their own, where the misses overlap.

use super::depth_first::{AllowedMoves, DepthFirst, MoveBits};
use super::state::State;

#[derive(Debug)]
pub struct DepthFilter {
    words: Vec<u64>,
    /// How many sequences were put in.
    pub sequences: u64,
}

impl DepthFilter {
    /// The size at which about one answer in a hundred is a false yes.
    pub const MAX_BYTES_PER_ENTRY: f64 = 1.5;
    /// At this size one in six is, and a smaller shell would hardly repay its building.
    pub const MIN_BYTES_PER_ENTRY: f64 = 0.5;

    pub fn bytes(&self) -> usize {
        self.words.len() * 8
    }

    /// The steps from `state` that may lead into the shell.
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
        candidates.keep(|_| missing.next() == Some(0))
    }

    #[inline(always)]
    fn locate(&self, allowed: &AllowedMoves, state: &State, candidates: MoveBits, probes: &mut Vec<Probe>) {
        for each in candidates {
            let hash = allowed.after(state, each).hash();
            let bit = |nth: u32| 1 << (hash >> (6 * nth) & 63);
            let word = (((hash >> 32) * self.words.len() as u64) >> 32) as usize;
            probes.push(Probe { word, bits: bit(0) | bit(1) | bit(2) | bit(3) });
        }
    }
}

/// The place of a state in a shell.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    word: usize,
    bits: u64,
}

/// A shell being filled, by a walk from the goals.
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

    /// Expands up to `budget` nodes. Says whether the shell is finished.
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
            self.dfs.enter(allowed, &node, |left, candidates| {
                if left > 0 {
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
