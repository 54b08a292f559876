//! Parses the author's solution of a cube. Each line is a stage, named by its comment or its label.

use super::times::{self, TimedMove};
use crate::cube::Stickers;
use crate::read::check::moves::{brackets_note, refuse_stickers};
use crate::read::error::{Problem, ReadError};
use crate::read::reading::{PastedCube, ReadNote, Reconstruction, WrittenStage};
use crate::read::syntax::labels::{Section, section};
use crate::read::syntax::line::{Line, lines, slice_between};
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::prose;
use crate::read::syntax::sequence::Brackets;
use crate::read::syntax::source::Source;
use crate::read::syntax::url;
use crate::text::{MAX_MOVES, excerpt};

/// A bracket that stays open for more lines than this is unmatched.
const MAX_LINES_IN_BRACKETS: usize = 10;

struct Stage<'a> {
    name: &'a str,
    /// The slice of the text that `source` is made from.
    body: &'a str,
    source: Source<'a>,
    parsed: ParsedMoves,
}

/// A solution as it plays with one reading of its round brackets.
struct Played<'a> {
    solution: Reconstruction,
    timed: Vec<TimedMove<'a>>,
    note: Option<ReadNote>,
}

/// Adds the solution from a record's field to `cube`. If it cannot be read, adds a note instead. `listed_times` is the
/// field with the moves' times, or is empty.
pub fn add_exported(cube: &mut PastedCube, text: &str, listed_times: &str) {
    // A field called `moves` may hold just the move count.
    if !text.trim().bytes().all(|each| each.is_ascii_digit())
        && let Err(error) = add_solution(cube, text, listed_times)
    {
        note_unreadable(cube, text, &error);
    }
}

/// Adds the solution that was written under `cube`. A mistyped move is an error, which the author can fix.
/// Unsupported notation, such as an insertion, only drops the solution, with a note.
pub fn add_written(cube: &mut PastedCube, text: &str) -> Result<(), ReadError> {
    let is_mistyped = |problem: &Problem| match problem {
        Problem::NotAMove { text } => text.len() <= 2 && text.bytes().all(|each| each.is_ascii_alphabetic()),
        other => matches!(other, Problem::StickersAndMoves | Problem::TooManyMoves),
    };
    match add_solution(cube, text, "") {
        Err(error) if is_mistyped(&error.problem) => return Err(error),
        Err(error) => note_unreadable(cube, text, &error),
        Ok(()) if cube.solution.as_ref().is_some_and(|solution| !solution.solves) => {
            if let Some(line) = lines(text).find(|line| has_insertion(line)) {
                cube.solution = None;
                cube.notes.push(ReadNote::UnreadSolution { text: excerpt(line.trim()) });
            }
        }
        Ok(()) => {}
    }
    Ok(())
}

fn note_unreadable(cube: &mut PastedCube, text: &str, error: &ReadError) {
    let fault = error.span.clone().and_then(|span| text.get(span)).unwrap_or(text);
    cube.notes.push(ReadNote::UnreadSolution { text: excerpt(fault.trim()) });
}

/// Whether a line has an insertion mark after a move, as in `R U * F`.
fn has_insertion(line: &str) -> bool {
    let moves = Line::new(line, false).body.split("//").next().unwrap_or_default();
    moves.split_whitespace().skip(1).any(|word| word.bytes().all(|each| b"*+".contains(&each)))
}

/// Reads round brackets as NISS only if the solution fails without that and works with it. An error leaves `cube`
/// unchanged.
fn add_solution(cube: &mut PastedCube, text: &str, listed_times: &str) -> Result<(), ReadError> {
    let mut ignored = Vec::new();
    let stages = stages(text, &mut ignored)?;
    let start = cube.reading.stickers;
    let grouped = play_stages(start, text, &stages, Brackets::Group)?;
    let niss =
        (!grouped.solution.solves).then(|| play_stages(start, text, &stages, Brackets::Niss)).transpose()?;
    cube.reading.ignored.append(&mut ignored);
    let Played { mut solution, timed, note } = niss.filter(|niss| niss.solution.solves).unwrap_or(grouped);
    // Plain brackets need no note if the solution works.
    cube.notes
        .extend(note.filter(|note| !solution.solves || matches!(note, ReadNote::BracketsAsNiss { .. })));
    match times::milliseconds(&timed, listed_times) {
        Ok(times) => solution.times = times,
        Err(fault) => cube.notes.push(ReadNote::UnreadTimes { text: excerpt(fault) }),
    }
    cube.solution = (!solution.moves.is_empty()).then_some(solution);
    Ok(())
}

