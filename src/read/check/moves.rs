//! Checks text that parses as moves but may mean something else.

use super::other_puzzles;
use crate::cube::{LegalCube, Size, Stickers};
use crate::read::error::{Problem, ReadError};
use crate::read::limits::plausible_sticker_count;
use crate::read::reading::{PastedCube, ReadNote};
use crate::read::syntax::cube_text::MoveText;
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::puzzle::Puzzle;
use crate::read::syntax::sequence::Brackets;
use crate::read::syntax::source::{Source, Span};

/// Checks text that is known to be moves, because the caller chose the layout `moves` or a link has it as moves.
pub fn check_declared(text: &MoveText, cube: PastedCube) -> Result<PastedCube, ReadError> {
    other_puzzles::refuse_other_puzzle_title(text)?;
    let own = Puzzle::Cube(cube.reading.size);
    let resembled = other_puzzles::resembled_puzzle(text.source, text.parsed).filter(|puzzle| *puzzle != own);
    let mut cube = add_ambiguity_notes(text, cube);
    cube.notes.extend(resembled.map(|puzzle| ReadNote::LooksLike { puzzle: puzzle.name() }));
    Ok(cube)
}

/// Checks text that was only guessed to be moves. This is stricter than [`check_declared`].
pub fn check_guessed(
    text: &MoveText,
    stated: Option<Size>,
    cube: PastedCube,
) -> Result<PastedCube, ReadError> {
    let MoveText { source, parsed } = text;
    if parsed.move_count == 0 {
        return Err(Problem::NoCube.into());
    }
    // Several quoted strings are one scramble only if each is a single move.
    if (2..parsed.move_count).contains(&parsed.quoted_string_count) {
        return Err(Problem::SeveralCubes { count: parsed.quoted_string_count }.into());
    }
    refuse_stickers(source, parsed)?;
    refuse_2x2_facelets(source)?;
    let is_size_known = stated.is_some() || cube.reading.size != Size::Three;
    let cube = check_declared(text, cube)?;
    match other_puzzles::resembled_puzzle(source, parsed).filter(|_| !is_size_known) {
        Some(puzzle) => Err(Problem::LooksLike { size: puzzle.size(), puzzle: puzzle.name() }.into()),
        None => Ok(cube),
    }
}

/// Whether both checks above pass with no note, given that the text has only moves with spaces between them. It leaves
/// out the checks of titles, quotes, brackets and names.
pub fn accepts_plain(MoveText { source, parsed }: &MoveText) -> bool {
    parsed.move_count > 0
        && refuse_stickers(source, parsed).is_ok()
        && other_puzzles::resembled_puzzle(source, parsed).is_none()
}

/// Adds a note for brackets that may be NISS (moves on the inverse scramble), and for a word that may be a name.
fn add_ambiguity_notes(MoveText { source, parsed }: &MoveText, mut cube: PastedCube) -> PastedCube {
    cube.notes.extend(brackets_note(source, parsed, Brackets::Group));
    cube.notes.extend(possible_name(source, parsed).map(|text| ReadNote::WordAsMoves { text }));
    cube
}

/// Refuses text that has both moves and a facelet string, as when both are copied from another solver.
pub fn refuse_stickers(source: &Source, parsed: &ParsedMoves) -> Result<(), ReadError> {
    let is_separate_text = |span: &Span| {
        !source.at(span.end).is_ascii_alphanumeric() && !source.chars[span.clone()].contains(&'[')
    };
    // A run as short as a 2×2×2's stickers may well be moves.
    let is_cube = |count: &usize| {
        Size::ALL.iter().any(|&size| size != Size::Two && plausible_sticker_count(size).contains(count))
    };
    match parsed.unmodified_runs.iter().find(|(count, span)| is_cube(count) && is_separate_text(span)) {
        Some((_, span)) => Err(source.error(span.clone(), Problem::StickersAndMoves)),
        None => Ok(()),
    }
}

/// Refuses moves beside the facelets of a 2×2×2, which are too few for [`refuse_stickers`] unless they are a legal cube.
fn refuse_2x2_facelets(source: &Source) -> Result<(), ReadError> {
    let mut start = 0;
    for word in source.chars.split(|each| !each.is_ascii_alphanumeric()) {
        let stickers =
            (word.len() == Size::Two.stickers()).then(|| Stickers::from_facelets(&String::from_iter(word)));
        if stickers.flatten().is_some_and(|stickers| LegalCube::new(&stickers).is_ok()) {
            return Err(source.error(start..start + word.len(), Problem::StickersAndMoves));
        }
        start += word.len() + 1;
    }
    Ok(())
}

/// A note that quotes the first brackets that were read as NISS. If none were, it quotes the first that could have been.
pub fn brackets_note(source: &Source, parsed: &ParsedMoves, brackets: Brackets) -> Option<ReadNote> {
    let candidates = || parsed.sequence.nodes.iter().filter_map(|node| node.niss(brackets));
    let (span, is_niss) = candidates().find(|&(_, is_niss)| is_niss).or_else(|| candidates().next())?;
    let text = source.quote(span.clone());
    Some(if is_niss { ReadNote::BracketsAsNiss { text } } else { ReadNote::BracketsAsGroup { text } })
}

/// A word such as `BLD` that was read as moves but may be a name, because the other moves are spaced differently.
fn possible_name(source: &Source, parsed: &ParsedMoves) -> Option<String> {
    let [moves, _inverse_moves] = parsed.sequence.sides(Brackets::Group);
    let words = || moves.chunk_by(|one, next| one.span.end == next.span.start);
    let word = words().filter(|word| word.len() > 1).min_by_key(|word| word.len())?;
    let most_are_single_moves = words().filter(|word| word.len() == 1).count() * 2 >= words().count();
    let has_unusual_spacing = most_are_single_moves || words().any(|other| other.len() > 4 * word.len());
    has_unusual_spacing.then(|| source.quote(word[0].span.start..word[word.len() - 1].span.end))
}
