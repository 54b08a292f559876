//! What the recognisers of lists and files give: the cubes one by one, each with its own outcome.

use super::error::{Problem, ReadError};
use super::layout::Layout;
use super::reading::{PastedCube, TextForm};
use super::stickers::Found;
use super::{puzzle, single};
use crate::text::MAX_BYTES;

pub struct Item {
    /// The byte where it starts.
    pub start: usize,
    pub label: Option<String>,
    pub cube: Result<PastedCube, ReadError>,
    /// Whether it is a solve that a timer's file holds beside this cube's: of another puzzle, or with no scramble.
    pub is_aside: bool,
}

impl Item {
    pub fn new(
        start: usize,
        label: Option<String>,
        form: TextForm,
        cube: Result<PastedCube, ReadError>,
    ) -> Item {
        let cube = cube.map(|cube| PastedCube { form, label: label.clone().or(cube.label), ..cube });
        let label = cube.as_ref().map_or(label, |cube| cube.label.clone());
        let is_other =
            |error: &ReadError| matches!(error.problem, Problem::OtherPuzzle { .. } | Problem::NoCube);
        let is_aside = matches!(form, TextForm::Table | TextForm::Json) && cube.as_ref().is_err_and(is_other);
        Item { start, label, cube, is_aside }
    }

    /// The item of a text that is one cube.
    pub fn only(cube: Result<PastedCube, ReadError>) -> Item {
        Item {
            start: 0,
            label: cube.as_ref().ok().and_then(|cube| cube.label.clone()),
            cube,
            is_aside: false,
        }
    }

    /// Whether it has every sticker, and so cannot be a part of some cube.
    pub fn is_whole(&self) -> bool {
        self.cube.as_ref().is_ok_and(|cube| cube.reading.moves.is_none())
    }

    /// How many moves it holds.
    pub fn weight(&self) -> usize {
        let Ok(cube) = &self.cube else { return 0 };
        cube.reading.moves.as_ref().map_or(0, Vec::len)
            + cube.solution.as_ref().map_or(0, |solution| solution.moves.len())
    }

    /// Reports words that stand beside the cube.
    pub fn pass_over(&mut self, words: impl IntoIterator<Item = String>) {
        if let Ok(cube) = &mut self.cube {
            cube.reading.ignored.extend(words);
        }
    }
}

/// Reads one cube of a list, unless the list says that it is of another `puzzle`.
pub fn read(text: &str, puzzle: Option<&String>, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
    match puzzle {
        Some(puzzle) => Err(puzzle::refusal(puzzle.clone())),
        None if text.trim().is_empty() => Err(Problem::NoCube.into()),
        None => single::read(text, layout),
    }
}

/// Gathers the items of one text, and ends with an error once they hold too many moves.
pub struct Items {
    pub all: Vec<Item>,
    weight: usize,
    limit: usize,
}

impl Items {
    /// They may hold as many moves as the longest text, or a longer document, could with no group repeated.
    pub fn of(text: &str) -> Items {
        Items { all: Vec::new(), weight: 0, limit: text.len().max(MAX_BYTES) }
    }

    pub fn push(&mut self, mut item: Item) {
        if self.weigh(&item) {
            item.cube = Err(Problem::TooManyMoves.into());
        }
        self.all.push(item);
    }

    /// Counts an item's moves, and tells whether they are too many.
    pub fn weigh(&mut self, item: &Item) -> bool {
        self.weight += item.weight();
        self.is_full()
    }

    pub fn is_full(&self) -> bool {
        self.weight > self.limit
    }

    /// The items, unless they are only the rows or faces of the stickers that `text` is.
    pub fn unless_stickers(self, text: &str) -> Option<Vec<Item>> {
        let wholes = self.all.iter().filter(|item| item.is_whole()).count();
        let is_one = wholes < 2
            && Found::of(text).is_some_and(|found| {
                wholes == 0 && found.are_rows() || found.count() == 54 && self.all.len() > 1
            });
        (!is_one && !self.all.is_empty()).then_some(self.all)
    }
}
