//! A Bloom filter of the cubes within seven moves of the domino group, or eight in `qtm`.
//!
//! Few cubes are that near, yet many pass the small pruning tables at that distance, and expanding those is most of a
//! long phase 1. The filter has a row for each class of twists under 16 symmetries. A row hashes the flip and the slice.

use super::hash::ODD_GOLDEN_RATIO;
use super::phase_one::{PhaseOneCoords, PhaseOneTables};
use super::symmetry_classes::{SymCoordinate, SymmetryClasses};
use crate::cube::Turn;
use crate::search::Metric;
use crate::search::coordinate::{self, FLIPS, SLICES, TWISTS};
use crate::search::packed::Group;
use crate::search::turn_set::TurnSet;

const TWIST_CLASSES: usize = 168;
const ROW_WORDS: usize = 768;

#[derive(Debug)]
pub struct NearDominoFilter {
    radius: u8,
    twist_classes: Vec<SymCoordinate>,
    rows: Vec<[u32; ROW_WORDS]>,
}

impl NearDominoFilter {
    pub const BYTES: usize =
        TWISTS * size_of::<SymCoordinate>() + TWIST_CLASSES * size_of::<[u32; ROW_WORDS]>();

    /// A breadth-first search. The cubes at the last distance are too many to list, so they go straight into the rows.
    pub fn build(group: &Group, tables: &PhaseOneTables, metric: Metric) -> NearDominoFilter {
        let twists = SymmetryClasses::explore(group, TWISTS, TurnSet::ALL, 16, coordinate::twist);
        let radius = PhaseOneTables::distance_cap(metric) - 1;
        // For each row, the cubes within the distance reached so far.
        let mut near = vec![Vec::new(); TWIST_CLASSES];
        near[0].push(Edges { flip: 0, slice: 0 });
        let mut is_listed = vec![false; SLICES * FLIPS];
        for _ in 1..radius {
            let list_row = |neighbours| {
                let mut list = Vec::new();
                each_neighbour(group, tables, metric, &near, neighbours, |edges| {
                    if !std::mem::replace(&mut is_listed[edges.number()], true) {
                        list.push(edges);
                    }
                });
                list.iter().for_each(|edges| is_listed[edges.number()] = false);
                list
            };
            near = twists.after.iter().map(list_row).collect();
        }
        let mut rows = vec![[0; ROW_WORDS]; TWIST_CLASSES];
        for (row, neighbours) in rows.iter_mut().zip(&twists.after) {
            each_neighbour(group, tables, metric, &near, neighbours, |edges| {
                let (word, bits) = edges.hash();
                row[word] |= bits;
            });
        }
        NearDominoFilter { radius, twist_classes: twists.sym_coordinates, rows }
    }

    /// False if `length` moves certainly cannot bring the cube into the domino group.
    #[inline(always)]
    pub fn may_reach(&self, tables: &PhaseOneTables, coords: PhaseOneCoords, length: u8) -> bool {
        let twist = self.twist_classes[usize::from(coords.twist)];
        let (word, bits) = Edges::of(coords).conjugate(tables, twist.symmetry()).hash();
        (length > self.radius) | (self.rows[twist.class()][word] & bits == bits)
    }
}

/// Visits the cubes of a row that are one move from a cube of `near`. `neighbours` is the row's twist after each turn.
// Not inlined, so that a browser switches to optimised code early in the build.
#[inline(never)]
fn each_neighbour(
    group: &Group,
    tables: &PhaseOneTables,
    metric: Metric,
    near: &[Vec<Edges>],
    neighbours: &[SymCoordinate; Turn::COUNT],
    mut visit: impl FnMut(Edges),
) {
    for turn in TurnSet::costing_at_most(metric, 1) {
        let neighbour = neighbours[turn.index()];
        let (symmetry, turn) = (group.inverse(neighbour.symmetry()), turn.inverse());
        for edges in &near[neighbour.class()] {
            visit(Edges::of(tables.after(edges.conjugate(tables, symmetry).coords(), turn)));
        }
    }
}

/// The two coordinates that tell the cubes of a row apart.
#[derive(Clone, Copy, Debug)]
struct Edges {
    flip: u16,
    slice: u16,
}

impl Edges {
    #[inline(always)]
    fn of(PhaseOneCoords { flip, slice, .. }: PhaseOneCoords) -> Edges {
        Edges { flip, slice }
    }

    #[inline(always)]
    fn coords(self) -> PhaseOneCoords {
        PhaseOneCoords { twist: 0, flip: self.flip, slice: self.slice }
    }

    #[inline(always)]
    fn conjugate(self, tables: &PhaseOneTables, symmetry: usize) -> Edges {
        Edges {
            flip: tables.conjugate_flip(self.coords(), symmetry),
            slice: tables.slice_conjugates[usize::from(self.slice)][symmetry % 16],
        }
    }

    #[inline(always)]
    fn number(self) -> usize {
        usize::from(self.slice) * FLIPS + usize::from(self.flip)
    }

    /// A word of a row, and two of its bits.
    #[inline(always)]
    fn hash(self) -> (usize, u32) {
        let hash = (self.number() as u32).wrapping_mul((ODD_GOLDEN_RATIO >> 32) as u32);
        (
            ((hash >> 16) as usize * ROW_WORDS) >> 16,
            1u32.rotate_left(hash >> 6) | 1u32.rotate_left(hash >> 11),
        )
    }
}
