//! What all errors have in common. Each layer has its own error enum, with the fields that the page needs to
//! translate the message. [`Coded`] is the part that programs may rely on.

use std::ops::Range;

use serde::Serialize;

/// The kind of a failure. Codes are public contract: add, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// Text that cannot be read.
    Syntax,
    /// Stickers, but not as many as the cube has.
    StickerCount,
    /// Text with two meanings.
    Ambiguous,
    /// Input past a stated limit.
    TooLarge,
    /// An unknown option, or a value of the wrong type.
    InvalidOption,
    /// The device refused the memory for a table.
    OutOfMemory,
    /// A stored table that fails its checks.
    DamagedTable,
    /// A board with a tile repeated or missing.
    NotAPermutation,
    /// Two centres of one colour.
    Centers,
    /// A colour that is on more or fewer stickers than a face has.
    ColorCount,
    /// A piece that no cube has.
    UnknownPiece,
    /// A piece that appears twice.
    DuplicatePiece,
    /// Corner twists that do not cancel.
    Twist,
    /// An odd number of flipped edges.
    Flip,
    /// Two pieces exchanged.
    Parity,
    /// A cube that the allowed moves can never bring to the goal.
    Unreachable,
}

/// A failure that a program can act on: a code, and where the fault is.
pub trait Coded: std::error::Error + Serialize {
    /// The kind of failure.
    fn code(&self) -> Code;

    /// The bytes of the input text at fault.
    fn span(&self) -> Option<Range<usize>> {
        None
    }

    /// The stickers at fault, as indices 0–53 in `URFDLB` order.
    fn stickers(&self) -> Option<Vec<u8>> {
        None
    }
}
