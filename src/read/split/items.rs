//! Turns the splitter's chunks into items, one at a time, for a text of any length.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::entry::{Chunk, Entry, Evidence, Solve};
use super::input::LineCount;
use super::one_or_many::{self, BareLines};
use super::splitter::Splitter;
use crate::cube::Size;
use crate::read::error::Problem;
use crate::read::item::Item;
use crate::read::one_cube::read_one_cube;
use crate::read::options::ReadOptions;
use crate::read::parse::solution;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::labels::section;
use crate::read::syntax::line::join_label;
use crate::read::syntax::puzzle::{self, Puzzle};
use crate::text::{MAX_BYTES, MAX_MOVES};

/// The most lines that one cube can span, as a printed array does.
const MAX_LINES_OF_A_CUBE: usize = 200;

/// A pasted text that has more entries than this before its second cube is not a list.
const MAX_LINES_OF_WORDS: usize = 1000;

/// How many titles in a row are reported.
const MAX_TITLES: usize = 20;

/// How deeply fields may nest: a field can hold a list, whose cubes can be links with fields of their own.
const MAX_FIELD_DEPTH: usize = 3;

pub struct Items<R> {
    splitter: Splitter<R>,
    options: ReadOptions,
    bare_lines: BareLines,
    /// How many fields this text is inside.
    depth: usize,
    chunks: VecDeque<Chunk>,
    entries: VecDeque<Entry>,
    has_started: bool,
    has_cubes: bool,
    titles: Vec<String>,
}

impl<R: BufRead> Items<R> {
    pub fn new(source: R, options: ReadOptions, bare_lines: BareLines) -> Items<R> {
        Items {
            splitter: Splitter::new(source, options),
            options,
            bare_lines,
            depth: 0,
            chunks: VecDeque::new(),
            entries: VecDeque::new(),
            has_started: false,
            has_cubes: false,
            titles: Vec::new(),
        }
    }

    /// The titles that no cube has yet reported as ignored.
    pub fn titles(&self) -> &[String] {
        &self.titles
    }

    pub fn take_error(&mut self) -> Option<io::Error> {
        self.splitter.input.take_error()
    }

