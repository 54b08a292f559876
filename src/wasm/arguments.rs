//! Checks the arguments and options that JavaScript passes in.

use std::time::Duration;

use js_sys::{Array, JsString, Map, Object, Reflect};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::errors::js_error;
use crate::cube::{Face, Stickers};
use crate::error::{Code, Coded};
use crate::search::{Metric, TableSize};
use crate::text::MAX_BYTES;

/// A call that is wrong whatever puzzle it holds.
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
        known: &'static [&'static str],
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

/// A string argument.
fn text(name: &'static str, value: &JsValue) -> Result<String, JsValue> {
    value.as_string().ok_or_else(|| wrong_argument(name, "a string"))
}

/// A string argument, or `too_long` before it is copied if it is past the limit: wasm memory never shrinks.
pub fn limited_text(name: &'static str, value: &JsValue, too_long: impl Coded) -> Result<String, JsValue> {
    text_within(name, value, MAX_BYTES, too_long)
}

/// The same with another limit.
pub fn text_within(
    name: &'static str,
    value: &JsValue,
    limit: usize,
    too_long: impl Coded,
) -> Result<String, JsValue> {
    if value.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize > limit) {
        return Err(js_error(too_long));
    }
    text(name, value)
}

/// A whole number that fits 32 bits.
pub fn whole(name: &'static str, value: &JsValue) -> Result<u32, JsValue> {
    let number = value.as_f64().filter(|&number| f64::from(number as u32) == number);
    number
        .map(|number| number as u32)
        .ok_or_else(|| wrong_argument(name, "a whole number from 0 to 4294967295"))
}

/// A count of nodes, up to `Infinity`.
pub fn amount(name: &'static str, value: &JsValue) -> Result<u64, JsValue> {
    let number = value.as_f64().filter(|&number| number >= 0.0);
    number.map(|number| number as u64).ok_or_else(|| wrong_argument(name, "a number from 0 to Infinity"))
}

/// Stickers in the project's own form, legal or not.
pub fn facelets(name: &'static str, value: &JsValue) -> Result<Stickers, JsValue> {
    let stickers = value.as_string().and_then(|text| Stickers::from_facelets(&text));
    stickers.ok_or_else(|| wrong_argument(name, "54 of the letters URFDLB"))
}

/// A face's letter.
pub fn face(name: &'static str, value: &JsValue) -> Result<Face, JsValue> {
    let letter = value.as_string().and_then(|text| text.parse().ok());
    letter.and_then(Face::from_letter).ok_or_else(|| wrong_argument(name, "one of the letters URFDLB"))
}

/// A number of milliseconds, up to `Infinity`.
pub fn duration(name: &'static str, value: &JsValue) -> Result<Duration, JsValue> {
    let milliseconds = value.as_f64().filter(|&number| number >= 0.0);
    let milliseconds =
        milliseconds.ok_or_else(|| wrong_argument(name, "a number of milliseconds, 0 or more"))?;
    Ok(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or(Duration::MAX))
}

/// A metric's name.
pub fn metric(name: &'static str, value: &JsValue) -> Result<Metric, JsValue> {
    value
        .as_string()
        .and_then(|text| text.parse().ok())
        .ok_or_else(|| wrong_argument(name, "\"htm\" or \"qtm\""))
}

/// A table size's name.
pub fn table_size(name: &'static str, value: &JsValue) -> Result<TableSize, JsValue> {
    let size = value.as_string().and_then(|text| text.parse().ok());
    size.ok_or_else(|| wrong_argument(name, "\"small\", \"standard\" or \"large\""))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

/// A generator that repeats for a given `seed`, and is unpredictable for `undefined`.
pub fn rng_from_seed(seed: &JsValue) -> Result<Xoshiro256PlusPlus, JsValue> {
    if seed.is_undefined() {
        let mut bytes = [0; 32];
        fill_at_random(&mut bytes);
        return Ok(Xoshiro256PlusPlus::from_seed(bytes));
    }
    Ok(Xoshiro256PlusPlus::seed_from_u64(whole("seed", seed)?.into()))
}

/// An options object whose keys are all known.
#[derive(Debug)]
pub struct Options(Object);

impl Options {
    /// Accepts `undefined`, `null`, or an object with no keys but `known`.
    pub fn new(value: &JsValue, known: &'static [&'static str]) -> Result<Options, JsValue> {
        if value.is_null_or_undefined() {
            return Ok(Options(Object::new()));
        }
        let object = Object::try_from(value).filter(|_| !Array::is_array(value) && !value.has_type::<Map>());
        let object = object.ok_or_else(|| wrong_argument("options", "a plain object"))?;
        let mut names = Object::keys(object).into_iter().filter_map(|key| key.as_string());
        match names.find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(js_error(CallError::UnknownOption { name, known })),
            None => Ok(Options(object.clone())),
        }
    }

    /// An option converted by `read`, or `None` if it is absent or `undefined`.
    pub fn get<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&'static str, &JsValue) -> Result<T, JsValue>,
    ) -> Result<Option<T>, JsValue> {
        self.require(name, |name, value| (!value.is_undefined()).then(|| read(name, value)).transpose())
    }

    /// An option that must be there: `read` is left to refuse `undefined`.
    pub fn require<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&'static str, &JsValue) -> Result<T, JsValue>,
    ) -> Result<T, JsValue> {
        read(name, &Reflect::get(&self.0, &name.into())?).inspect_err(|error| {
            // Or its `span` would seem to point into the main argument.
            let _ = Reflect::set(error, &"option".into(), &name.into());
        })
    }
}
