use turnwise::wasm::cube::random_cube;
use turnwise::wasm::search::solve_cube;
use turnwise::wasm::tables::prepare_tables;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{field, js};

#[wasm_bindgen_test]
fn a_seed_repeats_a_random_cube() {
    assert_eq!(random_cube(js("7")).unwrap(), random_cube(js("7")).unwrap());
    assert_ne!(random_cube(JsValue::UNDEFINED).unwrap(), random_cube(JsValue::UNDEFINED).unwrap());
    assert_eq!(field(&random_cube(js("1.5")).unwrap_err(), "code"), r#""invalid-option""#);
}

#[wasm_bindgen_test]
fn a_solution_has_the_documented_fields() {
    let solution = solve_cube("R U F".into(), JsValue::UNDEFINED).unwrap();
    assert_eq!(
        ["moves", "length", "metric", "lowerBound", "optimal"].map(|name| field(&solution, name)),
        [r#"["F'","U'","R'"]"#, "3", r#""htm""#, "3", "true"]
    );
    assert!(field(&solution, "states").starts_with(r#"["UUUUUULLD"#));
    let towards = solve_cube("R".into(), js(r#"{"goal":"R U2","metric":"qtm"}"#)).unwrap();
    assert_eq!(field(&towards, "length"), "2");
}

#[wasm_bindgen_test]
fn a_bad_option_is_refused_and_the_module_goes_on() {
    for options in [
        r#"{"metric":"stm"}"#,
        r#"{"tables":"huge"}"#,
        r#"{"timeMs":-1}"#,
        r#"{"targetLength":1.5}"#,
        r#"{"goal":7}"#,
        r#"{"timeout":5}"#,
        "3",
    ] {
        let error = solve_cube("R".into(), js(options)).unwrap_err();
        assert_eq!(field(&error, "code"), r#""invalid-option""#, "{options}");
    }
    let error = prepare_tables("huge".into(), JsValue::UNDEFINED).unwrap_err();
    assert_eq!(field(&error, "code"), r#""invalid-option""#);
    assert_eq!(field(&solve_cube("R".into(), JsValue::UNDEFINED).unwrap(), "length"), "1");
}

#[wasm_bindgen_test]
fn an_impossible_cube_is_refused_with_its_code() {
    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    assert_eq!(field(&solve_cube(flipped.into(), JsValue::UNDEFINED).unwrap_err(), "code"), r#""flip""#);
}
