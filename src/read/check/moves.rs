//! Checks text that parses as moves but may mean something else.

use super::other_puzzles;
use crate::read::error::{Problem, ReadError};
use crate::read::limits::PLAUSIBLE_STICKER_COUNT;
use crate::read::reading::{PastedCube, ReadNote};
use crate::read::syntax::cube_text::MoveText;
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::sequence::Brackets;
use crate::read::syntax::source::{Source, Span};

/// Checks text that is known to be moves, because the layout or a link says so.
pub fn check_declared(text: &MoveText, cube: PastedCube) -> Result<PastedCube, ReadError> {
    let MoveText { source, parsed } = text;
    other_puzzles::refuse_titles(source, parsed)?;
    let mut cube = note_doubts(text, cube);
    cube.notes
        .extend(other_puzzles::resembled_puzzle(source, parsed).map(|puzzle| ReadNote::LooksLike { puzzle }));
    Ok(cube)
}

/// Checks text that was only guessed to be moves, and so refuses more.
pub fn check_guessed(text: &MoveText, cube: PastedCube) -> Result<PastedCube, ReadError> {
    let MoveText { source, parsed } = text;
    if parsed.move_count == 0 {
        return Err(Problem::NoCube.into());
    }
    // Several quoted strings are one scramble only if each is a single move.
    if (2..parsed.move_count).contains(&parsed.quotations) {
        return Err(Problem::SeveralCubes { count: parsed.quotations }.into());
    }
    refuse_stickers(source, parsed)?;
    other_puzzles::refuse_titles(source, parsed)?;
    match other_puzzles::resembled_puzzle(source, parsed) {
        Some(puzzle) => Err(Problem::LooksLike { puzzle }.into()),
        None => Ok(note_doubts(text, cube)),
    }
}

/// Notes the brackets that may be NISS, and a word that may be a name.
fn note_doubts(MoveText { source, parsed }: &MoveText, mut cube: PastedCube) -> PastedCube {
    cube.notes.extend(brackets_note(source, parsed, Brackets::Group));
    cube.notes.extend(possible_name(source, parsed).map(|text| ReadNote::WordAsMoves { text }));
    cube
}

/// Refuses a scramble with stickers in it, as when both are copied from another solver.
pub fn refuse_stickers(source: &Source, parsed: &ParsedMoves) -> Result<(), ReadError> {
    let stands_apart = |span: &Span| {
        !source.at(span.end).is_ascii_alphanumeric() && !source.chars[span.clone()].contains(&'[')
    };
    match parsed
        .bare_runs
        .iter()
        .find(|(count, span)| PLAUSIBLE_STICKER_COUNT.contains(count) && stands_apart(span))
    {
        Some((_, span)) => Err(source.error(span.clone(), Problem::StickersAndMoves)),
        None => Ok(()),
    }
}

/// A note on how the first brackets that are, or may be, NISS were read.
pub fn brackets_note(source: &Source, parsed: &ParsedMoves, brackets: Brackets) -> Option<ReadNote> {
    let found = || parsed.sequence.nodes.iter().filter_map(|node| node.niss(brackets));
    let (span, is_niss) = found().find(|&(_, is_niss)| is_niss).or_else(|| found().next())?;
    let text = source.quote(span.clone());
    Some(if is_niss { ReadNote::BracketsAsNiss { text } } else { ReadNote::BracketsAsGroup { text } })
}

/// A word such as `BLD` that was read as moves but may be a name, because the other moves are spaced differently.
fn possible_name(source: &Source, parsed: &ParsedMoves) -> Option<String> {
    let [moves, _] = parsed.sequence.sides(Brackets::Group);
    let words = || moves.chunk_by(|one, next| one.span.end == next.span.start);
    let word = words().filter(|word| word.len() > 1).min_by_key(|word| word.len())?;
    let are_single = words().filter(|word| word.len() == 1).count() * 2 >= words().count();
    let is_rare = are_single || words().any(|other| other.len() > 4 * word.len());
    is_rare.then(|| source.quote(word[0].span.start..word[word.len() - 1].span.end))
}
