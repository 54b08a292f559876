//! Holding a cube another way.

use wasm_bindgen::prelude::*;

use super::arguments::wrong;
use super::failure::to_js;
use crate::cube::{self, Face};

/// The index that each sticker goes to when the whole cube is turned so that the face `up` is on top and `front` is
/// in front; `undefined` if the two are not neighbours.
#[wasm_bindgen(unchecked_return_type = "number[] | undefined")]
pub fn cube_holding(
    #[wasm_bindgen(unchecked_param_type = "Face")] up: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Face")] front: JsValue,
) -> Result<JsValue, JsValue> {
    let face = |name, value: JsValue| {
        let letter = value.as_string().and_then(|text| text.parse().ok());
        letter.and_then(Face::from_letter).ok_or_else(|| wrong(name, "one of the letters URFDLB"))
    };
    Ok(to_js(&cube::holding(face("up", up)?, face("front", front)?).map(Vec::from)))
}
