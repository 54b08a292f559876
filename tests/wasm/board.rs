use turnwise::wasm::board::{play_board, read_board, solve_board};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{field, js};

#[wasm_bindgen_test]
fn a_board_is_solved_from_text_or_numbers() {
    for goal in [r#""2 6 8 4 5 7 3 1""#, "[2,6,8,4,5,7,3,1]", "[[2,6,8,4],[1,3,7,5]]"] {
        let solution = solve_board(js(goal), JsValue::UNDEFINED).unwrap();
        assert_eq!(field(&solution, "moves"), r#"["B","C","A","B","C","C","B"]"#);
    }
    let solution = solve_board(js(r#""12345678""#), js(r#"{"start":"87654321"}"#)).unwrap();
    assert_eq!(field(&solution, "states"), r#"["87654321","12345678"]"#);
    let played = play_board(js(r#""12345678""#), js(r#""b""#)).unwrap();
    assert_eq!(field(&played, "states"), r#"["12345678","41236785"]"#);
}

#[wasm_bindgen_test]
fn a_wrong_board_gets_a_code() {
    for (input, code) in [
        ("null", "invalid-option"),
        ("12345678", "invalid-option"),
        ("[1.5,2,3,4,5,6,7,8]", "invalid-option"),
        ("[257,2,3,4,5,6,7,8]", "not-a-permutation"),
        ("[1,2,3]", "not-a-permutation"),
        (r#""x""#, "syntax"),
    ] {
        assert_eq!(field(&read_board(js(input)).unwrap_err(), "code"), format!("{code:?}"), "{input}");
    }
}
