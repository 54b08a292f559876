//! The orders in which people write a cube's stickers.

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::geometry::{self, Permutation, Vector};
use crate::cube::{Face, PerSticker, Size};

/// How text describes a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Face by face in this order, which must name each face once; each face row by row.
    Faces([Face; 6]),
    /// Line by line across the whole net.
    Net,
    /// No stickers: moves applied to a solved cube.
    Moves,
}

impl Layout {
    /// The project's own order.
    pub const URFDLB: Layout = Layout::Faces(Face::ALL);
    /// The order of the net's faces, which robots and several Python libraries use.
    pub const ULFRBD: Layout = Layout::Faces([U, L, F, R, B, D]);
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Layout::Faces(order) => order.iter().try_for_each(|face| f.write_char(face.letter())),
            Layout::Net => f.write_str("net"),
            Layout::Moves => f.write_str("moves"),
        }
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The index of the sticker that each symbol stands for, when faces are written one after another.
pub fn face_by_face(size: Size, order: [Face; 6]) -> Permutation {
    let per_face = size.per_face();
    PerSticker::from_fn(size, |at| (order[at / per_face].index() * per_face + at % per_face) as u8)
}

/// An unfolded cube: a band of faces that starts with the left one, and the other faces above and below it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Net {
    /// The faces in the band: 4, or 3 when the back hangs below the bottom face.
    pub band: usize,
    /// The band's face that the top face stands on.
    pub above: usize,
    /// The band's face that the bottom face hangs from.
    pub below: usize,
}

impl Net {
    /// The usual net.
    pub const CROSS: Net = Net { band: 4, above: 1, below: 1 };
    /// The net with the back below the bottom.
    pub const UPRIGHT_CROSS: Net = Net { band: 3, above: 1, below: 1 };

    /// The number of stickers in each line.
    pub fn line_lengths(self, size: Size) -> impl Iterator<Item = usize> {
        let side = size.layers();
        (0..side * (7 - self.band)).map(move |line| if line / side == 1 { side * self.band } else { side })
    }

    /// The index of the sticker that each symbol stands for, found by folding the net round the cube.
    pub fn sticker_indices(self, size: Size) -> Permutation {
        let (side, mut stickers) = (size.layers(), Vec::new());
        for (line, length) in self.line_lengths(size).enumerate() {
            for column in 0..length {
                let face_column = [self.above, column / side, self.below, self.below][line / side];
                // The sticker as if it were on the front face, rolled to its row and then to its column.
                let on_front = size.stickers_of(F).start + line % side * side + column % side;
                let roll = |point: Vector, face, turns| {
                    (0..turns).fold(point, |point, _| geometry::quarter_turn(face, point))
                };
                let point = roll(geometry::position(size, on_front), L, (line / side + 3) % 4);
                let point = roll(point, D, (face_column + 3) % 4);
                stickers
                    .extend((0..size.stickers()).find(|&sticker| geometry::position(size, sticker) == point));
            }
        }
        PerSticker::from_fn(size, |at| stickers[at] as u8)
    }
}
