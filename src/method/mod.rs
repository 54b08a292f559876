//! Solves a cube as people do: in stages, with a reason for each step.
//!
//! A method is a table of stages (`beginner`, `cfop`, `roux`), written with the types in `rules`. `beam_search` chooses the
//! steps for any such table, and `lesson` adds what to look for at each step. A table describes the cube as it is
//! held, with the first face down, and `hold` chooses that. Results keep the letters of the cube that was given.
//!
//! ```
//! use turnwise::cube::{self, Face};
//! use turnwise::method::{self, Method, StageName};
//!
//! let cube = cube::read_legal("R U2 R' U' R U' R'", None)?;
//! let lesson = method::solve_in_stages(&cube, Method::Cfop, Face::D);
//! let stage = lesson.stages.iter().find(|stage| !stage.steps.is_empty()).unwrap();
//! assert_eq!((stage.name, stage.steps[0].case.to_string()), (StageName::Oll, "oll-27".into()));
//! # Ok::<(), cube::Error>(())
//! ```

mod attempt;
mod beam_search;
mod beginner;
mod candidate;
mod cases;
mod cfop;
mod drill;
mod error;
mod held_cube;
mod hold;
mod lesson;
mod methods;
mod names;
mod piece_location;
mod review;
mod roux;
mod rules;
mod sequence;
mod shortest;
mod triggers;

pub use attempt::{FaceProgress, Outcome, Review, rank_first_faces, review_attempt};
pub use drill::{CaseDrill, ListedCase, UnknownCase, case_cube, case_drill, last_layer_cases};
pub use error::LessonError;
pub use lesson::{Lesson, LessonStage, LessonStep, continue_in_stages, solve_in_stages};
pub use methods::{Method, ReviewMethod, UnknownMethod};
pub use names::{Algorithm, BasicAlgorithm, BasicCase, Case, LastLayerCase, ReviewedStageName, StageName};
pub use piece_location::{PieceLocation, Place};
pub use review::{Best, BestKind, ReviewedStage, SolveReview, Waste, review_solve};
