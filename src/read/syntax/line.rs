//! The parts of a line in a list or a reconstruction: `2. DNF(16.03)[pop]   Name: R U F   @2026-03-02 // comment`.

use super::labels::{is_algorithm, is_stage, section};
use super::notation::{ParsedMoves, is_single_move};
use super::prose;
use super::puzzle;
use super::puzzle::Puzzle;
use super::source::Source;
use super::url;
use crate::cube::Size;
use crate::read::error::offset;
use crate::read::limits::MIN_SCRAMBLE_TURNS;
use crate::text::excerpt;

/// The longest name of an algorithm, in bytes.
const MAX_NAME_BYTES: usize = 30;

/// The first line of a text, and the rest. An escaped `\n`, as in a program's string, also ends a line.
pub fn first_line(text: &str) -> (&str, Option<&str>) {
    let ending = |at: usize| {
        ["\r\n", "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}", "\\r\\n", "\\n"]
            .into_iter()
            .find(|end| text[at..].starts_with(end))
    };
    let mut marks = text.match_indices(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}', '\\']);
    marks
        .find_map(|(at, _)| Some((&text[..at], Some(&text[at + ending(at)?.len()..]))))
        .unwrap_or((text, None))
}

/// The lines of a text, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(first_line(text)), |&(_, rest)| rest.map(first_line)).map(|(line, _)| line)
}

/// The length of a scramble that is followed by `Solution:` on the same line.
pub fn scramble_length_before_solution(line: &str) -> Option<usize> {
    let cut = [" Solution:", " solution:", " 解法："].iter().find_map(|label| line.find(label))?;
    (ParsedMoves::of(&line[..cut]).is_some() && !line[..cut].contains(['/', '#'])).then_some(cut)
}

/// The text from the start of `first` to the end of `last`, which are slices of it.
pub fn slice_between<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    let start = offset(first, text).unwrap_or(0);
    &text[start..offset(last, text).map_or(text.len(), |at| at + last.len()).max(start)]
}

/// Each part is a slice of the line, empty if it is absent.
#[derive(Default)]
pub struct Line<'a> {
    /// `2` in `2.`, `2)`, `(2)` or `#2`; or `E1`, the first extra scramble of a competition.
    pub number: &'a str,
    /// A timer's result, with its penalty, splits and comment.
    pub time: &'a str,
    /// The text before a colon.
    pub name: &'a str,
    /// The rest, with its comment but without a timer's date.
    pub body: &'a str,
    pub comment: &'a str,
    /// Whether the comment was in round brackets or after a dash. Such a comment is removed from `body`.
    pub has_trailing_remark: bool,
    /// Whether the body has only comments and punctuation.
    pub is_blank: bool,
}

