//! A cube as 54 stickers in `URFDLB` order (drawn in [`geometry`](super::geometry)). It may be impossible.

use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use super::geometry::Permutation;
use super::{Face, Move};

/// The colour of each sticker, named by the face whose centre has that colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stickers(pub [Face; 54]);

impl Stickers {
    /// The solved cube.
    pub fn solved() -> Stickers {
        Stickers(std::array::from_fn(Face::of_sticker))
    }

    /// Reads the project's own form and nothing else: exactly 54 of the letters `URFDLB`.
    pub fn from_facelets(text: &str) -> Option<Stickers> {
        let faces: Vec<Face> = text.chars().map(Face::from_letter).collect::<Option<_>>()?;
        faces.try_into().ok().map(Stickers)
    }

    /// The stickers after a move. Wide, slice and whole-cube moves also move centres: see [`Self::relettered`].
    #[must_use]
    pub fn after(&self, step: impl Into<Move>) -> Stickers {
        self.permuted(step.into().permutation())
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

    /// The same cube with each colour named after the face that now has it as centre; `None` if two centres match.
    pub fn relettered(&self) -> Option<Stickers> {
        let mut names = [Face::U; 6];
        for color in Face::ALL {
            names[color.index()] = Face::ALL.into_iter().find(|face| self.0[face.center()] == color)?;
        }
        Some(Stickers(self.0.map(|color| names[color.index()])))
    }
}

impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|face| f.write_char(face.letter()))
    }
}

impl Serialize for Stickers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
