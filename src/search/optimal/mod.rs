//! The optimality proof: IDA* that exhausts one depth after another.
//!
//! A depth is split into branches by its first turns. A branch is the unit of work: it measures progress, it can be
//! sent to another thread, and a checkpoint lists those that are finished.

mod branch_search;
mod domino_filter;
mod node;
mod prefixes;

pub use self::branch_search::{Branch, BranchResult, BranchSearch};
pub use self::prefixes::MAX_BRANCHES;
use self::prefixes::{Prefix, prefixes};
use super::forecast::CostSample;
use super::{Knowledge, TableSet};
use crate::cube::Turn;

/// The branches of the depth that is being searched, and which of them are taken.
#[derive(Debug)]
pub struct Proof {
    prefixes: Vec<Prefix>,
    /// The open branches that are not taken. The next to hand out is last.
    untaken: Vec<usize>,
    /// How many are not yet exhausted.
    open: usize,
}

impl Proof {
    /// Splits the current depth into branches. If all are exhausted, it first raises the lower bound.
    pub fn new(tables: &TableSet, knowledge: &mut Knowledge) -> Proof {
        if knowledge.hints.sample.tables != tables.size() {
            knowledge.hints.sample = CostSample { tables: tables.size(), ..CostSample::default() };
        }
        loop {
            let prefixes = prefixes(&tables.small.group, knowledge.question(), knowledge.depth());
            let untaken: Vec<usize> =
                (0..prefixes.len()).rev().filter(|&at| !knowledge.is_exhausted(at)).collect();
            if !untaken.is_empty() || knowledge.is_optimal() {
                return Proof { open: untaken.len(), prefixes, untaken };
            }
            let sample = &mut knowledge.hints.sample;
            let nodes_before = sample.nodes.saturating_mul(prefixes.len() as u64) / sample.branches.max(1);
            *sample = CostSample { nodes: 0, branches: 0, nodes_before, ..*sample };
            knowledge.rule_out_length();
        }
    }

    /// Takes the next open branch.
    pub fn take(&mut self, knowledge: &Knowledge) -> Option<Branch> {
        let number = self.untaken.pop()?;
        Some(self.branch(knowledge, number))
    }

    fn branch(&self, knowledge: &Knowledge, number: usize) -> Branch {
        let ((turns, next), question) = (&self.prefixes[number], knowledge.question());
        Branch {
            depth: knowledge.depth(),
            number,
            cube: turns.iter().fold(*question.cube(), |cube, &turn| cube.after(turn)),
            length: knowledge.depth() - question.metric.length(turns),
            first_turns: next.0,
            faces: question.faces,
        }
    }

    pub fn branches(&self) -> usize {
        self.prefixes.len()
    }

    pub fn is_all_taken(&self) -> bool {
        self.untaken.is_empty()
    }

    /// Whether this is an unfinished branch of this proof. Every field is compared, because accepting a branch of
    /// another cube would rule out sequences that were never searched.
    pub fn is_open(&self, knowledge: &Knowledge, branch: &Branch) -> bool {
        branch.number < self.branches()
            && !knowledge.is_exhausted(branch.number)
            && *branch == self.branch(knowledge, branch.number)
    }

    /// Puts back a branch that was taken and will not be finished.
    pub fn give_back(&mut self, knowledge: &Knowledge, branch: &Branch) {
        if self.is_open(knowledge, branch) && !self.untaken.contains(&branch.number) {
            self.untaken.push(branch.number);
        }
    }

    /// The full solution: the branch's prefix followed by `rest`.
    pub fn complete(&self, branch: &Branch, rest: &[Turn]) -> Vec<Turn> {
        [&self.prefixes[branch.number].0[..], rest].concat()
    }

    /// Records that an open branch holds no solution.
    pub fn exhaust(&mut self, tables: &TableSet, knowledge: &mut Knowledge, branch: &Branch, nodes: u64) {
        knowledge.exhaust(branch.number);
        let sample = &mut knowledge.hints.sample;
        (sample.nodes, sample.branches) =
            (sample.nodes.saturating_add(nodes), sample.branches.saturating_add(1));
        // A branch that was given back may still get its result from the worker that had it.
        self.untaken.retain(|&number| number != branch.number);
        self.open -= 1;
        if self.open == 0 {
            *self = Proof::new(tables, knowledge);
        }
    }

    /// How much of the current depth is exhausted, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        1.0 - self.open as f64 / self.branches() as f64
    }
}
