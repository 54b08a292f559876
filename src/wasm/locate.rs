//! Finding the cube of someone who went wrong.

use js_sys::{Array, JsString};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{FromArg, MovesText, wrong_argument};
use super::errors::js_error;
use super::options::{OptionValue, options, read_options, set_option_name};
use super::results::to_js;
use crate::cube::Stickers;
use crate::locate::{self, LocateError, SeenFaces};

options! {
    /// What is known of the person's cube.
    #[derive(Tsify)]
    pub struct LocateOptions {
        /// How many of the moves they believe they have made. All, if absent.
        #[tsify(optional, type = "number | undefined")]
        made: OptionValue<u32>,
        /// The faces that they have shown, in the letters of the start, row by row, any way up. Of two with the
        /// same centre, the later counts. Without centres, each is another face.
        #[tsify(optional, type = "readonly string[] | undefined")]
        seen: OptionValue<FaceTexts>,
    }
}

/// Of `seen`, and of each text in it.
const MAX_LENGTH: u32 = 100;

/// Faces whose letters are still to be read.
struct FaceTexts(Vec<String>);

impl FromArg for FaceTexts {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<FaceTexts, JsValue> {
        let wrong = || wrong_argument(name, "a list of up to 100 faces, each a string of its letters");
        // Lengths are checked before anything is copied, as wasm memory never shrinks.
        let text = |each: JsValue| match each.dyn_ref::<JsString>() {
            Some(text) if text.length() <= MAX_LENGTH => Ok(String::from(text)),
            _ => Err(wrong()),
        };
        let faces =
            value.dyn_ref::<Array>().filter(|faces| faces.length() <= MAX_LENGTH).ok_or_else(wrong)?;
        faces.iter().map(text).collect::<Result<_, _>>().map(FaceTexts)
    }
}

/// Finds the cube of someone who followed `moves` from the facelets `start` and may have gone wrong, from the faces
/// that they show. The centres of `start` may be off their own faces.
#[wasm_bindgen(unchecked_return_type = "CubeLocation")]
pub fn locate_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] start: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | readonly string[]")] moves: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LocateOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options: LocateOptions = read_options(&options)?;
    let start = Stickers::from_arg("start", &start)?;
    let moves = MovesText::from_arg("moves", &moves)?.on(start.size())?;
    let made = options.made.get()?.map_or(moves.len(), |made| made as usize);
    let seen = options.seen.and_then(|texts| SeenFaces::read(start.size(), &texts.0).map_err(js_error))?;
    let location = locate::locate_cube(&start, &moves, made, &seen.unwrap_or_default());
    location.map(|location| to_js(&location)).map_err(|error| {
        let is_about_made = matches!(error, LocateError::MadePastEnd { .. });
        let thrown = js_error(error);
        if is_about_made {
            set_option_name(&thrown, "made");
        }
        thrown
    })
}
