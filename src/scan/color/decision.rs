//! Decides between the best legal cube and the colours as they appear, and marks the uncertain stickers.

use super::candidates::{Candidate, SearchResult};
use super::costs::{Shown, argmin, pairs};
use super::lighting::{Lighting, Samples};
use super::names;
use super::presentation::{FaceOrder, Presentation};
use super::results::ColorError;
use super::rotations::FaceRotations;
use crate::cube::{Color, Face, PerSticker, Stickers};

/// If another legal cube costs less than this much more, the stickers where it differs are uncertain.
const ALTERNATIVE_MARGIN: f32 = 8.0;
/// A sticker counts as forced by the cube's constraints if another colour fits its sample better by this much.
const FORCED_MARGIN: f32 = 1.0;
/// If the best legal cube costs this much more than the clustered colours, the cube may really be impossible.
const MAX_LEGALITY_COST: f32 = 20.0;
/// An impossible cube within this many stickers of a legal one has a local fault, and keeps the legal one's rotations.
const MAX_LOCAL_FAULT: usize = 6;
/// The result is unreliable with as many forced stickers as a face has, or with this many centres that do not match
/// their colour.
const MANY_LOGOS: usize = 3;
/// Two colours closer than this may be the same. From `DISTINCT_SEPARATION` up they are clearly different.
const SAME_COLOR_SEPARATION: f32 = 1.8;
const DISTINCT_SEPARATION: f32 = 3.5;
/// A real cube has at least this many clearly different pairs of colours, out of 15.
const MIN_DISTINCT_PAIRS: usize = 6;
/// With fewer clearly different pairs than this, the problem is not confined to one or two faces.
const MIN_DISTINCT_PAIRS_TO_BLAME: usize = 10;
/// With faces in any order, some cube fits almost any six pictures. It is rejected if a third of one face's stickers
/// are misfits, or if the cube has this many uncertain stickers and more than a face's worth.
const MANY_UNCERTAIN: usize = 11;
/// The maximum difference between the square roots of two samples of the same sticker.
const DUPLICATE_TOLERANCE: f32 = 0.2;

/// What the samples show. Every array is in the order of the samples, not of the cube's stickers.
pub struct Decision {
    pub shown: Shown,
    pub presentation: Presentation,
    pub uncertain_samples: PerSticker<bool>,
    /// Whether the colours are reported as they appear, though they make no legal cube.
    pub impossible: bool,
    /// Whether the whole result is unreliable, including the stickers that are not marked.
    pub unreliable: bool,
    /// How many of the 15 pairs of colours are clearly different.
    pub distinct_pairs: usize,
    /// The samples that look unlike the colour that the best legal cube has there.
    pub misfits: PerSticker<bool>,
    pub repeated: Vec<Face>,
    pub colors: [Color; 6],
}

impl Decision {
    /// The faces to scan again; none if the result is reliable.
    pub fn faces_to_retake(&self) -> Vec<Face> {
        let size = self.shown.size();
        let many_misfits = size.per_face().div_ceil(3);
        let count = |marks: &PerSticker<bool>| {
            Face::ALL.map(|face| marks[size.stickers_of(face)].iter().filter(|&&mark| mark).count())
        };
        let (misfits, uncertain) = (count(&self.misfits), count(&self.uncertain_samples));
        let suspects: Vec<Face> =
            Face::ALL.into_iter().filter(|face| misfits[face.index()] >= many_misfits).collect();
        // Ignore this for an impossible cube: one twisted corner makes all corners uncertain, though every sample is
        // clear.
        let too_uncertain =
            !self.impossible && uncertain.iter().sum::<usize>() >= MANY_UNCERTAIN.max(size.per_face() + 1);
        if !self.repeated.is_empty() || (suspects.is_empty() && !too_uncertain && !self.unreliable) {
            return self.repeated.clone();
        }
        let elsewhere: usize = misfits.iter().filter(|&&count| count < many_misfits).sum();
        let stand_out = matches!(suspects.len(), 1 | 2)
            && elsewhere < many_misfits
            && self.distinct_pairs >= MIN_DISTINCT_PAIRS_TO_BLAME;
        if stand_out { suspects } else { Face::ALL.to_vec() }
    }
}

