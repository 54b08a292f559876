//! Clusters the samples into six colours, using only the counts: each colour has four corner stickers, and four of each
//! other kind. That holds however a face was turned, and for an impossible cube too.

use std::array::from_fn;

use super::costs::{Costs, Probabilities, Shown, argmin, keep_cheapest};
use super::lighting::{Lighting, Samples, WARMTHS};
use super::rotations::orbits;
use crate::cube::Face;

/// In a pattern, the prior weight of a colour that a face does not have yet.
pub const NEW_COLOR_WEIGHT: f32 = 0.3;
const ROUNDS: usize = 7;
const BALANCING_PASSES: usize = 5;

/// Several lighting estimates to start from, each fitted to its own clusters.
pub fn initial_lightings<'a>(samples: &'a Samples) -> Vec<Lighting<'a>> {
    let fitted = |mut lighting: Lighting<'a>, is_pattern: bool| {
        for _ in 0..ROUNDS {
            let costs = lighting.costs();
            lighting.improve(&balanced(&if is_pattern { favoring_patterns(&costs, 1.5) } else { costs }));
        }
        lighting
    };
    if samples.size().has_centers() {
        return from_centers(samples).into_iter().map(|guess| fitted(guess, false)).collect();
    }
    without_centers(samples)
        .into_iter()
        .flat_map(|guess| [fitted(guess.clone(), false), fitted(guess, true)])
        .collect()
}

/// Typical colours, and, for cubes that have others, six samples that differ most, starting from each face.
fn without_centers(samples: &Samples) -> Vec<Lighting<'_>> {
    let spread_from = |face: Face| {
        let mut examples = [samples.most_saturated(face); 6];
        for next in 1..6 {
            let costs = Lighting::guess(samples, examples).costs();
            examples[next] = argmin(&costs.map(|costs| -costs[argmin(&costs)]));
        }
        Lighting::guess(samples, examples)
    };
    WARMTHS
        .into_iter()
        .map(|warmth| Lighting::typical(samples, warmth))
        .chain(Face::ALL.map(spread_from))
        .collect()
}

/// The first takes each colour from its centre. Each of the other six assumes that a logo covers one centre.
fn from_centers(samples: &Samples) -> Vec<Lighting<'_>> {
    let centers = Face::ALL.map(Face::center);
    let center_costs = Lighting::guess(samples, centers).costs();
    let with_logo = (0..6).map(move |hidden| {
        // Take the covered colour from a sticker that is unlike the other five centres. Skip the three most unlike,
        // which may be glare.
        let mut likeness = center_costs.map(|costs| -min_excluding(hidden, costs));
        let mut examples = centers;
        for _ in 0..4 {
            examples[hidden] = argmin(&likeness);
            likeness[examples[hidden]] = f32::MAX;
        }
        examples
    });
    std::iter::once(centers).chain(with_logo).map(|examples| Lighting::guess(samples, examples)).collect()
}

/// The costs if each sticker also favours the colours that the rest of its face seems to have, as on a pattern.
/// A `strength` of 1 is the true prior.
pub fn favoring_patterns(costs: &Costs, strength: f32) -> Costs {
    let (size, probabilities) = (costs.size(), balanced(costs));
    Costs::from_fn(size, |sticker| {
        let others = size.stickers_of(size.face_of(sticker)).filter(|&other| other != sticker);
        let count = |color: usize| others.clone().map(|other| probabilities[other][color]).sum::<f32>();
        from_fn(|color| costs[sticker][color] - strength * (count(color) + NEW_COLOR_WEIGHT).ln())
    })
}

/// Each sticker's likeliest colour, given the counts. A centre has its face's colour.
pub fn clustered(costs: &Costs) -> Shown {
    balanced(costs).map(|probabilities| Face::ALL[argmin(&probabilities.map(|probability| -probability))])
}

/// The probability of each colour on each sticker. Each colour's cost is first shifted until exactly four stickers
/// of each kind prefer it.
fn balanced(costs: &Costs) -> Probabilities {
    let (size, per_face) = (costs.size(), costs.size().per_face());
    let mut probabilities =
        Probabilities::from_fn(size, |sticker| from_fn(|color| f32::from(color == sticker / per_face)));
    for cells in orbits(size) {
        let stickers: [usize; 24] = from_fn(|at| at / 4 * per_face + cells[at % 4]);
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
