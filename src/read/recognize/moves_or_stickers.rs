//! Tells moves from stickers, which can be written in the same letters.

use crate::cube::{LegalCube, Size, repairs};
use crate::read::error::Problem;
use crate::read::layout::Layout;
use crate::read::limits::{FEWEST_STICKERS, MIN_STICKERS};
use crate::read::options::ReadOptions;
use crate::read::parse::stickers;
use crate::read::reading::PastedCube;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::sticker_text::StickerText;
use crate::read::syntax::words::Symbol;
use crate::text::MAX_MOVES;

/// Two wrong stickers give this imbalance.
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
    let min_stickers = if stated == Some(Size::Two) { FEWEST_STICKERS } else { MIN_STICKERS };
    let is_stickers = match parsed {
        Ok(parsed) if parsed.modifiers == 0 && parsed.move_count >= min_stickers => true,
        Ok(parsed) if found.size == Size::Two => parsed.modifiers == 0 && are_2x2_stickers(stickers),
        Err(_) if found.size == Size::Two && found.has_cube_colors() => count_modifiers(stickers) == 0,
        // A cube with a stray digit or prime in it has about the right length and, unlike a scramble, repeats letters.
        Ok(parsed) if parsed.ignored.is_empty() => is_near_whole && repeats >= 3 && found.stray_count() <= 2,
        // Repeated groups made the moves too many, so the text is moves.
        Err(error) if error.problem == Problem::TooManyMoves && count <= MAX_MOVES => false,
        _ => {
            count >= min_stickers
                && found.stray_count() * 4 <= count
                && count_modifiers(stickers) <= if is_near_whole { 2 } else { 0 }
        }
    };
    // Symbols that mix letters and digits can look like `R2`, but a whole cube of them in six colours are stickers.
    let is_whole = parsed.is_err()
        && count == whole
        && found.stray_count() == 0
        && !source.chars.contains(&'\'')
        && (found.size != Size::Two || found.imbalance() == 0);
    (is_stickers || is_whole).then_some(stickers)
}

/// Whether about 24 letters that are also valid moves are a 2×2×2. They need about four of each of six letters, and
/// one more sign: a letter twice in a row, which a scramble never has, or that they nearly make a cube.
fn are_2x2_stickers(text: &StickerText) -> bool {
    let (symbols, imbalance) = (&text.found.symbols, text.found.imbalance());
    let is_spaced = symbols.windows(2).all(|pair| pair[0].span.end != pair[1].span.start);
    // A robot may write `R2` as `R R`.
    let has_repeat = text.repeats() > 0 && (!is_spaced || imbalance == 0);
    // One sequence played twice can be a cube by its symmetry alone.
    let is_doubled =
        symbols.iter().zip(&symbols[symbols.len() / 2..]).all(|(one, other)| one.key == other.key);
    let is_cube = || match stickers::parse(text, ReadOptions::default()) {
        Ok(PastedCube { reading, .. }) if is_doubled => {
            !is_spaced && reading.layout == Layout::URFDLB && LegalCube::new(&reading.stickers).is_ok()
        }
        Ok(PastedCube { reading, .. }) => {
            stickers::is_nearly_legal(&reading.stickers) || !repairs(&reading.stickers).is_empty()
        }
        Err(error) => !is_doubled && matches!(error.problem, Problem::SeveralLayouts { .. }),
    };
    imbalance + symbols.len().abs_diff(Size::Two.stickers()) <= MAX_IMBALANCE && (has_repeat || is_cube())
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
