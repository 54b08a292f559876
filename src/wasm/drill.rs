//! The last-layer cases, and cubes on which to practise them.

use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, parse, rng_from_seed};
use super::results::to_js;
use super::tables::with_tables;
use crate::method::{self, LastLayerCase};

impl FromArg for LastLayerCase {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<LastLayerCase, JsValue> {
        parse(name, value, "a case that `last_layer_cases()` lists, such as \"oll-27\" or \"pll-T\"")
    }
}

/// Every OLL, PLL and CMLL case, with its algorithm and what `draw_cube` needs for its picture.
#[wasm_bindgen(unchecked_return_type = "ListedCase[]")]
pub fn last_layer_cases() -> JsValue {
    to_js(&method::last_layer_cases())
}

/// The facelets of a random cube in a case, with `D` as the first colour; always the same one for the same `seed`.
#[wasm_bindgen]
pub fn case_cube(
    #[wasm_bindgen(unchecked_param_type = "LastLayerCase")] name: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Result<String, JsValue> {
    let case = LastLayerCase::from_arg("name", &name)?;
    Ok(method::case_cube(case, &mut rng_from_seed(&seed)?).stickers().to_string())
}

/// `case_cube`, with a scramble that does not give the case away, and the moves that solve the case.
#[wasm_bindgen(unchecked_return_type = "CaseDrill")]
pub fn case_drill(
    #[wasm_bindgen(unchecked_param_type = "LastLayerCase")] name: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Result<JsValue, JsValue> {
    let (case, mut rng) = (LastLayerCase::from_arg("name", &name)?, rng_from_seed(&seed)?);
    Ok(to_js(&with_tables(|tables| method::case_drill(case, tables, &mut rng))))
}
