//! Faces that were shown in one another's places, as when the cube is turned the wrong way between two of them.

use std::array::from_fn;

use super::costs::{keep_cheapest, permutations};
use crate::cube::Face;
use crate::cube::pieces::CORNERS;

/// For each face, the place in `URFDLB` at which it was shown.
pub type Places = [usize; 6];

pub const AS_SHOWN: Places = [0, 1, 2, 3, 4, 5];

/// Something for each sample, moved with its face to where that face belongs.
pub fn in_place<T: Copy>(shown: &[T; 54], places: Places) -> [T; 54] {
    from_fn(|sticker| shown[places[sticker / 9] * 9 + sticker % 9])
}

/// The 30 different cubes that six faces can make. Of the 24 ways to hold each, the one kept has the least `cost`.
pub fn arrangements(cost: &dyn Fn(Places) -> usize) -> Vec<Places> {
    let mut by_cost = Vec::new();
    for places in permutations() {
        keep_cheapest(&mut by_cost, usize::MAX, cost(places) as f32, places);
    }
    // Their corners tell the cubes apart.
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

/// How far the faces are from where they were shown: the front counts most, then how many moved, then the top.
pub fn displacement(places: Places) -> usize {
    let moved = |face: Face| usize::from(places[face.index()] != face.index());
    16 * moved(Face::F) + 2 * Face::ALL.into_iter().map(moved).sum::<usize>() + moved(Face::U)
}
