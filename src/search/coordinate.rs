//! Coordinates. Each is a number that describes one aspect of a cube, and is 0 when that aspect is solved. Its value
//! after a turn depends only on its value before, so a search can track coordinates in place of the cube.

use super::packed::{PackedCube, bit_plane};

pub const TWISTS: usize = 2187;
pub const FLIPS: usize = 2048;
pub const SLICES: usize = 495;
pub const ORDERS_OF_8: usize = 40320;
pub const SLICE_ORDERS: usize = 24;
pub const CORNER_COMBINATIONS: usize = 70 * 3 * 6;
pub const TETRADS: usize = 70;
pub const CORNER_SPLITS: usize = TWISTS * TETRADS;
pub const EDGE_SPLITS: usize = 34650;

/// Seven bits read as digits in base 3.
static TERNARY: [u16; 128] = {
    let (mut table, mut bits) = ([0; 128], 1);
    while bits < 128 {
        table[bits] = 3 * table[bits >> 1] + (bits & 1) as u16;
        bits += 1;
    }
    table
};

/// Ranks the bit masks that have `bits` bits set, from the largest down.
const fn rank_masks<const N: usize>(bits: u32) -> [u16; N] {
    let (mut table, mut mask, mut rank) = ([0; N], N, 0);
    while mask > 0 {
        mask -= 1;
        if mask.count_ones() == bits {
            table[mask] = rank;
            rank += 1;
        }
    }
    table
}

static TWO_OF_4: [u16; 16] = rank_masks(2);
static FOUR_OF_8: [u16; 256] = rank_masks(4);
static FOUR_OF_12: [u16; 4096] = rank_masks(4);

/// The twists of seven corners; the eighth follows from them.
#[inline(always)]
pub fn twist(cube: &PackedCube) -> usize {
    usize::from(TERNARY[bit_plane::<4>(cube.corners) & 127] + 2 * TERNARY[bit_plane::<5>(cube.corners) & 127])
}

/// The flips of eleven edges, a bit each; the twelfth follows from them.
#[inline(always)]
pub fn flip(cube: &PackedCube) -> usize {
    bit_plane::<4>(cube.edges) % FLIPS
}

/// Which four slots hold the edges of the E slice.
#[inline(always)]
pub fn slice(cube: &PackedCube) -> usize {
    usize::from(FOUR_OF_12[bit_plane::<3>(cube.edges) & 0xfff])
}

/// Which four slots hold the corners of the second tetrad.
#[inline(always)]
pub fn tetrad(cube: &PackedCube) -> usize {
    usize::from(FOUR_OF_8[bit_plane::<2>(cube.corners) & 0xff])
}

/// The twists and the tetrads.
pub fn corner_split(cube: &PackedCube) -> usize {
    twist(cube) * TETRADS + tetrad(cube)
}

/// The permutation of the corners.
#[inline]
pub fn corner_order(cube: &PackedCube) -> usize {
    order::<8>(cube.words()[0])
}

/// The permutation of the eight edges of the U and D faces. Only for cubes in phase 2.
#[inline]
pub fn edge_order(cube: &PackedCube) -> usize {
    order::<8>(cube.words()[1])
}

/// The permutation of the four edges of the E slice. Only for cubes in phase 2.
#[inline]
pub fn slice_order(cube: &PackedCube) -> usize {
    order::<4>(cube.words()[2])
}

/// Which slots hold the corners of each layer, and which of those corners belong diagonally opposite each other.
/// Exchanging the two tetrads throughout gives the same value.
#[inline]
pub fn corner_combination(cube: &PackedCube) -> usize {
    const SOLVED_LAYERS: usize = 0b1100_1100;
    let (layers, tetrads) = (bit_plane::<1>(cube.corners) & 0xff, bit_plane::<2>(cube.corners));
    let mut diagonals = [0; 2];
    for slot in 0..8 {
        let diagonal = &mut diagonals[layers >> slot & 1];
        *diagonal = *diagonal << 1 | tetrads >> slot & 1;
    }
    // Rename the tetrads so that the U layer starts with the first. That leaves it three of the six patterns.
    let renaming = if diagonals[0] >= 8 { 15 } else { 0 };
    let [up, down] = diagonals.map(|pattern| 5 - usize::from(TWO_OF_4[(pattern ^ renaming) % 16]));
    usize::from(FOUR_OF_8[layers] + 70 - FOUR_OF_8[SOLVED_LAYERS]) % 70 * 18 + up * 6 + down
}

