//! A coordinate reduced by symmetry. Values that are mirror or rotated images of each other form a class, and
//! a table needs a row only for each class's leader.

use crate::cube::{Symmetry, Turn};
use crate::search::packed::{Group, Packed};
use crate::search::turn_set::TurnSet;

/// A value's class, and a symmetry through which the value is seen as the class's leader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Member(u32);

impl Member {
    const UNSORTED: Member = Member(u32::MAX);

    #[inline(always)]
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

/// Values sorted into classes.
#[derive(Debug)]
pub struct Sorting {
    pub members: Vec<Member>,
    pub leaders: Vec<Leader>,
    /// Each with its inverse, the identity last.
    symmetries: Vec<(Symmetry, Symmetry)>,
}

impl Sorting {
    pub fn new(count: usize, symmetries: &[Symmetry]) -> Sorting {
        let symmetries = symmetries.iter().rev().map(|&each| (each, each.inverse())).collect();
        Sorting { members: vec![Member::UNSORTED; count], leaders: Vec::new(), symmetries }
    }

    /// A value's class. If it has none yet, it becomes the leader of its images through the symmetries.
    #[inline(never)]
    pub fn sort(&mut self, value: usize, seen: &dyn Fn(Symmetry) -> usize) -> Member {
        if self.members[value] == Member::UNSORTED {
            let mut fixed_by = 0;
            for &(symmetry, inverse) in &self.symmetries {
                let image = seen(symmetry);
                self.members[image] = Member::new(self.leaders.len(), inverse.index());
                fixed_by |= u64::from(image == value) << symmetry.index();
            }
            self.leaders.push(Leader { value, fixed_by: fixed_by & !1 });
        }
        self.members[value]
    }
}

/// The classes of a coordinate, and where `T` turns lead from each. The solved value is in class 0.
#[derive(Debug)]
pub struct Classes<const T: usize> {
    pub members: Vec<Member>,
    pub leaders: Vec<Leader>,
    /// A cube with each leader's value.
    pub cubes: Vec<Packed>,
    /// Each leader after each turn.
    pub after: Vec<[Member; T]>,
}

impl<const T: usize> Classes<T> {
    /// Makes `turns` from the solved cube until every class under the first `symmetries` has come up.
    pub fn explore(
        group: &Group,
        count: usize,
        turns: TurnSet,
        symmetries: usize,
        coordinate: fn(&Packed) -> usize,
    ) -> Self {
        let (turns, symmetries): (Vec<Turn>, Vec<Symmetry>) =
            (turns.collect(), Symmetry::first(symmetries).collect());
        let (mut sorting, mut cubes, mut after) = (Sorting::new(count, &symmetries), Vec::new(), Vec::new());
        let mut sort = |cube: Packed, cubes: &mut Vec<Packed>| {
            let member =
                sorting.sort(coordinate(&cube), &|symmetry| coordinate(&group.seen(&cube, symmetry)));
            if member.class() == cubes.len() {
                cubes.push(cube);
            }
            member
        };
        sort(Packed::SOLVED, &mut cubes);
        while let Some(&leader) = cubes.get(after.len()) {
            after.push(std::array::from_fn(|at| sort(leader.then(group.turn(turns[at])), &mut cubes)));
        }
        after.shrink_to_fit();
        Classes { members: sorting.members, leaders: sorting.leaders, cubes, after }
    }
}
