//! Handles faces that were shown in the wrong order, as when the cube is turned the wrong way between pictures.

use std::sync::LazyLock;

use super::costs::{keep_cheapest, permutations};
use crate::cube::pieces::CORNERS;
use crate::cube::{Face, PerSticker};

/// For each face, the position at which it was shown: an index into the six pictures, which should be in `URFDLB` order.
pub type PositionsShown = [usize; 6];

pub const AS_SHOWN: PositionsShown = [0, 1, 2, 3, 4, 5];

/// The 30 arrangements, each held so that it moves the faces least.
pub static NEAREST_ARRANGEMENTS: LazyLock<Vec<PositionsShown>> =
    LazyLock::new(|| arrangements(&displacement));

/// Moves each face's values to where that face belongs.
pub fn in_face_order<T: Copy>(shown: &PerSticker<T>, positions_shown: PositionsShown) -> PerSticker<T> {
    let per_face = shown.size().per_face();
    PerSticker::from_fn(shown.size(), |sticker| {
        shown[positions_shown[sticker / per_face] * per_face + sticker % per_face]
    })
}

/// The 30 different arrangements of six faces on a cube. Each is in whichever of its 24 orientations has the lowest
/// `cost`.
pub fn arrangements(cost: &dyn Fn(PositionsShown) -> usize) -> Vec<PositionsShown> {
    let mut by_cost = Vec::new();
    for positions_shown in permutations() {
        keep_cheapest(&mut by_cost, usize::MAX, cost(positions_shown) as f32, positions_shown);
    }
    let (mut known, mut kept) = (Vec::new(), Vec::new());
    for (_, positions_shown) in by_cost {
        let corners = corners_of(positions_shown);
        if !known.contains(&corners) {
            known.push(corners);
            kept.push(positions_shown);
        }
    }
    kept
}

/// For each two faces, the third that follows them round a corner. It is the same however an arrangement is held.
pub fn corners_of(positions_shown: PositionsShown) -> [u8; 36] {
    let mut corners = [0; 36];
    for piece in CORNERS.placements() {
        let [first, second, third] = CORNERS.colors(piece).map(|face| positions_shown[face.index()]);
        corners[first * 6 + second] = third as u8 + 1;
    }
    corners
}

/// A penalty for moving faces. Moving the front costs most, then each other face, and the top breaks ties.
pub fn displacement(positions_shown: PositionsShown) -> usize {
    let moved = |face: Face| usize::from(positions_shown[face.index()] != face.index());
    16 * moved(Face::F) + 2 * Face::ALL.into_iter().map(moved).sum::<usize>() + moved(Face::U)
}
