//! The pruning table of the proof, on Tronto's H48 coordinate, which all 48 symmetries keep.
//!
//! Its goal is the group in which no piece is twisted or flipped, each corner is in its tetrad and each edge in
//! its slice. A block for each of 3,393 corner classes has an entry for each split of the edges into slices and
//! each value of the first few flips. The entry is the least distance over the other flips, as 2 bits above a base.

use wide::u8x16;

use super::small::Small;
use super::values::{Member, Values};
use super::{TableError, TableSize, two_bit};
use crate::search::coordinate::{self, CORNER_SPLITS, EDGE_SPLITS, EdgeSplits};
use crate::search::packed::{Group, Packed, plane};
use crate::search::turn_set::TurnSet;

#[derive(Debug)]
pub struct DeepTable {
    /// Entry 0 stands for this distance or less, 1 and 2 for the next two, and 3 for anything further.
    pub base: u8,
    flip_bits: u32,
    corner_classes: Vec<Member>,
    blocks: usize,
    edge_splits: Box<EdgeSplits>,
    pub entries: Vec<u8>,
}

impl DeepTable {
    /// The table with room for its entries, and a cube whose corners lead each class.
    pub fn with_leaders(small: &Small, size: TableSize) -> Result<(DeepTable, Vec<Packed>), TableError> {
        let corners = Values::explore(&small.group, CORNER_SPLITS, TurnSet::ALL, coordinate::corner_split);
        let classes = corners.classes(48);
        let large = size == TableSize::Large;
        let mut table = DeepTable {
            base: small.metric.pick(8, 9) + u8::from(large),
            flip_bits: if large { 5 } else { 2 },
            corner_classes: classes.members,
            blocks: classes.leaders.len(),
            edge_splits: Box::new(EdgeSplits::new()),
            entries: Vec::new(),
        };
        table.entries = two_bit::reserve(table.entry_bytes())?;
        Ok((table, classes.leaders.iter().map(|leader| corners.cubes[leader.value]).collect()))
    }

    pub fn block_entries(&self) -> usize {
        EDGE_SPLITS << self.flip_bits
    }

    /// The length of `entries` when it is full.
    pub fn entry_bytes(&self) -> usize {
        self.blocks * (self.block_entries() / 4)
    }

    pub fn bytes(&self) -> usize {
        self.entries.len() + size_of_val(&self.corner_classes[..]) + size_of::<EdgeSplits>()
    }

    #[inline(always)]
    pub fn corner_class(&self, cube: &Packed) -> Member {
        self.corner_classes[coordinate::corner_split(cube)]
    }

    /// Where edges are in a block, given as the class's leader sees them.
    #[inline(always)]
    pub fn place_in_block(&self, edges: u8x16) -> usize {
        self.edge_splits.of(edges) << self.flip_bits | plane::<4>(edges) & ((1 << self.flip_bits) - 1)
    }

    /// A number that differs for edges that differ in their slices or in any flip.
    pub fn edge_key(&self, edges: u8x16) -> u32 {
        (self.edge_splits.of(edges) << 12 | plane::<4>(edges)) as u32
    }

    /// Where a cube's entry is.
    #[inline(always)]
    pub fn locate(&self, group: &Group, cube: &Packed) -> u32 {
        let corners = self.corner_class(cube);
        let edges = group.views[corners.symmetry()].edges.apply(cube.edges);
        (corners.class() * self.block_entries() + self.place_in_block(edges)) as u32
    }

    #[inline(always)]
    pub fn entry(&self, location: u32) -> u8 {
        two_bit::get(&self.entries, location as usize)
    }

    /// No fewer moves reach the goal group from a cube with this entry.
    #[inline(always)]
    pub fn bound(&self, entry: u8) -> u8 {
        if entry == 0 { 0 } else { self.base + entry }
    }
}
