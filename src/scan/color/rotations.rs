//! Handles faces that were shown rotated.

use crate::cube::{Face, Move, PerSticker, Size, Turn};

/// The cost of assuming that any face was rotated, and the extra cost of each rotated face.
const ANY_ROTATION_COST: f32 = 7.0;
const COST_PER_ROTATION: f32 = 2.0;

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

    /// The same, with this face rotated by `quarters`.
    pub fn with(self, face: Face, quarters: usize) -> FaceRotations {
        FaceRotations(self.0 & !(3 << (2 * face.index())) | quarters << (2 * face.index()))
    }

    pub fn cost(self) -> f32 {
        match Face::ALL.into_iter().filter(|&face| self.quarters(face) > 0).count() {
            0 => 0.0,
            faces => ANY_ROTATION_COST + COST_PER_ROTATION * faces as f32,
        }
    }

    /// Moves each sample's value to its sticker's index on the cube.
    pub fn onto_cube<T: Copy>(self, shown: &PerSticker<T>) -> PerSticker<T> {
        PerSticker::from_fn(shown.size(), |sticker| shown[self.sample_of(shown.size(), sticker)])
    }

    /// The inverse of [`Self::onto_cube`].
    pub fn as_shown<T: Copy>(self, on_cube: &PerSticker<T>) -> PerSticker<T> {
        let mut shown = *on_cube;
        for (sticker, &value) in on_cube.iter().enumerate() {
            shown[self.sample_of(on_cube.size(), sticker)] = value;
        }
        shown
    }

    pub fn sample_of(self, size: Size, sticker: usize) -> usize {
        let face = size.face_of(sticker);
        match self.quarters(face) {
            0 => sticker,
            quarters => Move::from(Turn::new(face, quarters).inverse()).permutation(size)[sticker].into(),
        }
    }
}

/// For each face, in how many of its four rotations it looks different: 1, 2 or 4.
pub fn distinct_rotations<T: Copy + PartialEq>(colors: &PerSticker<T>) -> [usize; 6] {
    let turned = [1, 2].map(|quarters| (quarters, FaceRotations::all(quarters).onto_cube(colors)));
    Face::ALL.map(|face| {
        let is_same =
            |turned: &PerSticker<T>| colors.size().stickers_of(face).all(|at| turned[at] == colors[at]);
        turned.iter().find(|(_, turned)| is_same(turned)).map_or(4, |&(quarters, _)| quarters)
    })
}

/// The sets of four cells of a face that its rotations exchange, each in reading order. A fixed centre is in none.
pub fn orbits(size: Size) -> impl Iterator<Item = [usize; 4]> {
    (0..size.per_face()).filter_map(move |first| {
        let mut cells = [0, 1, 2, 3].map(|quarters| FaceRotations::all(quarters).sample_of(size, first));
        cells.sort_unstable();
        (cells[0] == first && cells[1] != first).then_some(cells)
    })
}
