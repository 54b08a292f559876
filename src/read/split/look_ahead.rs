//! The questions that the splitter asks about text before it cuts there. The answers come from the later steps.

use crate::cube::Size;
use crate::read::limits::{FEWEST_STICKERS, MIN_SCRAMBLE_TURNS, MIN_STICKERS, plausible_sticker_count};
use crate::read::one_cube::read_one_cube;
use crate::read::options::ReadOptions;
use crate::read::parse::solution;
use crate::read::recognize::moves_or_stickers::likely_stickers;
use crate::read::recognize::pieces::recognize_reid;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::puzzle::Puzzle;
use crate::read::syntax::source::Source;
use crate::read::syntax::words::words;
use crate::read::syntax::{prose, url};

/// How many stickers `text` has. `None` if it is not stickers.
pub fn sticker_count(text: &CubeText) -> Option<usize> {
    Some(likely_stickers(text, None)?.count())
}

/// Whether `text` has exactly the stickers of a cube of some size.
pub fn has_all_stickers(text: &CubeText) -> bool {
    sticker_count(text).and_then(Size::with_stickers).is_some()
}

/// Whether `text` is a cube's stickers, allowing for a miscount.
pub fn is_sticker_cube(text: &CubeText) -> bool {
    likely_stickers(text, None)
        .is_some_and(|stickers| plausible_sticker_count(stickers.found.size).contains(&stickers.count()))
}

/// Whether the lines of `text` are more likely one cube's rows, perhaps miscounted, than many short scrambles.
pub fn are_sticker_rows(text: &CubeText) -> bool {
    is_sticker_cube(text)
        || likely_stickers(text, None)
            .is_some_and(|stickers| stickers.count() < 300 && stickers.repeats() >= 3)
}

/// Whether `text` is stickers, pieces, or a scramble of full length.
pub fn is_full_cube(text: &str) -> bool {
    is_cube_with_turns(text, MIN_SCRAMBLE_TURNS)
}

/// Whether `text` is a full cube that is no scramble for `named`. A word that may mean something else then names no puzzle.
pub fn contradicts(text: &str, named: &Puzzle) -> bool {
    let fits = |size| {
        size != Size::Two && CubeText::new(text).moves().is_some_and(|moves| moves.is_scramble_for(size))
    };
    is_full_cube(text) && !named.size().is_some_and(fits)
}

/// Whether `text` is a full cube, or moves with spaces between them.
pub fn is_cube(text: &str) -> bool {
    is_cube_with_turns(text, if text.trim().contains(' ') { 0 } else { MIN_SCRAMBLE_TURNS })
}

/// Whether `text` is stickers, pieces, or moves with at least `min_turns` face turns.
fn is_cube_with_turns(text: &str, min_turns: usize) -> bool {
    let (length, text) = (text.len(), CubeText::new(text));
    let is_pieces = || text.source().is_ok_and(|source| recognize_reid(source, &words(source)).is_some());
    length >= min_turns && text.moves().is_some_and(|moves| moves.face_turns >= min_turns)
        || length >= FEWEST_STICKERS && (is_sticker_cube(&text) || is_pieces())
}

/// Whether `text` is a cube, perhaps mistyped.
pub fn resembles_cube(text: &str) -> bool {
    text.len() >= MIN_STICKERS && !text.contains(' ')
        || prose::has_moves(&Source::with_comments(text).chars)
        || url::find(text).is_some()
        || is_cube(text)
}

/// Whether `moves` are a solution of the cube in `text`, which may be said to have a `size`.
pub fn is_solution(text: &str, moves: &str, size: Option<Size>) -> bool {
    is_cube(moves)
        && read_one_cube(&CubeText::new(text), ReadOptions::default().with_named_size(size)).is_ok_and(
            |mut cube| {
                solution::add_exported(&mut cube, moves, "");
                cube.solution.is_some_and(|solution| solution.solves)
            },
        )
}
