//! The small tables of phase 1, whose goal is the domino group: no twist, no flip, and the E edges in their slice.
//! Each gives the distance for two of those three coordinates, so each is a lower bound.

use super::move_table::Values;
use super::pair::PairTable;
use super::symmetry_classes::{Classes, Member};
use crate::cube::{Symmetry, Turn};
use crate::search::Metric;
use crate::search::coordinate::{self, FLIPS, SLICES, TWISTS};
use crate::search::packed::{Group, Packed};
use crate::search::turn_set::TurnSet;

/// A cube as phase 1 sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub twist: u16,
    pub flip: u16,
    pub slice: u16,
}

impl Orientation {
    #[inline(always)]
    pub fn of(cube: &Packed) -> Orientation {
        Orientation {
            twist: coordinate::twist(cube) as u16,
            flip: coordinate::flip(cube) as u16,
            slice: coordinate::slice(cube) as u16,
        }
    }
}

type Row<const N: usize> = [u16; N];

/// A table as an array, so that indexing it by a remainder needs no bounds check.
fn fixed<T, const N: usize>(rows: Vec<T>) -> Box<[T; N]> {
    rows.try_into().ok().expect("a row for each value")
}

#[derive(Debug)]
pub struct PhaseOneTables {
    pub twist_after: Box<[Row<{ Turn::COUNT }>; TWISTS]>,
    pub flip_after: Box<[Row<{ Turn::COUNT }>; FLIPS]>,
    pub slice_after: Box<[Row<{ Turn::COUNT }>; SLICES]>,
    /// The flip through each of 16 symmetries, before `flip_change`.
    flip_seen: Box<[Row<16>; FLIPS]>,
    /// By slice: the flips that a symmetry adds when it exchanges the R–L and F–B axes.
    flip_change: Box<[Row<16>; SLICES]>,
    pub slice_seen: Box<[Row<16>; SLICES]>,
    /// The twist's class under 8 symmetries: as it is, and with those two axes exchanged. The second view
    /// judges flips by the other axis, so one table gives two bounds.
    twist_classes: Box<[[Member; 2]; TWISTS]>,
    flip_classes: Box<[Member; FLIPS]>,
    twist_flip: PairTable,
    twist_slice: PairTable,
    flip_slice: PairTable,
}

impl PhaseOneTables {
    pub fn build(group: &Group, metric: Metric) -> PhaseOneTables {
        let twists = Values::explore(group, TWISTS, TurnSet::ALL, &coordinate::twist);
        let mut flips = Values::explore(group, FLIPS, TurnSet::ALL, &coordinate::flip);
        let slices = Values::explore(group, SLICES, TurnSet::ALL, &coordinate::slice);
        let change = |cube: &Packed| -> Row<16> {
            std::array::from_fn(|at| coordinate::flip(&group.views[at].apply(&cube.unflipped())) as u16)
        };
        let flip_change: Vec<Row<16>> = slices.cubes.iter().map(change).collect();
        for (seen, cube) in flips.seen.iter_mut().zip(&flips.cubes) {
            *seen = std::array::from_fn(|at| seen[at] ^ flip_change[coordinate::slice(cube)][at]);
        }
        let twist_classes = Classes::explore(group, TWISTS, TurnSet::ALL, 8, coordinate::twist);
        let flip_classes = Classes::explore(group, FLIPS, TurnSet::ALL, 8, coordinate::flip);
        let both_views = |(seen, &member): (&Row<16>, &Member)| {
            let swap = Symmetry::SWAP_SIDES.index();
            let swapped = twist_classes.members[usize::from(seen[swap])];
            [member, Member::new(swapped.class(), group.product(swap, swapped.symmetry()))]
        };
        let costs = std::array::from_fn(|index| metric.cost(Turn::from_index(index)));
        let ceiling = Self::ceiling(metric);
        PhaseOneTables {
            twist_flip: PairTable::build(&twist_classes, &flips, costs, ceiling),
            twist_slice: PairTable::build(&twist_classes, &slices, costs, ceiling),
            flip_slice: PairTable::build(&flip_classes, &slices, costs, ceiling),
            twist_classes: fixed(twists.seen.iter().zip(&twist_classes.members).map(both_views).collect()),
            flip_classes: fixed(flip_classes.members),
            flip_change: fixed(flip_change),
            twist_after: fixed(twists.after),
            flip_after: fixed(flips.after),
            slice_after: fixed(slices.after),
            flip_seen: fixed(flips.seen),
            slice_seen: fixed(slices.seen),
        }
    }

