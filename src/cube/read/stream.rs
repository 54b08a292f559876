//! Reads a list of any length, a line at a time.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use super::error::{Problem, ReadError};
use super::item::Item;
use super::layout::Layout;
use super::list::{Lines, MOST_LINES_IN_A_ROW, Sign};
use super::reading::{PastedCube, TextForm};
use super::{json, recognisers, single};
use crate::cube::Cube;
use crate::text::{MAX_BYTES, excerpt};

/// One cube that is spread over lines, such as a net or a reconstruction, has no more than this many.
const MOST_LINES_OF_A_CUBE: usize = 200;

/// A JSON document is read whole, since csTimer names each session's puzzle at the end. This is its limit.
const MOST_JSON_BYTES: u64 = 64 << 20;

/// How many titles in a row are reported.
const MOST_TITLES: usize = 20;

/// The 18 rows of a cube, with blank lines between them, are no more lines than this.
const MOST_ROWS: usize = 40;

/// A cube of a list, or the reason why its line is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedCube {
    /// The line where it starts, from 1.
    pub line: usize,
    /// Its number, name or time, as written.
    pub label: Option<String>,
    /// The cube, which may be impossible. An error's span counts bytes from the start of the line.
    pub cube: Result<PastedCube, ReadError>,
    /// Whether it was read as moves but looks like a row of stickers, as the rows of a mistyped net do.
    pub may_be_row: bool,
}

/// The cubes of a list in UTF-8, in order and in constant memory. A bad line gives an error and the rest go on.
///
/// It takes what [`read_cubes`](super::read_cubes) takes, but every line of moves is a cube, however short, and the
/// limit of 1 MB is for each line. Only a JSON document is held whole, up to 64 MB. The plain rows of a legal
/// cube are that cube, wherever they stand.
///
/// Lines are held back while they may be part of one cube. An input that has nothing more for now can fail with
/// [`io::ErrorKind::Interrupted`]: what is held is then given as it stands, and the list goes on.
///
/// ```
/// use turnwise::cube::CubeList;
///
/// let list = CubeList::new("1. R U F\n2. R Q\n\nF2".as_bytes(), None).collect::<Result<Vec<_>, _>>()?;
/// let outcomes: Vec<_> = list.iter().map(|each| (each.line, each.label.as_deref(), each.cube.is_ok())).collect();
/// assert_eq!(outcomes, [(1, Some("1"), true), (2, Some("2"), false), (4, None, true)]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct CubeList<R> {
    input: R,
    layout: Option<Layout>,
    lines: Lines,
    /// How many lines have been taken.
    taken: usize,
    /// Whether the last line ended with `\r`, so that a `\n` is no line of its own.
    after_return: bool,
    ready: VecDeque<ListedCube>,
    /// The text so far, while it may all be one cube or one document.
    head: Option<String>,
    /// The last lines, not yet read, while they may be the rows of a cube.
    rows: VecDeque<(usize, String)>,
    titles: Vec<String>,
    has_cubes: bool,
    is_over: bool,
}

impl<R: BufRead> CubeList<R> {
    /// Reads each cube in `layout`, or else in the layout that it shows.
    pub fn new(input: R, layout: Option<Layout>) -> CubeList<R> {
        CubeList {
            input,
            layout,
            lines: Lines::new(layout),
            taken: 0,
            after_return: false,
            ready: VecDeque::new(),
            head: Some(String::new()),
            rows: VecDeque::new(),
            titles: Vec::new(),
            has_cubes: false,
            is_over: false,
        }
    }

    /// The words after the last cube that no cube has reported as passed over. It is complete when the list is.
    pub fn passed_over(&self) -> &[String] {
        &self.titles
    }

