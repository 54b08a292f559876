//! Sticker labels. Two stickers get the same label if the mask treats them as interchangeable.
//!
//! Equal symbols are not enough for that, because a sticker cannot leave its piece: all the symbols on the two pieces
//! must match. So one sticker's label gives its piece's class and orientation.

use crate::cube::Cube;
use crate::cube::pieces::{CORNERS, EDGES, Piece, Slots};

/// A label for each position. Labels of different kinds of piece are never compared.
pub type Labels = [u8; 54];

/// The bits of a label that give the piece's class. Pieces with matching symbols share a class.
pub const CLASS: u8 = 0x0f;
/// This bit is set if the piece's orientation matters.
pub const ORIENTED: u8 = 0x10;
/// The remaining bits say which sticker of its piece this is, in multiples of this value.
pub const SIDE: u8 = 0x20;

/// The centres, as six pieces of one sticker.
pub const CENTERS: [[u8; 1]; 6] = [[4], [13], [22], [31], [40], [49]];

/// The stickers of each slot: the centres, the corners and the edges.
pub fn slots() -> impl Iterator<Item = &'static [u8]> + Clone {
    let (corners, edges) = (CORNERS.stickers.iter(), EDGES.stickers.iter());
    CENTERS
        .iter()
        .map(|slot| &slot[..])
        .chain(corners.map(|slot| &slot[..]))
        .chain(edges.map(|slot| &slot[..]))
}

/// The labels of a solved cube that has these symbols on its stickers.
pub fn of_symbols(symbols: &[u8; 54]) -> Labels {
    let mut labels = [0; 54];
    label(&CENTERS, symbols, &mut labels);
    label(&CORNERS.stickers, symbols, &mut labels);
    label(&EDGES.stickers, symbols, &mut labels);
    labels
}

fn label<const K: usize>(slots: &[[u8; K]], symbols: &[u8; 54], labels: &mut Labels) {
    // For each sticker, the symbols of its piece, clockwise from that sticker.
    let mut readings = [0u32; 24];
    for (slot, readings) in slots.iter().zip(readings.chunks_mut(K)) {
        for (first, reading) in readings.iter_mut().enumerate() {
            *reading = (0..K)
                .fold(0, |read, side| read << 8 | u32::from(symbols[usize::from(slot[(first + side) % K])]));
        }
    }
    for (at, &sticker) in slots.as_flattened().iter().enumerate() {
        let first_match = readings.iter().take_while(|&&other| other != readings[at]).count();
        let is_oriented = readings[at] != readings[at / K * K + (at + 1) % K];
        labels[usize::from(sticker)] =
            (first_match / K) as u8 + u8::from(is_oriented) * ORIENTED + (first_match % K) as u8 * SIDE;
    }
}

/// The value at each position of `cube`, if each sticker has the value that `at_home` gives its home position.
pub fn carried(cube: &Cube, at_home: &[u8; 54]) -> [u8; 54] {
    let mut values = *at_home;
    carry(&CORNERS, cube.corners(), at_home, &mut values);
    carry(&EDGES, cube.edges(), at_home, &mut values);
    values
}

fn carry<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    pieces: &[Piece; N],
    at_home: &[u8; 54],
    shown: &mut [u8; 54],
) {
    for (slot, piece) in slots.stickers.iter().zip(pieces) {
        for (at, home) in slots.homes(slot, *piece) {
            shown[at] = at_home[home];
        }
    }
}
