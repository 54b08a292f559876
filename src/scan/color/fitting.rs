//! The ways in which six faces, whose colours are known, go together into a cube.

use std::array::from_fn;

use super::costs::{Costs, keep_cheapest};
use super::places::{self, Places};
use super::presentation::Showing;
use super::rotations::{self, Turns};
use crate::cube::{Color, Cube, Face, Stickers};

/// Every legal cube that has these six faces, in any order and any way up. The stickers keep their letters, so the
/// centres may move. Empty if there is none, as when two centres are alike.
pub fn fit_faces(faces: &Stickers) -> Vec<Stickers> {
    let ways = faces.relettered().map(|shown| all(&shown.0, Color::ALL)).unwrap_or_default();
    ways.into_iter().map(|showing| Stickers(showing.onto_cube(&faces.0))).collect()
}

/// Every showing under which these colours make a legal cube, each cube once. White is on top, and green in front
/// if it can be. Those whose `words` lie most as they usually do come first.
pub fn all(shown: &[Face; 54], words: [Color; 6]) -> Vec<Showing> {
    let is_strange =
        |places: Places, face: Face| usize::from(words[places[face.index()]] != Color::ALL[face.index()]);
    let strangeness =
        |places: Places| Face::ALL.into_iter().map(|face| is_strange(places, face)).sum::<usize>();
    let hold = |places: Places| {
        16 * is_strange(places, Face::U) + 8 * is_strange(places, Face::F) + strangeness(places)
    };
    let costs: Costs = shown.map(|own| from_fn(|color| f32::from(color != own.index())));
    let mut ways = Vec::new();
    for places in places::arrangements(&hold) {
        let is_idle = Turns::idle(&places::in_place(shown, places).map(Face::index));
        for (wrong, turns) in rotations::bounds(&Showing { places, turns: Turns::NONE }.costs(&costs)) {
            let showing = Showing { places, turns };
            if wrong == 0.0 && !is_idle(turns) && Cube::from_stickers(&showing.stickers(shown)).is_ok() {
                keep_cheapest(&mut ways, usize::MAX, strangeness(places) as f32, showing);
            }
        }
    }
    ways.into_iter().map(|(_, showing)| showing).collect()
}
