//! Weighs the cubes that the explanations lead to: which is likeliest, whether it is certain, and what to ask next.

use std::collections::BTreeMap;

use super::explanations::Explanation;
use super::seen::{Ring, SeenFaces, side_with};
use crate::cube::geometry::Permutation;
use crate::cube::{Face, Size, Stickers, holding};

/// The first cube is certain if all the alternatives together have less than this share of the chance.
const MAX_DOUBT: f64 = 0.003;
/// The chance of a cube that the search does not reach.
const UNEXPLAINED_CHANCE: f64 = 0.2;
/// The chance that such a cube shows a given face. It is 4 in 6⁸ for a random cube, but one that went wrong a few times
/// is far from random, so this is set 40 times as high.
const SAME_FACE_CHANCE: f64 = 1e-4;

/// A cube with all its explanations merged.
pub struct RankedCube {
    /// With each centre on its own face.
    pub facelets: Stickers,
    chance: f64,
    /// The likeliest exact explanation, if it has one.
    pub explanation: Option<Explanation>,
}

/// The different cubes, the likeliest first.
pub fn rank(explanations: Vec<Explanation>) -> Vec<RankedCube> {
    let holdings = Face::ALL.map(|up| Face::ALL.map(|front| holding(Size::Three, up, front)));
    let mut cubes = BTreeMap::new();
    for each in explanations {
        let [up, front] = [Face::U, Face::F].map(|center| side_with(center, &each.cube).index());
        let upright: &Permutation = holdings[up][front].as_ref().expect("the centres were checked");
        let facelets = each.cube.permuted(upright);
        let cube = cubes.entry(facelets.0).or_insert(RankedCube { facelets, chance: 0.0, explanation: None });
        cube.chance += each.chance;
        if each.is_exact && cube.explanation.as_ref().is_none_or(|best| best.chance < each.chance) {
            cube.explanation = Some(each);
        }
    }
    let mut cubes = Vec::from_iter(cubes.into_values());
    cubes.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    cubes
}

/// Whether the first cube can be acted on. One face never shows a turn of that face, so it takes two.
pub fn is_certain(cubes: &[RankedCube], seen: &SeenFaces) -> bool {
    let Some((first, others)) = cubes.split_first() else { return false };
    let unexplained = UNEXPLAINED_CHANCE * SAME_FACE_CHANCE.powi(seen.count() as i32);
    let doubt = unexplained + others.iter().map(|cube| cube.chance).sum::<f64>();
    seen.count() > 1 && first.explanation.is_some() && doubt < MAX_DOUBT * (first.chance + doubt)
}

/// The unseen face whose look has the most entropy over the cubes, or the first of equal ones.
pub fn most_telling_face(cubes: &[RankedCube], seen: &SeenFaces) -> Option<Face> {
    let total: f64 = cubes.iter().map(|cube| cube.chance).sum();
    let entropy = |center: Face| {
        let mut shares = BTreeMap::new();
        for cube in cubes {
            *shares.entry(Ring::round(center, &cube.facelets).pattern()).or_insert(0.0) +=
                cube.chance / total;
        }
        shares.into_values().map(|share: f64| -share * share.ln()).sum::<f64>()
    };
    let unseen = Face::ALL.into_iter().filter(|&center| !seen.has(center));
    let scored = unseen.map(|center| (center, entropy(center)));
    scored.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|(center, _)| center)
}
