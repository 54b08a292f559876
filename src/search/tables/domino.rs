//! Phase 1's exact pruning table: the distance to the domino group, with 140 million entries in 35 MB.
//!
//! There is a row for each class of (twist, slice) under 16 symmetries, and a row has an entry for each flip. An entry
//! is the distance modulo 3; the full distance follows from a neighbour's. Distances from `distance_cap` up are stored as
//! [`CAPPED`].

use super::phase_one::PhaseOneCoords;
use super::small::SmallTables;
use super::symmetry_classes::{Partition, Representative, SymCoordinate, SymmetryClasses};
use super::{TableError, two_bit};
use crate::cube::{Symmetry, Turn};
use crate::search::coordinate::{self, FLIPS, SLICES, TWISTS};
use crate::search::turn_set::TurnSet;

const CAPPED: u8 = 3;
const ROW_BYTES: usize = FLIPS / 4;

#[derive(Debug)]
pub struct DominoTable {
    /// Distances below this are exact. Nearly all others equal it, and finding them would take most of the build's
    /// time.
    pub distance_cap: u8,
    /// The full distance, indexed by a neighbour's distance and by the entry.
    decoded: [[u8; 4]; 16],
    twist_classes: Vec<SymCoordinate>,
    /// For each twist class: its first row, and its offset in `slice_classes`.
    first_rows: Vec<(usize, usize)>,
    /// The slices' classes under the symmetries that fix a twist. Twists with the same symmetries share them, which
    /// keeps this small enough for the processor's cache.
    slice_classes: Vec<SymCoordinate>,
    row_count: usize,
    pub entries: Vec<u8>,
}

impl DominoTable {
    /// Allocates the table with no entries yet. Also returns the representative of each row.
    pub(super) fn with_representatives(
        small: &SmallTables,
    ) -> Result<(DominoTable, Vec<(PhaseOneCoords, Representative)>), TableError> {
        let twists = SymmetryClasses::<{ Turn::COUNT }>::explore(
            &small.group,
            TWISTS,
            TurnSet::ALL,
            16,
            coordinate::twist,
        );
        let (mut first_rows, mut representatives) = (Vec::new(), Vec::new());
        let mut partitions: Vec<(Vec<Symmetry>, Partition)> = Vec::new();
        for twist in &twists.representatives {
            let fixes_twist = |each: &Symmetry| {
                each.index() == 0 || twist.self_symmetries().any(|fixing| fixing == each.index())
            };
            let fixing: Vec<_> = Symmetry::first(16).filter(fixes_twist).collect();
            let at = partitions.iter().take_while(|(symmetries, _)| *symmetries != fixing).count();
            if at == partitions.len() {
                let mut slices = Partition::new(SLICES, &fixing);
                for (slice, conjugates) in small.phase_one.slice_conjugates.iter().enumerate() {
                    slices.classify(slice, &|symmetry| conjugates[symmetry.index()].into());
                }
                partitions.push((fixing, slices));
            }
            first_rows.push((representatives.len(), at * SLICES));
            let row_representative = |&slice: &Representative| {
                (PhaseOneCoords { twist: twist.value as u16, flip: 0, slice: slice.value as u16 }, slice)
            };
            representatives.extend(partitions[at].1.representatives.iter().map(row_representative));
        }
        let distance_cap = small.metric.pick(10, 11);
        let decode = |neighbour: usize, entry: u8| {
            (neighbour.saturating_sub(1) as u8..distance_cap)
                .find(|distance| distance % 3 == entry)
                .unwrap_or(distance_cap)
        };
        let table = DominoTable {
            distance_cap,
            decoded: std::array::from_fn(|neighbour| [0, 1, 2, CAPPED].map(|entry| decode(neighbour, entry))),
            twist_classes: twists.sym_coordinates,
            first_rows,
            slice_classes: partitions.into_iter().flat_map(|(_, slices)| slices.sym_coordinates).collect(),
            row_count: representatives.len(),
            entries: two_bit::reserve(representatives.len() * ROW_BYTES)?,
        };
        Ok((table, representatives))
    }

    /// Allocates the table, to be filled from a file.
    pub fn empty(small: &SmallTables) -> Result<DominoTable, TableError> {
        Ok(DominoTable::with_representatives(small)?.0)
    }

    /// The length of `entries` when it is full.
    pub fn entry_bytes(&self) -> usize {
        self.row_count * ROW_BYTES
    }

    pub fn bytes(&self) -> usize {
        self.entries.len() + size_of_val(&self.slice_classes[..]) + size_of_val(&self.twist_classes[..])
    }

    #[inline(always)]
    fn row(&self, small: &SmallTables, coords: PhaseOneCoords) -> SymCoordinate {
        let twist = self.twist_classes[usize::from(coords.twist)];
        let slice = small.phase_one.slice_conjugates[usize::from(coords.slice)][twist.symmetry() % 16];
        let (first_row, partition) = self.first_rows[twist.class()];
        let row = self.slice_classes[partition + usize::from(slice)];
        SymCoordinate::new(first_row + row.class(), small.group.product(twist.symmetry(), row.symmetry()))
    }

    /// The index of a cube's entry. It also prefetches the entry, where the processor supports that.
    #[inline(always)]
    pub fn locate(&self, small: &SmallTables, coords: PhaseOneCoords) -> usize {
        let row = self.row(small, coords);
        let entry_index =
            row.class() * FLIPS + usize::from(small.phase_one.conjugate_flip(coords, row.symmetry()));
        two_bit::prefetch(&self.entries, entry_index);
        entry_index
    }

