//! Faces that were shown turned. All 4,096 ways are bounded cheaply, so that few need an exact assignment.

use std::array::from_fn;

use super::assignment::piece_cost;
use super::{Costs, keep_cheapest};
use crate::cube::pieces::{CORNERS, EDGES, Slots};
use crate::cube::{Face, Move, Turn};

/// The cost of supposing that the cube was held wrongly at all, and then that of each face turned.
const ANY_TURN: f32 = 7.0;
const EACH_TURN: f32 = 2.0;

/// The clockwise quarter turns that put each face right, in two bits a face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turns(usize);

impl Turns {
    pub const NONE: Turns = Turns(0);

    /// Every face turned alike.
    pub fn all(quarters: usize) -> Turns {
        Turns(quarters * 0b01_01_01_01_01_01)
    }

    pub fn quarters(self, face: Face) -> u8 {
        (self.0 >> (2 * face.index()) & 3) as u8
    }

    pub fn cost(self) -> f32 {
        match Face::ALL.into_iter().filter(|&face| self.quarters(face) > 0).count() {
            0 => 0.0,
            faces => ANY_TURN + EACH_TURN * faces as f32,
        }
    }

    /// Something for each sample, moved to where its sticker is on the cube.
    pub fn onto_cube<T: Copy>(self, shown: &[T; 54]) -> [T; 54] {
        from_fn(|sticker| shown[self.sample_of(sticker)])
    }

    /// Something for each sticker of the cube, moved to where it was shown.
    pub fn as_shown<T: Copy>(self, on_cube: &[T; 54]) -> [T; 54] {
        let mut shown = *on_cube;
        for (sticker, &value) in on_cube.iter().enumerate() {
            shown[self.sample_of(sticker)] = value;
        }
        shown
    }

    fn sample_of(self, sticker: usize) -> usize {
        let face = Face::of_sticker(sticker);
        match self.quarters(face) {
            0 => sticker,
            quarters => Move::from(Turn::new(face, quarters).inverse()).permutation()[sticker].into(),
        }
    }
}

/// The `count` most promising ways, each with a cost that no cube turned that way can beat; the lowest first.
pub fn promising(costs: &Costs, count: usize) -> Vec<(f32, Turns)> {
    let mut bounds: Vec<f32> = (0..4096).map(|way| Turns(way).cost()).collect();
    add_bounds(&CORNERS, costs, &mut bounds);
    add_bounds(&EDGES, costs, &mut bounds);
    let mut best = Vec::new();
    for (way, bound) in bounds.into_iter().enumerate() {
        keep_cheapest(&mut best, count, bound, Turns(way));
    }
    best
}

/// Gives each slot its best piece, whether or not another slot wants it too.
fn add_bounds<const N: usize, const K: usize>(slots: &Slots<N, K>, costs: &Costs, bounds: &mut [f32]) {
    let mut known = vec![0.0; bounds.len()];
    for (faces, stickers) in slots.faces.iter().zip(slots.stickers) {
        let matters: usize = faces.iter().map(|face| 3 << (2 * face.index())).sum();
        for (way, bound) in bounds.iter_mut().enumerate() {
            if way & matters == way {
                let samples = stickers.map(|sticker| Turns(way).sample_of(sticker.into()) as u8);
                let each = slots.placements().map(|piece| piece_cost(slots, piece, samples, costs));
                known[way] = each.fold(f32::MAX, f32::min);
            }
            *bound += known[way & matters];
        }
    }
}
