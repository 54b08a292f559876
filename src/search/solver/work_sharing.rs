//! Shares a proof: branches go out to other threads or workers, and what was found in them comes back.

use super::Solver;
use crate::search::{Branch, Finding};

impl Solver {
    /// Hands out a branch of the proof for someone else to [`Sweep`](crate::search::Sweep), and then [`settle`](Self::settle) or
    /// [`give_back`](Self::give_back). `None` when every branch of the current depth is taken.
    pub fn lend(&mut self) -> Option<Branch> {
        if self.is_finished() { None } else { self.proof.take(&self.knowledge) }
    }

    /// Takes back a lent branch that will not be searched.
    pub fn give_back(&mut self, branch: &Branch) {
        self.proof.give_back(&self.knowledge, branch);
    }

    /// Records what was found in a lent branch. A solution that does not replay leaves the branch open.
    ///
    /// Says whether the finding is of this branch. If not, the branch is taken back.
    pub fn settle(&mut self, branch: &Branch, result: Finding) -> bool {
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
