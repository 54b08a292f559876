//! The forms that one cube's text can have. `recognize` makes a [`Form`], and `parse` turns it into a cube.

use super::syntax::cube_text::MoveText;
use super::syntax::link::Link;
use super::syntax::sticker_text::StickerText;
use crate::cube::Face;

/// A recognised form, with what the recogniser found, so that the parser need not search the text again.
pub enum Form<'a> {
    /// A link with moves or stickers in its query.
    Link(Link<'a>),
    /// The arrays `cp`, `co`, `ep` and `eo`.
    PieceArrays(PieceArrays),
    /// Michael Reid's string of twenty pieces.
    Reid(ReidString),
    Stickers(&'a StickerText<'a>),
    /// A scramble.
    Moves(MoveText<'a>),
}

/// Arrays in Kociemba's order. Their lengths and values are within range.
pub struct PieceArrays {
    /// `cp` and `co`: the piece in each slot, and its orientation.
    pub corners: [Vec<usize>; 2],
    /// `ep` and `eo`.
    pub edges: [Vec<usize>; 2],
    /// Empty if the text has no array `center`.
    pub centers: Vec<usize>,
    /// The other words of the text.
    pub ignored: Vec<String>,
}

/// The slots of Reid's string, in order.
pub const REID_SLOTS: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

pub struct ReidString {
    /// The colours of the piece in each of [`REID_SLOTS`], in the order of the slot's letters.
    pub pieces: Vec<Vec<Face>>,
    /// The other words of the text.
    pub ignored: Vec<String>,
}
