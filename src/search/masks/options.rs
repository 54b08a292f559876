//! The options of a search for a mask.

use std::time::Duration;

use super::labels::{self, Labels};
use super::{Error, Hold, Mask, MoveSet};
use crate::cube::Cube;
use crate::search::Metric;

/// The goal, the moves, and how many solutions are wanted.
#[derive(Clone, Debug)]
pub struct Options {
    /// The goal. `solved` by default.
    pub mask: Mask,
    /// The moves allowed. The 18 face turns by default.
    pub moves: MoveSet,
    /// Rotations that are made first. The mask, the moves and the solutions refer to the rotated cube.
    pub hold: Hold,
    /// The way of holding the cube whose centres give the mask its colours, if that is not `hold`. Slice turns carry the
    /// centres away from a block, and the block must still keep its colours. The mask `solved` ignores it.
    pub colors: Option<Hold>,
    /// How moves are counted.
    pub metric: Metric,
    /// At most this many solutions: 1 to [`Options::MAX_SOLUTIONS`], or [`Options::ALL`]. 1 by default.
    pub count: usize,
    /// Also solutions up to this many moves longer than the shortest: 0 to [`Options::MAX_SLACK`].
    pub slack: u8,
    /// After this long, return what is proved. `None` is no limit. 10 seconds by default.
    pub time: Option<Duration>,
    /// The bytes that all tables in the [`Cache`](super::Cache) may take together. 64 MB by default. Searches that run
    /// at the same time share the largest of their limits.
    pub memory: usize,
}

impl Options {
    /// As a `count`: every solution. The answer is incomplete if there are over [`Options::MAX_SOLUTIONS`].
    pub const ALL: usize = usize::MAX;
    /// The most solutions that a search returns.
    pub const MAX_SOLUTIONS: usize = 10_000;
    /// The largest `slack`.
    pub const MAX_SLACK: u8 = 20;

    /// Whether the goal is the solved cube and the moves are the 18 face turns. That search uses the solver's
    /// [`Tables`](crate::search::Tables) and ignores `memory`.
    pub fn uses_tables(&self) -> bool {
        self.moves == MoveSet::FACES && self.mask.is_full_solve()
    }

    /// The hold whose centres give the mask its colours.
    pub(super) fn colors(&self) -> &Hold {
        self.colors.as_ref().filter(|_| !self.mask.is_any_way_up()).unwrap_or(&self.hold)
    }

    /// The mask's labels on `cube`, as it is held.
    pub(super) fn start(&self, cube: &Cube) -> Labels {
        self.hold.rotated(&labels::carried(cube, &self.colors().unrotated(&self.mask.labels())))
    }

    /// Checks that `count` and `slack` are in range.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] for a `count` or a `slack` outside its limits.
    pub fn check(&self) -> Result<(), Error> {
        if self.count != Options::ALL && !(1..=Options::MAX_SOLUTIONS).contains(&self.count) {
            return Err(Error::OutOfRange { name: "count", least: 1, most: Options::MAX_SOLUTIONS });
        }
        if self.slack > Options::MAX_SLACK {
            return Err(Error::OutOfRange { name: "slack", least: 0, most: Options::MAX_SLACK.into() });
        }
        Ok(())
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            mask: Mask::default(),
            moves: MoveSet::FACES,
            hold: Hold::default(),
            colors: None,
            metric: Metric::Htm,
            count: 1,
            slack: 0,
            time: Some(Duration::from_secs(10)),
            memory: 64_000_000,
        }
    }
}
