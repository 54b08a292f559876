//! Distances for a pair of coordinates, by breadth-first search: a row for each symmetry class of the first
//! coordinate, and in it a byte for each value of the second.

use super::values::{Classes, Member};

/// One coordinate of the pair: its values after each of `T` turns, and what else the table needs of it.
pub struct Axis<'a, const T: usize, Symmetric: ?Sized> {
    pub after: &'a [[u16; T]],
    pub symmetric: &'a Symmetric,
}

/// `WIDTH` is the number of values of the second coordinate.
#[derive(Debug)]
pub struct PairTable<const WIDTH: usize> {
    pub distances: Vec<u8>,
}

impl<const WIDTH: usize> PairTable<WIDTH> {
    /// Distances above `ceiling` are stored as `ceiling`: few are, and finding them would take most of the time.
    pub fn build<const T: usize>(
        rows: &Axis<T, Classes>,
        columns: &Axis<T, [[u16; 16]]>,
        costs: [u8; T],
        ceiling: u8,
    ) -> Self {
        let mut table = PairTable { distances: vec![ceiling; rows.symmetric.leaders.len() * WIDTH] };
        table.distances[0] = 0;
        let mut frontier = Vec::new();
        for distance in 0..ceiling - 1 {
            for row in 0..rows.symmetric.leaders.len() {
                frontier.clear();
                table.settle_row(rows, columns, row, distance, &mut frontier);
                for turn in (0..T).filter(|_| !frontier.is_empty()) {
                    let value = rows.after[rows.symmetric.leaders[row].value][turn];
                    let target = rows.symmetric.members[usize::from(value)];
                    table.spread(columns, &frontier, turn, target, distance + costs[turn]);
                }
            }
        }
        for row in 0..rows.symmetric.leaders.len() {
            frontier.clear();
            table.settle_row(rows, columns, row, ceiling - 1, &mut frontier);
        }
        table
    }

    /// Lists a row's columns at `distance`, and gives that distance to their symmetric twins in the row.
    #[inline(never)]
    fn settle_row<const T: usize>(
        &mut self,
        rows: &Axis<T, Classes>,
        columns: &Axis<T, [[u16; 16]]>,
        row: usize,
        distance: u8,
        frontier: &mut Vec<u16>,
    ) {
        let cells = &mut self.distances[row * WIDTH..][..WIDTH];
        frontier.resize(WIDTH + 1, 0);
        let mut count = 0;
        for (column, &cell) in cells.iter().enumerate() {
            frontier[count] = column as u16;
            count += usize::from(cell == distance);
        }
        frontier.truncate(count);
        for symmetry in rows.symmetric.leaders[row].own_symmetries() {
            for &column in frontier.iter() {
                cells[usize::from(columns.symmetric[usize::from(column)][symmetry])] = distance;
            }
        }
    }

    // Kept out of line so that a browser swaps in optimised code between calls, long before the build ends.
    #[inline(never)]
    fn spread<const T: usize>(
        &mut self,
        columns: &Axis<T, [[u16; 16]]>,
        frontier: &[u16],
        turn: usize,
        target: Member,
        distance: u8,
    ) {
        let cells = &mut self.distances[target.class() * WIDTH..][..WIDTH];
        for &column in frontier {
            let moved = columns.after[usize::from(column)][turn];
            let cell = &mut cells[usize::from(columns.symmetric[usize::from(moved)][target.symmetry() % 16])];
            *cell = distance.min(*cell);
        }
    }

    /// `column` must be seen through the symmetry of `row`.
    #[inline(always)]
    pub fn get(&self, row: Member, column: u16) -> u8 {
        self.distances[row.class() * WIDTH + usize::from(column)]
    }
}