/// The rank of the permutation in the first `N` lanes. Each digit counts the later lanes that hold a smaller piece.
#[inline(always)]
fn order<const N: usize>(lanes: u64) -> usize {
    // Four bits for each piece: how many smaller ones are yet to come.
    let mut smaller = 0x7654_3210u32;
    lanes.to_ne_bytes().into_iter().take(N - 1).enumerate().fold(0, |rank, (at, lane)| {
        let shift = 4 * (lane & 7);
        let digit = smaller >> shift & 7;
        smaller -= 0x1111_1110 << shift;
        rank * (N - at) + digit as usize
    })
}

/// The coordinate for which slice each slot's edge belongs to. It is the sum of two lookups, of six slots each.
#[derive(Debug)]
pub struct EdgeSplits {
    /// For the first six slots: their rank among the patterns with the same number of edges from each slice.
    low: [u16; 4096],
    /// For the last six slots: the offset that the rank is added to.
    high: [u16; 4096],
}

impl EdgeSplits {
    pub fn new() -> EdgeSplits {
        // A key has a bit for each slot that holds an E edge, then six more for the S edges.
        let counts = |key: usize| ((key & 63).count_ones() as usize, (key >> 6).count_ones() as usize);
        let keys = (0..4096).filter(|&key| {
            let (e, s) = counts(key);
            key & key >> 6 == 0 && e <= 4 && s <= 4 && e + s >= 2
        });
        let mut splits = EdgeSplits { low: [0; 4096], high: [0; 4096] };
        let (mut totals, mut start) = ([[0; 5]; 5], 0);
        for key in keys.clone() {
            let (e, s) = counts(key);
            splits.low[key] = totals[e][s];
            totals[e][s] += 1;
        }
        for key in keys {
            let (e, s) = counts(key);
            splits.high[key] = start;
            start += totals[4 - e][4 - s];
        }
        splits
    }

    /// The coordinate's value for these edges.
    #[inline(always)]
    pub fn of(&self, edges: wide::u8x16) -> usize {
        let (e, s) = (bit_plane::<3>(edges), bit_plane::<2>(edges));
        usize::from(self.low[e & 63 | (s & 63) << 6]) + usize::from(self.high[e >> 6 & 63 | s & 0xfc0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::packed::Group;
    use crate::search::tables::MoveTable;
    use crate::search::turn_set::TurnSet;

    /// `MoveTable::explore` fails unless turns reach exactly `count` values, numbered without gaps.
    fn check(count: usize, turns: TurnSet, coordinate: impl Fn(&PackedCube) -> usize) {
        let group = Group::new();
        let values = MoveTable::<18>::explore(&group, count, turns, &coordinate);
        let (mut cube, turns): (_, Vec<_>) = (PackedCube::SOLVED, turns.collect());
        for step in 0..2000usize {
            let turn = group.turn(turns[step.wrapping_mul(step) / 7 % turns.len()]);
            let same_value = values.cubes[coordinate(&cube)].then(turn);
            cube = cube.then(turn);
            assert_eq!(
                coordinate(&cube),
                coordinate(&same_value),
                "a turn's effect depends on the value alone"
            );
        }
    }

    #[test]
    fn each_coordinate_has_the_right_count_and_a_consistent_move_table() {
        let splits = EdgeSplits::new();
        check(EDGE_SPLITS, TurnSet::ALL, |cube| splits.of(cube.edges));
        for (count, turns, coordinate) in [
            (TWISTS, TurnSet::ALL, twist as fn(&PackedCube) -> usize),
            (FLIPS, TurnSet::ALL, flip),
            (SLICES, TurnSet::ALL, slice),
            (TETRADS, TurnSet::ALL, tetrad),
            (CORNER_SPLITS, TurnSet::ALL, corner_split),
            (ORDERS_OF_8, TurnSet::DOMINO, corner_order),
            (ORDERS_OF_8, TurnSet::DOMINO, edge_order),
            (SLICE_ORDERS, TurnSet::DOMINO, slice_order),
            (CORNER_COMBINATIONS, TurnSet::DOMINO, corner_combination),
        ] {
            assert_eq!(coordinate(&PackedCube::SOLVED), 0);
            check(count, turns, coordinate);
        }
    }
}
