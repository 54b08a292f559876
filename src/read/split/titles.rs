//! Tracks which puzzle each line of a list belongs to, from the titles above it.

use super::look_ahead::contradicts;
use super::records::fields::{Field, field};
use crate::cube::Size;
use crate::read::syntax::line::Line;
use crate::read::syntax::puzzle::{self, Puzzle};

/// A longer line is a sentence, which may mention a puzzle without being a title for it.
const MAX_TITLE_WORDS: usize = 4;

#[derive(Clone, Default)]
pub struct Titles {
    /// The puzzle of the last title that named one.
    puzzle: Puzzle,
    is_sentence: bool,
    /// Whether lines such as `Puzzle: 2x2` come before their scrambles. `None` until the first of either.
    fields_come_first: Option<bool>,
    /// Whether there has been a cube since the last empty line.
    follows_cube: bool,
    /// The puzzle named by such a line under the next scramble.
    below: Puzzle,
    last_number: Option<usize>,
    /// Whether the lines are one solve of several sizes of cube, each numbered by its size.
    is_relay: bool,
}

impl Titles {
    /// Reads a line of words, and returns whether it names a puzzle.
    pub fn read_title(&mut self, title: &str) -> bool {
        let stated = stated_puzzle(title);
        let is_about_last =
            stated != Puzzle::Unnamed && self.follows_cube && self.fields_come_first != Some(true);
        self.fields_come_first = self.fields_come_first.or((stated != Puzzle::Unnamed).then_some(true));
        let named = Puzzle::first([stated, puzzle::from_title(title), puzzle::from_event(title)]);
        if named != Puzzle::Unnamed && !is_about_last {
            (self.puzzle, self.is_sentence) =
                (named.clone(), title.split_whitespace().count() > MAX_TITLE_WORDS);
        }
        named != Puzzle::Unnamed
    }

    pub fn note_blank_line(&mut self) {
        self.follows_cube = false;
    }

    /// Notes the puzzle named on a line under the next scramble.
    pub fn note_puzzle_below(&mut self, below: Puzzle) {
        self.below = if self.fields_come_first == Some(true) { Puzzle::Unnamed } else { below };
    }

    /// The size that the last title names.
    pub fn size(&self) -> Option<Size> {
        self.puzzle.size().filter(|_| !self.is_sentence)
    }

    /// The puzzle of the cube in `text`, by the titles above it.
    pub fn puzzle_of(&self, text: &str) -> Puzzle {
        if self.is_sentence && contradicts(text, &self.puzzle) {
            Puzzle::Unnamed
        } else {
            self.puzzle.clone()
        }
    }

    /// Notes that `line` has a cube.
    pub fn note_cube(&mut self, line: &Line) {
        (self.follows_cube, self.fields_come_first) = (true, self.fields_come_first.or(Some(false)));
        (self.last_number, self.is_relay) = (line.number.parse().ok(), self.is_in_relay(line));
        self.below = Puzzle::Unnamed;
    }

    fn is_in_relay(&self, line: &Line) -> bool {
        starts_relay(line) || self.is_relay && line.time.is_empty()
    }

    /// The puzzle of a line's cube, by its own name or number, the line under it, or the titles above it.
    pub fn puzzle_of_line(&self, line: &Line) -> Puzzle {
        let number = line.number.parse::<usize>().ok();
        let counts_up = self.last_number.is_some_and(|last| Some(last + 1) == number);
        let by_number = match if starts_relay(line) { Some(2) } else { number } {
            Some(size @ 2..=7) if self.is_in_relay(line) => Puzzle::with_layers(size),
            Some(_) if !counts_up && line.time.is_empty() => match puzzle::from_name(line.number) {
                named if named == Puzzle::Unnamed || !contradicts(line.body, &named) => named,
                _ => Puzzle::Unnamed,
            },
            _ => Puzzle::Unnamed,
        };
        Puzzle::first([puzzle_of_name(line.name), by_number, self.below.clone(), self.puzzle_of(line.body)])
    }
}

fn starts_relay(line: &Line) -> bool {
    !line.time.is_empty() && line.body.starts_with("2) ")
}

/// The puzzle that the name before a cube gives it. Of the events, only `4BLD` does: other puzzles have `OH` too.
pub fn puzzle_of_name(name: &str) -> Puzzle {
    let event = Some(puzzle::from_event(name)).filter(|event| *event == Puzzle::Cube(Size::Four));
    Puzzle::first([puzzle::from_title(name), event.unwrap_or_default()])
}

/// The puzzle of a line such as `Puzzle: 2x2`.
pub fn stated_puzzle(line: &str) -> Puzzle {
    let stated = line.split_once(':').filter(|(key, _)| field(key) == Some(Field::Puzzle));
    stated.map_or(Puzzle::Unnamed, |(_, name)| puzzle::from_field(name))
}
