//! What stands beside moves without being one: titles, labels, step numbers and solvers' notes.
//!
//! Each rule is narrow, because whatever it passes over might have been a mistyped move.

use super::notation::number;
use super::source::{Source, Span};

/// No title or label is longer than this.
const LONGEST_HEADING: usize = 120;

/// The end of the label (`Scramble:`) that starts a line here, or of a whole title line if one `may_be_title`.
pub fn heading(source: &Source, start: usize, may_be_title: bool) -> Option<usize> {
    if source.before(start) != '\n' {
        return None;
    }
    let end = (start..start + LONGEST_HEADING).find(|&at| matches!(source.at(at), '\n' | ':' | '='))?;
    let is_label = source.at(end) != '\n' && source.at(end + 1) != '>';
    let is_title = || {
        may_be_title && source.at(end) == '\n' && source.skip(end, char::is_whitespace) < source.chars.len()
    };
    let line = &source.chars[start..end];
    let words = || line.split(|&each| each.is_ascii() && !each.is_ascii_alphanumeric());
    let is_open = |pair: [char; 2]| line.contains(&pair[0]) && !line.contains(&pair[1]);
    let is_heading = words().any(|word| is_prose(word) || is_label && word == ['F', '2', 'L'])
        && (is_label || is_title())
        && !words().any(is_turn)
        && !has_other_moves(line)
        && ![['[', ']'], ['(', ')'], ['{', '}']].into_iter().any(is_open)
        && line.iter().filter(|&&each| each == '"').count() % 2 == 0;
    is_heading.then_some(end + usize::from(is_label))
}

/// The end of a JSON key such as `"scramble":` at a place.
pub fn key(source: &Source, start: usize) -> Option<usize> {
    let quote = Some(source.at(start)).filter(|mark| matches!(mark, '"' | '\''))?;
    let end = source.skip(start + 1, |each| each.is_ascii_alphabetic());
    let is_key = end > start + 3 && source.at(end) == quote && source.at(end + 1) == ':';
    is_key.then_some(end + 2)
}

fn is_move_letter(letter: char) -> bool {
    "urfdlbmesxyzwvi".contains(letter.to_ascii_lowercase())
}

/// Whether a word is plainly language, rather than unspaced moves with a slip in them.
fn is_prose(word: &[char]) -> bool {
    let foreign = word.iter().filter(|&&each| !each.is_ascii_digit() && !is_move_letter(each)).count();
    let is_spelled = word.iter().skip(1).all(char::is_ascii_lowercase);
    let is_acronym = word.len() == 3 && word.iter().all(char::is_ascii_uppercase) && !is_move_letter(word[0]);
    match word.len() {
        0 | 1 => false,
        2 => word.iter().all(|each| !each.is_ascii()),
        _ => foreign >= 2 || is_acronym || foreign == 1 && is_spelled && word.len() <= 12,
    }
}

/// Whether a word is a face turn such as `R`, `U2` or `Fw`.
fn is_turn(word: &[char]) -> bool {
    matches!(word, ['U' | 'R' | 'F' | 'D' | 'L' | 'B', rest @ ..] if rest.iter().all(|each| "123wi".contains(*each)))
}

/// Whether a line has moves that `is_turn` leaves out: one with a suffix, such as `M2` or `r'`, or two in a row.
fn has_other_moves(line: &[char]) -> bool {
    let is_move = |word: &[char]| matches!(word, [first, rest @ ..] if "MESxyzurfdlb".contains(*first) && rest.iter().all(|each| "123'".contains(*each)));
    let words: Vec<&[char]> = line.split(|&each| each == ' ').filter(|word| !word.is_empty()).collect();
    words.iter().any(|word| word.len() > 1 && is_move(word))
        || words.windows(2).any(|pair| pair.iter().all(|word| is_move(word)))
}

/// The end of a word such as `red` or `sexy` that starts here. Its letters are all moves, but it is not.
pub fn word_of_move_letters(source: &Source, start: usize) -> Option<usize> {
    if source.before(start).is_ascii_alphanumeric() || matches!(source.before(start), '\'' | '`') {
        return None;
    }
    let end = source.skip(start + 1, |each| each.is_ascii_lowercase());
    let word = &source.chars[start..end];
    (word.len() >= 3 && word[0].is_ascii_alphabetic() && word.contains(&'e')).then_some(end)
}

/// The lower-case word that the letter at a place is part of, or that letter alone.
pub fn word_around(source: &Source, at: usize) -> Span {
    let end = source.skip(at + 1, |each| each.is_ascii_lowercase());
    let inside =
        |place: usize| source.at(place).is_ascii_lowercase() && source.before(place).is_ascii_alphabetic();
    let start = (0..=at).rev().find(|&place| !inside(place)).unwrap_or(0);
    if end - start > 2 { start..end } else { at..at + 1 }
}

/// The end of `1.`, `2)` or `3:` at a place.
pub fn step_number(source: &Source, start: usize) -> Option<usize> {
    if !matches!(source.before(start), ' ' | '\n' | '#') {
        return None;
    }
    let (Some(_), end) = number(source, start) else { return None };
    // In `R U 2.` the number has strayed from its move; a step's number has a move after it.
    let has_more =
        source.at(source.skip(end + 1, |each| each == ' ')) != '\n' || source.before(start) == '\n';
    let is_step =
        matches!(source.at(end), '.' | ')' | ':') || source.at(end) == ',' && source.before(start) == '\n';
    (is_step && has_more).then_some(end + 1)
}

/// The end of a solver's note such as `(20f*)`, `(18f, 24q)` or `[7 moves]` that ends a line of `length` moves.
pub fn length_note(source: &Source, start: usize, length: usize) -> Option<usize> {
    const UNITS: [&str; 15] =
        ["moves", "move", "turns", "steps", "htm", "ftm", "qtm", "stm", "etm", "f", "h", "q", "s", "步", ""];
    let spaces = |at| source.skip(at, |each| each == ' ');
    let close = match source.at(start) {
        '(' => ')',
        '[' => ']',
        _ => return None,
    };
    let mut at = start;
    while at == start || source.at(at) == ',' {
        let (count, end) = number(source, spaces(at + 1));
        let unit = UNITS.into_iter().find(|unit| source.has(spaces(end), unit))?;
        // `(2F)` is a move, and a bare number that is not the length may be meant as a repeat.
        let is_move = source.at(end) == 'F' && unit == "f" && count? <= 3;
        if is_move || count? != length && unit.is_empty() || source.before(start) == ')' && unit.is_empty() {
            return None;
        }
        at = spaces(source.skip(spaces(end) + unit.chars().count(), |each| each == '*'));
    }
    (source.at(at) == close && source.at(spaces(at + 1)) == '\n').then_some(at + 1)
}
