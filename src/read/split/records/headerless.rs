//! Table rows that have no heading to name their fields.

use super::fields;
use super::table::{self, DELIMITERS};
use crate::read::reading::TextForm;
use crate::read::split::entry::Solve;
use crate::read::split::look_ahead::{is_cube, is_full_cube};
use crate::read::syntax::line::Line;
use crate::read::syntax::notation::{ParsedMoves, is_single_move};
use crate::read::syntax::puzzle::{self, Puzzle};

/// What solvers print between a cube and its solution.
pub const ARROWS: [&str; 3] = ["->", "=>", "→"];

/// The solve of a timer's line: `2. 17.42    R U F …    3x3`.
pub fn timed(line: &Line, text: &str) -> Option<Solve> {
    let parts =
        Some(line.body).filter(|_| !line.time.is_empty())?.split('\t').flat_map(|part| part.split("   "));
    let cells: Vec<&str> = parts.map(str::trim).filter(|cell| !cell.is_empty()).collect();
    let moves_in =
        |cell: &str| cell.split_whitespace().filter(|word| ParsedMoves::of(word).is_some()).count();
    // A solution, which is longer, comes after its scramble.
    let whole = cells.iter().position(|cell| is_full_cube(cell));
    let at = whole.or_else(|| (0..cells.len()).rev().max_by_key(|&at| moves_in(cells[at])))?;
    // After a single space, only a puzzle's name is split off. Any other word may be a mistyped move.
    let named = cells[at].rsplit_once(' ').filter(|(_, last)| puzzle::from_name(last) != Puzzle::Unnamed);
    let (scramble, puzzle) = named.unwrap_or((cells[at], ""));
    if cells.len() == 1 && named.is_none() || whole.is_none() && moves_in(scramble) < 3 {
        return None;
    }
    let label = line.label().unwrap_or_default();
    let others = cells[..at].iter().chain(&cells[at + 1..]).copied();
    let fields: Vec<&str> = [scramble, &label, puzzle].into_iter().chain(others).collect();
    Some(fields::unnamed_solve(&fields, 0, text, TextForm::Timer))
}

/// The solve of a line with delimiters: `"12.34";"R U F …";"2026-03-02"`, or a cube, an arrow and its solution.
pub fn delimited(text: &str) -> Option<Solve> {
    let solve = |cells: Vec<&str>, is_cube: fn(&str) -> bool| {
        let at = cells.iter().position(|cell| is_cube(cell))?;
        let are_moves =
            cells.iter().filter(|cell| cell.len() > 1 && ParsedMoves::of(cell).is_some()).count() > 2;
        let solve = fields::unnamed_solve(&cells, at, text, TextForm::Table);
        // A single move next to a scramble belongs to the scramble, and is not a label.
        let has_more = solve.label.as_ref().is_some_and(|label| !is_single_move(label))
            || solve.puzzle != Puzzle::Unnamed
            || !solve.solution.is_empty();
        (cells.len() > 1 && !are_moves && has_more).then_some(solve)
    };
    let by_delimiter = DELIMITERS.into_iter().find_map(|delimiter| {
        // Commas also separate moves, so a short cell may be just a part of a mistyped scramble.
        let is_cube = if delimiter == b'\t' || text.starts_with('"') { is_cube } else { is_full_cube };
        solve(table::quoted_cells(text, delimiter).iter().map(String::as_str).collect(), is_cube)
    });
    let by_arrow = |arrow| {
        solve(text.split(arrow).map(str::trim).collect(), is_full_cube)
            .filter(|solve| !solve.solution.is_empty())
    };
    by_delimiter.or_else(|| ARROWS.into_iter().find_map(by_arrow))
}
