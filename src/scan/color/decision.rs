//! Chooses between the best legal cube and the stickers as they look, and says what is in doubt.

use std::array::from_fn;

use super::candidates::{Candidate, Found};
use super::costs::{least, pairs};
use super::lighting::{Lighting, Samples};
use super::names;
use super::presentation::{Order, Showing};
use super::results::ColorError;
use super::rotations::Turns;
use crate::cube::{Color, Face};

/// A rival cube that costs less than this much more casts doubt on the stickers where it differs.
const RIVALRY: f32 = 8.0;
/// A sticker was forced if some other colour suits it better by this much.
const FORCED: f32 = 1.0;
/// Legality that costs more than this is not believed.
const IMPOSSIBLE: f32 = 20.0;
/// An impossible cube this near a legal one has a local fault, and the legal one's turned faces still hold.
const LOCAL_FAULT: usize = 6;
/// With this many stickers forced, or this many centres unlike their colours, nothing is to be trusted.
const MANY_FORCED: usize = 9;
const MANY_LOGOS: usize = 3;
/// The separation below which two colours may be one, and that from which they are plainly different.
const ALIKE: f32 = 1.8;
const PLAIN: f32 = 3.5;
/// Of the 15 pairs of colours, a cube has at least this many that are.
const PLAIN_PAIRS: usize = 6;
/// With fewer, the fault is not that of a face or two.
const MOSTLY_PLAIN: usize = 10;
/// In any order, some cube fits almost any six pictures. It is not believed with this many misfits on one face, or
/// this many doubts in all.
const MANY_MISFITS: usize = 3;
const MANY_DOUBTS: usize = 11;
/// How far the roots of two pictures of one sticker may differ.
const TWIN: f32 = 0.2;

/// What the samples show. Everything here is in their order, not the cube's.
pub struct Verdict {
    pub shown: [Face; 54],
    pub showing: Showing,
    pub doubtful: [bool; 54],
    /// Whether the colours are taken as they look, though they make no legal cube.
    pub impossible: bool,
    /// Whether nothing is to be trusted, marked or not.
    pub hopeless: bool,
    /// How many of the 15 pairs of colours are plainly different.
    pub plain_pairs: usize,
    /// The samples that look unlike the colour that the best legal cube has there.
    pub misfits: [bool; 54],
    pub repeated: Vec<Face>,
    pub colors: [Color; 6],
}

impl Verdict {
    /// The faces to show again, or none if they make a cube that can be believed.
    pub fn to_blame(&self) -> Vec<Face> {
        let count = |marks: &[bool; 54]| {
            Face::ALL.map(|face| marks[9 * face.index()..][..9].iter().filter(|&&mark| mark).count())
        };
        let (misfits, doubts) = (count(&self.misfits), count(&self.doubtful));
        let suspects: Vec<Face> =
            Face::ALL.into_iter().filter(|face| misfits[face.index()] >= MANY_MISFITS).collect();
        // A twisted corner casts doubt on all the others, though every sticker is clear.
        let vague = !self.impossible && doubts.iter().sum::<usize>() >= MANY_DOUBTS;
        if !self.repeated.is_empty() || (suspects.is_empty() && !vague && !self.hopeless) {
            return self.repeated.clone();
        }
        let elsewhere: usize = misfits.iter().filter(|&&count| count < MANY_MISFITS).sum();
        let stand_out =
            matches!(suspects.len(), 1 | 2) && elsewhere < MANY_MISFITS && self.plain_pairs >= MOSTLY_PLAIN;
        if stand_out { suspects } else { Face::ALL.to_vec() }
    }
}

