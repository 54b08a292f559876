//! The pruning table of the proof. It uses Tronto's H48 coordinate, which can be reduced by all 48 symmetries.
//!
//! Its goal is the group in which no piece is twisted or flipped, each corner is in its tetrad and each edge is in its
//! slice. There is a block for each of 3,393 corner classes. A block has an entry for each split of the edges into
//! slices and each value of the first few flips. An entry is the minimum distance over the other flips, stored in 2
//! bits as an offset from a base.

use wide::u8x16;

use super::move_table::MoveTable;
use super::small::SmallTables;
use super::symmetry_classes::{Representative, SymCoordinate, SymmetryClasses};
use super::{TableError, TableSize, two_bit};
use crate::cube::Turn;
use crate::search::coordinate::{self, CORNER_SPLITS, EDGE_SPLITS, EdgeSplits, TETRADS, TWISTS};
use crate::search::packed::{Group, PackedCube, bit_plane};
use crate::search::turn_set::TurnSet;

#[derive(Debug)]
pub struct H48Table {
    /// Entry 0 stands for this distance or less, 1 and 2 for the next two, and 3 for anything further.
    pub base: u8,
    /// The number of combinations of the flips that the table includes: a power of two.
    flips: usize,
    class_count: usize,
    /// The corners' class takes two lookups, the twist first. A single table would not fit the processor's cache.
    twist_classes: Vec<SymCoordinate>,
    tetrad_conjugates: Vec<[u16; 16]>,
    corner_classes: Vec<SymCoordinate>,
    edge_splits: Box<EdgeSplits>,
    pub entries: Vec<u8>,
}

impl H48Table {
    /// Allocates the table with no entries yet. Also returns a representative cube for each corner class.
    pub fn with_representatives(
        small: &SmallTables,
        size: TableSize,
    ) -> Result<(H48Table, Vec<PackedCube>), TableError> {
        let group = &small.group;
        let explore = |count, symmetries, coordinate| {
            SymmetryClasses::<{ Turn::COUNT }>::explore(group, count, TurnSet::ALL, symmetries, coordinate)
        };
        let (classes, twists) =
            (explore(CORNER_SPLITS, 48, coordinate::corner_split), explore(TWISTS, 16, coordinate::twist));
        let with_twist =
            |twist: &Representative| &classes.sym_coordinates[twist.value * TETRADS..][..TETRADS];
        let large = size == TableSize::Large;
        let mut table = H48Table {
            base: small.metric.pick(8, 9) + u8::from(large),
            flips: if large { 32 } else { 4 },
            class_count: classes.representatives.len(),
            corner_classes: twists.representatives.iter().flat_map(with_twist).copied().collect(),
            twist_classes: twists.sym_coordinates,
            tetrad_conjugates: MoveTable::<{ Turn::COUNT }>::explore(
                group,
                TETRADS,
                TurnSet::ALL,
                &coordinate::tetrad,
            )
            .conjugates,
            edge_splits: Box::new(EdgeSplits::new()),
            entries: Vec::new(),
        };
        table.entries = two_bit::reserve(table.entry_bytes())?;
        Ok((table, classes.cubes))
    }

    pub fn block_entries(&self) -> usize {
        EDGE_SPLITS * self.flips
    }

    /// The length of `entries` when it is full.
    pub fn entry_bytes(&self) -> usize {
        self.class_count * (self.block_entries() / 4)
    }

    pub fn bytes(&self) -> usize {
        self.entries.len()
            + size_of_val(&self.corner_classes[..])
            + size_of_val(&self.twist_classes[..])
            + size_of::<EdgeSplits>()
    }

    #[inline(always)]
    pub fn corner_class(&self, group: &Group, cube: &PackedCube) -> SymCoordinate {
        let twist = self.twist_classes[coordinate::twist(cube)];
        let tetrad = self.tetrad_conjugates[coordinate::tetrad(cube)][twist.symmetry() % 16];
        let corners = self.corner_classes[twist.class() * TETRADS + usize::from(tetrad)];
        SymCoordinate::new(corners.class(), group.product(twist.symmetry(), corners.symmetry()))
    }

    /// The index of an entry. `edges` must already be conjugated to match the class's representative.
    #[inline(always)]
    pub fn entry_index(&self, class: usize, edges: u8x16) -> usize {
        (class * EDGE_SPLITS + self.edge_splits.of(edges)) * self.flips
            + (bit_plane::<4>(edges) & (self.flips - 1))
    }

    /// A key that identifies the edges' slices and all their flips.
    pub fn edge_key(&self, edges: u8x16) -> u32 {
        (self.edge_splits.of(edges) << 12 | bit_plane::<4>(edges)) as u32
    }

    /// The index of a cube's entry. It also prefetches the entry, where the processor supports that.
    #[inline(always)]
    pub fn locate(&self, group: &Group, cube: &PackedCube) -> u32 {
        let corners = self.corner_class(group, cube);
        let edges = group.conjugations[corners.symmetry()].edges.apply(cube.edges);
        let index = self.entry_index(corners.class(), edges);
        two_bit::prefetch(&self.entries, index);
        index as u32
    }

    /// The byte that holds an entry.
    #[inline(always)]
    pub fn byte(&self, entry_index: u32) -> u8 {
        self.entries[entry_index as usize / 4]
    }

    /// A lower bound on the moves to the goal group, for the entry at `entry_index` in its [`Self::byte`].
    #[inline(always)]
    pub fn bound_in(&self, byte: u8, entry_index: u32) -> u8 {
        let entry = two_bit::get(&[byte], entry_index as usize % 4);
        if entry == 0 { 0 } else { self.base + entry }
    }
}
