//! The exports, called as JavaScript calls them, in the real wasm module.
#![cfg(target_arch = "wasm32")]

mod board;
mod classic;
mod cube;
mod judge;
mod options;
mod read;

use wasm_bindgen::JsValue;

/// A JavaScript value written as JSON.
fn js(json: &str) -> JsValue {
    js_sys::JSON::parse(json).unwrap()
}

/// A property of a result or an error, as JSON.
fn field(value: &JsValue, name: &str) -> String {
    let value = js_sys::Reflect::get(value, &name.into()).unwrap();
    js_sys::JSON::stringify(&value).unwrap().as_string().unwrap_or_default()
}
