//! Why a cube cannot be looked for.

use serde::Serialize;

use crate::cube::Fault;
use crate::error::{Code, Coded};

/// A wrong input to [`locate_cube`](super::locate_cube). An `index` is a place in `seen`, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LocateError {
    /// A face that does not have nine letters.
    #[error("`seen[{index}]` must be the nine letters of a face, but its length is {count}.")]
    SeenLength {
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
