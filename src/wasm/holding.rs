//! Holding a cube another way.

use wasm_bindgen::prelude::*;

use super::arguments::FromArg;
use super::cube::size_option;
use super::results::to_js;
use crate::cube::{self, Face};

/// The index that each sticker goes to when the whole cube is turned so that the face `up` is on top and `front` is
/// in front; `undefined` if the two are not neighbours.
#[wasm_bindgen(unchecked_return_type = "number[] | undefined")]
pub fn cube_holding(
    #[wasm_bindgen(unchecked_param_type = "Face")] up: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Face")] front: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WithSize")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (up, front) = (Face::from_arg("up", &up)?, Face::from_arg("front", &front)?);
    Ok(to_js(&cube::holding(size_option(&options)?, up, front).as_deref()))
}
