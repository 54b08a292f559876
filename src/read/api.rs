//! The public functions that read a text.

use std::str::FromStr;

use super::check::legal::{self, Error};
use super::check::list;
use super::error::{Problem, ReadError};
use super::item::Item;
use super::layout::Layout;
use super::limits::{MAX_LIST_BYTES, plausible_sticker_count};
use super::options::{ReadOptions, Sizes};
use super::reading::{PastedCube, Reading};
use super::split;
use super::stream::ListedCube;
use super::syntax::cube_text::CubeText;
use crate::cube::{Cube, Diagnosis, Face, LegalCube, Move, Play, Size, Stickers};
use crate::text::{MAX_BYTES, excerpt};

/// The items of a text, each with its cube or error and its line number. There is at least one.
fn read_items(text: &str, options: ReadOptions) -> Result<Vec<(Item, usize)>, ReadError> {
    if text.len() > MAX_LIST_BYTES {
        return Err(Problem::ListTooLong { megabytes: MAX_LIST_BYTES >> 20 }.into());
    }
    Ok(list::leave_out_other_puzzles(split::items(text, options)))
}

/// Reads each row of a list or a timer's file as a cube or an error. Any other text gives one row. Spans count from
/// the start of the text.
///
/// # Errors
/// If the text is over 32 MB.
pub fn read_list(text: &str, options: impl Into<ReadOptions>) -> Result<Vec<ListedCube>, ReadError> {
    let listed = |(Item { label, cube, .. }, line)| ListedCube { line, label, cube };
    Ok(read_items(text, options.into())?.into_iter().map(listed).collect())
}

/// Reads every cube of a list or a timer's file. Any other text gives one cube. The cubes may be impossible. An
/// exported solve that cannot be read is left out, with a note on the next cube, or on the last one.
///
/// # Errors
/// The first error, unless the list is an export that has other cubes. Its span counts from the start of the text.
pub fn read_cubes(text: &str, options: impl Into<ReadOptions>) -> Result<Vec<PastedCube>, ReadError> {
    list::skip_bad_solves(read_items(text, options.into())?)
}

/// Like [`read`], but also returns the cube's label, a reconstruction's solution, and notes.
///
/// # Errors
/// As [`read`].
pub fn read_pasted(text: &str, options: impl Into<ReadOptions>) -> Result<PastedCube, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TextTooLong.into());
    }
    let options = options.into();
    let mut items = split::items(text, options);
    // Unless a size is stated, the other sizes are read if the text has no 3×3×3.
    let sizes = || items.iter().filter_map(|(item, _)| item.size());
    if options.sizes == Sizes::Unstated && sizes().next().is_some() && sizes().all(|size| size != Size::Three)
    {
        items = split::items(text, ReadOptions { sizes: Sizes::Any, ..options });
    }
    let cubes = list::leave_out_other_puzzles(items).into_iter().map(|(item, _)| item.cube);
    let mut cubes = cubes.collect::<Result<Vec<_>, _>>()?;
    match cubes.len() {
        1 => Ok(cubes.swap_remove(0)),
        count => Err(Problem::SeveralCubes { count }.into()),
    }
}

/// Reads one cube in any form. It detects the layout and the size, unless `options` give them. The cube may be impossible.
///
/// # Errors
/// If the text is malformed, ambiguous or past a limit, is a list or another puzzle's, has another size than the
/// one asked for, or does not have 24, 54 or 96 stickers of at most six colours. See [`Problem`].
pub fn read(text: &str, options: impl Into<ReadOptions>) -> Result<Reading, ReadError> {
    Ok(read_pasted(text, options)?.reading)
}

/// Reads one cube as [`read`] does, and checks that it is a legal 3×3×3.
///
/// # Errors
/// As [`read`], or the first fault of an impossible cube, or [`Fault::UnsupportedSize`](crate::cube::Fault).
pub fn read_legal(text: &str, options: impl Into<ReadOptions>) -> Result<Cube, Error> {
    legal::check(&read(text, options)?, Cube::from_stickers)
}

/// Reads one cube of any size as [`read`] does, and checks that it is legal.
///
/// # Errors
/// As [`read`], or the first fault of an impossible cube.
pub fn read_legal_cube(text: &str, options: impl Into<ReadOptions>) -> Result<LegalCube, Error> {
    legal::check(&read(text, options)?, LegalCube::new)
}

/// Finds every fault of a cube as it was read, and the likely repairs.
pub fn diagnose(reading: &Reading) -> Diagnosis {
    Diagnosis::new(&reading.stickers, &reading.palette)
}

/// Reads moves for the 3×3×3 and expands their groups. Text with no moves gives an empty list.
///
/// # Errors
/// If the text is malformed, ambiguous or past a limit. See [`Problem`].
pub fn read_moves(text: &str) -> Result<Vec<Move>, ReadError> {
    read_moves_for(Size::Three, text)
}

/// Like [`read_moves`], for a cube of any size. Layers are counted from the move's face, so `Rw` is `x` on a 2×2×2.
///
/// # Errors
/// As [`read_moves`], or if the cube does not have a move's layers.
pub fn read_moves_for(size: Size, text: &str) -> Result<Vec<Move>, ReadError> {
    CubeText::new(text).as_moves()?.moves(size)
}

/// Plays the moves in `text` on `start`.
///
/// # Errors
/// As [`read_moves_for`].
pub fn play(start: &Stickers, text: &str) -> Result<Play, ReadError> {
    Ok(Play::new(start, read_moves_for(start.size(), text)?))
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
pub fn goal_layout(goal: &str, named: impl Into<ReadOptions>) -> Option<Layout> {
    let named = named.into();
    named.layout.filter(|&layout| match layout {
        Layout::Moves => matches!(
            read(goal, named.sizes),
            Err(ReadError { problem: Problem::StickerCount { count, size }, .. })
                if !plausible_sticker_count(size).contains(&count)
        ),
        _ => read_legal_cube(goal, named).is_ok(),
    })
}
