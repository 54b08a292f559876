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
        let tables = self.tables()?;
        let is_slow = self.knowledge.lower_bound() >= tables.size().proves_quickly(tables.metric())
            || self.budget.time_spent >= UPGRADE_AFTER;
        self.planned_upgrade().filter(|_| is_slow && self.has_answer() && !self.is_finished())
    }

    /// The upgrade that this search will ask for if it runs long enough.
    pub(super) fn planned_upgrade(&self) -> Option<Upgrade> {
        let (search, budget) = (self.three()?, &self.budget);
        let may_upgrade =
            !search.has_named_tables && budget.target_length == Some(0) && budget.max_nodes == u64::MAX;
        match search.tables.size() {
            _ if !may_upgrade || budget.time <= UPGRADE_AFTER => None,
            TableSize::Small if budget.must_prove() => Some(Upgrade::Build),
            TableSize::Small | TableSize::Standard => Some(Upgrade::Stored),
            TableSize::Large => None,
        }
    }
}