pub fn decide(
    SearchResult { legal, clustered }: &SearchResult,
    order: FaceOrder,
) -> Result<Decision, ColorError> {
    let best = &legal[0].1;
    let size = best.shown.size();
    let differences =
        (0..size.stickers()).filter(|&sample| clustered.shown[sample] != best.shown[sample]).count();
    let legality_cost = best.cost - order.cost(best.presentation.rotations) - clustered.cost;
    // A wrongly assembled cube still has equally many stickers of each colour. A scan with a finger over a sticker does not.
    let has_right_counts = Stickers(clustered.shown).has_right_counts();
    let impossible = legality_cost > MAX_LEGALITY_COST && (has_right_counts || differences > MAX_LOCAL_FAULT);
    let Candidate { shown, lighting, .. } = if impossible { clustered } else { best };
    let distinct_pairs =
        pairs().filter(|&(one, other)| lighting.separation(one, other) >= DISTINCT_SEPARATION).count();
    if distinct_pairs == 0 {
        return Err(ColorError::NoColors);
    }
    let far_from_legal = impossible && differences > MAX_LOCAL_FAULT;
    let presentation = if far_from_legal && size.has_centers() {
        Presentation::AS_SHOWN
    } else if far_from_legal {
        Presentation { scheme: best.presentation.scheme, ..Presentation::AS_SHOWN }
    } else {
        best.presentation
    };

    let costs = lighting.costs();
    let nearest = costs.map(|costs| argmin(&costs));
    let forced = PerSticker::from_fn(size, |sample| {
        !size.is_center(sample)
            && costs[sample][shown[sample].index()] > costs[sample][nearest[sample]] + FORCED_MARGIN
    });
    let forced_count = forced.iter().filter(|&&forced| forced).count();
    // Without fixed centres two faces may really be alike, so they are suspected only if something else is wrong.
    // One pair of colours may look alike, as white and yellow do in a bright picture.
    let alike_pairs =
        pairs().filter(|&(one, other)| lighting.separation(one, other) < SAME_COLOR_SEPARATION).count();
    let may_repeat =
        size.has_centers() || impossible || alike_pairs > 1 || 4 * forced_count >= size.per_face();
    let repeated = if may_repeat { repeated_faces(&nearest, lighting) } else { Vec::new() };
    let mismatched_centers = (0..size.stickers())
        .filter(|&at| size.is_center(at) && nearest[at] != size.face_of(at).index())
        .count();
    let unreliable = far_from_legal
        || forced_count >= size.per_face()
        || distinct_pairs < MIN_DISTINCT_PAIRS
        || mismatched_centers >= MANY_LOGOS;
    let contested = |sample: usize| legality_cost > 0.0 && clustered.shown[sample] != best.shown[sample];
    let mut uncertain_samples = PerSticker::from_fn(size, |sample| {
        forced[sample] || contested(sample) || repeated.contains(&size.face_of(sample))
    });
    for (_, alternative) in legal.iter().take_while(|(cost, _)| *cost < legal[0].0 + ALTERNATIVE_MARGIN) {
        let theirs = match order {
            FaceOrder::Known => {
                presentation.as_shown(&alternative.presentation.onto_cube(&alternative.shown))
            }
            FaceOrder::Any => alternative.shown,
        };
        for (sample, &color) in theirs.iter().enumerate() {
            uncertain_samples[sample] |= color != shown[sample];
        }
    }
    let (costs, outlier) = (best.lighting.costs(), best.lighting.outlier_cost());
    let misfits = PerSticker::from_fn(size, |sample| {
        let [own, lowest] =
            [best.shown[sample].index(), argmin(&costs[sample])].map(|color| costs[sample][color]);
        !size.is_center(sample) && own > outlier.min(lowest + FORCED_MARGIN)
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

/// The faces whose samples match this face's, ignoring exposure and rotation. It includes `face` itself.
pub fn duplicates_of(face: Face, samples: &Samples) -> Vec<Face> {
    let size = samples.size();
    let roots = PerSticker::from_fn(size, |sample| samples.normalized(sample).map(f32::sqrt));
    let turned = [0, 1, 2, 3].map(|quarters| FaceRotations::all(quarters).onto_cube(&roots));
    let is_duplicate = |other: &Face| {
        let own = roots[size.stickers_of(*other)].as_flattened();
        turned.iter().any(|turned| {
            own.iter()
                .zip(turned[size.stickers_of(face)].as_flattened())
                .all(|(own, theirs)| (own - theirs).abs() < DUPLICATE_TOLERANCE)
        })
    };
    Face::ALL.into_iter().filter(is_duplicate).collect()
}

/// The faces that match another face in some rotation. Fixed centres must match, and one sticker in nine may differ.
fn repeated_faces(nearest: &PerSticker<usize>, lighting: &Lighting) -> Vec<Face> {
    let (size, per_face) = (nearest.size(), nearest.size().per_face());
    let turned = [0, 1, 2, 3].map(|quarters| FaceRotations::all(quarters).onto_cube(nearest));
    // The search always finds six colours, so it may have split one real colour in two.
    let is_alike = |one: usize, other: usize| lighting.separation(one, other) < SAME_COLOR_SEPARATION;
    let matches = |one: usize, other: usize| {
        turned.iter().any(|turned| {
            let agrees =
                |&cell: &usize| is_alike(nearest[one * per_face + cell], turned[other * per_face + cell]);
            (0..per_face).all(|cell| !size.is_center(cell) || agrees(&cell))
                && (0..per_face).filter(agrees).count() >= per_face - per_face / 9
        })
    };
    let duplicates: Vec<usize> =
        pairs().filter(|&(one, other)| matches(one, other)).flat_map(<[usize; 2]>::from).collect();
    Face::ALL.into_iter().filter(|face| duplicates.contains(&face.index())).collect()
}
