//! Solves the 3×3×3 cube and the 2×4 Magic Squares board.
//!
//! Modules import one way: `wasm` → `judge` → `search` → `cube`. `board` and `cube` never import each other.

pub mod board;
pub mod color;
pub mod cube;
pub mod error;
pub mod judge;
pub mod search;
pub mod text;

#[cfg(target_arch = "wasm32")]
pub mod wasm;
