//! The cube's rules, for a front end that knows only geometry.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::rng_from_seed;
use super::options::{OptionValue, options, read_options};
use super::results::to_js;
use crate::cube::{Face, Layers, LegalCube, Move, Size};

options! {
    /// The size of a cube.
    #[derive(Tsify)]
    pub struct WithSize {
        /// How many layers the cube has. 3 if absent.
        #[tsify(optional, type = "Size | undefined")]
        size: OptionValue<Size>,
    }
}

/// The size in a [`WithSize`] object.
pub fn size_option(options: &JsValue) -> Result<Size, JsValue> {
    Ok(read_options::<WithSize>(options)?.size.get()?.unwrap_or_default())
}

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

/// Every move of a size: turns of its faces, of its other layers, and of the whole cube.
#[wasm_bindgen(unchecked_return_type = "CubeMove[]")]
pub fn cube_moves(
    #[wasm_bindgen(unchecked_optional_param_type = "WithSize")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let size = size_option(&options)?;
    let describe = |each: Move| CubeMove {
        name: each.to_string(),
        inverse: each.inverse().to_string(),
        face: each.turn().face(),
        layers: each.layers(),
        quarters: each.turn().quarters(),
        permutation: each.permutation(size).to_vec(),
        carried: (0..size.stickers() as u8).filter(|&sticker| each.carries(size, sticker.into())).collect(),
    };
    Ok(to_js(&Move::all(size).map(describe).collect::<Vec<_>>()))
}

/// The facelets of a uniformly random cube; always the same one for the same `seed`.
#[wasm_bindgen]
pub fn random_cube(
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WithSize")] options: JsValue,
) -> Result<String, JsValue> {
    Ok(LegalCube::random(size_option(&options)?, &mut rng_from_seed(&seed)?).stickers().to_string())
}
