//! Why a cube cannot be looked for.

use serde::Serialize;

use crate::cube::{Fault, Move, Size};
use crate::error::{Code, Coded};

/// A wrong input to [`locate_cube`](super::locate_cube). An `index` is a place in `seen`, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LocateError {
    /// A face with too many or too few letters.
    #[error("`seen[{index}]` must be the {} letters of a face, but its length is {count}.", face_length(*size))]
    SeenLength {
        /// The cube's size.
        size: Size,
        /// Which face.
        index: usize,
        /// How many letters it has.
        count: usize,
    },
    /// A letter that names no face.
    #[error("`seen[{index}]` has {letter:?} at index {at}. Use only the letters URFDLB.")]
    SeenLetter {
        /// Which face.
        index: usize,
        /// The letter's place in the face, from 0.
        at: usize,
        /// The letter.
        letter: char,
    },
    /// More than six faces of a cube that has no centres to tell which is shown again.
    #[error("`seen` has {count} faces. Give each face of a {size} at most once.")]
    SeenCount {
        /// The cube's size.
        size: Size,
        /// How many faces were given.
        count: usize,
    },
    /// A move of layers that the cube does not have.
    #[error("`moves[{at}]` is {name}, which a {size} does not have.")]
    MoveForSize {
        /// The cube's size.
        size: Size,
        /// The move's index.
        at: usize,
        /// The move.
        name: Move,
    },
    /// More moves made than there are.
    #[error("`made` is {made}, but it can be at most the number of moves, {count}.")]
    MadePastEnd {
        /// The number given.
        made: usize,
        /// How many moves there are.
        count: usize,
    },
    /// The start is an impossible cube.
    #[error(transparent)]
    #[serde(untagged)]
    ImpossibleStart(#[from] Fault),
}

fn face_length(size: Size) -> &'static str {
    match size {
        Size::Two => "four",
        Size::Three => "nine",
        Size::Four => "sixteen",
    }
}

impl Coded for LocateError {
    fn code(&self) -> Code {
        match self {
            LocateError::ImpossibleStart(fault) => fault.code(),
            _ => Code::InvalidOption,
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        match self {
            LocateError::ImpossibleStart(fault) => fault.stickers(),
            _ => None,
        }
    }
}
