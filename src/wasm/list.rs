//! Reading lists and timers' files.

use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::arguments::limited_text;
use super::errors::StringOffsets;
use super::read::{read_rows, read_with};
use super::results::to_js;
use crate::error::{Code, Coded};
use crate::read::{ListedCube, MAX_LIST_BYTES, PastedCube, Problem, ReadError};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A row of a list. It has either a `cube` or an `error`. */
export interface ListedCube {
  /** The line of its fault, or else the line where it starts, from 1. */
  line: number;
  /** Its number, name or time, as written. */
  label?: string;
  cube?: PastedCube;
  /** The fields of the error that the row alone would throw. Its `span` counts from the start of the whole text. */
  error?: Pick<TurnwiseError, "code" | "message" | "detail" | "span">;
}
"#;

#[derive(Serialize)]
struct Row<'a> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cube: Option<&'a PastedCube>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(light, serde(skip), expect(dead_code))]
    error: Option<RowError<'a>>,
}

#[derive(Serialize)]
struct RowError<'a> {
    code: Code,
    message: String,
    detail: &'a ReadError,
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<[usize; 2]>,
}

fn list_text(value: &JsValue) -> Result<String, JsValue> {
    let too_long = Problem::ListTooLong { megabytes: MAX_LIST_BYTES >> 20 };
    limited_text("text", value, MAX_LIST_BYTES, ReadError::from(too_long))
}

/// Reads every cube of a list or a timer's file; other text gives one.
#[cfg(not(light))]
#[wasm_bindgen(unchecked_return_type = "PastedCube[]")]
pub fn read_cubes(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&read_with(crate::read::read_cubes, &list_text(&text)?, &options)?))
}

/// Reads every row of a list or a timer's file, each to its cube or its error; other text gives one row.
#[wasm_bindgen(unchecked_return_type = "ListedCube[]")]
pub fn read_list(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let text = list_text(&text)?;
    let mut offsets = StringOffsets::new(&text);
    let row = |ListedCube { line, label, cube }| {
        // The light module gives no row with an error, and has no room for the messages.
        let error = cube.as_ref().err().filter(|_| !cfg!(light)).map(|error| RowError {
            code: error.code(),
            message: error.to_string(),
            detail: error,
            span: error.span().map(|span| offsets.of(span)),
        });
        to_js(&Row { line, label, cube: cube.as_ref().ok(), error })
    };
    Ok(read_with(read_rows, &text, &options)?.into_iter().map(row).collect::<Array>().into())
}
