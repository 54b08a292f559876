//! Checks a contestant's output as the judge would, and says why the first wrong answer is wrong.

use std::fmt;
use std::io::BufRead;

use serde::Serialize;

use super::output::{Submission, Submissions};
use super::{Case, Cases, Error, Judge, Mistake, Slip, Step, slip};

/// The first wrong answer in an output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "WrongAnswer"))]
#[serde(rename_all = "camelCase")]
pub struct Wrong {
    /// The case, from 1; for output that goes on too long, one past the last.
    pub case: u64,
    /// The line of the output that is wrong, from 1.
    pub line: u64,
    /// Why it is wrong.
    pub mistake: Mistake,
    /// The misreading that explains it, if one does.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "JudgeSlip | undefined"))]
    pub slip: Option<Slip>,
    /// The moves given, if any could be read.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[] | undefined"))]
    pub moves: Option<Vec<Step>>,
    /// The index of the first move at which the answer departs from every right one.
    pub wrong_move: Option<usize>,
    /// A right answer, unless it is `-1`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[] | undefined"))]
    pub expected: Option<Vec<Step>>,
}

impl fmt::Display for Wrong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self.mistake, Mistake::Extra { .. }) {
            write!(f, "Wrong answer on case {}, ", self.case)?;
        } else {
            write!(f, "Wrong answer, ")?;
        }
        write!(f, "output line {}: {}", self.line, self.mistake)?;
        match (self.slip, self.wrong_move) {
            (Some(slip), _) => write!(f, " {slip}"),
            (None, Some(at)) => write!(f, " It goes wrong at move {}.", at + 1),
            (None, None) => Ok(()),
        }
    }
}

/// What [`check`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How many answers are right, up to the first wrong one.
    pub right: u64,
    /// The first wrong one.
    pub wrong: Option<Wrong>,
}

/// Checks `output` against the cases of an input. Where the judge allows several answers, each is accepted.
///
/// # Errors
/// If the input cannot be read as far as the first wrong answer.
pub fn check(
    judge: Judge,
    cases: impl Iterator<Item = Result<Case, Error>>,
    output: impl BufRead,
) -> Result<Verdict, Error> {
    let (mut submissions, mut right) = (Submissions::new(judge, output), 0);
    let unparsed = |case, line, mistake, expected| {
        Some(Wrong { case, line, mistake, slip: None, moves: None, wrong_move: None, expected })
    };
    for case in cases {
        let case = case?;
        let expected = case.answer.clone();
        let wrong = match submissions.read() {
            Ok(Some(submission)) => check_answer(judge, &case, submission, expected),
            // Judges ignore trailing blank lines, so an empty last answer may be missing.
            Ok(None) if judge == Judge::Hdu && expected.as_ref().is_some_and(Vec::is_empty) => None,
            Ok(None) => unparsed(case.number, submissions.line(), Mistake::Missing, expected),
            Err(mistake) => unparsed(case.number, submissions.line(), mistake, expected),
        };
        if wrong.is_some() {
            return Ok(Verdict { right, wrong });
        }
        right += 1;
    }
    let wrong =
        submissions.finish().err().and_then(|mistake| unparsed(right + 1, submissions.line(), mistake, None));
    Ok(Verdict { right, wrong })
}

/// If `output` is not in `judge`'s format, finds another judge in whose format it answers `input` rightly.
pub fn matching_judge(judge: Judge, input: &[u8], output: &[u8]) -> Option<Judge> {
    let wrong_for = |reader| check(reader, Cases::new(judge, input), output).map(|verdict| verdict.wrong);
    // `zoj` is the only judge for cubes, so its format cannot be confused with another's.
    if judge == Judge::Zoj || !matches!(wrong_for(judge).ok()??.mistake, Mistake::Malformed { .. }) {
        return None;
    }
    Judge::ALL.into_iter().find(|&other| other != Judge::Zoj && wrong_for(other) == Ok(None))
}

fn check_answer(
    judge: Judge,
    case: &Case,
    submission: Submission,
    expected: Option<Vec<Step>>,
) -> Option<Wrong> {
    let (mut slip, mut wrong_move) = (None, None);
    let mistake = match &submission.moves {
        None => Mistake::Solvable { shortest: expected.as_ref()?.len() },
        Some(moves) => {
            let (length, limit) = (moves.len(), case.limit.unwrap_or(usize::MAX));
            let reaches = case.puzzle.is_solved_by(moves.iter().copied());
            let mistake = match (submission.count, &expected) {
                (_, None) => Mistake::ShouldBeNone { limit },
                (Some(stated), _) if stated != length => Mistake::WrongCount { stated, length },
                _ if !reaches => Mistake::MissesGoal,
                (_, Some(best)) if judge.wants_shortest() && length > best.len() => {
                    Mistake::NotShortest { length, shortest: best.len() }
                }
                _ if length > limit => Mistake::OverLimit { length, limit },
                (_, Some(best)) if judge.wants_first() && moves != best => Mistake::NotFirst,
                _ => return None,
            };
            if !reaches {
                slip = slip::recognize(case.puzzle, moves, judge == Judge::Sicily);
            }
            wrong_move = expected.as_ref().and_then(|best| first_wrong_move(judge, case, moves, best));
            mistake
        }
    };
    let line = match mistake {
        Mistake::Solvable { .. } | Mistake::ShouldBeNone { .. } | Mistake::WrongCount { .. } => {
            submission.line
        }
        _ => submission.line_of(wrong_move.unwrap_or(usize::MAX)),
    };
    Some(Wrong { case: case.number, line, mistake, slip, moves: submission.moves, wrong_move, expected })
}

fn first_wrong_move(judge: Judge, case: &Case, moves: &[Step], best: &[Step]) -> Option<usize> {
    if judge.wants_first() {
        return (0..moves.len()).find(|&at| best.get(at) != Some(&moves[at]));
    }
    let allowed = case.limit.filter(|_| !judge.wants_shortest()).unwrap_or(best.len());
    let mut puzzle = case.puzzle;
    moves.iter().enumerate().position(|(at, &step)| {
        puzzle = puzzle.after(step);
        allowed.checked_sub(at + 1).and_then(|remaining| puzzle.solve(remaining)).is_none()
    })
}
