//! CSV: timers' exports and spreadsheets.

use super::error::ReadError;
use super::item::{self, Item};
use super::layout::Layout;
use super::limits::WHOLE_SCRAMBLE;
use super::line::joined;
use super::notation::Scramble;
use super::reading::TextForm;
use super::{puzzle, solution};
use crate::text::excerpt;

/// What a column holds, or a key of a JSON object.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Cube,
    Solution,
    Puzzle,
    Label,
    Milliseconds,
}

const FIELDS: [(Field, &str); 5] = [
    (Field::Cube, "scramble scrambles facelets facelet state cube 打乱 打乱公式"),
    (Field::Solution, "solution reconstruction 解法"),
    (Field::Puzzle, "puzzle puzzletype event eventid scrambletype"),
    (Field::Label, "no number id name label title case time result 序号 时间 成绩"),
    (Field::Milliseconds, "timemillis timems"),
];

/// What a heading or a key names, whatever its case and punctuation.
pub fn field(heading: &str) -> Option<Field> {
    let is_letter = |each: &char| each.is_ascii_alphanumeric() || ('一'..='鿿').contains(each);
    let word: String = heading.chars().filter(is_letter).map(|each| each.to_ascii_lowercase()).collect();
    FIELDS.iter().find(|(_, words)| words.split(' ').any(|known| known == word)).map(|&(field, _)| field)
}

/// A time as timers show it: `1:02.45`.
pub fn clock(milliseconds: u64) -> String {
    let (minutes, seconds, hundredths) =
        (milliseconds / 60_000, milliseconds / 1000 % 60, milliseconds / 10 % 100);
    if minutes > 0 {
        format!("{minutes}:{seconds:02}.{hundredths:02}")
    } else {
        format!("{seconds}.{hundredths:02}")
    }
}

const DELIMITERS: [u8; 4] = *b"\t;,|";

fn cells(record: &str, delimiter: u8) -> Vec<String> {
    if !record.as_bytes().contains(&delimiter) {
        return Vec::new();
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
    row.iter().map(|cell| String::from_utf8_lossy(cell).trim().into()).collect()
}

/// A table's heading.
pub struct Table {
    fields: Vec<Option<Field>>,
    delimiter: u8,
}

impl Table {
    /// The table that `line` heads, if it names a column of cubes.
    pub fn headed_by(line: &str) -> Option<Table> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let is_candidate = line.as_bytes().contains(&delimiter)
                && line.split(char::from(delimiter)).any(|cell| field(cell) == Some(Field::Cube));
            let cells = if is_candidate { cells(line, delimiter) } else { Vec::new() };
            let has_moves = cells.iter().any(|cell| {
                cell.len() > 50
                    || Scramble::of(cell).is_some_and(|moves| moves.written > 2 && cell.contains(' '))
            });
            let fields: Vec<_> = cells.iter().map(|cell| field(cell)).collect();
            (fields.contains(&Some(Field::Cube)) && !has_moves).then_some(Table { fields, delimiter })
        })
    }

    /// Whether a quoted cell is still open at the end of `record`, and so takes the next line too.
    pub fn is_open(record: &str) -> bool {
        let opens = |pair: &[u8]| DELIMITERS.contains(&pair[0]) && pair[1] == b'"';
        record.matches('"').count() % 2 == 1
            && (record.starts_with('"') || record.as_bytes().windows(2).any(opens))
    }

    /// Whether a row is empty, a rule under the heading, or the heading again.
    pub fn is_filler(record: &str) -> bool {
        record.bytes().all(|each| b" \t\r;,|\"-:`".contains(&each)) || Table::headed_by(record).is_some()
    }

    /// The cube of a row; `None` if the row does not reach the column of cubes.
    pub fn row(&self, record: &str, layout: Option<Layout>) -> Option<Item> {
        let column = self.fields.iter().position(|&field| field == Some(Field::Cube))?;
        // Twisty Timer writes its heading with commas and its rows with semicolons.
        let by_semicolons = Some(cells(record, b';')).filter(|cells| cells.len() >= self.fields.len());
        let cells = by_semicolons
            .or_else(|| Some(cells(record, self.delimiter)).filter(|cells| cells.len() > column))?;
        let of = |wanted: Field| {
            cells
                .iter()
                .zip(&self.fields)
                .filter(move |&(cell, &field)| field == Some(wanted) && !cell.is_empty())
                .map(|(cell, _)| cell.as_str())
        };
        let times: Vec<String> =
            of(Field::Milliseconds).map(|cell| cell.parse().map_or(cell.into(), clock)).collect();
        let mut parts: Vec<&str> = of(Field::Label).chain(times.iter().map(String::as_str)).collect();
        let number = parts
            .first()
            .filter(|first| parts.len() > 1 && first.parse::<u64>().is_ok())
            .map(|first| [first, "."].concat());
        number.iter().for_each(|number| parts[0] = number);
        let puzzle = of(Field::Puzzle).find_map(puzzle::in_code);
        let read = || -> Result<_, ReadError> {
            let text = &cells[column];
            let mut cube =
                item::read(text, puzzle.as_ref(), layout).map_err(|error| error.moved(text, record))?;
            if let Some(moves) = of(Field::Solution).next() {
                solution::add(&mut cube, moves).map_err(|error| error.moved(moves, record))?;
            }
            // In a row with too many cells, the cube's own may have been cut in two.
            let is_cut = cells.len() > self.fields.len();
            let extra = cells[column + 1..].iter().filter(|cell| is_cut && Scramble::of(cell).is_some());
            cube.reading.ignored.extend(extra.map(|cell| excerpt(cell)));
            Ok(cube)
        };
        Some(Item::new(0, joined(&parts), TextForm::Table, read()))
    }
}

/// The cube of a row with no heading above it, if just one cell can be a cube: `"12.34";"R U F …";"2026-03-02"`.
pub fn unheaded_row(record: &str, layout: Option<Layout>) -> Option<Item> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let cells = cells(record, delimiter);
        let is_moves = |cell: &str| {
            Scramble::of(cell).filter(|moves| moves.written > 2 || cell.len() > 2 && cell.contains(' '))
        };
        if cells.iter().filter(|cell| Scramble::of(cell).is_some()).count() > 2 {
            return None;
        }
        let mut cubes = cells.iter().filter(|cell| cell.len() == 54 || is_moves(cell).is_some());
        let text = cubes.next().filter(|_| cubes.next().is_none())?;
        // Commas also stand between moves, where a short run may be a part of a mistyped scramble.
        let is_whole = text.len() == 54
            || is_moves(text)?.face_turns >= WHOLE_SCRAMBLE
            || delimiter == b'\t'
            || record.starts_with('"');
        let cube = item::read(text, None, layout).ok().filter(|_| is_whole)?;
        let mut others =
            cells.iter().filter(|cell| *cell != text && !cell.is_empty()).map(|cell| excerpt(cell));
        let label =
            others.next().filter(|first| Scramble::of(first).is_none_or(|moves| moves.written > 1))?;
        let mut item = Item::new(0, Some(label), TextForm::Table, Ok(cube));
        item.pass_over(others);
        Some(item)
    })
}
