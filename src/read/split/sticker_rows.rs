//! Finds the lines of a list that together hold one cube's stickers, such as a net, even if they are mistyped.
//!
//! In face letters, such lines are also short scrambles. So their lengths must match a known shape, and they must be
//! a legal cube or otherwise look like stickers.

use std::collections::VecDeque;
use std::io::BufRead;
use std::ops::RangeInclusive;

use super::input::{Input, LineRange};
use super::records::json;
use crate::cube::{LegalCube, Size};
use crate::read::limits::MIN_STICKERS;
use crate::read::one_cube::read_stickers;
use crate::read::options::ReadOptions;
use crate::read::parse::stickers::is_nearly_legal;
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::source::Source;
use crate::read::syntax::vocabulary::Meaning;
use crate::read::syntax::words::{SymbolSize, Word, imbalance, tally, words};

/// How many stickers each line has, as runs of `(lines, stickers)`. A shorter shape is padded with empty runs.
fn shapes(size: Size) -> [[(usize, usize); 3]; 9] {
    let (side, face, none) = (size.layers(), size.per_face(), (0, 0));
    [
        // Nets, with or without filler.
        [(side, side), (side, 4 * side), (side, side)],
        [(side, side), (side, 3 * side), (2 * side, side)],
        [(side, 2 * side), (side, 4 * side), (side, 2 * side)],
        [(3 * side, 4 * side), none, none],
        [(6, face), none, none],
        [(6 * side, side), none, none],
        [(side, 6 * side), none, none],
        [(2, 3 * face), none, none],
        [(1, face), (1, 4 * face), (1, face)],
    ]
}

/// A cube with a line too few or too many has this many stickers.
const MISCOUNTED: RangeInclusive<usize> = MIN_STICKERS..=70;

/// The most lines that a cube's rows can take, with labels, borders and gaps.
const MAX_LINES: usize = 72;

/// The longest row of stickers, in bytes.
const MAX_ROW_BYTES: usize = 400;

/// A scramble never turns one face twice in a row, so this many repeated letters mean stickers.
const MIN_REPEATS: usize = 3;

struct Row {
    range: LineRange,
    /// Its stickers, without labels.
    keys: Vec<u64>,
    is_blank: bool,
    has_label: bool,
    is_moves: bool,
}

impl Row {
    /// `None` for a line that is plainly something else.
    fn new(text: &str, range: LineRange) -> Option<Row> {
        let source = Source::new(Some(text).filter(|text| text.len() <= MAX_ROW_BYTES)?).ok()?;
        let is_moves = ParsedMoves::parse(&source).is_ok();
        // One prime or number may be a typo in a row of stickers.
        let modifiers = source
            .chars
            .windows(2)
            .filter(|pair| pair[0].is_ascii_alphabetic() && "'123".contains(pair[1]))
            .count();
        let is_listed = source.chars.contains(&'[');
        if is_moves && modifiers > 1 && !is_listed || text.contains(['{', '}']) && json::starts(text) {
            return None;
        }
        let words = words(&source);
        let first = words.iter().position(|word| word.is_label_end).map_or(0, |label| label + 1);
        let is_sticker = |word: &&Word| !matches!(word.meaning, Some(Meaning::Face(_)));
        let symbols = words[first..]
            .iter()
            .filter(is_sticker)
            .flat_map(|word| word.symbols(&source, SymbolSize::Letters));
        let mut keys: Vec<u64> = symbols.map(|symbol| symbol.key).collect();
        let names_face =
            |word: &Word| word.face(&source).is_some() && (word.is_label_end || word.meaning.is_some());
        let is_lone_label = keys.len() == 1 && words.len() == 1 && words[0].face(&source).is_some();
        keys.truncate(if is_lone_label { 0 } else { keys.len() });
        let has_label = is_lone_label || words.iter().any(names_face);
        let is_cube = || {
            Size::with_stickers(keys.len()).is_some()
                && read_stickers(text, ReadOptions::default())
                    .is_ok_and(|cube| is_nearly_legal(&cube.reading.stickers))
        };
        (keys.len() <= 36 && !is_cube()).then_some(Row {
            range,
            keys,
            is_blank: text.trim().is_empty(),
            has_label,
            is_moves,
        })
    }
}

