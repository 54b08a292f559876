//! What turns and symmetries do to the values of one coordinate, found by trying them on a cube for each value.

use crate::cube::{Symmetry, Turn};
use crate::search::packed::{Group, Packed};
use crate::search::turn_set::TurnSet;

/// A coordinate with a cube for each of its values. It is needed only while tables are built.
pub struct Values<'a, F> {
    group: &'a Group,
    coordinate: F,
    turns: TurnSet,
    pub cubes: Vec<Packed>,
}

impl<'a, F: Fn(&Packed) -> usize> Values<'a, F> {
    /// Makes `turns` until all `count` values have come up.
    pub fn explore(group: &'a Group, count: usize, turns: TurnSet, coordinate: F) -> Self {
        let (mut cubes, mut seen) = (vec![Packed::SOLVED; count], vec![false; count]);
        let mut queue = vec![coordinate(&Packed::SOLVED)];
        seen[queue[0]] = true;
        let mut at = 0;
        while queue.len() < count {
            let parent = cubes[queue[at]];
            for cube in turns.map(|turn| parent.then(group.turn(turn))) {
                let value = coordinate(&cube);
                if !std::mem::replace(&mut seen[value], true) {
                    cubes[value] = cube;
                    queue.push(value);
                }
            }
            at += 1;
        }
        Values { group, coordinate, turns, cubes }
    }

    /// For each value, its value after each of the `N` turns.
    pub fn after_turns<const N: usize>(&self) -> Vec<[u16; N]> {
        let turns: Vec<Turn> = self.turns.collect();
        self.tabulate(|cube, at| cube.then(self.group.turn(turns[at])))
    }

    /// For each value, its value through each of the first `N` symmetries.
    pub fn through_symmetries<const N: usize>(&self) -> Vec<[u16; N]> {
        self.tabulate(|cube, at| self.group.views[at].apply(cube))
    }

    fn tabulate<const N: usize>(&self, change: impl Fn(&Packed, usize) -> Packed) -> Vec<[u16; N]> {
        let row = |cube| std::array::from_fn(|at| (self.coordinate)(&change(cube, at)) as u16);
        self.cubes.iter().map(row).collect()
    }

    /// Sorts the values into classes under the first `count` symmetries.
    pub fn classes(&self, count: usize) -> Classes {
        let inverses: Vec<Symmetry> = Symmetry::first(count).map(Symmetry::inverse).collect();
        let seen = |value: usize, at: usize| {
            Some((self.coordinate)(&self.group.views[at].apply(&self.cubes[value])))
        };
        Classes::new(self.cubes.len(), &inverses, seen)
    }
}

/// A value's class, and a symmetry through which the value is seen as the class's leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member(u32);

impl Member {
    pub const fn new(class: usize, symmetry: usize) -> Member {
        Member((class << 6 | symmetry) as u32)
    }

    #[inline(always)]
    pub const fn class(self) -> usize {
        self.0 as usize >> 6
    }

    #[inline(always)]
    pub const fn symmetry(self) -> usize {
        self.0 as usize & 63
    }
}

/// The value that stands for a class.
#[derive(Clone, Copy, Debug)]
pub struct Leader {
    pub value: usize,
    /// A bit for each symmetry, besides the identity, that leaves the value as it is.
    fixed_by: u64,
}

impl Leader {
    /// The symmetries, besides the identity, that leave the value as it is. A table row for this class holds
    /// the same cube several times, once through each of them.
    pub fn own_symmetries(self) -> impl Iterator<Item = usize> {
        let mut bits = self.fixed_by;
        std::iter::from_fn(move || {
            let symmetry = (bits != 0).then(|| bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            symmetry
        })
    }
}

/// The values of a coordinate, grouped by symmetry. Value 0 is in class 0.
#[derive(Debug)]
pub struct Classes {
    pub members: Vec<Member>,
    pub leaders: Vec<Leader>,
}

impl Classes {
    /// `seen(value, symmetry)` is a value through a symmetry, or `None` for a symmetry that is not in use.
    /// `inverses` lists the inverse of each symmetry.
    pub fn new(count: usize, inverses: &[Symmetry], seen: impl Fn(usize, usize) -> Option<usize>) -> Classes {
        const UNSORTED: Member = Member(u32::MAX);
        let (mut members, mut leaders) = (vec![UNSORTED; count], Vec::new());
        for value in 0..count {
            if members[value] != UNSORTED {
                continue;
            }
            let mut fixed_by = 0;
            for (symmetry, inverse) in inverses.iter().enumerate().rev() {
                let Some(other) = seen(value, symmetry) else { continue };
                members[other] = Member::new(leaders.len(), inverse.index());
                fixed_by |= u64::from(other == value && symmetry != 0) << symmetry;
            }
            leaders.push(Leader { value, fixed_by });
        }
        Classes { members, leaders }
    }
}
