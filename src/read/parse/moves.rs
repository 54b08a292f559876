//! Makes a cube from its scramble.

use crate::cube::{Move, Palette, Stickers};
use crate::read::layout::Layout;
use crate::read::reading::{PastedCube, Reading, TextForm};
use crate::read::syntax::notation::{MoveText, Scramble};
use crate::read::syntax::prose;
use crate::read::syntax::source::Source;
use crate::text::excerpt;

/// The scrambled cube, with the titles and labels that were ignored.
pub fn parse(MoveText { source, scramble }: &MoveText) -> PastedCube {
    let mut cube = PastedCube::new(scrambled(scramble.sequence.moves()), TextForm::Moves);
    cube.reading.ignored.extend(scramble.ignored.iter().map(|span| source.quote(span.clone())));
    // Report moves in a comment: a stray `#` may have commented them out.
    for span in &source.comments {
        let words = source.comment(span);
        let is_hash = source.written(span.clone()).starts_with('#');
        let is_moves = prose::has_moves(&Source::with_comments(words).chars)
            && (is_hash || Scramble::of(words).is_some());
        cube.reading.ignored.extend(is_moves.then(|| excerpt(words)));
    }
    cube
}

/// The cube as it lies after `moves`.
pub fn scrambled(moves: Vec<Move>) -> Reading {
    let stickers = moves.iter().fold(Stickers::solved(), |stickers, &each| stickers.after(each));
    Reading {
        stickers: stickers.relettered().expect("moves keep the six centres apart"),
        layout: Layout::Moves,
        palette: Palette::default().following(&stickers),
        alternatives: Vec::new(),
        moves: Some(moves),
        ignored: Vec::new(),
    }
}
