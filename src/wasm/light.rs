//! The light module, which the page starts with, is the crate built with `--cfg light`.
//!
//! It has only the exports that the first screen and the first solve need, and this file replaces its text readers.
//! When it cannot answer a call it throws `null`, and lib/client/modules.ts repeats the call on the full module.
//! It may do so for any call, but every answer that it gives must equal the full module's.

use wasm_bindgen::JsValue;

use super::arguments::FromArg;
use crate::cube::{Cube, Face, Palette, Stickers};
use crate::read::{Layout, Problem, ReadError, Reading};
use crate::search::masks::MoveSet;

const FACELET_LAYOUT: Layout = Layout::Faces(Face::ALL);

/// Reads only facelets in `URFDLB` order, with each centre on its own face.
pub fn read(text: &str, layout: Option<Layout>) -> Result<Reading, ReadError> {
    let is_plain =
        |stickers: &Stickers| layout == Some(FACELET_LAYOUT) && stickers.relettered() == Some(*stickers);
    Ok(Reading {
        stickers: Stickers::from_facelets(text).filter(is_plain).ok_or(Problem::NoCube)?,
        layout: FACELET_LAYOUT,
        palette: Palette::default(),
        alternatives: Vec::new(),
        moves: None,
        ignored: Vec::new(),
    })
}

/// Like [`read`], and the cube must be legal.
pub fn read_legal(text: &str, layout: Option<Layout>) -> Result<Cube, ReadError> {
    Ok(Cube::from_stickers(&read(text, layout)?.stickers).map_err(|_| Problem::NoCube)?)
}

/// A goal that is not legal in the start's layout is left to the full module.
pub fn goal_layout(_goal: &str, named: Option<Layout>) -> Option<Layout> {
    named
}

/// Sets of moves are left to the full module.
impl FromArg for MoveSet {
    fn from_arg(_name: &'static str, _value: &JsValue) -> Result<MoveSet, JsValue> {
        Err(JsValue::NULL)
    }
}
