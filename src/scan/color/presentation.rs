//! How six faces were presented to the camera: in which order, and which way up.
//!
//! A sample's colour has a label. With fixed centres it is the position at which that colour's centre was shown, and
//! otherwise it is arbitrary. A sticker's colour is named after the face that it belongs on.

use std::array::from_fn;

use super::costs::{Costs, Shown};
use super::face_positions::{self, AS_SHOWN, PositionsShown};
use super::rotations::{FaceRotations, distinct_rotations};
use crate::cube::{Face, PerSticker, Stickers};

/// For each face, the label of a colour.
pub type Labels = [usize; 6];

/// What is known in advance about the order of the faces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FaceOrder {
    /// The faces were shown in `URFDLB` order, and most likely upright.
    Known,
    /// All arrangements are equally likely, with the faces any way up.
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Presentation {
    pub positions_shown: PositionsShown,
    pub rotations: FaceRotations,
    /// The colour that belongs on each face. With fixed centres it equals `positions_shown`.
    pub scheme: Labels,
}

impl FaceOrder {
    pub fn cost(self, rotations: FaceRotations) -> f32 {
        match self {
            FaceOrder::Known => rotations.cost(),
            FaceOrder::Any => 0.0,
        }
    }

    /// A bonus, in nats, for faces that look the same in several rotations, since more presentations give these
    /// colours.
    pub fn symmetry_bonus(self, colors: &Shown) -> f32 {
        match self {
            FaceOrder::Known => 0.0,
            FaceOrder::Any => {
                distinct_rotations(colors).map(|count| (4 / count) as f32).iter().product::<f32>().ln()
            }
        }
    }
}

impl Presentation {
    pub const AS_SHOWN: Presentation =
        Presentation { positions_shown: AS_SHOWN, rotations: FaceRotations::NONE, scheme: AS_SHOWN };

    /// Moves each sample's value to its sticker's index on the cube.
    pub fn onto_cube<T: Copy>(self, shown: &PerSticker<T>) -> PerSticker<T> {
        self.rotations.onto_cube(&face_positions::in_face_order(shown, self.positions_shown))
    }

    /// The inverse of [`Self::onto_cube`].
    pub fn as_shown<T: Copy>(self, on_cube: &PerSticker<T>) -> PerSticker<T> {
        face_positions::in_face_order(&self.rotations.as_shown(on_cube), inverse(self.positions_shown))
    }

    /// Converts the samples' costs to the costs of the cube's stickers.
    pub fn costs(self, costs: &Costs) -> Costs {
        self.onto_cube(costs).map(|costs| self.scheme.map(|color| costs[color]))
    }

    /// Names each sample's colour after its face, and moves none.
    pub fn lettered(self, shown: &Shown) -> Shown {
        let faces = inverse(self.scheme);
        shown.map(|color| Face::ALL[faces[color.index()]])
    }

    /// The cube whose samples have these colours.
    pub fn stickers(self, shown: &Shown) -> Stickers {
        Stickers(self.onto_cube(&self.lettered(shown)))
    }

    /// The colours that the samples of this cube have.
    pub fn shown(self, stickers: &Stickers) -> Shown {
        self.as_shown(&stickers.0.map(|face| Face::ALL[self.scheme[face.index()]]))
    }
}

pub fn inverse(order: [usize; 6]) -> [usize; 6] {
    from_fn(|value| order.iter().position(|&other| other == value).unwrap_or(value))
}
