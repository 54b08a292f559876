//! Checking a cube that is only partly painted.

use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, wrong_argument};
use super::results::to_js;
use crate::cube::{self, Face, PerSticker, Size};

/// Among 24, 54 or 96 of `URFDLB?`, the stickers of each fully painted piece that cannot exist or is there more than once.
/// A 3×3×3's centres may be any six different letters. If one is missing, none is reported.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn impossible_stickers(
    #[wasm_bindgen(unchecked_param_type = "string")] partial: JsValue,
) -> Result<JsValue, JsValue> {
    let PartialStickers(stickers) = PartialStickers::from_arg("partial", &partial)?;
    Ok(to_js(&cube::impossible_stickers(&stickers)))
}

/// Stickers, with `None` for each `?`.
pub struct PartialStickers(pub PerSticker<Option<Face>>);

impl FromArg for PartialStickers {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<PartialStickers, JsValue> {
        let invalid = || wrong_argument(name, "24, 54 or 96 of the characters URFDLB?");
        let text = value.as_string().ok_or_else(invalid)?;
        let mut stickers = PerSticker::filled(Size::with_stickers(text.len()).ok_or_else(invalid)?, None);
        for (sticker, letter) in stickers.iter_mut().zip(text.bytes()) {
            if letter != b'?' {
                *sticker = Some(Face::from_letter(letter.into()).ok_or_else(invalid)?);
            }
        }
        Ok(PartialStickers(stickers))
    }
}
