//! The building blocks of cube text, which all four steps use. Nothing here makes a cube.
//!
//! | For | Files |
//! | --- | --- |
//! | Any text | `cube_text`, `source`, `line`, `labels`, `puzzle` |
//! | Moves | `notation`, `sequence`, `prose` |
//! | Stickers | `sticker_text`, `sticker_filter`, `words`, `vocabulary` |
//! | Links | `url`, `link` |

pub mod cube_text;
pub mod labels;
pub mod line;
pub mod link;
pub mod notation;
pub mod prose;
pub mod puzzle;
pub mod sequence;
pub mod source;
pub mod sticker_filter;
pub mod sticker_text;
pub mod url;
pub mod vocabulary;
pub mod words;
