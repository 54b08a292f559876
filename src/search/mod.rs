//! The cube's searches: [`solve`] and [`Solver`] for any cube, and the [`classic`] IDA* for the shallow ones.
//! `docs/method.md` explains how they work.

pub mod classic;
mod coordinate;
pub mod masks;
mod metric;
mod optimal;
mod options;
mod packed;
mod solution;
mod solver;
mod tables;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod turn_set;
mod two_phase;

pub use metric::Metric;
pub use optimal::{Branch, Finding, Sweep};
pub use options::{OptionError, Options};
pub use solution::{Progress, Solution};
pub use solver::{Solver, solve};
pub use tables::{
    TABLE_FORMAT, TableBuild, TableError, TableReader, TableSet, TableSize, TableWriter, Tables,
};
pub use two_phase::plain_phases;
