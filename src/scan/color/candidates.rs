//! The search for the legal cubes that explain the samples best. Light and colours depend on each other, so it
//! goes back and forth: the cheapest cubes under one account of the light, then the best light for each of them.

use std::array::from_fn;

use super::assignment::cheapest_cubes;
use super::clustering;
use super::costs::{Costs, Shares, keep_cheapest, pairs};
use super::lighting::{Lighting, Samples};
use super::presentation::{Order, Showing};
use crate::cube::{Face, Stickers};

/// How much dearer a cube may look under another cube's light, and still be given light of its own.
const REACH: f32 = 30.0;
/// If legality costs more than this, two colours may have each other's names.
const MISFIT: f32 = 12.0;
/// The weight in the urn of [`orderliness`] of a colour that a face does not have yet.
const NOVELTY: f32 = 0.3;
/// These limit the work, whatever the samples.
const WAYS: usize = 12;
const WAYS_IN_ANY_ORDER: usize = 60;
const RIVALS: usize = 12;
const EXCHANGES: usize = 3;
const ROUNDS: usize = 4;
const STEPS: usize = 3;

/// A colour for each sample, with the light that suits it best.
#[derive(Clone)]
pub struct Candidate<'a> {
    /// The colours in the order of the samples.
    pub shown: [Face; 54],
    pub showing: Showing,
    pub lighting: Lighting<'a>,
    pub cost: f32,
}

impl<'a> Candidate<'a> {
    fn fitted((shown, showing): Colors, order: &Order, mut lighting: Lighting<'a>) -> Candidate<'a> {
        let shares = certain(&shown);
        for _ in 0..STEPS {
            lighting.improve(&shares);
        }
        let cost =
            lighting.cost(&shown) + order.cost(showing.turns) - orderliness(&shown) - order.credit(&shown);
        Candidate { shown, showing, cost, lighting }
    }
}

/// A colour for each sample, and how the faces were shown.
pub type Colors = ([Face; 54], Showing);

/// Whether two are one answer. In any order, the ways to put the same faces together are listed afterwards.
fn is_same(order: &Order, one: &Colors, other: &Colors) -> bool {
    one.0 == other.0 && (one.1 == other.1 || matches!(order, Order::Any(_)))
}

fn certain(colors: &[Face; 54]) -> Shares {
    colors.map(|color| from_fn(|other| f32::from(other == color.index())))
}

/// How much likelier these colours are than a random cube's, in nats, given that people also show solved cubes and
/// patterns. Those have few colours on a face, which is just when a face's light can pass for a colour.
fn orderliness(colors: &[Face; 54]) -> f32 {
    // A pattern is taken to draw each sticker from an urn that favours the colours already on its face.
    let odds = |sticker: usize| {
        let earlier = &colors[sticker / 9 * 9..sticker];
        let same = earlier.iter().filter(|&&color| color == colors[sticker]).count();
        6.0 * (same as f32 + NOVELTY) / (earlier.len() as f32 + 6.0 * NOVELTY)
    };
    (0..54).map(|sticker| odds(sticker).ln()).sum::<f32>().max(0.0)
}

/// What the search found.
pub struct Found<'a> {
    /// The best legal cube and its nearest rivals, the cheapest first.
    pub legal: Vec<(f32, Candidate<'a>)>,
    /// The best colours when only their counts are minded.
    pub sorted: Candidate<'a>,
}

pub fn search<'a>(samples: &'a Samples, order: &Order) -> Found<'a> {
    let mut starts: Vec<(f32, Candidate)> = Vec::new();
    let sorted = |lighting: &Lighting| (clustering::sorted(&lighting.costs()), Showing::PLAIN);
    for lighting in clustering::first_accounts(samples) {
        offer(&mut starts, order, sorted(&lighting), &lighting);
    }
    // Sorting is at its weakest on a solved cube, which is the first thing that many people show.
    // Glare only adds light, so a dye that is taken from a glaring sample never explains the others.
    let mut plain = Lighting::guess(samples, Face::ALL.map(|face| samples.purest(face)));
    for _ in 0..ROUNDS {
        plain.improve(&certain(&Stickers::solved().0));
    }
    offer(&mut starts, order, (Stickers::solved().0, Showing::PLAIN), &plain);
    let mut legal = Vec::new();
    for (_, start) in starts.iter().take_while(|(cost, _)| *cost <= starts[0].0 + REACH) {
        explore(&mut legal, order, &start.lighting, 1);
    }
    // Sorting can bend the light to suit wrong colours on a pattern. This start keeps to legal cubes throughout.
    let mut lighting = Lighting::guess(samples, Face::ALL.map(Face::center));
    for _ in 0..ROUNDS {
        lighting.improve(&certain(&match order {
            Order::Asked => cheapest_cubes(&lighting.costs(), 1)[0].1.0,
            Order::Any(_) => cheapest(order, &lighting.costs(), 1)[0].0,
        }));
    }
    explore(&mut legal, order, &lighting, 1);
    // A logo that looks like another centre leaves open which of the two is which. Only the pieces can tell.
    if legal[0].0 > starts[0].0 + MISFIT {
        let mut exchanges = Vec::new();
        for (one, other) in pairs() {
            let lighting = starts[0].1.lighting.exchanged(one, other);
            keep_cheapest(&mut exchanges, EXCHANGES, order.promising(&lighting.costs(), 1)[0].0, lighting);
        }
        exchanges.iter().for_each(|(_, lighting)| explore(&mut legal, order, lighting, 1));
    }
    for _ in 0..ROUNDS {
        let best = legal[0].1.clone();
        explore(&mut legal, order, &best.lighting, RIVALS);
        if legal[0].1.shown == best.shown {
            break;
        }
    }
    let lighting = &legal[0].1.lighting;
    offer(&mut starts, order, sorted(lighting), lighting);
    Found { sorted: starts.swap_remove(0).1, legal }
}

