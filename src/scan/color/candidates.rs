//! The search for the legal cubes that explain the samples best. Light and colours depend on each other, so it
//! goes back and forth: the cheapest cubes under one account of the light, then the best light for each of them.

use std::array::from_fn;

use super::assignment::cheapest_cubes;
use super::clustering;
use super::costs::{Costs, Probabilities, keep_cheapest, pairs};
use super::lighting::{Lighting, Samples};
use super::presentation::{FaceOrder, Presentation};
use crate::cube::{Face, Stickers};

/// How much dearer a cube may look under another cube's light, and still be given light of its own.
const COST_MARGIN: f32 = 30.0;
/// If legality costs more than this, two colours may have each other's names.
const SWAPPED_NAMES_COST: f32 = 12.0;
/// The weight in the urn of [`pattern_bonus`] of a colour that a face does not have yet.
const NEW_COLOR_WEIGHT: f32 = 0.3;
/// These limit the work, whatever the samples.
const MAX_PRESENTATIONS: usize = 12;
const MAX_PRESENTATIONS_IN_ANY_ORDER: usize = 60;
const MAX_ALTERNATIVES: usize = 12;
const MAX_EXCHANGES: usize = 3;
const ROUNDS: usize = 4;
const FIT_STEPS: usize = 3;

/// A colour for each sample, with the light that suits it best.
#[derive(Clone)]
pub struct Candidate<'a> {
    /// The colours in the order of the samples.
    pub shown: [Face; 54],
    pub presentation: Presentation,
    pub lighting: Lighting<'a>,
    pub cost: f32,
}

impl<'a> Candidate<'a> {
    fn fitted((shown, presentation): Colors, order: &FaceOrder, mut lighting: Lighting<'a>) -> Candidate<'a> {
        let probabilities = one_hot(&shown);
        for _ in 0..FIT_STEPS {
            lighting.improve(&probabilities);
        }
        let cost = lighting.cost(&shown) + order.cost(presentation.rotations)
            - pattern_bonus(&shown)
            - order.symmetry_bonus(&shown);
        Candidate { shown, presentation, cost, lighting }
    }
}

/// A colour for each sample, and how the faces were shown.
pub type Colors = ([Face; 54], Presentation);

/// Whether two are one answer. In any order, the ways to put the same faces together are listed afterwards.
fn is_same(order: &FaceOrder, one: &Colors, other: &Colors) -> bool {
    one.0 == other.0 && (one.1 == other.1 || matches!(order, FaceOrder::Any(_)))
}

fn one_hot(colors: &[Face; 54]) -> Probabilities {
    colors.map(|color| from_fn(|other| f32::from(other == color.index())))
}

/// How much likelier these colours are than a random cube's, in nats, given that people also show solved cubes and
/// patterns. Those have few colours on a face, which is just when a face's light can pass for a colour.
fn pattern_bonus(colors: &[Face; 54]) -> f32 {
    // A pattern is taken to draw each sticker from an urn that favours the colours already on its face.
    let odds = |sticker: usize| {
        let earlier = &colors[sticker / 9 * 9..sticker];
        let same = earlier.iter().filter(|&&color| color == colors[sticker]).count();
        6.0 * (same as f32 + NEW_COLOR_WEIGHT) / (earlier.len() as f32 + 6.0 * NEW_COLOR_WEIGHT)
    };
    (0..54).map(|sticker| odds(sticker).ln()).sum::<f32>().max(0.0)
}

/// What the search found.
pub struct SearchResult<'a> {
    /// The best legal cube and its nearest rivals, the cheapest first.
    pub legal: Vec<(f32, Candidate<'a>)>,
    /// The best colours when only their counts are minded.
    pub clustered: Candidate<'a>,
}

pub fn search<'a>(samples: &'a Samples, order: &FaceOrder) -> SearchResult<'a> {
    let mut starts: Vec<(f32, Candidate)> = Vec::new();
    let clustered = |lighting: &Lighting| (clustering::clustered(&lighting.costs()), Presentation::AS_SHOWN);
    for lighting in clustering::initial_lightings(samples) {
        add_candidate(&mut starts, order, clustered(&lighting), &lighting);
    }
    // Sorting is at its weakest on a solved cube, which is the first thing that many people show.
    // Glare only adds light, so a dye that is taken from a glaring sample never explains the others.
    let mut solved_lighting = Lighting::guess(samples, Face::ALL.map(|face| samples.most_saturated(face)));
    for _ in 0..ROUNDS {
        solved_lighting.improve(&one_hot(&Stickers::solved().0));
    }
    add_candidate(&mut starts, order, (Stickers::solved().0, Presentation::AS_SHOWN), &solved_lighting);
    let mut legal = Vec::new();
    for (_, start) in starts.iter().take_while(|(cost, _)| *cost <= starts[0].0 + COST_MARGIN) {
        add_cheapest(&mut legal, order, &start.lighting, 1);
    }
    // Sorting can bend the light to suit wrong colours on a pattern. This start keeps to legal cubes throughout.
    let mut lighting = Lighting::guess(samples, Face::ALL.map(Face::center));
    for _ in 0..ROUNDS {
        lighting.improve(&one_hot(&match order {
            FaceOrder::Known => cheapest_cubes(&lighting.costs(), 1)[0].1.0,
            FaceOrder::Any(_) => cheapest(order, &lighting.costs(), 1)[0].0,
        }));
    }
    add_cheapest(&mut legal, order, &lighting, 1);
    // A logo that looks like another centre leaves open which of the two is which. Only the pieces can tell.
    if legal[0].0 > starts[0].0 + SWAPPED_NAMES_COST {
        let mut exchanges = Vec::new();
        for (one, other) in pairs() {
            let lighting = starts[0].1.lighting.exchanged(one, other);
            keep_cheapest(
                &mut exchanges,
                MAX_EXCHANGES,
                order.promising(&lighting.costs(), 1)[0].0,
                lighting,
            );
        }
        exchanges.iter().for_each(|(_, lighting)| add_cheapest(&mut legal, order, lighting, 1));
    }
    for _ in 0..ROUNDS {
        let best = legal[0].1.clone();
        add_cheapest(&mut legal, order, &best.lighting, MAX_ALTERNATIVES);
        if legal[0].1.shown == best.shown {
            break;
        }
    }
    let lighting = &legal[0].1.lighting;
    add_candidate(&mut starts, order, clustered(lighting), lighting);
    SearchResult { clustered: starts.swap_remove(0).1, legal }
}

