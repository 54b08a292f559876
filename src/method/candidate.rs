//! A step as the driver weighs it, before it is written out.

use super::held_cube::HeldCube;
use super::names::{Algorithm, BasicCase, Case};
use super::sequence::Sequence;
use crate::cube::Move;

pub struct Candidate {
    pub case: Case,
    pub algorithm: Option<Algorithm>,
    pub repeats: usize,
    /// All of the step's moves.
    pub moves: Vec<Move>,
    /// How many of them only line up.
    pub line_up: usize,
    /// The rotation that the moves start with, after which `focus` is named.
    pub rotation: &'static Sequence,
    pub highlight: Highlight,
    pub result: HeldCube,
}

/// What to look at, by the homes of its stickers.
pub enum Highlight {
    Pieces(Vec<Vec<u8>>),
    Stickers(Vec<u8>),
}

impl Candidate {
    /// A step that is worked out, with no algorithm: `turns`, on a cube that `spin` has made `view`.
    pub fn intuitive(
        case: BasicCase,
        highlight: Highlight,
        rotation: &'static Sequence,
        held: &HeldCube,
        turns: &Sequence,
    ) -> Candidate {
        Candidate {
            case: Case::Basic(case),
            algorithm: None,
            repeats: 0,
            moves: [&rotation.moves[..], &turns.moves].concat(),
            line_up: rotation.moves.len(),
            rotation,
            highlight,
            result: held.after(turns),
        }
    }
}
