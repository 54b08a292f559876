//! Why a cube cannot be drawn.

use std::ops::Range;

use serde::Serialize;

use crate::error::{Code, Coded};
use crate::read::ReadError;

/// A text that cannot be read, or a wrong option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub enum DrawError {
    /// The text is at fault.
    #[error(transparent)]
    Text(#[from] ReadError),
    /// An option is at fault.
    #[error(transparent)]
    Option(#[from] OptionError),
}

impl Coded for DrawError {
    fn code(&self) -> Code {
        match self {
            DrawError::Text(error) => error.code(),
            DrawError::Option(error) => error.code(),
        }
    }

    fn span(&self) -> Option<Range<usize>> {
        match self {
            DrawError::Text(error) => error.span(),
            DrawError::Option(_) => None,
        }
    }
}

/// An option with a wrong value, or one that does not go with another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum OptionError {
    /// A word that names no view.
    #[error("There is no view \"{text}\". The views are net, 3d and top.")]
    UnknownView {
        /// The word.
        text: String,
    },
    /// A colour in any other form than hex.
    #[error("\"{text}\" is not a hex colour. Write one like #ff8a1c or #f80.")]
    NotAHexColor {
        /// The colour.
        text: String,
    },
    /// Colours, but not six of them.
    #[error("Give six colours, in the order URFDLB. This list has {count}.")]
    NotSixColors {
        /// How many there are.
        count: usize,
    },
    /// Arrows that are neither one move nor `pieces`.
    #[error("Arrows cannot show \"{text}\". Give one move, such as R' or y2, or the word pieces.")]
    UnknownArrows {
        /// The text.
        text: String,
    },
    /// Arrows for a part of the cube that is out of sight.
    #[error("This view does not show the layer that the arrows are for. Use the net.")]
    HiddenArrows,
    /// A `progress` outside 0 to 1.
    #[error("`progress` must be a number from 0 to 1.")]
    ProgressOutOfRange,
    /// A `progress` with no move.
    #[error("`progress` needs a move in `arrows`.")]
    ProgressWithoutMove,
    /// An option of the 3d view, given for a flat one.
    #[error("`{name}` is only for the 3d view.")]
    NotForFlatViews {
        /// The option.
        name: &'static str,
    },
    /// An index past the last sticker.
    #[error("There is no sticker {index}. `{name}` takes indices from 0 to {last}.")]
    NoSuchSticker {
        /// The option.
        name: &'static str,
        /// The index.
        index: usize,
        /// The highest index.
        last: usize,
    },
}

impl OptionError {
    /// The name of the option at fault.
    pub fn option(&self) -> &'static str {
        match self {
            OptionError::UnknownView { .. } => "view",
            OptionError::NotAHexColor { .. } | OptionError::NotSixColors { .. } => "colors",
            OptionError::UnknownArrows { .. } | OptionError::HiddenArrows => "arrows",
            OptionError::ProgressOutOfRange | OptionError::ProgressWithoutMove => "progress",
            OptionError::NotForFlatViews { name } | OptionError::NoSuchSticker { name, .. } => name,
        }
    }
}

impl Coded for OptionError {
    fn code(&self) -> Code {
        Code::InvalidOption
    }
}
