//! From text to a legal cube, or to an explanation in the user's own colours.

use std::ops::Range;

use serde::Serialize;

use super::{
    Cube, Fault, Layout, Palette, ReadError, Reading, Repair, Slip, Stickers, faults, read, repairs,
};
use crate::error::{Code, Coded};

/// Why text does not give a legal cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum Error {
    /// The text cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The text is read, but no turns reach that cube: its first fault, and the message in the text's colours.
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

/// The legal cube that `text` describes, as stickers or as moves.
///
/// # Errors
/// As [`read`], or the first fault of an impossible cube.
pub fn read_legal(text: &str, layout: Option<Layout>) -> Result<Cube, Error> {
    let reading = read(text, layout)?;
    Cube::from_stickers(&reading.stickers).map_err(|fault| {
        let message = fault.message(&reading.palette);
        Error::Impossible(fault, message)
    })
}

/// The layout for a goal, given the one named for the start. It applies only where the goal is a legal cube in it.
/// `moves` never does, since stickers in face letters would pass for 54 moves.
pub fn goal_layout(goal: &str, named: Option<Layout>) -> Option<Layout> {
    named.filter(|&layout| layout != Layout::Moves && read_legal(goal, named).is_ok())
}

/// What is wrong with a cube, and what may have been meant. Both lists are empty for a legal cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// Every fault, the most basic first.
    pub faults: Vec<Finding>,
    /// Legal cubes one slip away, the likeliest first.
    pub repairs: Vec<Suggestion>,
}

/// A fault, put into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Finding {
    /// The kind of fault.
    pub code: Code,
    /// What is wrong, where, and what to do.
    pub message: String,
    /// The stickers at fault; none for a fault of the whole cube.
    pub stickers: Vec<u8>,
    /// The facts behind `message`. Its colours are letters of the entry's `facelets`.
    pub detail: Fault,
}

/// A repair, put into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suggestion {
    /// The legal cube, lettered by its own centres.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// The text's names for the letters of `facelets`, which differ from the entry's if a centre changes.
    #[serde(flatten)]
    pub palette: Palette,
    /// What to change.
    pub message: String,
    /// The stickers whose colour changes.
    pub stickers: Vec<u8>,
    /// The facts behind `message`. Its colours are letters of the entry's `facelets`.
    pub detail: Slip,
}

/// Every fault of a cube as read, and its repairs.
pub fn diagnose(Reading { stickers: entry, palette, .. }: &Reading) -> Diagnosis {
    let finding = |fault: Fault| Finding {
        code: fault.code(),
        message: fault.message(palette),
        stickers: fault.stickers().unwrap_or_default(),
        detail: fault,
    };
    let suggestion = |Repair { slip, stickers }| Suggestion {
        facelets: stickers.relettered().expect("a repaired cube is legal"),
        palette: palette.following(&stickers),
        message: slip.message(palette),
        stickers: (0..54).filter(|&at| stickers.0[usize::from(at)] != entry.0[usize::from(at)]).collect(),
        detail: slip,
    };
    Diagnosis {
        faults: faults(entry).into_iter().map(finding).collect(),
        repairs: repairs(entry).into_iter().map(suggestion).collect(),
    }
}
