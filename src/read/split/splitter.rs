//! Cuts a text into cubes and titles, in order.
//!
//! At each line it tries, in turn: a row of the table that it is in, the rows of one cube's stickers, a JSON value,
//! a table's heading, a scramble with its solution, and the line alone.

use std::collections::VecDeque;
use std::io::BufRead;
use std::ops::Range;

use super::entry::{Chunk, Entry, Evidence, Solve};
use super::input::{Input, LineRange};
use super::line_parts::{Part, parts};
use super::list_lines::ListLines;
use super::reconstruction::ReconstructionFinder;
use super::records::json_document::{self, Document};
use super::records::table::Table;
use super::records::{damaged_json, json};
use super::sticker_rows::GridFinder;
use crate::read::error::{Problem, ReadError, offset};
use crate::read::item::Item;
use crate::read::layout::Layout;
use crate::read::limits::MAX_JSON_BYTES;
use crate::read::one_cube::{read_one_cube, read_stickers};
use crate::read::options::ReadOptions;
use crate::read::reading::TextForm;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::line::Line;
use crate::read::syntax::notation::is_single_move;
use crate::read::syntax::puzzle::Puzzle;
use crate::text::MAX_BYTES;

/// A quoted cell with more lines than this has lost its closing quote.
const MAX_LINES_IN_A_CELL: usize = 20;

const JSON_TOO_LONG: Problem = Problem::ListTooLong { megabytes: MAX_JSON_BYTES >> 20 };

pub struct Splitter<R> {
    pub input: Input<R>,
    options: ReadOptions,
    /// The position of the first text that has not been split off.
    at: usize,
    lines: ListLines,
    grids: GridFinder,
    reconstructions: ReconstructionFinder,
    table: Option<Table>,
    /// The parts of the last line that are still to be read.
    parts: VecDeque<Part>,
    /// The JSON value that is being read, and its bytes.
    document: Option<(Document, Range<usize>)>,
    /// No JSON value of several lines starts before this position.
    not_json_before: usize,
    /// Whether there has been a JSON object with a cube in it.
    has_records: bool,
}

impl<R: BufRead> Splitter<R> {
    pub fn new(source: R, options: ReadOptions) -> Splitter<R> {
        Splitter {
            input: Input::new(source),
            options,
            at: 0,
            lines: ListLines::new(options),
            grids: GridFinder::default(),
            reconstructions: ReconstructionFinder::default(),
            table: None,
            parts: VecDeque::new(),
            document: None,
            not_json_before: 0,
            has_records: false,
        }
    }

    /// The position after all the text split off so far.
    pub fn position(&self) -> usize {
        self.at
    }

    pub fn is_in_table(&self) -> bool {
        self.table.is_some()
    }

    /// Releases the text that has been used, and waits for more. False at the end of the input.
    pub fn wait(&mut self) -> bool {
        if self.document.is_some() || !self.parts.is_empty() {
            return true;
        }
        self.input.release(self.at);
        self.input.wait(self.at)
    }

    /// Reads to the end of the input, and returns all of it. No text may have been released yet.
    pub fn take_all(&mut self) -> &str {
        while self.input.wait(self.input.end()) {}
        (self.at, self.document, self.parts) = (self.input.end(), None, VecDeque::new());
        self.input.text(0..self.at)
    }

    /// Takes the pending label that no cube followed.
    pub fn take_unused_label(&mut self) -> Option<Entry> {
        self.lines.take_unused_label()
    }

    /// The next chunks, which may be none. `None` at the end of the input, or at a pause in it.
    pub fn next(&mut self) -> Option<Vec<Chunk>> {
        if let Some((document, bytes)) = &mut self.document {
            let (solves, start) = (document.next(self.input.text(bytes.clone())), bytes.start);
            if let Some((document, _)) = self.document.take_if(|_| solves.is_empty()) {
                return Some(
                    document.unreported_keys().iter().map(|key| Chunk::from(Entry::title(key))).collect(),
                );
            }
            return Some(self.position_solves(solves, start));
        }
        if let Some(Part { bytes, quotes }) = self.parts.pop_front() {
            let chunk = self.lines.read(self.input.text(bytes.clone()), quotes, false);
            return Some(self.with_puzzle(chunk, bytes.start));
        }
        let raw_line = self.input.raw_line(self.at)?;
        if raw_line.bytes.len() > MAX_JSON_BYTES {
            return self.cut_error(JSON_TOO_LONG, raw_line.next);
        }
        self.table_row(&raw_line)
            .or_else(|| self.grid())
            .or_else(|| self.json(&raw_line))
            .or_else(|| self.line(&raw_line))
    }

    /// Turns solves found at `start` into chunks. A solve that names no puzzle gets that of the last title.
    fn position_solves(&mut self, solves: Vec<Solve>, start: usize) -> Vec<Chunk> {
        self.lines.note_record();
        self.with_puzzle(solves.into_iter().map(Chunk::Solve), start)
    }

