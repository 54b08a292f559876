//! Text that holds one cube and nothing else of note.

use super::error::{Problem, ReadError};
use super::layout::Layout;
use super::parse::link;
use super::parse::moves;
use super::parse::pieces;
use super::reading::PastedCube;
use super::syntax::notation::Scramble;
use super::syntax::puzzle;
use super::syntax::source::Source;
use super::syntax::sticker_text::Found;

/// Reads a link, pieces, stickers or moves.
pub fn read(text: &str, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    if let Some(cube) = link::recognise(text) {
        return cube;
    }
    let source = Source::new(text)?;
    if layout == Some(Layout::Moves) {
        puzzle::refuse_notation(&source)?;
        return moves::cube(&source, &Scramble::parse(&source)?);
    }
    if let Some(cube) = pieces::arrays(&source).or_else(|| pieces::reid(&source).map(Ok)) {
        return cube;
    }
    puzzle::refuse_notation(&source)?;
    if layout.is_some() {
        return Found::anyway(&source).cube(layout);
    }
    let scramble = Scramble::parse(&source);
    if let Some(stickers) = Found::rather_than(&source, &scramble) {
        return stickers.cube(None);
    }
    let scramble = scramble?;
    if scramble.written == 0 {
        return Err(Problem::NoCube.into());
    }
    // Strings are one scramble only if each is a single move.
    if (2..scramble.written).contains(&scramble.quotations) {
        return Err(Problem::SeveralCubes { count: scramble.quotations }.into());
    }
    moves::refuse_stickers(&source, &scramble)?;
    let cube = moves::cube(&source, &scramble)?;
    match puzzle::resembled(&source, &scramble) {
        Some(puzzle) => Err(Problem::LooksLike { puzzle }.into()),
        None => Ok(cube),
    }
}

/// Reads text that is known to be stickers, though its letters may be moves too.
pub fn stickers(text: &str, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    Found::anyway(&Source::new(text)?).cube(layout)
}
