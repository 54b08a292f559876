//! A labelled cube in two 128-bit vectors, so that a move is two byte shuffles. [`Labels`] is the unpacked form.
//!
//! A lane holds the label on the first sticker of a slot. The corners and then the centres share one vector.

use wide::u8x16;

use super::labels::{self, Labels, ORIENTED, SIDE};
use crate::cube::{Move, Size};
use crate::search::packed::shuffle;

/// Each slot's vector, its lane there, and its stickers.
fn lanes() -> impl Iterator<Item = (usize, usize, &'static [u8])> + Clone {
    labels::slots().enumerate().map(|(at, slot)| match slot.len() {
        1 => (0, 8 + at, slot),
        3 => (0, at - 6, slot),
        _ => (1, at - 14, slot),
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State([u8x16; 2]);

impl State {
    pub fn new(labels: &Labels) -> State {
        let mut vectors = [[0; 16]; 2];
        for (vector, lane, slot) in lanes() {
            vectors[vector][lane] = labels[usize::from(slot[0])];
        }
        State(vectors.map(u8x16::new))
    }

    #[inline(always)]
    pub fn after(&self, packed: &PackedMove) -> State {
        let turn = |vector: usize, sides: u8| {
            let (moved, oriented) = (shuffle(self.0[vector], packed.sources[vector]), u8x16::splat(ORIENTED));
            let turned = moved + (packed.sides[vector] & (moved & oriented).simd_eq(oriented));
            // Reduce modulo a full turn. For a smaller value the subtraction wraps round, so `min` keeps the original.
            turned.min(turned - u8x16::splat(sides * SIDE))
        };
        State([turn(0, 3), turn(1, 2)])
    }

    /// A hash in which every bit depends on the whole state.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        const ODD: [u64; 4] =
            [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0xd6e8_feb8_6659_fd93, 0xa076_1d64_78bd_642f];
        let words: [u64; 4] = bytemuck::cast(self.0);
        let part = |at: usize| words[at].wrapping_mul(ODD[at]);
        let sum = (part(0) ^ part(1).rotate_left(32)).wrapping_add(part(2).rotate_left(16) ^ part(3));
        let mixed = (sum ^ sum >> 32).wrapping_mul(ODD[0]);
        mixed ^ mixed >> 32
    }
}

/// What a move does to a [`State`].
#[derive(Clone, Copy, Debug)]
pub struct PackedMove {
    /// The lane that each lane is filled from.
    sources: [u8x16; 2],
    /// Which sticker of that slot comes first after the move, in units of [`SIDE`].
    sides: [u8x16; 2],
}

impl PackedMove {
    pub fn new(each: Move) -> PackedMove {
        let mut homes = [(0, 0); 54];
        for (_, lane, slot) in lanes() {
            for (side, &sticker) in (0..).zip(slot) {
                homes[usize::from(sticker)] = (lane as u8, side * SIDE);
            }
        }
        // The last lane is spare in both vectors, and stays zero.
        let (mut sources, mut sides) = ([[15; 16]; 2], [[0; 16]; 2]);
        let origins = each.inverse().permutation(Size::Three);
        for (vector, lane, slot) in lanes() {
            (sources[vector][lane], sides[vector][lane]) = homes[usize::from(origins[usize::from(slot[0])])];
        }
        PackedMove { sources: sources.map(u8x16::new), sides: sides.map(u8x16::new) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::masks::Mask;

    #[test]
    fn a_packed_state_matches_its_labels_after_each_move() {
        for (name, _) in Mask::NAMED {
            let mut labels = name.parse::<Mask>().unwrap().labels();
            let mut state = State::new(&labels);
            for each in Move::all(Size::Three).step_by(5).chain(Move::all(Size::Three)) {
                labels =
                    each.inverse().permutation(Size::Three).as_3x3().map(|from| labels[usize::from(from)]);
                state = state.after(&PackedMove::new(each));
                assert_eq!(state, State::new(&labels), "{name} after {each}");
            }
        }
    }
}
