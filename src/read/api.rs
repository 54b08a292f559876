//! The public functions that read a text.

use std::str::FromStr;

use super::check::legal::{self, Error};
use super::check::list;
use super::error::{Problem, ReadError};
use super::item::Item;
use super::layout::Layout;
use super::limits::{MAX_LIST_BYTES, PLAUSIBLE_STICKER_COUNT};
use super::reading::{PastedCube, Reading};
use super::split;
use super::stream::ListedCube;
use super::syntax::cube_text::CubeText;
use crate::cube::{Cube, Diagnosis, Face, Move, Play, Stickers};
use crate::text::{MAX_BYTES, excerpt};

/// The items of a text, each with its cube or error and its line number. There is at least one.
fn read_items(text: &str, layout: Option<Layout>) -> Result<Vec<(Item, usize)>, ReadError> {
    if text.len() > MAX_LIST_BYTES {
        return Err(Problem::ListTooLong { megabytes: MAX_LIST_BYTES >> 20 }.into());
    }
    Ok(list::leave_out_other_puzzles(split::items(text, layout)))
}

/// Reads each row of a list or a timer's file as a cube or an error. Any other text gives one row. Spans count from
/// the start of the text.
///
/// # Errors
/// If the text is over 32 MB.
pub fn read_list(text: &str, layout: Option<Layout>) -> Result<Vec<ListedCube>, ReadError> {
    let listed = |(Item { label, cube, .. }, line)| ListedCube { line, label, cube };
    Ok(read_items(text, layout)?.into_iter().map(listed).collect())
}

/// Reads every cube of a list or a timer's file. Any other text gives one cube. The cubes may be impossible. An
/// exported solve that cannot be read is left out, with a note on the next cube, or on the last one.
///
/// # Errors
/// The first error, unless the list is an export that has other cubes. Its span counts from the start of the text.
pub fn read_cubes(text: &str, layout: Option<Layout>) -> Result<Vec<PastedCube>, ReadError> {
    list::skip_bad_solves(read_items(text, layout)?)
}

/// Like [`read`], but also returns the cube's label, a reconstruction's solution, and notes.
///
/// # Errors
/// As [`read`].
pub fn read_pasted(text: &str, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TextTooLong.into());
    }
    let cubes = read_items(text, layout)?.into_iter().map(|(item, _)| item.cube);
    let mut cubes = cubes.collect::<Result<Vec<_>, _>>()?;
    match cubes.len() {
        1 => Ok(cubes.swap_remove(0)),
        count => Err(Problem::SeveralCubes { count }.into()),
    }
}

/// Reads one cube in any form. Without a `layout`, it detects one. The cube may be impossible.
///
/// # Errors
/// If the text is malformed, ambiguous or past a limit, is a list or another puzzle's, or does not have 54 stickers
/// of at most six colours. See [`Problem`].
pub fn read(text: &str, layout: Option<Layout>) -> Result<Reading, ReadError> {
    Ok(read_pasted(text, layout)?.reading)
}

/// Reads one cube as [`read`] does, and checks that it is legal.
///
/// # Errors
/// As [`read`], or the first fault of an impossible cube.
pub fn read_legal(text: &str, layout: Option<Layout>) -> Result<Cube, Error> {
    legal::check(&read(text, layout)?)
}

/// Finds every fault of a cube as it was read, and the likely repairs.
pub fn diagnose(reading: &Reading) -> Diagnosis {
    Diagnosis::new(&reading.stickers, &reading.palette)
}

/// Reads moves and expands their groups. Text with no moves gives an empty list.
///
/// # Errors
/// If the text is malformed, ambiguous or past a limit. See [`Problem`].
pub fn read_moves(text: &str) -> Result<Vec<Move>, ReadError> {
    Ok(CubeText::new(text).as_moves()?.parsed.sequence.moves())
}

/// Plays the moves in `text` on `start`.
///
/// # Errors
/// As [`read_moves`].
pub fn play(start: &Stickers, text: &str) -> Result<Play, ReadError> {
    Ok(Play::new(start, read_moves(text)?))
}

impl FromStr for Layout {
    type Err = ReadError;

    /// `net`, `moves`, or any order of the six face letters, in either case.
    fn from_str(name: &str) -> Result<Layout, ReadError> {
        let upper = name.to_ascii_uppercase();
        let order: Option<Vec<Face>> = upper.chars().map(Face::from_letter).collect();
        match (upper.as_str(), order.and_then(|order| <[Face; 6]>::try_from(order).ok())) {
            ("NET", _) => Ok(Layout::Net),
            ("MOVES", _) => Ok(Layout::Moves),
            (_, Some(order)) if Face::ALL.iter().all(|face| order.contains(face)) => Ok(Layout::Faces(order)),
            _ => Err(Problem::UnknownLayout { text: excerpt(name) }.into()),
        }
    }
}

/// The layout to read `goal` in, given the layout `named` for the start. A sticker layout carries over only if it
/// makes the goal a legal cube. `moves` carries over only if the goal cannot be stickers, since 54 face letters are
/// also 54 moves.
pub fn goal_layout(goal: &str, named: Option<Layout>) -> Option<Layout> {
    named.filter(|&layout| match layout {
        Layout::Moves => matches!(
            read(goal, None),
            Err(ReadError { problem: Problem::StickerCount { count }, .. }) if !PLAUSIBLE_STICKER_COUNT.contains(&count)
        ),
        _ => read_legal(goal, named).is_ok(),
    })
}
