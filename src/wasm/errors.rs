//! Turns a Rust error into the `Error` that JavaScript catches.

use std::ops::Range;

use js_sys::Reflect;

use wasm_bindgen::prelude::*;

use super::results::to_js;
use crate::error::Coded;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What every function throws. */
export interface TurnwiseError extends Error {
  code: Code;
  /** The text at fault, as `[start, end]` in string offsets. */
  span?: [number, number];
  /** The option that is at fault, and that `span` and `stickers` point into. */
  option?: string;
  /** The stickers at fault, as indices 0–53. */
  stickers?: number[];
  /** The facts behind `message`, for translating it. */
  detail: { kind: string };
}

/** The `code` of an error in loading or running the solver, rather than in an input. It has no `detail`. */
export type FailureCode = "unsupported" | "load-failed" | "worker-died" | "not-initialized" | "freed";
"#;

/// Fails to load in an engine that computes SIMD wrongly, because a wrong lower bound would go unnoticed.
#[wasm_bindgen(start, private)]
fn check_simd() -> Result<(), JsValue> {
    if crate::search::simd_works() {
        return Ok(());
    }
    let error =
        js_sys::Error::new("This browser computes WebAssembly SIMD wrongly. Update it, or use another.");
    error.set_name("NotSupportedError");
    Reflect::set(&error, &"code".into(), &"unsupported".into())?;
    Err(error.into())
}

/// The `Error` for a failure that does not point into text.
pub fn js_error(error: impl Coded) -> JsValue {
    js_error_in("", error)
}

/// The `Error` for a failure to read `text`.
pub fn js_error_in(text: &str, error: impl Coded) -> JsValue {
    if cfg!(light) {
        // The call is repeated on the full module, which has the messages.
        return JsValue::NULL;
    }
    let exception = JsValue::from(js_sys::Error::new(&error.to_string()));
    let set = |name: &str, value: JsValue| {
        Reflect::set(&exception, &name.into(), &value).expect("a new Error takes properties");
    };
    set("code", to_js(&error.code()));
    set("detail", to_js(&error));
    if let Some(span) = error.span() {
        set("span", to_js(&StringOffsets::new(text).of(span)));
    }
    if let Some(stickers) = error.stickers() {
        set("stickers", to_js(&stickers));
    }
    exception
}

/// Turns spans of bytes into the UTF-16 units that JavaScript counts. Spans that come in order are counted only once.
pub struct StringOffsets<'a> {
    text: &'a str,
    byte: usize,
    unit: usize,
}

impl<'a> StringOffsets<'a> {
    pub fn new(text: &'a str) -> StringOffsets<'a> {
        StringOffsets { text, byte: 0, unit: 0 }
    }

    pub fn of(&mut self, span: Range<usize>) -> [usize; 2] {
        if span.start < self.byte {
            *self = StringOffsets::new(self.text);
        }
        [span.start, span.end].map(|byte| {
            while let Some(each) = self.text[self.byte..].chars().next().filter(|_| self.byte < byte) {
                (self.byte, self.unit) = (self.byte + each.len_utf8(), self.unit + each.len_utf16());
            }
            self.unit
        })
    }
}
