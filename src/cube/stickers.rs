//! A cube as its stickers in `URFDLB` order (drawn in [`geometry`](super::geometry)). It may be impossible.

use std::fmt;

use serde::{Serialize, Serializer};

use super::geometry::Permutation;
use super::{Face, Move, PerSticker, Size};

/// The colour of each sticker. On a 3×3×3, a colour is named by the face that has it as centre. On other sizes, the six
/// letters are only names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stickers(pub PerSticker<Face>);

impl Stickers {
    /// The solved 3×3×3.
    pub fn solved() -> Stickers {
        Stickers::solved_of(Size::Three)
    }

    /// The solved cube of a size, with each colour on the face of its letter.
    pub fn solved_of(size: Size) -> Stickers {
        Stickers(PerSticker::from_fn(size, |sticker| size.face_of(sticker)))
    }

    /// Reads the project's own form and nothing else: exactly 24, 54 or 96 of the letters `URFDLB`.
    pub fn from_facelets(text: &str) -> Option<Stickers> {
        let faces: Vec<Face> = text.chars().map(Face::from_letter).collect::<Option<_>>()?;
        PerSticker::from_slice(&faces).map(Stickers)
    }

    /// The cube's size.
    pub const fn size(&self) -> Size {
        self.0.size()
    }

    /// The colours on a face, row by row.
    pub fn face(&self, face: Face) -> &[Face] {
        &self.0[self.size().stickers_of(face)]
    }

    /// Whether the cube has six plain faces of different colours, held any way up.
    pub fn is_solved(&self) -> bool {
        Face::ALL
            .iter()
            .all(|color| Face::ALL.iter().any(|&face| self.face(face).iter().all(|each| each == color)))
    }

    /// Whether each colour is on as many stickers as a face has.
    pub(crate) fn has_right_counts(&self) -> bool {
        let count = |color: Face| self.0.iter().filter(|&&each| each == color).count();
        Face::ALL.into_iter().all(|color| count(color) == self.size().per_face())
    }

    /// Whether two cubes differ at most in what their colours are called.
    pub(crate) fn is_same_pattern(&self, other: &Stickers) -> bool {
        let first_uses = |Stickers(colors): &Stickers| {
            let firsts = Face::ALL.map(|color| colors.iter().position(|&each| each == color));
            colors.map(|color| firsts[color.index()])
        };
        first_uses(self) == first_uses(other)
    }

    /// The stickers after a move. Wide, slice and whole-cube moves also move centres: see [`Self::relettered`].
    #[must_use]
    pub fn after(&self, step: impl Into<Move>) -> Stickers {
        self.permuted(step.into().permutation(self.size()))
    }

    /// The stickers with each one moved to the index that `permutation` gives it.
    #[must_use]
    pub fn permuted(&self, permutation: &Permutation) -> Stickers {
        let mut moved = *self;
        for (&color, &to) in self.0.iter().zip(permutation) {
            moved.0[usize::from(to)] = color;
        }
        moved
    }

    /// These stickers, then what they become after each move in turn.
    pub fn replay<M: Into<Move> + Copy>(&self, moves: &[M]) -> Vec<Stickers> {
        let mut states = vec![*self];
        for &step in moves {
            states.push(states[states.len() - 1].after(step));
        }
        states
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|face| face.letter()).collect::<String>())
    }
}

impl Serialize for Stickers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
