//! The faces that the solver may turn.

use super::turn_set::TurnSet;
use crate::cube::Face;

/// All six faces, or five for a robot that cannot turn the sixth. Five solve every cube.
///
/// To read them from text, use [`MoveSet::faces`](super::masks::MoveSet::faces).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces {
    missing: Option<Face>,
}

impl Faces {
    /// All six.
    pub const ALL: Faces = Faces { missing: None };

    /// The five others.
    pub const fn without(face: Face) -> Faces {
        Faces { missing: Some(face) }
    }

    pub(super) fn turns(self) -> TurnSet {
        TurnSet::ALL - self.missing.map_or(TurnSet::NONE, TurnSet::face)
    }

    /// The first value for six faces, the second for five.
    pub(super) fn pick<T>(self, six: T, five: T) -> T {
        if self.missing.is_none() { six } else { five }
    }

    /// 0 for all six, or else 1 and the missing face's index.
    pub(super) fn number(self) -> u32 {
        self.missing.map_or(0, |face| face.index() as u32 + 1)
    }

    /// Any number that is no five's is all six.
    pub(super) fn from_number(number: u32) -> Faces {
        Faces { missing: Face::ALL.into_iter().find(|&face| Faces::without(face).number() == number) }
    }
}
