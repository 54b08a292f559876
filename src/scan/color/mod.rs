//! Reads a cube from the colours that a camera saw on its stickers.
//!
//! No sample is compared with a reference colour. The reader relies on the cube's constraints: equally many of each colour,
//! each real piece once, and a solvable state. `docs/scanning.md` explains the method.
//!
//! One face alone has no such constraints, so [`name_face`] does start from typical colours.

mod assignment;
mod bounds;
mod candidates;
mod clustering;
mod costs;
mod decision;
mod face_positions;
mod fitting;
pub(crate) mod least_squares;
mod lighting;
mod matching;
mod mirror;
mod names;
mod one_face;
mod presentation;
mod resolve;
mod results;
mod rotations;

pub use costs::Rgb;
pub use fitting::fit_faces;
pub use one_face::name_face;
pub use resolve::{assemble, resolve};
pub use results::{AssembledCube, Assembly, ColorError, MovedFace, NamedFace, ResolvedColors, TurnedFace};
