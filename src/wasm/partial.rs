//! Checking a cube that is only partly painted.

use wasm_bindgen::prelude::*;

use super::arguments::wrong;
use super::failure::to_js;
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
    let sticker = |letter| if letter == '?' { Some(None) } else { Face::from_letter(letter).map(Some) };
    let stickers: Option<Vec<_>> = partial.as_string().and_then(|text| text.chars().map(sticker).collect());
    let stickers = stickers.and_then(|stickers| stickers.try_into().ok());
    stickers.ok_or_else(|| wrong("partial", "54 of the characters URFDLB?"))
}
