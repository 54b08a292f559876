//! Builds the [`H48Table`].
//!
//! The table omits most flips, so a turn does not map an entry to a single entry, and breadth-first search over the
//! table is impossible. Instead, the build lists every position at a fixed distance with all its flips, grouped by
//! corner class. To fill a block, it applies each short sequence to the block's corners, and marks the positions that
//! are listed for the resulting class. All writes go to that one block, which stays in the processor's cache.

use wide::u8x16;

use super::h48::H48Table;
use super::small::SmallTables;
use super::{TableError, TableSize};
use crate::cube::Symmetry;
use crate::search::packed::{EdgeTransform, Group, PackedCube};
use crate::search::turn_set::TurnSet;

/// The positions at one distance: for each corner class, the edges that occur with its representative.
type Level = Vec<Vec<u8x16>>;

/// A sequence as its cube and that cube's inverse, and its length.
type Sequence = (PackedCube, PackedCube, u8);

#[derive(Debug)]
pub struct H48Build {
    pub table: H48Table,
    representatives: Vec<PackedCube>,
    /// For each symmetry, the conjugation that undoes it.
    inverse_conjugations: Vec<EdgeTransform>,
    /// The distance of the last level. One more would save a tenth of the time and take 12 times the memory.
    max_level: u8,
    /// One for each distance from 0. The last may be unfinished.
    levels: Vec<Level>,
    /// Longest first, so that a shorter distance overwrites a longer.
    sequences: Vec<Sequence>,
    /// How many sequences were applied to the current block.
    sequences_done: usize,
    /// The current block, with one byte for each entry.
    block: Vec<u8>,
}

impl H48Build {
    pub fn new(small: &SmallTables, size: TableSize) -> Result<H48Build, TableError> {
        let (table, representatives) = H48Table::with_representatives(small, size)?;
        let max_level = small.metric.pick(7, 8);
        let mut sequences = Vec::new();
        small.group.each_sequence(small.metric, table.base + 2 - max_level, |&cube, &inverse, length| {
            sequences.push((cube, inverse, length));
        });
        sequences.sort_by_key(|&(_, _, length)| std::cmp::Reverse(length));
        let mut solved = vec![Vec::new(); representatives.len()];
        solved[0].push(PackedCube::SOLVED.edges);
        let inverse_conjugation =
            |symmetry: Symmetry| small.group.conjugations[symmetry.inverse().index()].edges;
        Ok(H48Build {
            inverse_conjugations: Symmetry::first(Symmetry::COUNT).map(inverse_conjugation).collect(),
            block: vec![3; table.block_entries()],
            levels: vec![solved, Vec::new()],
            sequences_done: 0,
            table,
            representatives,
            max_level,
            sequences,
        })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.table.entries.len() as f64 / self.table.entry_bytes() as f64
    }

    /// Does a small piece of work. Returns how many positions it handled, or `None` when the table is finished.
    pub fn advance(&mut self, small: &SmallTables) -> Option<usize> {
        let work = if self.table.entries.len() == self.table.entry_bytes() {
            return None;
        } else if self.levels[self.levels.len() - 1].len() < self.representatives.len() {
            self.extend_level(small)
        } else if self.levels.len() <= usize::from(self.max_level) {
            self.levels.push(Vec::new());
            0
        } else if self.sequences_done < self.sequences.len() {
            self.mark_sequence(&small.group)
        } else {
            self.finish_block()
        };
        Some(work)
    }

    /// The class of a representative's corners after a sequence, and the transform that maps that class's edges back.
    fn source_of(
        &self,
        group: &Group,
        representative: &PackedCube,
        sequence: &PackedCube,
        inverse: &PackedCube,
    ) -> (usize, EdgeTransform) {
        let corners = self.table.corner_class(group, &representative.then(sequence));
        (corners.class(), self.inverse_conjugations[corners.symmetry()].then(inverse))
    }

    /// Adds the next class to the last level: the neighbours of the previous level that were not seen before.
    fn extend_level(&mut self, small: &SmallTables) -> usize {
        let (group, distance): (&Group, _) = (&small.group, self.levels.len() - 1);
        let class = self.levels[distance].len();
        let mut found: Vec<u8x16> = Vec::new();
        for level in &self.levels[distance.saturating_sub(2)..distance] {
            found.extend(&level[class]);
        }
        let known = found.len();
        for turn in TurnSet::costing_at_most(small.metric, 1) {
            let (source, transform) = self.source_of(
                group,
                &self.representatives[class],
                group.turn(turn),
                group.turn(turn.inverse()),
            );
            found.extend(self.levels[distance - 1][source].iter().map(|&edges| transform.apply(edges)));
        }
        let mut keys: Vec<(u32, usize)> =
            found.iter().map(|&edges| self.table.edge_key(edges)).zip(0..).collect();
        keys.sort_unstable();
        keys.dedup_by_key(|&mut (key, _)| key);
        self.levels[distance]
            .push(keys.iter().filter(|&&(_, at)| at >= known).map(|&(_, at)| found[at]).collect());
        16 * found.len() + 64
    }

    fn current_class(&self) -> usize {
        self.table.entries.len() / (self.block.len() / 4)
    }

    #[inline(never)]
    fn mark_sequence(&mut self, group: &Group) -> usize {
        let (sequence, inverse, length) = &self.sequences[self.sequences_done];
        let (source, transform) =
            self.source_of(group, &self.representatives[self.current_class()], sequence, inverse);
        let entry = (self.max_level + length).saturating_sub(self.table.base);
        let positions = &self.levels[usize::from(self.max_level)][source];
        mark(&self.table, &mut self.block, positions, &transform, entry);
        self.sequences_done += 1;
        positions.len() + 8
    }

    fn finish_block(&mut self) -> usize {
        let class = self.current_class();
        for level in &self.levels {
            mark(&self.table, &mut self.block, &level[class], &self.inverse_conjugations[0], 0);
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
fn mark(table: &H48Table, block: &mut [u8], positions: &[u8x16], transform: &EdgeTransform, entry: u8) {
    for &edges in positions {
        block[table.entry_index(0, transform.apply(edges))] = entry;
    }
}