impl<'a> Line<'a> {
    /// If the previous line was numbered (`follows_number`), a number with no punctuation counts as this line's
    /// number.
    pub fn new(text: &'a str, follows_number: bool) -> Line<'a> {
        let whole = Source::with_comments(text);
        let start = whole.skip(0, |each| " >|".contains(each));
        let start = whole.after_spaces(start + usize::from(whole.has(start, "- ") || whole.has(start, "* ")));
        let (number, at) = number(&whole, start, follows_number).unwrap_or(("", start));
        let time_end = time(&whole, at);
        let mut line = Line { number, time: whole.original(at..time_end).trim(), ..Line::default() };
        let date = (time_end..whole.chars.len())
            .find(|&at| whole.has(at, " @") && whole.at(at + 2).is_ascii_digit());
        let date =
            date.filter(|&at| whole.chars[at + 2..].iter().all(|each| "0123456789-/:. T".contains(*each)));
        line.body = whole.original(time_end..date.unwrap_or(whole.chars.len()));
        let link = url::find(line.body);
        let Ok(source) = Source::new(link.as_ref().map_or(line.body, |link| link.before)) else {
            return line;
        };
        let mut first = 0;
        let heading = prose::heading(&source, 0, false).filter(|&end| !source.rest(end).starts_with("//"));
        if let Some(end) =
            heading.or_else(|| name_without_colon(&source)).or_else(|| name_before_gap(&source))
        {
            line.name = source.original(0..end - 1).trim().trim_matches(['*', '"']);
            first = source.skip(end, |each| each == '*');
            line.body = slice_between(text, source.rest(first), line.body);
        }
        line.comment = source.comments.last().map_or("", |span| source.comment(span));
        if let Some((moves, remark)) = split_remark(line.body).filter(|_| line.comment.is_empty()) {
            (line.body, line.comment, line.has_trailing_remark) = (moves, remark, true);
        }
        line.is_blank =
            link.is_none() && source.chars[first..].iter().all(|each| " \n,;|[]{}-=_*`\"".contains(*each));
        line
    }

    /// The label for the line's cube.
    pub fn label(&self) -> Option<String> {
        let is_informative =
            section(self.name).is_none() || self.name.contains(|each: char| each.is_ascii_digit());
        let dot = if self.time.is_empty() { "" } else { "." };
        let number = [self.number, if self.number.is_empty() { "" } else { dot }].concat();
        let comment =
            if section(self.comment).is_some() && !self.comment.contains(' ') { "" } else { self.comment };
        let parts = [number.as_str(), self.time, if is_informative { self.name } else { "" }, comment];
        join_label(&parts)
    }
}

/// The position after `Scramble `, `Skewb scramble ` or `4x4 scramble `, which need no colon before their moves.
fn name_without_colon(line: &Source) -> Option<usize> {
    let (mut start, mut known) = (line.after_spaces(0), None);
    for _ in 0..2 {
        let end = line.skip(start, |each| each.is_ascii_alphanumeric());
        let word = line.original(start..end);
        let is_name = || {
            if word.contains(|each: char| each.is_ascii_digit()) {
                return word.contains('x') && puzzle::from_name(word).size().is_some();
            }
            end >= start + 4
                && (section(word).is_some() || matches!(puzzle::from_title(word), Puzzle::Other(_)))
        };
        if line.at(end) != ' ' || !is_name() {
            break;
        }
        (start, known) = (end + 1, Some(end + 1));
    }
    known.filter(|&end| {
        ParsedMoves::of(line.rest(end)).is_some_and(|moves| moves.move_count > 1 && moves.ignored.is_empty())
    })
}

/// The position after a name that has no colon: `Ub - R U`, `3x3 R U`, or a name and a tab.
fn name_before_gap(line: &Source) -> Option<usize> {
    let text = line.rest(0).trim_end();
    let by_mark = ["\t", " - ", " = ", ": "].into_iter().find_map(|gap| {
        let (name, moves) = text.split_once(gap).filter(|(_, moves)| !moves.contains(gap))?;
        // A move such as `F` is an algorithm's name only before a tab or a colon that is followed by five or more
        // moves.
        let turns = name.split(' ').filter(|word| is_single_move(word)).count();
        let is_name = match turns {
            _ if gap == ": " && (name != "F" || moves.contains([',', ']'])) => false,
            0 => ParsedMoves::of(name).is_none_or(|moves| moves.move_count == 2 && moves.modifiers == 0),
            1 => {
                name.contains(' ') && ParsedMoves::of(name).is_none()
                    || (gap == "\t" && name.len() == 1 || gap == ": " && name == "F")
                        && moves.split(' ').count() >= 5
            }
            _ => false,
        };
        (is_name
            && name.len() <= MAX_NAME_BYTES
            && name.contains(|each: char| each.is_ascii_alphabetic() || !each.is_ascii()))
        .then_some((name.len() + gap.trim_end_matches(' ').len(), moves))
    });
    let by_puzzle = || {
        let (name, moves) = text.split_once(' ')?;
        (name.contains(['x', '×']) && puzzle::from_name(name) != Puzzle::Unnamed)
            .then_some((name.len() + 1, moves))
    };
    let (end, moves) = by_mark.or_else(by_puzzle)?;
    let are_moves = moves.trim().contains(' ') && ParsedMoves::of(moves).is_some();
    are_moves.then(|| Source::with_comments(&text[..end]).chars.len())
}

/// The moves and the remark of `R U (T perm)`, `R U - cross` or `R U - 12.34`.
fn split_remark(body: &str) -> Option<(&str, &str)> {
    let bracketed = body.trim_end().strip_suffix(')').and_then(|open| open.rsplit_once(" ("));
    let (moves, remark) = bracketed.or_else(|| body.rsplit_once(" - "))?;
    let (remark, chars) = (remark.trim(), Source::with_comments(remark).chars);
    let is_name = remark.len() <= MAX_NAME_BYTES
        && (is_stage(remark) || is_algorithm(remark))
        && !chars.contains(&'\'');
    let is_words = remark.len() > 3 && remark.parse::<u32>().is_err() && !prose::has_moves(&chars);
    let is_no_moves = || ParsedMoves::of(body).is_none() || remark == "F2L";
    ((is_name || is_words) && ParsedMoves::of(moves).is_some() && is_no_moves()).then_some((moves, remark))
}

/// Joins the parts that are not empty into one label.
pub fn join_label(parts: &[&str]) -> Option<String> {
    let parts: Vec<String> = parts.iter().filter(|part| !part.is_empty()).map(|part| excerpt(part)).collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

/// The item number at `start`, and the position after it.
fn number<'a>(line: &Source<'a>, start: usize, follows_number: bool) -> Option<(&'a str, usize)> {
    let opener = line.at(start);
    let first = start + usize::from("#([E".contains(opener));
    let (value, end) = line.number(first);
    let value = value.filter(|_| end - first <= 7)?;
    let next = line.after_spaces(end + 1);
    let rest = || ParsedMoves::of(line.rest(next));
    let is_number = match (opener, line.at(end)) {
        ('(', ')') | ('[', ']') => true,
        ('(' | '[', _) => false,
        // `E1` is a slice move if other moves also end in 1. So is `E2`, unless a full scramble follows.
        ('E', ' ' | '.' | ')' | ':') => {
            let has_ones =
                || line.chars[next..].windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1] == '1');
            let is_whole =
                |rest: ParsedMoves| value == 1 || rest.face_turns >= MIN_SCRAMBLE_TURNS.max(rest.move_count);
            !has_ones() && rest().is_some_and(is_whole)
        }
        ('E', _) => false,
        // If digits follow, they may be stickers, and this number the first of them.
        (_, '.' | ':' | ',') if line.at(next).is_ascii_digit() => {
            next > end + 1
                && (time(line, next) > next || Size::with_stickers(line.rest(next).trim().len()).is_some())
        }
        (_, '.' | ':' | ',') => true,
        (_, ')') | ('#', ' ') => true,
        // Before a short sequence, a bare number may be a misplaced part of a move.
        (_, ' ') => {
            let is_tab = line.rest(end).starts_with('\t');
            is_tab
                || follows_number
                || time(line, next) > next
                || rest().is_some_and(|rest| rest.face_turns >= MIN_SCRAMBLE_TURNS)
        }
        _ => false,
    };
    is_number.then(|| (line.original(if opener == 'E' { start } else { first }..end), next))
}

