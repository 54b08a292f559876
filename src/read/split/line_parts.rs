//! The cubes that share one line of a list.

use std::ops::Range;

use super::look_ahead::is_solution;
use super::quotes::{self, Quoted};
use super::records::headerless::ARROWS;
use crate::read::error::offset;
use crate::read::limits::WHOLE_SCRAMBLE;
use crate::read::syntax::notation::Scramble;
use crate::text::MAX_BYTES;

pub struct Part {
    pub bytes: Range<usize>,
    /// The mark that it was quoted in.
    pub quotes: Option<char>,
}

/// The parts of a line that are in quotation marks, between bars, or after numbers that count up.
pub fn parts(line: &str) -> Vec<Part> {
    let part = |text: &str, quotes| {
        let start = offset(text, line).unwrap_or(0);
        Part { bytes: start..start + text.len(), quotes }
    };
    if line.len() > MAX_BYTES {
        return line.split('|').map(|text| part(text, None)).collect();
    }
    let is_cube = |quoted: &Quoted| {
        quoted.inside.len() >= 54 || Scramble::of(quoted.inside).is_some_and(|moves| moves.written > 1)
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
    let is_whole = |text: &&str| {
        Scramble::of(text).map_or(text.trim().len() == 54, |moves| moves.face_turns >= WHOLE_SCRAMBLE)
    };
    let barred = ["|", ";", ",", "\t", " / ", "<br>"]
        .into_iter()
        .chain(ARROWS)
        .filter(|&bar| line.contains(bar))
        .find_map(|bar| {
            let texts: Vec<&str> = line.split(bar).filter(|text| !text.trim().is_empty()).collect();
            let wholes = texts.iter().copied().filter(is_whole).count();
            // Beside other fields, bars part the scrambles of one field.
            if bar == "|" && texts.iter().any(|text| text.contains('\t')) {
                return None;
            }
            // Between bars, a mistyped scramble is still one of the list.
            let is_long = |text: &&str| text.len() >= 2 * WHOLE_SCRAMBLE;
            let is_list = wholes >= 2 && (bar == "|" || wholes == texts.len())
                || bar == "|" && wholes == 1 && texts.len() > 1 && texts.iter().all(is_long);
            (is_list && !matches!(texts[..], [cube, moves] if bar != "|" && is_solution(cube, moves)))
                .then_some(texts)
        });
    barred.unwrap_or_else(|| counted(line)).into_iter().map(|text| part(text, None)).collect()
}

/// Cuts a line before ` 1. `, ` 2. ` and so on, as when a list has lost its line ends.
fn counted(line: &str) -> Vec<&str> {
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
