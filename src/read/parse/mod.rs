//! Step 3: makes the cube from a recognised [`Form`]. The cube may be impossible.

mod alphabet;
mod link;
pub mod moves;
mod pieces;
pub mod solution;
pub mod stickers;

use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::layout::Layout;
use crate::read::reading::PastedCube;

/// Runs the parser for `form`. `layout` is the order of the stickers, if the caller gave one.
pub fn parse(form: &Form, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    match form {
        Form::Link(link) => link::parse(link),
        Form::PieceArrays(arrays) => Ok(pieces::parse_arrays(arrays)),
        Form::Reid(reid) => Ok(pieces::parse_reid(reid)),
        Form::Stickers(text) => stickers::parse(text, layout),
        Form::Moves(text) => Ok(moves::parse(text)),
    }
}
