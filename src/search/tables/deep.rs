//! The pruning table of the proof, on Tronto's H48 coordinate, which all 48 symmetries keep.
//!
//! Its goal is the group in which no piece is twisted or flipped, each corner is in its tetrad and each edge in
//! its slice. A block for each of 3,393 corner classes has an entry for each split of the edges into slices and
//! each value of the first few flips. The entry is the least distance over the other flips, as 2 bits above a base.

use wide::u8x16;

use super::classes::{Classes, Member};
use super::small::Small;
use super::{TableError, TableSize, two_bit};
use crate::cube::Turn;
use crate::search::coordinate::{self, CORNER_SPLITS, EDGE_SPLITS, EdgeSplits};
use crate::search::packed::{Group, Packed, plane};
use crate::search::turn_set::TurnSet;

#[derive(Debug)]
pub struct DeepTable {
    /// Entry 0 stands for this distance or less, 1 and 2 for the next two, and 3 for anything further.
    pub base: u8,
    /// How many values the flips that are kept have: a power of two.
    flips: usize,
    corner_classes: Vec<Member>,
    /// Each class's leader after each turn.
    leader_after: Vec<[Member; Turn::COUNT]>,
    edge_splits: Box<EdgeSplits>,
    pub entries: Vec<u8>,
}

impl DeepTable {
    /// The table with room for its entries, and a cube whose corners lead each class.
    pub fn with_leaders(small: &Small, size: TableSize) -> Result<(DeepTable, Vec<Packed>), TableError> {
        let classes =
            Classes::explore(&small.group, CORNER_SPLITS, TurnSet::ALL, 48, coordinate::corner_split);
        let large = size == TableSize::Large;
        let mut table = DeepTable {
            base: small.metric.pick(8, 9) + u8::from(large),
            flips: if large { 32 } else { 4 },
            corner_classes: classes.members,
            leader_after: classes.after,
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
        self.leader_after.len() * (self.block_entries() / 4)
    }

    pub fn bytes(&self) -> usize {
        self.entries.len()
            + size_of_val(&self.corner_classes[..])
            + size_of_val(&self.leader_after[..])
            + size_of::<EdgeSplits>()
    }

    #[inline(always)]
    pub fn corner_class(&self, cube: &Packed) -> Member {
        self.corner_classes[coordinate::corner_split(cube)]
    }

    /// Where edges are in a class's block, given as the class's leader sees them.
    #[inline(always)]
    pub fn place(&self, class: usize, edges: u8x16) -> usize {
        (class * EDGE_SPLITS + self.edge_splits.of(edges)) * self.flips
            + (plane::<4>(edges) & (self.flips - 1))
    }

    /// A number that differs for edges that differ in their slices or in any flip.
    pub fn edge_key(&self, edges: u8x16) -> u32 {
        (self.edge_splits.of(edges) << 12 | plane::<4>(edges)) as u32
    }

    /// Where a cube's entry is.
    #[inline(always)]
    pub fn locate(&self, group: &Group, cube: &Packed) -> u32 {
        self.locate_parts(group, self.corner_class(cube), cube.edges)
    }

    /// Like [`Self::locate`] for the cube after each turn, but faster: the corners' class comes from one row.
    #[inline(always)]
    pub fn locate_after<'a>(&'a self, group: &'a Group, cube: &Packed) -> impl Fn(Turn) -> u32 + use<'a> {
        let corners = self.corner_class(cube);
        let (after, turns) = (&self.leader_after[corners.class()], &group.turns_seen[corners.symmetry()]);
        let leader = Packed { edges: group.views[corners.symmetry()].edges.apply(cube.edges), ..*cube };
        move |turn| {
            let turn = turns[turn.index()];
            self.locate_parts(group, after[turn.index()], leader.then(group.turn(turn)).edges)
        }
    }

    #[inline(always)]
    fn locate_parts(&self, group: &Group, corners: Member, edges: u8x16) -> u32 {
        let edges = group.views[corners.symmetry()].edges.apply(edges);
        self.place(corners.class(), edges) as u32
    }

    /// No fewer moves reach the goal group from a cube at `location`, given the byte of `entries` that holds it.
    #[inline(always)]
    pub fn bound_in(&self, byte: u8, location: u32) -> u8 {
        let entry = two_bit::get(&[byte], location as usize % 4);
        if entry == 0 { 0 } else { self.base + entry }
    }
}
