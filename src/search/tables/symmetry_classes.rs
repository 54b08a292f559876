//! Symmetry reduction of a coordinate. Values that are rotations or mirror images of each other form a class, and a
//! table needs a row only for each class's representative.

use crate::cube::{Symmetry, Turn};
use crate::search::packed::{Group, PackedCube};
use crate::search::turn_set::TurnSet;

/// A value's class, and a symmetry that conjugates the value to the class's representative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SymCoordinate(u32);

impl SymCoordinate {
    const UNCLASSIFIED: SymCoordinate = SymCoordinate(u32::MAX);

    #[inline(always)]
    pub const fn new(class: usize, symmetry: usize) -> SymCoordinate {
        SymCoordinate((class << 6 | symmetry) as u32)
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
pub struct Representative {
    pub value: usize,
    /// A bit for each symmetry, besides the identity, that leaves the value as it is.
    fixed_by: u64,
}

impl Representative {
    /// The symmetries, besides the identity, that leave the value as it is. This class's row has an entry for a cube's
    /// conjugate by each of them, and all those entries are equal.
    pub fn self_symmetries(self) -> impl Iterator<Item = usize> {
        let mut bits = self.fixed_by;
        std::iter::from_fn(move || {
            let symmetry = (bits != 0).then(|| bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            symmetry
        })
    }
}

/// A partition of a coordinate's values into symmetry classes.
#[derive(Debug)]
pub struct Partition {
    pub sym_coordinates: Vec<SymCoordinate>,
    pub representatives: Vec<Representative>,
    /// The symmetries, each with its inverse. The identity is last.
    symmetries: Vec<(Symmetry, Symmetry)>,
}

impl Partition {
    pub fn new(count: usize, symmetries: &[Symmetry]) -> Partition {
        let symmetries = symmetries.iter().rev().map(|&each| (each, each.inverse())).collect();
        Partition {
            sym_coordinates: vec![SymCoordinate::UNCLASSIFIED; count],
            representatives: Vec::new(),
            symmetries,
        }
    }

    /// Returns a value's class. An unclassified value becomes the representative of a new class of all its conjugates.
    #[inline(never)]
    pub fn classify(&mut self, value: usize, conjugate: &dyn Fn(Symmetry) -> usize) -> SymCoordinate {
        if self.sym_coordinates[value] == SymCoordinate::UNCLASSIFIED {
            let mut fixed_by = 0;
            for &(symmetry, inverse) in &self.symmetries {
                let image = conjugate(symmetry);
                self.sym_coordinates[image] = SymCoordinate::new(self.representatives.len(), inverse.index());
                fixed_by |= u64::from(image == value) << symmetry.index();
            }
            self.representatives.push(Representative { value, fixed_by: fixed_by & !1 });
        }
        self.sym_coordinates[value]
    }
}

/// A coordinate's symmetry classes, with their move table for `T` turns. The solved value is in class 0.
#[derive(Debug)]
pub struct SymmetryClasses<const T: usize> {
    pub sym_coordinates: Vec<SymCoordinate>,
    pub representatives: Vec<Representative>,
    /// A cube for each representative.
    pub cubes: Vec<PackedCube>,
    /// Each representative after each turn.
    pub after: Vec<[SymCoordinate; T]>,
}

impl<const T: usize> SymmetryClasses<T> {
    /// Finds every class under the first `symmetries` symmetries, by breadth-first search with `turns`.
    pub fn explore(
        group: &Group,
        count: usize,
        turns: TurnSet,
        symmetries: usize,
        coordinate: fn(&PackedCube) -> usize,
    ) -> Self {
        let (turns, symmetries): (Vec<Turn>, Vec<Symmetry>) =
            (turns.collect(), Symmetry::first(symmetries).collect());
        let (mut partition, mut cubes, mut after) =
            (Partition::new(count, &symmetries), Vec::new(), Vec::new());
        let mut classify = |cube: PackedCube, cubes: &mut Vec<PackedCube>| {
            let sym_coordinate = partition
                .classify(coordinate(&cube), &|symmetry| coordinate(&group.conjugate(&cube, symmetry)));
            if sym_coordinate.class() == cubes.len() {
                cubes.push(cube);
            }
            sym_coordinate
        };
        classify(PackedCube::SOLVED, &mut cubes);
        while let Some(&representative) = cubes.get(after.len()) {
            after.push(std::array::from_fn(|at| {
                classify(representative.then(group.turn(turns[at])), &mut cubes)
            }));
        }
        after.shrink_to_fit();
        SymmetryClasses {
            sym_coordinates: partition.sym_coordinates,
            representatives: partition.representatives,
            cubes,
            after,
        }
    }
}