/// Caches the lines ahead that may be rows of stickers, so that each is examined once.
#[derive(Default)]
pub struct GridFinder {
    rows: VecDeque<Row>,
    /// The position after the last line that might have started a grid but was just moves.
    after_plain_row: usize,
}

impl GridFinder {
    /// The lines of the cube that starts at `at`, if one does.
    pub fn find(
        &mut self,
        input: &mut Input<impl BufRead>,
        at: usize,
        options: ReadOptions,
    ) -> Option<LineRange> {
        self.look_ahead(input, at, options.size().unwrap_or_default());
        let rows = &*self.rows.make_contiguous();
        let first = rows.first().filter(|first| !first.keys.is_empty() || first.has_label)?;
        let range_of = |rows: &[Row]| {
            let last = &rows[rows.len() - 1].range;
            LineRange { bytes: at..last.bytes.end, next: last.next }
        };
        let stickers = |rows: &[Row]| {
            let cube = read_stickers(input.text(range_of(rows).bytes), options).ok();
            cube.map(|cube| cube.reading.stickers)
        };
        let is_legal = |rows| stickers(rows).is_some_and(|stickers| LegalCube::new(&stickers).is_ok());
        let is_nearly_legal = |rows| stickers(rows).is_some_and(|stickers| is_nearly_legal(&stickers));
        // Four 2×2×2s with a face to a line also have the shape of one 4×4×4.
        let small = shape_matches(rows).find(|shape| {
            shape.size == Size::Two && shape.wrong_rows == 0 && is_balanced(shape) && is_legal(shape.rows)
        });
        let shaped = || {
            shape_matches(rows).filter(|shape| is_balanced(shape) || shape.is_net).find(|shape| {
                let has_gap = shape.rows.iter().position(|row| row.is_blank).is_some_and(|gap| {
                    count(&shape.rows[..gap]) >= MIN_STICKERS && shape.size == Size::Three
                });
                // One line further on, the same shape may fit better.
                let starts_later = || {
                    shape_matches(&rows[1..])
                        .any(|later| later.wrong_rows == 0 && is_nearly_legal(later.rows))
                };
                shape.wrong_rows == 0 && is_legal(shape.rows)
                    || !has_gap
                        && (shape.is_net || are_stickers(shape.rows) || is_nearly_legal(shape.rows))
                        && (shape.wrong_rows == 0 || !starts_later())
            })
        };
        let paragraph = || {
            let length = rows.iter().position(|row| row.is_blank).unwrap_or(rows.len());
            let paragraph = Some(&rows[..length]).filter(|rows| MISCOUNTED.contains(&count(rows)))?;
            let is_whole = (at == 0 || at != self.after_plain_row) && paragraph.len() > 1;
            let holds_shape = || {
                (1..length).any(|start| {
                    shape_matches(&paragraph[start..]).any(|shape| shape.is_net || is_balanced(&shape))
                })
            };
            (is_whole && is_miscounted_cube(paragraph) && !holds_shape()).then_some(paragraph)
        };
        let found = small.or_else(shaped).map(|shape| shape.rows).or_else(paragraph).map(range_of);
        if found.is_none() && first.is_moves {
            self.after_plain_row = first.range.next;
        }
        found
    }

