//! The reasons why stickers are not a legal cube, and their messages.
//!
//! A fault names colours by their letters in the [`Stickers`](super::Stickers), and a slot by the faces that meet there. The order of
//! a wing slot's two faces tells it from the other slot of its edge.

use serde::Serialize;

use super::pieces::slot_of;
use super::{Face, Palette, Size, wording};
use crate::error::{Code, Coded};
use crate::text;

/// One reason why a cube is impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{}", self.message(&Palette::default()))]
pub enum Fault {
    /// Several centres have one colour, or a centre lacks its face's letter.
    Centers {
        /// Their colour.
        color: Face,
        /// Their faces.
        faces: Vec<Face>,
    },
    /// A colour is on more or fewer stickers than a face has.
    ColorCount {
        /// The cube's size.
        size: Size,
        /// The colour.
        color: Face,
        /// The stickers that have it.
        stickers: Vec<u8>,
    },
    /// A slot shows colours that no piece has.
    UnknownPiece {
        /// The cube's size.
        size: Size,
        /// The slot's faces.
        slot: Vec<Face>,
        /// The colour on each of those faces.
        colors: Vec<Face>,
        /// Why no piece has them.
        flaw: Flaw,
    },
    /// More slots show the same colours than the cube has such pieces.
    DuplicatePiece {
        /// The cube's size.
        size: Size,
        /// The piece's colours.
        colors: Vec<Face>,
        /// Each slot's faces.
        slots: Vec<Vec<Face>>,
    },
    /// The corner twists do not add up to whole turns. The twisted corner cannot be identified.
    Twist {
        /// Whether it is as if one corner had been twisted clockwise. The opposite twist fixes it.
        clockwise: bool,
    },
    /// An odd number of edges is flipped. The flipped edge cannot be identified.
    Flip,
    /// The two wings with these colours are not mirror images, so one of them is flipped.
    FlippedWing {
        /// The wings' colours.
        colors: Vec<Face>,
        /// The faces of each of the two slots.
        slots: Vec<Vec<Face>>,
    },
    /// It is as if two pieces had been exchanged. The pair cannot be identified.
    Parity,
    /// The cube may be legal, but what was asked of it needs a 3×3×3.
    UnsupportedSize {
        /// The cube's size.
        size: Size,
    },
}

/// Why a slot's colours are not a real piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Flaw {
    /// A colour is there more than once.
    Repeated {
        /// The colour.
        color: Face,
    },
    /// Two of the colours belong on opposite faces.
    Opposite {
        /// The two colours.
        colors: [Face; 2],
    },
    /// A real corner's colours, running the other way round.
    Mirrored,
}

impl Fault {
    /// What is wrong, where, and what to do, with the colours named as in `palette`.
    pub fn message(&self, palette: &Palette) -> String {
        let names = |colors: &[Face]| {
            text::list(&colors.iter().map(|&color| palette.name(color)).collect::<Vec<_>>())
        };
        let places = |size: Size, slots: &[Vec<Face>]| {
            text::list(&slots.iter().map(|slot| wording::slot(size, slot)).collect::<Vec<_>>())
        };
        let reassembly_advice = |what: &str, fix: &str| {
            format!(
                "No turns can solve this cube: it is as if {what}. If every sticker is entered rightly, the \
                 cube may have been put together wrongly. To mend it, {fix}, then enter the cube again."
            )
        };
        match self {
            Fault::Centers { color, faces } if faces.len() == 1 => format!(
                "The {} centre is {}. Name each colour after the face that has it as centre.",
                wording::faces(faces),
                palette.name(*color)
            ),
            Fault::Centers { color, faces } => format!(
                "The {} centres are {} {}. Each face has a centre of its own colour: check these.",
                wording::faces(faces),
                if faces.len() == 2 { "both" } else { "all" },
                palette.name(*color)
            ),
            Fault::ColorCount { size, color, stickers } => format!(
                "{} {} {}, but a {} has {} of each colour. Look for {}.",
                stickers.len(),
                if stickers.len() == 1 { "sticker is" } else { "stickers are" },
                palette.name(*color),
                if size.has_centers() { "cube".into() } else { size.to_string() },
                size.per_face(),
                if stickers.len() > size.per_face() {
                    "any of them that should be another colour"
                } else {
                    "any that were entered as another colour"
                }
            ),
            Fault::UnknownPiece { size, slot, colors, flaw } => {
                let why = match flaw {
                    Flaw::Repeated { .. } => "no piece has a colour twice".into(),
                    Flaw::Opposite { colors } => {
                        format!("{} belong on opposite faces, so no piece has both", names(colors))
                    }
                    Flaw::Mirrored => "on the real corner these colours run the other way round".into(),
                };
                format!(
                    "The {} is {}, but {why}. Check its stickers.",
                    wording::slot(*size, slot),
                    names(colors)
                )
            }
            Fault::DuplicatePiece { size, colors, slots } => format!(
                "The {} are {} {}, but a cube has only {}. Check their stickers.",
                places(*size, slots),
                if slots.len() == 2 { "both" } else { "all" },
                names(colors),
                if colors.len() == 2 && !size.has_centers() { "two such pieces" } else { "one such piece" }
            ),
            Fault::FlippedWing { colors, slots } => format!(
                "The {} are both {}, and one of them is flipped, which no turns can do. Check their stickers.",
                places(Size::Four, slots),
                names(colors)
            ),
            Fault::Twist { clockwise } => reassembly_advice(
                "one corner had been twisted in its place",
                if *clockwise {
                    "twist any one corner a third of a turn anticlockwise"
                } else {
                    "twist any one corner a third of a turn clockwise"
                },
            ),
            Fault::Flip => reassembly_advice(
                "one edge had been flipped in its place",
                "take out any one edge and put it back the other way round",
            ),
            Fault::UnsupportedSize { size } => {
                format!("This is only for the 3×3×3, but the cube is a {size}.")
            }
            Fault::Parity => reassembly_advice(
                "two pieces had changed places",
                "take out any two edges of the top face and exchange them, keeping the same stickers on top",
            ),
        }
    }
}

impl Coded for Fault {
    fn code(&self) -> Code {
        match self {
            Fault::Centers { .. } => Code::Centers,
            Fault::ColorCount { .. } => Code::ColorCount,
            Fault::UnknownPiece { .. } => Code::UnknownPiece,
            Fault::DuplicatePiece { .. } => Code::DuplicatePiece,
            Fault::Twist { .. } => Code::Twist,
            Fault::Flip | Fault::FlippedWing { .. } => Code::Flip,
            Fault::Parity => Code::Parity,
            Fault::UnsupportedSize { .. } => Code::InvalidOption,
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        Some(match self {
            Fault::Centers { faces, .. } => faces.iter().map(|face| face.center() as u8).collect(),
            Fault::ColorCount { stickers, .. } => stickers.clone(),
            Fault::UnknownPiece { size, slot, .. } => stickers_of(*size, std::slice::from_ref(slot)),
            Fault::DuplicatePiece { size, slots, .. } => stickers_of(*size, slots),
            Fault::FlippedWing { slots, .. } => stickers_of(Size::Four, slots),
            Fault::Twist { .. } | Fault::Flip | Fault::Parity | Fault::UnsupportedSize { .. } => Vec::new(),
        })
    }
}

fn stickers_of(size: Size, slots: &[Vec<Face>]) -> Vec<u8> {
    let is_in_slots = |&sticker: &u8| slots.iter().any(|slot| slot_of(size, sticker) == Some(slot));
    (0..size.stickers() as u8).filter(is_in_slots).collect()
}
