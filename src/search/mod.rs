//! The cube's searches: [`solve_cube`] and [`Solver`] for any cube, and the [`classic`] IDA* for the shallow ones.
//! `docs/method.md` explains how they work.

mod batch;
mod checkpoint;
pub mod classic;
mod coordinate;
mod faces;
mod forecast;
#[cfg(not(light))]
mod four;
mod knowledge;
pub mod masks;
mod metric;
mod optimal;
mod option_error;
mod options;
mod packed;
mod question;
mod sequence;
#[cfg(not(light))]
mod size_search;
mod solution;
mod solve_error;
mod solver;
mod tables;
mod turn_set;
#[cfg(not(light))]
mod two;
mod two_phase;

pub use faces::Faces;
pub use forecast::Forecast;
pub use knowledge::{Knowledge, ResumeError};
pub use metric::Metric;
pub use optimal::{Branch, BranchResult, BranchSearch};
pub use option_error::OptionError;
pub use options::Options;
pub use packed::simd_works;
pub use question::Question;
pub use sequence::{face_turns, outer_turns, retrace, retrace_moves, solution_moves};
pub(crate) use sequence::{push_simplified, simplify, simplify_moves};
pub use solution::{Progress, Solution};
pub use solve_error::{SolveError, ThreeOnly, UnsupportedOption};
pub use solver::{Solver, Upgrade, solve, solve_cube, solve_turning};
pub use tables::{
    TABLE_FORMAT, TableBuild, TableError, TableReader, TableSet, TableSize, TableWriter, Tables,
};
pub use two_phase::{random_scramble, textbook_phases};
