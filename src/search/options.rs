//! The solver's options.

use std::time::Duration;

use super::{Metric, TableSize};
use crate::cube::Cube;

/// The solver's options. A 2×2×2, a 3×3×3 within 8 moves of its goal and a 4×4×4 within 4 always get a proved shortest
/// solution. Only the 3×3×3 has another metric, goal or size of tables than the default.
#[derive(Clone, Debug)]
pub struct Options {
    /// How moves are counted.
    pub metric: Metric,
    /// The cube to reach.
    pub goal: Cube,
    /// Stop at the first solution this short; 0 goes on until the shortest is proved. `None` is 20, or 30 in `qtm`;
    /// with five [`Faces`](super::Faces), 23 or 33. A 4×4×4 then stops when its search is satisfied.
    pub target_length: Option<u8>,
    /// After this long, return the best so far. `None` is no limit, or on a 4×4×4
    /// [`Solver::UNPROVABLE_TIME`](super::Solver::UNPROVABLE_TIME).
    pub time: Option<Duration>,
    /// The tables to use. They are built first if necessary, which does not count against `time`. `None` uses the
    /// largest that are ready.
    pub tables: Option<TableSize>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            metric: Metric::Htm,
            goal: Cube::solved(),
            target_length: None,
            time: Some(Duration::from_secs(1)),
            tables: None,
        }
    }
}

impl Options {
    /// The options that prove the shortest solution, however long that takes.
    pub fn optimal() -> Options {
        Options { target_length: Some(0), time: None, ..Options::default() }
    }
}
