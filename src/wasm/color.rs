//! Reading a cube from a camera's samples.

use js_sys::{Array, ArrayBuffer, Reflect};
use wasm_bindgen::prelude::*;

use super::arguments::wrong;
use super::failure::{thrown, to_js};
use crate::color::{self, ColorError, Rgb};

/// The cube that a camera saw: 54 `[r, g, b]` from 0 to 255 in `URFDLB` order, though faces may be turned
/// or exchanged.
///
/// # Errors
/// `invalid-option` for a value of the wrong type or range, `sticker-count` unless there are 54 samples, and
/// `centers` if they have no colours to tell apart.
#[wasm_bindgen(unchecked_return_type = "ResolvedColors")]
pub fn resolve_colors(
    #[wasm_bindgen(unchecked_param_type = "readonly ArrayLike<number>[]")] samples: JsValue,
) -> Result<JsValue, JsValue> {
    let list: &Array = samples.dyn_ref().ok_or_else(|| wrong("samples", "an array of 54 [r, g, b]"))?;
    if list.length() != 54 {
        return Err(thrown(ColorError::SampleCount { count: list.length() as usize }));
    }
    let mut samples = [[0.0; 3]; 54];
    for (sticker, sample) in (0..).zip(&mut samples) {
        let value = Reflect::get_u32(list, sticker.into())?;
        *sample = triple(&value).ok_or_else(|| thrown(ColorError::BadSample { sticker }))?;
    }
    color::resolve(&samples).map(|resolved| to_js(&resolved)).map_err(thrown)
}

/// Three numbers in an array or a typed array.
fn triple(value: &JsValue) -> Option<Rgb> {
    let is_list = Array::is_array(value) || ArrayBuffer::is_view(value);
    if !is_list || Reflect::get(value, &"length".into()).ok()? != 3 {
        return None;
    }
    let channel = |at| Some(Reflect::get_u32(value, at).ok()?.as_f64()? as f32);
    Some([channel(0)?, channel(1)?, channel(2)?])
}
