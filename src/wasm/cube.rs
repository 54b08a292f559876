//! The cube's rules, for a front end that knows only geometry.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::rng_from_seed;
use super::results::to_js;
use crate::cube::{Cube, Face, Layers, Move};

/// What a move does.
#[derive(Serialize, Tsify)]
pub struct CubeMove {
    /// Its notation, such as `R'`, `Uw2`, `M` or `x`.
    name: String,
    /// The notation of the move that undoes it.
    inverse: String,
    /// The face that it turns like.
    face: Face,
    /// The layers that turn.
    layers: Layers,
    /// Clockwise quarter turns as seen from that face: 1, 2 or 3.
    quarters: u8,
    /// For each sticker, the index that it travels to.
    permutation: Vec<u8>,
    /// The stickers in the turning layers.
    carried: Vec<u8>,
}

/// All 54 face, wide, slice and whole-cube moves.
#[wasm_bindgen(unchecked_return_type = "CubeMove[]")]
pub fn cube_moves() -> JsValue {
    let describe = |each: Move| CubeMove {
        name: each.to_string(),
        inverse: each.inverse().to_string(),
        face: each.turn().face(),
        layers: each.layers(),
        quarters: each.turn().quarters(),
        permutation: each.permutation().to_vec(),
        carried: (0..54).filter(|&sticker| each.carries(sticker.into())).collect(),
    };
    to_js(&Move::all().map(describe).collect::<Vec<_>>())
}

/// The facelets of a uniformly random cube; always the same one for the same `seed`.
#[wasm_bindgen]
pub fn random_cube(
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Result<String, JsValue> {
    Ok(Cube::random(&mut rng_from_seed(&seed)?).stickers().to_string())
}