/// Adds the `count` cubes that are cheapest under one account of the light.
fn add_cheapest<'a>(
    pool: &mut Vec<(f32, Candidate<'a>)>,
    order: &FaceOrder,
    lighting: &Lighting<'a>,
    count: usize,
) {
    for colors in cheapest(order, &lighting.costs(), count) {
        add_candidate(pool, order, colors, lighting);
    }
}

/// The colours of up to `count` legal cubes, the cheapest first.
pub fn cheapest(order: &FaceOrder, costs: &Costs, count: usize) -> Vec<Colors> {
    let margin = if count == 1 { 0.0 } else { COST_MARGIN };
    let max_presentations =
        if matches!(order, FaceOrder::Known) { MAX_PRESENTATIONS } else { MAX_PRESENTATIONS_IN_ANY_ORDER };
    let mut cubes: Vec<(f32, Colors)> = Vec::new();
    for (bound, presentation) in order.promising(costs, max_presentations) {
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

/// Fits the light to some colours and puts them in their place in the pool. Each is kept once, with its best light.
fn add_candidate<'a>(
    pool: &mut Vec<(f32, Candidate<'a>)>,
    order: &FaceOrder,
    colors: Colors,
    lighting: &Lighting<'a>,
) {
    let known =
        pool.iter().position(|(_, other)| is_same(order, &colors, &(other.shown, other.presentation)));
    let candidate = Candidate::fitted(colors, order, lighting.clone());
    if let Some(at) = known {
        if pool[at].0 <= candidate.cost {
            return;
        }
        pool.remove(at);
    }
    keep_cheapest(pool, usize::MAX, candidate.cost, candidate);
}
