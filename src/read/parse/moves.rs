//! Makes a cube from its scramble.

use crate::cube::{Move, Palette, Size, Stickers};
use crate::read::error::ReadError;
use crate::read::layout::Layout;
use crate::read::reading::{PastedCube, Reading, TextForm};
use crate::read::syntax::cube_text::MoveText;
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::prose;
use crate::read::syntax::source::Source;
use crate::text::excerpt;

/// The scrambled cube, with the titles and labels that were ignored.
pub fn parse(text: &MoveText, size: Size) -> Result<PastedCube, ReadError> {
    let MoveText { source, parsed } = text;
    let mut cube = PastedCube::new(scrambled(size, text.moves(size)?), TextForm::Moves);
    cube.reading.ignored.extend(parsed.ignored.iter().map(|span| source.quote(span.clone())));
    // Report moves in a comment: a stray `#` may have commented them out.
    for span in &source.comments {
        let words = source.comment(span);
        let is_hash = source.original(span.clone()).starts_with('#');
        let is_moves = prose::has_moves(&Source::with_comments(words).chars)
            && (is_hash || ParsedMoves::of(words).is_some());
        cube.reading.ignored.extend(is_moves.then(|| excerpt(words)));
    }
    Ok(cube)
}

/// The cube after `moves`.
pub fn scrambled(size: Size, moves: Vec<Move>) -> Reading {
    let stickers = moves.iter().fold(Stickers::solved_of(size), |stickers, &each| stickers.after(each));
    Reading {
        size,
        stickers: stickers.relettered().expect("moves keep the six centres apart"),
        layout: Layout::Moves,
        palette: Palette::default().relettered_for(&stickers),
        alternatives: Vec::new(),
        moves: Some(moves),
        ignored: Vec::new(),
    }
}
