//! The small tables of phase 1, whose goal is the domino group: no twist, no flip, and the E edges in their slice. Each
//! pruning table gives the distance for two of those three coordinates, which is a lower bound.

use super::move_table::MoveTable;
use super::pair::PairTable;
use super::symmetry_classes::{SymCoordinate, SymmetryClasses};
use crate::cube::{Symmetry, Turn};
use crate::search::Metric;
use crate::search::coordinate::{self, FLIPS, SLICES, TWISTS};
use crate::search::packed::{Group, PackedCube};
use crate::search::turn_set::TurnSet;

/// The three coordinates of phase 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhaseOneCoords {
    pub twist: u16,
    pub flip: u16,
    pub slice: u16,
}

impl PhaseOneCoords {
    #[inline(always)]
    pub fn of(cube: &PackedCube) -> PhaseOneCoords {
        PhaseOneCoords {
            twist: coordinate::twist(cube) as u16,
            flip: coordinate::flip(cube) as u16,
            slice: coordinate::slice(cube) as u16,
        }
    }
}

type Row<const N: usize> = [u16; N];

/// Converts a table to an array, so that an index taken modulo `N` needs no bounds check.
fn boxed_array<T, const N: usize>(rows: Vec<T>) -> Box<[T; N]> {
    rows.try_into().ok().expect("a row for each value")
}

#[derive(Debug)]
pub struct PhaseOneTables {
    pub twist_after: Box<[Row<{ Turn::COUNT }>; TWISTS]>,
    pub flip_after: Box<[Row<{ Turn::COUNT }>; FLIPS]>,
    pub slice_after: Box<[Row<{ Turn::COUNT }>; SLICES]>,
    /// The flip conjugated by each of 16 symmetries, before `flip_change` is applied.
    flip_conjugates: Box<[Row<16>; FLIPS]>,
    /// By slice: the flips that a symmetry adds when it exchanges the R–L and F–B axes.
    flip_change: Box<[Row<16>; SLICES]>,
    pub slice_conjugates: Box<[Row<16>; SLICES]>,
    /// The twist's class under 8 symmetries: as it is, and with those two axes exchanged. Exchanging them measures
    /// flips on the other axis, so one table gives two bounds.
    twist_classes: Box<[[SymCoordinate; 2]; TWISTS]>,
    flip_classes: Box<[SymCoordinate; FLIPS]>,
    twist_flip: PairTable,
    twist_slice: PairTable,
    flip_slice: PairTable,
}

impl PhaseOneTables {
    pub fn build(group: &Group, metric: Metric) -> PhaseOneTables {
        let twists = MoveTable::explore(group, TWISTS, TurnSet::ALL, &coordinate::twist);
        let mut flips = MoveTable::explore(group, FLIPS, TurnSet::ALL, &coordinate::flip);
        let slices = MoveTable::explore(group, SLICES, TurnSet::ALL, &coordinate::slice);
        let change = |cube: &PackedCube| -> Row<16> {
            std::array::from_fn(|at| {
                coordinate::flip(&group.conjugations[at].apply(&cube.unflipped())) as u16
            })
        };
        let flip_change: Vec<Row<16>> = slices.cubes.iter().map(change).collect();
        for (conjugates, cube) in flips.conjugates.iter_mut().zip(&flips.cubes) {
            *conjugates = std::array::from_fn(|at| conjugates[at] ^ flip_change[coordinate::slice(cube)][at]);
        }
        let twist_classes = SymmetryClasses::explore(group, TWISTS, TurnSet::ALL, 8, coordinate::twist);
        let flip_classes = SymmetryClasses::explore(group, FLIPS, TurnSet::ALL, 8, coordinate::flip);
        let both_classes = |(conjugates, &sym_coordinate): (&Row<16>, &SymCoordinate)| {
            let swap = Symmetry::SWAP_SIDES.index();
            let swapped = twist_classes.sym_coordinates[usize::from(conjugates[swap])];
            [sym_coordinate, SymCoordinate::new(swapped.class(), group.product(swap, swapped.symmetry()))]
        };
        let costs = std::array::from_fn(|index| metric.cost(Turn::from_index(index)));
        let distance_cap = Self::distance_cap(metric);
        PhaseOneTables {
            twist_flip: PairTable::build(&twist_classes, &flips, costs, distance_cap),
            twist_slice: PairTable::build(&twist_classes, &slices, costs, distance_cap),
            flip_slice: PairTable::build(&flip_classes, &slices, costs, distance_cap),
            twist_classes: boxed_array(
                twists.conjugates.iter().zip(&twist_classes.sym_coordinates).map(both_classes).collect(),
            ),
            flip_classes: boxed_array(flip_classes.sym_coordinates),
            flip_change: boxed_array(flip_change),
            twist_after: boxed_array(twists.after),
            flip_after: boxed_array(flips.after),
            slice_after: boxed_array(slices.after),
            flip_conjugates: boxed_array(flips.conjugates),
            slice_conjugates: boxed_array(slices.conjugates),
        }
    }

