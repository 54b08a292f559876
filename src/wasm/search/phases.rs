//! The plain two-phase method, which the page uses to explain a search.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::cube::{Stickers, Turn};
use crate::search::{self, Metric};
use crate::wasm::arguments::{CubeText, FromArg};
use crate::wasm::results::to_js;
use crate::wasm::tables::with_tables;

/// A solution in the two phases of the textbook.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Phases {
    #[tsify(type = "string[]")]
    moves: Vec<Turn>,
    #[tsify(type = "string[]")]
    states: Vec<Stickers>,
    /// After this many moves no piece is twisted or flipped, and the middle layer's edges are in that layer.
    phase_one: usize,
}

/// Solves a cube by the plain two-phase method, to explain it. `solve_cube` finds shorter solutions by also trying
/// other axes and the inverse cube, but those have no visible phases.
#[wasm_bindgen(unchecked_return_type = "Phases")]
pub fn solve_cube_in_phases(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue, JsValue> {
    let cube = CubeText::from_arg("text", &text)?.legal_cube(None)?;
    let (first, second) = search::textbook_phases(&with_tables(|tables| tables.largest(Metric::Htm)), &cube);
    let moves = [&first[..], &second].concat();
    Ok(to_js(&Phases { states: cube.stickers().replay(&moves), phase_one: first.len(), moves }))
}
