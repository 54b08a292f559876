//! A text that may be one cube. It is normalised, parsed as moves and searched for stickers at most once each.

use std::cell::OnceCell;

use super::notation::ParsedMoves;
use super::puzzle;
use super::source::Source;
use super::sticker_text::StickerText;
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