fn stages<'a>(text: &'a str, ignored: &mut Vec<String>) -> Result<Vec<Stage<'a>>, ReadError> {
    let (mut stages, mut length) = (Vec::new(), 0);
    // A label or a comment on a line of its own, which may name the next line.
    let mut heading = "";
    let mut ignore_words = |words: &str| ignored.extend((!words.is_empty()).then(|| excerpt(words)));
    for whole in bracketed_lines(text) {
        let line = Line::new(whole, false);
        let label = if section(line.name) == Some(Section::Solution) { "" } else { line.name };
        let name = if line.comment.is_empty() { label } else { line.comment };
        if line.is_blank {
            if !name.is_empty() && section(name) != Some(Section::Solution) {
                ignore_words(std::mem::replace(&mut heading, name));
            }
            continue;
        }
        let source = Source::new(line.body).map_err(|error| error.relative_to(line.body, text))?;
        let parsed = match ParsedMoves::parse(&source) {
            Ok(parsed) if parsed.move_count > 0 => parsed,
            Err(error) if prose::has_moves(&source.chars) && url::find(whole).is_none() => {
                return Err(error.relative_to(line.body, text));
            }
            _ => {
                ignore_words(whole.trim());
                continue;
            }
        };
        refuse_stickers(&source, &parsed).map_err(|error| error.relative_to(line.body, text))?;
        length += parsed.sequence.length;
        if length > MAX_MOVES {
            return Err(Problem::TooManyMoves.into());
        }
        parsed.ignored.iter().for_each(|span| ignore_words(source.original(span.clone())));
        let name = if times::ends_with_time(&source) { label } else { name };
        let heading = std::mem::take(&mut heading);
        ignore_words(if name.is_empty() { "" } else { heading });
        ignore_words(if name == label { "" } else { label });
        stages.push(Stage {
            name: if name.is_empty() { heading } else { name },
            body: line.body,
            source,
            parsed,
        });
    }
    ignore_words(heading);
    Ok(stages)
}

/// The lines of a text. A line with an open bracket is joined to the following lines, until the bracket closes.
fn bracketed_lines(text: &str) -> Vec<&str> {
    let lines: Vec<&str> = lines(text).collect();
    let opened = |line: &str| {
        let chars = Source::new(line).map(|source| source.chars).unwrap_or_default();
        chars
            .iter()
            .map(|&each| i32::from(matches!(each, '(' | '[')) - i32::from(matches!(each, ')' | ']')))
            .sum::<i32>()
    };
    let (mut joined, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let mut depth = 0;
        let closing = lines[at..].iter().take(MAX_LINES_IN_BRACKETS).position(|line| {
            depth += opened(line);
            depth <= 0
        });
        let last = at + closing.unwrap_or(0);
        joined.push(slice_between(text, lines[at], lines[last]));
        at = last + 1;
    }
    joined
}

/// Plays the normal-side moves of each stage in order, then the inverse-side (NISS) moves in reverse order.
fn play_stages<'a>(
    start: Stickers,
    text: &str,
    stages: &[Stage<'a>],
    brackets: Brackets,
) -> Result<Played<'a>, ReadError> {
    let (mut solution, mut stickers, mut timed) = (Reconstruction::default(), start, Vec::new());
    let normal = stages.iter().map(|stage| (stage, 0));
    for (stage, side) in normal.chain(stages.iter().rev().map(|stage| (stage, 1))) {
        let from = solution.moves.len();
        let moves = &stage.parsed.sequence.sides(brackets)[side];
        timed.extend(times::written(moves, &stage.source));
        for each in moves {
            let in_text = |error: ReadError| error.relative_to(stage.body, text);
            let value = each.on(start.size(), &stage.source).map_err(in_text)?;
            solution.moves.push(each.spelling(value, &stage.source));
            stickers = stickers.after(value);
        }
        if solution.moves.len() > from {
            solution.stages.push(WrittenStage { name: stage.name.into(), from, to: solution.moves.len() });
        }
    }
    solution.solves = stickers.is_solved();
    let note = stages.iter().find_map(|stage| brackets_note(&stage.source, &stage.parsed, brackets));
    Ok(Played { solution, timed, note })
}