    /// The next line without its end. Of a line that is over `limit`, only a little more than that is kept.
    fn line(&mut self, limit: usize) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted && !line.is_empty() => continue,
                other => other?,
            };
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let end = buffer.iter().position(|each| matches!(each, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length.min(limit + 1 - line.len())]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                self.taken += 1;
                return Ok(Some(String::from_utf8_lossy(&line).into_owned()));
            }
        }
    }

    fn advance(&mut self) -> io::Result<()> {
        let is_first = self.rows.is_empty() && self.head.as_ref().is_some_and(|head| head.trim().is_empty());
        let opens = |buffer: &[u8]| {
            buffer.iter().find(|each| each.is_ascii_graphic()).is_some_and(|each| b"[{".contains(each))
        };
        let limit =
            if is_first && opens(self.input.fill_buf()?) { MOST_JSON_BYTES as usize } else { MAX_BYTES };
        let Some(mut record) = self.line(limit)? else {
            self.is_over = true;
            self.release();
            return Ok(());
        };
        let line = self.taken;
        if is_first && json::starts(&record) {
            return self.document(record, line);
        }
        if self.may_be_row(&record) {
            self.hold_row(line, record);
            return Ok(());
        }
        self.read_rows();
        while self.lines.wants_more(&record)
            && self.taken < line + MOST_LINES_IN_A_ROW
            && record.len() <= MAX_BYTES
        {
            match self.line(MAX_BYTES) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(None) => break,
                more => record.extend(["\n", &more?.unwrap_or_default()]),
            }
        }
        self.record(&record, line);
        Ok(())
    }

    fn may_be_row(&self, text: &str) -> bool {
        let is_gap = !self.rows.is_empty() && text.is_empty();
        is_gap || row_symbols(text).is_some()
    }

    /// Keeps the last lines that have up to 54 symbols, and takes them for a cube if they are a legal one.
    fn hold_row(&mut self, line: usize, text: String) {
        self.rows.push_back((line, text));
        let symbols = |rows: &VecDeque<(usize, String)>| -> Vec<u8> {
            rows.iter().flat_map(|(_, row)| row.bytes()).filter(u8::is_ascii_alphanumeric).collect()
        };
        while self.rows.len() > MOST_ROWS || symbols(&self.rows).len() > 54 {
            self.read_first_row();
        }
        let symbols = symbols(&self.rows);
        let has_nine =
            |symbol: &u8| symbols.iter().filter(|each| each.eq_ignore_ascii_case(symbol)).count() == 9;
        if symbols.len() < 54 || !symbols.iter().all(has_nine) {
            return;
        }
        let text: String = self.rows.iter().flat_map(|(_, row)| [row, "\n"]).collect();
        let mut item = Item::only(single::read(&text, self.layout));
        if item.is_whole()
            && item.cube.as_ref().is_ok_and(|cube| Cube::from_stickers(&cube.reading.stickers).is_ok())
        {
            let first = self.rows.drain(..).find(|(_, row)| !row.is_empty()).map_or(line, |(line, _)| line);
            self.head.take_if(|_| self.has_cubes);
            self.head.iter_mut().for_each(|head| head.push_str(&text));
            item.pass_over(self.titles.drain(..));
            self.push(first, item);
        }
    }

    fn read_first_row(&mut self) {
        if let Some((line, row)) = self.rows.pop_front() {
            self.record(&row, line);
        }
    }

    fn read_rows(&mut self) {
        while !self.rows.is_empty() {
            self.read_first_row();
        }
    }

    fn record(&mut self, record: &str, line: usize) {
        if record.len() > MAX_BYTES {
            self.head = None;
            return self.push(line, Item::only(Err(Problem::TextTooLong.into())));
        }
        for mut entry in self.lines.read(record) {
            // Words after the first cube may be a failed attempt at one.
            if entry.sign == Sign::Prose && (entry.is_heading || !self.has_cubes) {
                self.titles.extend((self.titles.len() < MOST_TITLES).then_some(entry.words));
                continue;
            }
            entry.item.pass_over(self.titles.drain(..));
            let is_second = self.has_cubes
                && entry.sign >= Sign::Length
                && entry.item.cube.is_ok()
                && !record.contains("//");
            self.head.take_if(|_| is_second && (entry.item.is_whole() || entry.item.weight() > 12));
            // Nobody scrambles by turning one face twice in a row.
            let repeats = |symbols: Vec<u8>| {
                symbols.iter().all(u8::is_ascii_alphabetic) && symbols.windows(2).any(|two| two[0] == two[1])
            };
            let may_be_row = entry.item.weight() > 0
                && self.layout != Some(Layout::Moves)
                && row_symbols(record).is_some_and(repeats);
            self.push(line, entry.item);
            self.ready.back_mut().into_iter().for_each(|last| last.may_be_row = may_be_row);
        }
        if let Some(head) = &mut self.head {
            head.extend([record, "\n"]);
        }
        self.head.take_if(|head| line > MOST_LINES_OF_A_CUBE || head.len() > MAX_BYTES);
    }

    fn push(&mut self, line: usize, Item { label, cube, .. }: Item) {
        self.has_cubes = true;
        self.ready.push_back(ListedCube { line, label, cube, may_be_row: false });
    }

    /// Reads the JSON that starts with `text`: a line of JSON Lines, or a document that may go on to the end.
    fn document(&mut self, mut text: String, line: usize) -> io::Result<()> {
        if !json::is_whole(&text) {
            let mut rest = Vec::new();
            self.input.by_ref().take(MOST_JSON_BYTES).read_to_end(&mut rest)?;
            text.push(if self.after_return { '\r' } else { '\n' });
            text.push_str(&String::from_utf8_lossy(&rest));
            self.is_over = true;
        }
        self.head = None;
        let items = if text.len() as u64 > MOST_JSON_BYTES {
            vec![Item::only(Err(Problem::TextTooLong.into()))]
        } else {
            recognisers::items(&text, self.layout)
        };
        self.place(&text, line, items);
        Ok(())
    }

    /// Takes the items of a text that starts on `line`, and counts their places from their own lines.
    fn place(&mut self, text: &str, mut line: usize, items: Vec<Item>) {
        let (mut counted, mut line_start) = (0, 0);
        for mut item in items {
            let span = item.cube.as_mut().err().and_then(|error| error.span.as_mut());
            let start = span.as_ref().map_or(item.start, |span| span.start).max(counted);
            for (at, _) in text[counted..start].match_indices('\n') {
                (line, line_start) = (line + 1, counted + at + 1);
            }
            counted = start;
            span.into_iter().for_each(|span| {
                *span = span.start.saturating_sub(line_start)..span.end.saturating_sub(line_start)
            });
            self.push(line, item);
        }
    }

    /// At the end of the input or a pause in it, a short text may turn out to be one cube over several lines.
    fn release(&mut self) {
        self.read_rows();
        if !self.is_over && self.ready.is_empty() {
            return;
        }
        let Some(head) = self.head.take().filter(|head| !head.trim().is_empty()) else { return };
        let items = recognisers::items(&head, self.layout);
        let is_one = |item: &Item| match &item.cube {
            Ok(cube) => !matches!(cube.form, TextForm::Moves | TextForm::List),
            Err(_) => self.ready.is_empty() && !self.titles.is_empty(),
        };
        if matches!(&items[..], [item] if is_one(item) && (self.ready.len() != 1 || item.cube.as_ref().is_ok_and(|cube| cube.solution.is_some())))
        {
            self.ready.clear();
            self.titles.clear();
            self.place(&head, 1, items);
        } else if let Some(Ok(cube)) = self.ready.back_mut().map(|last| &mut last.cube) {
            cube.reading.ignored.extend(self.titles.drain(..).map(|title| excerpt(&title)));
        }
    }
}

/// The symbols of a line that has as many as a row of a face, a face, or the middle of a net, and little else.
fn row_symbols(text: &str) -> Option<Vec<u8>> {
    let is_plain =
        text.len() < 200 && text.bytes().all(|each| each.is_ascii_alphanumeric() || b" \t,|".contains(&each));
    let symbols = is_plain.then(|| text.bytes().filter(u8::is_ascii_alphanumeric).collect::<Vec<u8>>())?;
    [3, 9, 12].contains(&symbols.len()).then_some(symbols)
}

impl<R: BufRead> Iterator for CubeList<R> {
    /// An error of the input itself ends the list.
    type Item = io::Result<ListedCube>;

    fn next(&mut self) -> Option<io::Result<ListedCube>> {
        while !self.is_over && (self.head.is_some() || self.ready.is_empty()) {
            match self.advance() {
                Ok(()) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => self.release(),
                Err(error) => {
                    self.is_over = true;
                    return Some(Err(error));
                }
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
