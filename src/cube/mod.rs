//! The 3×3×3 cube: its rules and its readers.
//!
//! [`Stickers`] is a cube as entered, which may be impossible. [`Cube`] is a checked one; searches take only that.

mod face;
mod fault;
pub mod geometry;
mod moves;
pub mod pieces;
mod stickers;

pub use face::Face;
pub use fault::Fault;
pub use moves::{Layers, Move, Turn};
pub use pieces::Cube;
pub use stickers::Stickers;
