//! Reading, diagnosing and playing a cube.

use wasm_bindgen::prelude::*;

use super::arguments::{self, Options, wrong_argument};
use super::errors::{js_error_in, to_js};
#[cfg(light)]
pub use super::light::{goal_layout, read, read_legal};
use crate::cube::{self, Cube, Face};
use crate::read::{Layout, Problem, ReadError};
#[cfg(not(light))]
pub use crate::read::{goal_layout, read, read_legal};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** How to read a cube's text. */
export interface ReadOptions {
  /** `net`, `moves`, or any order of the six face letters. Detected if absent. */
  layout?: string | undefined;
}
"#;

/// A layout's name.
pub fn layout(name: &'static str, value: &JsValue) -> Result<Layout, JsValue> {
    let layout = value.as_string().and_then(|text| text.parse().ok());
    layout.ok_or_else(|| {
        wrong_argument(name, "\"net\", \"moves\", or an order of the six face letters such as \"URFDLB\"")
    })
}

/// Text that describes a legal cube.
pub fn legal_cube(name: &'static str, value: &JsValue, layout: Option<Layout>) -> Result<Cube, JsValue> {
    let text = cube_text(name, value)?;
    read_legal(&text, layout).map_err(|error| js_error_in(&text, error))
}

/// The option `goal`, beside a start that is read in `layout`.
pub fn goal(options: &Options, layout: Option<Layout>) -> Result<Cube, JsValue> {
    let goal = options
        .get("goal", |name, value| legal_cube(name, value, goal_layout(&cube_text(name, value)?, layout)))?;
    Ok(goal.unwrap_or_else(Cube::solved))
}

fn cube_text(name: &'static str, value: &JsValue) -> Result<String, JsValue> {
    arguments::limited_text(name, value, ReadError::from(Problem::TextTooLong))
}

pub fn read_with<T>(
    read: fn(&str, Option<Layout>) -> Result<T, ReadError>,
    text: &str,
    options: &JsValue,
) -> Result<T, JsValue> {
    let layout = Options::new(options, &["layout"])?.get("layout", layout)?;
    read(text, layout).map_err(|error| js_error_in(text, error))
}

/// Reads one cube in any form: stickers, moves, pieces, a link or a reconstruction. It may be impossible.
#[cfg(not(light))]
#[wasm_bindgen(unchecked_return_type = "PastedCube")]
pub fn read_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&read_with(cube::read_pasted, &cube_text("text", &text)?, &options)?))
}

/// Every fault of the cube that `read_cube` reads, and the legal cubes one slip away from it.
#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&cube::diagnose(&read_with(read, &cube_text("text", &text)?, &options)?)))
}

/// Plays moves in any notation on 54 of the letters `URFDLB`.
#[wasm_bindgen(unchecked_return_type = "Play")]
pub fn play_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] facelets: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: JsValue,
) -> Result<JsValue, JsValue> {
    let (start, text) = (arguments::facelets("facelets", &facelets)?, cube_text("moves", &moves)?);
    Ok(to_js(&cube::play(&start, &text).map_err(|error| js_error_in(&text, error))?))
}

/// Fills in each `?` among 54 of `URFDLB?` that can be only one colour. The centres may be any six different
/// letters. If one is missing, or no legal cube fits, the text comes back as it was.
#[wasm_bindgen]
pub fn forced_stickers(
    #[wasm_bindgen(unchecked_param_type = "string")] partial: JsValue,
) -> Result<String, JsValue> {
    let stickers = super::partial::stickers(&partial)?;
    Ok(cube::forced_stickers(&stickers).map(|color| color.map_or('?', Face::letter)).iter().collect())
}
