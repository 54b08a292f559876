use turnwise::wasm::classic::{ClassicSearch, trace_board, trace_cube};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{field, js};

const NONE: JsValue = JsValue::UNDEFINED;

#[wasm_bindgen_test]
fn the_classic_search_stops_at_its_answer_or_its_limit() {
    let step = |options| ClassicSearch::new("R U F".into(), js(options)).unwrap().step(1e9.into()).unwrap();
    assert_eq!(field(&step("{}"), "moves"), r#"["F'","U'","R'"]"#);
    assert_eq!(field(&step(r#"{"goal":"R"}"#), "moves"), r#"["F'","U'"]"#);
    let stopped = step(r#"{"maxNodes":5}"#);
    assert_eq!(["done", "nodes", "moves"].map(|name| field(&stopped, name)), ["true", "5", ""]);
}

#[wasm_bindgen_test]
fn a_trace_is_the_search_at_one_node() {
    let second = trace_cube("R".into(), js("2"), NONE).unwrap();
    assert_eq!(field(&second, "branches"), r#"[[{"turn":"L","h":2,"fate":"cut"}]]"#);
    assert_eq!(field(&trace_cube("R".into(), js("1e9"), NONE).unwrap_err(), "code"), r#""invalid-option""#);
    assert_eq!(field(&trace_board("26845731".into(), js("3"), NONE).unwrap(), "state"), r#""41236785""#);
}
