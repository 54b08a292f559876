//! Cuts a text into cubes and titles, in order.
//!
//! At each line it tries, in turn: a row of the table that it is in, the rows of one cube's stickers, a JSON value,
//! a table's heading, a scramble with its solution, and the line alone.

use std::collections::VecDeque;
use std::io::BufRead;
use std::ops::Range;

use super::entry::{Cut, Entry, Sign, Solve};
use super::input::{Input, Place};
use super::line_parts::{Part, parts};
use super::list_lines::Lines;
use super::reconstruction::Reconstructions;
use super::records::json_document::{self, Document};
use super::records::table::Table;
use super::records::{damaged_json, json};
use super::sticker_rows::Grids;
use crate::read::error::{Problem, ReadError, offset};
use crate::read::item::Item;
use crate::read::layout::Layout;
use crate::read::limits::MAX_JSON_BYTES;
use crate::read::one_cube::{read_one_cube, read_stickers};
use crate::read::reading::TextForm;
use crate::read::syntax::line::Line;
use crate::read::syntax::notation::Scramble;
use crate::read::syntax::puzzle::Named;
use crate::text::MAX_BYTES;

/// A quoted cell with more lines than this has lost its closing mark.
const MOST_LINES_IN_A_CELL: usize = 20;

pub struct Splitter<R> {
    pub input: Input<R>,
    layout: Option<Layout>,
    /// The first place that has not been cut off.
    at: usize,
    lines: Lines,
    grids: Grids,
    reconstructions: Reconstructions,
    table: Option<Table>,
    /// The parts of the last line that are still to be read.
    parts: VecDeque<Part>,
    /// The JSON value that is being gone through, and its place.
    document: Option<(Document, Range<usize>)>,
    /// The text before this place is known to start no JSON value of several lines.
    not_json_before: usize,
    /// Whether there has been a JSON object with a cube in it.
    has_records: bool,
}

impl<R: BufRead> Splitter<R> {
    pub fn new(source: R, layout: Option<Layout>) -> Splitter<R> {
        Splitter {
            input: Input::new(source),
            layout,
            at: 0,
            lines: Lines::new(layout),
            grids: Grids::default(),
            reconstructions: Reconstructions::default(),
            table: None,
            parts: VecDeque::new(),
            document: None,
            not_json_before: 0,
            has_records: false,
        }
    }

    /// The place after all that has been cut off.
    pub fn place(&self) -> usize {
        self.at
    }

    pub fn is_in_table(&self) -> bool {
        self.table.is_some()
    }

    /// Lets go of the text that has been read, and waits for more. False at the end of the input.
    pub fn wait(&mut self) -> bool {
        if self.document.is_some() || !self.parts.is_empty() {
            return true;
        }
        self.input.release(self.at);
        self.input.wait(self.at)
    }

    /// Reads to the end of the input, and gives all of it. None of it may have been let go of.
    pub fn take_all(&mut self) -> &str {
        while self.input.wait(self.input.end()) {}
        (self.at, self.document, self.parts) = (self.input.end(), None, VecDeque::new());
        self.input.text(0..self.at)
    }

    /// The number or the time that no cube has followed.
    pub fn take_unused_label(&mut self) -> Option<Entry> {
        self.lines.take_unused_label()
    }

    /// The cuts of the next stretch of text, perhaps none. `None` at the end of the input, or at a pause in it.
    pub fn next(&mut self) -> Option<Vec<Cut>> {
        if let Some((document, bytes)) = &mut self.document {
            let (solves, start) = (document.next(self.input.text(bytes.clone())), bytes.start);
            if let Some((document, _)) = self.document.take_if(|_| solves.is_empty()) {
                return Some(
                    document.unreported_keys().iter().map(|key| Cut::from(Entry::title(key))).collect(),
                );
            }
            return Some(self.placed(solves, start));
        }
        if let Some(Part { bytes, quotes }) = self.parts.pop_front() {
            let cut = self.lines.read(self.input.text(bytes.clone()), quotes, false);
            return Some(self.with_puzzle(cut, bytes.start));
        }
        let record = self.input.record(self.at)?;
        if record.bytes.len() > MAX_JSON_BYTES {
            return Some(
                self.refused(Problem::ListTooLong { megabytes: MAX_JSON_BYTES >> 20 }.into(), record.next),
            );
        }
        self.table_row(&record)
            .or_else(|| self.grid())
            .or_else(|| self.json(&record))
            .or_else(|| self.line(&record))
    }

    /// Solves that were found in the text from `start` on, under the puzzle of the last title.
    fn placed(&mut self, solves: Vec<Solve>, start: usize) -> Vec<Cut> {
        self.lines.skip_record();
        self.with_puzzle(solves.into_iter().map(Cut::Solve), start)
    }

