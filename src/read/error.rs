//! Why text cannot be read as a cube.

use std::ops::Range;

use serde::Serialize;

use super::limits::MAX_NESTING;
use super::reading::Reading;
use crate::cube::{Face, Size};
use crate::error::{Code, Coded};
use crate::text::{self, MAX_BYTES, MAX_MOVES};

/// A problem with a cube's text, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(transparent)]
#[error("{problem}")]
pub struct ReadError {
    /// What is wrong.
    pub problem: Problem,
    /// The bytes at fault, if the problem can be located.
    #[serde(skip)]
    pub span: Option<Range<usize>>,
}

/// What is wrong with a cube's text. Text quoted in it is cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Problem {
    /// Neither stickers nor moves.
    #[error("There is no cube here. Enter its 24, 54 or 96 stickers, or moves such as R U R' U'.")]
    NoCube,
    /// Text that is not a move.
    #[error("\"{text}\" is not a move. Moves look like R, U', F2, Rw, M or x.")]
    NotAMove {
        /// The text.
        text: String,
    },
    /// A number or a prime that follows no move.
    #[error("\"{text}\" belongs to no move. Write it straight after its move, as in R2 or R', or remove it.")]
    LoneSuffix {
        /// The text.
        text: String,
    },
    /// A move of layers that the cube does not have.
    #[error("\"{text}\" turns a layer that a {} does not have.", size.map_or("2×2×2, 3×3×3 or 4×4×4".into(), |size| size.to_string()) + " cube")]
    NoSuchLayer {
        /// The move.
        text: String,
        /// The cube's size. Absent if no size that can be read has those layers.
        #[serde(skip_serializing_if = "Option::is_none")]
        size: Option<Size>,
    },
    /// A bracket, quotation mark or comment that is opened and not closed, or closed and not opened.
    #[error("This \"{text}\" has no partner. Add one, or remove it.")]
    Unmatched {
        /// The mark.
        text: String,
    },
    /// A comma or colon that does not stand between two sequences in square brackets.
    #[error("This \"{text}\" is out of place. Write a commutator as [R, U] and a conjugate as [F: R U].")]
    MisplacedDivider {
        /// The mark.
        text: String,
    },
    /// `(R U)x2` or `R U x6`.
    #[error(
        "\"x{times}\" has two meanings here. To repeat the moves, write (…){times}. To turn the whole \
         cube, write (…) . x{times}."
    )]
    RepeatOrRotation {
        /// The number after the `x`.
        times: u32,
    },
    /// `R-U`.
    #[error(
        "A dash between two moves has two meanings. For an anticlockwise turn write R' U; otherwise write R U."
    )]
    DashOrPrime,
    /// Stickers beside moves.
    #[error("These letters look like a cube's stickers, but there are moves too. Enter only one of the two.")]
    StickersAndMoves,
    /// Stickers, but not as many as a cube has.
    #[error(
        "A {size} cube has {} stickers, but this has {count}: {} too {}. If these are moves, choose the layout \"moves\".",
        size.stickers(), count.abs_diff(size.stickers()), if *count < size.stickers() { "few" } else { "many" }
    )]
    StickerCount {
        /// How many there are.
        count: usize,
        /// The size that was stated, or else the likeliest.
        size: Size,
    },
    /// A labelled face with too few or too many stickers.
    #[error("A face of a {size} cube has {} stickers, but the {} face has {count}.", size.per_face(), face.name())]
    FaceCount {
        /// The size that was stated, or else the likeliest.
        size: Size,
        /// The face.
        face: Face,
        /// How many it has.
        count: usize,
    },
    /// Two of the six labels name one face.
    #[error("Two faces are labelled as the {}. Label them U, R, F, D, L and B, each once.", face.name())]
    RepeatedLabel {
        /// The face.
        face: Face,
    },
    /// Fewer than six faces are labelled, and not in a usual order.
    #[error("Only some faces have a label that can be read. Label all six: U, R, F, D, L and B.")]
    SomeLabels,
    /// The labels give one order of the faces and the `layout` option another.
    #[error(
        "The faces are labelled in the order {labels}, which is not the layout given. Leave the layout out."
    )]
    LabelsDisagree {
        /// The labels' order, such as `UDFBLR`.
        labels: String,
    },
    /// More than six symbols.
    #[error(
        "A cube has six colours, but this has {count} different symbols. The rarest is \"{symbol}\": check it."
    )]
    ExtraSymbol {
        /// The rarest.
        symbol: String,
        /// How many different symbols there are.
        count: usize,
    },
    /// Stickers that are different legal cubes in different layouts.
    #[error(
        "These stickers are a different legal cube in each of the layouts {}. Choose one.",
        text::list(&readings.iter().map(|reading| reading.layout.to_string()).collect::<Vec<_>>())
    )]
    SeveralLayouts {
        /// The cubes.
        readings: Vec<Reading>,
    },
    /// An unknown layout name.
    #[error(
        "\"{text}\" is not a layout. Use net, moves, or an order of the six face letters such as URFDLB."
    )]
    UnknownLayout {
        /// The name.
        text: String,
    },
    /// Text over [`MAX_BYTES`].
    #[error("The text is over {} MB, too long to be a cube.", MAX_BYTES >> 20)]
    TextTooLong,
    /// A list over its limit.
    #[error("The list is over {megabytes} MB. Give it in parts.")]
    ListTooLong {
        /// The limit.
        megabytes: usize,
    },
    /// Brackets nested deeper than [`MAX_NESTING`].
    #[error("Brackets are nested more than {MAX_NESTING} deep.")]
    NestedTooDeep,
    /// More than [`MAX_MOVES`] moves once groups are expanded.
    #[error("Written out, this is more than {MAX_MOVES} moves.")]
    TooManyMoves,
    /// A list, where one cube is wanted.
    #[error(
        "This is a list of {count} cubes. Give one of them, or choose the layout \"moves\" to join bare lines."
    )]
    SeveralCubes {
        /// How many it holds.
        count: usize,
    },
    /// Another puzzle's scramble.
    #[error("This is a {puzzle} scramble. Only the 2×2×2, 3×3×3 and 4×4×4 cubes can be read.")]
    OtherPuzzle {
        /// Its English name, such as `Megaminx` or `5×5×5`.
        puzzle: String,
    },
    /// Valid moves that look like another puzzle's scramble.
    #[error(
        "This looks like a {puzzle} scramble. {}If it is for a 3×3×3 cube, choose the layout \"moves\".",
        size.map_or(String::new(), |size| format!("If it is, give the size {}. ", size.layers()))
    )]
    LooksLike {
        /// Its English name.
        puzzle: String,
        /// Its size, if it is a cube that can be read.
        #[serde(skip_serializing_if = "Option::is_none")]
        size: Option<Size>,
    },
    /// A cube of another size than the one asked for, or than a list keeps to.
    #[error("This is a {size} cube, not a {expected}. To read it, give the size {}.", size.layers())]
    WrongSize {
        /// Its size as a name, such as `2×2×2`.
        puzzle: String,
        /// Its size.
        size: Size,
        /// The size that was asked for.
        expected: Size,
        /// How many stickers it has, if it is given as stickers.
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<usize>,
    },
    /// The stickers of a cube that is too large.
    #[error("These {count} stickers are a {puzzle} cube. Only the 2×2×2, 3×3×3 and 4×4×4 cubes can be read.")]
    OtherSize {
        /// Its size, such as `5×5×5`.
        puzzle: String,
        /// How many stickers there are.
        count: usize,
    },
    /// `(UF, DR, BL)`.
    #[error("\"{text}\" looks like a cycle of pieces, not moves. If it is moves, put a space after each.")]
    PieceCycle {
        /// The cycle.
        text: String,
    },
    /// `-F`.
    #[error(
        "The sign in \"{text}\" has two meanings. For an anticlockwise turn write R'; otherwise write R."
    )]
    SignBeforeMove {
        /// The sign and what follows it.
        text: String,
    },
    /// One of the arrays `cp`, `co`, `ep`, `eo` and `center` is absent, or has the wrong length or values.
    #[error("The array \"{name}\" needs {length} numbers from 0 to {highest}.")]
    PieceArray {
        /// Its key.
        name: String,
        /// How many numbers it needs.
        length: usize,
        /// The highest value allowed.
        highest: usize,
    },
    /// A JSON document that is cut short or damaged.
    #[error("This JSON breaks off or is damaged here. Copy all of it again.")]
    BrokenJson,
}

