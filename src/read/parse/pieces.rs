//! Makes a cube from a list of its pieces.

use crate::cube::{Face, Palette, Size, Stickers, geometry};
use crate::read::form::{PieceArrays, REID_SLOTS, ReidString};
use crate::read::layout::Layout;
use crate::read::reading::{PastedCube, Reading, TextForm};

/// The slots in Kociemba's order. Each name lists its faces clockwise, from the face that defines orientation.
const CORNER_SLOTS: &str = "URF UFL ULB UBR DFR DLF DBL DRB";
const EDGE_SLOTS: &str = "UR UF UL UB DR DF DL DB FR FL BL BR";

pub fn parse_reid(reid: &ReidString) -> PastedCube {
    let mut stickers = Stickers::solved();
    for (slot, colors) in REID_SLOTS.split(' ').zip(&reid.pieces) {
        paint(&mut stickers, &faces(slot), colors);
    }
    pasted_cube(stickers, &reid.ignored)
}

pub fn parse_arrays(arrays: &PieceArrays) -> PastedCube {
    let mut stickers = Stickers::solved();
    for (names, [pieces, orientations]) in [(CORNER_SLOTS, &arrays.corners), (EDGE_SLOTS, &arrays.edges)] {
        let slots: Vec<Vec<Face>> = names.split(' ').map(faces).collect();
        for (at, slot) in slots.iter().enumerate() {
            let mut colors = slots[pieces[at]].clone();
            colors.rotate_right(orientations[at]);
            paint(&mut stickers, slot, &colors);
        }
    }
    for (face, &color) in Face::ALL.into_iter().zip(&arrays.centers) {
        stickers.0[face.center()] = Face::ALL[color];
    }
    pasted_cube(stickers, &arrays.ignored)
}

fn faces(name: &str) -> Vec<Face> {
    name.chars().filter_map(Face::from_letter).collect()
}

/// Gives each face of a slot its colour.
fn paint(stickers: &mut Stickers, slot: &[Face], colors: &[Face]) {
    let point = geometry::meeting_point(Size::Three, slot);
    for (&face, &color) in slot.iter().zip(colors) {
        stickers.0[usize::from(geometry::sticker_on(Size::Three, face, point))] = color;
    }
}

fn pasted_cube(stickers: Stickers, ignored: &[String]) -> PastedCube {
    let lettered = stickers.relettered();
    let reading = Reading {
        size: Size::Three,
        stickers: lettered.unwrap_or(stickers),
        layout: Layout::URFDLB,
        palette: lettered.map_or_else(Palette::default, |_| Palette::default().relettered_for(&stickers)),
        alternatives: Vec::new(),
        moves: None,
        ignored: ignored.to_vec(),
    };
    PastedCube::new(reading, TextForm::Pieces)
}
