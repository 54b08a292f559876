//! Why a board or its moves cannot be read.

use std::ops::Range;

use serde::Serialize;

use crate::error::{Code, Coded};
use crate::text::list;

/// Why text or numbers are not a board, or not moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BoardError"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Error {
    /// No digit at all.
    #[error("There is no board here. Write the tiles 1 to 8 clockwise from the top left, as in 26845731.")]
    NoBoard,
    /// A character that has no place in a board.
    #[error("{found:?} is not part of a board. Write only the tiles 1 to 8.")]
    NotInBoard {
        /// The character.
        found: char,
        /// Where it is.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// A number outside 1 to 8.
    #[error("There is no tile {tile}. The tiles are 1 to 8.")]
    UnknownTile {
        /// The number.
        tile: i32,
        /// Where it is, if it came as text.
        #[serde(skip)]
        span: Option<Range<usize>>,
    },
    /// Tiles that are not 1 to 8, each once.
    #[error("{}", describe_tiles(*count, repeated, missing))]
    NotAPermutation {
        /// How many tiles there are.
        count: usize,
        /// The tiles that appear more than once.
        repeated: Vec<u8>,
        /// The tiles that do not appear.
        missing: Vec<u8>,
        /// The first repetition, if it came as text.
        #[serde(skip)]
        span: Option<Range<usize>>,
    },
    /// Lines that are neither a list nor the two rows.
    #[error(
        "These lines could be read in two ways. Write one line clockwise, or two lines of four as drawn."
    )]
    BoardShape,
    /// A character that is not a move.
    #[error("{found:?} is not a move. The board's moves are A, B and C.")]
    NotABoardMove {
        /// The character.
        found: char,
        /// Where it is.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// Text past the limit.
    #[error("The text is longer than 1 MB. A board is only 8 digits.")]
    BoardTooLarge,
    /// Moves past the limit.
    #[error("There are more than {limit} moves.")]
    TooManyBoardMoves {
        /// The most that are read.
        limit: usize,
    },
}

impl Coded for Error {
    fn code(&self) -> Code {
        match self {
            Error::NoBoard | Error::NotInBoard { .. } | Error::NotABoardMove { .. } => Code::Syntax,
            Error::UnknownTile { .. } | Error::NotAPermutation { .. } => Code::NotAPermutation,
            Error::BoardShape => Code::Ambiguous,
            Error::BoardTooLarge | Error::TooManyBoardMoves { .. } => Code::TooLarge,
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        match self {
            Error::NotInBoard { span, .. } | Error::NotABoardMove { span, .. } => Some(span.clone()),
            Error::UnknownTile { span, .. } | Error::NotAPermutation { span, .. } => span.clone(),
            _ => None,
        }
    }
}

fn describe_tiles(count: usize, repeated: &[u8], missing: &[u8]) -> String {
    let sentence = |tiles: &[u8], fault: &str| match tiles {
        [] => String::new(),
        [tile] => format!("Tile {tile} is {fault}. "),
        _ => format!("Tiles {} are {fault}. ", list(&tiles.iter().map(u8::to_string).collect::<Vec<_>>())),
    };
    let total = if count == 8 { String::new() } else { format!("A board has 8 tiles, not {count}. ") };
    format!(
        "{total}{}{}Use each of 1 to 8 once.",
        sentence(repeated, "repeated"),
        sentence(missing, "missing")
    )
}