/// Adds the `count` cubes that are cheapest under one account of the light.
fn explore<'a>(pool: &mut Vec<(f32, Candidate<'a>)>, order: &Order, lighting: &Lighting<'a>, count: usize) {
    for colors in cheapest(order, &lighting.costs(), count) {
        offer(pool, order, colors, lighting);
    }
}

/// The colours of up to `count` legal cubes, the cheapest first.
pub fn cheapest(order: &Order, costs: &Costs, count: usize) -> Vec<Colors> {
    let reach = if count == 1 { 0.0 } else { REACH };
    let ways = if matches!(order, Order::Asked) { WAYS } else { WAYS_IN_ANY_ORDER };
    let mut cubes: Vec<(f32, Colors)> = Vec::new();
    for (bound, showing) in order.promising(costs, ways) {
        if cubes.get(count - 1).is_some_and(|last| bound >= last.0)
            || cubes.first().is_some_and(|best| bound > best.0 + reach)
        {
            break;
        }
        for (cost, stickers) in cheapest_cubes(&showing.costs(costs), count) {
            let colors = (showing.shown(&stickers), showing);
            if !cubes.iter().any(|(_, other)| is_same(order, &colors, other)) {
                keep_cheapest(&mut cubes, count, cost + order.cost(showing.turns), colors);
            }
        }
    }
    cubes.iter().take_while(|(cost, _)| *cost <= cubes[0].0 + reach).map(|(_, colors)| *colors).collect()
}

/// Fits the light to some colours and puts them in their place in the pool. Each is kept once, with its best light.
fn offer<'a>(pool: &mut Vec<(f32, Candidate<'a>)>, order: &Order, colors: Colors, lighting: &Lighting<'a>) {
    let known = pool.iter().position(|(_, other)| is_same(order, &colors, &(other.shown, other.showing)));
    let candidate = Candidate::fitted(colors, order, lighting.clone());
    if let Some(at) = known {
        if pool[at].0 <= candidate.cost {
            return;
        }
        pool.remove(at);
    }
    keep_cheapest(pool, usize::MAX, candidate.cost, candidate);
}
