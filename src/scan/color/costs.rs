//! The types for colour costs, and functions that pick the cheapest.

use crate::cube::{Face, PerSticker};

/// Red, green and blue.
pub type Rgb = [f32; 3];

/// For each sticker and colour, the negative log-likelihood of that colour, in nats.
pub type Costs = PerSticker<[f32; 6]>;

/// For each sticker, the probability of each colour.
pub type Probabilities = PerSticker<[f32; 6]>;

/// A colour for each sample. The letters only tell the six colours apart.
pub type Shown = PerSticker<Face>;

/// Every unordered pair of the numbers 0 to 5.
pub fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..6).flat_map(|one| (0..one).map(move |other| (one, other)))
}

/// Every permutation of the numbers 0 to 5.
pub fn permutations() -> impl Iterator<Item = [usize; 6]> {
    (0..720).map(|mut rank| {
        let mut order = [0, 1, 2, 3, 4, 5];
        for at in 1..6 {
            order.swap(at, rank % (at + 1));
            rank /= at + 1;
        }
        order
    })
}

/// The permutation with the lowest total of `cost[index][value]`; the first, among equals.
pub fn cheapest_permutation(cost: [[f32; 6]; 6]) -> [usize; 6] {
    let mut best = (f32::MAX, [0, 1, 2, 3, 4, 5]);
    for order in permutations() {
        let total = (0..6).map(|at| cost[at][order[at]]).sum();
        if total < best.0 {
            best = (total, order);
        }
    }
    best.1
}

/// The index of the lowest value; the first, among equals.
pub fn argmin(values: &[f32]) -> usize {
    (1..values.len()).fold(0, |best, at| if values[at] < values[best] { at } else { best })
}

/// Inserts an item in a list that is sorted by cost, and keeps the `count` cheapest.
pub fn keep_cheapest<T>(list: &mut Vec<(f32, T)>, count: usize, cost: f32, item: T) {
    let at = list.iter().rposition(|(other, _)| *other <= cost).map_or(0, |before| before + 1);
    if at < count {
        list.truncate(count - 1);
        list.insert(at, (cost, item));
    }
}
