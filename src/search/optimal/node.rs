//! A node of the proof's search. It fixes turns at both the start and the end of a solution.

use crate::cube::Turn;
use crate::search::packed::{Group, PackedCube};
use crate::search::turn_set::TurnSet;

/// The maximum length of a branch. No cube needs more, in either metric.
pub const MAX_LENGTH: usize = 26;

/// In each pair, index 0 is for the cube and index 1 for its inverse. Turns of the cube begin the solution, and turns
/// of the inverse end it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub cubes: [PackedCube; 2],
    /// The turns that keep the solution canonical.
    pub canonical: [TurnSet; 2],
    /// The end to expand: 0 or 1. `turns` are those to try there.
    pub end: u8,
    pub turns: TurnSet,
    pub remaining: u8,
    pub ply: u8,
    /// Each turn so far, as its index times two plus its end.
    pub path: [u8; MAX_LENGTH],
}

impl Node {
    /// The cube at the other end, after `turn` is made at the expanded end.
    #[inline(always)]
    pub fn other_after(&self, group: &Group, turn: Turn) -> PackedCube {
        group.turn(turn.inverse()).then(&self.cubes[1 - usize::from(self.end) % 2])
    }

    #[inline(always)]
    pub fn child(&self, group: &Group, turn: Turn, remaining: u8) -> Node {
        let (mut child, end) = (Node { remaining, ply: self.ply + 1, ..*self }, usize::from(self.end) % 2);
        child.cubes[end] = self.cubes[end].then(group.turn(turn));
        child.cubes[1 - end] = self.other_after(group, turn);
        child.canonical[end] = if end == 0 { TurnSet::after(turn) } else { TurnSet::before(turn) };
        child.path[usize::from(self.ply)] = (turn.index() * 2 + end) as u8;
        child
    }

    pub fn solution(&self) -> Vec<Turn> {
        let path = self.path[..usize::from(self.ply)].iter();
        let at_end = |end| {
            path.clone()
                .filter(move |&step| step % 2 == end)
                .map(|step| Turn::from_index(usize::from(step / 2)))
        };
        at_end(0).chain(at_end(1).rev().map(Turn::inverse)).collect()
    }
}
