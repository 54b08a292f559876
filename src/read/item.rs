//! One cube of a list, with its own outcome.

use super::error::{Problem, ReadError};
use super::reading::{PastedCube, TextForm};

pub struct Item {
    /// The byte where it starts.
    pub start: usize,
    pub label: Option<String>,
    pub cube: Result<PastedCube, ReadError>,
    /// Whether it is a solve that a program exported. Nobody mends those by hand, so a bad one refuses no others.
    pub is_exported: bool,
}

impl Item {
    /// The item of a text that is one cube.
    pub fn new(cube: Result<PastedCube, ReadError>) -> Item {
        let label = cube.as_ref().ok().and_then(|cube| cube.label.clone());
        Item { start: 0, label, cube, is_exported: false }
    }

    /// The item as a part of a text in `form`, which may have a label for it.
    pub fn with_form(self, form: TextForm, label: Option<String>) -> Item {
        let label = label.or(self.label);
        let cube = self.cube.map(|cube| PastedCube { form, label: label.clone(), ..cube });
        Item { label, cube, ..self }
    }

    /// The item with its places counted from `offset` bytes earlier.
    pub fn shifted(self, offset: usize) -> Item {
        Item { start: self.start + offset, cube: self.cube.map_err(|error| error.shifted(offset)), ..self }
    }

    /// Whether it has every sticker, and so cannot be a part of some cube.
    pub fn has_all_stickers(&self) -> bool {
        self.cube.as_ref().is_ok_and(|cube| cube.reading.moves.is_none())
    }

    /// Whether it is a solve of another puzzle, or one with no scramble.
    pub fn should_leave_out(&self) -> bool {
        let is_other = |error: &ReadError| error.problem.names_puzzle() || error.problem == Problem::NoCube;
        self.is_exported && self.cube.as_ref().is_err_and(is_other)
    }

    /// How many moves it holds.
    pub fn move_count(&self) -> usize {
        let Ok(cube) = &self.cube else { return 0 };
        cube.reading.moves.as_ref().map_or(0, Vec::len)
            + cube.solution.as_ref().map_or(0, |solution| solution.moves.len())
    }

    /// Reports words that stand beside the cube.
    pub fn ignore_words(&mut self, words: impl IntoIterator<Item = String>) {
        if let Ok(cube) = &mut self.cube {
            cube.reading.ignored.extend(words);
        }
    }
}
