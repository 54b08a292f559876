//! The 3×3×3 cube: its rules, and the functions that read one from text.
//!
//! [`Stickers`] is a cube as entered, which may be impossible. [`Cube`] is a checked one; searches take only that.

mod diagnosis;
mod face;
pub(crate) mod fault;
mod forced;
pub mod geometry;
mod holding;
mod moves;
mod palette;
mod partial;
pub mod pieces;
mod play;
mod repair;
mod stickers;
mod symmetry;
mod wording;

pub use diagnosis::{Diagnosis, Finding, Suggestion};
pub use face::Face;
pub use fault::{Fault, Flaw, faults};
pub use forced::forced_stickers;
pub use holding::holding;
pub use moves::{Layers, Move, Turn};
pub use palette::{Color, Palette};
pub use partial::impossible_stickers;
pub use pieces::Cube;
pub use play::Play;
pub use repair::{EntryMistake, Repair, repairs};
pub use stickers::Stickers;
pub(crate) use symmetry::Symmetry;

// Users of the crate reach the readers as `cube::read` and so on. The crate itself imports them from `crate::read`.
pub use crate::read::*;