    /// The next item, with the line of its error or else of its start. Positions count from the start of the input.
    pub fn next(&mut self) -> Option<(Item, LineCount)> {
        if !std::mem::replace(&mut self.has_started, true) {
            self.detect_one_cube();
        }
        loop {
            let mut item = match self.entries.pop_front() {
                Some(Entry::Cube(item, _)) => item,
                Some(Entry::Words(_, item)) if self.has_cubes && self.bare_lines == BareLines::AreRows => {
                    item
                }
                Some(Entry::Title(words) | Entry::Words(words, _)) => {
                    self.titles.extend((self.titles.len() < MAX_TITLES).then_some(words));
                    continue;
                }
                None if (!self.chunks.is_empty() || self.splitter.wait()) && self.advance() => continue,
                None => {
                    self.entries.push_back(self.splitter.take_unused_label()?);
                    continue;
                }
            };
            self.has_cubes = true;
            item.keep_to(kept_size(self.options, self.depth));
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

    /// Reads one more chunk. False at the end of the input, or at a pause in it.
    fn advance(&mut self) -> bool {
        match self.chunks.pop_front() {
            Some(Chunk::Entry(entry)) => self.entries.push_back(*entry),
            Some(Chunk::Solve(solve)) => {
                let items = self.read_field(&solve);
                self.entries.extend(items.into_iter().map(|item| Entry::Cube(item, solve.evidence)));
            }
            None => match self.splitter.next() {
                Some(chunks) => self.chunks.extend(chunks),
                None => return false,
            },
        }
        true
    }

    /// Buffers the first entries while the whole input may still be one cube. If it is, that cube replaces them.
    fn detect_one_cube(&mut self) {
        self.splitter.wait();
        let (mut line_count, mut moves, mut separate_cubes, mut cubes) = (0, 0, 0, 0);
        loop {
            let seen = self.entries.len();
            line_count += usize::from(self.chunks.is_empty());
            if !self.advance() {
                break;
            }
            for entry in self.entries.range(seen..) {
                separate_cubes += usize::from(one_or_many::is_separate_cube(entry, self.options.layout));
                if let Entry::Cube(item, _) = entry {
                    (moves, cubes) = (moves + item.move_count(), cubes + 1);
                }
            }
            let are_rows = self.bare_lines == BareLines::AreRows;
            if !are_rows && cubes < 2 && self.entries.len() > MAX_LINES_OF_WORDS {
                let item = Item::new(read_one_cube(&CubeText::new(self.splitter.take_all()), self.options));
                self.entries = [Entry::Cube(item, Evidence::Record)].into();
                return;
            }
            if moves > MAX_MOVES
                || self.splitter.position() > MAX_BYTES
                || line_count > MAX_LINES_OF_A_CUBE && (are_rows || separate_cubes >= 2)
            {
                return;
            }
        }
        let text = self.splitter.input.text(0..self.splitter.position());
        let entries = self.entries.make_contiguous();
        let is_empty_table = self.splitter.is_in_table() && entries.is_empty();
        let one = if is_empty_table {
            Some(Item::new(Err(Problem::NoCube.into())))
        } else {
            one_or_many::one_cube(text, entries, self.options, self.bare_lines)
        };
        if let Some(item) = one {
            self.splitter.take_unused_label();
            self.entries = [Entry::Cube(item, Evidence::Record)].into();
        }
    }

    /// The cubes in a record's field, each with the record's label, solution and colours.
    fn read_field(&self, solve: &Solve) -> Vec<Item> {
        let (text, named_size) = (&solve.text, solve.puzzle.size());
        let options = ReadOptions { layout: solve.layout.or(self.options.layout), ..self.options }
            .with_named_size(named_size);
        // A field of only letters, digits, spaces and primes is one cube. It is not searched for a label.
        let is_plain =
            text.trim_end().bytes().all(|each| each.is_ascii_alphanumeric() || b" '".contains(&each));
        let mut items = match &solve.puzzle {
            Puzzle::Other(puzzle) => vec![Item::new(Err(puzzle::unsupported(puzzle.clone())))],
            _ if text.trim().is_empty() => vec![Item::new(Err(Problem::NoCube.into()))],
            _ if is_plain || self.depth == MAX_FIELD_DEPTH => {
                vec![Item::new(read_one_cube(&CubeText::new(text), options))]
            }
            _ => items_at_depth(text, options, self.depth + 1).into_iter().map(|(item, _)| item).collect(),
        };
        if let [Item { cube: Ok(cube), .. }] = &mut items[..] {
            solution::add_exported(cube, &solve.solution, &solve.times);
            cube.reading.palette.colors =
                solve.colors.map_or(cube.reading.palette.colors, |colors| colors.map(Some));
        }
        items.iter_mut().take(1).for_each(|item| item.ignore_words(solve.ignored.clone()));
        let in_record = |item: Item| {
            let label =
                join_label(&[&solve.label, &item.label].map(|label| label.as_deref().unwrap_or_default()));
            let label = if item.label.is_none() { solve.label.clone() } else { label };
            let is_exported =
                item.is_exported || solve.is_exported || matches!(solve.puzzle, Puzzle::Other(_));
            let cube = item.cube.map_err(|error| match solve.offset {
                Some(offset) => error.shifted(solve.start + offset),
                None => error.problem.into(),
            });
            Item { start: solve.start, cube, is_exported, named_size: item.named_size.or(named_size), ..item }
                .with_form(solve.form, label)
        };
        items.into_iter().map(in_record).collect()
    }
}

/// The items of a text with their line numbers; there is at least one. If repeated groups expand to more moves than
/// the text could spell out, the only item is an error.
pub fn items(text: &str, options: ReadOptions) -> Vec<(Item, usize)> {
    items_at_depth(text, options, 0)
}

/// The one size to keep. A field's items are kept for now, and judged as items of the whole text.
fn kept_size(options: ReadOptions, depth: usize) -> Option<Size> {
    options.size_of_list().filter(|_| depth == 0)
}

fn items_at_depth(text: &str, options: ReadOptions, depth: usize) -> Vec<(Item, usize)> {
    if one_or_many::has_nothing_to_cut(text) {
        let mut item = Item::new(read_one_cube(&CubeText::new(text), options));
        item.keep_to(kept_size(options, depth));
        // A link's scramble and solution can pass the limit together. `detect_one_cube` treats that as a list.
        if item.move_count() <= MAX_MOVES {
            return vec![(item, 1)];
        }
    }
    let mut stream = Items { depth, ..Items::new(text.as_bytes(), options, BareLines::AreText) };
    let (mut items, mut moves) = (Vec::new(), 0);
    while let Some((item, line)) = stream.next() {
        moves += item.move_count();
        if moves > text.len().max(MAX_BYTES) {
            return vec![(Item::new(Err(Problem::TooManyMoves.into())), line.number)];
        }
        items.push((item, line.number));
    }
    if let Some((last, _)) = items.iter_mut().rfind(|(item, _)| item.cube.is_ok()) {
        last.ignore_words(stream.titles);
    }
    if items.is_empty() {
        items.push((Item::new(Err(Problem::NoCube.into())), 1));
    }
    items
}
