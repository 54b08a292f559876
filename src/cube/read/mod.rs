//! Reads a cube however it is written: as moves, or as stickers in any layout and any six symbols.
//!
//! `source` makes the characters plain. Moves then go through `notation` (and `prose`); stickers through `words`,
//! `sheet`, `alphabet` and `placement`. This file decides which of the two a text is.

mod alphabet;
mod error;
mod layout;
mod legal;
mod notation;
mod placement;
mod prose;
mod sheet;
mod source;
mod vocabulary;
mod words;

use std::ops::RangeInclusive;

use serde::Serialize;

pub use self::error::{Problem, ReadError};
pub use self::layout::{Layout, Net};
pub use self::legal::{Error, goal_layout, read_legal};
use self::notation::Scramble;
use self::sheet::Sheet;
use self::source::{Source, Span};
use super::{Move, Palette, Stickers};
use crate::text::MAX_MOVES;

/// How deep brackets may be nested.
pub const MAX_NESTING: usize = 64;

/// This many symbols without a prime or a number are stickers, so that a miscounted cube is never a scramble.
const FEWEST_STICKERS: usize = 30;

/// So many bare letters in a row are a cube's stickers, with a slip or a few moves beside them.
const ABOUT_A_CUBE: RangeInclusive<usize> = 48..=70;

/// A cube as it was read. It may be impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reading {
    /// The stickers, lettered by their centres. Where centres repeat, a colour that none has takes a spare letter.
    #[serde(rename = "facelets")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub stickers: Stickers,
    /// The layout that it was read in: `net`, `moves`, or an order of the faces such as `URFDLB`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub layout: Layout,
    /// The text's names for the colours. After moves, the symbols are the faces that the centres started on.
    #[serde(flatten)]
    pub palette: Palette,
    /// The other legal cubes that the text could mean.
    pub alternatives: Vec<Reading>,
    /// The moves with groups written out, if the text is moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub moves: Option<Vec<Move>>,
    /// The titles and other words that were passed over.
    pub ignored: Vec<String>,
}

/// Reads stickers or moves, in `layout` or else in the layout that the text shows. The cube may be impossible.
///
/// # Errors
/// If the text is malformed, has two meanings, has other than 54 stickers or more than six symbols, or is past a
/// limit. See [`Problem`].
pub fn read(text: &str, layout: Option<Layout>) -> Result<Reading, ReadError> {
    let source = Source::new(text)?;
    match layout {
        Some(Layout::Moves) => Ok(scrambled(&source, &Scramble::parse(&source)?)),
        Some(_) => placement::place(&source, &Sheet::find(&source), layout),
        None => detect(&source),
    }
}

/// Reads moves and writes their groups out. Text without any is no moves.
///
/// # Errors
/// If the text is malformed, has two meanings, or is past a limit. See [`Problem`].
pub fn read_moves(text: &str) -> Result<Vec<Move>, ReadError> {
    Ok(Scramble::parse(&Source::new(text)?)?.moves())
}

fn detect(source: &Source) -> Result<Reading, ReadError> {
    let scramble = match Scramble::parse(source) {
        Ok(scramble) if scramble.marks > 2 && scramble.ignored.is_empty() => {
            return only_moves(source, &scramble);
        }
        Err(error) if error.problem == Problem::NestedTooDeep => return Err(error),
        other => other,
    };
    let sheet = Sheet::find(source);
    let count = sheet.symbols.len();
    let is_near = (53..=56).contains(&count);
    let is_stickers = match &scramble {
        Ok(scramble) if scramble.marks == 0 && scramble.written >= FEWEST_STICKERS => true,
        // A cube with a stray digit or prime in it is about 54 long and, unlike a scramble, repeats letters.
        Ok(scramble) if scramble.ignored.is_empty() => {
            let repeats = sheet.symbols.windows(2).filter(|pair| pair[0].key == pair[1].key).count();
            is_near && repeats >= 3 && sheet.strays() <= 2
        }
        // Far fewer symbols than moves: the groups are what is too large.
        Err(error) if error.problem == Problem::TooManyMoves && count <= MAX_MOVES => false,
        _ => {
            count >= FEWEST_STICKERS
                && sheet.strays() * 4 <= count
                && marks(source, &sheet) <= if is_near { 2 } else { 0 }
        }
    };
    match scramble {
        _ if is_stickers => placement::place(source, &sheet, None),
        Ok(scramble) if scramble.written == 0 => Err(Problem::NoCube.into()),
        Ok(scramble) => only_moves(source, &scramble),
        // Symbols that mix letters and digits look like marked moves, but a whole cube of them is a cube.
        Err(_) if count == 54 && sheet.strays() == 0 && !source.chars.contains(&'\'') => {
            placement::place(source, &sheet, None)
        }
        Err(error) => Err(error),
    }
}

/// Refuses a scramble with stickers in it, as when both are copied from another solver.
fn only_moves(source: &Source, scramble: &Scramble) -> Result<Reading, ReadError> {
    let stands_apart = |span: &Span| {
        !source.at(span.end).is_ascii_alphanumeric() && !source.chars[span.clone()].contains(&'[')
    };
    match scramble.bare_runs.iter().find(|(count, span)| ABOUT_A_CUBE.contains(count) && stands_apart(span)) {
        Some((_, span)) => Err(source.error(span.clone(), Problem::StickersAndMoves)),
        None => Ok(scrambled(source, scramble)),
    }
}

/// How many of a sheet's symbols look like moves with a prime or a number, in text that may not parse as moves.
fn marks(source: &Source, sheet: &Sheet) -> usize {
    let is_marked = |symbol: &&words::Symbol| {
        let word = || {
            source.chars[..symbol.span.start].iter().rev().take(60).find(|each| !each.is_ascii_alphanumeric())
        };
        let is_move = symbol.span.len() == 1 && "URFDLBMESurfdlbxyzw".contains(source.at(symbol.span.start));
        is_move
            && match source.at(symbol.span.end) {
                '\'' => word() != Some(&'\'') || source.at(symbol.span.end + 1).is_ascii_alphabetic(),
                next => matches!(next, '1'..='3' | '`'),
            }
    };
    sheet.symbols.iter().filter(is_marked).count()
}

fn scrambled(source: &Source, scramble: &Scramble) -> Reading {
    let moves = scramble.moves();
    let stickers = moves.iter().fold(Stickers::solved(), |stickers, &each| stickers.after(each));
    Reading {
        stickers: stickers.relettered().expect("moves keep the six centres apart"),
        layout: Layout::Moves,
        palette: Palette::default().following(&stickers),
        alternatives: Vec::new(),
        moves: Some(moves),
        ignored: scramble.ignored.iter().map(|span| source.quote(span.clone())).collect(),
    }
}
