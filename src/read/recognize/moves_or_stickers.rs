//! Tells moves from stickers, which can be written in the same letters.

use crate::read::error::{Problem, ReadError};
use crate::read::form::Form;
use crate::read::limits::FEWEST_STICKERS;
use crate::read::syntax::notation::{MoveText, Scramble};
use crate::read::syntax::source::Source;
use crate::read::syntax::sticker_text::Found;
use crate::read::syntax::words::Symbol;
use crate::text::MAX_MOVES;

/// Stickers if the text looks like stickers, and moves otherwise.
pub fn recognize(source: Source<'_>) -> Result<Form<'_>, ReadError> {
    let scramble = Scramble::parse(&source);
    Ok(match likely_stickers(&source, &scramble) {
        Some(stickers) => Form::Stickers(stickers),
        None => Form::Moves(MoveText { source, scramble: scramble? }),
    })
}

/// The stickers, if the text is those rather than moves. `scramble` is how it parses as moves.
fn likely_stickers<'a>(source: &Source<'a>, scramble: &Result<Scramble, ReadError>) -> Option<Found<'a>> {
    match scramble {
        Ok(scramble) if scramble.marks > 2 && scramble.ignored.is_empty() => return None,
        Err(error) if error.problem == Problem::NestedTooDeep => return None,
        _ => {}
    }
    let found = Found::anyway(source);
    let (sheet, count) = (&found.sheet, found.count());
    let is_near = (53..=56).contains(&count);
    let repeats = found.repeats();
    let is_stickers = match scramble {
        Ok(scramble) if scramble.marks == 0 && scramble.written >= FEWEST_STICKERS => true,
        // A scramble neither turns one face twice running nor uses each exactly four times.
        Ok(scramble) if found.other_size() == Some(2) => scramble.marks == 0 && repeats > 0,
        Err(_) if found.other_size() == Some(2) => marks(&found) == 0,
        // A cube with a stray digit or prime in it is about 54 long and, unlike a scramble, repeats letters.
        Ok(scramble) if scramble.ignored.is_empty() => is_near && repeats >= 3 && sheet.strays() <= 2,
        // Far fewer symbols than moves: the groups are what is too large.
        Err(error) if error.problem == Problem::TooManyMoves && count <= MAX_MOVES => false,
        _ => {
            count >= FEWEST_STICKERS
                && sheet.strays() * 4 <= count
                && marks(&found) <= if is_near { 2 } else { 0 }
        }
    };
    // Symbols that mix letters and digits look like marked moves, but a whole cube of them is a cube.
    let is_whole = scramble.is_err() && count == 54 && sheet.strays() == 0 && !source.chars.contains(&'\'');
    (is_stickers || is_whole).then_some(found)
}

/// How many symbols look like moves with a prime or a number, in text that may not parse as moves.
fn marks(text: &Found) -> usize {
    let source = &text.source;
    let is_marked = |symbol: &&Symbol| {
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
    text.sheet.symbols.iter().filter(is_marked).count()
}
