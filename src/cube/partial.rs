//! The stickers of a partly painted cube that are wrong however the rest is painted.

use super::pieces::{CORNERS, EDGES, Piece};
use super::{Face, Stickers};

/// The stickers, in order, of each fully painted corner or edge that no cube has, or that is there more than once.
///
/// The centres may have any six different letters. If one is missing, the real pieces are unknown and nothing is
/// reported.
pub fn impossible_stickers(partial: &[Option<Face>; 54]) -> Vec<u8> {
    // Give unpainted stickers any letter, since their slots are skipped.
    let filled = Stickers(partial.map(|color| color.unwrap_or(Face::U)));
    let centered = Face::ALL.iter().all(|face| partial[face.center()].is_some());
    let Some(stickers) = filled.relettered().filter(|_| centered) else {
        return Vec::new();
    };
    let wrong_bits = impossible_bits(partial, CORNERS.stickers.as_flattened(), &CORNERS.identify(&stickers))
        | impossible_bits(partial, EDGES.stickers.as_flattened(), &EDGES.identify(&stickers));
    (0..54).filter(|at| wrong_bits >> at & 1 == 1).collect()
}

/// A bit for each wrong sticker in one kind of slot. It is neither generic nor inlined, to keep the wasm small.
#[inline(never)]
fn impossible_bits(partial: &[Option<Face>; 54], slots: &[u8], pieces: &[Option<Piece>]) -> u64 {
    let (mut wrong, mut first_copies) = (0, [0u64; 12]);
    for (slot, piece) in slots.chunks(slots.len() / pieces.len()).zip(pieces) {
        if slot.iter().any(|&at| partial[usize::from(at)].is_none()) {
            continue;
        }
        let slot_bits = slot.iter().fold(0, |bits, at| bits | 1 << at);
        match piece.map(|piece| &mut first_copies[usize::from(piece.home)]) {
            Some(first_copy) if *first_copy == 0 => *first_copy = slot_bits,
            Some(first_copy) => wrong |= slot_bits | *first_copy,
            None => wrong |= slot_bits,
        }
    }
    wrong
}
