//! What can be wrong with a contestant's answer.

use serde::Serialize;

use super::{Cause, Judge};
use crate::board::Move;

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Mistake {
    /// There is none.
    #[error("The output ends before this case's answer.")]
    Missing,
    /// The output goes on after the last answer.
    #[error("The output goes on after the last answer, with {found:?}.")]
    Extra {
        /// The start of the first line too many.
        found: String,
    },
    /// It is not laid out as the judge asks.
    #[error("{}", describe_malformed(found, *judge))]
    Malformed {
        /// The start of the line.
        found: String,
        /// The judge.
        judge: Judge,
    },
    /// The output cannot be read at all.
    #[error("{cause}")]
    Unreadable {
        /// Why not.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "JudgeCause"))]
        cause: Cause,
    },
    /// The length stated is not the number of moves.
    #[error("Wrong count: it says {stated}, but the moves listed number {length}.")]
    WrongCount {
        /// The length stated.
        stated: usize,
        /// The moves listed.
        length: usize,
    },
    /// It gives moves where none are short enough.
    #[error("The answer should be -1: no sequence within the limit of {limit} reaches the goal.")]
    ShouldBeNone {
        /// The case's limit.
        limit: usize,
    },
    /// It says `-1` where there is a solution.
    #[error("The answer should not be -1: a sequence of length {shortest} reaches the goal.")]
    Solvable {
        /// The shortest length.
        shortest: usize,
    },
    /// The moves end elsewhere.
    #[error("The sequence does not reach the goal.")]
    MissesGoal,
    /// There is a shorter sequence.
    #[error(
        "The sequence reaches the goal, but is not shortest: its length is {length}, and {shortest} is enough."
    )]
    NotShortest {
        /// The moves listed.
        length: usize,
        /// The shortest length.
        shortest: usize,
    },
    /// It is longer than the case allows.
    #[error("The sequence reaches the goal, but its length is {length}, over the limit of {limit}.")]
    OverLimit {
        /// The moves listed.
        length: usize,
        /// The case's limit.
        limit: usize,
    },
    /// Another shortest sequence comes earlier.
    #[error("The sequence is shortest, but not alphabetically first. Try the moves in the order A, B, C.")]
    NotFirst,
}

fn describe_malformed(found: &str, judge: Judge) -> String {
    let form = judge.answer_form();
    if judge == Judge::Sicily && is_only_moves(found) {
        format!("The moves {found:?} are on a line of their own. This judge wants {form}.")
    } else {
        format!("{found:?} is not in this judge's format: {form}.")
    }
}

/// Whether a line, or its excerpt, is board moves in capitals and nothing else.
pub(super) fn is_only_moves(text: &str) -> bool {
    text.trim_end_matches('…')
        .chars()
        .all(|each| Move::from_letter(each).is_some_and(|step| step.letter() == each))
}
