//! The options `known` and `resume`: what a search is given to start from.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::cube::{self, Turn};
use crate::read::{Problem, ReadError};
use crate::search::{Knowledge, Question, ResumeError};
use crate::text::MAX_MOVES;
use crate::wasm::arguments::{limited_text, wrong_argument};
use crate::wasm::errors::{js_error, js_error_in};

/// A list of face turns.
pub fn turns(name: &'static str, value: &JsValue) -> Result<Vec<Turn>, JsValue> {
    let names: Vec<String> = Turn::all().map(|turn| turn.to_string()).collect();
    let turn = |each: JsValue| {
        let given = each.as_string()?;
        names.iter().position(|name| *name == given).map(Turn::from_index)
    };
    // In `qtm` each of the most moves that are read may be listed as two.
    let list = value.dyn_ref::<Array>().filter(|list| list.length() as usize <= 2 * MAX_MOVES);
    list.and_then(|list| list.iter().map(turn).collect())
        .ok_or_else(|| wrong_argument(name, "a list of face turns"))
}

/// Moves in any notation, as text or as a list, made face turns. The faces keep the names that they start with.
pub fn known(name: &'static str, value: &JsValue) -> Result<Vec<Turn>, JsValue> {
    let text = match value.dyn_ref::<Array>() {
        Some(list) if list.iter().all(|each| each.is_string()) => list.join(" ").into(),
        _ if value.is_string() => value.clone(),
        _ => return Err(wrong_argument(name, "moves, as text or as a list")),
    };
    let text = limited_text(name, &text, ReadError::from(Problem::TextTooLong))?;
    Ok(crate::search::face_turns(&cube::read_moves(&text).map_err(|error| js_error_in(&text, error))?))
}

/// A checkpoint, a solution that has one, or a list of those, merged. Nothing else says which question its bound
/// is about.
pub fn knowledge(name: &'static str, value: &JsValue, question: &Question) -> Result<Knowledge, JsValue> {
    let all = value.dyn_ref::<Array>().cloned().unwrap_or_else(|| Array::of1(value));
    let mut merged = Knowledge::new(question);
    for each in all.iter() {
        let text = Reflect::get(&each, &"checkpoint".into()).unwrap_or(each);
        if !text.is_string() {
            return Err(wrong_argument(
                name,
                "a checkpoint, a solution with its `checkpoint`, or a list of those. Pass moves alone as `known`",
            ));
        }
        let earlier =
            Knowledge::from_checkpoint(question, &limited_text(name, &text, ResumeError::DamagedCheckpoint)?);
        earlier.and_then(|earlier| merged.merge(&earlier)).map_err(js_error)?;
    }
    Ok(merged)
}
