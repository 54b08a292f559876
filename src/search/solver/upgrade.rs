//! When a proof should move to larger tables. The command line and the package's client both follow this.

use std::time::Duration;

use serde::Serialize;

use super::Solver;
use crate::search::TableSize;

/// How long a proof tries its tables on lengths that they usually rule out at once. Some patterns are slower.
const UPGRADE_AFTER: Duration = Duration::from_secs(2);

/// How to get the larger tables that a proof wants. It then goes on in a new [`Solver`], from its knowledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "TableUpgrade"))]
#[serde(rename_all = "lowercase")]
pub enum Upgrade {
    /// Load the largest that are stored. If none are, stay.
    Stored,
    /// The same, but if none are, build the `standard` ones.
    Build,
}

impl Solver {
    /// Whether larger tables would now pay for themselves. Never if the options name the tables or count nodes.
    pub fn upgrade(&self) -> Option<Upgrade> {
        let is_slow = self.knowledge.lower_bound() >= self.tables.size().proves_quickly(self.tables.metric())
            || self.time_spent >= UPGRADE_AFTER;
        self.planned_upgrade().filter(|_| is_slow && self.has_answer() && !self.is_finished())
    }

    /// The upgrade that this search will ask for, if it lasts.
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
