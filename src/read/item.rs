//! An item: one cube of a text, or the error that it gave.

use super::error::{Problem, ReadError};
use super::reading::{PastedCube, TextForm};
use crate::cube::Size;

pub struct Item {
    /// The byte where it starts.
    pub start: usize,
    pub label: Option<String>,
    pub cube: Result<PastedCube, ReadError>,
    /// Whether a program exported it. Nobody fixes an export by hand, so one bad solve must not fail the whole list.
    pub is_exported: bool,
    /// The size that a title or a field gives it.
    pub named_size: Option<Size>,
}

impl Item {
    /// An item at the start of the text, labelled as its cube is.
    pub fn new(cube: Result<PastedCube, ReadError>) -> Item {
        let label = cube.as_ref().ok().and_then(|cube| cube.label.clone());
        Item { start: 0, label, cube, is_exported: false, named_size: None }
    }

    /// The size of its cube, or else the size that it was said to have.
    pub fn size(&self) -> Option<Size> {
        match &self.cube {
            Ok(cube) => Some(cube.reading.size),
            Err(ReadError { problem: Problem::WrongSize { size, .. }, .. }) => Some(*size),
            Err(_) => self.named_size,
        }
    }

    /// Makes it an error unless it has the `expected` size. A list leaves it out if it was said to have another.
    pub fn keep_to(&mut self, expected: Option<Size>) {
        let Some((size, expected)) = self.size().zip(expected).filter(|(size, expected)| size != expected)
        else {
            return;
        };
        let count = self.has_all_stickers().then(|| size.stickers());
        self.is_exported |= self.named_size.is_some();
        self.cube = Err(Problem::WrongSize { puzzle: size.to_string(), size, expected, count }.into());
    }

    /// Records the form of the text that contains the item. A `label` replaces the item's own.
    pub fn with_form(self, form: TextForm, label: Option<String>) -> Item {
        let label = label.or(self.label);
        let cube = self.cube.map(|cube| PastedCube { form, label: label.clone(), ..cube });
        Item { label, cube, ..self }
    }

    /// The item with `offset` added to its start and to its error's span.
    pub fn shifted(self, offset: usize) -> Item {
        Item { start: self.start + offset, cube: self.cube.map_err(|error| error.shifted(offset)), ..self }
    }

    /// Whether it is a complete set of stickers, and so cannot be part of another cube.
    pub fn has_all_stickers(&self) -> bool {
        self.cube.as_ref().is_ok_and(|cube| cube.reading.moves.is_none())
    }

    /// Whether it is an exported solve that is of another puzzle or has no scramble.
    pub fn should_leave_out(&self) -> bool {
        let is_other = |error: &ReadError| error.problem.names_puzzle() || error.problem == Problem::NoCube;
        self.is_exported && self.cube.as_ref().is_err_and(is_other)
    }

    /// How many moves its scramble and its solution have.
    pub fn move_count(&self) -> usize {
        let Ok(cube) = &self.cube else { return 0 };
        cube.reading.moves.as_ref().map_or(0, Vec::len)
            + cube.solution.as_ref().map_or(0, |solution| solution.moves.len())
    }

    /// Adds words to the cube's `ignored` list.
    pub fn ignore_words(&mut self, words: impl IntoIterator<Item = String>) {
        if let Ok(cube) = &mut self.cube {
            cube.reading.ignored.extend(words);
        }
    }
}
