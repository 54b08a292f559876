//! Step 1: cuts a text into items, each the text of one cube.
//!
//! Start at `items::items`. A text with nothing to cut is one item at once. Any other goes through the splitter, which
//! passes each item to `read_one_cube` once it is cut off. A record's field is split again, since it may hold a list.
//!
//! | For | Files |
//! | --- | --- |
//! | The whole text | `items` drives `splitter` over `input`, and collects each `entry`; `one_or_many` tells one cube from a list |
//! | One line | `list_lines`, `line_parts`, `quotes`, `titles` |
//! | One item on several lines | `sticker_rows`, `reconstruction` |
//! | Tables, JSON and links | `records` |
//! | Questions to the later steps | `look_ahead` |

mod entry;
mod input;
mod items;
mod line_parts;
mod list_lines;
mod look_ahead;
mod one_or_many;
mod quotes;
mod reconstruction;
mod records;
mod splitter;
mod sticker_rows;
mod titles;

pub use self::items::{Items, items};
pub use self::one_or_many::BareLines;
