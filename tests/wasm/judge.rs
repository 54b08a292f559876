use turnwise::wasm::judge::{check_output, judge_cases, run_judge};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{field, js};

const NONE: JsValue = JsValue::UNDEFINED;

#[wasm_bindgen_test]
fn a_judge_answers_checks_and_refuses() {
    let goal = || JsValue::from("8 7 6 5 4 3 2 1");
    assert_eq!(field(&run_judge(goal(), js(r#"{"judge":"ioi"}"#)).unwrap(), "output"), r#""1\nA\n""#);
    let verdict = check_output(goal(), "1\nB".into(), NONE).unwrap();
    assert_eq!(field(&verdict, "reasons"), r#"["The sequence does not reach the goal."]"#);
    for (error, code) in [
        (run_judge("1 2 3".into(), NONE).unwrap_err(), "not-a-permutation"),
        (run_judge(goal(), js(r#"{"judge":"poj"}"#)).unwrap_err(), "invalid-option"),
        (check_output(goal(), " ".repeat(2 << 20).into(), NONE).unwrap_err(), "too-large"),
        (judge_cases("zoj".into(), js(r#"{"count":1000000}"#)).unwrap_err(), "invalid-option"),
    ] {
        assert_eq!(field(&error, "code"), format!("{code:?}"));
    }
}
