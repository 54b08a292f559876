//! The results of reading a cube.

use serde::Serialize;

use super::layout::Layout;
use crate::cube::{Move, Palette, Size, Stickers};

/// A cube as it was read. It may be impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reading {
    /// The cube's size.
    pub size: Size,
    /// The stickers. A 3×3×3 is lettered by its centres; if those repeat, a colour that no centre has takes an unused
    /// letter. Other sizes keep the text's face letters, and give a named colour the letter of its usual face.
    #[serde(rename = "facelets")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub stickers: Stickers,
    /// The layout that it was read in: `net`, `moves`, or an order of the faces such as `URFDLB`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub layout: Layout,
    /// The text's names for the colours. After moves on a 3×3×3, the symbols are the faces that the centres started on.
    #[serde(flatten)]
    pub palette: Palette,
    /// The other legal cubes that the text could mean.
    pub alternatives: Vec<Reading>,
    /// The moves with groups expanded, if the text is moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub moves: Option<Vec<Move>>,
    /// The titles and other words that were ignored.
    pub ignored: Vec<String>,
}

/// A cube as it was read, with what its text says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PastedCube {
    /// The cube.
    #[serde(flatten)]
    pub reading: Reading,
    /// The form of the text.
    pub form: TextForm,
    /// Its number, name or time, as written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The author's own solution, if the text is a reconstruction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Reconstruction>,
    /// Choices made while reading that the user should be told about.
    pub notes: Vec<ReadNote>,
}

impl PastedCube {
    pub(super) fn new(reading: Reading, form: TextForm) -> PastedCube {
        PastedCube { reading, form, label: None, solution: None, notes: Vec::new() }
    }
}

/// A form of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TextForm {
    /// A scramble.
    Moves,
    /// 24, 54 or 96 stickers.
    Stickers,
    /// Reid's string of pieces, or the arrays `cp`, `co`, `ep` and `eo`.
    Pieces,
    /// A scramble and a solution.
    Reconstruction,
    /// A web address that holds a cube.
    Link,
    /// Several cubes: one per line, in quotation marks, or between `|`.
    List,
    /// A timer's list of times and scrambles.
    Timer,
    /// CSV with a column of cubes.
    Table,
    /// A JSON document.
    Json,
}

/// The author's solution, which starts from the scrambled cube.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reconstruction {
    /// The moves with groups expanded, in the author's spelling, such as `r` or `U2'`.
    pub moves: Vec<String>,
    /// One for each line of moves; together they cover `moves` in order.
    pub stages: Vec<WrittenStage>,
    /// Whether the cube ends solved, held any way up.
    pub solves: bool,
    /// When each move was made, in milliseconds from the first turn, if the text says so. They never decrease. A
    /// rotation that has no time of its own has that of the move before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<Vec<u32>>,
}

/// A line of a reconstruction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct WrittenStage {
    /// The line's comment or label; empty if it has neither.
    pub name: String,
    /// The index of its first move.
    pub from: usize,
    /// The index after its last move.
    pub to: usize,
}

/// A choice made in reading a text. Its `Display` is a sentence in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReadNote {
    /// Round brackets, which NISS uses too, were read as a group.
    #[error(
        "The moves in \"{text}\" were read in their place. If they are NISS, write ^ before the bracket."
    )]
    BracketsAsGroup {
        /// The first such group.
        text: String,
    },
    /// Brackets were read as NISS.
    #[error("\"{text}\" was read as NISS: its inverse comes after the other moves.")]
    BracketsAsNiss {
        /// The first such group.
        text: String,
    },
    /// A word that may be a label was read as moves.
    #[error("\"{text}\" was read as moves. If it is a name, put a colon after it or remove it.")]
    WordAsMoves {
        /// The word.
        text: String,
    },
    /// Apostrophes at both ends were read as quotation marks.
    #[error("The apostrophes at both ends were read as quotation marks, not as primes.")]
    Quoted,
    /// The link shows a solution, so the cube is the inverse of its moves.
    #[error("The link shows moves that solve a cube, so the cube is their inverse.")]
    Inverted,
    /// Legal notation that is typical of another puzzle.
    #[error("These moves were read as a scramble for this cube, but they look like one for a {puzzle}.")]
    LooksLike {
        /// The puzzle.
        puzzle: String,
    },
    /// A timer's file has solves of other puzzles or sizes, or with no scramble.
    #[error("Solves of other puzzles, or with no scramble, were left out: {count}.")]
    LeftOut {
        /// How many.
        count: usize,
    },
    /// An exported solve cannot be read.
    #[error("A solve on line {line} was left out: {message}")]
    BadRow {
        /// Its line, from 1.
        line: usize,
        /// Its number, name or time, as written.
        #[serde(skip_serializing_if = "Option::is_none")]
        label: Option<String>,
        /// What is wrong with it, in English.
        message: String,
    },
    /// The cube has a solution that cannot be played.
    #[error("The solution was left out, because \"{text}\" in it cannot be played.")]
    UnreadSolution {
        /// The part of it that is at fault.
        text: String,
    },
    /// The solution has times that cannot be trusted.
    #[error(
        "The times were left out, because of \"{text}\". Each turn needs its time since the start, in milliseconds."
    )]
    UnreadTimes {
        /// The first move whose time is missing or does not fit, or the field of times.
        text: String,
    },
}
