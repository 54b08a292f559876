//! Decides when a proof should switch to larger tables, for both the command line and the package's client.

use std::time::Duration;

use serde::Serialize;

use super::Solver;
use crate::search::TableSize;

/// A proof upgrades after this long even at a depth that its tables usually finish at once. Some patterns are slow.
const UPGRADE_AFTER: Duration = Duration::from_secs(2);

/// How to get larger tables for a proof. The proof then resumes in a new [`Solver`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TableUpgrade"))]
#[serde(rename_all = "lowercase")]
pub enum Upgrade {
    /// Load the largest stored tables. If there are none, keep the current ones.
    Stored,
    /// Load the largest stored tables. If there are none, build the `standard` ones.
    Build,
}

impl Solver {
    /// Whether larger tables would now save time. Never if the options name the tables, or if nodes are limited.
    pub fn upgrade(&self) -> Option<Upgrade> {
        let is_slow = self.knowledge.lower_bound() >= self.tables.size().proves_quickly(self.tables.metric())
            || self.time_spent >= UPGRADE_AFTER;
        self.planned_upgrade().filter(|_| is_slow && self.has_answer() && !self.is_finished())
    }

    /// The upgrade that this search will ask for if it runs long enough.
    pub(super) fn planned_upgrade(&self) -> Option<Upgrade> {
        let may_upgrade =
            self.options.tables.is_none() && self.target_length == 0 && self.max_nodes == u64::MAX;
        match self.tables.size() {
            _ if !may_upgrade || self.time_limit() <= UPGRADE_AFTER => None,
            TableSize::Small if self.must_prove() => Some(Upgrade::Build),
            TableSize::Small | TableSize::Standard => Some(Upgrade::Stored),
            TableSize::Large => None,
        }
    }
}
