//! The cheapest legal cubes, given the cost of each colour on each sticker.
//!
//! Corners and edges are assigned to their slots optimally, by dynamic programming over the set of pieces used so far.
//! The state includes the orientation sum and the parity, so the result is always legal. [`matching`] assigns the other
//! pieces of a 4×4×4.

use std::array::from_fn;

use super::costs::{Costs, keep_cheapest};
use super::matching;
use crate::cube::pieces::{EDGES, LOOSE_CENTERS, Piece, Slots, WINGS, corners};
use crate::cube::{Face, Size, Stickers};

/// The `count` cheapest legal cubes in which each colour belongs on the face of its letter, the cheapest first.
pub fn cheapest_cubes(costs: &Costs, count: usize) -> Vec<(f32, Stickers)> {
    let size = costs.size();
    let (corner_table, edge_table) =
        (Table::new(corners(size), costs), size.has_centers().then(|| Table::new(&EDGES, costs)));
    let mut cubes = Vec::new();
    for parity in 0..2 {
        let mut some = vec![(0.0, Stickers::solved_of(size))];
        some = combined(&some, &corner_table.cheapest(parity, count), count, |pieces, cube| {
            corners(size).paint(pieces, cube)
        });
        if let Some(edges) = &edge_table {
            some = combined(&some, &edges.cheapest(parity, count), count, |pieces, cube| {
                EDGES.paint(pieces, cube)
            });
        }
        some.into_iter().for_each(|(cost, cube)| keep_cheapest(&mut cubes, count, cost, cube));
    }
    if size == Size::Four {
        let wings = from_fn(|home| piece(home, 0));
        let wing_costs = WINGS.stickers.map(|slot| wings.map(|wing| piece_cost(&WINGS, wing, slot, costs)));
        cubes = combined(&cubes, &matching::cheapest(wings, wing_costs, count), count, |pieces, cube| {
            WINGS.paint(pieces, cube)
        });
        let centers = LOOSE_CENTERS.map(|home| size.face_of(home.into()));
        let center_costs =
            LOOSE_CENTERS.map(|slot| centers.map(|color| costs[usize::from(slot)][color.index()]));
        let paint = |colors: &[Face; 24], cube: &mut Stickers| {
            LOOSE_CENTERS.iter().zip(colors).for_each(|(&slot, &color)| cube.0[usize::from(slot)] = color);
        };
        cubes = combined(&cubes, &matching::cheapest(centers, center_costs, count), count, paint);
    }
    cubes
}

/// The `count` cheapest ways to paint one of `choices` on one of `cubes`. Both lists have the cheapest first.
fn combined<T>(
    cubes: &[(f32, Stickers)],
    choices: &[(f32, T)],
    count: usize,
    paint: impl Fn(&T, &mut Stickers),
) -> Vec<(f32, Stickers)> {
    let mut painted = Vec::new();
    for (rank, &(cost, mut cube)) in cubes.iter().enumerate() {
        for (extra, choice) in choices.iter().take(count / (rank + 1)) {
            paint(choice, &mut cube);
            keep_cheapest(&mut painted, count, cost + extra, cube);
        }
    }
    painted
}

/// The cost of `piece` on the stickers of one slot.
fn piece_cost<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    piece: Piece,
    stickers: [u8; K],
    costs: &Costs,
) -> f32 {
    stickers.iter().zip(slots.colors(piece)).map(|(&at, color)| costs[usize::from(at)][color.index()]).sum()
}

struct Table<const N: usize, const K: usize> {
    /// By slot, piece and orientation.
    costs: [[[f32; K]; N]; N],
    /// The minimum cost of filling the remaining slots. It is indexed by the set of pieces used so far, and then by the
    /// parity and the orientation sum that the remaining slots must contribute.
    cost_to_go: Vec<[[f32; K]; 2]>,
}

impl<const N: usize, const K: usize> Table<N, K> {
    fn new(slots: &Slots<N, K>, costs: &Costs) -> Self {
        let costs: [[[f32; K]; N]; N] = slots.stickers.map(|slot| {
            from_fn(|home| from_fn(|orientation| piece_cost(slots, piece(home, orientation), slot, costs)))
        });
        let all = (1 << N) - 1;
        let mut cost_to_go = vec![[[f32::MAX; K]; 2]; all + 1];
        cost_to_go[all][0][0] = 0.0;
        for used in (0..all).rev() {
            let (slot, mut best) = (&costs[used.count_ones() as usize], [[f32::MAX; K]; 2]);
            for (home, odd) in choices(all & !used) {
                let later = &cost_to_go[used | 1 << home];
                for (parity, best) in best.iter_mut().enumerate() {
                    for (sum, best) in best.iter_mut().enumerate() {
                        for (orientation, cost) in slot[home].iter().enumerate() {
                            let total = cost + later[parity ^ odd][(sum + K - orientation) % K];
                            *best = if total < *best { total } else { *best };
                        }
                    }
                }
            }
            cost_to_go[used] = best;
        }
        Table { costs, cost_to_go }
    }

    /// The `count` cheapest legal arrangements with this parity. `cost_to_go` is exact, so a beam search of width
    /// `count` misses none.
    fn cheapest(&self, parity: usize, count: usize) -> Vec<(f32, [Piece; N])> {
        let mut beam = vec![(0.0, ([piece(0, 0); N], 0.0, 0, parity, 0))];
        for slot in 0..N {
            for (_, (mut pieces, spent, used, parity, sum)) in std::mem::take(&mut beam) {
                for (home, odd) in choices(((1 << N) - 1) & !used) {
                    for (orientation, cost) in self.costs[slot][home].iter().enumerate() {
                        let (used, parity, sum) =
                            (used | 1 << home, parity ^ odd, (sum + K - orientation) % K);
                        pieces[slot] = piece(home, orientation);
                        let total = spent + cost + self.cost_to_go[used][parity][sum];
                        keep_cheapest(&mut beam, count, total, (pieces, spent + cost, used, parity, sum));
                    }
                }
            }
        }
        beam.into_iter().map(|(cost, (pieces, ..))| (cost, pieces)).collect()
    }
}

fn piece(home: usize, orientation: usize) -> Piece {
    Piece { home: home as u8, orientation: orientation as u8 }
}

/// Each piece in the set `free`, with 1 if placing it next flips the parity.
fn choices(mut free: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..free.count_ones() as usize).map(move |passed| {
        let home = free.trailing_zeros() as usize;
        free &= free - 1;
        (home, passed % 2)
    })
}
