//! The online judges that set these two puzzles: their input, their output, and a checker for one's own output.
//!
//! Everything streams a case at a time, so memory does not grow with the number of cases.

mod check;
mod error;
mod format;
mod generate;
mod input;
mod lines;
mod mistake;
mod output;
mod puzzle;
mod slip;

pub use check::{Verdict, Wrong, check, matching_judge};
pub use error::{Cause, Error, Warning};
pub use format::Judge;
pub use generate::{DEFAULT_SEED, write_cases};
pub use input::{Case, Cases};
pub use mistake::Mistake;
pub use output::write_answer;
pub use puzzle::{Puzzle, Step};
pub use slip::Slip;
