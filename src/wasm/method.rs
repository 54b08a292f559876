//! Solving in stages, and following a learner.

use std::sync::LazyLock;

use wasm_bindgen::prelude::*;

use super::arguments::{self, Options, wrong_argument};
use super::errors::{js_error, js_error_in, to_js};
use super::read::{layout, legal_cube};
use crate::cube::{self, Face};
use crate::method::{self, Method};
use crate::read::{Problem, ReadError};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Which lesson is meant. */
export interface LessonOptions {
  /** `"beginner"` if absent. */
  method?: Method | undefined;
  /** The colour to solve first, by its letter in the facelets. `"U"` if absent. */
  first?: Face | undefined;
}
"#;

fn chosen_method(options: &Options) -> Result<Method, JsValue> {
    static EXPECTED: LazyLock<String> = LazyLock::new(|| {
        let quoted = Vec::from_iter(Method::NAMES.iter().map(|name| format!("\"{name}\"")));
        let (last, others) = quoted.split_last().expect("there are methods");
        format!("{} or {last}", others.join(", "))
    });
    let method = options.get("method", |name, value| {
        let method = value.as_string().and_then(|text| text.parse().ok());
        method.ok_or_else(|| wrong_argument(name, &EXPECTED))
    })?;
    Ok(method.unwrap_or_default())
}

fn chosen_lesson(options: &Options) -> Result<(Method, Face), JsValue> {
    let first = options.get("first", arguments::face)?;
    Ok((chosen_method(options)?, first.unwrap_or(Face::U)))
}

/// Solves a cube as people do: in stages, with what to look for at each step.
#[wasm_bindgen(unchecked_return_type = "Lesson")]
pub fn solve_in_stages(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LessonOptions & ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options = Options::new(&options, &["method", "first", "layout"])?;
    let (method, first) = chosen_lesson(&options)?;
    let cube = legal_cube("text", &text, options.get("layout", layout)?)?;
    Ok(to_js(&method::solve_in_stages(&cube, method, first)))
}

/// `solve_in_stages` from a state of a lesson, whose centres may lie anywhere. The new lesson keeps its letters.
#[wasm_bindgen(unchecked_return_type = "Lesson")]
pub fn continue_in_stages(
    #[wasm_bindgen(unchecked_param_type = "string")] facelets: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LessonOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (method, first) = chosen_lesson(&Options::new(&options, &["method", "first"])?)?;
    let state = arguments::facelets("facelets", &facelets)?;
    Ok(to_js(&method::continue_in_stages(&state, method, first).map_err(js_error)?))
}

/// Tells what a learner's moves, made on a state of a lesson, did for the stage that the cube was in.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review_attempt(
    #[wasm_bindgen(unchecked_param_type = "string")] facelets: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LessonOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (method, first) = chosen_lesson(&Options::new(&options, &["method", "first"])?)?;
    let before = arguments::facelets("facelets", &facelets)?;
    let text = arguments::limited_text("moves", &moves, ReadError::from(Problem::TextTooLong))?;
    let moves = cube::read_moves(&text).map_err(|error| js_error_in(&text, error))?;
    Ok(to_js(&method::review_attempt(&before, &moves, method, first).map_err(js_error)?))
}

/// How far along a cube is with each colour as the first, the furthest first.
#[wasm_bindgen(unchecked_return_type = "Standing[]")]
pub fn rank_first_faces(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Pick<LessonOptions, \"method\"> & ReadOptions")]
    options: JsValue,
) -> Result<JsValue, JsValue> {
    let options = Options::new(&options, &["method", "layout"])?;
    let cube = legal_cube("text", &text, options.get("layout", layout)?)?;
    Ok(to_js(&method::rank_first_faces(&cube, chosen_method(&options)?)))
}
