//! Reads cubes from text, however they are written.
//!
//! Text goes through four steps, each in its own folder:
//!
//! | Step | Job |
//! | --- | --- |
//! | `split` | cuts a text into items, each the text of one cube |
//! | `recognize` | tells which `Form` an item has: a link, a list of pieces, stickers or moves |
//! | `parse` | makes the cube from that form |
//! | `check` | gives an error or adds a `ReadNote` if the result was probably not meant |
//!
//! `split::items` is the first step, and `one_cube::read_one_cube` runs the other three on an item. The splitter calls
//! it as soon as it has cut an item off, because the result can decide where the next item starts.
//!
//! A step may call a later step, never an earlier one. All four use `syntax` and the types in this folder. `api` and
//! `stream` hold the public functions. `plain` runs only the last two steps, on text that needs no others.
//!
//! The steps read every cube in its own size: that of its stickers, or of the title or field that names it, or else the
//! caller's. Only then does `Item::keep_to` refuse the sizes that the caller did not ask for.
//!
//! No text is dropped silently: it is parsed, or is listed in [`Reading::ignored`], or causes an error.

mod api;
mod check;
mod error;
mod form;
mod item;
mod layout;
mod limits;
mod one_cube;
mod options;
mod parse;
mod plain;
mod reading;
mod recognize;
mod split;
mod stream;
mod syntax;

pub use self::api::{
    diagnose, goal_layout, play, read, read_cubes, read_legal, read_legal_cube, read_list, read_moves,
    read_moves_for, read_pasted,
};
pub use self::check::legal::Error;
pub use self::error::{Problem, ReadError};
pub use self::layout::{Layout, Net};
pub use self::limits::{MAX_LIST_BYTES, MAX_NESTING};
pub use self::options::{ReadOptions, Sizes};
pub use self::plain::read_plain;
pub use self::reading::{PastedCube, ReadNote, Reading, Reconstruction, TextForm, WrittenStage};
pub use self::stream::{CubeList, ListedCube};
