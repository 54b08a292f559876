//! The native tests, in one binary so that they link once and share the search tables.
#![cfg(not(target_arch = "wasm32"))]

mod data;
mod model;

mod board;
mod cube;
mod read_reported;
