//! Distances for a pair of coordinates, by breadth-first search: a row for each symmetry class of the first
//! coordinate, and in it four bits for each value of the second.

use wide::u8x16;

use super::classes::{Classes, Leader, Member};
use super::values::Values;

/// Room after the last row, so that every row can be read in whole vectors.
const PADDING: usize = 16;

#[derive(Debug)]
pub struct PairTable {
    row_bytes: usize,
    /// An even column is in the low half of its byte.
    bytes: Vec<u8>,
}

impl PairTable {
    /// Distances above `ceiling`, at most 15, are stored as `ceiling`: they would rule out little, and take most
    /// of the time.
    pub fn build<const T: usize>(
        rows: &Classes<T>,
        columns: &Values<T>,
        costs: [u8; T],
        ceiling: u8,
    ) -> PairTable {
        let row_bytes = columns.after.len().div_ceil(2);
        let mut table =
            PairTable { row_bytes, bytes: vec![ceiling * 0x11; rows.leaders.len() * row_bytes + PADDING] };
        lower(&mut table.bytes, 0, 0);
        let mut frontier = Vec::new();
        for distance in 0..ceiling {
            for (row, &leader) in rows.leaders.iter().enumerate() {
                table.settle_row(row, leader, &columns.seen, distance, &mut frontier);
                if !frontier.is_empty() && distance + 1 < ceiling {
                    table.spread(&rows.after[row], columns, &frontier, &costs.map(|cost| distance + cost));
                }
            }
        }
        table
    }

    /// Lists a row's columns at `distance`, and gives that distance to their symmetric twins in the row.
    // This and `spread` are out of line so that a browser swaps in optimised code early in the build.
    #[inline(never)]
    fn settle_row(
        &mut self,
        row: usize,
        leader: Leader,
        seen: &[[u16; 16]],
        distance: u8,
        frontier: &mut Vec<u16>,
    ) {
        frontier.clear();
        let cells = &mut self.bytes[row * self.row_bytes..][..self.row_bytes.next_multiple_of(PADDING)];
        for (at, &lanes) in cells.as_chunks().0.iter().enumerate() {
            let half = |shift: u8| {
                (u8x16::new(lanes) & u8x16::splat(15 << shift)).simd_eq(u8x16::splat(distance << shift))
            };
            let mut matches = half(0).to_bitmask() | half(4).to_bitmask() << 16;
            while matches != 0 {
                let bit = matches.trailing_zeros() as usize;
                let column = 2 * (at * 16 + bit % 16) + bit / 16;
                frontier.extend((column < seen.len()).then_some(column as u16));
                matches &= matches - 1;
            }
        }
        for symmetry in leader.own_symmetries() {
            for &column in frontier.iter() {
                lower(cells, seen[usize::from(column)][symmetry], distance);
            }
        }
    }

    /// Offers each turn's distance to the cells that it leads to.
    #[inline(never)]
    fn spread<const T: usize>(
        &mut self,
        targets: &[Member; T],
        columns: &Values<T>,
        frontier: &[u16],
        distances: &[u8; T],
    ) {
        let (after, seen) = (&columns.after[..], &columns.seen[..]);
        for turn in 0..T {
            let (symmetry, distance) = (targets[turn].symmetry() % 16, distances[turn]);
            let cells = &mut self.bytes[targets[turn].class() * self.row_bytes..];
            for &column in frontier {
                lower(cells, seen[usize::from(after[usize::from(column)][turn])][symmetry], distance);
            }
        }
    }

    /// `column` must be seen through the symmetry of `row`.
    #[inline(always)]
    pub fn get(&self, row: Member, column: u16) -> u8 {
        self.bytes[row.class() * self.row_bytes + usize::from(column) / 2] >> (column % 2 * 4) & 15
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }
}

/// Lowers a cell to `distance` if it is higher.
#[inline(always)]
fn lower(row: &mut [u8], column: u16, distance: u8) {
    let (byte, shift) = (&mut row[usize::from(column) / 2], column % 2 * 4);
    *byte -= (*byte >> shift & 15).saturating_sub(distance) << shift;
}
