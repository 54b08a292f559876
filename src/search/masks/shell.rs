//! The pruning tables. A shell holds the states from which a sequence of one exact length reaches the goal.
//!
//! It is a Bloom filter with all of a state's bits in one word. It may claim a state that it was never given,
//! which costs a little time, but it never denies one that it was.

use super::state::State;
use super::walk::{Steps, Walk};

#[derive(Debug)]
pub struct Shell {
    words: Vec<u64>,
    /// How many sequences were put in.
    pub sequences: u64,
}

impl Shell {
    /// The size at which about one answer in a hundred is a false yes.
    pub const AMPLE_BYTES_EACH: f64 = 1.5;
    /// At this size one in six is, and a smaller shell would hardly repay its building.
    pub const LEAST_BYTES_EACH: f64 = 0.5;

    pub fn bytes(&self) -> usize {
        self.words.len() * 8
    }

    #[inline(always)]
    pub fn may_hold(&self, state: &State) -> bool {
        let (word, bits) = self.locate(state);
        self.words[word] & bits == bits
    }

    #[inline(always)]
    fn locate(&self, state: &State) -> (usize, u64) {
        let hash = state.hash();
        let bit = |nth: u32| 1 << (hash >> (6 * nth) & 63);
        ((((hash >> 32) * self.words.len() as u64) >> 32) as usize, bit(0) | bit(1) | bit(2) | bit(3))
    }
}

/// A shell being filled, by a walk from the goals.
#[derive(Debug)]
pub struct ShellBuild {
    pub shell: Shell,
    walk: Walk,
}

impl ShellBuild {
    /// `None` if the device refuses the memory.
    pub fn new(goals: &[State], length: u8, bytes: usize) -> Option<ShellBuild> {
        let (mut words, count) = (Vec::new(), (bytes / 8).max(1));
        words.try_reserve_exact(count).ok()?;
        words.resize(count, 0);
        Some(ShellBuild { shell: Shell { words, sequences: 0 }, walk: Walk::new(goals, length) })
    }

    /// Expands up to `budget` nodes. Says whether the shell is finished.
    pub fn advance(&mut self, steps: &Steps, goals: &[State], budget: usize) -> bool {
        let shell = &mut self.shell;
        for _ in 0..budget {
            let Some(node) = self.walk.next(steps) else { return true };
            // No solution passes through the goal.
            if goals.contains(&node.state) && !self.walk.is_at_root() {
                continue;
            }
            self.walk.enter(steps, &node, |left, choice| {
                if left > 0 {
                    return choice;
                }
                shell.sequences += u64::from(choice.bits().count_ones());
                choice.keep(|step| {
                    let (word, bits) = shell.locate(&steps.after(&node.state, step));
                    shell.words[word] |= bits;
                    false
                })
            });
        }
        false
    }
}
