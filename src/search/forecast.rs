//! Estimates the work left in a proof. Each depth costs a known multiple of the one before. The published counts of
//! cubes at each distance give the depth at which the proof is likely to end.

use std::time::Duration;

use serde::Serialize;

use super::{Metric, TableSize};

/// The time that a proof still needs at its recent speed. Each field is absent until there is enough data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Forecast {
    /// The seconds needed to rule out the current length.
    pub seconds_left: Option<f64>,
    /// The seconds needed to finish, if the cube has the median length of those within the known bounds. Absent with
    /// five faces, since there are no published counts for them.
    pub seconds_likely: Option<f64>,
}

/// The measured cost of finished branches, with one size of tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CostSample {
    pub tables: TableSize,
    /// The total nodes of the `branches` branches that were measured at the current length.
    pub nodes: u64,
    pub branches: u64,
    /// The total nodes of the previous length, or 0 if it was not measured.
    pub nodes_before: u64,
}

impl Default for CostSample {
    fn default() -> CostSample {
        CostSample { tables: TableSize::Small, nodes: 0, branches: 0, nodes_before: 0 }
    }
}

impl CostSample {
    /// About how many nodes the current length has in all.
    pub fn length_nodes(&self, growth: f64, branches: usize) -> Option<f64> {
        let share = self.branches as f64 / branches as f64;
        // The first few branches are too small a sample, unless there is nothing else.
        if share > 0.05 || (share > 0.0 && self.nodes_before == 0) {
            Some(self.nodes as f64 / share)
        } else {
            (self.nodes_before > 0).then_some(self.nodes_before as f64 * growth)
        }
    }
}

/// The state of a proof, from which its remaining nodes are estimated.
#[derive(Clone, Copy, Debug)]
pub(super) struct WorkEstimate {
    pub metric: Metric,
    /// What each length costs, as a multiple of the one before.
    pub growth: f64,
    pub depth: u8,
    /// The share of that depth that is finished. `length_nodes` is its estimated total.
    pub fraction: f64,
    pub length_nodes: f64,
    /// The length of the best solution.
    pub best: u8,
}

impl WorkEstimate {
    /// The nodes that it takes to rule out every length below `end`.
    pub fn nodes_below(&self, end: u8) -> f64 {
        let lengths = (self.depth..end).step_by(self.metric.length_step().into());
        let total = lengths.fold(0.0, |total, _| total * self.growth + self.length_nodes);
        (total - self.length_nodes * self.fraction).max(0.0)
    }

    pub fn nodes_in_length(&self) -> f64 {
        self.nodes_below(self.best.min(self.depth + 1))
    }

    pub fn likely_nodes(&self) -> f64 {
        /// A length that has solutions usually has several, and two-phase soon finds one.
        const SHARE_OF_LAST_LENGTH: f64 = 0.03;
        let likely_length = self.likely_length();
        let (nodes_before, nodes_through) =
            (self.nodes_below(likely_length), self.nodes_below(self.best.min(likely_length + 1)));
        (nodes_before + SHARE_OF_LAST_LENGTH * (nodes_through - nodes_before)).max(self.nodes_in_length())
    }

    /// The median length of the cubes that need at least `depth` moves and at most `best`.
    fn likely_length(&self) -> u8 {
        let lengths = (self.depth..=self.best.min(26)).step_by(self.metric.length_step().into());
        let unsearched_fraction = |length| if length == self.depth { 1.0 - self.fraction } else { 1.0 };
        let weight = |length| cubes_at(self.metric, length) * unsearched_fraction(length);
        let mut weight_to_median = lengths.clone().map(weight).sum::<f64>() / 2.0;
        let mut past_half = lengths.filter(|&length| {
            weight_to_median -= weight(length);
            weight_to_median <= 0.0
        });
        past_half.next().unwrap_or(self.depth)
    }
}

/// About how many cubes need exactly this many moves. The counts are those of Rokicki, Kociemba, Davidson and
/// Dethridge; shorter lengths follow the growth of the sequences.
fn cubes_at(metric: Metric, length: u8) -> f64 {
    let (first, counts, ratio): (u8, &[f64], f64) = match metric {
        Metric::Htm => (15, &[9.1e16, 1.1e18, 1.2e19, 2.9e19, 1.5e18, 4.9e8], 13.2),
        Metric::Qtm => (18, &[3.7e17, 3e18, 1.4e19, 1.9e19, 7e18, 2.4e16, 1.5e5, 36.0, 3.0], 9.3),
    };
    match length.checked_sub(first) {
        Some(at) => counts.get(usize::from(at)).copied().unwrap_or(0.0),
        None => (length..first).fold(counts[0], |count, _| count / ratio),
    }
}

/// The proof's recent speed, summed over all threads and workers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Speed {
    nodes: f64,
    seconds: f64,
}

impl Speed {
    pub fn record(&mut self, nodes: u64, time: Duration) {
        /// A long average, because a lent branch reports all its nodes at once.
        const AVERAGING_SECONDS: f64 = 120.0;
        let kept = AVERAGING_SECONDS / (AVERAGING_SECONDS + time.as_secs_f64());
        self.nodes = self.nodes * kept + nodes as f64;
        self.seconds = self.seconds * kept + time.as_secs_f64();
    }

    pub fn seconds_for(&self, nodes: f64) -> Option<f64> {
        (self.seconds > 0.3 && self.nodes > 0.0).then(|| nodes * self.seconds / self.nodes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_add_up_to_the_number_of_cubes() {
        for metric in Metric::ALL {
            let all: f64 = (0..=26).map(|length| cubes_at(metric, length)).sum();
            assert!((all / 4.3252e19 - 1.0).abs() < 0.02, "{metric}: {all}");
        }
    }

    #[test]
    fn the_likely_length_does_not_follow_a_long_first_answer() {
        let estimate = |depth, best| WorkEstimate {
            metric: Metric::Htm,
            growth: 13.35,
            depth,
            fraction: 0.5,
            length_nodes: 2.0,
            best,
        };
        assert_eq!(
            [(13, 14), (13, 20), (19, 20)].map(|(at, best)| estimate(at, best).likely_length()),
            [14, 18, 19]
        );
        assert_eq!((estimate(13, 14).nodes_in_length(), estimate(13, 14).likely_nodes()), (1.0, 1.0));
        assert!(estimate(13, 20).likely_nodes() < estimate(13, 20).nodes_below(20) / 30.0);
    }
}
