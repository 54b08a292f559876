//! A pruning table for a pair of coordinates, built by breadth-first search. It has a row for each symmetry class of
//! the first coordinate, and a row has four bits for each value of the second.
//!
//! Building these tables is most of the wait for a first answer, so the build is vectorised. For each row and distance,
//! it marks the neighbours' frontiers in a small buffer, and then merges the buffer into the row 16 bytes at a time.

use wide::u8x16;

use super::move_table::MoveTable;
use super::symmetry_classes::{SymCoordinate, SymmetryClasses};

/// Extra bytes after the last row, so that every row can be read in whole vectors.
const PADDING: usize = 16;

const MAX_COLUMNS: usize = 2048;
const HALF: usize = MAX_COLUMNS / 2;

/// A column's index in [`Marks`]. Even columns come first, because they fill the low halves of a row's bytes.
fn mark_index(column: usize) -> u16 {
    (column / 2 + column % 2 * HALF) as u16
}

/// A byte for each column: 0xff if a neighbour leads to it.
type Marks = [u8; MAX_COLUMNS];

/// For each turn or symmetry, the inverse of its permutation of mark indices.
type Origins = Vec<[u16; MAX_COLUMNS]>;

fn origins<const N: usize>(images: &[[u16; N]]) -> Origins {
    let mut origins = vec![[0; MAX_COLUMNS]; N];
    for (column, images) in images.iter().enumerate() {
        for (origins, &image) in origins.iter_mut().zip(images) {
            origins[usize::from(mark_index(image.into()))] = mark_index(column);
        }
    }
    origins
}

/// The entries at one distance, as mark indices, row after row.
struct Level {
    mark_indices: Vec<u16>,
    /// The offset at which each row's indices start, and then the total.
    starts: Vec<usize>,
}

#[derive(Debug)]
pub struct PairTable {
    row_bytes: usize,
    /// An even column is in the low half of its byte.
    bytes: Vec<u8>,
}

impl PairTable {
    /// Distances above `distance_cap`, which is at most 15, are stored as `distance_cap`. They would prune little, and finding
    /// them would take most of the time.
    pub fn build<const T: usize>(
        rows: &SymmetryClasses<T>,
        columns: &MoveTable<T>,
        costs: [u8; T],
        distance_cap: u8,
    ) -> PairTable {
        let (row_bytes, row_count) = (columns.after.len().div_ceil(2), rows.after.len());
        let mut table =
            PairTable { row_bytes, bytes: vec![distance_cap * 0x11; row_count * row_bytes + PADDING] };
        table.bytes[0] &= 0xf0;
        let (before, unconjugated) = (origins(&columns.after), origins(&columns.conjugates));
        let solved = Level { mark_indices: vec![0], starts: (0..=row_count).map(|row| row.min(1)).collect() };
        let (mut levels, mut marks) = (vec![solved], [0; MAX_COLUMNS]);
        for distance in 1..distance_cap {
            let mut level = Level { mark_indices: Vec::new(), starts: vec![0] };
            for (row, neighbours) in rows.after.iter().enumerate() {
                if mark_neighbours(&mut marks, neighbours, &costs, &levels, &before, &unconjugated) {
                    let list = (distance + 1 < distance_cap).then_some(&mut level.mark_indices);
                    table.record_distance(row, &mut marks, distance_cap, distance, list);
                }
                level.starts.push(level.mark_indices.len());
            }
            levels.push(level);
        }
        table
    }

    /// Writes `distance` to a row's marked cells that still hold `unknown`, adds them to `list`, and clears the marks.
    // This and `mark_neighbours` are not inlined, so that a browser switches to optimised code early in the build.
    #[inline(never)]
    fn record_distance(
        &mut self,
        row: usize,
        marks: &mut Marks,
        unknown: u8,
        distance: u8,
        mut list: Option<&mut Vec<u16>>,
    ) {
        let cells = &mut self.bytes[row * self.row_bytes..][..self.row_bytes.next_multiple_of(PADDING)];
        let marks = marks.as_chunks_mut::<16>().0;
        for (at, cells) in cells.as_chunks_mut().0.iter_mut().enumerate() {
            let old = u8x16::new(*cells);
            let mut half = |shift: u8, at: usize| {
                let is_unknown = (old & u8x16::splat(15 << shift)).simd_eq(u8x16::splat(unknown << shift));
                is_unknown & u8x16::new(std::mem::take(&mut marks[at]))
            };
            let (low, high) = (half(0, at), half(4, at + HALF / 16));
            let change = unknown ^ distance;
            *cells = (old ^ low & u8x16::splat(change) ^ high & u8x16::splat(change << 4)).to_array();
            if let Some(list) = &mut list {
                let mut found = low.to_bitmask() | high.to_bitmask() << 16;
                while found != 0 {
                    let bit = found.trailing_zeros() as usize;
                    list.push((at * 16 + bit % 16 + bit / 16 * HALF) as u16);
                    found &= found - 1;
                }
            }
        }
    }

    /// The index of an entry. `column` must already be conjugated by the symmetry of `row`.
    #[inline(always)]
    pub fn locate(&self, row: SymCoordinate, column: u16) -> u32 {
        (row.class() * 2 * self.row_bytes) as u32 + u32::from(column)
    }

    #[inline(always)]
    pub fn entry(&self, entry_index: u32) -> u8 {
        self.bytes[entry_index as usize / 2] >> (entry_index % 2 * 4) & 15
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }
}

/// Marks the cells of a row that are at the next distance: those from which a turn of cost `c` leads `c` levels back.
/// Returns whether it marked any.
#[inline(never)]
fn mark_neighbours(
    marks: &mut Marks,
    neighbours: &[SymCoordinate],
    costs: &[u8],
    levels: &[Level],
    before: &Origins,
    unconjugated: &Origins,
) -> bool {
    let mut has_marked = false;
    for ((neighbour, &cost), before) in neighbours.iter().zip(costs).zip(before) {
        let Some(level) = levels.iter().nth_back(usize::from(cost) - 1) else { continue };
        let mark_indices =
            &level.mark_indices[level.starts[neighbour.class()]..level.starts[neighbour.class() + 1]];
        let unconjugated = &unconjugated[neighbour.symmetry()];
        for &mark_index in mark_indices {
            let mark_index = unconjugated[usize::from(mark_index) % MAX_COLUMNS];
            marks[usize::from(before[usize::from(mark_index) % MAX_COLUMNS]) % MAX_COLUMNS] = u8::MAX;
        }
        has_marked |= !mark_indices.is_empty();
    }
    has_marked
}
