//! Faces that were shown in one another's places, as when the cube is turned the wrong way between two of them.

use std::array::from_fn;

use super::{Costs, keep_cheapest, orders, turns};
use crate::cube::Face;
use crate::cube::pieces::CORNERS;

/// For each face, the place in `URFDLB` at which it was shown.
pub type Places = [usize; 6];

/// Something for each sample, moved with its face to where that face belongs.
pub fn in_place<T: Copy>(shown: &[T; 54], places: Places) -> [T; 54] {
    from_fn(|sticker| shown[places[sticker / 9] * 9 + sticker % 9])
}

/// The places in which the faces make the most real pieces, however each is turned. `None` if they are in them.
pub fn likeliest(costs: &Costs) -> Option<Places> {
    let mut by_moves = Vec::new();
    // Of the ways to hold one cube, the one kept has the front in its place, then the most faces, then the top.
    for places in orders().filter(|places| places[Face::F.index()] == Face::F.index()) {
        let moved = (0..6).filter(|&face| places[face] != face).count();
        let top_moved = places[Face::U.index()] != Face::U.index();
        keep_cheapest(&mut by_moves, usize::MAX, (2 * moved + usize::from(top_moved)) as f32, places);
    }
    // The orders make only 30 different cubes, which their corners tell apart.
    let (mut tried, mut best) = (Vec::new(), Vec::new());
    for &(_, places) in &by_moves {
        let mut corners = [0; 36];
        for piece in CORNERS.placements() {
            let [first, second, third] = CORNERS.colors(piece).map(|face| places[face.index()]);
            corners[first * 6 + second] = third + 1;
        }
        if !tried.contains(&corners) {
            tried.push(corners);
            let costs = in_place(costs, places).map(|costs| places.map(|color| costs[color]));
            keep_cheapest(&mut best, 1, turns::promising(&costs, 1)[0].0, places);
        }
    }
    Some(best[0].1).filter(|&places| places != by_moves[0].1)
}
