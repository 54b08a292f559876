//! A cube as a mask sees it: a label on each sticker, the same for stickers that can stand in for each other.
//!
//! That takes more than the same symbol, since a sticker cannot leave its piece: the whole pieces must read alike.
//! So one sticker's label tells all that matters about its piece, and how it is turned.

use crate::cube::Cube;
use crate::cube::pieces::{CORNERS, EDGES, Piece, Slots};

/// A label for each place. Labels of different kinds of piece are never compared.
pub type Labels = [u8; 54];

/// The bits of a label that number the pieces that read alike.
pub const CLASS: u8 = 0x0f;
/// The bit that is set if it shows when the piece is twisted or flipped.
pub const ORIENTED: u8 = 0x10;
/// The rest of a label counts, in this unit, which of its piece's stickers it is on.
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

/// The labels of a solved cube that bears these symbols.
pub fn of_symbols(symbols: &[u8; 54]) -> Labels {
    let mut labels = [0; 54];
    label(&CENTERS, symbols, &mut labels);
    label(&CORNERS.stickers, symbols, &mut labels);
    label(&EDGES.stickers, symbols, &mut labels);
    labels
}

fn label<const K: usize>(slots: &[[u8; K]], symbols: &[u8; 54], labels: &mut Labels) {
    // Each sticker's piece, read clockwise from that sticker.
    let mut readings = [0u32; 24];
    for (slot, readings) in slots.iter().zip(readings.chunks_mut(K)) {
        for (first, reading) in readings.iter_mut().enumerate() {
            *reading = (0..K)
                .fold(0, |read, side| read << 8 | u32::from(symbols[usize::from(slot[(first + side) % K])]));
        }
    }
    for (at, &sticker) in slots.as_flattened().iter().enumerate() {
        let alike = readings.iter().take_while(|&&other| other != readings[at]).count();
        let is_oriented = readings[at] != readings[at / K * K + (at + 1) % K];
        labels[usize::from(sticker)] =
            (alike / K) as u8 + u8::from(is_oriented) * ORIENTED + (alike % K) as u8 * SIDE;
    }
}

/// What each place of `cube` shows, if each sticker bears the value of its home place.
pub fn carried(cube: &Cube, at_home: &[u8; 54]) -> [u8; 54] {
    let mut shown = *at_home;
    carry(&CORNERS, cube.corners(), at_home, &mut shown);
    carry(&EDGES, cube.edges(), at_home, &mut shown);
    shown
}

fn carry<const N: usize, const K: usize>(
    slots: &Slots<N, K>,
    pieces: &[Piece; N],
    at_home: &[u8; 54],
    shown: &mut [u8; 54],
) {
    for (slot, piece) in slots.stickers.iter().zip(pieces) {
        for (side, &home) in slots.stickers[usize::from(piece.home)].iter().enumerate() {
            shown[usize::from(slot[(side + usize::from(piece.orientation)) % K])] =
                at_home[usize::from(home)];
        }
    }
}