    fn with_puzzle(&self, chunks: impl IntoIterator<Item = Chunk>, start: usize) -> Vec<Chunk> {
        let titled = |chunk| match chunk {
            Chunk::Solve(solve) => Chunk::Solve(Solve {
                puzzle: Puzzle::first([solve.puzzle.clone(), self.lines.titles.puzzle_of(&solve.text)]),
                ..solve
            }),
            entry => entry,
        };
        chunks.into_iter().map(|chunk| titled(chunk).shifted(start)).collect()
    }

    /// Makes `entry` of the text from `start` up to `next`. Its positions count from `start`.
    fn cut(&mut self, entry: Entry, start: usize, next: usize) -> Option<Vec<Chunk>> {
        self.at = next;
        Some(vec![entry.shifted(start).into()])
    }

    /// One error for all the text up to `next`. Its span counts from the start of that text.
    fn cut_error(&mut self, error: impl Into<ReadError>, next: usize) -> Option<Vec<Chunk>> {
        self.cut(Entry::Cube(Item::new(Err(error.into())), Evidence::Record), self.at, next)
    }

    fn table_row(&mut self, raw_line: &LineRange) -> Option<Vec<Chunk>> {
        let table = self.table.as_ref().filter(|_| raw_line.bytes.len() <= MAX_BYTES)?;
        let text = self.input.text(raw_line.bytes.clone());
        if Table::is_filler(text) {
            self.at = raw_line.next;
            return Some(Vec::new());
        }
        if Table::headed_by(text).is_some() || text.starts_with('{') {
            return None;
        }
        let mut row = raw_line.clone();
        for _ in 0..MAX_LINES_IN_A_CELL {
            let is_open = Table::is_open(self.input.text(row.bytes.clone())) && self.input.wait(row.next);
            let Some(more) = is_open.then(|| self.input.raw_line(row.next)).flatten() else { break };
            if more.bytes.end - self.at > MAX_BYTES || table.is_row(self.input.text(more.bytes.clone())) {
                break;
            }
            row = LineRange { bytes: self.at..more.bytes.end, next: more.next };
        }
        let solves =
            Some(table.solves(self.input.text(row.bytes.clone()))).filter(|solves| !solves.is_empty())?;
        self.at = row.next;
        Some(self.position_solves(solves, row.bytes.start))
    }

    fn grid(&mut self) -> Option<Vec<Chunk>> {
        let options = Some(self.options).filter(|options| options.layout != Some(Layout::Moves))?;
        let LineRange { bytes, next } = self.grids.find(&mut self.input, self.at, options)?;
        let item =
            Item::new(read_stickers(self.input.text(bytes.clone()), options)).with_form(TextForm::List, None);
        self.cut(Entry::Cube(item, Evidence::Grid), bytes.start, next)
    }

    fn json(&mut self, raw_line: &LineRange) -> Option<Vec<Chunk>> {
        if !json::starts(self.input.text(raw_line.bytes.clone())) {
            return None;
        }
        let end = if self.at < self.not_json_before { raw_line.bytes.end } else { self.read_value(raw_line) };
        if end - self.at > MAX_JSON_BYTES {
            return self.cut_error(JSON_TOO_LONG, end);
        }
        let text = self.input.text(self.at..end);
        let (value, rest) = match json::first(text) {
            Ok(found) => found,
            Err(error) => {
                let damage = damaged_json::damage(text, &error, self.has_records);
                self.not_json_before = self.not_json_before.max(self.at + damage.span.start);
                let error = ReadError { problem: Problem::BrokenJson, span: Some(damage.span) };
                return match damage.lost? {
                    damaged_json::Lost::Line => {
                        let item = Item { is_exported: true, ..Item::new(Err(Problem::BrokenJson.into())) };
                        self.cut(Entry::Cube(item, Evidence::Record), self.at, raw_line.next)
                    }
                    damaged_json::Lost::Rest => {
                        while self.input.end() - self.at <= MAX_JSON_BYTES
                            && self.input.wait(self.input.end())
                        {}
                        self.cut_error(error, self.input.end())
                    }
                };
            }
        };
        // The rest of the line must be empty, or another value.
        let after = rest.trim_start_matches([' ', '\t', ',', ';']);
        if !after.is_empty() && !after.starts_with(['\n', '\r', '{']) {
            return None;
        }
        let start = self.at + offset(value.0, text)?;
        let (bytes, next) = (start..start + value.0.len(), end - after.len());
        if json_document::single_move(value).is_some()
            && json_document::logged_move(self.input.text(self.at..raw_line.bytes.end)).is_some()
        {
            return Some(self.logged_moves(TextForm::Json, json_document::logged_move));
        }
        let mut document = Document::new(value.0);
        let solves = document.next(value.0);
        if solves.is_empty() {
            let entry =
                match read_one_cube(&CubeText::new(value.0), self.options.with_named_size(self.lines.size()))
                {
                    Err(_) if value.is_object() => Entry::words(value.0, Problem::NoCube.into()),
                    cube => Entry::Cube(Item::new(cube).with_form(TextForm::Json, None), Evidence::Delimited),
                };
            return self.cut(entry, start, next);
        }
        self.has_records |= value.is_object();
        (self.at, self.document) = (next, Some((document, bytes)));
        Some(self.position_solves(solves, start))
    }

