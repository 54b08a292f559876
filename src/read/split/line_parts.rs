//! Splits a line that holds several cubes.

use std::ops::Range;

use super::look_ahead::{has_all_stickers, is_solution};
use super::quotes::{self, Quoted};
use super::records::headerless::ARROWS;
use crate::cube::Size;
use crate::read::error::offset;
use crate::read::limits::MIN_SCRAMBLE_TURNS;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::notation::ParsedMoves;
use crate::text::MAX_BYTES;

/// What can stand between two cubes on a line, or between the fields of a record.
fn separators() -> impl Iterator<Item = &'static str> {
    ["|", ";", ",", "\t", " / ", "<br>"].into_iter().chain(ARROWS)
}

/// Whether a line has a separator, numbers that count up, or only quoted strings.
pub fn may_have_parts(line: &str) -> bool {
    separators().any(|separator| line.contains(separator))
        || split_at_numbers(line).len() > 1
        || quotes::strings(line).is_some()
}

pub struct Part {
    pub bytes: Range<usize>,
    /// The quotation mark around it, if any.
    pub quotes: Option<char>,
}

/// Splits a line into quoted strings, at separators such as `|`, or before numbers that count up. Bare moves
/// are for `size`.
pub fn parts(line: &str, size: Option<Size>) -> Vec<Part> {
    let part = |text: &str, quotes| {
        let start = offset(text, line).unwrap_or(0);
        Part { bytes: start..start + text.len(), quotes }
    };
    if line.len() > MAX_BYTES {
        return line.split('|').map(|text| part(text, None)).collect();
    }
    let is_stickers = |text: &str| {
        Size::with_stickers(text.trim().len()).is_some() && has_all_stickers(&CubeText::new(text))
    };
    let is_cube = |quoted: &Quoted| {
        quoted.inside.len() >= Size::Three.stickers()
            || is_stickers(quoted.inside)
            || ParsedMoves::of(quoted.inside).is_some_and(|moves| moves.move_count > 1)
    };
    if let Some(strings) = quotes::strings(line)
        .filter(|strings| strings.len() > 1 && strings.iter().all(|quoted| !quoted.inside.contains(':')))
    {
        let is_row = line.contains("\";\"")
            || strings.iter().any(|quoted| quoted.inside.parse::<f32>().is_ok() && quoted.inside.len() < 20);
        if !is_row && strings.iter().any(is_cube) {
            return strings.into_iter().map(|quoted| part(quoted.inside, Some(quoted.mark))).collect();
        }
    }
    let is_full_cube = |text: &&str| match ParsedMoves::of(text) {
        Some(moves) => moves.is_scramble_for(size.unwrap_or_default()) || is_stickers(text),
        None => text.trim().len() == Size::Three.stickers() || is_stickers(text),
    };
    let separated = separators().filter(|&separator| line.contains(separator)).find_map(|separator| {
        let texts: Vec<&str> = line.split(separator).filter(|text| !text.trim().is_empty()).collect();
        let full_cubes = texts.iter().copied().filter(is_full_cube).count();
        // With tabs, the line is a table row, and `|` separates the scrambles inside one field.
        if separator == "|" && texts.iter().any(|text| text.contains('\t')) {
            return None;
        }
        // Between `|` signs, a mistyped scramble still counts as an item.
        let is_long = |text: &&str| text.len() >= 2 * MIN_SCRAMBLE_TURNS;
        let is_list = full_cubes >= 2 && (separator == "|" || full_cubes == texts.len())
            || separator == "|" && full_cubes == 1 && texts.len() > 1 && texts.iter().all(is_long);
        (is_list && !matches!(texts[..], [cube, moves] if separator != "|" && is_solution(cube, moves, size)))
            .then_some(texts)
    });
    separated.unwrap_or_else(|| split_at_numbers(line)).into_iter().map(|text| part(text, None)).collect()
}

/// Splits a line before ` 1. `, ` 2. ` and so on, for a list that has lost its line breaks.
fn split_at_numbers(line: &str) -> Vec<&str> {
    let (mut texts, mut start, mut next) = (Vec::new(), 0, 1);
    // In a relay, `1.` counts the solves and `2)` is a size of cube.
    let mut marks = &['.', ')'][..];
    let comment = line.find("//").unwrap_or(line.len());
    for word in line[..comment].split(' ') {
        let Some(number) = word.strip_suffix(marks).and_then(|digits| digits.parse::<u64>().ok()) else {
            continue;
        };
        let at = offset(word, line).unwrap_or(0);
        if number == next || at == 0 {
            marks = if word.ends_with('.') { &['.'] } else { &[')'] };
            texts.push(&line[start..at]);
            (start, next) = (at, number.saturating_add(1));
        }
    }
    texts.push(&line[start..]);
    if texts.len() > 2 || line.contains("csTimer") { texts } else { vec![line] }
}
