//! Checking a cube that is only partly painted.

use wasm_bindgen::prelude::*;

use super::arguments::wrong_argument;
use super::errors::to_js;
use crate::cube::{self, Face};

/// Among 54 of `URFDLB?`, the stickers of each fully painted piece that cannot exist or is there more than once.
/// The centres may be any six different letters. If one is missing, none is reported.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn impossible_stickers(
    #[wasm_bindgen(unchecked_param_type = "string")] partial: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&cube::impossible_stickers(&stickers(&partial)?)))
}

/// The argument `partial`, with `None` for each `?`.
pub fn stickers(partial: &JsValue) -> Result<[Option<Face>; 54], JsValue> {
    let refusal = || wrong_argument("partial", "54 of the characters URFDLB?");
    let text = partial.as_string().filter(|text| text.len() == 54).ok_or_else(refusal)?;
    let mut stickers = [None; 54];
    for (sticker, letter) in stickers.iter_mut().zip(text.bytes()) {
        if letter != b'?' {
            *sticker = Some(Face::from_letter(letter.into()).ok_or_else(refusal)?);
        }
    }
    Ok(stickers)
}
