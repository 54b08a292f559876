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

    /// The face that never turns, if there is one.
    pub fn missing(self) -> Option<Face> {
        self.missing
    }

    pub(super) fn turns(self) -> TurnSet {
        TurnSet::ALL - self.missing.map_or(TurnSet::NONE, TurnSet::face)
    }

    /// Returns `six` if all faces may turn, and otherwise `five`.
    pub(super) fn pick<T>(self, six: T, five: T) -> T {
        if self.missing.is_none() { six } else { five }
    }
}
