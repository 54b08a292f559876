//! Reading a cube from a camera's samples.

use js_sys::{Array, ArrayBuffer, Reflect};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, wrong_argument};
use super::errors::js_error;
use super::options::{OptionValue, options, read_options};
use super::results::to_js;
use crate::cube::{Color, Stickers};
use crate::scan::color::{self, ColorError, Rgb};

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
    color::resolve(&read_samples(&samples)?).map(|resolved| to_js(&resolved)).map_err(js_error)
}

/// The cubes that six faces can make: 54 `[r, g, b]` from 0 to 255, nine to a face, with the faces in any order and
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
        /// The colour of the face's centre, as one of the initials `wrgyob`.
        #[tsify(type = "string")]
        center: OptionValue<Color>,
    }
}

/// The colours of one face, without the other five: nine `[r, g, b]` from 0 to 255, row by row.
///
/// # Errors
/// `invalid-option` unless there are nine such samples and a `center`.
#[wasm_bindgen(unchecked_return_type = "NamedFace")]
pub fn name_face_colors(
    #[wasm_bindgen(unchecked_param_type = "readonly ArrayLike<number>[]")] samples: JsValue,
    #[wasm_bindgen(unchecked_param_type = "FaceColorOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let list = samples.dyn_ref::<Array>().filter(|list| list.length() == 9);
    let samples = first_samples(list.ok_or_else(|| wrong_argument("samples", "an array of 9 [r, g, b]"))?)?;
    let center = read_options::<FaceColorOptions>(&options)?.center.required()?;
    color::name_face(&samples, center).map(|named| to_js(&named)).map_err(js_error)
}

/// Every legal cube that has these six faces: 54 letters, nine to a face, with the faces in any order and any way up.
/// The stickers keep their letters, so the centres may move.
///
/// # Errors
/// `invalid-option` unless `faces` is 54 of the letters `URFDLB`.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn fit_faces(
    #[wasm_bindgen(unchecked_param_type = "string")] faces: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&color::fit_faces(&Stickers::from_arg("faces", &faces)?)))
}

fn read_samples(samples: &JsValue) -> Result<[Rgb; 54], JsValue> {
    let list: &Array =
        samples.dyn_ref().ok_or_else(|| wrong_argument("samples", "an array of 54 [r, g, b]"))?;
    if list.length() != 54 {
        return Err(js_error(ColorError::SampleCount { count: list.length() as usize }));
    }
    first_samples(list)
}

fn first_samples<const N: usize>(list: &Array) -> Result<[Rgb; N], JsValue> {
    let mut samples = [[0.0; 3]; N];
    for (sticker, sample) in (0..).zip(&mut samples) {
        let value = Reflect::get_u32(list, sticker.into())?;
        *sample = numbers(&value).ok_or_else(|| js_error(ColorError::BadSample { sticker }))?;
    }
    Ok(samples)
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
