//! How six faces were presented to the camera: in which order, and which way up.
//!
//! A sample's colour is named after the position at which that colour's centre was shown. A sticker's colour is named
//! after a face of the cube.

use std::array::from_fn;

use super::costs::{Costs, argmin, keep_cheapest};
use super::face_positions::{self, AS_SHOWN, PositionsShown};
use super::rotations::{self, FaceRotations};
use crate::cube::{Face, Stickers};

/// What is known in advance about the order of the faces.
pub enum FaceOrder {
    /// The faces were shown in `URFDLB` order, and most likely upright.
    Known,
    /// All these arrangements are equally likely, with the faces any way up.
    Any(Vec<PositionsShown>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Presentation {
    pub positions_shown: PositionsShown,
    pub rotations: FaceRotations,
}

impl FaceOrder {
    pub fn cost(&self, rotations: FaceRotations) -> f32 {
        match self {
            FaceOrder::Known => rotations.cost(),
            FaceOrder::Any(_) => 0.0,
        }
    }

    /// A bonus, in nats, for faces that look the same in several rotations, since more presentations give these
    /// colours.
    pub fn symmetry_bonus(&self, colors: &[Face; 54]) -> f32 {
        if matches!(self, FaceOrder::Known) {
            return 0.0;
        }
        let turned = [0, 1, 2, 3].map(|quarters| FaceRotations::all(quarters).onto_cube(colors));
        let ways_up = |face: usize| {
            turned.iter().filter(|turned| turned[9 * face..][..9] == colors[9 * face..][..9]).count() as f32
        };
        (0..6).map(ways_up).product::<f32>().ln()
    }

    /// The `count` presentations with the lowest bounds, lowest first. Each comes with a lower bound on its cubes'
    /// costs.
    pub fn promising(&self, costs: &Costs, count: usize) -> Vec<(f32, Presentation)> {
        let (mut best, mut limit) = (Vec::new(), f32::INFINITY);
        let (arrangements, is_any_way_up) = match self {
            FaceOrder::Known => (&[AS_SHOWN][..], false),
            FaceOrder::Any(arrangements) => (&arrangements[..], true),
        };
        for &positions_shown in arrangements {
            let costs = Presentation { positions_shown, rotations: FaceRotations::NONE }.costs(costs);
            // Skip redundant rotations. Those of a one-colour face all tie, and would fill the list.
            let is_redundant = FaceRotations::redundant(&costs.map(|costs| argmin(&costs)));
            for (bound, rotations) in rotations::bounds(&costs) {
                if bound < limit && !(is_any_way_up && is_redundant(rotations)) {
                    keep_cheapest(
                        &mut best,
                        count,
                        bound + self.cost(rotations),
                        Presentation { positions_shown, rotations },
                    );
                    limit = best.get(count - 1).map_or(limit, |last| last.0);
                }
            }
        }
        best
    }
}

impl Presentation {
    pub const AS_SHOWN: Presentation =
        Presentation { positions_shown: AS_SHOWN, rotations: FaceRotations::NONE };

    /// Moves each sample's value to its sticker's index on the cube.
    pub fn onto_cube<T: Copy>(self, shown: &[T; 54]) -> [T; 54] {
        self.rotations.onto_cube(&face_positions::in_face_order(shown, self.positions_shown))
    }

    /// Converts the samples' costs to the costs of the cube's stickers.
    pub fn costs(self, costs: &Costs) -> Costs {
        self.onto_cube(costs).map(|costs| self.positions_shown.map(|color| costs[color]))
    }

    /// The cube whose samples have these colours.
    pub fn stickers(self, shown: &[Face; 54]) -> Stickers {
        let faces = self.faces();
        Stickers(self.onto_cube(shown).map(|color| Face::ALL[faces[color.index()]]).into())
    }

    /// The colours that the samples of this cube have.
    pub fn shown(self, stickers: &Stickers) -> [Face; 54] {
        let colors = stickers.0.map(|face| Face::ALL[self.positions_shown[face.index()]]);
        face_positions::in_face_order(&self.rotations.as_shown(colors.as_3x3()), self.faces())
    }

    /// For each position, the face that was shown there.
    fn faces(self) -> PositionsShown {
        from_fn(|position| {
            self.positions_shown.iter().position(|&other| other == position).unwrap_or(position)
        })
    }
}
