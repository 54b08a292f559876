//! The cubes of a text of any length, one by one. Every reader of a cube or a list gets them from here.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::entry::{Cut, Entry, Sign, Solve};
use super::input::LineCount;
use super::one_or_many::{self, BareLines};
use super::splitter::Splitter;
use crate::read::error::Problem;
use crate::read::item::Item;
use crate::read::layout::Layout;
use crate::read::one_cube::read_one_cube;
use crate::read::parse::solution;
use crate::read::syntax::labels::section;
use crate::read::syntax::line::joined;
use crate::read::syntax::puzzle::{self, Named};
use crate::text::{MAX_BYTES, MAX_MOVES};

/// One cube that is spread over lines, such as a printed array, has no more than this many.
const MOST_LINES_OF_A_CUBE: usize = 200;

/// A pasted text with more lines of words than this before its first cube is no list.
const MOST_LINES_OF_WORDS: usize = 1000;

/// How many titles in a row are reported.
const MOST_TITLES: usize = 20;

/// A field may hold a list, whose cubes may be links that hold a text, but no more.
const MOST_LEVELS: usize = 3;

pub struct Rows<R> {
    splitter: Splitter<R>,
    layout: Option<Layout>,
    bare_lines: BareLines,
    /// How many fields this text is inside.
    level: usize,
    cuts: VecDeque<Cut>,
    entries: VecDeque<Entry>,
    has_begun: bool,
    has_cubes: bool,
    titles: Vec<String>,
}

impl<R: BufRead> Rows<R> {
    pub fn new(source: R, layout: Option<Layout>, bare_lines: BareLines) -> Rows<R> {
        Rows {
            splitter: Splitter::new(source, layout),
            layout,
            bare_lines,
            level: 0,
            cuts: VecDeque::new(),
            entries: VecDeque::new(),
            has_begun: false,
            has_cubes: false,
            titles: Vec::new(),
        }
    }

    /// The words since the last cube that could report them.
    pub fn titles(&self) -> &[String] {
        &self.titles
    }

    pub fn take_error(&mut self) -> Option<io::Error> {
        self.splitter.input.take_error()
    }

