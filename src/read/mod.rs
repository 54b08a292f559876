//! Reads cubes however they are written.
//!
//! Whatever is no part of a cube is a known part of its form, or is reported in `ignored`, or is an error.
//!
//! | Layer | Files |
//! | --- | --- |
//! | Entries | `cubes`, `stream`, `legal`, `named_layout` |
//! | Splitting | `rows` reads what `split` cuts from `input`; `whole` tells when they are one cube |
//! | Lines | `list` with `parts` and `titles`, `grid` and `reconstruction`, which give `item`s |
//! | Records | `table`, `unheaded`, `link_field`, and `document` over `json` and `export`, which give the fields that `record` picks |
//! | One cube | `single`, over `link`, `pieces`, `moves`, `stickers` and `puzzle`; `solution` adds the author's moves |
//! | Moves | `notation`, `prose`, `sequence` |
//! | Stickers | `words`, `sheet`, `alphabet`, `placement`, `vocabulary` |
//! | Text | `source`, `line`, `labels`, `quotes`, `address` |

mod api;
mod check;
mod error;
mod item;
mod layout;
mod limits;
mod named_layout;
mod one_cube;
mod parse;
mod reading;
mod split;
mod stream;
mod syntax;

pub use self::api::{read, read_cubes, read_list, read_pasted};
pub use self::check::legal::{Error, diagnose, read_legal};
pub use self::error::{Problem, ReadError};
pub use self::layout::{Layout, Net};
pub use self::limits::{MAX_LIST_BYTES, MAX_NESTING};
pub use self::named_layout::goal_layout;
pub use self::parse::moves::{play, read_moves};
pub use self::reading::{PastedCube, ReadNote, Reading, Reconstruction, TextForm, WrittenStage};
pub use self::stream::{CubeList, ListedCube};
