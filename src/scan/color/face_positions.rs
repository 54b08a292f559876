//! Handles faces that were shown in the wrong order, as when the cube is turned the wrong way between pictures.

use std::array::from_fn;

use super::costs::{keep_cheapest, permutations};
use crate::cube::Face;
use crate::cube::pieces::CORNERS;

/// For each face, the place in `URFDLB` at which it was shown.
pub type Places = [usize; 6];

pub const AS_SHOWN: Places = [0, 1, 2, 3, 4, 5];

/// Moves each face's nine values to where that face belongs.
pub fn in_place<T: Copy>(shown: &[T; 54], places: Places) -> [T; 54] {
    from_fn(|sticker| shown[places[sticker / 9] * 9 + sticker % 9])
}

/// The 30 different arrangements of six faces on a cube. Each is in whichever of its 24 orientations has the lowest
/// `cost`.
pub fn arrangements(cost: &dyn Fn(Places) -> usize) -> Vec<Places> {
    let mut by_cost = Vec::new();
    for places in permutations() {
        keep_cheapest(&mut by_cost, usize::MAX, cost(places) as f32, places);
    }
    // Two arrangements are the same if they have the same corners.
    let (mut known, mut kept) = (Vec::new(), Vec::new());
    for (_, places) in by_cost {
        let mut corners = [0u8; 36];
        for piece in CORNERS.placements() {
            let [first, second, third] = CORNERS.colors(piece).map(|face| places[face.index()]);
            corners[first * 6 + second] = third as u8 + 1;
        }
        if !known.contains(&corners) {
            known.push(corners);
            kept.push(places);
        }
    }
    kept
}

/// A penalty for moving faces. Moving the front costs most, then each other face, and the top breaks ties.
pub fn displacement(places: Places) -> usize {
    let moved = |face: Face| usize::from(places[face.index()] != face.index());
    16 * moved(Face::F) + 2 * Face::ALL.into_iter().map(moved).sum::<usize>() + moved(Face::U)
}
