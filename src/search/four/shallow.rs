//! Finds the shortest solution of a cube that is within a few turns of solved, or proves that it is further.

use super::pieces::Pieces;
use super::stack::Stack;
use super::tables::ReductionTables;
use crate::cube::{Move, Stickers};

/// A cube within this many turns of solved gets a shortest solution.
const ALWAYS_PROVED: u8 = 4;

/// Iterative deepening on the stickers. Phase 1's table prunes it, with the centres of each pair of colours.
#[derive(Debug)]
pub struct Shallow {
    start: (Stickers, [u32; 3]),
    stack: Stack<(Stickers, [u32; 3])>,
    length: u8,
    is_finished: bool,
}

impl Shallow {
    pub fn new(stickers: &Stickers, pieces: &Pieces) -> Shallow {
        let (start, mut stack) = ((*stickers, pieces.color_pairs()), Stack::new());
        stack.restart([], start, 0);
        Shallow { start, stack, length: 0, is_finished: false }
    }

    /// No solution is shorter than this. It stays at [`ALWAYS_PROVED`], so that no longer solution is called optimal.
    pub fn lower_bound(&self) -> u8 {
        self.length
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Visits one node. Returns a shortest solution if one ends there.
    pub fn advance(&mut self, tables: &ReductionTables) -> Option<Vec<Move>> {
        let Some(node) = self.stack.pop() else {
            self.is_finished = self.length == ALWAYS_PROVED;
            if !self.is_finished {
                self.length += 1;
                self.stack.restart([], self.start, self.length);
            }
            return None;
        };
        let (stickers, pairs) = &node.state;
        if node.remaining == 0 {
            self.is_finished = stickers.is_solved();
            return self.is_finished.then(|| self.stack.path().iter().map(|&turn| turn.into()).collect());
        }
        for turn in node.next_turns() {
            let pairs = pairs.map(|mask| tables.motions.turn(turn).centers.mask(mask));
            if pairs.iter().all(|&mask| tables.phase_one.bound(mask) < node.remaining) {
                self.stack.push(&node, turn, (stickers.after(turn), pairs));
            }
        }
        None
    }
}
