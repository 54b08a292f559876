//! Sets of face turns, and which may follow which.
//!
//! A sequence is canonical when no face turns twice in a row, and of two opposite faces in a row U, R or F comes
//! first. Every cube has a canonical shortest solution, so the searches try no others.

use std::ops::{BitAnd, BitOr, Sub};

use super::Metric;
use crate::cube::{Face, Symmetry, Turn};

/// One bit for each [`Turn`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnSet(pub u32);

impl TurnSet {
    pub const NONE: TurnSet = TurnSet(0);
    pub const ALL: TurnSet = TurnSet((1 << Turn::COUNT) - 1);
    pub const CLOCKWISE: TurnSet = TurnSet(0o111111);
    pub const HALF: TurnSet = TurnSet(0o222222);
    /// The turns of phase 2: any of U and D, and half turns of the rest.
    pub const DOMINO: TurnSet = TurnSet(TurnSet::HALF.0 | TurnSet::axis(Face::U).0);

    pub const fn face(face: Face) -> TurnSet {
        TurnSet(0b111 << (3 * face.index()))
    }

    /// The turns of a face and of its opposite.
    pub const fn axis(face: Face) -> TurnSet {
        TurnSet(TurnSet::face(face).0 | TurnSet::face(face.opposite()).0)
    }

    /// What may come straight after `turn` in a canonical sequence.
    #[inline]
    pub fn after(turn: Turn) -> TurnSet {
        let face = turn.face();
        TurnSet::ALL - if face < Face::D { TurnSet::face(face) } else { TurnSet::axis(face) }
    }

    /// What may come straight before `turn` in a canonical sequence.
    #[inline]
    pub fn before(turn: Turn) -> TurnSet {
        let face = turn.face();
        TurnSet::ALL - if face < Face::D { TurnSet::axis(face) } else { TurnSet::face(face) }
    }

    /// The turns that cost at most `length`.
    #[inline]
    pub fn costing_at_most(metric: Metric, length: u8) -> TurnSet {
        match length {
            0 => TurnSet::NONE,
            _ if length < metric.half_turn_cost() => TurnSet::ALL - TurnSet::HALF,
            _ => TurnSet::ALL,
        }
    }

    /// These turns conjugated by a symmetry.
    pub fn conjugate(self, symmetry: Symmetry) -> TurnSet {
        TurnSet(self.fold(0, |conjugates, turn| conjugates | 1 << symmetry.turn(turn).index()))
    }

    pub const fn contains(self, turn: Turn) -> bool {
        self.0 >> turn.index() & 1 == 1
    }

    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// The turns that pass `test`. The loop is branch-free, so the tests' memory reads overlap.
    #[inline(always)]
    pub fn retain(self, test: impl Fn(Turn) -> bool) -> TurnSet {
        TurnSet(self.fold(0, |kept, turn| kept | u32::from(test(turn)) << turn.index()))
    }
}

impl Iterator for TurnSet {
    type Item = Turn;

    #[inline(always)]
    fn next(&mut self) -> Option<Turn> {
        let index = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        (index < Turn::COUNT).then(|| Turn::from_index(index))
    }
}

impl BitAnd for TurnSet {
    type Output = TurnSet;

    fn bitand(self, other: TurnSet) -> TurnSet {
        TurnSet(self.0 & other.0)
    }
}

impl BitOr for TurnSet {
    type Output = TurnSet;

    fn bitor(self, other: TurnSet) -> TurnSet {
        TurnSet(self.0 | other.0)
    }
}

impl Sub for TurnSet {
    type Output = TurnSet;

    fn sub(self, other: TurnSet) -> TurnSet {
        TurnSet(self.0 & !other.0)
    }
}
