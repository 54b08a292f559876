//! Shares a proof between threads or workers: hands out branches and takes their results.

use super::Solver;
use crate::search::{Branch, BranchResult};

impl Solver {
    /// Hands out a branch for another thread or worker to search with a [`BranchSearch`](crate::search::BranchSearch). Pass its
    /// result to [`settle`](Self::settle), or return it with [`give_back`](Self::give_back). `None` when every branch
    /// of the current depth is taken, or the cube is not a 3×3×3.
    pub fn lend(&mut self) -> Option<Branch> {
        let is_finished = self.is_finished();
        self.three_mut().filter(|_| !is_finished).and_then(|(search, knowledge)| search.proof.take(knowledge))
    }

    /// Takes back a lent branch that will not be searched.
    pub fn give_back(&mut self, branch: &Branch) {
        if let Some((search, knowledge)) = self.three_mut() {
            search.proof.give_back(knowledge, branch);
        }
    }

    /// Records the result of a lent branch. If its solution does not solve the cube, the branch stays open.
    ///
    /// Returns whether the result belongs to this branch. If it does not, the branch is given back.
    pub fn settle(&mut self, branch: &Branch, result: BranchResult) -> bool {
        let Some((search, knowledge)) = self.three_mut() else { return false };
        let is_of_branch = result.fingerprint == branch.fingerprint(search.tables.metric());
        if !is_of_branch {
            search.proof.give_back(knowledge, branch);
        } else if search.proof.is_open(knowledge, branch) {
            search.charge_proof(knowledge, result.nodes);
            search.record(knowledge, branch, result);
        }
        is_of_branch
    }
}
