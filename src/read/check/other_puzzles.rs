//! Detects other puzzles' scrambles that are also valid moves on a 3×3×3.

use crate::cube::Layers;
use crate::read::error::{Problem, ReadError};
use crate::read::syntax::notation::Scramble;
use crate::read::syntax::puzzle::{self, Named};
use crate::read::syntax::sequence::{Item, Step};
use crate::read::syntax::source::Source;

/// Competitions scramble a 4×4×4 with about 45 turns, and a 7×7×7 with 100.
const FEWEST_TURNS: usize = 36;
const MOST_TURNS: usize = 120;

/// Refuses moves under a title that names another puzzle.
pub fn refuse_titles(source: &Source, scramble: &Scramble) -> Result<(), ReadError> {
    let first_move = source.skip(0, char::is_whitespace);
    let headings = source.comments.iter().filter(|comment| comment.end < first_move);
    for span in scramble.ignored.iter().chain(headings) {
        match puzzle::in_title(source.written(span.clone())) {
            Named::Nothing => {}
            Named::ThisCube => break,
            // Alone in a comment, `2x2x2` heads the first block of a solution.
            Named::Other(_) if source.comments.contains(span) && source.comment(span) == "2x2x2" => {}
            Named::Other(puzzle) => return Err(source.error(span.clone(), Problem::OtherPuzzle { puzzle })),
        }
    }
    Ok(())
}

/// The other puzzle whose scrambles these legal moves have the plain shape of.
pub fn resembled(source: &Source, scramble: &Scramble) -> Option<String> {
    let steps: Option<Vec<&Step>> = scramble.sequence.items.iter().map(Item::step).collect();
    let steps = steps.filter(|steps| (7..=MOST_TURNS).contains(&steps.len()))?;
    let written = |step: &Step| &source.chars[step.span.clone()];
    let is_third = |step: &&&Step, letters: &str| matches!(written(step), [letter] | [letter, '\''] if letters.contains(*letter));
    // Thirds of a turn of three or four corners, with turns of their tips before or after them.
    let is_tip = |step: &&&Step| is_third(step, "ulrb");
    let tips = steps.iter().take_while(is_tip).count().max(steps.iter().rev().take_while(is_tip).count());
    let turns = || steps.iter().filter(|step| is_third(step, "ULRB"));
    let corners = "ULRB".chars().filter(|&letter| turns().any(|step| written(step)[0] == letter)).count();
    if turns().count() >= 6
        && corners >= 3
        && (1..=4).contains(&tips)
        && turns().count() + tips == steps.len()
    {
        return Some("Pyraminx".into());
    }
    // An octahedron has the faces BR and BL, and no half turns.
    let words = || source.chars.split(|each| " '\n".contains(*each)).filter(|word| !word.is_empty());
    let is_back = |word: &&[char]| matches!(word, ['B', 'R' | 'L']);
    if words().filter(is_back).count() >= 2 && words().all(|word| word.len() == 1 || is_back(&word)) {
        return Some("FTO".into());
    }
    // A long run with wide turns about every axis, and none of the slices and rotations that solving has.
    let is_deep = |step: &&&Step| written(step)[0] == '3';
    let is_turn = |step: &&Step| matches!(step.made.layers(), Layers::Face | Layers::Wide) || is_deep(&step);
    let wide = || steps.iter().filter(|step| step.made.layers() == Layers::Wide);
    let has_axis = |axis: usize| wide().any(|step| step.made.turn().face().index() % 3 == axis);
    let size = match (steps.iter().any(|step| is_deep(&step)), steps.len()) {
        (_, ..FEWEST_TURNS) => return None,
        (false, ..56) => 4,
        (false, _) => 5,
        (true, ..90) => 6,
        (true, _) => 7,
    };
    (steps.iter().all(is_turn) && wide().count() >= 5 && (0..3).filter(|&axis| has_axis(axis)).count() >= 2)
        .then(|| puzzle::sized(size))
}