    #[inline(always)]
    pub fn entry(&self, entry_index: usize) -> u8 {
        two_bit::get(&self.entries, entry_index)
    }

    /// Whether the cube at `entry_index` needs at least [`Self::distance_cap`] moves.
    #[inline(always)]
    pub fn is_capped(&self, entry_index: usize) -> bool {
        self.entry(entry_index) == CAPPED
    }

    /// The distance for an entry, given the distance of a cube one quarter turn away.
    #[inline(always)]
    pub fn distance_from_neighbour(&self, neighbour: u8, entry: u8) -> u8 {
        self.decoded[usize::from(neighbour) % 16][usize::from(entry) % 4]
    }

    /// The distance for an entry, unless the cube is one of the few that are over three moves below the cap.
    #[inline(always)]
    pub fn likely_distance(&self, entry: u8) -> u8 {
        self.distance_from_neighbour(self.distance_cap - 2, entry)
    }

    /// The distance of any cube, or the cap if that is less.
    pub fn distance(&self, small: &SmallTables, coords: PhaseOneCoords) -> u8 {
        let entry = self.entry(self.locate(small, coords));
        if coords == PhaseOneCoords::default() {
            return 0;
        }
        if entry == CAPPED || small.phase_one.bound(coords) + 3 >= self.distance_cap {
            return self.likely_distance(entry);
        }
        let mut neighbours =
            TurnSet::costing_at_most(small.metric, 1).map(|turn| small.phase_one.after(coords, turn));
        let nearer = neighbours.find(|&next| self.entry(self.locate(small, next)) == (entry + 2) % 3);
        1 + self.distance(small, nearer.expect("an unsolved cube has a neighbour that is nearer"))
    }

    /// Records a distance where none is known.
    #[inline(always)]
    fn record(&mut self, entry_index: usize, entry: u8) {
        let is_new = self.entry(entry_index) == CAPPED;
        self.entries[entry_index / 4] ^= (u8::from(is_new) * (CAPPED ^ entry)) << (entry_index % 4 * 2);
    }
}

/// A breadth-first search that fills the table, a row at a time.
#[derive(Debug)]
pub struct DominoBuild {
    pub table: DominoTable,
    representatives: Vec<(PhaseOneCoords, Representative)>,
    /// Rows handled so far, over all distances.
    visits: usize,
    frontier: Vec<u16>,
}

impl DominoBuild {
    pub fn new(small: &SmallTables) -> Result<DominoBuild, TableError> {
        let (mut table, representatives) = DominoTable::with_representatives(small)?;
        table.entries.resize(table.entry_bytes(), u8::MAX);
        table.record(0, 0);
        Ok(DominoBuild { table, representatives, visits: 0, frontier: Vec::new() })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        // Each distance takes several times as long as the one before.
        let distances = usize::from(self.table.distance_cap) - 1;
        (self.visits as f64 / (distances * self.representatives.len()) as f64).powi(6)
    }

    /// Expands the frontier of the next row. Returns how many neighbours it tried, or `None` when the table is
    /// finished.
    #[inline(never)]
    pub fn advance(&mut self, small: &SmallTables) -> Option<usize> {
        let (distance, row) =
            (self.visits / self.representatives.len(), self.visits % self.representatives.len());
        if distance + 1 == usize::from(self.table.distance_cap) {
            return None;
        }
        self.visits += 1;
        self.list_frontier(row, (distance % 3) as u8);
        if self.frontier.is_empty() {
            return Some(16);
        }
        for turn in TurnSet::costing_at_most(small.metric, 1) {
            self.expand_frontier(small, self.representatives[row].0, turn, ((distance + 1) % 3) as u8);
        }
        Some(16 + self.frontier.len() * Turn::COUNT)
    }

    /// Lists the row's flips that have this entry. That includes those three distances earlier, which are few and
    /// harmless.
    fn list_frontier(&mut self, row: usize, entry: u8) {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;
        self.frontier.clear();
        let (words, _) = self.table.entries[row * ROW_BYTES..][..ROW_BYTES].as_chunks::<8>();
        for (at, &word) in words.iter().enumerate() {
            let differences = u64::from_le_bytes(word) ^ (LOW_BITS * u64::from(entry));
            let mut matches = !(differences | differences >> 1) & LOW_BITS;
            while matches != 0 {
                self.frontier.push((at * 32) as u16 + matches.trailing_zeros() as u16 / 2);
                matches &= matches - 1;
            }
        }
    }

    fn expand_frontier(
        &mut self,
        small: &SmallTables,
        representative: PhaseOneCoords,
        turn: Turn,
        entry: u8,
    ) {
        let (tables, moved) = (&small.phase_one, small.phase_one.after(representative, turn));
        let target = self.table.row(small, moved);
        let (start, (target_cube, target_representative)) =
            (target.class() * FLIPS, self.representatives[target.class()]);
        for &flip in &self.frontier {
            let flip = tables.flip_after[usize::from(flip) % FLIPS][turn.index()];
            let flip = tables.conjugate_flip(PhaseOneCoords { flip, ..moved }, target.symmetry());
            self.table.record(start + usize::from(flip), entry);
            for symmetry in target_representative.self_symmetries() {
                let symmetric = tables.conjugate_flip(PhaseOneCoords { flip, ..target_cube }, symmetry);
                self.table.record(start + usize::from(symmetric), entry);
            }
        }
    }
}
