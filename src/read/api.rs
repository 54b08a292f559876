//! From a text to its cube or cubes.

use super::error::{Problem, ReadError};
use super::item::Item;
use super::layout::Layout;
use super::limits::MAX_LIST_BYTES;
use super::reading::{PastedCube, ReadNote, Reading};
use super::split::items;
use super::stream::ListedCube;
use crate::text::MAX_BYTES;

/// The rows of a text with their lines; at least one. Each cube notes the solves that are left out.
fn rows(text: &str, layout: Option<Layout>) -> Result<Vec<(Item, usize)>, ReadError> {
    if text.len() > MAX_LIST_BYTES {
        return Err(Problem::ListTooLong { megabytes: MAX_LIST_BYTES >> 20 }.into());
    }
    let mut rows = items::of_text(text, layout);
    let count = rows.iter().filter(|(item, _)| item.is_left_out()).count();
    if count == rows.len() {
        rows.truncate(1);
    } else if count > 0 {
        rows.retain(|(item, _)| !item.is_left_out());
        rows.iter_mut()
            .flat_map(|(item, _)| &mut item.cube)
            .for_each(|cube| cube.notes.push(ReadNote::LeftOut { count }));
    }
    Ok(rows)
}

/// Reads every row of a list or a timer's file, each to its cube or its error; other text gives one row. Spans count
/// from the start of the text.
///
/// # Errors
/// If the text is over 32 MB.
pub fn read_list(text: &str, layout: Option<Layout>) -> Result<Vec<ListedCube>, ReadError> {
    let listed = |(Item { label, cube, .. }, line)| ListedCube { line, label, cube };
    Ok(rows(text, layout)?.into_iter().map(listed).collect())
}

/// Reads every cube of a list or a timer's file; other text gives one. The cubes may be impossible. A solve of an
/// export that cannot be read is left out, and the next cube, or else the last, has a note of it.
///
/// # Errors
/// The first error of a list that is no export, or of a text with no cube, with its place in the whole text.
pub fn read_cubes(text: &str, layout: Option<Layout>) -> Result<Vec<PastedCube>, ReadError> {
    let rows = rows(text, layout)?;
    let has_cubes = rows.iter().any(|(item, _)| item.cube.is_ok());
    let (mut cubes, mut notes): (Vec<PastedCube>, _) = (Vec::with_capacity(rows.len()), Vec::new());
    for (item, line) in rows {
        match item.cube {
            Ok(mut cube) => {
                cube.notes.append(&mut notes);
                cubes.push(cube);
            }
            Err(error) if item.is_exported && has_cubes => {
                notes.push(ReadNote::BadRow { line, label: item.label, message: error.to_string() });
            }
            Err(error) => return Err(error),
        }
    }
    cubes.last_mut().into_iter().for_each(|last| last.notes.append(&mut notes));
    Ok(cubes)
}

/// [`read`], with what the text says about the cube: its label, a reconstruction's solution, and notes.
///
/// # Errors
/// As [`read`].
pub fn read_pasted(text: &str, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(Problem::TextTooLong.into());
    }
    let cubes = rows(text, layout)?.into_iter().map(|(item, _)| item.cube);
    let mut cubes = cubes.collect::<Result<Vec<_>, _>>()?;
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
