//! A cube given as the moves that scramble it.

use crate::cube::{Move, Palette, Play, Stickers};
use crate::read::error::{Problem, ReadError};
use crate::read::layout::Layout;
use crate::read::limits::ABOUT_A_CUBE;
use crate::read::reading::{PastedCube, ReadNote, Reading, TextForm};
use crate::read::syntax::notation::Scramble;
use crate::read::syntax::prose;
use crate::read::syntax::puzzle;
use crate::read::syntax::sequence::Brackets;
use crate::read::syntax::source::{Source, Span};
use crate::text::excerpt;

/// Reads moves and writes their groups out. Text without any is no moves.
///
/// # Errors
/// If the text is malformed, has two meanings, or is past a limit. See [`Problem`].
pub fn read_moves(text: &str) -> Result<Vec<Move>, ReadError> {
    let source = Source::new(text)?;
    puzzle::refuse_notation(&source)?;
    Ok(Scramble::parse(&source)?.sequence.moves())
}

/// The cube as it lies after `moves`.
pub fn scrambled(moves: Vec<Move>) -> Reading {
    let stickers = moves.iter().fold(Stickers::solved(), |stickers, &each| stickers.after(each));
    Reading {
        stickers: stickers.relettered().expect("moves keep the six centres apart"),
        layout: Layout::Moves,
        palette: Palette::default().following(&stickers),
        alternatives: Vec::new(),
        moves: Some(moves),
        ignored: Vec::new(),
    }
}

/// The cube that a parsed scramble gives, unless its titles name another puzzle.
pub fn cube(source: &Source, scramble: &Scramble) -> Result<PastedCube, ReadError> {
    let first_move = source.skip(0, char::is_whitespace);
    let headings = source.comments.iter().filter(|comment| comment.end < first_move);
    puzzle::refuse_titles(source, scramble.ignored.iter().chain(headings))?;
    let mut cube = PastedCube::new(scrambled(scramble.sequence.moves()), TextForm::Moves);
    cube.reading.ignored.extend(scramble.ignored.iter().map(|span| source.quote(span.clone())));
    // A stray `#` makes a comment of the moves after it.
    for span in &source.comments {
        let words = source.comment(span);
        let is_hash = source.written(span.clone()).starts_with('#');
        let is_moves = prose::has_moves(&Source::with_comments(words).chars)
            && (is_hash || Scramble::of(words).is_some());
        cube.reading.ignored.extend(is_moves.then(|| excerpt(words)));
    }
    cube.notes.extend(brackets_note(source, scramble, Brackets::Group));
    cube.notes.extend(doubtful_word(source, scramble).map(|text| ReadNote::WordAsMoves { text }));
    cube.notes.extend(puzzle::resembled(source, scramble).map(|puzzle| ReadNote::LooksLike { puzzle }));
    Ok(cube)
}

/// Refuses a scramble with stickers in it, as when both are copied from another solver.
pub fn refuse_stickers(source: &Source, scramble: &Scramble) -> Result<(), ReadError> {
    let stands_apart = |span: &Span| {
        !source.at(span.end).is_ascii_alphanumeric() && !source.chars[span.clone()].contains(&'[')
    };
    match scramble.bare_runs.iter().find(|(count, span)| ABOUT_A_CUBE.contains(count) && stands_apart(span)) {
        Some((_, span)) => Err(source.error(span.clone(), Problem::StickersAndMoves)),
        None => Ok(()),
    }
}

/// How the brackets that are or may be NISS were read.
pub fn brackets_note(source: &Source, scramble: &Scramble, brackets: Brackets) -> Option<ReadNote> {
    let found = || scramble.sequence.items.iter().filter_map(|item| item.niss(brackets));
    let (span, is_niss) = found().find(|&(_, is_niss)| is_niss).or_else(|| found().next())?;
    let text = source.quote(span.clone());
    Some(if is_niss { ReadNote::BracketsAsNiss { text } } else { ReadNote::BracketsAsGroup { text } })
}

/// A word such as `BLD` among single moves, or beside a long run of them.
fn doubtful_word(source: &Source, scramble: &Scramble) -> Option<String> {
    let [steps, _] = scramble.sequence.sides(Brackets::Group);
    let words = || steps.chunk_by(|one, next| one.span.end == next.span.start);
    let word = words().filter(|word| word.len() > 1).min_by_key(|word| word.len())?;
    let are_single = words().filter(|word| word.len() == 1).count() * 2 >= words().count();
    let is_rare = are_single || words().any(|other| other.len() > 4 * word.len());
    is_rare.then(|| source.quote(word[0].span.start..word[word.len() - 1].span.end))
}

/// Plays the moves in `text` on `start`.
///
/// # Errors
/// As [`read_moves`].
pub fn play(start: &Stickers, text: &str) -> Result<Play, ReadError> {
    Ok(Play::new(start, read_moves(text)?))
}
