//! The 27 turns that the reduction uses, and sets of them.
//!
//! `Dw` is `Uw` and a rotation, and a cube is solved any way up. So each axis needs only one wide turn.
//!
//! A sequence is canonical when its turns on one axis come in the order `Uw`, `U`, `D`. That holds across the phases
//! too, so no turns of a solution cancel or merge.

use std::ops::{BitAnd, Sub};

use crate::cube::{Face, Layers, Move, Turn};

/// An outer turn, or a wide turn of U, R or F. The order is `Uw Uw2 Uw' U U2 U' D D2 D'`, and then the same for R and F.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlockTurn(u8);

impl BlockTurn {
    pub const COUNT: usize = 27;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 for U–D, 1 for R–L and 2 for F–B.
    pub const fn axis(self) -> usize {
        self.index() / 9
    }

    pub const fn inverse(self) -> BlockTurn {
        BlockTurn(self.0 + 2 - self.0 % 3 * 2)
    }

    /// Converts a turn of the cube as [viewed from](super::pieces::Motions::viewed_from) `axis` to a turn of the cube.
    pub const fn viewed_from(self, axis: usize) -> BlockTurn {
        BlockTurn(((self.index() + 9 * axis) % BlockTurn::COUNT) as u8)
    }
}

impl From<BlockTurn> for Move {
    fn from(turn: BlockTurn) -> Move {
        let near = Face::ALL[turn.axis()];
        let blocks = [(near, Layers::Wide), (near, Layers::Face), (near.opposite(), Layers::Face)];
        let (face, layers) = blocks[turn.index() / 3 % 3];
        Move::new(Turn::new(face, turn.0 % 3 + 1), layers)
    }
}

/// One bit for each [`BlockTurn`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlockTurns(u32);

impl BlockTurns {
    pub const ALL: BlockTurns = BlockTurns(0o777_777_777);
    pub const WIDE: BlockTurns = BlockTurns(0o007_007_007);
    pub const QUARTER: BlockTurns = BlockTurns(0o555_555_555);
    pub const WIDE_QUARTER: BlockTurns = BlockTurns(BlockTurns::WIDE.0 & BlockTurns::QUARTER.0);

    /// The turns that keep the centres of U and D on those faces: all but quarter turns of `Rw` and `Fw`.
    pub const PHASE_TWO: BlockTurns = BlockTurns(0o772_772_777);

    /// The turns of phase 3: all but wide quarter turns, and quarter turns of U and D.
    pub const PHASE_THREE: BlockTurns = BlockTurns(0o772_772_222);

    /// What may come straight after `last` in a canonical sequence.
    #[inline(always)]
    pub fn after(last: Option<BlockTurn>) -> BlockTurns {
        let up_to = |turn: BlockTurn| (8 << (turn.0 / 3 * 3)) - (1 << (turn.0 / 9 * 9));
        BlockTurns::ALL - BlockTurns(last.map_or(0, up_to))
    }

    pub const fn contains(self, turn: BlockTurn) -> bool {
        self.0 >> turn.0 & 1 == 1
    }

    /// The turns that pass `test`. The loop is branch-free, so the tests' memory reads overlap.
    #[inline(always)]
    pub fn retain(self, test: impl Fn(BlockTurn) -> bool) -> BlockTurns {
        BlockTurns(self.fold(0, |kept, turn| kept | u32::from(test(turn)) << turn.0))
    }
}

impl Iterator for BlockTurns {
    type Item = BlockTurn;

    #[inline(always)]
    fn next(&mut self) -> Option<BlockTurn> {
        let index = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        (index < BlockTurn::COUNT).then_some(BlockTurn(index as u8))
    }
}

impl BitAnd for BlockTurns {
    type Output = BlockTurns;

    fn bitand(self, other: BlockTurns) -> BlockTurns {
        BlockTurns(self.0 & other.0)
    }
}

impl Sub for BlockTurns {
    type Output = BlockTurns;

    fn sub(self, other: BlockTurns) -> BlockTurns {
        BlockTurns(self.0 & !other.0)
    }
}