    fn with_puzzle(&self, cuts: impl IntoIterator<Item = Cut>, start: usize) -> Vec<Cut> {
        let titled = |cut| match cut {
            Cut::Solve(solve) => Cut::Solve(Solve {
                puzzle: Named::first([solve.puzzle.clone(), self.lines.titles.puzzle_of(&solve.text)]),
                ..solve
            }),
            entry => entry,
        };
        cuts.into_iter().map(|cut| titled(cut).shifted(start)).collect()
    }

    /// One error for all the text up to `next`. Its span counts from the start of that text.
    fn refused(&mut self, error: ReadError, next: usize) -> Vec<Cut> {
        let start = std::mem::replace(&mut self.at, next);
        vec![Cut::from(Entry::Cube(Item::only(Err(error)), Sign::Record)).shifted(start)]
    }

    fn table_row(&mut self, record: &Place) -> Option<Vec<Cut>> {
        let table = self.table.as_ref().filter(|_| record.bytes.len() <= MAX_BYTES)?;
        let text = self.input.text(record.bytes.clone());
        if Table::is_filler(text) {
            self.at = record.next;
            return Some(Vec::new());
        }
        if Table::headed_by(text).is_some() || text.starts_with('{') {
            return None;
        }
        let mut row = record.clone();
        for _ in 0..MOST_LINES_IN_A_CELL {
            let is_open = Table::is_open(self.input.text(row.bytes.clone())) && self.input.wait(row.next);
            let Some(more) = is_open.then(|| self.input.record(row.next)).flatten() else { break };
            if more.bytes.end - self.at > MAX_BYTES || table.is_row(self.input.text(more.bytes.clone())) {
                break;
            }
            row = Place { bytes: self.at..more.bytes.end, next: more.next };
        }
        let solves =
            Some(table.solves(self.input.text(row.bytes.clone()))).filter(|solves| !solves.is_empty())?;
        self.at = row.next;
        Some(self.placed(solves, row.bytes.start))
    }

    fn grid(&mut self) -> Option<Vec<Cut>> {
        let layout = Some(self.layout).filter(|&layout| layout != Some(Layout::Moves))?;
        let Place { bytes, next } = self.grids.find(&mut self.input, self.at, layout)?;
        let item =
            Item::only(read_stickers(self.input.text(bytes.clone()), layout)).within(TextForm::List, None);
        self.at = next;
        Some(vec![Cut::from(Entry::Cube(item, Sign::Grid)).shifted(bytes.start)])
    }

    fn json(&mut self, record: &Place) -> Option<Vec<Cut>> {
        if !json::starts(self.input.text(record.bytes.clone())) {
            return None;
        }
        let end = if self.at < self.not_json_before { record.bytes.end } else { self.read_value(record) };
        if end - self.at > MAX_JSON_BYTES {
            return Some(self.refused(Problem::ListTooLong { megabytes: MAX_JSON_BYTES >> 20 }.into(), end));
        }
        let text = self.input.text(self.at..end);
        let (value, rest) = match json::first(text) {
            Ok(found) => found,
            Err(error) => {
                let damage = damaged_json::damage(text, &error, self.has_records);
                self.not_json_before = self.not_json_before.max(self.at + damage.span.start);
                let error = ReadError { problem: Problem::BrokenJson, span: Some(damage.span) };
                return match damage.extent? {
                    damaged_json::Extent::Line => {
                        let refused =
                            Item { is_exported: true, ..Item::only(Err(Problem::BrokenJson.into())) };
                        let start = std::mem::replace(&mut self.at, record.next);
                        Some(vec![Cut::from(Entry::Cube(refused, Sign::Record)).shifted(start)])
                    }
                    damaged_json::Extent::Rest => {
                        while self.input.end() - self.at <= MAX_JSON_BYTES
                            && self.input.wait(self.input.end())
                        {}
                        Some(self.refused(error, self.input.end()))
                    }
                };
            }
        };
        // What follows on its line must be another value, or nothing.
        let after = rest.trim_start_matches([' ', '\t', ',', ';']);
        if !after.is_empty() && !after.starts_with(['\n', '\r', '{']) {
            return None;
        }
        let start = self.at + offset(value.0, text)?;
        let (bytes, next) = (start..start + value.0.len(), end - after.len());
        if json_document::single_move(value).is_some()
            && json_document::logged_move(self.input.text(self.at..record.bytes.end)).is_some()
        {
            return Some(self.logged_moves(TextForm::Json, json_document::logged_move));
        }
        let mut document = Document::new(value.0);
        let solves = document.next(value.0);
        if solves.is_empty() {
            let entry = match read_one_cube(value.0, self.layout) {
                Err(_) if value.is_object() => Entry::words(value.0, Problem::NoCube.into()),
                cube => Entry::Cube(Item::only(cube).within(TextForm::Json, None), Sign::SetOff),
            };
            self.at = next;
            return Some(vec![Cut::from(entry).shifted(start)]);
        }
        self.has_records |= value.is_object();
        (self.at, self.document) = (next, Some((document, bytes)));
        Some(self.placed(solves, start))
    }

