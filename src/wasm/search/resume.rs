//! What a search is given to start from: turns, and checkpoints.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::cube::{Move, Size, Turn};
use crate::search::{Knowledge, Question, ResumeError, solution_moves};
use crate::text::{MAX_BYTES, MAX_MOVES};
use crate::wasm::arguments::{FromArg, limited_text, wrong_argument};
use crate::wasm::errors::js_error;

/// From a list of names of face turns.
impl FromArg for Vec<Turn> {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Vec<Turn>, JsValue> {
        Ok(listed_moves(name, value, Size::Three)?.into_iter().map(Move::turn).collect())
    }
}

/// Reads a list of the moves that a solution of this size may hold.
pub fn listed_moves(name: &'static str, value: &JsValue, size: Size) -> Result<Vec<Move>, JsValue> {
    let named: Vec<(String, Move)> = solution_moves(size).map(|each| (each.to_string(), each)).collect();
    let read = |each: JsValue| {
        let given = each.as_string()?;
        named.iter().find(|(name, _)| *name == given).map(|&(_, each)| each)
    };
    // In `qtm` a half turn is listed as two turns, which doubles the limit.
    let list = value.dyn_ref::<Array>().filter(|list| list.length() as usize <= 2 * MAX_MOVES);
    let expected =
        if size == Size::Four { "a list of face turns and wide turns" } else { "a list of face turns" };
    list.and_then(|list| list.iter().map(read).collect()).ok_or_else(|| wrong_argument(name, expected))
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
