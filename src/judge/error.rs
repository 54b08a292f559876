//! What can be wrong with a judge's input.

use serde::Serialize;

use crate::board;
use crate::error::{Code, Coded};

/// Input that cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgeError"))]
#[serde(tag = "kind", rename = "judge-input")]
#[error("Case {case}, line {line}: {cause}")]
pub struct Error {
    /// The case being read, from 1.
    pub case: u64,
    /// The line, from 1.
    pub line: u64,
    /// What is wrong there.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "JudgeCause"))]
    pub cause: Cause,
}

/// Why a judge's input cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgeCause"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cause {
    /// It ends before a case is complete.
    #[error("The input ends before this case is complete.")]
    Truncated,
    /// A `sicily` input has no last line.
    #[error("The input ends without its closing line, -1.")]
    Unterminated,
    /// A `zoj` input goes on after its last net.
    #[error("The count on the first line is {count}, but the input goes on.")]
    Surplus {
        /// The count on the first line.
        count: u64,
    },
    /// Something else where the count of cases belongs.
    #[error("Expected the number of cases, but found {found:?}.")]
    NotACount {
        /// The start of the line.
        found: String,
    },
    /// Something else where a limit belongs.
    #[error("Expected a limit on the moves, or -1 to end, but found {found:?}.")]
    NotALimit {
        /// The start of the line.
        found: String,
    },
    /// A row of a net of the wrong length.
    #[error("This row of the net needs {expected} letters, but has {found}.")]
    NetRow {
        /// 3 or 12.
        expected: usize,
        /// The letters on the line.
        found: usize,
    },
    /// Something else where a colour belongs.
    #[error("{found:?} is not a colour letter.")]
    NotALetter {
        /// The character.
        found: char,
    },
    /// Tiles that are not a board.
    #[error("{error}")]
    Board {
        /// Why not.
        #[from]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardError"))]
        error: board::Error,
    },
    /// A line past the limit.
    #[error("The line is longer than 1 MB.")]
    LineTooLong,
    /// The stream failed.
    #[error("Reading failed: {reason}.")]
    Unreadable {
        /// What the system said.
        reason: String,
    },
}

impl Coded for Error {
    fn code(&self) -> Code {
        match &self.cause {
            Cause::Board { error } => error.code(),
            Cause::NetRow { .. } => Code::StickerCount,
            Cause::LineTooLong => Code::TooLarge,
            _ => Code::Syntax,
        }
    }
}

/// A warning about a case. The case is answered as the judge would answer it, but the input may be a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgeWarning"))]
#[serde(rename_all = "kebab-case")]
pub enum Warning {
    /// A net that no real cube shows.
    #[error("This cube is impossible: no turns of a real cube give this net.")]
    Impossible,
    /// Two lines of four, where the judge lists tiles clockwise.
    #[error(
        "This judge lists tiles clockwise, so the second line is read as the bottom row from right to left."
    )]
    TwoRows,
    /// A second case, where the judge gives one.
    #[error("This judge gives one case a run. Each further board is answered as a run of its own.")]
    SeveralRuns,
}