    /// The largest bound that these tables give.
    pub const fn ceiling(metric: Metric) -> u8 {
        metric.pick(8, 9)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.twist_after)
            + size_of_val(&*self.flip_after)
            + size_of_val(&*self.slice_after)
            + size_of_val(&*self.flip_seen)
            + size_of_val(&*self.flip_change)
            + size_of_val(&*self.slice_seen)
            + size_of_val(&*self.twist_classes)
            + size_of_val(&*self.flip_classes)
            + self.twist_flip.bytes()
            + self.twist_slice.bytes()
            + self.flip_slice.bytes()
    }

    #[inline(always)]
    pub fn after(&self, at: Orientation, turn: Turn) -> Orientation {
        Orientation {
            twist: self.twist_after[usize::from(at.twist)][turn.index()],
            flip: self.flip_after[usize::from(at.flip) % FLIPS][turn.index()],
            slice: self.slice_after[usize::from(at.slice)][turn.index()],
        }
    }

    /// The flip through one of the first 16 symmetries.
    #[inline(always)]
    pub fn flip_through(&self, at: Orientation, symmetry: usize) -> u16 {
        self.flip_seen[usize::from(at.flip) % FLIPS][symmetry % 16]
            ^ self.flip_change[usize::from(at.slice)][symmetry % 16]
    }

    /// Where one of the four bounds is. They are numbered from the strongest.
    #[inline(always)]
    pub fn locate<const BOUND: usize>(&self, at: Orientation) -> u32 {
        let [twist, swapped] = &self.twist_classes[usize::from(at.twist)];
        let slice = |row: Member| self.slice_seen[usize::from(at.slice)][row.symmetry() % 16];
        let (row, column) = match BOUND {
            0 => (*twist, self.flip_seen[usize::from(at.flip) % FLIPS][twist.symmetry() % 16]),
            1 => (*swapped, self.flip_through(at, swapped.symmetry())),
            2 => (*twist, slice(*twist)),
            _ => {
                let flip = self.flip_classes[usize::from(at.flip) % FLIPS];
                (flip, slice(flip))
            }
        };
        self.table::<BOUND>().locate(row, column)
    }

    #[inline(always)]
    pub fn table<const BOUND: usize>(&self) -> &PairTable {
        [&self.twist_flip, &self.twist_flip, &self.twist_slice, &self.flip_slice][BOUND]
    }

    #[inline(always)]
    pub fn one_bound<const BOUND: usize>(&self, at: Orientation) -> u8 {
        self.table::<BOUND>().entry(self.locate::<BOUND>(at))
    }

    /// No fewer moves reach the domino group.
    #[inline(always)]
    pub fn bound(&self, at: Orientation) -> u8 {
        (self.one_bound::<0>(at).max(self.one_bound::<1>(at)))
            .max(self.one_bound::<2>(at).max(self.one_bound::<3>(at)))
    }

    /// A cube after each turn.
    #[inline(always)]
    pub fn children(&self, at: Orientation) -> impl Fn(usize) -> Orientation {
        let twists = &self.twist_after[usize::from(at.twist)];
        let (flips, slices) =
            (&self.flip_after[usize::from(at.flip) % FLIPS], &self.slice_after[usize::from(at.slice)]);
        move |turn| Orientation { twist: twists[turn], flip: flips[turn], slice: slices[turn] }
    }
}
