//! Tells moves from stickers, which can be written in the same letters.

use crate::read::error::Problem;
use crate::read::limits::MIN_STICKERS;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::sticker_text::StickerText;
use crate::read::syntax::words::Symbol;
use crate::text::MAX_MOVES;

/// A 2×2×2 has this many stickers, and no cube has fewer.
const FEWEST_STICKERS: usize = 24;

/// False if the text is too short to be stickers, or is clearly moves. It does not search the text for stickers.
pub fn may_be_stickers(text: &CubeText) -> bool {
    text.source().is_ok_and(|source| source.chars.len() >= FEWEST_STICKERS)
        && match text.parsed() {
            Ok(parsed) => parsed.modifiers <= 2 || !parsed.ignored.is_empty(),
            Err(error) => !matches!(error.problem, Problem::NestedTooDeep),
        }
}

/// The stickers, if the text is more likely stickers than moves.
pub fn likely_stickers<'a>(text: &'a CubeText) -> Option<&'a StickerText<'a>> {
    let source = text.source().ok().filter(|_| may_be_stickers(text))?;
    let parsed = &text.parsed();
    let stickers = text.as_stickers().ok()?;
    let (found, count) = (&stickers.found, stickers.count());
    let is_near_54 = (53..=56).contains(&count);
    let repeats = stickers.repeats();
    let is_stickers = match parsed {
        Ok(parsed) if parsed.modifiers == 0 && parsed.move_count >= MIN_STICKERS => true,
        // 24 letters with a repeat are a 2×2×2's stickers: a scramble never turns one face twice in a row.
        Ok(parsed) if stickers.other_size() == Some(2) => parsed.modifiers == 0 && repeats > 0,
        Err(_) if stickers.other_size() == Some(2) => count_modifiers(stickers) == 0,
        // A cube with a stray digit or prime in it is about 54 long and, unlike a scramble, repeats letters.
        Ok(parsed) if parsed.ignored.is_empty() => is_near_54 && repeats >= 3 && found.stray_count() <= 2,
        // Repeated groups made the moves too many, so the text is moves.
        Err(error) if error.problem == Problem::TooManyMoves && count <= MAX_MOVES => false,
        _ => {
            count >= MIN_STICKERS
                && found.stray_count() * 4 <= count
                && count_modifiers(stickers) <= if is_near_54 { 2 } else { 0 }
        }
    };
    // Symbols that mix letters and digits can look like `R2`, but exactly 54 of them in six colours are stickers.
    let is_whole =
        parsed.is_err() && count == 54 && found.stray_count() == 0 && !source.chars.contains(&'\'');
    (is_stickers || is_whole).then_some(stickers)
}

/// How many symbols look like moves with a prime or a number, in text that may not parse as moves.
fn count_modifiers(text: &StickerText) -> usize {
    let source = &text.source;
    let has_modifier = |symbol: &&Symbol| {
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
    text.found.symbols.iter().filter(has_modifier).count()
}
