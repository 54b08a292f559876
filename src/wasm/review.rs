//! Reviewing a person's solve.

use std::sync::LazyLock;

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{CubeText, FromArg, MovesText, parse};
use super::method::one_of;
use super::options::{OptionValue, options, read_options};
use super::read::ReadOptions;
use super::results::to_js;
use crate::cube::Size;
use crate::method::{self, ReviewMethod};

options! {
    /// The options of a review.
    #[derive(Tsify)]
    pub struct ReviewOptions {
        /// It is detected if absent.
        #[tsify(optional, type = "ReviewMethod | undefined")]
        method: OptionValue<ReviewMethod>,
    }

    struct ReviewSolveOptions {
        review: ReviewOptions,
        read: ReadOptions,
    }
}

impl FromArg for ReviewMethod {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<ReviewMethod, JsValue> {
        static EXPECTED: LazyLock<String> = LazyLock::new(|| one_of(ReviewMethod::NAMES));
        parse(name, value, &EXPECTED)
    }
}

/// Splits a person's solve of a 3×3×3 into its stages, and gives the best that each one offered.
#[wasm_bindgen(unchecked_return_type = "SolveReview")]
pub fn review_solve(
    #[wasm_bindgen(unchecked_param_type = "string")] scramble: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string | readonly string[]")] moves: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReviewOptions & ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options: ReviewSolveOptions = read_options(&options)?;
    let cube = CubeText::from_arg("scramble", &scramble)?.legal_cube(options.read.get()?)?;
    let moves = MovesText::from_arg("moves", &moves)?.on(Size::Three)?;
    Ok(to_js(&method::review_solve(&cube, &moves, options.review.method.get()?)))
}
