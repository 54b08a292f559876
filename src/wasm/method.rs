//! Solving in stages, and reviewing a learner's moves.

use std::sync::LazyLock;

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{CubeText, FromArg, parse};
use super::cube::size_option;
use super::errors::{js_error, js_error_in};
use super::options::{OptionValue, options, read_options};
use super::read::ReadOptions;
use super::results::to_js;
use crate::cube::{Face, LegalCube, Stickers};
use crate::method::{self, Method};

options! {
    /// The method of a lesson.
    #[derive(Tsify)]
    pub struct WithMethod {
        /// `"beginner"` if absent.
        #[tsify(optional, type = "Method | undefined")]
        method: OptionValue<Method>,
    }

    /// The options of a lesson.
    #[derive(Tsify)]
    pub struct LessonOptions {
        #[serde(flatten)]
        method: WithMethod,
        /// The colour to solve first, by its letter in the facelets. `"U"` if absent.
        #[tsify(optional, type = "Face | undefined")]
        first: OptionValue<Face>,
    }

    struct SolveInStagesOptions {
        lesson: LessonOptions,
        read: ReadOptions,
    }

    struct RankOptions {
        method: WithMethod,
        read: ReadOptions,
    }
}

impl WithMethod {
    fn get(&self) -> Result<Method, JsValue> {
        Ok(self.method.get()?.unwrap_or_default())
    }
}

impl LessonOptions {
    fn method_and_first(&self) -> Result<(Method, Face), JsValue> {
        let first = self.first.get()?.unwrap_or(Face::U);
        Ok((self.method.get()?, first))
    }
}

impl FromArg for Method {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Method, JsValue> {
        static EXPECTED: LazyLock<String> = LazyLock::new(|| one_of(Method::NAMES));
        parse(name, value, &EXPECTED)
    }
}

/// Names as an error lists them: `"a", "b" or "c"`.
pub fn one_of(names: &[&str]) -> String {
    let quoted = Vec::from_iter(names.iter().map(|name| format!("\"{name}\"")));
    let (last, others) = quoted.split_last().expect("there are methods");
    format!("{} or {last}", others.join(", "))
}

fn legal_cube(text: &JsValue, options: &ReadOptions) -> Result<LegalCube, JsValue> {
    let options = options.get()?;
    CubeText::from_arg("text", text)?.legal_cube_of_any_size(options)
}

/// The methods that a size of cube has lessons for.
#[wasm_bindgen(unchecked_return_type = "Method[]")]
pub fn lesson_methods(
    #[wasm_bindgen(unchecked_optional_param_type = "WithSize")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&Vec::from_iter(Method::of(size_option(&options)?))))
}

/// Solves a cube as people do: in stages, with what to look for at each step.
#[wasm_bindgen(unchecked_return_type = "Lesson")]
pub fn solve_in_stages(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LessonOptions & ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options: SolveInStagesOptions = read_options(&options)?;
    let (method, first) = options.lesson.method_and_first()?;
    let cube = legal_cube(&text, &options.read)?;
    Ok(to_js(&method::continue_in_stages(cube.stickers(), method, first).map_err(js_error)?))
}

/// `solve_in_stages` from a state of a lesson, whose centres may lie anywhere. The new lesson keeps its letters.
#[wasm_bindgen(unchecked_return_type = "Lesson")]
pub fn continue_in_stages(
    #[wasm_bindgen(unchecked_param_type = "string")] facelets: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LessonOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (method, first) = read_options::<LessonOptions>(&options)?.method_and_first()?;
    let state = Stickers::from_arg("facelets", &facelets)?;
    Ok(to_js(&method::continue_in_stages(&state, method, first).map_err(js_error)?))
}

/// Tells what a learner's moves, made on a state of a lesson, did for the stage that the cube was in.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review_attempt(
    #[wasm_bindgen(unchecked_param_type = "string")] facelets: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LessonOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (method, first) = read_options::<LessonOptions>(&options)?.method_and_first()?;
    let before = Stickers::from_arg("facelets", &facelets)?;
    let CubeText(text) = CubeText::from_arg("moves", &moves)?;
    let moves =
        crate::read::read_moves_for(before.size(), &text).map_err(|error| js_error_in(&text, error))?;
    Ok(to_js(&method::review_attempt(&before, &moves, method, first).map_err(js_error)?))
}

/// How far along a cube is with each colour as the first, the furthest first.
#[wasm_bindgen(unchecked_return_type = "Standing[]")]
pub fn rank_first_faces(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WithMethod & ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options: RankOptions = read_options(&options)?;
    let cube = legal_cube(&text, &options.read)?;
    Ok(to_js(&method::rank_first_faces(&cube, options.method.get()?).map_err(js_error)?))
}
