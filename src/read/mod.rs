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

mod address;
mod alphabet;
mod cubes;
mod document;
mod error;
mod export;
mod grid;
mod input;
mod item;
mod json;
mod labels;
mod layout;
mod legal;
mod limits;
mod line;
mod link;
mod link_field;
mod list;
mod moves;
mod named_layout;
mod notation;
mod parts;
mod pieces;
mod placement;
mod prose;
mod puzzle;
mod quotes;
mod reading;
mod reconstruction;
mod record;
mod rows;
mod sequence;
mod sheet;
mod single;
mod solution;
mod source;
mod split;
mod stickers;
mod stream;
mod table;
mod titles;
mod unheaded;
mod vocabulary;
mod whole;
mod words;

pub use self::cubes::{read, read_cubes, read_list, read_pasted};
pub use self::error::{Problem, ReadError};
pub use self::layout::{Layout, Net};
pub use self::legal::{Error, diagnose, read_legal};
pub use self::limits::{MAX_LIST_BYTES, MAX_NESTING};
pub use self::moves::{play, read_moves};
pub use self::named_layout::goal_layout;
pub use self::reading::{PastedCube, ReadNote, Reading, Reconstruction, TextForm, WrittenStage};
pub use self::stream::{CubeList, ListedCube};
