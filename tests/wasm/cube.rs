use turnwise::wasm::cube::random_cube;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{field, js};

#[wasm_bindgen_test]
fn a_seed_repeats_a_random_cube() {
    assert_eq!(random_cube(js("7")).unwrap(), random_cube(js("7")).unwrap());
    assert_ne!(random_cube(JsValue::UNDEFINED).unwrap(), random_cube(JsValue::UNDEFINED).unwrap());
    assert_eq!(field(&random_cube(js("1.5")).unwrap_err(), "code"), r#""invalid-option""#);
}