    fn look_ahead(&mut self, input: &mut Input<impl BufRead>, at: usize, size: Size) {
        while self.rows.front().is_some_and(|row| row.range.bytes.start != at) {
            self.rows.pop_front();
        }
        while self.rows.len() < MAX_LINES {
            let next = self.rows.back().map_or(at, |last| last.range.next);
            let is_row = |first: &Row| first.keys.len().is_multiple_of(size.layers()) && !first.is_blank;
            if self
                .rows
                .front()
                .is_some_and(|first| first.is_blank || !is_row(first) && input.would_stall(next))
            {
                return;
            }
            // Skip a very long line, which would otherwise be searched again from each JSON value on it.
            if input.raw_line(next).is_some_and(|line| line.bytes.len() > MAX_ROW_BYTES * MAX_LINES) {
                return;
            }
            let line = input.line(next).filter(|line| !input.is_only_line(line));
            match line.and_then(|range| Row::new(input.text(range.bytes.clone()), range)) {
                Some(row) => self.rows.push_back(row),
                None => return,
            }
        }
    }
}

/// Lines that match one of the [`shapes`], with at most one line of the wrong length.
struct ShapeMatch<'a> {
    rows: &'a [Row],
    size: Size,
    wrong_rows: usize,
    /// Whether the shape is one that short scrambles do not have by chance.
    is_net: bool,
    has_filler: bool,
}

fn shape_matches(rows: &[Row]) -> impl Iterator<Item = ShapeMatch<'_>> {
    // A 2×2×2 comes last, as its shapes are also the first lines of larger cubes.
    let all = [Size::Three, Size::Four, Size::Two]
        .into_iter()
        .flat_map(|size| shapes(size).map(|shape| (size, shape)));
    all.filter_map(move |(size, shape)| {
        let mut filled = rows.iter().enumerate().filter(|(_, row)| !row.keys.is_empty());
        let (mut wrong_rows, mut end) = (0, 0);
        for length in shape.iter().flat_map(|&(lines, length)| std::iter::repeat_n(length, lines)) {
            let (at, row) = filled.next()?;
            (wrong_rows, end) = (wrong_rows + usize::from(row.keys.len() != length), at + 1);
            if wrong_rows > 1 {
                return None;
            }
        }
        let has_filler = shape.iter().map(|(lines, length)| lines * length).sum::<usize>() > size.stickers();
        Some(ShapeMatch {
            rows: &rows[..end],
            size,
            wrong_rows,
            is_net: size != Size::Two && shape[2].0 > 1,
            has_filler,
        })
    })
}

fn count(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.keys.len()).sum()
}

/// Whether six symbols fill about a face each, as in a cube with a typo or two.
fn is_balanced(shape: &ShapeMatch) -> bool {
    let counts = tally(shape.rows.iter().flat_map(|row| row.keys.iter().copied()));
    // The commonest symbol is the filler, which may be a colour too.
    let counts = &counts[usize::from(shape.has_filler)..];
    // The filler's own stickers, if it is a colour, are not counted.
    let uncounted = if shape.has_filler && counts.len() == 5 { shape.size.per_face() } else { 0 };
    imbalance(counts, shape.size).saturating_sub(uncounted) <= if shape.size == Size::Two { 2 } else { 4 }
}

fn repeats(rows: &[Row]) -> usize {
    rows.iter().flat_map(|row| row.keys.windows(2)).filter(|pair| pair[0] == pair[1]).count()
}

/// Whether rows with a cube's shape and colours are unlike scrambles. A scramble of over six moves would have a prime
/// or a number.
fn are_stickers(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.keys.is_empty() || row.keys.len() > 6)
        || repeats(rows) > 0
        || rows.iter().filter(|row| !row.is_moves).count() > 1
}

/// Whether rows of no known shape are more likely a cube with a missing or extra line than short scrambles.
fn is_miscounted_cube(rows: &[Row]) -> bool {
    let counts = tally(rows.iter().flat_map(|row| row.keys.iter().copied()));
    let are_regular = rows.iter().all(|row| row.keys.len().is_multiple_of(3));
    counts.len() <= 7 && counts[0].1 <= 14 && repeats(rows) >= if are_regular { 1 } else { MIN_REPEATS }
}
