//! From pixels to a cube: [`find_face`] finds a face in a picture, and [`color`] makes a cube of six faces' colours.
//! `docs/scanning.md` explains both methods.

pub mod color;
mod face;

pub use face::{Picture, Point, SeenFace, find_face, find_face_of, read_face, read_face_of};
