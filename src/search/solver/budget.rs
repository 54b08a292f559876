//! When a search should stop: at a target length, or when its time or its nodes are used up.

use std::time::Duration;

/// A search's target and limits, and the time that it has used.
#[derive(Debug)]
pub struct Budget {
    /// `None` leaves it to the size's search. 0 asks for the shortest solution.
    pub target_length: Option<u8>,
    pub max_nodes: u64,
    pub time: Duration,
    pub time_spent: Duration,
}

impl Budget {
    /// Whether neither the time nor the nodes are limited.
    pub fn is_unlimited(&self) -> bool {
        self.time == Duration::MAX && self.max_nodes == u64::MAX
    }

    /// Whether the search has no target and no limit, and so runs until it proves the shortest solution.
    pub fn must_prove(&self) -> bool {
        self.target_length == Some(0) && self.is_unlimited()
    }
}
