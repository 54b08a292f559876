//! Rules out deviations 64 at a time, by the four edges of a seen face. It is the search's inner loop.
//!
//! A set of deviations is a `u64`: in block `b`, bit `i` is the deviation `64 * b + i`.

use std::array::from_fn;

use super::deviation::Deviation;
use super::seen::{SeenFace, edge_stickers, side_with};
use crate::cube::geometry::inverse;
use crate::cube::{Face, Size, Stickers};

pub const BLOCK: usize = u64::BITS as usize;

/// By sticker, then by edge of a face: the deviations that bring that sticker to that edge.
type Block = [[u64; 4]; 54];

/// The blocks for each face, by the side that its centre is on before the deviation.
pub struct EdgeSources([Vec<Block>; 6]);

impl EdgeSources {
    pub fn new(deviations: &[Deviation]) -> EdgeSources {
        let mut by_side = from_fn(|_| vec![[[0; 4]; 54]; deviations.len().div_ceil(BLOCK)]);
        for (index, Deviation { effect, .. }) in deviations.iter().enumerate() {
            let sources = inverse(effect);
            for (side, blocks) in Face::ALL.into_iter().zip(&mut by_side) {
                let stickers = edge_stickers(Size::Three.face_of(effect[side.center()].into()));
                for (edge, sticker) in stickers.into_iter().enumerate() {
                    blocks[index / BLOCK][usize::from(sources[sticker])][edge] |= 1 << (index % BLOCK);
                }
            }
        }
        EdgeSources(by_side)
    }

    /// A filter for each of two faces, for deviations from `cube`, which must be legal.
    pub fn filters(&self, cube: &Stickers, faces: [&SeenFace; 2]) -> [EdgeFilter<'_>; 2] {
        // Each colour is on four edges, so this keeps exactly those, one to a byte.
        let mut by_color = [0u32; 6];
        for side in Face::ALL {
            for sticker in edge_stickers(side) {
                let stickers = &mut by_color[cube.0[sticker].index()];
                *stickers = *stickers << 8 | sticker as u32;
            }
        }
        faces.map(|face| EdgeFilter {
            blocks: &self.0[side_with(face.center, cube).index()],
            stickers: face.edges.map(|color| by_color[color.index()].to_le_bytes()),
        })
    }
}

/// For one cube and one seen face.
pub struct EdgeFilter<'a> {
    blocks: &'a [Block],
    /// For each edge of the seen face, the cube's four edge stickers of that colour.
    stickers: [[u8; 4]; 4],
}

/// The deviations after which a face has the seen edges, some way up.
pub struct EdgeMatches {
    pub all: u64,
    pub at_least_three: u64,
}

impl EdgeFilter<'_> {
    #[inline(always)]
    pub fn matches(&self, block: usize) -> EdgeMatches {
        let block = &self.blocks[block];
        // By seen edge, then by edge of the face: the deviations that bring the first one's colour to the second.
        let mut brings = [[0; 4]; 4];
        for (sets, stickers) in brings.iter_mut().zip(&self.stickers) {
            for &sticker in stickers {
                *sets = from_fn(|edge| sets[edge] | block[usize::from(sticker)][edge]);
            }
        }
        let mut matches = EdgeMatches { all: 0, at_least_three: 0 };
        for quarters in 0..4 {
            let [a, b, c, d] = from_fn(|seen| brings[seen][(seen + quarters) % 4]);
            matches.all |= a & b & c & d;
            matches.at_least_three |= (a & b & (c | d)) | (c & d & (a | b));
        }
        matches
    }
}
