//! Searches for the legal cubes that best explain the samples. Lighting and colours depend on each other, so it
//! alternates: it finds the cheapest cubes under one lighting, and then fits the lighting to each of them.

use std::array::from_fn;

use super::assignment::cheapest_cubes;
use super::bounds::promising;
use super::clustering::{self, NEW_COLOR_WEIGHT};
use super::costs::{Costs, Probabilities, Shown, cheapest_permutation, keep_cheapest, pairs};
use super::lighting::{Lighting, Samples};
use super::presentation::{FaceOrder, Presentation, inverse};
use super::{mirror, names};
use crate::cube::{Face, Size, Stickers};

/// A cube gets its own lighting fit only if it costs at most this much more than the best.
const COST_MARGIN: f32 = 30.0;
/// If the best legal cube costs this much more than the clustering, two colours may have been swapped.
const SWAPPED_NAMES_COST: f32 = 12.0;
/// How strongly patterns are favoured in proposing cubes without fixed centres.
const PATTERN_STRENGTHS: [f32; 2] = [1.5, 5.0];
/// Six faces of a 2×2×2 nearly fit together in many ways, each with its own scheme. A common scheme is this much likelier.
const COMMON_SCHEME_BONUS: f32 = 4.0;
/// These limit the work, whatever the samples.
const MAX_PRESENTATIONS: usize = 12;
const MAX_PRESENTATIONS_IN_ANY_ORDER: usize = 60;
const MAX_STARTS: usize = 8;
const MAX_ALTERNATIVES: usize = 12;
const MAX_EXCHANGES: usize = 3;
const ROUNDS: usize = 4;
const FIT_STEPS: usize = 3;
/// The solved cube's lighting starts from a rough guess, and with glare it takes this long to settle.
const SOLVED_FIT_STEPS: usize = 16;

/// A colour for each sample, with the lighting that fits it best.
#[derive(Clone)]
pub struct Candidate<'a> {
    /// The colours in the order of the samples.
    pub shown: Shown,
    pub presentation: Presentation,
    pub lighting: Lighting<'a>,
    pub cost: f32,
}

