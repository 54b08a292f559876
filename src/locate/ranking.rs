//! Weighs the cubes that the explanations lead to: which is likeliest, whether it is certain, and what to ask next.

use std::collections::BTreeMap;

use super::explanations::Explanation;
use super::limits::Limits;
use super::seen::{PackedFace, SeenFaces};
use crate::cube::geometry::inverse;
use crate::cube::pieces::corners;
use crate::cube::{Face, Size, Stickers, holdings};

/// The first cube is certain if all the alternatives together have less than this share of the chance.
const MAX_DOUBT: f64 = 0.003;
/// The chance of a cube that the search does not reach.
const UNEXPLAINED_CHANCE: f64 = 0.2;
/// An explanation is believed only if it makes its cube this many times as likely as no explanation does.
const ABOVE_COINCIDENCE: f64 = 5.0;

/// The order in which to show the faces of a cube without centres: round the sides, then the top and the bottom. It is
/// easy to keep track of, and begins with neighbours, which show each other's turns.
const ROUND_THE_CUBE: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

/// A cube with all its explanations merged.
pub struct RankedCube {
    /// Held in a way that depends only on the cube. On a 3×3×3, each centre is on its own face.
    pub facelets: Stickers,
    chance: f64,
    /// The likeliest exact explanation, if it has one that can be believed.
    pub explanation: Option<Explanation>,
}

/// The different cubes, the likeliest first.
pub fn rank(size: Size, explanations: Vec<Explanation>) -> Vec<RankedCube> {
    // Of the 24 ways to hold a cube, just one has the earliest letters on these stickers.
    let telling: &[u8] = if size.has_centers() {
        &[Face::U, Face::R].map(|face| face.center() as u8)
    } else {
        &corners(size).stickers[0]
    };
    let sources = Vec::from_iter(holdings(size).into_iter().map(|holding| (inverse(&holding), holding)));
    let mut cubes = BTreeMap::new();
    for each in explanations {
        let letters = |sources: &[u8]| {
            let color = |&at: &u8| each.cube.0[usize::from(sources[usize::from(at)])].index();
            telling.iter().map(color).fold(0, |number, color| 6 * number + color)
        };
        let (_, upright) = sources.iter().min_by_key(|(sources, _)| letters(sources)).expect("there are 24");
        let facelets = each.cube.permuted(upright);
        let cube = cubes.entry(facelets.0).or_insert(RankedCube { facelets, chance: 0.0, explanation: None });
        cube.chance += each.chance;
        if each.is_exact && cube.explanation.as_ref().is_none_or(|best| best.chance < each.chance) {
            cube.explanation = Some(each);
        }
    }
    let mut cubes = Vec::from_iter(cubes.into_values());
    let least_chance = ABOVE_COINCIDENCE * UNEXPLAINED_CHANCE * Limits::of(size).same_cube_chance;
    for cube in cubes.iter_mut().filter(|cube| cube.chance < least_chance) {
        cube.explanation = None;
    }
    cubes.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    cubes
}

/// Whether the first cube can be acted on.
pub fn is_certain(cubes: &[RankedCube], seen: &SeenFaces) -> bool {
    let Some((first, others)) = cubes.split_first() else { return false };
    let limits = Limits::of(first.facelets.size());
    let unexplained =
        UNEXPLAINED_CHANCE * limits.same_face_chance.powi(seen.count() as i32).max(limits.same_cube_chance);
    let doubt = unexplained + others.iter().map(|cube| cube.chance).sum::<f64>();
    seen.count() >= limits.least_faces
        && first.explanation.is_some()
        && doubt < MAX_DOUBT * (first.chance + doubt)
}

/// The face to ask for: a centre's colour, or on a cube without centres a side.
pub fn next_face(size: Size, cubes: &[RankedCube], seen: &SeenFaces) -> Option<Face> {
    if size.has_centers() {
        most_telling_face(cubes, seen)
    } else {
        ROUND_THE_CUBE.get(seen.count()).copied()
    }
}

/// The unseen face whose look has the most entropy over the cubes, or the first of equal ones.
fn most_telling_face(cubes: &[RankedCube], seen: &SeenFaces) -> Option<Face> {
    let total: f64 = cubes.iter().map(|cube| cube.chance).sum();
    let entropy = |center: Face| {
        let mut shares = BTreeMap::new();
        for cube in cubes {
            *shares.entry(PackedFace::of(center, &cube.facelets).pattern()).or_insert(0.0) +=
                cube.chance / total;
        }
        shares.into_values().map(|share: f64| -share * share.ln()).sum::<f64>()
    };
    let unseen = Face::ALL.into_iter().filter(|&center| !seen.has(center));
    let scored = unseen.map(|center| (center, entropy(center)));
    scored.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|(center, _)| center)
}