pub fn judge(Found { legal, sorted }: &Found, order: &Order) -> Result<Verdict, ColorError> {
    let best = &legal[0].1;
    let differences = (0..54).filter(|&sample| sorted.shown[sample] != best.shown[sample]).count();
    let saving = best.cost - order.cost(best.showing.turns) - sorted.cost;
    // A cube that was put together wrongly still has nine of each colour. A sticker under a finger does not.
    let nines =
        Face::ALL.iter().all(|color| sorted.shown.iter().filter(|&other| other == color).count() == 9);
    let impossible = saving > IMPOSSIBLE && (nines || differences > LOCAL_FAULT);
    let Candidate { shown, lighting, .. } = if impossible { sorted } else { best };
    let plain_pairs = pairs().filter(|&(one, other)| lighting.separation(one, other) >= PLAIN).count();
    if plain_pairs == 0 {
        return Err(ColorError::NoColors);
    }
    let far_from_legal = impossible && differences > LOCAL_FAULT;
    let showing = if far_from_legal { Showing::PLAIN } else { best.showing };

    let costs = lighting.costs();
    let nearest = costs.map(|costs| least(&costs));
    let repeated = repeated_faces(&nearest, lighting);
    let forced: [bool; 54] = from_fn(|sample| {
        sample % 9 != 4 && costs[sample][shown[sample].index()] > costs[sample][nearest[sample]] + FORCED
    });
    let strange_centers = Face::ALL.iter().filter(|face| nearest[face.center()] != face.index()).count();
    let hopeless = far_from_legal
        || forced.iter().filter(|&&forced| forced).count() >= MANY_FORCED
        || plain_pairs < PLAIN_PAIRS
        || strange_centers >= MANY_LOGOS;
    let contested = |sample: usize| saving > 0.0 && sorted.shown[sample] != best.shown[sample];
    let mut doubtful =
        from_fn(|sample| forced[sample] || contested(sample) || repeated.contains(&Face::of_sticker(sample)));
    for (_, rival) in legal.iter().take_while(|(cost, _)| *cost < best.cost + RIVALRY) {
        let theirs = match order {
            Order::Asked => showing.shown(&rival.showing.stickers(&rival.shown)),
            Order::Any(_) => rival.shown,
        };
        for (sample, color) in theirs.into_iter().enumerate() {
            doubtful[sample] |= color != shown[sample];
        }
    }
    let (costs, stray) = (best.lighting.costs(), best.lighting.stray_cost());
    let misfits = from_fn(|sample| {
        let [own, lowest] =
            [best.shown[sample].index(), least(&costs[sample])].map(|color| costs[sample][color]);
        sample % 9 != 4 && own > stray.min(lowest + FORCED)
    });
    let colors = names::nearest(&lighting.dyes());
    Ok(Verdict {
        shown: *shown,
        showing,
        doubtful,
        impossible,
        hopeless,
        plain_pairs,
        misfits,
        repeated,
        colors,
    })
}

/// The faces whose samples are this one's, exposure and turning aside. It is among them.
pub fn twins_of(face: Face, samples: &Samples) -> Vec<Face> {
    let roots: [_; 54] = from_fn(|sample| samples.evened(sample).map(f32::sqrt));
    let turned = [0, 1, 2, 3].map(|quarters| Turns::all(quarters).onto_cube(&roots));
    let is_twin = |other: &Face| {
        let own = roots[9 * other.index()..][..9].as_flattened();
        turned.iter().any(|turned| {
            own.iter()
                .zip(turned[9 * face.index()..].as_flattened())
                .all(|(own, theirs)| (own - theirs).abs() < TWIN)
        })
    };
    Face::ALL.into_iter().filter(is_twin).collect()
}

/// The faces that look like another face, centre and all, however they are turned. One sticker may differ.
fn repeated_faces(nearest: &[usize; 54], lighting: &Lighting) -> Vec<Face> {
    let turned = [0, 1, 2, 3].map(|quarters| Turns::all(quarters).onto_cube(nearest));
    // One colour may have two names, since the search had to find six.
    let is_alike = |one: usize, other: usize| lighting.separation(one, other) < ALIKE;
    let matches = |one: usize, other: usize| {
        turned.iter().any(|turned| {
            let agrees = |&place: &usize| is_alike(nearest[one * 9 + place], turned[other * 9 + place]);
            agrees(&4) && (0..9).filter(agrees).count() >= 8
        })
    };
    let twins: Vec<usize> =
        pairs().filter(|&(one, other)| matches(one, other)).flat_map(<[usize; 2]>::from).collect();
    Face::ALL.into_iter().filter(|face| twins.contains(&face.index())).collect()
}
