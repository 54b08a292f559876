//! Builds the [`DeepTable`].
//!
//! The table leaves out most flips, so a turn has no one effect on an entry, and a breadth-first search of the
//! table itself is impossible. Instead every position at a fixed distance is listed with all its
//! flips, by corner class. A block is then filled from the lists that each short sequence leads to from its
//! corners. All writes land in that one block, which stays in the cache.

use wide::u8x16;

use super::h48::DeepTable;
use super::small::Small;
use super::{TableError, TableSize};
use crate::cube::Symmetry;
use crate::search::packed::{EdgeView, Group, Packed};
use crate::search::turn_set::TurnSet;

/// For each corner class, the edges that go with its leader at one distance.
type Sphere = Vec<Vec<u8x16>>;

/// A sequence as its cube and that cube's inverse, and its length.
type Sequence = (Packed, Packed, u8);

#[derive(Debug)]
pub struct DeepBuild {
    pub table: DeepTable,
    leaders: Vec<Packed>,
    /// For each symmetry, the view that undoes it.
    back_views: Vec<EdgeView>,
    /// The distance of the last sphere. One more would save a tenth of the time and take 12 times the memory.
    radius: u8,
    /// One for each distance from 0. The last may be unfinished.
    spheres: Vec<Sphere>,
    /// Longest first, so that a shorter distance overwrites a longer.
    sequences: Vec<Sequence>,
    /// How many of them the current block has had.
    sequences_done: usize,
    /// The current block, a byte an entry.
    block: Vec<u8>,
}

impl DeepBuild {
    pub fn new(small: &Small, size: TableSize) -> Result<DeepBuild, TableError> {
        let (table, leaders) = DeepTable::with_leaders(small, size)?;
        let radius = small.metric.pick(7, 8);
        let mut sequences = Vec::new();
        small.group.each_sequence(small.metric, table.base + 2 - radius, |&cube, &inverse, length| {
            sequences.push((cube, inverse, length));
        });
        sequences.sort_by_key(|&(_, _, length)| std::cmp::Reverse(length));
        let mut solved = vec![Vec::new(); leaders.len()];
        solved[0].push(Packed::SOLVED.edges);
        let back_view = |symmetry: Symmetry| small.group.views[symmetry.inverse().index()].edges;
        Ok(DeepBuild {
            back_views: Symmetry::first(Symmetry::COUNT).map(back_view).collect(),
            block: vec![3; table.block_entries()],
            spheres: vec![solved, Vec::new()],
            sequences_done: 0,
            table,
            leaders,
            radius,
            sequences,
        })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.table.entries.len() as f64 / self.table.entry_bytes() as f64
    }

    /// Does a small piece of work, and says how many positions it handled; `None` at the end.
    pub fn advance(&mut self, small: &Small) -> Option<usize> {
        let work = if self.table.entries.len() == self.table.entry_bytes() {
            return None;
        } else if self.spheres[self.spheres.len() - 1].len() < self.leaders.len() {
            self.extend_sphere(small)
        } else if self.spheres.len() <= usize::from(self.radius) {
            self.spheres.push(Vec::new());
            0
        } else if self.sequences_done < self.sequences.len() {
            self.mark_sequence(&small.group)
        } else {
            self.finish_block()
        };
        Some(work)
    }

    /// The class that a sequence takes a leader's corners to, and the view that brings that class's edges back.
    fn reach(
        &self,
        group: &Group,
        leader: &Packed,
        sequence: &Packed,
        inverse: &Packed,
    ) -> (usize, EdgeView) {
        let corners = self.table.corner_class(group, &leader.then(sequence));
        (corners.class(), self.back_views[corners.symmetry()].then(inverse))
    }

    /// Adds the next class to the last sphere: the neighbours of the sphere before, less those seen already.
    fn extend_sphere(&mut self, small: &Small) -> usize {
        let (group, distance): (&Group, _) = (&small.group, self.spheres.len() - 1);
        let class = self.spheres[distance].len();
        let mut found: Vec<u8x16> = Vec::new();
        for sphere in &self.spheres[distance.saturating_sub(2)..distance] {
            found.extend(&sphere[class]);
        }
        let known = found.len();
        for turn in TurnSet::within(small.metric, 1) {
            let (source, view) =
                self.reach(group, &self.leaders[class], group.turn(turn), group.turn(turn.inverse()));
            found.extend(self.spheres[distance - 1][source].iter().map(|&edges| view.apply(edges)));
        }
        let mut keys: Vec<(u32, usize)> =
            found.iter().map(|&edges| self.table.edge_key(edges)).zip(0..).collect();
        keys.sort_unstable();
        keys.dedup_by_key(|&mut (key, _)| key);
        self.spheres[distance]
            .push(keys.iter().filter(|&&(_, at)| at >= known).map(|&(_, at)| found[at]).collect());
        16 * found.len() + 64
    }

    fn current_class(&self) -> usize {
        self.table.entries.len() / (self.block.len() / 4)
    }

    #[inline(never)]
    fn mark_sequence(&mut self, group: &Group) -> usize {
        let (sequence, inverse, length) = &self.sequences[self.sequences_done];
        let (source, view) = self.reach(group, &self.leaders[self.current_class()], sequence, inverse);
        let entry = (self.radius + length).saturating_sub(self.table.base);
        let positions = &self.spheres[usize::from(self.radius)][source];
        mark(&self.table, &mut self.block, positions, &view, entry);
        self.sequences_done += 1;
        positions.len() + 8
    }

    fn finish_block(&mut self) -> usize {
        let class = self.current_class();
        for sphere in &self.spheres {
            mark(&self.table, &mut self.block, &sphere[class], &self.back_views[0], 0);
        }
        let (fours, _) = self.block.as_chunks::<4>();
        self.table
            .entries
            .extend(fours.iter().map(|four| four[0] | four[1] << 2 | four[2] << 4 | four[3] << 6));
        self.block.fill(3);
        self.sequences_done = 0;
        self.block.len() / 8
    }
}

/// The loop in which a build spends its time.
#[inline(always)]
fn mark(table: &DeepTable, block: &mut [u8], positions: &[u8x16], view: &EdgeView, entry: u8) {
    for &edges in positions {
        block[table.place(0, view.apply(edges))] = entry;
    }
}
