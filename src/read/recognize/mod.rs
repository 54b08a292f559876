//! Step 2: tells which [`Form`] an item has.

mod link;
pub mod moves_or_stickers;
pub mod pieces;

use crate::read::error::ReadError;
use crate::read::form::Form;
use crate::read::layout::Layout;
use crate::read::options::ReadOptions;
use crate::read::syntax::cube_text::{CubeText, MoveText};
use crate::read::syntax::puzzle;
use crate::read::syntax::words::words;

/// Tries the forms in order, the most distinctive first. Moves and stickers come last, because they accept the most.
pub fn recognize<'a>(text: &'a CubeText, options: ReadOptions) -> Result<Form<'a>, ReadError> {
    if let Some(link) = link::recognize(text.written) {
        return Ok(Form::Link(link));
    }
    if options.layout == Some(Layout::Moves) {
        return Ok(Form::Moves(text.as_moves()?));
    }
    let source = text.source()?;
    let words = words(source);
    if let Some(arrays) = pieces::recognize_arrays(source, &words)? {
        return Ok(Form::PieceArrays(arrays));
    }
    if let Some(reid) = pieces::recognize_reid(source, &words) {
        return Ok(Form::Reid(reid));
    }
    puzzle::refuse_other_notation(source)?;
    // Every layout but `moves` is a layout of stickers.
    if options.layout.is_some() {
        return Ok(Form::Stickers(text.as_stickers()?));
    }
    Ok(match moves_or_stickers::likely_stickers(text, options.size()) {
        Some(stickers) => Form::Stickers(stickers),
        None => Form::Moves(MoveText { source, parsed: text.parsed()? }),
    })
}
