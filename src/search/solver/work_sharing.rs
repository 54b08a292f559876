//! Shares a proof between threads or workers: hands out branches and takes their results.

use super::Solver;
use crate::search::{Branch, BranchResult};

impl Solver {
    /// Hands out a branch for another thread or worker to search with a [`BranchSearch`](crate::search::BranchSearch). Pass its
    /// result to [`settle`](Self::settle), or return it with [`give_back`](Self::give_back). `None` when every branch
    /// of the current depth is taken.
    pub fn lend(&mut self) -> Option<Branch> {
        if self.is_finished() { None } else { self.proof.take(&self.knowledge) }
    }

    /// Takes back a lent branch that will not be searched.
    pub fn give_back(&mut self, branch: &Branch) {
        self.proof.give_back(&self.knowledge, branch);
    }

    /// Records the result of a lent branch. If its solution does not solve the cube, the branch stays open.
    ///
    /// Returns whether the result belongs to this branch. If it does not, the branch is given back.
    pub fn settle(&mut self, branch: &Branch, result: BranchResult) -> bool {
        let is_of_branch = result.fingerprint == branch.fingerprint(self.tables.metric());
        if !is_of_branch {
            self.give_back(branch);
        } else if self.proof.is_open(&self.knowledge, branch) {
            self.charge_proof(result.nodes);
            self.record(branch, result);
        }
        is_of_branch
    }
}
