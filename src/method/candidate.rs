//! A possible next step, which the beam search compares with others. A chosen one becomes a `LessonStep`.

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
    /// How many of the first moves only line the cube up for the case.
    pub line_up: usize,
    /// The rotation that the moves start with. `highlight` refers to the cube after it.
    pub rotation: &'static Sequence,
    pub highlight: Highlight,
    pub result: HeldCube,
}

/// What the learner should look at. Each sticker is identified by its home position.
pub enum Highlight {
    Pieces(Vec<Vec<u8>>),
    Stickers(Vec<u8>),
}

impl Candidate {
    /// A step with no algorithm: `rotation`, then `turns`. `held` is the cube between the two.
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
