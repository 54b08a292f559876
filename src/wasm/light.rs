//! The light module, which the page starts with, is the crate built with `--cfg light`.
//!
//! It has only the exports of the first screen and the first answer, and these stand in for the readers of text.
//! It refuses by throwing `null`, upon which lib/client/modules.ts asks the full module. So it may refuse anything,
//! but what it does answer must be what the full module would.

use wasm_bindgen::JsValue;

use crate::cube::{Cube, Face, Palette, Stickers};
use crate::read::{Layout, Problem, ReadError, Reading};

const OWN_LAYOUT: Layout = Layout::Faces(Face::ALL);

/// Stickers in the project's own form, with each centre on its own face.
pub fn read(text: &str, layout: Option<Layout>) -> Result<Reading, ReadError> {
    let is_plain =
        |stickers: &Stickers| layout == Some(OWN_LAYOUT) && stickers.relettered() == Some(*stickers);
    Ok(Reading {
        stickers: Stickers::from_facelets(text).filter(is_plain).ok_or(Problem::NoCube)?,
        layout: OWN_LAYOUT,
        palette: Palette::default(),
        alternatives: Vec::new(),
        moves: None,
        ignored: Vec::new(),
    })
}

/// The same, if they are a legal cube.
pub fn read_legal(text: &str, layout: Option<Layout>) -> Result<Cube, ReadError> {
    Ok(Cube::from_stickers(&read(text, layout)?.stickers).map_err(|_| Problem::NoCube)?)
}

/// A goal that is not legal in the start's layout is left to the full module.
pub fn goal_layout(_goal: &str, named: Option<Layout>) -> Option<Layout> {
    named
}

/// Stands in for `find::parsed`: masks and sets of moves are left to the full module.
pub fn parsed<T>(_name: &'static str, _value: &JsValue) -> Result<T, JsValue> {
    Err(JsValue::NULL)
}
