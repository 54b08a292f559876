//! Checks that a cube that was read can be reached by turning.

use std::ops::Range;

use serde::Serialize;

use crate::cube::{Fault, Stickers};
use crate::error::{Code, Coded};
use crate::read::error::ReadError;
use crate::read::reading::Reading;

/// Why text does not give a legal cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum Error {
    /// The text cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The text was read, but the cube is impossible. Holds its first fault, and a message in the text's colours.
    #[error("{1}")]
    #[serde(serialize_with = "fault_alone")]
    Impossible(Fault, String),
}

fn fault_alone<S: serde::Serializer>(fault: &Fault, _: &str, serializer: S) -> Result<S::Ok, S::Error> {
    fault.serialize(serializer)
}

impl Coded for Error {
    fn code(&self) -> Code {
        match self {
            Error::Unreadable(error) => error.code(),
            Error::Impossible(fault, _) => fault.code(),
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        match self {
            Error::Unreadable(error) => error.span(),
            Error::Impossible(..) => None,
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        match self {
            Error::Unreadable(error) => error.stickers(),
            Error::Impossible(fault, _) => fault.stickers(),
        }
    }
}

/// The cube that `checked` makes of the stickers, or its first fault described in the text's own colours.
pub fn check<T>(reading: &Reading, checked: fn(&Stickers) -> Result<T, Fault>) -> Result<T, Error> {
    checked(&reading.stickers).map_err(|fault| {
        let message = fault.message(&reading.palette);
        Error::Impossible(fault, message)
    })
}