impl Problem {
    /// Whether the text is another puzzle's.
    pub(super) fn names_puzzle(&self) -> bool {
        matches!(
            self,
            Problem::OtherPuzzle { .. }
                | Problem::LooksLike { .. }
                | Problem::OtherSize { .. }
                | Problem::WrongSize { .. }
        )
    }
}

impl ReadError {
    /// This error with `offset` added to its span.
    pub(super) fn shifted(self, offset: usize) -> ReadError {
        ReadError { span: self.span.map(|span| offset + span.start..offset + span.end), ..self }
    }

    /// Converts a span in `part` to a span in `whole`. `part` is a slice of `whole`, or a decoded copy of one.
    pub(super) fn relative_to(self, part: &str, whole: &str) -> ReadError {
        match offset(part, whole).or_else(|| whole.find(part)) {
            Some(start) => self.shifted(start),
            None => self.problem.into(),
        }
    }
}

/// The byte where `part` starts, if it is a slice of `whole`.
pub fn offset(part: &str, whole: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(whole.as_ptr().addr()).filter(|start| start + part.len() <= whole.len())
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { problem, span: None }
    }
}

impl Coded for ReadError {
    fn code(&self) -> Code {
        match self.problem {
            Problem::NoCube
            | Problem::NotAMove { .. }
            | Problem::LoneSuffix { .. }
            | Problem::NoSuchLayer { .. }
            | Problem::Unmatched { .. }
            | Problem::MisplacedDivider { .. }
            | Problem::SomeLabels
            | Problem::OtherPuzzle { .. }
            | Problem::WrongSize { count: None, .. }
            | Problem::PieceCycle { .. }
            | Problem::PieceArray { .. }
            | Problem::BrokenJson
            | Problem::RepeatedLabel { .. } => Code::Syntax,
            Problem::RepeatOrRotation { .. }
            | Problem::DashOrPrime
            | Problem::SignBeforeMove { .. }
            | Problem::SeveralCubes { .. }
            | Problem::LooksLike { .. }
            | Problem::StickersAndMoves
            | Problem::SeveralLayouts { .. } => Code::Ambiguous,
            Problem::StickerCount { .. }
            | Problem::FaceCount { .. }
            | Problem::OtherSize { .. }
            | Problem::WrongSize { count: Some(_), .. } => Code::StickerCount,
            Problem::ExtraSymbol { .. } => Code::ColorCount,
            Problem::LabelsDisagree { .. } | Problem::UnknownLayout { .. } => Code::InvalidOption,
            Problem::TextTooLong
            | Problem::ListTooLong { .. }
            | Problem::NestedTooDeep
            | Problem::TooManyMoves => Code::TooLarge,
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}