impl<'a> Candidate<'a> {
    fn fitted((shown, presentation): Colors, order: FaceOrder, mut lighting: Lighting<'a>) -> Candidate<'a> {
        let probabilities = one_hot(&shown);
        for _ in 0..FIT_STEPS {
            lighting.improve(&probabilities);
        }
        let cost = lighting.cost(&shown) + order.cost(presentation.rotations)
            - pattern_bonus(&shown)
            - order.symmetry_bonus(&shown);
        Candidate { shown, presentation, cost, lighting }
    }

    /// Gives the colours the labels that agree most with `other`. Without fixed centres, each start has its own labels.
    fn relabel_like(&mut self, other: &Shown) {
        let mut agreements = [[0.0; 6]; 6];
        self.shown.iter().zip(other).for_each(|(own, theirs)| agreements[own.index()][theirs.index()] -= 1.0);
        let labels = cheapest_permutation(agreements);
        self.shown = self.shown.map(|color| Face::ALL[labels[color.index()]]);
        self.presentation.scheme = self.presentation.scheme.map(|color| labels[color]);
        self.lighting = self.lighting.relabeled(inverse(labels));
    }
}

/// A colour for each sample, and how the faces were shown.
pub type Colors = (Shown, Presentation);

/// Whether two candidates are the same answer. With faces in any order only the colours count, since their
/// presentations are listed later.
fn is_same(order: FaceOrder, one: &Colors, other: &Colors) -> bool {
    (order == FaceOrder::Any || one.1.rotations == other.1.rotations)
        && Stickers(one.0).is_same_pattern(&Stickers(other.0))
}

fn one_hot(colors: &Shown) -> Probabilities {
    colors.map(|color| from_fn(|other| f32::from(other == color.index())))
}

/// A bonus, in nats, for colours that look like a solved cube or a pattern. People often show those. They have few
/// colours on a face, so a face's lighting is easily mistaken for its colour.
fn pattern_bonus(colors: &Shown) -> f32 {
    // The model is a Pólya urn: each sticker favours the colours that its face already has.
    let odds = |sticker: usize| {
        let earlier = &colors[colors.size().stickers_of(colors.size().face_of(sticker)).start..sticker];
        let same_color_count = earlier.iter().filter(|&&color| color == colors[sticker]).count();
        6.0 * (same_color_count as f32 + NEW_COLOR_WEIGHT) / (earlier.len() as f32 + 6.0 * NEW_COLOR_WEIGHT)
    };
    (0..colors.len()).map(|sticker| odds(sticker).ln()).sum::<f32>().max(0.0)
}

/// What the search found.
pub struct SearchResult<'a> {
    /// The best legal cubes, the cheapest first.
    pub legal: Vec<(f32, Candidate<'a>)>,
    /// The best colours that have the right counts, whether or not they make a legal cube.
    pub clustered: Candidate<'a>,
}

pub fn search<'a>(samples: &'a Samples, order: FaceOrder) -> SearchResult<'a> {
    let (size, solved) = (samples.size(), Stickers::solved_of(samples.size()).0);
    let mut starts: Vec<(f32, Candidate)> = Vec::new();
    let clustered = |lighting: &Lighting| (clustering::clustered(&lighting.costs()), Presentation::AS_SHOWN);
    for lighting in clustering::initial_lightings(samples) {
        add_candidate(&mut starts, order, clustered(&lighting), &lighting);
    }
    // Always try the solved cube: many people show it first, and clustering is weakest on it. Start each colour from
    // its most saturated sample, because a sample with glare cannot explain the others.
    let mut solved_lighting = Lighting::guess(samples, Face::ALL.map(|face| samples.most_saturated(face)));
    for _ in 0..SOLVED_FIT_STEPS {
        solved_lighting.improve(&one_hot(&solved));
    }
    add_candidate(&mut starts, order, (solved, Presentation::AS_SHOWN), &solved_lighting);
    let mut legal = Vec::new();
    for (_, start) in
        starts.iter().take_while(|(cost, _)| *cost <= starts[0].0 + COST_MARGIN).take(MAX_STARTS)
    {
        add_cheapest(&mut legal, order, &start.lighting, 1);
    }
    // On a pattern, clustering can fit the lighting to wrong colours. So also try a start that uses only legal cubes.
    if size.has_centers() {
        let mut lighting = Lighting::guess(samples, Face::ALL.map(Face::center));
        for _ in 0..ROUNDS {
            lighting.improve(&one_hot(&match order {
                FaceOrder::Known => cheapest_cubes(&lighting.costs(), 1)[0].1.0,
                FaceOrder::Any => cheapest(order, &lighting.costs(), 1)[0].0,
            }));
        }
        add_cheapest(&mut legal, order, &lighting, 1);
    }
    // If a logo looks like another centre, the two colours may be swapped. Try swaps, and let the pieces decide.
    if size.has_centers() && legal[0].0 > starts[0].0 + SWAPPED_NAMES_COST {
        let mut exchanges = Vec::new();
        for (one, other) in pairs() {
            let mut labels = from_fn(|label| label);
            labels.swap(one, other);
            let lighting = starts[0].1.lighting.relabeled(labels);
            keep_cheapest(
                &mut exchanges,
                MAX_EXCHANGES,
                promising(&lighting.costs(), order, 1)[0].0,
                lighting,
            );
        }
        exchanges.iter().for_each(|(_, lighting)| add_cheapest(&mut legal, order, lighting, 1));
    }
    for _ in 0..ROUNDS {
        let best = legal[0].1.clone();
        add_cheapest(&mut legal, order, &best.lighting, MAX_ALTERNATIVES);
        // A lighting that was fitted to some wrong stickers defends them. So try cubes that are more like a pattern.
        for &strength in if size.has_centers() { &[][..] } else { &PATTERN_STRENGTHS } {
            let colors =
                cheapest(order, &clustering::favoring_patterns(&best.lighting.costs(), strength), 1)[0];
            if colors.0 != best.shown {
                add_candidate(
                    &mut legal,
                    order,
                    colors,
                    &Candidate::fitted(colors, order, best.lighting.clone()).lighting,
                );
            }
        }
        if legal[0].1.shown == best.shown {
            break;
        }
    }
    let lighting = &legal[0].1.lighting;
    add_candidate(&mut starts, order, clustered(lighting), lighting);
    let (mut clustered, best) = (starts.swap_remove(0).1, legal[0].1.shown);
    if !size.has_centers() {
        clustered.relabel_like(&best);
        legal.iter_mut().for_each(|(_, candidate)| candidate.relabel_like(&best));
    }
    if size == Size::Two && order == FaceOrder::Any {
        legal = favoring_common_schemes(legal);
    }
    SearchResult { clustered, legal }
}

