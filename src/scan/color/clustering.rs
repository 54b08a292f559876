//! Clusters the samples into six colours, using only the counts: each colour has four edge stickers and four corner
//! stickers. That holds however a face was turned, and for an impossible cube too.

use std::array::from_fn;

use super::costs::{Costs, Probabilities, argmin, keep_cheapest};
use super::lighting::{Lighting, Samples};
use crate::cube::Face;

const ROUNDS: usize = 7;
const BALANCING_PASSES: usize = 5;

/// Seven lighting estimates to start from. The first takes each colour from its centre. Each of the others assumes that
/// a logo covers one centre.
pub fn initial_lightings(samples: &Samples) -> impl Iterator<Item = Lighting<'_>> {
    let centers = Face::ALL.map(Face::center);
    let center_costs = Lighting::guess(samples, centers).costs();
    let with_logo = (0..6).map(move |hidden| {
        // Take the covered colour from a sticker that is unlike the other five centres. Skip the three most unlike,
        // which may be glare.
        let mut likeness: [f32; 54] = center_costs.map(|costs| -min_excluding(hidden, costs));
        let mut examples = centers;
        for _ in 0..4 {
            examples[hidden] = argmin(&likeness);
            likeness[examples[hidden]] = f32::MAX;
        }
        examples
    });
    std::iter::once(centers).chain(with_logo).map(|examples| {
        let mut lighting = Lighting::guess(samples, examples);
        for _ in 0..ROUNDS {
            lighting.improve(&balanced(&lighting.costs()));
        }
        lighting
    })
}

/// Each sticker's likeliest colour, given the counts. A centre has its face's colour.
pub fn clustered(costs: &Costs) -> [Face; 54] {
    balanced(costs).map(|probabilities| Face::ALL[argmin(&probabilities.map(|probability| -probability))])
}

/// The probability of each colour on each sticker. Each colour's cost is first shifted until exactly four edge stickers
/// and four corner stickers prefer it.
fn balanced(costs: &Costs) -> Probabilities {
    let mut probabilities: Probabilities =
        from_fn(|sticker| from_fn(|color| f32::from(color == sticker / 9)));
    for cells in [[0, 2, 6, 8], [1, 3, 5, 7]] {
        let stickers: [usize; 24] = from_fn(|at| at / 4 * 9 + cells[at % 4]);
        let mut priced = stickers.map(|sticker| costs[sticker]);
        for color in (0..6).cycle().take(6 * BALANCING_PASSES) {
            let mut lowest_margins = Vec::with_capacity(5);
            for costs in &priced {
                keep_cheapest(&mut lowest_margins, 5, costs[color] - min_excluding(color, *costs), ());
            }
            let rise = -(lowest_margins[3].0 + lowest_margins[4].0) / 2.0;
            priced.iter_mut().for_each(|costs| costs[color] += rise);
        }
        for (sticker, costs) in stickers.into_iter().zip(priced) {
            let odds = costs.map(|cost| (costs[argmin(&costs)] - cost).exp());
            probabilities[sticker] = odds.map(|each| each / odds.iter().sum::<f32>());
        }
    }
    probabilities
}

/// The cost of the best colour other than `color`.
fn min_excluding(color: usize, mut costs: [f32; 6]) -> f32 {
    costs[color] = f32::MAX;
    costs[argmin(&costs)]
}
