//! The stickers of a partly painted cube that show it to be impossible, however the rest is painted.

use super::pieces::{EDGES, Piece, WINGS, corners};
use super::scheme::likeliest_scheme;
use super::{Face, PerSticker, Size, Stickers};

/// The stickers, in order, of each fully painted corner or edge that no cube has, or that is there more than once.
///
/// The centres of a 3×3×3 may have any six different letters. If one is missing, the real pieces are unknown and nothing
/// is reported. Other sizes are judged by the scheme that most of the painted pieces agree with.
pub fn impossible_stickers(partial: &PerSticker<Option<Face>>) -> Vec<u8> {
    // Give unpainted stickers any letter, since their slots are skipped.
    let (size, filled) = (partial.size(), Stickers(partial.map(|color| color.unwrap_or(Face::U))));
    let wrong_bits = |stickers: &Stickers| {
        impossible_bits(partial, corners(size).stickers.as_flattened(), &corners(size).identify(stickers))
            | match size {
                _ if size.has_centers() => {
                    impossible_bits(partial, EDGES.stickers.as_flattened(), &EDGES.identify(stickers))
                }
                Size::Four => {
                    impossible_bits(partial, WINGS.stickers.as_flattened(), &WINGS.identify(stickers))
                }
                _ => 0,
            }
    };
    let scheme = if size.has_centers() {
        filled.scheme().filter(|_| Face::ALL.iter().all(|face| partial[face.center()].is_some()))
    } else {
        Some(likeliest_scheme(&filled, |stickers| wrong_bits(stickers).count_ones()))
    };
    let wrong = scheme.map_or(0, |scheme| wrong_bits(&filled.lettered_by(&scheme)));
    (0..size.stickers() as u8).filter(|at| wrong >> at & 1 == 1).collect()
}

/// A bit for each wrong sticker in one kind of slot. It is neither generic nor inlined, to keep the wasm small.
#[inline(never)]
fn impossible_bits(partial: &[Option<Face>], slots: &[u8], pieces: &[Option<Piece>]) -> u128 {
    let (mut wrong, mut first_copies) = (0, [0u128; 24]);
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
