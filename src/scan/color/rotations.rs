//! Handles faces that were shown rotated. Each of the 4,096 combinations gets a cheap lower bound, so that few need an
//! exact assignment.

use std::array::from_fn;

use super::costs::Costs;
use crate::cube::pieces::{CORNERS, EDGES, Slots};
use crate::cube::{Face, Move, Size, Turn};

/// The cost of assuming that any face was rotated, and the extra cost of each rotated face.
const ANY_ROTATION_COST: f32 = 7.0;
const COST_PER_ROTATION: f32 = 2.0;

const COMBINATIONS: usize = 4096;

/// The clockwise quarter turns that put each face right, in two bits a face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FaceRotations(usize);

impl FaceRotations {
    pub const NONE: FaceRotations = FaceRotations(0);

    /// Every face rotated by the same amount.
    pub fn all(quarters: usize) -> FaceRotations {
        FaceRotations(quarters * 0b01_01_01_01_01_01)
    }

    pub fn quarters(self, face: Face) -> u8 {
        (self.0 >> (2 * face.index()) & 3) as u8
    }

    /// Returns a test for redundant rotations: those that repeat another because a face with these colours is
    /// symmetric.
    pub fn redundant(colors: &[usize; 54]) -> impl Fn(FaceRotations) -> bool + use<> {
        let mut bits = 0;
        for quarters in [1, 2] {
            let turned = FaceRotations::all(quarters).onto_cube(colors);
            for face in (0..6).filter(|face| turned[9 * face..][..9] == colors[9 * face..][..9]) {
                bits |= (4 - quarters) << (2 * face);
            }
        }
        move |rotations| rotations.0 & bits != 0
    }

    pub fn cost(self) -> f32 {
        match Face::ALL.into_iter().filter(|&face| self.quarters(face) > 0).count() {
            0 => 0.0,
            faces => ANY_ROTATION_COST + COST_PER_ROTATION * faces as f32,
        }
    }

    /// Moves each sample's value to its sticker's index on the cube.
    pub fn onto_cube<T: Copy>(self, shown: &[T; 54]) -> [T; 54] {
        from_fn(|sticker| shown[self.sample_of(sticker)])
    }

    /// The inverse of [`Self::onto_cube`].
    pub fn as_shown<T: Copy>(self, on_cube: &[T; 54]) -> [T; 54] {
        let mut shown = *on_cube;
        for (sticker, &value) in on_cube.iter().enumerate() {
            shown[self.sample_of(sticker)] = value;
        }
        shown
    }

    fn sample_of(self, sticker: usize) -> usize {
        let face = Size::Three.face_of(sticker);
        match self.quarters(face) {
            0 => sticker,
            quarters => {
                Move::from(Turn::new(face, quarters).inverse()).permutation(Size::Three)[sticker].into()
            }
        }
    }
}

/// Every combination of rotations, with a lower bound on the cost of its cubes.
pub fn bounds(costs: &Costs) -> impl Iterator<Item = (f32, FaceRotations)> + use<> {
    let mut bounds = vec![0.0; COMBINATIONS];
    add_bounds(&CORNERS, costs, &mut bounds);
    add_bounds(&EDGES, costs, &mut bounds);
    bounds.into_iter().zip((0..).map(FaceRotations))
}

/// Adds the cost of each slot's cheapest piece, even if another slot uses the same piece.
fn add_bounds<const N: usize, const K: usize>(slots: &Slots<N, K>, costs: &Costs, bounds: &mut [f32]) {
    let pieces: Vec<[Face; K]> = slots.placements().map(|piece| slots.colors(piece)).collect();
    let mut known = [0.0; COMBINATIONS];
    for (faces, stickers) in slots.faces.iter().zip(slots.stickers) {
        let slot_mask: usize = faces.iter().map(|face| 3 << (2 * face.index())).sum();
        let turned = stickers.map(|sticker| {
            [0, 1, 2, 3].map(|quarters| costs[FaceRotations::all(quarters).sample_of(sticker.into())])
        });
        for quarters in 0..1 << (2 * K) {
            let (mut combination, mut own) = (0, [[0.0; 6]; K]);
            for at in 0..K {
                combination |= (quarters >> (2 * at) & 3) << (2 * faces[at].index());
                own[at] = turned[at][quarters >> (2 * at) & 3];
            }
            let each = pieces.iter().map(|colors| (0..K).map(|at| own[at][colors[at].index()]).sum());
            known[combination] =
                each.fold(f32::MAX, |lowest, cost| if cost < lowest { cost } else { lowest });
        }
        for (combination, bound) in bounds.iter_mut().enumerate() {
            *bound += known[combination & slot_mask & (COMBINATIONS - 1)];
        }
    }
}
