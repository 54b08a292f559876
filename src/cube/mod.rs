//! The cube, in each [`Size`]: its rules, and the functions that read one from text.
//!
//! [`Stickers`] is a cube as entered, which may be impossible. Searches take only a checked one: a [`LegalCube`] of
//! any size, or a [`Cube`], which is a 3×3×3 as pieces.

mod check;
mod diagnosis;
mod face;
mod fault;
mod forced;
pub mod geometry;
mod holding;
mod legal;
mod moves;
mod palette;
mod partial;
pub mod pieces;
mod play;
mod repair;
pub(crate) mod scheme;
mod size;
mod stickers;
mod symmetry;
mod wording;

pub use check::faults;
pub use diagnosis::{Diagnosis, Finding, Suggestion};
pub use face::Face;
pub use fault::{Fault, Flaw};
pub use forced::forced_stickers;
pub use holding::holding;
pub(crate) use holding::holdings;
pub use legal::LegalCube;
pub(crate) use moves::inverse_moves;
pub use moves::{Layers, Move, Turn};
pub use palette::{Color, Palette};
pub use partial::impossible_stickers;
pub use pieces::Cube;
pub use play::Play;
pub use repair::{EntryMistake, Repair, repairs};
pub use scheme::Scheme;
pub use size::{PerSticker, Size};
pub use stickers::Stickers;
pub(crate) use symmetry::Symmetry;

// Users of the crate reach the readers as `cube::read` and so on. The crate itself imports them from `crate::read`.
pub use crate::read::*;
