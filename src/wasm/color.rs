//! Reading a cube from a camera's samples.

use js_sys::{Array, ArrayBuffer, Reflect};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, wrong_argument};
use super::errors::js_error;
use super::options::{OptionValue, options, read_options};
use super::results::to_js;
use crate::cube::{Color, Size, Stickers};
use crate::scan::color::{self, ColorError, Rgb};

/// The cube that a camera saw: 24, 54 or 96 `[r, g, b]` from 0 to 255 in `URFDLB` order, though faces may be turned
/// or exchanged.
///
/// # Errors
/// `invalid-option` for a value of the wrong type or range, `sticker-count` for another number of samples, and
/// `centers` if they have no colours to tell apart.
#[wasm_bindgen(unchecked_return_type = "ResolvedColors")]
pub fn resolve_colors(
    #[wasm_bindgen(unchecked_param_type = "readonly ArrayLike<number>[]")] samples: JsValue,
) -> Result<JsValue, JsValue> {
    color::resolve(&read_samples(&samples)?).map(|resolved| to_js(&resolved)).map_err(js_error)
}

/// The cubes that six faces can make: 24, 54 or 96 `[r, g, b]` from 0 to 255, face by face, with the faces in any order and
/// any way up.
///
/// # Errors
/// As for `resolve_colors`.
#[wasm_bindgen(unchecked_return_type = "Assembly")]
pub fn assemble_cube(
    #[wasm_bindgen(unchecked_param_type = "readonly ArrayLike<number>[]")] samples: JsValue,
) -> Result<JsValue, JsValue> {
    color::assemble(&read_samples(&samples)?).map(|assembly| to_js(&assembly)).map_err(js_error)
}

options! {
    /// The options of `name_face_colors`.
    #[derive(Tsify)]
    pub struct FaceColorOptions {
        /// The colour of the face's centre, as one of the initials `wrgyob`. Only a 3×3×3 has one, and needs it.
        #[tsify(optional, type = "string | undefined")]
        center: OptionValue<Color>,
    }
}

/// The colours of one face, without the other five: 4, 9 or 16 `[r, g, b]` from 0 to 255, row by row.
///
/// # Errors
/// `invalid-option` unless there are that many such samples, with a `center` if and only if there are nine.
#[wasm_bindgen(unchecked_return_type = "NamedFace")]
pub fn name_face_colors(
    #[wasm_bindgen(unchecked_param_type = "readonly ArrayLike<number>[]")] samples: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FaceColorOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let invalid = || wrong_argument("samples", "an array of 4, 9 or 16 [r, g, b]");
    let list: &Array = samples.dyn_ref().ok_or_else(invalid)?;
    let size = Size::with_stickers((list.length() as usize).saturating_mul(6)).ok_or_else(invalid)?;
    let (samples, center) = (each_sample(list)?, read_options::<FaceColorOptions>(&options)?.center);
    let center = if size.has_centers() {
        Some(center.required()?)
    } else {
        center.and_then(|_| Err(wrong_argument("center", "left out for a face of 4 or 16 samples")))?
    };
    color::name_face(&samples, center).map(|named| to_js(&named)).map_err(js_error)
}

/// The legal cubes that have these six faces (240 at most of a 4×4×4). The faces may be in any order and any way up.
/// The stickers keep their letters, so the centres may move.
///
/// # Errors
/// `invalid-option` unless `faces` is 24, 54 or 96 of the letters `URFDLB`.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn fit_faces(
    #[wasm_bindgen(unchecked_param_type = "string")] faces: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&color::fit_faces(&Stickers::from_arg("faces", &faces)?)))
}

fn read_samples(samples: &JsValue) -> Result<Vec<Rgb>, JsValue> {
    let list: &Array =
        samples.dyn_ref().ok_or_else(|| wrong_argument("samples", "an array of 24, 54 or 96 [r, g, b]"))?;
    if Size::with_stickers(list.length() as usize).is_none() {
        return Err(js_error(ColorError::SampleCount { count: list.length() as usize }));
    }
    each_sample(list)
}

fn each_sample(list: &Array) -> Result<Vec<Rgb>, JsValue> {
    let sample = |sticker: u8| {
        let value = Reflect::get_u32(list, sticker.into())?;
        numbers(&value).ok_or_else(|| js_error(ColorError::BadSample { sticker }))
    };
    (0..list.length() as u8).map(sample).collect()
}

/// Exactly `N` numbers in an array or a typed array.
pub(super) fn numbers<const N: usize>(value: &JsValue) -> Option<[f32; N]> {
    let is_list = Array::is_array(value) || ArrayBuffer::is_view(value);
    if !is_list || Reflect::get(value, &"length".into()).ok()? != N {
        return None;
    }
    let mut numbers = [0.0; N];
    for (at, number) in (0..).zip(&mut numbers) {
        *number = Reflect::get_u32(value, at).ok()?.as_f64()? as f32;
    }
    Some(numbers)
}
