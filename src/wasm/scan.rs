//! Finding a face in an image.

use js_sys::{Array, Reflect, Uint8Array, Uint8ClampedArray};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::arguments::{FromArg, wrong_argument};
use super::color::numbers;
use super::cube::size_option;
use super::options::{OptionValue, options, read_options};
use super::results::to_js;
use crate::cube::Size;
use crate::read::Sizes;
use crate::scan::{self, Picture};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** An `ImageData`, or anything like one: four bytes of RGBA for each pixel, row by row. */
export interface Pixels {
  readonly data: Uint8ClampedArray | Uint8Array;
  readonly width: number;
  readonly height: number;
}
"#;

options! {
    /// The options of `find_face`.
    #[derive(Tsify)]
    pub struct FindFaceOptions {
        /// How many stickers the face has to a side, or `"any"` for 2, 3 or 4. 3 if absent.
        #[tsify(optional, type = "Size | \"any\" | undefined")]
        size: OptionValue<Sizes>,
    }
}

/// The face in an image, with its most upward side as its top, or `undefined` if there is none.
///
/// # Errors
/// `invalid-option` unless `data` has four bytes for each pixel, or for another `size`.
#[wasm_bindgen(unchecked_return_type = "SeenFace | undefined")]
pub fn find_face(
    #[wasm_bindgen(unchecked_param_type = "Pixels")] image: &ImageData,
    #[wasm_bindgen(unchecked_optional_param_type = "FindFaceOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let picture = picture(image)?;
    let sizes = match read_options::<FindFaceOptions>(&options)?.size.get()?.unwrap_or_default() {
        Sizes::Unstated => &[Size::Three],
        Sizes::Only(size) => &[size][..],
        Sizes::Any => Size::ALL,
    };
    Ok(to_js(&scan::find_face_of(&picture, sizes)))
}

/// The face that lies between four `[x, y]` corners of an image, clockwise from its top left.
///
/// # Errors
/// `invalid-option` for an image as in `find_face`, or corners that make no convex shape.
#[wasm_bindgen(unchecked_return_type = "SeenFace")]
pub fn read_face(
    #[wasm_bindgen(unchecked_param_type = "Pixels")] image: &ImageData,
    #[wasm_bindgen(unchecked_param_type = "readonly ArrayLike<number>[]")] corners: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WithSize")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (picture, size) = (picture(image)?, size_option(&options)?);
    let list = corners.dyn_ref::<Array>().filter(|list| list.length() == 4);
    let corners =
        list.and_then(|list| list.iter().map(|corner| numbers(&corner)).collect::<Option<Vec<_>>>());
    let face = corners.and_then(|corners| scan::read_face_of(&picture, size, corners.try_into().ok()?));
    face.map(|face| to_js(&face))
        .ok_or_else(|| wrong_argument("corners", "four [x, y], clockwise round a convex shape in the image"))
}

/// Copies only the rows that are needed, one at a time. `ImageData::data` would copy the whole image, and wasm
/// memory never shrinks.
fn picture(image: &ImageData) -> Result<Picture, JsValue> {
    let invalid = || {
        wrong_argument("image", "{ data, width, height }, with four bytes of RGBA in `data` for each pixel")
    };
    let field = |name: &str| Reflect::get(image, &name.into()).map_err(|_| invalid());
    let (data, width, height) = (
        field("data")?,
        u32::from_arg("width", &field("width")?)?,
        u32::from_arg("height", &field("height")?)?,
    );
    let is_bytes = data.has_type::<Uint8ClampedArray>() || data.has_type::<Uint8Array>();
    let data: &Uint8Array = data.unchecked_ref();
    if !is_bytes || width.checked_mul(height).and_then(|pixels| pixels.checked_mul(4)) != Some(data.length())
    {
        return Err(invalid());
    }
    Ok(Picture::from_reader(width as usize, height as usize, |at, row| {
        data.subarray(at as u32, (at + row.len()) as u32).copy_to(row);
    }))
}