    /// The largest bound that these tables give.
    pub const fn distance_cap(metric: Metric) -> u8 {
        metric.pick(8, 9)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.twist_after)
            + size_of_val(&*self.flip_after)
            + size_of_val(&*self.slice_after)
            + size_of_val(&*self.flip_conjugates)
            + size_of_val(&*self.flip_change)
            + size_of_val(&*self.slice_conjugates)
            + size_of_val(&*self.twist_classes)
            + size_of_val(&*self.flip_classes)
            + self.twist_flip.bytes()
            + self.twist_slice.bytes()
            + self.flip_slice.bytes()
    }

    #[inline(always)]
    pub fn after(&self, coords: PhaseOneCoords, turn: Turn) -> PhaseOneCoords {
        PhaseOneCoords {
            twist: self.twist_after[usize::from(coords.twist)][turn.index()],
            flip: self.flip_after[usize::from(coords.flip) % FLIPS][turn.index()],
            slice: self.slice_after[usize::from(coords.slice)][turn.index()],
        }
    }

    /// The flip conjugated by one of the first 16 symmetries.
    #[inline(always)]
    pub fn conjugate_flip(&self, coords: PhaseOneCoords, symmetry: usize) -> u16 {
        self.flip_conjugates[usize::from(coords.flip) % FLIPS][symmetry % 16]
            ^ self.flip_change[usize::from(coords.slice)][symmetry % 16]
    }

    /// The index of the entry for one of the four lookups. Lookup 0 gives the strongest bound.
    #[inline(always)]
    pub fn locate<const LOOKUP: usize>(&self, coords: PhaseOneCoords) -> u32 {
        let [twist, swapped] = &self.twist_classes[usize::from(coords.twist)];
        let slice =
            |row: SymCoordinate| self.slice_conjugates[usize::from(coords.slice)][row.symmetry() % 16];
        let (row, column) = match LOOKUP {
            0 => (*twist, self.flip_conjugates[usize::from(coords.flip) % FLIPS][twist.symmetry() % 16]),
            1 => (*swapped, self.conjugate_flip(coords, swapped.symmetry())),
            2 => (*twist, slice(*twist)),
            _ => {
                let flip = self.flip_classes[usize::from(coords.flip) % FLIPS];
                (flip, slice(flip))
            }
        };
        self.table::<LOOKUP>().locate(row, column)
    }

    #[inline(always)]
    pub fn table<const LOOKUP: usize>(&self) -> &PairTable {
        [&self.twist_flip, &self.twist_flip, &self.twist_slice, &self.flip_slice][LOOKUP]
    }

    #[inline(always)]
    pub fn one_bound<const LOOKUP: usize>(&self, coords: PhaseOneCoords) -> u8 {
        self.table::<LOOKUP>().entry(self.locate::<LOOKUP>(coords))
    }

    /// A lower bound on the moves that reach the domino group.
    #[inline(always)]
    pub fn bound(&self, coords: PhaseOneCoords) -> u8 {
        (self.one_bound::<0>(coords).max(self.one_bound::<1>(coords)))
            .max(self.one_bound::<2>(coords).max(self.one_bound::<3>(coords)))
    }

    /// A function from a turn's index to the coordinates after that turn.
    #[inline(always)]
    pub fn children(&self, coords: PhaseOneCoords) -> impl Fn(usize) -> PhaseOneCoords {
        let twists = &self.twist_after[usize::from(coords.twist)];
        let (flips, slices) = (
            &self.flip_after[usize::from(coords.flip) % FLIPS],
            &self.slice_after[usize::from(coords.slice)],
        );
        move |turn| PhaseOneCoords { twist: twists[turn], flip: flips[turn], slice: slices[turn] }
    }
}
