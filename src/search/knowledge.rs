//! What is known about a question: the best solution found and the lower bound proved. Only this module decides whether
//! a solution is optimal.

use serde::Serialize;

use super::forecast::CostSample;
use super::two_phase::ResumePoint;
use super::{Question, Solution};
use crate::cube::Move;
use crate::error::{Code, Coded};

/// No 3×3×3 needs more moves than this with six faces, in either metric. No search of another size proves as much.
const GODS_NUMBER: usize = 26;

/// Everything that searches have established about one [`Question`]. Each solution is checked by replaying it, and a
/// lower bound is accepted only from a search of the same question.
///
/// ```
/// use turnwise::search::{Knowledge, Options, Solver, Tables};
///
/// let cube = turnwise::cube::read_legal("R U R' U' R' F R2 U' R' U' R U R' F'", None)?;
/// let (options, mut tables) = (Options::optimal(), Tables::new());
/// let mut first = Solver::new(&cube, &options, &mut tables)?;
/// first.step(50_000);
/// let checkpoint = first.knowledge().checkpoint();
///
/// let mut second = Solver::new(&cube, &options, &mut tables)?;
/// second.resume(&Knowledge::from_checkpoint(second.question(), &checkpoint)?)?;
/// assert_eq!(second.progress().depth, first.progress().depth);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    question: Question,
    best: Option<Vec<Move>>,
    /// The length of `best`, cached because searches read it often; `usize::MAX` while there is none.
    best_length: usize,
    /// Every shorter length is ruled out.
    bound: u8,
    /// For each branch of depth `bound`, whether it is known to hold no solution. Branches past the end are still open.
    pub(super) exhausted: Vec<bool>,
    pub(super) hints: Hints,
}

/// Data that speeds up a resumed search and improves its forecast. No result depends on it being right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Hints {
    pub proof_nodes: u64,
    pub sample: CostSample,
    pub two_phase: ResumePoint,
}

/// Why a search cannot resume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ResumeError {
    /// The checkpoint is truncated or altered, or the text is not a checkpoint.
    #[error("The checkpoint is damaged. Start without it.")]
    DamagedCheckpoint,
    /// The checkpoint has a newer format than this release reads.
    #[error("The checkpoint is from a later release of Turnwise. Use that one, or start without it.")]
    LaterCheckpoint,
    /// The checkpoint is valid, but for another question.
    #[error("The checkpoint is for another cube, goal, metric or set of moves.")]
    OtherQuestion,
}

impl Coded for ResumeError {
    fn code(&self) -> Code {
        Code::InvalidOption
    }
}

impl Knowledge {
    /// No solution yet, and only the lower bound that parity gives.
    pub fn new(question: &Question) -> Knowledge {
        let bound = question.parity_bound();
        Knowledge {
            question: *question,
            best: None,
            best_length: usize::MAX,
            bound,
            exhausted: Vec::new(),
            hints: Hints::default(),
        }
    }

    /// Builds the value from a checkpoint's fields. The solution is checked; the bound cannot be.
    pub(super) fn from_parts(
        question: &Question,
        moves: Option<&[Move]>,
        lower_bound: usize,
    ) -> Result<Knowledge, ResumeError> {
        let mut knowledge = Knowledge::new(question);
        let replays = moves.is_none_or(|moves| knowledge.offer(moves));
        if !replays || lower_bound > knowledge.best_length().min(GODS_NUMBER) {
            return Err(ResumeError::DamagedCheckpoint);
        }
        knowledge.rule_out_below(lower_bound);
        Ok(knowledge)
    }

    /// The question that this is about.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// The shortest solution found.
    pub fn best(&self) -> Option<&[Move]> {
        self.best.as_deref()
    }

    /// It is proved that no solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.bound.into()
    }

    /// Whether the best solution is proved shortest.
    pub fn is_optimal(&self) -> bool {
        self.proves(self.best_length())
    }

    /// Keeps these moves if they are the shortest solution so far. Returns whether they are a solution at all.
    pub fn offer(&mut self, moves: &[impl Into<Move> + Copy]) -> bool {
        self.offer_moves(moves.iter().map(|&each| each.into()).collect())
    }

    fn offer_moves(&mut self, moves: Vec<Move>) -> bool {
        let answers = self.question.is_answered_by(&moves);
        let length = self.question.metric.count(&moves);
        if answers && length < self.best_length {
            if length < self.lower_bound() {
                // The bound is false, so it came from a bad checkpoint. Discard what that checkpoint said.
                *self = Knowledge::new(&self.question);
            }
            (self.best, self.best_length) = (Some(moves), length);
        }
        answers
    }

    /// Adds what another search established.
    ///
    /// # Errors
    /// If that was about another question, or the two contradict each other. Then nothing changes.
    pub fn merge(&mut self, other: &Knowledge) -> Result<(), ResumeError> {
        if other.question != self.question {
            return Err(ResumeError::OtherQuestion);
        }
        if usize::from(self.bound.max(other.bound)) > self.best_length().min(other.best_length()) {
            return Err(ResumeError::DamagedCheckpoint);
        }
        if other.best_length() < self.best_length() {
            (self.best, self.best_length) = (other.best.clone(), other.best_length);
        }
        if (other.bound, other.hints.sample.branches) > (self.bound, self.hints.sample.branches) {
            self.hints.sample = other.hints.sample;
        }
        if other.bound > self.bound {
            self.bound = other.bound;
            self.exhausted.clear();
        }
        if other.bound == self.bound {
            (0..other.exhausted.len()).filter(|&at| other.exhausted[at]).for_each(|at| self.exhaust(at));
        }
        self.hints.proof_nodes = self.hints.proof_nodes.max(other.hints.proof_nodes);
        if other.hints.two_phase.is_past(&self.hints.two_phase) {
            self.hints.two_phase = other.hints.two_phase.clone();
        }
        Ok(())
    }

    /// Builds a [`Solution`] from these moves and the current lower bound.
    pub(super) fn describe(&self, moves: &[Move], nodes: u64) -> Solution<Move> {
        let metric = self.question.metric;
        let moves = metric.as_listed(moves);
        Solution {
            size: self.question.size(),
            length: moves.len(),
            metric,
            lower_bound: self.lower_bound(),
            optimal: self.proves(moves.len()),
            states: self.question.start().replay(&moves),
            nodes,
            checkpoint: self.checkpoint(),
            moves,
        }
    }

    /// The length that is being ruled out.
    pub(super) fn depth(&self) -> u8 {
        self.bound
    }

    pub(super) fn best_length(&self) -> usize {
        self.best_length
    }

    pub(super) fn is_exhausted(&self, branch: usize) -> bool {
        self.exhausted.get(branch) == Some(&true)
    }

    pub(super) fn exhaust(&mut self, branch: usize) {
        self.exhausted.resize(self.exhausted.len().max(branch + 1), false);
        self.exhausted[branch] = true;
    }

    /// Raises the lower bound. Call it when every branch of the current length is exhausted.
    pub(super) fn rule_out_length(&mut self) {
        self.bound += self.question.metric.length_step();
        self.exhausted.clear();
    }

    /// Raises the lower bound to `length`, unless it is that high already.
    pub(super) fn rule_out_below(&mut self, length: usize) {
        while self.lower_bound() < length {
            self.rule_out_length();
        }
    }

    fn proves(&self, length: usize) -> bool {
        length == self.lower_bound()
    }
}
