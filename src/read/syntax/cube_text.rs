//! A text that may be one cube. It is normalised, parsed as moves and searched for stickers at most once each.

use std::cell::OnceCell;

use super::labels::follows_block;
use super::notation::ParsedMoves;
use super::puzzle::{self, Puzzle};
use super::sequence::Brackets;
use super::source::{Source, Span};
use super::sticker_text::StickerText;
use crate::cube::{Move, Size};
use crate::read::error::ReadError;

#[derive(Default)]
pub struct CubeText<'a> {
    pub written: &'a str,
    source: OnceCell<Result<Source<'a>, ReadError>>,
    parsed: OnceCell<Result<ParsedMoves, ReadError>>,
    stickers: OnceCell<StickerText<'a>>,
}

/// Parsed moves, with the text that their spans refer to.
pub struct MoveText<'a> {
    pub source: &'a Source<'a>,
    pub parsed: &'a ParsedMoves,
}

impl MoveText<'_> {
    /// The moves on a cube of `size`, with groups expanded.
    pub fn moves(&self, size: Size) -> Result<Vec<Move>, ReadError> {
        self.parsed
            .sequence
            .sides(Brackets::Group)
            .iter()
            .flatten()
            .map(|each| each.on(size, self.source))
            .collect()
    }

    /// The size of [`MoveText::titled_puzzle`].
    pub fn titled_size(&self) -> Option<Size> {
        self.titled_puzzle()?.0.size()
    }

    /// The first puzzle that a title, a label or an opening comment names, and where it does.
    pub fn titled_puzzle(&self) -> Option<(Puzzle, Span)> {
        let MoveText { source, parsed } = self;
        let first_move = source.skip(0, char::is_whitespace);
        let headings = source.comments.iter().filter(|comment| comment.end < first_move);
        // `2x2x2` names the first block of a 3×3×3 if it is a whole comment, or if the next block has a label too.
        let has_next_block = parsed.ignored.iter().any(|span| follows_block(source.original(span.clone())));
        let is_block =
            |span: &Span| has_next_block || source.comments.contains(span) && source.comment(span) == "2x2x2";
        parsed.ignored.iter().chain(headings).find_map(|span| {
            match puzzle::from_title(source.original(span.clone())) {
                Puzzle::Unnamed => None,
                Puzzle::Cube(Size::Two) if is_block(span) => None,
                named => Some((named, span.clone())),
            }
        })
    }
}

impl<'a> CubeText<'a> {
    pub fn new(written: &'a str) -> CubeText<'a> {
        CubeText { written, ..CubeText::default() }
    }

    pub fn source(&self) -> Result<&Source<'a>, ReadError> {
        self.source.get_or_init(|| Source::new(self.written)).as_ref().map_err(Clone::clone)
    }

    /// The result of parsing the text as moves.
    pub fn parsed(&self) -> Result<&ParsedMoves, ReadError> {
        self.parsed.get_or_init(|| ParsedMoves::parse(self.source()?)).as_ref().map_err(Clone::clone)
    }

    /// Its moves, if it is valid notation and has at least one.
    pub fn moves(&self) -> Option<&ParsedMoves> {
        self.parsed().ok().filter(|parsed| parsed.move_count > 0)
    }

    /// Reads text that is known to be moves.
    pub fn as_moves(&self) -> Result<MoveText<'_>, ReadError> {
        puzzle::refuse_other_notation(self.source()?)?;
        Ok(MoveText { source: self.source()?, parsed: self.parsed()? })
    }

    /// Reads the text as stickers, whatever it looks like.
    pub fn as_stickers(&self) -> Result<&StickerText<'a>, ReadError> {
        self.source().map(|source| self.stickers.get_or_init(|| StickerText::new(source)))
    }
}
