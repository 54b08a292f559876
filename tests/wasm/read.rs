use turnwise::wasm::read::{diagnose_cube, forced_stickers, play_cube, read_cube};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{field, js};

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const NONE: JsValue = JsValue::UNDEFINED;

#[wasm_bindgen_test]
fn a_span_is_in_utf16_offsets() {
    let error = read_cube("/* 🎲 */ R’ Q".into(), NONE).unwrap_err();
    assert_eq!((field(&error, "code"), field(&error, "span")), (r#""syntax""#.into(), "[12,13]".into()));
    assert_eq!(field(&error, "detail"), r#"{"kind":"not-a-move","text":"Q"}"#);
}

#[wasm_bindgen_test]
fn wrong_arguments_get_a_code_and_the_module_works_afterwards() {
    for error in [
        read_cube(js("7"), NONE).unwrap_err(),
        read_cube("R".into(), js(r#"{"layout":"URF"}"#)).unwrap_err(),
        diagnose_cube("R".into(), js(r#"{"order":"net"}"#)).unwrap_err(),
        play_cube(SOLVED.into(), js("null")).unwrap_err(),
        forced_stickers("???".into()).unwrap_err(),
    ] {
        assert_eq!(field(&error, "code"), r#""invalid-option""#);
    }
    assert_eq!(field(&read_cube(" ".repeat(2 << 20).into(), NONE).unwrap_err(), "code"), r#""too-large""#);
    assert_eq!(field(&read_cube("r".into(), NONE).unwrap(), "moves"), r#"["Rw"]"#);
    assert_eq!(field(&play_cube(SOLVED.into(), "R2 R2".into()).unwrap(), "solved"), "true");
    assert_eq!(forced_stickers(SOLVED.replacen('U', "?", 1).into()).unwrap(), SOLVED);
    let repairs = field(&diagnose_cube(SOLVED.replacen('U', "R", 1).into(), NONE).unwrap(), "repairs");
    assert!(repairs.starts_with(&format!(r#"[{{"facelets":"{SOLVED}""#)), "{repairs}");
}
