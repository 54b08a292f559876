//! Chooses between the best legal cube and the stickers as they look, and says what is in doubt.

use std::array::from_fn;

use super::candidates::{Candidate, SearchResult};
use super::costs::{argmin, pairs};
use super::lighting::{Lighting, Samples};
use super::names;
use super::presentation::{FaceOrder, Presentation};
use super::results::ColorError;
use super::rotations::FaceRotations;
use crate::cube::{Color, Face};

/// A rival cube that costs less than this much more casts doubt on the stickers where it differs.
const ALTERNATIVE_MARGIN: f32 = 8.0;
/// A sticker was forced if some other colour suits it better by this much.
const FORCED_MARGIN: f32 = 1.0;
/// Legality that costs more than this is not believed.
const MAX_LEGALITY_COST: f32 = 20.0;
/// An impossible cube this near a legal one has a local fault, and the legal one's turned faces still hold.
const MAX_LOCAL_FAULT: usize = 6;
/// With this many stickers forced, or this many centres unlike their colours, nothing is to be trusted.
const MANY_FORCED: usize = 9;
const MANY_LOGOS: usize = 3;
/// The separation below which two colours may be one, and that from which they are plainly different.
const SAME_COLOR_SEPARATION: f32 = 1.8;
const DISTINCT_SEPARATION: f32 = 3.5;
/// Of the 15 pairs of colours, a cube has at least this many that are.
const MIN_DISTINCT_PAIRS: usize = 6;
/// With fewer, the fault is not that of a face or two.
const MIN_DISTINCT_PAIRS_TO_BLAME: usize = 10;
/// In any order, some cube fits almost any six pictures. It is not believed with this many misfits on one face, or
/// this many doubts in all.
const MANY_MISFITS: usize = 3;
const MANY_DOUBTS: usize = 11;
/// How far the roots of two pictures of one sticker may differ.
const DUPLICATE_TOLERANCE: f32 = 0.2;

/// What the samples show. Everything here is in their order, not the cube's.
pub struct Decision {
    pub shown: [Face; 54],
    pub presentation: Presentation,
    pub uncertain_samples: [bool; 54],
    /// Whether the colours are taken as they look, though they make no legal cube.
    pub impossible: bool,
    /// Whether nothing is to be trusted, marked or not.
    pub unreliable: bool,
    /// How many of the 15 pairs of colours are plainly different.
    pub distinct_pairs: usize,
    /// The samples that look unlike the colour that the best legal cube has there.
    pub misfits: [bool; 54],
    pub repeated: Vec<Face>,
    pub colors: [Color; 6],
}

impl Decision {
    /// The faces to show again, or none if they make a cube that can be believed.
    pub fn faces_to_retake(&self) -> Vec<Face> {
        let count = |marks: &[bool; 54]| {
            Face::ALL.map(|face| marks[9 * face.index()..][..9].iter().filter(|&&mark| mark).count())
        };
        let (misfits, doubts) = (count(&self.misfits), count(&self.uncertain_samples));
        let suspects: Vec<Face> =
            Face::ALL.into_iter().filter(|face| misfits[face.index()] >= MANY_MISFITS).collect();
        // A twisted corner casts doubt on all the others, though every sticker is clear.
        let too_uncertain = !self.impossible && doubts.iter().sum::<usize>() >= MANY_DOUBTS;
        if !self.repeated.is_empty() || (suspects.is_empty() && !too_uncertain && !self.unreliable) {
            return self.repeated.clone();
        }
        let elsewhere: usize = misfits.iter().filter(|&&count| count < MANY_MISFITS).sum();
        let stand_out = matches!(suspects.len(), 1 | 2)
            && elsewhere < MANY_MISFITS
            && self.distinct_pairs >= MIN_DISTINCT_PAIRS_TO_BLAME;
        if stand_out { suspects } else { Face::ALL.to_vec() }
    }
}