    /// The next cube, and the line of its fault or else of its start. Its places count from the start of the input.
    pub fn next(&mut self) -> Option<(Item, LineCount)> {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.begin();
        }
        loop {
            let mut item = match self.entries.pop_front() {
                Some(Entry::Cube(item, _)) => item,
                Some(Entry::Words(_, item)) if self.has_cubes && self.bare_lines == BareLines::AreRows => {
                    item
                }
                Some(Entry::Title(words) | Entry::Words(words, _)) => {
                    self.titles.extend((self.titles.len() < MOST_TITLES).then_some(words));
                    continue;
                }
                None if (!self.cuts.is_empty() || self.splitter.wait()) && self.advance() => continue,
                None => {
                    self.entries.push_back(self.splitter.take_unused_label()?);
                    continue;
                }
            };
            self.has_cubes = true;
            if let Ok(cube) = &mut item.cube {
                // `Scramble` is a known part of a reconstruction.
                let is_heading = |words: &String| {
                    cube.solution.is_some() && !words.contains(' ') && section(words).is_some()
                };
                let titles: Vec<String> = self.titles.drain(..).filter(|words| !is_heading(words)).collect();
                cube.reading.ignored.splice(..0, titles);
            }
            let fault = item.cube.as_ref().err().and_then(|error| error.span.as_ref());
            let line = self.splitter.input.line_of(fault.map_or(item.start, |span| span.start));
            return Some((item, line));
        }
    }

    /// Reads one more cut. False at the end of the input, or at a pause in it.
    fn advance(&mut self) -> bool {
        match self.cuts.pop_front() {
            Some(Cut::Entry(entry)) => self.entries.push_back(*entry),
            Some(Cut::Solve(solve)) => {
                let items = self.read_field(&solve);
                self.entries.extend(items.into_iter().map(|item| Entry::Cube(item, solve.sign)));
            }
            None => match self.splitter.next() {
                Some(cuts) => self.cuts.extend(cuts),
                None => return false,
            },
        }
        true
    }

    /// Holds the first entries back for as long as the whole input may be one cube.
    fn begin(&mut self) {
        self.splitter.wait();
        let (mut stretches, mut moves, mut alone, mut cubes) = (0, 0, 0, 0);
        loop {
            let seen = self.entries.len();
            stretches += usize::from(self.cuts.is_empty());
            if !self.advance() {
                break;
            }
            for entry in self.entries.range(seen..) {
                alone += usize::from(one_or_many::stands_alone(entry, self.layout));
                if let Entry::Cube(item, _) = entry {
                    (moves, cubes) = (moves + item.moves(), cubes + 1);
                }
            }
            let are_rows = self.bare_lines == BareLines::AreRows;
            if !are_rows && cubes < 2 && self.entries.len() > MOST_LINES_OF_WORDS {
                return self.read_as_one();
            }
            if moves > MAX_MOVES
                || self.splitter.place() > MAX_BYTES
                || stretches > MOST_LINES_OF_A_CUBE && (are_rows || alone >= 2)
            {
                return;
            }
        }
        let text = self.splitter.input.text(0..self.splitter.place());
        let entries = self.entries.make_contiguous();
        let is_empty_table = self.splitter.is_in_table() && entries.is_empty();
        let one = if is_empty_table {
            Some(Item::only(Err(Problem::NoCube.into())))
        } else {
            one_or_many::one_cube(text, entries, self.layout, self.bare_lines)
        };
        if let Some(item) = one {
            self.splitter.take_unused_label();
            self.entries = [Entry::Cube(item, Sign::Record)].into();
        }
    }

    /// Takes all the input for one cube, without cutting up the rest of it.
    fn read_as_one(&mut self) {
        let item = Item::only(read_one_cube(self.splitter.take_all(), self.layout));
        self.entries = [Entry::Cube(item, Sign::Record)].into();
    }

    /// The cubes of a record's field, each with what the record says about it.
    fn read_field(&self, solve: &Solve) -> Vec<Item> {
        let (text, layout) = (&solve.text, solve.layout.or(self.layout));
        let is_plain =
            text.trim_end().bytes().all(|each| each.is_ascii_alphanumeric() || b" '".contains(&each));
        let mut items = match &solve.puzzle {
            Named::Other(puzzle) => vec![Item::only(Err(puzzle::refusal(puzzle.clone())))],
            _ if text.trim().is_empty() => vec![Item::only(Err(Problem::NoCube.into()))],
            _ if is_plain || self.level == MOST_LEVELS => vec![Item::only(read_one_cube(text, layout))],
            _ => all(text, layout, self.level + 1).into_iter().map(|(item, _)| item).collect(),
        };
        if let [Item { cube: Ok(cube), .. }] = &mut items[..] {
            solution::add_exported(cube, &solve.solution);
            cube.reading.palette.colors =
                solve.colors.map_or(cube.reading.palette.colors, |colors| colors.map(Some));
        }
        items.iter_mut().take(1).for_each(|item| item.pass_over(solve.ignored.clone()));
        let in_record = |item: Item| {
            let label =
                joined(&[&solve.label, &item.label].map(|label| label.as_deref().unwrap_or_default()));
            let label = if item.label.is_none() { solve.label.clone() } else { label };
            let is_exported =
                item.is_exported || solve.is_exported || matches!(solve.puzzle, Named::Other(_));
            let cube = item.cube.map_err(|error| match solve.offset {
                Some(offset) => error.shifted(solve.start + offset),
                None => error.problem.into(),
            });
            Item { start: solve.start, cube, is_exported, ..item }.within(solve.form, label)
        };
        items.into_iter().map(in_record).collect()
    }
}

/// Every cube of a text with its line; at least one. They end with an error once they hold more moves than the
/// text could with no group repeated.
pub fn items(text: &str, layout: Option<Layout>) -> Vec<(Item, usize)> {
    all(text, layout, 0)
}

fn all(text: &str, layout: Option<Layout>, level: usize) -> Vec<(Item, usize)> {
    if one_or_many::is_plainly_one(text) {
        return vec![(Item::only(read_one_cube(text, layout)), 1)];
    }
    let mut rows = Rows { level, ..Rows::new(text.as_bytes(), layout, BareLines::AreText) };
    let (mut items, mut moves) = (Vec::new(), 0);
    while let Some((item, line)) = rows.next() {
        moves += item.moves();
        if moves > text.len().max(MAX_BYTES) {
            return vec![(Item::only(Err(Problem::TooManyMoves.into())), line.number)];
        }
        items.push((item, line.number));
    }
    if let Some((last, _)) = items.iter_mut().rfind(|(item, _)| item.cube.is_ok()) {
        last.pass_over(rows.titles);
    }
    if items.is_empty() {
        items.push((Item::only(Err(Problem::NoCube.into())), 1));
    }
    items
}
