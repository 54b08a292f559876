//! Drawing a cube.

use js_sys::Array;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{CubeText, FromArg, wrong_argument};
use super::errors::{js_error, js_error_in};
use super::options::{OptionValue, options, read_options, set_option_name};
use super::read::ReadOptions;
use crate::draw::{self, Colors, DrawError, View};
use crate::search::masks::Mask;

options! {
    /// What a picture shows, and how.
    #[derive(Tsify)]
    pub struct DrawOptions {
        /// `top` is the top face with the ring of stickers round it. `net` if absent.
        #[tsify(optional, type = "\"net\" | \"3d\" | \"top\" | undefined")]
        view: OptionValue<View>,
        /// Six CSS hex colours in `URFDLB` order. If absent, those that the text names, or the usual ones.
        #[tsify(optional, type = "readonly string[] | undefined")]
        colors: OptionValue<Colors>,
        /// A mask's name or its 54 symbols. The stickers that do not matter are grey, wherever their pieces are.
        #[tsify(optional, type = "string | undefined")]
        mask: OptionValue<Mask>,
        /// A move to show, or `pieces` for where the top pieces must go.
        #[tsify(optional, type = "string | undefined")]
        arrows: OptionValue<CubeText>,
        /// In the 3d view, how much of the move in `arrows` is made, from 0 to 1. Above 0 there are no arrows.
        #[tsify(optional, type = "number | undefined")]
        progress: OptionValue<Progress>,
        /// Whether the 3d view shows the bottom face in place of the top.
        #[tsify(optional, type = "boolean | undefined")]
        below: OptionValue<bool>,
        /// In the 3d view, show the left face in place of the right.
        #[tsify(optional, type = "boolean | undefined")]
        left: OptionValue<bool>,
        /// The indices of stickers with a solid outline.
        #[tsify(optional, type = "readonly number[] | undefined")]
        outlined: OptionValue<StickerIndices>,
        /// The indices of stickers with a dashed outline.
        #[tsify(optional, type = "readonly number[] | undefined")]
        dashed: OptionValue<StickerIndices>,
        /// Whether each colour also has a symbol, so that the picture can be read in black and white.
        #[tsify(optional, type = "boolean | undefined")]
        marks: OptionValue<bool>,
        #[serde(flatten)]
        read: ReadOptions,
    }
}

/// The longest list that an option takes.
const MAX_LENGTH: u32 = 1000;

fn list(value: &JsValue) -> Option<&Array> {
    value.dyn_ref::<Array>().filter(|list| list.length() <= MAX_LENGTH)
}

impl FromArg for View {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<View, JsValue> {
        CubeText::from_arg(name, value)?.0.parse().map_err(js_error)
    }
}

impl FromArg for Colors {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Colors, JsValue> {
        let colors =
            list(value).filter(|list| list.length() == 6 && list.iter().all(|each| each.is_string()));
        let colors =
            colors.ok_or_else(|| wrong_argument(name, "a list of six hex colours, such as \"#ff8a1c\""))?;
        let texts =
            colors.iter().map(|each| CubeText::from_arg(name, &each)).collect::<Result<Vec<_>, _>>()?;
        Colors::from_list(texts.iter().map(|text| text.0.as_str())).map_err(js_error)
    }
}

struct Progress(f64);

impl FromArg for Progress {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Progress, JsValue> {
        value.as_f64().map(Progress).ok_or_else(|| wrong_argument(name, "a number from 0 to 1"))
    }
}

#[derive(Default)]
struct StickerIndices(Vec<usize>);

impl FromArg for StickerIndices {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<StickerIndices, JsValue> {
        let index = |each: JsValue| u32::from_arg(name, &each).ok().map(|index| index as usize);
        let indices = list(value).and_then(|list| list.iter().map(index).collect());
        indices.map(StickerIndices).ok_or_else(|| wrong_argument(name, "a list of sticker indices"))
    }
}

/// Draws a cube as SVG text, with no script, font or outside reference. `text` is anything that `read_cube` reads, or
/// 24, 54 or 96 of `URFDLB?-`, where `?` and `-` are grey. The cube may be impossible, and its centres may have moved.
#[wasm_bindgen]
pub fn draw_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DrawOptions")] options: JsValue,
) -> Result<String, JsValue> {
    let (given, defaults) = (read_options::<DrawOptions>(&options)?, draw::Options::default());
    let CubeText(text) = CubeText::from_arg("text", &text)?;
    let options = draw::Options {
        view: given.view.get()?.unwrap_or(defaults.view),
        colors: given.colors.get()?,
        mask: given.mask.get()?.unwrap_or(defaults.mask),
        arrows: given.arrows.get()?.map(|CubeText(text)| text),
        progress: given.progress.get()?.map_or(defaults.progress, |progress| progress.0),
        below: given.below.get()?.unwrap_or(defaults.below),
        left: given.left.get()?.unwrap_or(defaults.left),
        outlined: given.outlined.get()?.unwrap_or_default().0,
        dashed: given.dashed.get()?.unwrap_or_default().0,
        marks: given.marks.get()?.unwrap_or(defaults.marks),
        read: given.read.get()?,
    };
    draw::draw_cube(&text, &options).map_err(|error| {
        let thrown = js_error_in(&text, error.clone());
        if let DrawError::Option(error) = error {
            set_option_name(&thrown, error.option());
        }
        thrown
    })
}
