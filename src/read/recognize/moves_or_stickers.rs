//! Tells moves from stickers, which can be written in the same letters.

use crate::cube::{Size, repairs};
use crate::read::error::Problem;
use crate::read::limits::{FEWEST_STICKERS, MIN_STICKERS};
use crate::read::parse::stickers;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::sticker_text::StickerText;
use crate::read::syntax::words::Symbol;
use crate::text::MAX_MOVES;

/// Two wrong stickers give this [`StickerText::imbalance`].
const MAX_IMBALANCE: usize = 4;

/// False if the text is too short to be stickers, or is clearly moves. It does not search the text for stickers.
pub fn may_be_stickers(text: &CubeText) -> bool {
    text.source().is_ok_and(|source| source.chars.len() >= FEWEST_STICKERS)
        && match text.parsed() {
            Ok(parsed) => parsed.modifiers <= 2 || !parsed.ignored.is_empty(),
            Err(error) => !matches!(error.problem, Problem::NestedTooDeep),
        }
}

/// The stickers, if the text is more likely stickers than moves. `stated` is the size that it was said to have.
pub fn likely_stickers<'a>(text: &'a CubeText, stated: Option<Size>) -> Option<&'a StickerText<'a>> {
    let source = text.source().ok().filter(|_| may_be_stickers(text))?;
    let parsed = &text.parsed();
    let stickers = text.as_stickers().ok()?;
    let (found, count) = (&stickers.found, stickers.count());
    let whole = found.size.stickers();
    let is_near_whole = (whole - 1..=whole + 2).contains(&count);
    let repeats = stickers.repeats();
    let is_stickers = match parsed {
        Ok(parsed) if parsed.modifiers == 0 && parsed.move_count >= MIN_STICKERS => true,
        Ok(parsed) if found.size == Size::Two => {
            parsed.modifiers == 0 && (stated == Some(Size::Two) || are_2x2_stickers(stickers))
        }
        Err(_) if found.size == Size::Two && found.has_cube_colors() && count_modifiers(stickers) == 0 => {
            stated == Some(Size::Two) || count == whole || stickers.imbalance() <= MAX_IMBALANCE
        }
        // A cube with a stray digit or prime in it has about the right length and, unlike a scramble, repeats letters.
        Ok(parsed) if parsed.ignored.is_empty() => is_near_whole && repeats >= 3 && found.stray_count() <= 2,
        // Repeated groups made the moves too many, so the text is moves.
        Err(error) if error.problem == Problem::TooManyMoves && count <= MAX_MOVES => false,
        _ => {
            count >= MIN_STICKERS
                && found.stray_count() * 4 <= count
                && count_modifiers(stickers) <= if is_near_whole { 2 } else { 0 }
        }
    };
    // Symbols that mix letters and digits can look like `R2`, but a whole cube of them in six colours are stickers.
    let is_whole = parsed.is_err()
        && count == whole
        && found.stray_count() == 0
        && !source.chars.contains(&'\'')
        && (found.size != Size::Two || stickers.imbalance() == 0);
    (is_stickers || is_whole).then_some(stickers)
}

/// Whether about 24 letters that are also valid moves are a 2×2×2. They are if they make a cube, or nearly. Otherwise
/// they need a cube's counts of colours and a repeated letter, since a scramble never turns one face twice in a row.
/// Letters with gaps between them need those counts exactly, as a robot may write `R2` as `R R`.
fn are_2x2_stickers(text: &StickerText) -> bool {
    let miscount = text.count().abs_diff(Size::Two.stickers());
    let is_spaced = text.found.symbols.windows(2).all(|pair| pair[0].span.end != pair[1].span.start);
    text.imbalance() + miscount <= MAX_IMBALANCE
        && (text.repeats() > 0 && (!is_spaced || text.imbalance() == 0)
            || stickers::parse(text, None.into()).map_or_else(
                |error| matches!(error.problem, Problem::SeveralLayouts { .. }),
                |cube| {
                    stickers::is_nearly_legal(&cube.reading.stickers)
                        || !repairs(&cube.reading.stickers).is_empty()
                },
            ))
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
