//! The six faces, in the project's order `URFDLB`. A face also names the colour of its centre.

use serde::Serialize;

/// A face, or the colour of its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// Every face, in the order of their indices.
    pub const ALL: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

    /// The face's index in `URFDLB`.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The face across the cube.
    pub const fn opposite(self) -> Face {
        Face::ALL[(self.index() + 3) % 6]
    }

    /// The upper-case letter of the face.
    pub const fn letter(self) -> char {
        b"URFDLB"[self.index()] as char
    }

    /// The word for the face that needs no notation.
    pub const fn name(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self.index()]
    }

    /// The face with this upper-case letter.
    pub fn from_letter(letter: char) -> Option<Face> {
        Face::ALL.into_iter().find(|face| face.letter() == letter)
    }

    /// The index of the face's centre sticker on a 3×3×3.
    pub const fn center(self) -> usize {
        self.index() * 9 + 4
    }
}
