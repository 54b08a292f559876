use turnwise::wasm::find::find_by_holding;
use turnwise::wasm::method::{rank_first_faces, solve_in_stages};
use turnwise::wasm::search::solve_cube;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{field, js};

#[wasm_bindgen_test]
fn an_unknown_option_lists_only_the_options_of_that_function() {
    let error = rank_first_faces("R".into(), js(r#"{"first":"U"}"#)).unwrap_err();
    assert_eq!(
        field(&error, "detail"),
        r#"{"kind":"unknown-option","name":"first","known":["method","layout"]}"#
    );
    let error = find_by_holding("R".into(), js(r#"{"hold":"y"}"#)).unwrap_err();
    assert!(field(&error, "message").contains("The options are: mask, moves, metric, count, slack, timeMs,"));
}

#[wasm_bindgen_test]
fn null_means_no_options_but_is_a_wrong_value_for_an_option() {
    assert!(solve_in_stages("R".into(), JsValue::NULL).is_ok());
    let error = solve_in_stages("R".into(), js(r#"{"first":null}"#)).unwrap_err();
    assert_eq!(field(&error, "option"), r#""first""#);
}

#[wasm_bindgen_test]
fn an_error_in_the_goal_names_that_option() {
    let error = solve_cube("R".into(), js(r#"{"goal":"R U Q"}"#)).unwrap_err();
    assert_eq!(["option", "span"].map(|name| field(&error, name)), [r#""goal""#, "[4,5]"]);
}
