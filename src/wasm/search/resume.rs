//! The options `known` and `resume`: what a search is given to start from.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::cube::{Move, Turn};

use crate::search::{Knowledge, Question, ResumeError};
use crate::text::{MAX_BYTES, MAX_MOVES};
use crate::wasm::arguments::{FromArg, limited_text, wrong_argument};
use crate::wasm::errors::js_error;

/// From a list of names of face turns.
impl FromArg for Vec<Turn> {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Vec<Turn>, JsValue> {
        let names: Vec<String> = Turn::all().map(|turn| turn.to_string()).collect();
        let turn = |each: JsValue| {
            let given = each.as_string()?;
            names.iter().position(|name| *name == given).map(Turn::from_index)
        };
        // In `qtm` a half turn is listed as two turns, which doubles the limit.
        let list = value.dyn_ref::<Array>().filter(|list| list.length() as usize <= 2 * MAX_MOVES);
        let turns = list.and_then(|list| list.iter().map(turn).collect());
        turns.ok_or_else(|| wrong_argument(name, "a list of face turns"))
    }
}

/// Moves in any notation, as text or as a list, converted to face turns. Rotations do not rename the faces.
pub struct KnownMoves(pub Vec<Turn>);

impl FromArg for KnownMoves {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<KnownMoves, JsValue> {
        let moves = Vec::<Move>::from_arg(name, value)?;
        Ok(KnownMoves(crate::search::face_turns(&moves)))
    }
}

/// A checkpoint, a solution that has one, or a list of those. A solution without its checkpoint is not accepted,
/// because nothing in it says which question its lower bound belongs to.
pub struct Checkpoints {
    name: &'static str,
    items: Array,
}

impl FromArg for Checkpoints {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Checkpoints, JsValue> {
        Ok(Checkpoints {
            name,
            items: value.dyn_ref::<Array>().cloned().unwrap_or_else(|| Array::of1(value)),
        })
    }
}

impl Checkpoints {
    /// Checks each one against `question`, and merges them.
    pub fn merge(&self, question: &Question) -> Result<Knowledge, JsValue> {
        let mut merged = Knowledge::new(question);
        for item in self.items.iter() {
            let text = Reflect::get(&item, &"checkpoint".into()).unwrap_or(item);
            if !text.is_string() {
                return Err(wrong_argument(
                    self.name,
                    "a checkpoint, a solution with its `checkpoint`, or a list of those. Pass moves alone as `known`",
                ));
            }
            let text = limited_text(self.name, &text, MAX_BYTES, ResumeError::DamagedCheckpoint)?;
            let earlier = Knowledge::from_checkpoint(question, &text);
            earlier.and_then(|earlier| merged.merge(&earlier)).map_err(js_error)?;
        }
        Ok(merged)
    }
}
