//! Turns a Rust result into JavaScript data.

use serde::Serialize;
use wasm_bindgen::JsValue;

/// A Rust value as plain JavaScript data.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect("results hold only strings, small numbers and lists")
}
