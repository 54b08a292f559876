//! Explains an impossible cube in the user's own colours.

use serde::Serialize;

use super::{EntryMistake, Fault, Palette, Repair, Size, Stickers, faults, repairs};
use crate::error::{Code, Coded};

/// What is wrong with a cube, and what may have been meant. Both lists are empty for a legal cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Diagnosis {
    /// The cube's size.
    pub size: Size,
    /// Every fault, the most basic first.
    pub faults: Vec<Finding>,
    /// Legal cubes that differ by one likely mistake, the likeliest first.
    pub repairs: Vec<Suggestion>,
}

/// A fault with its message.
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

/// A repair with its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suggestion {
    /// The legal cube. A 3×3×3 is lettered by its own centres.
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
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Slip"))]
    pub detail: EntryMistake,
}

impl Diagnosis {
    /// Finds every fault of `entry` and its repairs. The messages name colours as `palette` does.
    pub(crate) fn new(entry: &Stickers, palette: &Palette) -> Diagnosis {
        let finding = |fault: Fault| Finding {
            code: fault.code(),
            message: fault.message(palette),
            stickers: fault.stickers().unwrap_or_default(),
            detail: fault,
        };
        let suggestion = |Repair { mistake, stickers }| Suggestion {
            facelets: stickers.relettered().expect("a repaired cube is legal"),
            palette: palette.relettered_for(&stickers),
            message: mistake.message(palette),
            stickers: (0..entry.0.len() as u8)
                .filter(|&at| stickers.0[usize::from(at)] != entry.0[usize::from(at)])
                .collect(),
            detail: mistake,
        };
        Diagnosis {
            size: entry.size(),
            faults: faults(entry).into_iter().map(finding).collect(),
            repairs: repairs(entry).into_iter().map(suggestion).collect(),
        }
    }
}
