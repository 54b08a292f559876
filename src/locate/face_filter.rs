//! Rules out deviations 64 at a time, by the four key stickers of a seen face. It is the search's inner loop.
//!
//! A set of deviations is a `u64`: in block `b`, bit `i` is the deviation `64 * b + i`.

use std::array::from_fn;

use super::deviation::Deviation;
use super::seen::{SeenFace, key_stickers};
use crate::cube::geometry::{identity, inverse};
use crate::cube::{Face, Size, Stickers};

pub const BLOCK: usize = u64::BITS as usize;

/// By each of the cube's 24 key stickers, then by key of a face: the deviations that bring that sticker to that key.
type Block = [[u64; 4]; 24];

pub struct KeySources {
    /// The cube's key stickers, side by side.
    keys: [usize; 24],
    /// The blocks for each face. On a 3×3×3 it is the one whose centre is on that side before the deviation.
    by_side: [Vec<Block>; 6],
}

impl KeySources {
    pub fn new(size: Size, deviations: &[Deviation]) -> KeySources {
        let keys: [usize; 24] = from_fn(|at| at / 4 * size.per_face() + key_stickers(size)[at % 4]);
        let mut numbers = identity(size);
        (0..).zip(keys).for_each(|(number, sticker)| numbers[sticker] = number);
        let mut by_side = from_fn(|_| vec![[[0; 4]; 24]; deviations.len().div_ceil(BLOCK)]);
        for (index, Deviation { effect, .. }) in deviations.iter().enumerate() {
            let sources = inverse(effect);
            for (side, blocks) in Face::ALL.into_iter().zip(&mut by_side) {
                let side = if size.has_centers() { size.face_of(effect[side.center()].into()) } else { side };
                for (key, &sticker) in keys[4 * side.index()..][..4].iter().enumerate() {
                    let source = numbers[usize::from(sources[sticker])];
                    blocks[index / BLOCK][usize::from(source)][key] |= 1 << (index % BLOCK);
                }
            }
        }
        KeySources { keys, by_side }
    }

    /// A filter for each of two faces, for deviations from `cube`, which must be legal.
    pub fn filters(&self, cube: &Stickers, faces: [&SeenFace; 2]) -> [FaceFilter<'_>; 2] {
        // Each colour is on four keys, so this keeps exactly those, one to a byte.
        let mut by_color = [0u32; 6];
        for (number, sticker) in (0..).zip(self.keys) {
            let numbers = &mut by_color[cube.0[sticker].index()];
            *numbers = *numbers << 8 | number;
        }
        faces.map(|face| {
            let sides = face.sides(cube);
            FaceFilter {
                sides: &self.by_side[sides[0].index()..][..sides.len()],
                stickers: face.keys.map(|color| by_color[color.index()].to_le_bytes()),
            }
        })
    }
}

/// For one cube and one seen face.
pub struct FaceFilter<'a> {
    /// The blocks of each side that the face may be.
    sides: &'a [Vec<Block>],
    /// For each key of the seen face, the cube's four key stickers of that colour.
    stickers: [[u8; 4]; 4],
}

/// The deviations after which a face has the seen keys, some way up.
pub struct KeyMatches {
    pub all: u64,
    pub at_least_three: u64,
}

impl FaceFilter<'_> {
    #[inline(always)]
    pub fn matches(&self, block: usize) -> KeyMatches {
        let mut matches = KeyMatches { all: 0, at_least_three: 0 };
        for blocks in self.sides {
            let block = &blocks[block];
            // By seen key, then by key of the face: the deviations that bring the first one's colour to the second.
            let mut brings = [[0; 4]; 4];
            for (sets, stickers) in brings.iter_mut().zip(&self.stickers) {
                for &sticker in stickers {
                    *sets = from_fn(|key| sets[key] | block[usize::from(sticker)][key]);
                }
            }
            for quarters in 0..4 {
                let [a, b, c, d] = from_fn(|seen| brings[seen][(seen + quarters) % 4]);
                matches.all |= a & b & c & d;
                matches.at_least_three |= (a & b & (c | d)) | (c & d & (a | b));
            }
        }
        matches
    }
}
