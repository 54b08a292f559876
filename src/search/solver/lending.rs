//! Shares a proof: branches go out to other threads or workers, and what was found in them comes back.

use super::Solver;
use crate::search::optimal::was_exhausted;
use crate::search::{Branch, Finding, Sweep};

impl Solver {
    /// Hands out a branch of the proof for someone else to [`Sweep`], and then [`settle`](Self::settle) or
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
    /// That nothing was found is believed only of a branch that a [`Sweep`] of this process exhausted; any other is
    /// searched again here. For a finding from another process, use [`settle_matching`](Self::settle_matching).
    pub fn settle(&mut self, branch: &Branch, finding: Finding) {
        let is_checked =
            finding.solution.is_some() || was_exhausted(branch.fingerprint(self.tables.metric()));
        if is_checked {
            self.record_lent(branch, finding);
        } else if self.proof.is_open(&self.knowledge, branch)
            && let Some(finding) = Sweep::new(&self.tables, branch).step(u64::MAX)
        {
            self.record_lent(branch, finding);
        }
    }

    /// Records a finding that comes with the [`fingerprint`](Sweep::fingerprint) of its sweep. If that is of another
    /// branch, it takes this one back instead, and says no.
    pub fn settle_matching(&mut self, branch: &Branch, finding: Finding, fingerprint: u64) -> bool {
        let matches = fingerprint == branch.fingerprint(self.tables.metric());
        if matches {
            self.record_lent(branch, finding);
        } else {
            self.give_back(branch);
        }
        matches
    }

    fn record_lent(&mut self, branch: &Branch, finding: Finding) {
        if self.proof.is_open(&self.knowledge, branch) {
            self.charge_proof(finding.nodes);
            self.record(branch, finding);
        }
    }
}