    /// Reads on until the JSON value that starts on `raw_line` is complete or invalid. Returns the position reached.
    fn read_value(&mut self, raw_line: &LineRange) -> usize {
        let mut end = raw_line.bytes.end;
        let mut next = raw_line.next;
        while end - self.at <= MAX_JSON_BYTES
            && json::first(self.input.text(self.at..end)).is_err_and(|error| error.is_eof())
            && self.input.wait(next)
        {
            // Parse again only when the text has doubled, to keep the total time linear.
            let enough = next + (next - self.at);
            while let Some(more) = (next < enough).then(|| self.input.raw_line(next)).flatten() {
                (end, next) = (more.bytes.end, more.next);
            }
        }
        end
    }

    /// Joins the moves of a smart cube's log into one cube. `event` reads the event at the start of a line, and
    /// returns its move and the rest of the line.
    fn logged_moves(&mut self, form: TextForm, event: impl Fn(&str) -> Option<(String, &str)>) -> Vec<Chunk> {
        let (start, mut moves) = (self.at, String::new());
        while let Some(raw_line) = self.input.raw_line(self.at).filter(|_| moves.len() <= MAX_BYTES) {
            let text = self.input.text(raw_line.bytes.clone()).trim_start_matches([' ', ',', ';']);
            if text.is_empty() {
                self.at = raw_line.next;
                continue;
            }
            let Some((turn, rest)) = event(text) else { break };
            moves.extend([&turn, " "]);
            self.at = if rest.is_empty() { raw_line.next } else { raw_line.bytes.end - rest.len() };
        }
        self.position_solves(vec![Solve::new(&moves, "", form)], start)
    }

    fn line(&mut self, raw_line: &LineRange) -> Option<Vec<Chunk>> {
        let LineRange { bytes, next } = self.input.line(self.at)?;
        let text = self.input.text(bytes.clone());
        if text.len() > MAX_BYTES && !text.contains('|') {
            return self.cut_error(Problem::TextTooLong, next);
        }
        if text.trim().is_empty() {
            self.lines.note_blank_line();
            self.at = next;
            return Some(Vec::new());
        }
        if let Some(table) = Table::headed_by(text) {
            self.at = next;
            if table.is_log() {
                return Some(self.logged_moves(TextForm::Table, |row| Some((table.logged_move(row)?, ""))));
            }
            self.table = Some(table);
            return Some(Vec::new());
        }
        let parts = parts(text, self.lines.size());
        if parts.len() > 1 {
            let shift = |part: Part| Part {
                bytes: bytes.start + part.bytes.start..bytes.start + part.bytes.end,
                ..part
            };
            (self.parts, self.at) = (parts.into_iter().map(shift).collect(), next);
            return Some(Vec::new());
        }
        if timed_move(text).is_some()
            && timed_move(self.input.text(bytes.start..raw_line.bytes.end)).is_some()
        {
            return Some(self.logged_moves(TextForm::Timer, timed_move));
        }
        let has_scramble_heading = self.reconstructions.has_scramble_heading();
        if let Some(chunks) = self.reconstruction() {
            return Some(chunks);
        }
        self.at = next;
        let chunks = self.lines.read(self.input.text(bytes.clone()), None, has_scramble_heading);
        Some(self.with_puzzle(chunks, bytes.start))
    }

    fn reconstruction(&mut self) -> Option<Vec<Chunk>> {
        let (candidates, below) =
            self.reconstructions.candidates(&mut self.input, self.at, self.lines.size())?;
        self.lines.titles.note_puzzle_below(below);
        let candidates = candidates?;
        let (mut lines, bytes) = (self.lines.clone(), candidates.scramble());
        let chunks = lines.read(self.input.text(bytes.clone()), None, true);
        let mut chunks: Vec<Chunk> = chunks.into_iter().map(|chunk| chunk.shifted(bytes.start)).collect();
        let Chunk::Entry(entry) = chunks.pop()? else { return None };
        let Entry::Cube(item, _) = *entry else { return None };
        let (cube, next) = candidates.with_solution(&self.input, &item.cube, self.options.layout)?;
        let item = Item { start: self.at, cube, ..item }.with_form(TextForm::Reconstruction, None);
        chunks.push(Entry::Cube(item, Evidence::Record).into());
        (self.lines, self.at) = (lines, next);
        self.lines.note_record();
        Some(chunks)
    }
}

/// The move of a line such as `0.120 U'` in a smart cube's log.
fn timed_move(text: &str) -> Option<(String, &str)> {
    let line = Line::new(Some(text).filter(|text| text.len() < 30)?, false);
    let is_move = !line.time.is_empty() && line.number.is_empty() && is_single_move(line.body);
    is_move.then(|| (line.body.into(), ""))
}
