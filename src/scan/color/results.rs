//! What reading the colours returns, and why it may fail.

use serde::{Serialize, Serializer};

use super::fitting::identity;
use crate::cube::{Color, Face, Stickers, holdings};
use crate::error::{Code, Coded};

/// The cube that some samples show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ResolvedColors {
    /// The stickers, with any turned or moved face put right.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// The stickers to check, as indices into `facelets`. It is never empty for an illegal cube.
    pub uncertain: Vec<u8>,
    /// False when the samples show no legal cube; `facelets` is then what they do show.
    pub legal: bool,
    /// The faces that were shown turned.
    pub turned: Vec<TurnedFace>,
    /// The faces that were shown in another's position. Their centres, or else all their stickers, are among `uncertain`.
    pub moved: Vec<MovedFace>,
    /// Whether the pictures were taken to be mirrored. The left and right faces are then marked as moved ones are.
    pub mirrored: bool,
    /// Faces that seem to be one face shown more than once.
    pub repeated: Vec<Face>,
    /// The nearest colour name for each letter, in `URFDLB` order. Each name is used once.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Color[]"))]
    pub colors: [Color; 6],
}

/// A face whose samples were turned to fit the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TurnedFace {
    /// The face.
    pub face: Face,
    /// The clockwise quarter turns that put it right: 1, 2 or 3.
    pub quarters: u8,
}

/// A face whose samples were taken from another position to fit the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MovedFace {
    /// The face.
    pub face: Face,
    /// The face in whose position it was shown.
    pub shown_as: Face,
}

/// The cubes that six faces can make, when they were shown in any order and any way up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Assembly {
    /// One for a scrambled cube, or two if its colours suggest mirrored pictures. A pattern may give more, and only the
    /// user can tell which is right. The usual colour scheme comes first. Empty if the faces do not make a cube.
    pub cubes: Vec<AssembledCube>,
    /// If there is no cube, the faces to scan again, from 0 to 5 in the order given; all six if none stands out.
    pub retake: Vec<u8>,
    /// Whether those seem to be one face shown more than once.
    pub repeated: bool,
}

/// One way to put six faces together. White is `U`, and green is `F` unless it is opposite. A cube without fixed
/// centres is held as it was shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AssembledCube {
    /// The stickers.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// The nearest colour name for each letter, in `URFDLB` order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Color[]"))]
    pub colors: [Color; 6],
    /// The stickers to check, as indices into `facelets`. It is never empty for an illegal cube.
    pub uncertain: Vec<u8>,
    /// False when the faces clearly show a cube with a small fault, such as a twisted corner.
    pub legal: bool,
    /// Whether this cube assumes that the pictures were mirrored.
    pub mirrored: bool,
}

impl AssembledCube {
    /// Whether this is the same cube as `other`, however each is held.
    pub fn is_same_as(&self, other: &ResolvedColors) -> bool {
        let holdings = holdings(self.facelets.size());
        self.facelets.size() == other.facelets.size()
            && identity(&self.facelets, self.colors, &holdings)
                == identity(&other.facelets, other.colors, &holdings)
    }
}

/// The colours of one face.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct NamedFace {
    /// Each sticker's colour, in the order of the samples. In JavaScript, a string of the initials `wrgyob`.
    #[serde(serialize_with = "as_initials")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub colors: Vec<Color>,
    /// The stickers to check, by index. It has 4 if a fixed centre does not look like the colour that was given.
    pub uncertain: Vec<u8>,
}

fn as_initials<S: Serializer>(colors: &[Color], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_iter(colors.iter().map(|color| color.initial())))
}

/// Why samples cannot be read at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ColorError {
    /// There are not as many samples as a cube has stickers.
    #[error("A cube needs 24, 54 or 96 samples, one for each sticker; there are {count}.")]
    SampleCount {
        /// How many there are.
        count: usize,
    },
    /// There are not as many samples as one face has stickers.
    #[error("A face needs 4, 9 or 16 samples, one for each sticker; there are {count}.")]
    FaceSampleCount {
        /// How many there are.
        count: usize,
    },
    /// A sample is not a colour.
    #[error("Sample {sticker} must be [red, green, blue], three numbers from 0 to 255.")]
    BadSample {
        /// Its index.
        sticker: u8,
    },
    /// The samples do not fall into different colours.
    #[error("These samples do not show six different colours. Scan the cube again in better light.")]
    NoColors,
}

impl Coded for ColorError {
    fn code(&self) -> Code {
        match self {
            ColorError::SampleCount { .. } | ColorError::FaceSampleCount { .. } => Code::StickerCount,
            ColorError::BadSample { .. } => Code::InvalidOption,
            ColorError::NoColors => Code::Centers,
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        match *self {
            ColorError::BadSample { sticker } => Some(vec![sticker]),
            _ => None,
        }
    }
}
