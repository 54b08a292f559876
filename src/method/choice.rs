//! A step as the driver weighs it, before it is written out.

use super::names::{Algorithm, BasicCase, Case};
use super::sequence::Sequence;
use super::view::View;
use crate::cube::Move;

pub struct Choice {
    pub case: Case,
    pub algorithm: Option<Algorithm>,
    pub repeats: usize,
    /// All of the step's moves.
    pub moves: Vec<Move>,
    /// How many of them only line up.
    pub line_up: usize,
    /// The rotation that the moves start with, after which `focus` is named.
    pub spin: &'static Sequence,
    pub focus: Focus,
    pub result: View,
}

/// What to look at, by the homes of its stickers.
pub enum Focus {
    Pieces(Vec<Vec<u8>>),
    Stickers(Vec<u8>),
}

impl Choice {
    /// A step that is worked out, with no algorithm: `turns`, on a cube that `spin` has made `view`.
    pub fn worked_out(
        case: BasicCase,
        focus: Focus,
        spin: &'static Sequence,
        view: &View,
        turns: &Sequence,
    ) -> Choice {
        Choice {
            case: Case::Basic(case),
            algorithm: None,
            repeats: 0,
            moves: [&spin.moves[..], &turns.moves].concat(),
            line_up: spin.moves.len(),
            spin,
            focus,
            result: view.after(turns),
        }
    }
}
