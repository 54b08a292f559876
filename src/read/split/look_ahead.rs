//! The questions that the splitter asks about text before it cuts there. The answers come from the later steps.
//!
//! Whether text is moves needs no later step: see [`ParsedMoves::of`].

use crate::read::form::Form;
use crate::read::limits::{MIN_SCRAMBLE_TURNS, MIN_STICKERS, PLAUSIBLE_STICKER_COUNT};
use crate::read::one_cube::read_one_cube;
use crate::read::parse::solution;
use crate::read::recognize::{moves_or_stickers, pieces};
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::source::Source;
use crate::read::syntax::sticker_text::StickerText;
use crate::read::syntax::words::words;
use crate::read::syntax::{prose, url};

/// The stickers of `text`, if it is stickers rather than moves.
fn stickers(text: &str) -> Option<StickerText<'_>> {
    match moves_or_stickers::recognize(Source::new(text).ok()?) {
        Ok(Form::Stickers(stickers)) => Some(stickers),
        _ => None,
    }
}

/// How many stickers `text` has. `None` if it is not stickers.
pub fn sticker_count(text: &str) -> Option<usize> {
    Some(stickers(text)?.count())
}

/// Whether `text` is a cube's stickers, allowing for a miscount.
pub fn is_sticker_cube(text: &str) -> bool {
    sticker_count(text).is_some_and(|count| PLAUSIBLE_STICKER_COUNT.contains(&count))
}

/// Whether the lines of `text` are more likely one cube's rows, perhaps miscounted, than many short scrambles.
pub fn are_sticker_rows(text: &str) -> bool {
    stickers(text).is_some_and(|stickers| {
        PLAUSIBLE_STICKER_COUNT.contains(&stickers.count())
            || stickers.count() < 300 && stickers.repeats() >= 3
    })
}

/// Whether `text` is stickers, pieces, or a scramble of full length.
pub fn is_full_cube(text: &str) -> bool {
    let is_pieces =
        || Source::new(text).is_ok_and(|source| pieces::recognize_reid(&source, &words(&source)).is_some());
    text.len() >= MIN_SCRAMBLE_TURNS
        && (ParsedMoves::of(text).is_some_and(|moves| moves.face_turns >= MIN_SCRAMBLE_TURNS)
            || text.len() >= *PLAUSIBLE_STICKER_COUNT.start() && (is_sticker_cube(text) || is_pieces()))
}

/// Whether `text` is a full cube, or moves with spaces between them.
pub fn is_cube(text: &str) -> bool {
    text.trim().contains(' ') && ParsedMoves::of(text).is_some() || is_full_cube(text)
}

/// Whether `text` is a cube, perhaps mistyped.
pub fn resembles_cube(text: &str) -> bool {
    text.len() >= MIN_STICKERS && !text.contains(' ')
        || prose::has_moves(&Source::with_comments(text).chars)
        || url::find(text).is_some()
        || is_cube(text)
}

/// Whether `moves` are a solution of the cube in `text`.
pub fn is_solution(text: &str, moves: &str) -> bool {
    is_cube(moves)
        && read_one_cube(text, None).is_ok_and(|mut cube| {
            solution::add_exported(&mut cube, moves);
            cube.solution.is_some_and(|solution| solution.solves)
        })
}
