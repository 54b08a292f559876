//! Reading, diagnosing and playing a cube.

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{CubeText, FromArg};
use super::errors::js_error_in;
#[cfg(light)]
pub use super::light::{diagnose, goal_layout, read, read_legal, read_legal_cube, read_list as read_rows};
use super::options::{OptionValue, options, read_options};
use super::partial::PartialStickers;
use super::results::to_js;
use crate::cube::{self, Cube, Face, LegalCube, Stickers};
use crate::read::{Layout, ReadError, ReadOptions as CheckedOptions, Sizes};
#[cfg(not(light))]
pub use crate::read::{goal_layout, read, read_legal, read_legal_cube, read_list as read_rows};

options! {
    /// How to read a cube's text.
    #[derive(Tsify)]
    pub struct ReadOptions {
        /// `net`, `moves`, or any order of the six face letters. Detected if absent.
        #[tsify(optional, type = "string | undefined")]
        pub layout: OptionValue<Layout>,
        /// The only size to accept, which bare moves are then for. If absent, one cube has the size that its text shows,
        /// and a list keeps to 3. With `any`, a list has cubes of every size.
        #[tsify(optional, type = "Size | \"any\" | undefined")]
        pub size: OptionValue<Sizes>,
    }

    /// A goal, and how to read the text of both cubes.
    #[derive(Tsify)]
    pub struct WithGoal {
        /// The cube to reach, as stickers or moves. Solved if absent.
        #[tsify(optional, type = "string | undefined")]
        pub goal: OptionValue<CubeText>,
        #[serde(flatten)]
        pub read: ReadOptions,
    }
}

impl ReadOptions {
    /// The options as the readers take them.
    pub fn get(&self) -> Result<CheckedOptions, JsValue> {
        Ok(CheckedOptions { layout: self.layout.get()?, sizes: self.size.get()?.unwrap_or_default() })
    }

    /// The legal 3×3×3 in the argument `text`.
    #[cfg(not(light))]
    pub fn cube(&self, text: &JsValue) -> Result<Cube, JsValue> {
        let options = self.get()?;
        CubeText::from_arg("text", text)?.legal_cube(options)
    }
}

impl WithGoal {
    /// The 3×3×3 of the option `goal`, or a solved one.
    pub fn goal_cube(&self) -> Result<Cube, JsValue> {
        let start = self.read.get()?;
        Ok(self.goal.and_then(|text| text.legal_cube(text.goal_options(start)))?.unwrap_or_else(Cube::solved))
    }
}

impl CubeText {
    /// The legal 3×3×3 that the text describes.
    pub fn legal_cube(&self, options: impl Into<CheckedOptions>) -> Result<Cube, JsValue> {
        read_legal(&self.0, options.into()).map_err(|error| js_error_in(&self.0, error))
    }

    /// The legal cube of any size that the text describes.
    pub fn legal_cube_of_any_size(&self, options: CheckedOptions) -> Result<LegalCube, JsValue> {
        read_legal_cube(&self.0, options).map_err(|error| js_error_in(&self.0, error))
    }

    /// How to read the text as the goal of a cube that was read with `start`.
    pub fn goal_options(&self, start: CheckedOptions) -> CheckedOptions {
        CheckedOptions { layout: goal_layout(&self.0, start), ..start }
    }
}

/// Calls `read` on `text`, with the options from a [`ReadOptions`] object.
pub fn read_with<'a, T>(
    read: fn(&'a str, CheckedOptions) -> Result<T, ReadError>,
    text: &'a str,
    options: &JsValue,
) -> Result<T, JsValue> {
    read(text, read_options::<ReadOptions>(options)?.get()?).map_err(|error| js_error_in(text, error))
}

/// Reads one cube in any form: stickers, moves, pieces, a link or a reconstruction. It may be impossible.
#[cfg(not(light))]
#[wasm_bindgen(unchecked_return_type = "PastedCube")]
pub fn read_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&read_with(crate::read::read_pasted, &CubeText::from_arg("text", &text)?.0, &options)?))
}

#[cfg(not(light))]
fn diagnose(text: &str, options: CheckedOptions) -> Result<cube::Diagnosis, ReadError> {
    Ok(crate::read::diagnose(&read(text, options)?))
}

/// Every fault of the cube that `read_cube` reads, and the legal cubes that one mistake in entering it would explain.
#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&read_with(diagnose, &CubeText::from_arg("text", &text)?.0, &options)?))
}

/// Plays moves in any notation on 24, 54 or 96 of the letters `URFDLB`.
#[wasm_bindgen(unchecked_return_type = "Play")]
pub fn play_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] facelets: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: JsValue,
) -> Result<JsValue, JsValue> {
    let (start, text) = (Stickers::from_arg("facelets", &facelets)?, CubeText::from_arg("moves", &moves)?.0);
    Ok(to_js(&crate::read::play(&start, &text).map_err(|error| js_error_in(&text, error))?))
}

/// Fills in each `?` among 54 of `URFDLB?` that can be only one colour. The centres may be any six different
/// letters. If one is missing, or no legal cube fits, the text comes back as it was. So does a 2×2×2 or a 4×4×4.
#[wasm_bindgen]
pub fn forced_stickers(
    #[wasm_bindgen(unchecked_param_type = "string")] partial: JsValue,
) -> Result<String, JsValue> {
    let PartialStickers(stickers) = PartialStickers::from_arg("partial", &partial)?;
    Ok(cube::forced_stickers(&stickers).map(|color| color.map_or('?', Face::letter)).iter().collect())
}
