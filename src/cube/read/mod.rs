//! Reads cubes however they are written.
//!
//! Each form of text has a recogniser, which accounts for the whole text or declines; `recognisers` lists them.
//! Whatever is no part of a cube is a known part of its form, or is reported in `ignored`, or is an error.
//!
//! | Layer | Files |
//! | --- | --- |
//! | Entries | `recognisers`, `stream`, `legal`, `named_layout` |
//! | Many cubes | `list`, `table`, `json`, `reconstruction`, which give `item`s |
//! | One cube | `single`, over `link`, `pieces`, `moves`, `stickers` and `puzzle`; `solution` adds the author's moves |
//! | Moves | `notation`, `prose`, `sequence` |
//! | Stickers | `words`, `sheet`, `alphabet`, `placement`, `vocabulary` |
//! | Text | `source`, `line`, `quotes`, `address` |

mod address;
mod alphabet;
mod error;
mod item;
mod json;
mod layout;
mod legal;
mod limits;
mod line;
mod link;
mod list;
mod moves;
mod named_layout;
mod notation;
mod pieces;
mod placement;
mod prose;
mod puzzle;
mod quotes;
mod reading;
mod recognisers;
mod reconstruction;
mod sequence;
mod sheet;
mod single;
mod solution;
mod source;
mod stickers;
mod stream;
mod table;
mod vocabulary;
mod words;

pub use self::error::{Problem, ReadError};
pub use self::layout::{Layout, Net};
pub use self::legal::{Error, read_legal};
pub use self::limits::MAX_NESTING;
pub use self::moves::read_moves;
pub use self::named_layout::goal_layout;
pub use self::reading::{PastedCube, ReadNote, Reading, Reconstruction, TextForm, WrittenStage};
pub use self::recognisers::{read, read_cubes, read_pasted};
pub use self::stream::{CubeList, ListedCube};
