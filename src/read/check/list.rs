//! Checks the items of a list, and decides which bad ones to skip with a note.

use crate::read::error::ReadError;
use crate::read::item::Item;
use crate::read::reading::{PastedCube, ReadNote};

/// Drops the exported solves that are of other puzzles or have no scramble, and notes their count on each cube. If
/// every item is such a solve, the first one stays to report its error.
pub fn leave_out_other_puzzles(mut items: Vec<(Item, usize)>) -> Vec<(Item, usize)> {
    let count = items.iter().filter(|(item, _)| item.should_leave_out()).count();
    if count == items.len() {
        items.truncate(1);
    } else if count > 0 {
        items.retain(|(item, _)| !item.should_leave_out());
        for cube in items.iter_mut().flat_map(|(item, _)| &mut item.cube) {
            cube.notes.push(ReadNote::LeftOut { count });
        }
    }
    items
}

/// The cubes of a list, or its first error. An exported solve that cannot be read is no error: it becomes a note on
/// the next cube, or on the last one.
pub fn skip_bad_solves(items: Vec<(Item, usize)>) -> Result<Vec<PastedCube>, ReadError> {
    let has_cubes = items.iter().any(|(item, _)| item.cube.is_ok());
    let (mut cubes, mut notes): (Vec<PastedCube>, _) = (Vec::with_capacity(items.len()), Vec::new());
    for (item, line) in items {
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
