//! Records: table rows, JSON objects and links. One field of a record holds the cube, and the others describe it.

pub mod damaged_json;
pub mod fields;
pub mod headerless;
pub mod json;
pub mod json_document;
pub mod link;
pub mod table;
