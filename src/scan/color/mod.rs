//! Reads a cube from the colours that a camera saw on its 54 stickers.
//!
//! There are no reference colours. What is known of a cube stands in for them: nine of each colour, each real piece
//! once, and a legal whole. docs/scanning.md explains the method.

mod assignment;
mod candidates;
mod costs;
pub(crate) mod equations;
mod lighting;
mod mirror;
mod places;
mod reading;
mod results;
mod showing;
mod sorting;
mod turns;
mod verdict;
mod ways;
mod words;

pub use costs::Rgb;
pub use reading::{assemble, resolve};
pub use results::{AssembledCube, Assembly, ColorError, MovedFace, ResolvedColors, TurnedFace};
pub use ways::fit_faces;
