//! Detects the text among moves that is not moves: titles, labels, step numbers and solvers' notes.
//!
//! Each rule is narrow, because whatever it skips might have been a mistyped move.

use super::source::{Source, Span};
use crate::cube::Face;

/// No title or label is longer than this.
const MAX_HEADING_CHARS: usize = 120;

/// The end of a label such as `Scramble:` at the start of a line. If `may_be_title`, a whole title line counts too.
pub fn heading(source: &Source, start: usize, may_be_title: bool) -> Option<usize> {
    if source.before(start) != '\n' {
        return None;
    }
    let end = (start..start + MAX_HEADING_CHARS).find(|&at| matches!(source.at(at), '\n' | ':' | '='))?;
    let is_label = source.at(end) != '\n' && source.at(end + 1) != '>';
    let is_title = || {
        may_be_title && source.at(end) == '\n' && source.skip(end, char::is_whitespace) < source.chars.len()
    };
    let line = &source.chars[start..end];
    let words = || line.split(|&each| each.is_ascii() && !each.is_ascii_alphanumeric());
    let is_open = |pair: [char; 2]| line.contains(&pair[0]) && !line.contains(&pair[1]);
    let has_prose = words().any(is_prose);
    let is_only_colon = || source.at(source.skip(end + 1, |each| !"\n:[".contains(each))) != ':';
    // `Ub:`, `3x3:` and `F perm:` name a scramble, and `x =` a variable.
    let is_name = || match source.at(end) {
        ':' => {
            words().any(|word| !word.iter().all(char::is_ascii_digit))
                && words().filter(|word| is_turn(word)).count() <= usize::from(has_prose)
                && (has_prose || words().filter(|word| !word.is_empty()).count() <= 2 && is_only_colon())
                && !line.contains(&'\'')
        }
        _ => words().filter(|word| !word.is_empty()).map(|word| word[0].is_ascii_lowercase()).eq([true]),
    };
    let is_heading = ((has_prose || is_size(line)) && (is_label || is_title()) && !words().any(is_turn)
        || is_label && is_name())
        && !has_other_moves(line)
        && ![['[', ']'], ['(', ')'], ['{', '}']].into_iter().any(is_open)
        && line.iter().filter(|&&each| each == '"').count() % 2 == 0;
    is_heading.then_some(end + usize::from(is_label))
}

/// Whether a line is only a size such as `4x4` or `2×2×2`, other than the default.
fn is_size(line: &[char]) -> bool {
    let mut sides = line.split(|each| matches!(each, 'x' | 'X' | '*'));
    let is_side = |side: &[char]| matches!(side, [digit, spaces @ ..] if *digit == line[0] && spaces.iter().all(|&each| each == ' '));
    matches!(line, ['2' | '4'..='9', ..]) && sides.clone().count() > 1 && sides.all(is_side)
}

/// The end of a JSON key such as `"scramble":` at `start`.
pub fn key(source: &Source, start: usize) -> Option<usize> {
    let quote = Some(source.at(start)).filter(|mark| matches!(mark, '"' | '\''))?;
    let end = source.skip(start + 1, |each| each.is_ascii_alphabetic());
    let is_key = end > start + 3 && source.at(end) == quote && source.at(end + 1) == ':';
    is_key.then_some(end + 2)
}

fn is_move_letter(letter: char) -> bool {
    "urfdlbmesxyzwvi".contains(letter.to_ascii_lowercase())
}

/// Whether a word is clearly prose, and not unspaced moves with a typo.
fn is_prose(word: &[char]) -> bool {
    let non_move_letters =
        word.iter().filter(|&&each| !each.is_ascii_digit() && !is_move_letter(each)).count();
    let is_spelled = word.iter().skip(1).all(char::is_ascii_lowercase);
    let is_acronym = word.len() == 3 && word.iter().all(char::is_ascii_uppercase) && !is_move_letter(word[0]);
    match word.len() {
        0 | 1 => false,
        2 => word.iter().all(|each| !each.is_ascii()),
        _ => non_move_letters >= 2 || is_acronym || non_move_letters == 1 && is_spelled && word.len() <= 12,
    }
}

