//! Why a search for a mask cannot start.

use std::ops::Range;

use serde::Serialize;

use crate::cube::Face;
use crate::error::{Code, Coded};
use crate::text::list;

/// An invalid mask, move set or other option, or a goal that the moves cannot reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "FindProblem"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Error {
    /// A word that names no mask.
    #[error("There is no mask \"{text}\". Give 54 symbols, or one of these names: {}.", known.join(", "))]
    UnknownMask {
        /// The word.
        text: String,
        /// The valid names.
        known: Vec<&'static str>,
        /// The bytes at fault.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// Symbols, but not 54 of them.
    #[error(
        "A mask has 54 symbols, but this has {count}: {} too {}.",
        count.abs_diff(54), if *count < 54 { "few" } else { "many" }
    )]
    MaskLength {
        /// How many there are.
        count: usize,
        /// The surplus symbols, or all of them if there are too few.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// A `?` in a mask.
    #[error("\"?\" stands for a sticker that is not painted yet. Write \"-\" for one that does not matter.")]
    UnpaintedMask {
        /// The bytes at fault.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// Something among the allowed moves that turns no layer.
    #[error("\"{text}\" is not a turn that can be allowed. List turns such as R, U2, Rw or M.")]
    NotATurn {
        /// The text.
        text: String,
        /// The bytes at fault.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// Several turns as one of the allowed moves, as in `<L D L', D>`.
    #[error(
        "\"{text}\" is a sequence, and only single turns can be allowed. To allow each of its turns, put commas \
         between them."
    )]
    CompoundMove {
        /// The sequence.
        text: String,
        /// The bytes at fault.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// No move is allowed.
    #[error("No move is allowed. List at least one, as in \"R U\".")]
    NoTurns,
    /// Something in a hold that does not turn the whole cube.
    #[error("\"{text}\" does not turn the whole cube. Hold it with x, y and z, as in \"z2 y'\".")]
    NotARotation {
        /// The text.
        text: String,
        /// The bytes at fault.
        #[serde(skip)]
        span: Range<usize>,
    },
    /// A number outside its limits.
    #[error("`{name}` must be from {least} to {most}.")]
    OutOfRange {
        /// The option.
        name: &'static str,
        /// Its minimum.
        least: usize,
        /// Its maximum.
        most: usize,
    },
    /// No sequence of the allowed moves reaches the goal.
    #[error("The moves {} can never bring this cube to the goal: {}.", moves.join(" "), reason.describe(faces))]
    Unreachable {
        /// Why the goal is unreachable.
        reason: Obstacle,
        /// The allowed moves.
        moves: Vec<String>,
        /// For an unmoved piece, the faces that it lies between, as the cube is held. Otherwise none.
        faces: Vec<Face>,
        /// That piece's stickers, on the cube as it was given.
        #[serde(skip)]
        stickers: Vec<u8>,
    },
}

/// Why a goal is unreachable. If several reasons apply, the first in this list is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// The centres cannot be brought to their places. Only [`Options::colors`](field@super::Options::colors) takes
    /// them away.
    CenterPlaces,
    /// A piece that no allowed move touches is wrong.
    UnmovedPiece,
    /// The corners cannot all be brought to their places.
    CornerPlaces,
    /// The edges cannot all be brought to their places.
    EdgePlaces,
    /// The corners can be placed, but not also twisted the right way.
    CornerTwists,
    /// The edges can be placed, but not also flipped the right way.
    EdgeFlips,
    /// Corners, edges and centres can each be put right, but not all at once.
    NotTogether,
}

impl Obstacle {
    fn describe(self, faces: &[Face]) -> String {
        let reason = match self {
            Obstacle::UnmovedPiece => {
                let faces = list(&faces.iter().map(|face| face.name().into()).collect::<Vec<_>>());
                return format!("the piece between the {faces} faces is wrong, and they never move it");
            }
            Obstacle::CenterPlaces => "they cannot put the centres in their places",
            Obstacle::CornerPlaces => "they cannot put the corners in their places",
            Obstacle::EdgePlaces => "they cannot put the edges in their places",
            Obstacle::CornerTwists => "they cannot twist the corners the right way",
            Obstacle::EdgeFlips => "they cannot flip the edges the right way",
            Obstacle::NotTogether => {
                "they can put right the corners or the edges, but not everything at once"
            }
        };
        reason.into()
    }
}

impl Coded for Error {
    fn code(&self) -> Code {
        match self {
            Error::Unreachable { .. } => Code::Unreachable,
            _ => Code::InvalidOption,
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        match self {
            Error::UnknownMask { span, .. }
            | Error::MaskLength { span, .. }
            | Error::UnpaintedMask { span }
            | Error::NotATurn { span, .. }
            | Error::CompoundMove { span, .. }
            | Error::NotARotation { span, .. } => Some(span.clone()),
            _ => None,
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        match self {
            Error::Unreachable { stickers, .. } if !stickers.is_empty() => Some(stickers.clone()),
            _ => None,
        }
    }
}
