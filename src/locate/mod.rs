//! Finds the cube of someone who followed moves and went wrong, from the few faces that they show.
//!
//! `wrong_move` lists what can go wrong, `explanations` searches for the few wrong moves that give the faces in
//! `seen`, and `ranking` weighs the cubes that those lead to. `docs/locating.md` explains the method.
//!
//! ```
//! use turnwise::cube::{self, Size, Stickers};
//! use turnwise::locate::{SeenFaces, WrongMoveKind, locate_cube};
//!
//! let moves = cube::read_moves("R U F D")?;
//! let in_hand = cube::read_legal("R U' F D", None)?.stickers().to_string();
//! let seen = SeenFaces::read(Size::Three, &[&in_hand[..9], &in_hand[9..18], &in_hand[18..27]])?;
//! let location = locate_cube(&Stickers::solved(), &moves, moves.len(), &seen)?;
//! let wrong = &location.candidates[0].wrong_moves[0];
//! assert_eq!((location.certain, wrong.at, wrong.kind), (true, 1, WrongMoveKind::WrongWay));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deviation;
mod error;
mod explanations;
mod face_filter;
mod limits;
mod location;
mod ranking;
mod seen;
mod wrong_move;

pub use error::LocateError;
pub use location::{CubeCandidate, CubeLocation, locate_cube};
pub use seen::SeenFaces;
pub use wrong_move::{WrongMove, WrongMoveKind};
