//! The 2×4 Magic Squares board: its rules, its reader and its breadth-first search.

mod error;
mod moves;
mod read;
mod search;
mod state;
mod trace;

pub use error::Error;
pub use moves::Move;
pub use read::{read, read_moves};
pub use search::{Child, Search, Solution, shortest, solve};
pub use state::Board;
pub use trace::{Level, Trace, trace};
