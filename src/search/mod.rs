//! The cube's searches: [`solve`] and [`Solver`] for any cube, and the [`classic`] IDA* for the shallow ones.
//! `docs/method.md` explains how they work.

mod batch;
mod checkpoint;
pub mod classic;
mod coordinate;
mod faces;
mod forecast;
mod knowledge;
pub mod masks;
mod metric;
mod optimal;
mod option_error;
mod options;
mod packed;
mod question;
mod solution;
mod solver;
mod tables;
mod turn_set;
mod two_phase;

pub use faces::Faces;
pub use forecast::Forecast;
pub use knowledge::{Knowledge, ResumeError};
pub use metric::Metric;
pub use optimal::{Branch, BranchResult, BranchSearch};
pub use option_error::OptionError;
pub use options::Options;
pub use packed::simd_works;
pub use question::{Question, face_turns, retrace};
pub use solution::{Progress, Solution};
pub use solver::{Solver, Upgrade, solve, solve_turning};
pub use tables::{
    TABLE_FORMAT, TableBuild, TableError, TableReader, TableSet, TableSize, TableWriter, Tables,
};
pub(crate) use turn_set::simplify;
pub use two_phase::textbook_phases;
