//! What the solver asks of the search of a 2×2×2 or a 4×4×4.

use std::fmt::Debug;

use crate::cube::Move;

/// The search of one cube with no fixed centres, for six plain faces any way up. The solver keeps the time, checks
/// each solution on stickers and decides when to stop.
pub trait SizeSearch: Debug + Send + Sync {
    /// Whether [`build_tables`](Self::build_tables) must come before the next step.
    fn needs_tables(&self) -> bool;

    /// Builds tables for a few milliseconds. That time is not the search's.
    fn build_tables(&mut self);

    /// Visits about `nodes` nodes. The solver already has a solution of `known_length` moves, from this search or from
    /// elsewhere, or else that is `usize::MAX`. The result must depend on neither the clock nor the device.
    fn step(&mut self, nodes: u64, known_length: usize);

    /// How many nodes it has visited.
    fn nodes(&self) -> u64;

    /// The shortest solution that it has found, in outer and wide turns.
    fn best(&self) -> Option<&[Move]>;

    /// It has proved that no solution is shorter than this.
    fn lower_bound(&self) -> usize;

    /// Whether a solution of this length may be the answer if the budget is used up. It is false until the cubes that
    /// always get the shortest solution are ruled out, and for a length that the search is about to beat by far.
    fn may_answer(&self, length: usize) -> bool;

    /// Whether it has come far enough to end a search that was given no target.
    fn is_satisfied(&self) -> bool;

    /// Whether further steps would find nothing.
    fn is_exhausted(&self) -> bool;
}
