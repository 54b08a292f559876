//! From text to cubes: the recognisers in their order.

use super::error::{Problem, ReadError};
use super::item::Item;
use super::layout::Layout;
use super::reading::{PastedCube, ReadNote, Reading};
use super::{json, list, reconstruction, single};
use crate::text::MAX_BYTES;

/// Accounts for the whole text, or declines.
type Recogniser = fn(&str, Option<Layout>) -> Option<Vec<Item>>;

/// What all of these decline is for [`single::read`].
const RECOGNISERS: [Recogniser; 3] = [json::recognise, reconstruction::recognise, list::recognise];

/// Every cube of a text with its own outcome; at least one.
pub fn items(text: &str, layout: Option<Layout>) -> Vec<Item> {
    let items = RECOGNISERS.iter().find_map(|recognise| recognise(text, layout));
    items.unwrap_or_else(|| vec![Item::only(single::read(text, layout))])
}

/// Reads every cube of a list or a timer's file; other text gives one. The cubes may be impossible.
///
/// # Errors
/// The first error of any cube, as [`read`] gives them, with its place in the whole text.
pub fn read_cubes(text: &str, layout: Option<Layout>) -> Result<Vec<PastedCube>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TextTooLong.into());
    }
    let items = items(text, layout);
    let count = items.iter().filter(|item| item.is_aside).count();
    let has_others = count < items.len();
    let mut cubes = Vec::new();
    for item in items.into_iter().filter(|item| !(item.is_aside && has_others)) {
        let mut cube = item.cube?;
        cube.notes.extend((count > 0).then_some(ReadNote::LeftOut { count }));
        cubes.push(cube);
    }
    Ok(cubes)
}

/// [`read`], with what the text says about the cube: its label, a reconstruction's solution, and notes.
///
/// # Errors
/// As [`read`].
pub fn read_pasted(text: &str, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    let mut cubes = read_cubes(text, layout)?;
    match cubes.len() {
        1 => Ok(cubes.swap_remove(0)),
        count => Err(Problem::SeveralCubes { count }.into()),
    }
}

/// Reads one cube in any form, in `layout` or else in the layout that the text shows. The cube may be impossible.
///
/// # Errors
/// If the text is malformed, has two meanings, is a list or another puzzle's, has other than 54 stickers or more
/// than six symbols, or is past a limit. See [`Problem`].
pub fn read(text: &str, layout: Option<Layout>) -> Result<Reading, ReadError> {
    Ok(read_pasted(text, layout)?.reading)
}