    /// Reads on until the JSON value that starts with `record` is complete or wrong, and gives the place reached.
    fn read_value(&mut self, record: &Place) -> usize {
        let mut end = record.bytes.end;
        let mut next = record.next;
        while end - self.at <= MAX_JSON_BYTES
            && json::first(self.input.text(self.at..end)).is_err_and(|error| error.is_eof())
            && self.input.wait(next)
        {
            // It is parsed again each time that the text has doubled.
            let enough = next + (next - self.at);
            while let Some(more) = (next < enough).then(|| self.input.record(next)).flatten() {
                (end, next) = (more.bytes.end, more.next);
            }
        }
        end
    }

    /// The one cube of a smart cube's log. `event` takes the move, or nothing, from the start of a line.
    fn logged_moves(&mut self, form: TextForm, event: impl Fn(&str) -> Option<(String, &str)>) -> Vec<Cut> {
        let (start, mut moves) = (self.at, String::new());
        while let Some(record) = self.input.record(self.at).filter(|_| moves.len() <= MAX_BYTES) {
            let text = self.input.text(record.bytes.clone()).trim_start_matches([' ', ',', ';']);
            if text.is_empty() {
                self.at = record.next;
                continue;
            }
            let Some((turn, rest)) = event(text) else { break };
            moves.extend([&turn, " "]);
            self.at = if rest.is_empty() { record.next } else { record.bytes.end - rest.len() };
        }
        self.placed(vec![Solve::new(&moves, "", form)], start)
    }

    fn line(&mut self, record: &Place) -> Option<Vec<Cut>> {
        let Place { bytes, next } = self.input.line(self.at)?;
        let text = self.input.text(bytes.clone());
        if text.len() > MAX_BYTES && !text.contains('|') {
            return Some(self.refused(Problem::TextTooLong.into(), next));
        }
        if text.trim().is_empty() {
            self.lines.skip_gap();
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
        let parts = parts(text);
        if parts.len() > 1 {
            let placed = |part: Part| Part {
                bytes: bytes.start + part.bytes.start..bytes.start + part.bytes.end,
                ..part
            };
            (self.parts, self.at) = (parts.into_iter().map(placed).collect(), next);
            return Some(Vec::new());
        }
        if timed_move(text).is_some() && timed_move(self.input.text(bytes.start..record.bytes.end)).is_some()
        {
            return Some(self.logged_moves(TextForm::Timer, timed_move));
        }
        let is_headed = self.reconstructions.is_headed();
        if let Some(cuts) = self.reconstruction() {
            return Some(cuts);
        }
        self.at = next;
        let cuts = self.lines.read(self.input.text(bytes.clone()), None, is_headed);
        Some(self.with_puzzle(cuts, bytes.start))
    }

    fn reconstruction(&mut self) -> Option<Vec<Cut>> {
        let (outline, below) = self.reconstructions.outline(&mut self.input, self.at)?;
        self.lines.titles.take_below(below);
        let outline = outline?;
        let (mut lines, bytes) = (self.lines.clone(), outline.scramble());
        let cuts = lines.read(self.input.text(bytes.clone()), None, true);
        let mut cuts: Vec<Cut> = cuts.into_iter().map(|cut| cut.shifted(bytes.start)).collect();
        let Cut::Entry(entry) = cuts.pop()? else { return None };
        let Entry::Cube(item, _) = *entry else { return None };
        let (cube, next) = outline.solved(&self.input, &item.cube, self.layout)?;
        let item = Item { start: self.at, cube, ..item }.within(TextForm::Reconstruction, None);
        cuts.push(Entry::Cube(item, Sign::Record).into());
        (self.lines, self.at) = (lines, next);
        self.lines.skip_record();
        Some(cuts)
    }
}

/// The move of a line such as `0.120 U'` in a smart cube's log.
fn timed_move(text: &str) -> Option<(String, &str)> {
    let line = Line::new(Some(text).filter(|text| text.len() < 30)?, false);
    let is_move = !line.time.is_empty() && line.number.is_empty() && Scramble::of(line.body)?.written == 1;
    is_move.then(|| (line.body.into(), ""))
}
