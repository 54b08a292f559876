//! The native tests, in one binary so that they link once and share the search tables.
#![cfg(not(target_arch = "wasm32"))]

mod data;
mod model;

mod board;
mod classic;
#[cfg(feature = "cli")]
mod cli;
mod color;
mod color_sizes;
mod cube;
mod cube_text;
mod diagnosis;
mod forced;
mod judge;
mod knowledge;
mod locate;
mod masks;
mod method;
mod notation;
mod partial;
mod pasted;
mod reading_sizes;
mod repairs;
mod reported;
mod review;
mod scan;
mod sizes;
mod solver;
mod splitting;
mod steps;
mod sticker_text;
mod times;