pub fn decide(
    SearchResult { legal, clustered }: &SearchResult,
    order: &FaceOrder,
) -> Result<Decision, ColorError> {
    let best = &legal[0].1;
    let differences = (0..54).filter(|&sample| clustered.shown[sample] != best.shown[sample]).count();
    let legality_cost = best.cost - order.cost(best.presentation.rotations) - clustered.cost;
    // A cube that was put together wrongly still has nine of each colour. A sticker under a finger does not.
    let has_nine_of_each =
        Face::ALL.iter().all(|color| clustered.shown.iter().filter(|&other| other == color).count() == 9);
    let impossible = legality_cost > MAX_LEGALITY_COST && (has_nine_of_each || differences > MAX_LOCAL_FAULT);
    let Candidate { shown, lighting, .. } = if impossible { clustered } else { best };
    let distinct_pairs =
        pairs().filter(|&(one, other)| lighting.separation(one, other) >= DISTINCT_SEPARATION).count();
    if distinct_pairs == 0 {
        return Err(ColorError::NoColors);
    }
    let far_from_legal = impossible && differences > MAX_LOCAL_FAULT;
    let presentation = if far_from_legal { Presentation::AS_SHOWN } else { best.presentation };

    let costs = lighting.costs();
    let nearest = costs.map(|costs| argmin(&costs));
    let repeated = repeated_faces(&nearest, lighting);
    let forced: [bool; 54] = from_fn(|sample| {
        sample % 9 != 4
            && costs[sample][shown[sample].index()] > costs[sample][nearest[sample]] + FORCED_MARGIN
    });
    let mismatched_centers = Face::ALL.iter().filter(|face| nearest[face.center()] != face.index()).count();
    let unreliable = far_from_legal
        || forced.iter().filter(|&&forced| forced).count() >= MANY_FORCED
        || distinct_pairs < MIN_DISTINCT_PAIRS
        || mismatched_centers >= MANY_LOGOS;
    let contested = |sample: usize| legality_cost > 0.0 && clustered.shown[sample] != best.shown[sample];
    let mut uncertain_samples =
        from_fn(|sample| forced[sample] || contested(sample) || repeated.contains(&Face::of_sticker(sample)));
    for (_, alternative) in legal.iter().take_while(|(cost, _)| *cost < best.cost + ALTERNATIVE_MARGIN) {
        let theirs = match order {
            FaceOrder::Known => presentation.shown(&alternative.presentation.stickers(&alternative.shown)),
            FaceOrder::Any(_) => alternative.shown,
        };
        for (sample, color) in theirs.into_iter().enumerate() {
            uncertain_samples[sample] |= color != shown[sample];
        }
    }
    let (costs, outlier) = (best.lighting.costs(), best.lighting.outlier_cost());
    let misfits = from_fn(|sample| {
        let [own, lowest] =
            [best.shown[sample].index(), argmin(&costs[sample])].map(|color| costs[sample][color]);
        sample % 9 != 4 && own > outlier.min(lowest + FORCED_MARGIN)
    });
    let colors = names::nearest(&lighting.albedos());
    Ok(Decision {
        shown: *shown,
        presentation,
        uncertain_samples,
        impossible,
        unreliable,
        distinct_pairs,
        misfits,
        repeated,
        colors,
    })
}

/// The faces whose samples are this one's, exposure and turning aside. It is among them.
pub fn duplicates_of(face: Face, samples: &Samples) -> Vec<Face> {
    let roots: [_; 54] = from_fn(|sample| samples.normalized(sample).map(f32::sqrt));
    let turned = [0, 1, 2, 3].map(|quarters| FaceRotations::all(quarters).onto_cube(&roots));
    let is_duplicate = |other: &Face| {
        let own = roots[9 * other.index()..][..9].as_flattened();
        turned.iter().any(|turned| {
            own.iter()
                .zip(turned[9 * face.index()..].as_flattened())
                .all(|(own, theirs)| (own - theirs).abs() < DUPLICATE_TOLERANCE)
        })
    };
    Face::ALL.into_iter().filter(is_duplicate).collect()
}

/// The faces that look like another face, centre and all, however they are turned. One sticker may differ.
fn repeated_faces(nearest: &[usize; 54], lighting: &Lighting) -> Vec<Face> {
    let turned = [0, 1, 2, 3].map(|quarters| FaceRotations::all(quarters).onto_cube(nearest));
    // One colour may have two names, since the search had to find six.
    let is_alike = |one: usize, other: usize| lighting.separation(one, other) < SAME_COLOR_SEPARATION;
    let matches = |one: usize, other: usize| {
        turned.iter().any(|turned| {
            let agrees = |&place: &usize| is_alike(nearest[one * 9 + place], turned[other * 9 + place]);
            agrees(&4) && (0..9).filter(agrees).count() >= 8
        })
    };
    let duplicates: Vec<usize> =
        pairs().filter(|&(one, other)| matches(one, other)).flat_map(<[usize; 2]>::from).collect();
    Face::ALL.into_iter().filter(|face| duplicates.contains(&face.index())).collect()
}
