//! Sharing a proof between workers: one lends branches of its `CubeSearch`, and the others search them.

use std::time::Duration;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{Count, FromArg, wrong_argument};
use super::errors::js_error;
use super::options::{OptionValue, options, read_options};
use super::results::to_js;
use super::search::resume::listed_moves;
use super::search::{CubeSearch, solve_error};
use super::tables::{repeat_for, with_tables};
use crate::cube::{Cube, Face, Stickers, Turn};
use crate::search::{Branch, BranchResult, Faces, Metric, TableSet, TableSize, ThreeOnly, UnsupportedOption};

/// A part of a proof. Pass it on unchanged: its fields are not part of the contract.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProofBranch {
    depth: u8,
    number: usize,
    #[tsify(type = "string")]
    facelets: Stickers,
    length: u8,
    first_turns: u32,
    #[tsify(type = "Face | undefined")]
    missing_face: Option<Face>,
    metric: Metric,
    tables: TableSize,
}

/// The state of a [`BranchSearch`] after a step.
#[derive(Serialize, Tsify)]
pub struct BranchStep {
    done: bool,
    /// The solution, if the search is done and the branch has one.
    #[tsify(type = "string[] | undefined")]
    moves: Option<Vec<Turn>>,
    nodes: u64,
    /// Identifies the branch.
    fingerprint: String,
}

options! {
    /// A [`ProofBranch`] as JavaScript passes it back.
    struct BranchArgument {
        depth: OptionValue<u32>,
        number: OptionValue<u32>,
        facelets: OptionValue<Stickers>,
        length: OptionValue<u32>,
        firstTurns: OptionValue<u32>,
        missingFace: OptionValue<Face>,
        metric: OptionValue<Metric>,
        tables: OptionValue<TableSize>,
    }
}

fn read_branch(value: &JsValue) -> Result<(Branch, TableSize, Metric), JsValue> {
    let fields: BranchArgument = read_options(value)?;
    let clamp = |number: u32| number.min(u8::MAX.into()) as u8;
    let branch = Branch {
        depth: clamp(fields.depth.required()?),
        number: fields.number.required()? as usize,
        cube: Cube::from_stickers(&fields.facelets.required()?).map_err(js_error)?,
        length: clamp(fields.length.required()?),
        first_turns: fields.firstTurns.required()?,
        faces: fields.missingFace.get()?.map_or(Faces::ALL, Faces::without),
    };
    Ok((branch, fields.tables.required()?, fields.metric.required()?))
}

options! {
    /// A [`BranchStep`] as JavaScript passes it back.
    struct StepArgument {
        done: OptionValue<IsTrue>,
        moves: OptionValue<Vec<Turn>>,
        nodes: OptionValue<Count>,
        fingerprint: OptionValue<Fingerprint>,
    }
}

/// Whether a value is exactly `true`. Any other value counts as `false`.
struct IsTrue(bool);

impl FromArg for IsTrue {
    fn from_arg(_name: &'static str, value: &JsValue) -> Result<IsTrue, JsValue> {
        Ok(IsTrue(value.as_bool() == Some(true)))
    }
}

struct Fingerprint(u64);

impl FromArg for Fingerprint {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Fingerprint, JsValue> {
        let number = value.as_string().and_then(|text| u64::from_str_radix(&text, 16).ok());
        let expected = "what the `BranchSearch` gave. Pass its last step on whole";
        number.map(Fingerprint).ok_or_else(|| wrong_argument(name, expected))
    }
}

/// What a branch's search found, or `None` if `step` is not done.
fn read_result(step: &JsValue) -> Result<Option<BranchResult>, JsValue> {
    let step: StepArgument = read_options(step)?;
    if !step.done.required()?.0 {
        return Ok(None);
    }
    Ok(Some(BranchResult {
        solution: step.moves.get()?,
        nodes: step.nodes.required()?.0.min(1 << 40),
        fingerprint: step.fingerprint.required()?.0,
    }))
}

impl CubeSearch {
    fn proof_tables(&self) -> Result<&TableSet, JsValue> {
        let size = self.0.question().size();
        self.0.tables().ok_or_else(|| solve_error(UnsupportedOption { name: ThreeOnly::Workers, size }))
    }
}

#[wasm_bindgen]
impl CubeSearch {
    /// Gives the search a known solution to beat. Returns whether the moves solve the cube.
    pub fn suggest(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] moves: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.suggest(&listed_moves("moves", &moves, self.0.question().size())?))
    }

    /// Hands out a branch for a `BranchSearch`; `undefined` while every branch of the current depth is taken.
    /// Only a 3×3×3 has branches: other sizes throw `invalid-option`.
    #[wasm_bindgen(unchecked_return_type = "ProofBranch | undefined")]
    pub fn lend(&mut self) -> Result<JsValue, JsValue> {
        let (metric, tables) = self.proof_tables().map(|set| (set.metric(), set.size()))?;
        Ok(to_js(&self.0.lend().map(|Branch { depth, number, cube, length, first_turns, faces }| {
            ProofBranch {
                depth,
                number,
                facelets: cube.stickers(),
                length,
                first_turns,
                missing_face: faces.missing(),
                metric,
                tables,
            }
        })))
    }

    /// Records the last step of a lent branch's search. If the step is missing or not done, the branch is taken back.
    /// A step of another branch, or one with fields missing, also has the branch taken back, and throws `invalid-option`.
    pub fn settle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ProofBranch")] lent: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "BranchStep")] step: JsValue,
    ) -> Result<(), JsValue> {
        let (branch, _, metric) = read_branch(&lent)?;
        if metric != self.proof_tables()?.metric() {
            return Err(wrong_argument("lent", "a branch of this search"));
        }
        match read_result(&step) {
            Ok(Some(result)) => {
                let matches_branch = self.0.settle(&branch, result);
                matches_branch
                    .then_some(())
                    .ok_or_else(|| wrong_argument("step", "a step of this branch's own search"))
            }
            unfinished => {
                self.0.give_back(&branch);
                unfinished.map(drop)
            }
        }
    }
}

/// The search of a lent branch. Call `free` when done with it.
#[wasm_bindgen]
pub struct BranchSearch(crate::search::BranchSearch);

#[wasm_bindgen]
impl BranchSearch {
    /// The branch's tables are built first if this worker does not have them.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ProofBranch")] lent: JsValue,
    ) -> Result<BranchSearch, JsValue> {
        let (branch, size, metric) = read_branch(&lent)?;
        let tables = with_tables(|tables| tables.prepare(size, metric)).map_err(js_error)?;
        Ok(BranchSearch(crate::search::BranchSearch::new(&tables, &branch)))
    }

    /// Searches for about `ms` milliseconds.
    #[wasm_bindgen(unchecked_return_type = "BranchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let result = repeat_for(Duration::from_arg("ms", &ms)?, || self.0.step(10_000));
        let (done, moves) = (result.is_some(), result.and_then(|result| result.solution));
        Ok(to_js(&BranchStep {
            done,
            moves,
            nodes: self.0.nodes(),
            fingerprint: format!("{:x}", self.0.fingerprint()),
        }))
    }
}
