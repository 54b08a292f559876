//! Step 3: makes the cube from a recognised [`Form`]. The cube may be impossible.

mod alphabet;
mod link;
pub mod moves;
mod pieces;
pub mod solution;
pub mod stickers;
mod times;

use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::options::ReadOptions;
use crate::read::reading::PastedCube;

/// Runs the parser for `form`. The size in `options` is for moves that name none.
pub fn parse(form: &Form, options: ReadOptions) -> Result<PastedCube, ReadError> {
    match form {
        Form::Link(link) => link::parse(link, options.size()),
        Form::PieceArrays(arrays) => Ok(pieces::parse_arrays(arrays)),
        Form::Reid(reid) => Ok(pieces::parse_reid(reid)),
        Form::Stickers(text) => stickers::parse(text, options),
        Form::Moves(text) => moves::parse(text, text.titled_size().or(options.size()).unwrap_or_default()),
    }
}
