//! Finds the shortest solutions for part of a cube, with a chosen set of moves. `docs/steps.md` explains how.
//!
//! One meet-in-the-middle search serves every [`Mask`] and [`MoveSet`]. The tables that it builds from the goal stay in
//! a [`Cache`] for the next cube.
//!
//! ```
//! use turnwise::search::{Tables, masks};
//!
//! let cube = turnwise::cube::read_legal("F R U", None)?;
//! let options = masks::Options { mask: "cross".parse()?, ..Default::default() };
//! let found = masks::find(&cube, &options, &mut masks::Cache::default(), &mut Tables::new())?;
//! assert_eq!((found.lower_bound, found.complete), (2, true)); // R' F'; the top does not matter
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod by_holding;
mod cache;
mod collector;
mod depth_filter;
mod depth_first;
mod error;
mod full_solve;
mod hold;
mod labels;
mod mask;
mod meet_in_the_middle;
mod move_list;
mod move_set;
mod next_step;
mod options;
mod reachability;
mod search;
mod stabilizer_chain;
mod state;

pub use by_holding::{HoldingSearch, find_by_holding};
pub use cache::Cache;
pub use collector::Found;
pub use error::{Error, Obstacle};
pub use hold::{Hold, as_held};
pub use mask::Mask;
pub use move_set::MoveSet;
pub use next_step::{NextHolding, next_holdings};
pub use options::Options;
pub use search::{Search, find, solution_length};
