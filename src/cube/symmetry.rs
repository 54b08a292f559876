//! The 48 ways to rotate and mirror the cube. Conjugating a cube by any of them keeps its distance from solved.
//!
//! They are numbered so that the first 8 keep all three axes in place, and the first 16 keep the U–D axis.

use super::geometry::{self, Vector};
use super::pieces::{Piece, Slots};
use super::{Face, Turn};

/// A rotation or reflection of the whole cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// How many symmetries there are.
    pub const COUNT: usize = 48;
    /// The mirror that exchanges the R–L and F–B axes.
    pub const SWAP_SIDES: Symmetry = Symmetry(8);
    /// Three rotations, each of which makes a different axis the U–D axis.
    pub const AXES: [Symmetry; 3] = [Symmetry(0), Symmetry(16), Symmetry(32)];

    /// The first `count` symmetries: a group when `count` is 8, 16 or 48.
    pub fn first(count: usize) -> impl Iterator<Item = Symmetry> + Clone {
        (0..count.min(Symmetry::COUNT) as u8).map(Symmetry)
    }

    /// The symmetry's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether it turns clockwise into anticlockwise.
    pub const fn mirrors(self) -> bool {
        (self.0 & 15).count_ones() % 2 == 1
    }

    /// This symmetry followed by `next`.
    #[must_use]
    pub fn then(self, next: Symmetry) -> Symmetry {
        Symmetry::from_probe_image(next.apply(self.apply(PROBE)))
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Symmetry {
        let mut point = [0; 3];
        for (source, axis) in self.apply(PROBE).into_iter().zip(PROBE) {
            point[usize::from(source.unsigned_abs()) - 1] = axis * source.signum();
        }
        Symmetry::from_probe_image(point)
    }

    /// A turn conjugated by the symmetry.
    pub fn turn(self, turn: Turn) -> Turn {
        let image = Turn::new(self.face(turn.face()), turn.quarters());
        if self.mirrors() { image.inverse() } else { image }
    }

    /// For each slot, the slot that it maps to, and the index there of its first face.
    pub fn slots<const N: usize, const K: usize>(self, slots: &Slots<N, K>) -> [Piece; N] {
        slots.faces.map(|faces| {
            let carried = faces.map(|face| self.face(face));
            let is_target = |piece: &Piece| {
                let faces = &slots.faces[usize::from(piece.home)];
                faces[usize::from(piece.orientation)] == carried[0]
                    && carried.iter().all(|face| faces.contains(face))
            };
            slots.placements().find(is_target).expect("a symmetry carries slots to slots")
        })
    }

    fn face(self, face: Face) -> Face {
        let normal = self.apply(geometry::normal(face));
        Face::ALL.into_iter().find(|&each| geometry::normal(each) == normal).expect("normals stay normals")
    }

    /// Bits 4–5 cycle the axes, bit 3 exchanges x and z, and bits 0–2 negate an axis each.
    fn apply(self, point: Vector) -> Vector {
        let mut point: Vector = std::array::from_fn(|axis| point[(axis + self.index() / 16) % 3]);
        if self.0 & 8 != 0 {
            point.swap(0, 2);
        }
        std::array::from_fn(|axis| if self.0 >> axis & 1 == 1 { -point[axis] } else { point[axis] })
    }

    fn from_probe_image(point: Vector) -> Symmetry {
        let cycles = (point[1].unsigned_abs() + 1) % 3;
        let swaps = point[0].unsigned_abs() != cycles + 1;
        let signs = (0..3).fold(0, |bits, axis| bits | u8::from(point[axis] < 0) << axis);
        Symmetry(cycles * 16 + u8::from(swaps) * 8 + signs)
    }
}

/// Every symmetry maps this point to a different point, so its image identifies the symmetry.
const PROBE: Vector = [1, 2, 3];
