//! Fits six faces with known colours together into a cube.

use std::array::from_fn;

use super::costs::{Costs, keep_cheapest};
use super::face_positions::{self, PositionsShown};
use super::presentation::Presentation;
use super::rotations::{self, FaceRotations};
use crate::cube::{Color, Cube, Face, Stickers};

/// Every legal cube that has these six faces, in any order and any way up. The stickers keep their letters, so the
/// centres may move. Empty if there is none, as when two centres are alike.
pub fn fit_faces(faces: &Stickers) -> Vec<Stickers> {
    let presentations =
        faces.relettered().map(|shown| legal_presentations(shown.0.as_3x3(), Color::ALL)).unwrap_or_default();
    presentations
        .into_iter()
        .map(|presentation| Stickers(presentation.onto_cube(faces.0.as_3x3()).into()))
        .collect()
}

/// Every presentation that makes these colours a legal cube, once for each cube. White is on top, and green is in front
/// if possible. Those whose `names` are closest to the usual scheme come first.
pub fn legal_presentations(shown: &[Face; 54], names: [Color; 6]) -> Vec<Presentation> {
    let is_unusual = |positions_shown: PositionsShown, face: Face| {
        usize::from(names[positions_shown[face.index()]] != Color::ALL[face.index()])
    };
    let unusual_count = |positions_shown: PositionsShown| {
        Face::ALL.into_iter().map(|face| is_unusual(positions_shown, face)).sum::<usize>()
    };
    let holding_cost = |positions_shown: PositionsShown| {
        16 * is_unusual(positions_shown, Face::U)
            + 8 * is_unusual(positions_shown, Face::F)
            + unusual_count(positions_shown)
    };
    let costs: Costs = shown.map(|own| from_fn(|color| f32::from(color != own.index())));
    let mut presentations = Vec::new();
    for positions_shown in face_positions::arrangements(&holding_cost) {
        let is_redundant =
            FaceRotations::redundant(&face_positions::in_face_order(shown, positions_shown).map(Face::index));
        for (mismatch_cost, rotations) in
            rotations::bounds(&Presentation { positions_shown, rotations: FaceRotations::NONE }.costs(&costs))
        {
            let presentation = Presentation { positions_shown, rotations };
            if mismatch_cost == 0.0
                && !is_redundant(rotations)
                && Cube::from_stickers(&presentation.stickers(shown)).is_ok()
            {
                keep_cheapest(
                    &mut presentations,
                    usize::MAX,
                    unusual_count(positions_shown) as f32,
                    presentation,
                );
            }
        }
    }
    presentations.into_iter().map(|(_, presentation)| presentation).collect()
}
