//! The cheapest ways to put 24 pieces in 24 slots, by the Hungarian method. The wings and the centres of a 4×4×4 are too
//! many for dynamic programming, and have no orientation or parity to keep.

use std::array::from_fn;

use super::costs::keep_cheapest;

const N: usize = 24;
/// More than any piece costs.
const FORBIDDEN: f32 = 1e4;

/// The cheapest assignment, and then for each slot the cheapest in which that slot looks different: `count` at most,
/// cheapest first. `looks` has how each piece looks, `costs` is by slot and piece, and each result is by slot.
pub fn cheapest<T: Copy + PartialEq>(
    looks: [T; N],
    costs: [[f32; N]; N],
    count: usize,
) -> Vec<(f32, [T; N])> {
    let mut best = Matching { costs, slot_prices: [0.0; N], piece_prices: [0.0; N], slots: [None; N] };
    (0..N).for_each(|slot| best.fill(slot));
    let mut found: Vec<(f32, [T; N])> = Vec::new();
    let mut add = |pieces: [usize; N]| {
        let look = pieces.map(|piece| looks[piece]);
        if found.iter().all(|(_, other)| *other != look) {
            keep_cheapest(&mut found, count, (0..N).map(|slot| costs[slot][pieces[slot]]).sum(), look);
        }
    };
    add(best.pieces());
    for (slot, own) in best.pieces().into_iter().enumerate().filter(|_| count > 1) {
        // Raising costs keeps the prices valid, so only this slot needs filling again.
        let mut other = best.clone();
        other.costs[slot] =
            from_fn(|piece| if looks[piece] == looks[own] { FORBIDDEN } else { costs[slot][piece] });
        other.slots[own] = None;
        other.fill(slot);
        add(other.pieces());
    }
    found
}

/// A cheapest assignment of some slots. No cost is below the sum of its two prices, and those in use equal it.
#[derive(Clone)]
struct Matching {
    costs: [[f32; N]; N],
    slot_prices: [f32; N],
    piece_prices: [f32; N],
    /// The slot that holds each piece.
    slots: [Option<usize>; N],
}

impl Matching {
    /// Fills an empty slot, by the cheapest chain of exchanges that ends at a free piece.
    fn fill(&mut self, empty: usize) {
        let (mut distances, mut reached, mut previous) = ([f32::MAX; N], [false; N], [None; N]);
        let (mut slot, mut last) = (empty, None);
        loop {
            let mut nearest = N;
            for piece in (0..N).filter(|&piece| !reached[piece]) {
                let slack = self.costs[slot][piece] - self.slot_prices[slot] - self.piece_prices[piece];
                if slack < distances[piece] {
                    (distances[piece], previous[piece]) = (slack, last);
                }
                if nearest == N || distances[piece] < distances[nearest] {
                    nearest = piece;
                }
            }
            let step = distances[nearest];
            self.slot_prices[empty] += step;
            for piece in 0..N {
                match self.slots[piece] {
                    Some(holder) if reached[piece] => {
                        self.slot_prices[holder] += step;
                        self.piece_prices[piece] -= step;
                    }
                    _ => distances[piece] -= step,
                }
            }
            (reached[nearest], last) = (true, Some(nearest));
            let Some(holder) = self.slots[nearest] else { break };
            slot = holder;
        }
        while let Some(piece) = last {
            last = previous[piece];
            self.slots[piece] = last.map_or(Some(empty), |before| self.slots[before]);
        }
    }

    /// The piece in each slot, once all are filled.
    fn pieces(&self) -> [usize; N] {
        from_fn(|slot| self.slots.iter().position(|&each| each == Some(slot)).expect("every slot is filled"))
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::scan::color::costs::permutations;

    #[test]
    fn the_two_cheapest_are_those_of_a_search_of_every_order() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..20 {
            // Four groups of six that do not mix, so that each can be searched in full.
            let costs: [[f32; N]; N] = from_fn(|slot| {
                from_fn(|piece| if slot % 4 == piece % 4 { rng.random_range(0..50u8).into() } else { 999.0 })
            });
            let totals = [0, 1, 2, 3].map(|group| {
                let total =
                    |order: [usize; 6]| (0..6).map(|at| costs[4 * at + group][4 * order[at] + group]).sum();
                let mut totals: Vec<f32> = permutations().map(total).collect();
                totals.sort_by(f32::total_cmp);
                totals
            });
            let lowest: f32 = totals.iter().map(|totals| totals[0]).sum();
            let gap = totals.iter().map(|totals| totals[1] - totals[0]).fold(f32::MAX, f32::min);
            let found = cheapest(from_fn(|piece| piece), costs, 2);
            assert_eq!([found[0].0, found[1].0], [lowest, lowest + gap]);
        }
    }
}