/// The `]` that ends a timer's comment, which may contain brackets itself. Prefers the one before the wide gap that
/// timers leave, and then the matching one.
fn comment_end(line: &Source, open: usize) -> usize {
    let closes = || (open..line.chars.len()).filter(|&at| line.at(at) == ']');
    let mut depth = 0;
    let matching = || {
        (open..line.chars.len()).find(|&at| {
            depth += i32::from(line.at(at) == '[') - i32::from(line.at(at) == ']');
            depth == 0
        })
    };
    let before_gap = closes().find(|&at| line.has(at, "]   ") || line.has(at, "])   "));
    before_gap.or_else(matching).or_else(|| closes().next()).unwrap_or(line.chars.len())
}

/// The position after a result such as `(1:02.45+=12.00+50.45[a comment])`. Returns `start` if there is none.
fn time(line: &Source, start: usize) -> usize {
    let mut end = start;
    loop {
        let (mut at, mut is_time) = (end, false);
        while !matches!(line.at(at), ' ' | '\n') {
            let is_decimal = line.before(at).is_ascii_digit() && line.at(at + 1).is_ascii_digit();
            at += match line.at(at) {
                'D' if line.has(at, "DNF") || line.has(at, "DNS") => {
                    is_time = true;
                    3
                }
                '[' if is_time || end > start => {
                    let close = comment_end(line, at);
                    if close == line.chars.len()
                        || at == end && ParsedMoves::of(line.original(at..close + 1)).is_some()
                    {
                        return end;
                    }
                    close + 1 - at
                }
                mark @ ('.' | ',') => {
                    is_time |= is_decimal && (mark == '.' || line.at(at + 2).is_ascii_digit());
                    1
                }
                's' if line.before(at).is_ascii_digit() => 1,
                '0'..='9' | ':' | '+' | '=' | '(' | ')' | '-' | '/' => 1,
                _ => return end,
            };
        }
        if at == end || !is_time && end == start {
            return end;
        }
        end = line.after_spaces(at);
        // A wide gap ends the result's field.
        if end - at >= 3 || line.original(at..end).contains('\t') {
            return end;
        }
    }
}
