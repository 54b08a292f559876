//! CSV: timers' exports and spreadsheets.

use super::fields::{self, Cell, Field, field};
use crate::read::limits::FEWEST_STICKERS;
use crate::read::reading::TextForm;
use crate::read::split::entry::Solve;
use crate::read::split::look_ahead::{is_full_cube, resembles_cube};
use crate::read::syntax::notation::ParsedMoves;
use crate::text::excerpt;

pub const DELIMITERS: [u8; 4] = *b"\t;,|";

#[derive(Clone, Copy, PartialEq)]
enum Quotes {
    Enclose,
    /// Some timers escape nothing, so a quotation mark in a comment would swallow the cells after it.
    AreText,
}

fn cells(record: &str, delimiter: u8, quotes: Quotes) -> Vec<String> {
    if !record.as_bytes().contains(&delimiter) {
        return Vec::new();
    }
    if quotes == Quotes::AreText || !record.contains('"') {
        return record
            .split(char::from(delimiter))
            .map(|cell| cell.trim().trim_matches('"').into())
            .collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .buffer_capacity(256)
        .from_reader(record.as_bytes());
    let mut row = csv::ByteRecord::new();
    // Reading a slice of rows of any length cannot fail.
    let _ = reader.read_byte_record(&mut row);
    row.iter().map(|cell| String::from_utf8_lossy(cell).trim().trim_matches('"').into()).collect()
}

/// The cells of a row; none if it has no `delimiter`.
pub fn quoted_cells(record: &str, delimiter: u8) -> Vec<String> {
    cells(record, delimiter, Quotes::Enclose)
}

/// A table's heading.
pub struct Table {
    fields: Vec<Option<Field>>,
    delimiter: u8,
}

impl Table {
    /// The table whose heading is `line`. A heading names a column of cubes or of moves, or two other known columns.
    pub fn headed_by(line: &str) -> Option<Table> {
        DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter)).find_map(|delimiter| {
            let cells = || line.split(char::from(delimiter));
            let has_moves = |cell: &str| {
                cell.len() > 50
                    || cell.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_STICKERS
                    || cell.contains(' ') && ParsedMoves::of(cell).is_some_and(|moves| moves.move_count > 2)
            };
            if cells().any(has_moves) {
                return None;
            }
            let fields: Vec<_> = quoted_cells(line, delimiter).iter().map(|cell| field(cell)).collect();
            let table = Table { fields, delimiter };
            let has_numbers = cells().any(|cell| cell.trim_matches([' ', '"']).parse::<f32>().is_ok());
            let is_heading =
                table.cube_column().is_some() || table.is_log() || table.fields.iter().flatten().count() >= 2;
            (is_heading && !has_numbers).then_some(table)
        })
    }

    fn cube_column(&self) -> Option<usize> {
        [Field::Scramble, Field::State]
            .into_iter()
            .find_map(|wanted| self.fields.iter().position(|&field| field == Some(wanted)))
    }

    /// Whether each row is one move of a smart cube.
    pub fn is_log(&self) -> bool {
        self.fields.contains(&Some(Field::Move)) && self.cube_column().is_none()
    }

    /// The move in a row of such a log.
    pub fn logged_move(&self, record: &str) -> Option<String> {
        let cells = Some(self.cells(record)).filter(|_| Table::headed_by(record).is_none())?;
        let cell = |wanted| cells.get(self.fields.iter().position(|&field| field == Some(wanted))?);
        Some(fields::with_direction(cell(Field::Move)?, cell(Field::Direction).map_or("", String::as_str)))
    }

    /// Whether a quoted cell is still open at the end of `record`.
    pub fn is_open(record: &str) -> bool {
        let opens = |pair: &[u8]| DELIMITERS.contains(&pair[0]) && pair[1] == b'"';
        record.matches('"').count() % 2 == 1
            && (record.starts_with('"') || record.as_bytes().windows(2).any(opens))
    }

    /// Whether a line is a complete row, and so does not continue an open cell above it.
    pub fn is_row(&self, line: &str) -> bool {
        let ends_cell = |(before, after): (&str, &str)| {
            !before.is_empty()
                && !before.ends_with(char::from(self.delimiter))
                && after.bytes().next().is_none_or(|next| DELIMITERS.contains(&next))
        };
        self.cells(line).len() >= self.fields.len() && !line.split_once('"').is_some_and(ends_cell)
    }

    /// Whether a row is empty, or a rule under the heading.
    pub fn is_filler(record: &str) -> bool {
        record.bytes().all(|each| b" \t\r;,|\"-:`".contains(&each))
    }

    /// The cells of a row. Tries each delimiter and quoting rule, to get one cell for each heading.
    fn cells(&self, record: &str) -> Vec<String> {
        let mut best = Vec::new();
        // Twisty Timer writes its heading with commas and its rows with semicolons.
        for quotes in [Quotes::Enclose, Quotes::AreText] {
            for delimiter in [b';', self.delimiter] {
                let cells = cells(record, delimiter, quotes);
                if cells.len() == self.fields.len() {
                    return cells;
                }
                if best.len() < self.fields.len() && cells.len() > best.len() {
                    best = cells;
                }
            }
        }
        best
    }

    /// The solves in a row. Empty if the line is not a row of this table.
    pub fn solves(&self, record: &str) -> Vec<Solve> {
        let mut texts = self.cells(record);
        // A delimiter inside a comment cuts it into several cells.
        if let Some(comment) = self.fields.iter().position(|&field| field == Some(Field::Comment)) {
            let extra = texts.len().saturating_sub(self.fields.len());
            texts.drain(comment.min(texts.len())..(comment + extra).min(texts.len()));
        }
        let fields = self.fields.iter().copied().chain(std::iter::repeat(None));
        let cells: Vec<Cell> =
            texts.iter().zip(fields).map(|(text, field)| Cell { field, text: text.into() }).collect();
        let mut cubes = fields::named_cubes(&cells);
        // A delimiter inside any other cell moves those after it to other columns.
        let is_shifted = cells.len() > self.fields.len();
        if cubes.is_empty() || is_shifted && !is_full_cube(cubes[0]) {
            let may_hold = |cell: &&Cell| match cell.field {
                Some(Field::Comment) => is_shifted,
                // With no column of cubes and no times, `moves` is the scramble.
                Some(Field::Solution) => {
                    is_shifted || self.cube_column().is_none() && !self.fields.contains(&Some(Field::Time))
                }
                _ => true,
            };
            let find = |is_cube: fn(&str) -> bool| {
                cells.iter().filter(may_hold).map(|cell| &*cell.text).find(|text| is_cube(text))
            };
            let likeliest = || match self.cube_column() {
                Some(column) => texts.get(column).map(String::as_str),
                None => (cells.len() == self.fields.len()).then(|| find(resembles_cube).unwrap_or_default()),
            };
            cubes = find(is_full_cube).or(cubes.first().copied()).or_else(likeliest).into_iter().collect();
        }
        let solve = |text: &str| {
            // The cube's own cell may have been cut in two.
            let rest =
                texts.iter().filter(|other| is_shifted && *other != text && ParsedMoves::of(other).is_some());
            Solve {
                ignored: rest.map(|other| excerpt(other)).collect(),
                ..fields::solve(text, &cells, record, TextForm::Table)
            }
        };
        cubes.into_iter().map(solve).collect()
    }
}
