//! Detects other puzzles' scrambles that are also valid moves on a 3×3×3.

use crate::read::error::{Problem, ReadError};
use crate::read::syntax::cube_text::MoveText;
use crate::read::syntax::notation::ParsedMoves;
use crate::read::syntax::puzzle::Puzzle;
use crate::read::syntax::sequence::{Depth, Node, WrittenMove};
use crate::read::syntax::source::Source;

/// Competitions scramble a 4×4×4 with about 45 turns, and a 7×7×7 with 100.
const MIN_TURNS: usize = 36;
const MAX_TURNS: usize = 120;

/// Refuses moves under a title that names another puzzle.
pub fn refuse_other_puzzle_title(text: &MoveText) -> Result<(), ReadError> {
    match text.titled_puzzle() {
        Some((Puzzle::Other(puzzle), span)) => Err(text.source.error(span, Problem::OtherPuzzle { puzzle })),
        _ => Ok(()),
    }
}

/// The other puzzle whose scrambles these moves look like, if there is one.
pub fn resembled_puzzle(source: &Source, parsed: &ParsedMoves) -> Option<Puzzle> {
    let moves: Option<Vec<&WrittenMove>> = parsed.sequence.nodes.iter().map(Node::as_move).collect();
    let moves = moves.filter(|moves| (7..=MAX_TURNS).contains(&moves.len()))?;
    let spelling = |each: &WrittenMove| &source.chars[each.span.clone()];
    let is_120_degrees = |each: &&&WrittenMove, letters: &str| matches!(spelling(each), [letter] | [letter, '\''] if letters.contains(*letter));
    // Pyraminx: 120° turns of three or four corners, with tip turns before or after them.
    let is_tip = |each: &&&WrittenMove| is_120_degrees(each, "ulrb");
    let tips = moves.iter().take_while(is_tip).count().max(moves.iter().rev().take_while(is_tip).count());
    let turns = || moves.iter().filter(|each| is_120_degrees(each, "ULRB"));
    let corners = "ULRB".chars().filter(|&letter| turns().any(|each| spelling(each)[0] == letter)).count();
    if turns().count() >= 6
        && corners >= 3
        && (1..=4).contains(&tips)
        && turns().count() + tips == moves.len()
    {
        return Some(Puzzle::Other("Pyraminx".into()));
    }
    // FTO: it has the faces BR and BL, and no half turns.
    let words = || source.chars.split(|each| " '\n".contains(*each)).filter(|word| !word.is_empty());
    let is_back = |word: &&[char]| matches!(word, ['B', 'R' | 'L']);
    if words().filter(is_back).count() >= 2 && words().all(|word| word.len() == 1 || is_back(&word)) {
        return Some(Puzzle::Other("FTO".into()));
    }
    // Big cubes: a long scramble with wide turns on several axes. A solution would also have slices or rotations.
    let is_deep = |each: &&&WrittenMove| spelling(each)[0] == '3';
    let is_turn = |each: &&WrittenMove| matches!(each.depth, Depth::FACE | Depth::WIDE) || is_deep(&each);
    let wide = || moves.iter().filter(|each| each.depth == Depth::WIDE);
    let has_axis = |axis: usize| wide().any(|each| each.turn.face().index() % 3 == axis);
    let size = match (moves.iter().any(|each| is_deep(&each)), moves.len()) {
        (_, ..MIN_TURNS) => return None,
        (false, ..56) => 4,
        (false, _) => 5,
        (true, ..90) => 6,
        (true, _) => 7,
    };
    (moves.iter().all(is_turn) && wide().count() >= 5 && (0..3).filter(|&axis| has_axis(axis)).count() >= 2)
        .then(|| Puzzle::with_layers(size))
}
