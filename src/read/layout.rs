//! The orders in which people write the 54 stickers.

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
pub fn face_by_face(order: [Face; 6]) -> Permutation {
    PerSticker::from_fn(Size::Three, |at| (order[at / 9].index() * 9 + at % 9) as u8)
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
    pub fn line_lengths(self) -> impl Iterator<Item = usize> {
        (0..3 * (7 - self.band)).map(move |line| if line / 3 == 1 { 3 * self.band } else { 3 })
    }

    /// The index of the sticker that each symbol stands for, found by folding the net round the cube.
    pub fn sticker_indices(self) -> Permutation {
        let mut stickers = Vec::new();
        for (line, length) in self.line_lengths().enumerate() {
            for column in 0..length {
                let face_column = [self.above, column / 3, self.below, self.below][line / 3];
                // The sticker as if it were on the front face, rolled to its row and then to its column.
                let point: Vector = [2 * (column % 3) as i8 - 2, 2 - 2 * (line % 3) as i8, 3];
                let roll = |point, face, turns| {
                    (0..turns).fold(point, |point, _| geometry::quarter_turn(face, point))
                };
                let point = roll(roll(point, L, (line / 3 + 3) % 4), D, (face_column + 3) % 4);
                stickers.extend(
                    (0..54).find(|&sticker| geometry::position(Size::Three, sticker.into()) == point),
                );
            }
        }
        PerSticker::from_fn(Size::Three, |at| stickers[at])
    }
}