/// Ranks the cubes again, with a bonus for those that have a common scheme or its mirror image.
fn favoring_common_schemes(legal: Vec<(f32, Candidate)>) -> Vec<(f32, Candidate)> {
    let (names, mut ranked) = (names::nearest(&legal[0].1.lighting.albedos()), Vec::new());
    for (cost, candidate) in legal {
        let is_common = mirror::has_common_opposites(candidate.presentation.scheme.map(|label| names[label]));
        keep_cheapest(
            &mut ranked,
            usize::MAX,
            cost - if is_common { COMMON_SCHEME_BONUS } else { 0.0 },
            candidate,
        );
    }
    ranked
}

/// Adds the `count` cubes that are cheapest under this lighting.
fn add_cheapest<'a>(
    pool: &mut Vec<(f32, Candidate<'a>)>,
    order: FaceOrder,
    lighting: &Lighting<'a>,
    count: usize,
) {
    for colors in cheapest(order, &lighting.costs(), count) {
        add_candidate(pool, order, colors, lighting);
    }
}

/// The colours of up to `count` legal cubes, the cheapest first.
pub fn cheapest(order: FaceOrder, costs: &Costs, count: usize) -> Vec<Colors> {
    let margin = if count == 1 { 0.0 } else { COST_MARGIN };
    let max_presentations =
        if order == FaceOrder::Known { MAX_PRESENTATIONS } else { MAX_PRESENTATIONS_IN_ANY_ORDER };
    let mut cubes: Vec<(f32, Colors)> = Vec::new();
    for (bound, presentation) in promising(costs, order, max_presentations) {
        if cubes.get(count - 1).is_some_and(|last| bound >= last.0)
            || cubes.first().is_some_and(|best| bound > best.0 + margin)
        {
            break;
        }
        for (cost, stickers) in cheapest_cubes(&presentation.costs(costs), count) {
            let colors = (presentation.shown(&stickers), presentation);
            if !cubes.iter().any(|(_, other)| is_same(order, &colors, other)) {
                keep_cheapest(&mut cubes, count, cost + order.cost(presentation.rotations), colors);
            }
        }
    }
    cubes.iter().take_while(|(cost, _)| *cost <= cubes[0].0 + margin).map(|(_, colors)| *colors).collect()
}

/// Fits the lighting to `colors` and inserts the candidate in the pool by cost. Of two duplicates, the cheaper is kept.
fn add_candidate<'a>(
    pool: &mut Vec<(f32, Candidate<'a>)>,
    order: FaceOrder,
    colors: Colors,
    lighting: &Lighting<'a>,
) {
    let duplicate_index =
        pool.iter().position(|(_, other)| is_same(order, &colors, &(other.shown, other.presentation)));
    let candidate = Candidate::fitted(colors, order, lighting.clone());
    if let Some(at) = duplicate_index {
        if pool[at].0 <= candidate.cost {
            return;
        }
        pool.remove(at);
    }
    keep_cheapest(pool, usize::MAX, candidate.cost, candidate);
}
