//! Sorts the samples into six colours by counting alone: four edge stickers and four corner stickers of each.
//! That holds however a face was turned, and for an impossible cube too.

use std::array::from_fn;

use super::costs::{Costs, Probabilities, argmin, keep_cheapest};
use super::lighting::{Lighting, Samples};
use crate::cube::Face;

const ROUNDS: usize = 7;
const BALANCING_PASSES: usize = 5;

/// Accounts of the light to start from. The first trusts the centres; each other one suspects a logo on one of them.
pub fn initial_lightings(samples: &Samples) -> impl Iterator<Item = Lighting<'_>> {
    let centers = Face::ALL.map(Face::center);
    let center_costs = Lighting::guess(samples, centers).costs();
    let with_logo = (0..6).map(move |hidden| {
        // The hidden colour is looked for among the stickers least like the other five centres. The very least
        // alike may be glare, so a few are passed over.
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

/// Each sticker's likeliest colour, with the counts in mind. A centre has its face's colour.
pub fn clustered(costs: &Costs) -> [Face; 54] {
    balanced(costs).map(|probabilities| Face::ALL[argmin(&probabilities.map(|probability| -probability))])
}

/// How likely each colour is on each sticker, once each colour has a price at which just four stickers prefer it.
fn balanced(costs: &Costs) -> Probabilities {
    let mut probabilities: Probabilities =
        from_fn(|sticker| from_fn(|color| f32::from(color == sticker / 9)));
    for places in [[0, 2, 6, 8], [1, 3, 5, 7]] {
        let stickers: [usize; 24] = from_fn(|at| at / 4 * 9 + places[at % 4]);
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
