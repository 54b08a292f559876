//! Checks and converts the values that JavaScript passes in.

use std::str::FromStr;
use std::time::Duration;

use js_sys::{Array, JsString};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::errors::{js_error, js_error_in};
use crate::cube::{Color, Face, Move, Size, Stickers};
use crate::error::{Code, Coded};
use crate::read::{Layout, Problem, ReadError, Sizes};
use crate::search::{Metric, TableSize};
use crate::text::MAX_BYTES;

/// A wrong argument or option, as opposed to a wrong puzzle.
#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CallError {
    /// An argument or option has the wrong type or value.
    #[error("`{name}` must be {expected}.")]
    WrongArgument {
        /// The argument or option.
        name: &'static str,
        /// What it takes.
        expected: &'static str,
    },
    /// An option that the function does not have.
    #[error("There is no option `{name}`. The options are: {}.", known.join(", "))]
    UnknownOption {
        /// The name as given.
        name: String,
        /// The function's options.
        known: Vec<&'static str>,
    },
}

impl Coded for CallError {
    fn code(&self) -> Code {
        Code::InvalidOption
    }
}

/// The error for an argument or option that is not what `expected` describes.
pub fn wrong_argument(name: &'static str, expected: &'static str) -> JsValue {
    js_error(CallError::WrongArgument { name, expected })
}

/// A type that an argument or an option can have.
pub trait FromArg: Sized {
    /// Checks and converts `value`. `name` is the argument or option, for the error.
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Self, JsValue>;
}

/// A string argument. One longer than `limit` throws `too_long` before it is copied, as wasm memory never shrinks.
pub fn limited_text(
    name: &'static str,
    value: &JsValue,
    limit: usize,
    too_long: impl Coded,
) -> Result<String, JsValue> {
    if value.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > limit) {
        return Err(js_error(too_long));
    }
    value.as_string().ok_or_else(|| wrong_argument(name, "a string"))
}

/// Parses a string argument. Any failure says that it must be `expected`.
pub fn parse<T: FromStr>(name: &'static str, value: &JsValue, expected: &'static str) -> Result<T, JsValue> {
    value.as_string().and_then(|text| text.parse().ok()).ok_or_else(|| wrong_argument(name, expected))
}

/// Text for one of the cube's readers: stickers, moves or a mask.
pub struct CubeText(pub String);

impl FromArg for CubeText {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<CubeText, JsValue> {
        limited_text(name, value, MAX_BYTES, ReadError::from(Problem::TextTooLong)).map(CubeText)
    }
}

/// Moves in any notation, given as text or as a list. A span counts in the list joined by spaces.
pub struct MovesText(String);

impl FromArg for MovesText {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<MovesText, JsValue> {
        let text = match value.dyn_ref::<Array>() {
            Some(list) if list.iter().all(|each| each.is_string()) => list.join(" ").into(),
            _ if value.is_string() => value.clone(),
            _ => return Err(wrong_argument(name, "moves, as text or as a list")),
        };
        Ok(MovesText(CubeText::from_arg(name, &text)?.0))
    }
}

impl MovesText {
    /// The moves on a cube of `size`.
    pub fn on(&self, size: Size) -> Result<Vec<Move>, JsValue> {
        crate::read::read_moves_for(size, &self.0).map_err(|error| js_error_in(&self.0, error))
    }
}

impl FromArg for bool {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<bool, JsValue> {
        value.as_bool().ok_or_else(|| wrong_argument(name, "true or false"))
    }
}

impl FromArg for u32 {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<u32, JsValue> {
        let number = value.as_f64().filter(|&number| f64::from(number as u32) == number);
        let expected = "a whole number from 0 to 4294967295";
        number.map(|number| number as u32).ok_or_else(|| wrong_argument(name, expected))
    }
}

/// A number from 0 to `Infinity`, rounded down.
pub struct Count(pub u64);

impl FromArg for Count {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Count, JsValue> {
        let number = value.as_f64().filter(|&number| number >= 0.0);
        let expected = "a number from 0 to Infinity";
        number.map(|number| Count(number as u64)).ok_or_else(|| wrong_argument(name, expected))
    }
}

/// From a number of milliseconds, up to `Infinity`.
impl FromArg for Duration {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Duration, JsValue> {
        let milliseconds = value.as_f64().filter(|&number| number >= 0.0);
        let milliseconds =
            milliseconds.ok_or_else(|| wrong_argument(name, "a number of milliseconds, 0 or more"))?;
        Ok(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or(Duration::MAX))
    }
}

/// From facelets. The cube may be impossible.
impl FromArg for Stickers {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Stickers, JsValue> {
        let stickers = value.as_string().and_then(|text| Stickers::from_facelets(&text));
        stickers.ok_or_else(|| wrong_argument(name, "24, 54 or 96 of the letters URFDLB"))
    }
}

impl FromArg for Size {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Size, JsValue> {
        let size = Size::ALL.iter().find(|size| value.as_f64() == Some(size.layers() as f64));
        size.copied().ok_or_else(|| wrong_argument(name, "2, 3 or 4"))
    }
}

impl FromArg for Sizes {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Sizes, JsValue> {
        if value.as_string().is_some_and(|text| text == "any") {
            return Ok(Sizes::Any);
        }
        Size::from_arg(name, value).map(Sizes::Only).map_err(|_| wrong_argument(name, "2, 3, 4 or \"any\""))
    }
}

impl FromArg for Face {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Face, JsValue> {
        let expected = "one of the letters URFDLB";
        Face::from_letter(parse(name, value, expected)?).ok_or_else(|| wrong_argument(name, expected))
    }
}

/// From an initial.
impl FromArg for Color {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Color, JsValue> {
        let expected = "one of the initials wrgyob";
        Color::from_initial(parse(name, value, expected)?).ok_or_else(|| wrong_argument(name, expected))
    }
}

impl FromArg for Layout {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Layout, JsValue> {
        parse(name, value, "\"net\", \"moves\", or an order of the six face letters such as \"URFDLB\"")
    }
}

impl FromArg for Metric {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Metric, JsValue> {
        parse(name, value, "\"htm\" or \"qtm\"")
    }
}

impl FromArg for TableSize {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<TableSize, JsValue> {
        parse(name, value, "\"small\", \"standard\" or \"large\"")
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &mut [u8]);
}

/// A random number generator that repeats for a given `seed`, and is unpredictable for `undefined`.
pub fn rng_from_seed(seed: &JsValue) -> Result<Xoshiro256PlusPlus, JsValue> {
    if seed.is_undefined() {
        let mut bytes = [0; 32];
        get_random_values(&mut bytes);
        return Ok(Xoshiro256PlusPlus::from_seed(bytes));
    }
    Ok(Xoshiro256PlusPlus::seed_from_u64(u32::from_arg("seed", seed)?.into()))
}
