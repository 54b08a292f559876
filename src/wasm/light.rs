//! The light module, which the page starts with, is the crate built with `--cfg light`.
//!
//! It has only the exports that the first screen and the first solve need, and this file replaces its text readers.
//! When it cannot answer a call it throws `null`, and lib/client/modules.ts repeats the call on the full module.
//! It may do so for any call, but every answer that it gives must equal the full module's.

use wasm_bindgen::JsValue;

use super::arguments::FromArg;
use crate::cube::{Cube, Diagnosis, LegalCube};
use crate::read::{Layout, ListedCube, Problem, ReadError, ReadOptions, Reading, read_plain};
use crate::search::masks::MoveSet;

/// Reads only plain moves and facelets.
pub fn read(text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    Ok(read_plain(text, options).ok_or(Problem::NoCube)?.reading)
}

/// Reads only the one row of plain moves or facelets.
pub fn read_list(text: &str, options: ReadOptions) -> Result<Vec<ListedCube>, ReadError> {
    let cube = read_plain(text, options).ok_or(Problem::NoCube)?;
    Ok(vec![ListedCube { line: 1, label: None, cube: Ok(cube) }])
}

/// Like [`read`], and the cube must be legal.
pub fn read_legal(text: &str, options: ReadOptions) -> Result<Cube, ReadError> {
    Ok(Cube::from_stickers(&read(text, options)?.stickers).map_err(|_| Problem::NoCube)?)
}

/// Like [`read_legal`], since the light module has only the 3×3×3.
pub fn read_legal_cube(text: &str, options: ReadOptions) -> Result<LegalCube, ReadError> {
    read_legal(text, options).map(LegalCube::from)
}

/// Only confirms a legal cube. Faults and repairs, with their messages, are left to the full module.
pub fn diagnose(text: &str, options: ReadOptions) -> Result<Diagnosis, ReadError> {
    let size = read_legal_cube(text, options)?.size();
    Ok(Diagnosis { size, faults: Vec::new(), repairs: Vec::new() })
}

/// A goal that is not legal in the start's layout is left to the full module. Plain moves are the same cube with the
/// layout `moves` as without.
pub fn goal_layout(_goal: &str, named: ReadOptions) -> Option<Layout> {
    named.layout
}

/// Sets of moves are left to the full module.
impl FromArg for MoveSet {
    fn from_arg(_name: &'static str, _value: &JsValue) -> Result<MoveSet, JsValue> {
        Err(JsValue::NULL)
    }
}