/// Whether a line has something that can only be a move.
pub fn has_moves(line: &[char]) -> bool {
    line.split(|&each| each.is_ascii() && !each.is_ascii_alphanumeric()).any(is_turn) || has_other_moves(line)
}

/// Whether the text has a capital face letter that does not start a word.
pub fn has_capital_turns(source: &Source) -> bool {
    let is_turn =
        |at: usize| Face::from_letter(source.at(at)).is_some() && !source.at(at + 1).is_ascii_lowercase();
    (0..source.chars.len()).any(is_turn)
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

/// The end of a word such as `red` or `sexy` at `start`, whose letters all happen to be moves. If the moves are in
/// `capitals`, shorter words such as `sub` and `my` count too.
pub fn word_of_move_letters(source: &Source, start: usize, capitals: bool) -> Option<usize> {
    if source.before(start).is_ascii_alphanumeric() || matches!(source.before(start), '\'' | '`') {
        return None;
    }
    let end = source.skip(start + 1, |each| each.is_ascii_lowercase());
    let word = &source.chars[start..end];
    let is_word = match word {
        [_, _, _, ..] if word.contains(&'e') => true,
        _ if !capitals || source.at(end).is_ascii_alphanumeric() || source.at(end) == '\'' => false,
        [_] | [_, 'w' | 'v' | 'i'] | [_, 'w' | 'v', 'i'] => false,
        _ if word.iter().all(|each| "xyzi".contains(*each)) => false,
        [first, second] => "mesMES".contains(*first) || "mesy".contains(*second) && !"URFDL".contains(*first),
        _ => true,
    };
    (is_word && word[0].is_ascii_alphabetic()).then_some(end)
}

/// Whether the `-` or `+` at `at` is a prefix of a move. Some programs write the direction that way.
pub fn is_sign(source: &Source, at: usize) -> bool {
    " \n,;([{\"".contains(source.before(at))
        && (source.at(at + 1).is_ascii_alphabetic() || source.at(at + 1) == '(')
}

/// Whether three or more single moves with commas between them, and then `]`, start here.
pub fn is_list_of_moves(source: &Source, start: usize) -> bool {
    let end = source.skip(start, |each| !matches!(each, '[' | ']'));
    let is_one = |part: &[char]| {
        part.iter().filter(|each| each.is_ascii_alphabetic() && !"wi".contains(**each)).count() == 1
            && !part.contains(&':')
    };
    let parts = || source.chars[start..end].split(|&each| each == ',');
    source.at(end) == ']' && parts().count() >= 3 && parts().all(is_one)
}

/// The end of a cycle of pieces that starts here: `(UF DR)`, `{UR -> FD -> UR}`, or a line `UFR, UBL` or `UR_FD_LB`.
pub fn piece_cycle(source: &Source, start: usize) -> Option<usize> {
    let is_bracketed = matches!(source.at(start), '(' | '{' | '[');
    let follows_label = source.before(start) == ' ' && source.before(start - 1) == ':';
    if !is_bracketed && source.before(start) != '\n' && !follows_label {
        return None;
    }
    let first = start + usize::from(is_bracketed);
    let end = source.skip(first, |each| "URFDLBurfdlb ,->|+_.;/:".contains(each));
    let inside = &source.chars[first..end];
    // A piece as the set of its faces, no two of which share an axis.
    let piece = |name: &[char]| {
        let faces = || name.iter().filter_map(|each| Face::from_letter(each.to_ascii_uppercase()));
        let axes = faces().fold(0u8, |axes, face| axes | 1 << (face.index() % 3));
        let is_one_case = name.iter().all(|each| each.is_ascii_lowercase() == name[0].is_ascii_lowercase());
        (name.len() >= 2 && axes.count_ones() as usize == name.len() && is_one_case)
            .then(|| faces().fold(0u8, |set, face| set | 1 << face.index()))
    };
    let names = inside.split(|each| !each.is_ascii_alphabetic()).filter(|name| !name.is_empty());
    let pieces: Vec<u8> = names.map(piece).collect::<Option<_>>()?;
    let is_cycle = matches!(pieces[..], [one, other, ..] if one != other)
        && pieces.iter().all(|piece| piece.count_ones() == pieces[0].count_ones())
        && match source.at(end) {
            ')' | '}' => is_bracketed,
            // Two names in square brackets are a commutator, or moves written in pairs.
            ']' => is_bracketed && pieces.len() > 2,
            '\n' => !is_bracketed && (pieces.len() > 2 || inside.iter().any(|each| ",>|_".contains(*each))),
            _ => false,
        };
    is_cycle.then_some(end + usize::from(is_bracketed))
}

/// The lower-case word that contains the letter at `at`, or just that letter.
pub fn word_around(source: &Source, at: usize) -> Span {
    let end = source.skip(at + 1, |each| each.is_ascii_lowercase());
    let inside = |position: usize| {
        source.at(position).is_ascii_lowercase() && source.before(position).is_ascii_alphabetic()
    };
    let start = (0..=at).rev().find(|&position| !inside(position)).unwrap_or(0);
    if end - start > 2 { start..end } else { at..at + 1 }
}

/// The end of `1.`, `2)` or `3:` at `start`.
pub fn step_number(source: &Source, start: usize) -> Option<usize> {
    if !matches!(source.before(start), ' ' | '\n' | '#') {
        return None;
    }
    let (Some(_), end) = source.number(start) else { return None };
    // In `R U 2.` the number is a misplaced part of a move. A step number has a move after it.
    let has_more = source.at(source.after_spaces(end + 1)) != '\n' || source.before(start) == '\n';
    let is_step =
        matches!(source.at(end), '.' | ')' | ':') || source.at(end) == ',' && source.before(start) == '\n';
    (is_step && has_more).then_some(end + 1)
}

/// The end of a solver's note such as `(20f*)`, `(18f, 24q)` or `[7 moves]` at the end of a line. A bare number must
/// be one of `lengths`: the count of the moves before it, with each group expanded or counted as one.
pub fn length_note(source: &Source, start: usize, lengths: [usize; 2]) -> Option<usize> {
    const UNITS: [&str; 15] =
        ["moves", "move", "turns", "steps", "htm", "ftm", "qtm", "stm", "etm", "f", "h", "q", "s", "步", ""];
    let spaces = |at| source.after_spaces(at);
    let close = match source.at(start) {
        '(' => ')',
        '[' => ']',
        _ => return None,
    };
    // The move count of this step and the running total, as in `(6/11)` or `(6-1/11)`.
    let end = source.skip(start + 1, |each| each.is_ascii_digit() || "/-+".contains(each));
    if source.at(end) == close
        && source.chars[start..end].contains(&'/')
        && source.at(spaces(end + 1)) == '\n'
    {
        return Some(end + 1);
    }
    let mut at = start;
    while at == start || source.at(at) == ',' {
        let (count, end) = source.number(spaces(at + 1));
        let unit = UNITS.into_iter().find(|unit| source.has(spaces(end), unit))?;
        // `(2F)` is a move, and a bare number that is not the length may be meant as a repeat.
        let is_move = source.at(end) == 'F' && unit == "f" && count? <= 3;
        if is_move
            || !lengths.contains(&count?) && unit.is_empty()
            || source.before(start) == ')' && unit.is_empty()
        {
            return None;
        }
        at = spaces(source.skip(spaces(end) + unit.chars().count(), |each| each == '*'));
    }
    (source.at(at) == close && source.at(spaces(at + 1)) == '\n').then_some(at + 1)
}
