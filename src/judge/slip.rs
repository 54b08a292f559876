//! Recognises common slips: misreadings of the problem that would make a wrong answer right.

use serde::Serialize;

use super::{Puzzle, Step};
use crate::board::Move;

/// A misreading of the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgeSlip"))]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// The moves are in the opposite order.
    #[error("The sequence works when reversed. A path traced back from the goal must be turned round.")]
    Reversed,
    /// Clockwise tiles were taken for rows.
    #[error(
        "The moves fit the board with its bottom row read left to right. \
         The tiles are listed clockwise, so the bottom row runs right to left."
    )]
    BottomRow,
    /// Rows were taken for clockwise tiles.
    #[error(
        "The moves fit the goal with its bottom row reversed. \
         This judge gives the two rows as drawn, each left to right, and the start is 1 2 3 4 over 8 7 6 5."
    )]
    RowsAsDrawn,
    /// Moves go the other way.
    #[error(
        "The moves work with their directions swapped. \
         B shifts right and C turns clockwise; on a cube, 1 is clockwise as seen from outside that face."
    )]
    Directions,
    /// The moves go from the goal to the start.
    #[error("The moves lead from the goal to the start, not from the start to the goal.")]
    Backwards,
}

/// The first slip under which `moves` solve `puzzle`. `as_drawn` says that the judge gives boards as rows.
pub(super) fn recognize(puzzle: Puzzle, moves: &[Step], as_drawn: bool) -> Option<Slip> {
    let forwards = || moves.iter().copied();
    let swapped = |only: Option<Move>| {
        forwards().flat_map(move |step| {
            if only.is_none_or(|only| step == Step::Board(only)) { undo(step) } else { vec![step] }
        })
    };
    let misread = || match puzzle {
        Puzzle::Board { start, goal } => {
            let (other_start, other_goal) = (start.bottom_reversed(), goal.bottom_reversed());
            [(start, other_goal), (other_start, other_goal), (other_start, goal)]
                .into_iter()
                .any(|(start, goal)| Puzzle::Board { start, goal }.is_solved_by(forwards()))
        }
        _ => false,
    };
    if puzzle.is_solved_by(forwards().rev()) {
        Some(Slip::Reversed)
    } else if misread() {
        Some(if as_drawn { Slip::RowsAsDrawn } else { Slip::BottomRow })
    } else if [None, Some(Move::B), Some(Move::C)].into_iter().any(|only| puzzle.is_solved_by(swapped(only)))
    {
        Some(Slip::Directions)
    } else {
        puzzle.is_solved_by(forwards().rev().flat_map(undo)).then_some(Slip::Backwards)
    }
}

/// Moves that undo `step`. Any move made four times changes nothing.
fn undo(step: Step) -> Vec<Step> {
    vec![step; 3]
}
