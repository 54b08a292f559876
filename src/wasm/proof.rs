//! Sharing a proof between workers: one lends branches of its `CubeSearch`, and the others search them.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{
    Options, amount, duration, face, facelets, metric, table_size, whole, wrong_argument,
};
use super::errors::{js_error, to_js};
use super::search::CubeSearch;
use super::search::resume::turns;
use super::tables::{repeat_for, with_tables};
use crate::cube::{Cube, Face, Stickers, Turn};
use crate::search::{Branch, Faces, Finding, Metric, Sweep, TableSize};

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

/// Where a [`BranchSearch`] stands.
#[derive(Serialize, Tsify)]
pub struct BranchStep {
    done: bool,
    /// What solves the branch, if it is done and anything does.
    #[tsify(type = "string[] | undefined")]
    moves: Option<Vec<Turn>>,
    nodes: u64,
    /// Which branch this is about.
    fingerprint: String,
}

fn branch(value: &JsValue) -> Result<(Branch, TableSize, Metric), JsValue> {
    let fields = Options::new(
        value,
        &["depth", "number", "facelets", "length", "firstTurns", "missingFace", "metric", "tables"],
    )?;
    let length = |name| Ok::<_, JsValue>(fields.require(name, whole)?.min(u8::MAX.into()) as u8);
    let branch = Branch {
        depth: length("depth")?,
        number: fields.require("number", whole)? as usize,
        cube: Cube::from_stickers(&fields.require("facelets", facelets)?).map_err(js_error)?,
        length: length("length")?,
        first_turns: fields.require("firstTurns", whole)?,
        faces: fields.get("missingFace", face)?.map_or(Faces::ALL, Faces::without),
    };
    Ok((branch, fields.require("tables", table_size)?, fields.require("metric", metric)?))
}

fn fingerprint(name: &'static str, value: &JsValue) -> Result<u64, JsValue> {
    let number = value.as_string().and_then(|text| u64::from_str_radix(&text, 16).ok());
    number.ok_or_else(|| wrong_argument(name, "what the `BranchSearch` gave. Pass its last step on whole"))
}

/// What a step found, if it is done.
fn finding(step: &JsValue) -> Result<Option<Finding>, JsValue> {
    let step = Options::new(step, &["done", "moves", "nodes", "fingerprint"])?;
    if step.get("done", |_, done| Ok(done.as_bool()))? != Some(Some(true)) {
        return Ok(None);
    }
    Ok(Some(Finding {
        solution: step.get("moves", turns)?,
        nodes: step.require("nodes", amount)?.min(1 << 40),
        fingerprint: step.require("fingerprint", fingerprint)?,
    }))
}

#[wasm_bindgen]
impl CubeSearch {
    /// Takes a solution that is known already as the one to beat. Says whether it does solve the cube.
    pub fn suggest(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] moves: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.suggest(&turns("moves", &moves)?))
    }

    /// Hands out a branch for a `BranchSearch`; `undefined` while every branch of the current depth is taken.
    #[wasm_bindgen(unchecked_return_type = "ProofBranch | undefined")]
    pub fn lend(&mut self) -> JsValue {
        let (metric, tables) = (self.0.tables().metric(), self.0.tables().size());
        to_js(&self.0.lend().map(|Branch { depth, number, cube, length, first_turns, faces }| ProofBranch {
            depth,
            number,
            facelets: cube.stickers(),
            length,
            first_turns,
            missing_face: faces.missing(),
            metric,
            tables,
        }))
    }

    /// Records the last step of a lent branch's search. Without one that is done, the branch is taken back.
    /// So it is with a step of another branch, or one that is not whole, which also throws `invalid-option`.
    pub fn settle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ProofBranch")] lent: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "BranchStep")] step: JsValue,
    ) -> Result<(), JsValue> {
        let (branch, _, metric) = branch(&lent)?;
        if metric != self.0.tables().metric() {
            return Err(wrong_argument("lent", "a branch of this search"));
        }
        match finding(&step) {
            Ok(Some(finding)) => {
                let is_of_branch = self.0.settle(&branch, finding);
                is_of_branch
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
pub struct BranchSearch(Sweep);

#[wasm_bindgen]
impl BranchSearch {
    /// The branch's tables are built first if this worker does not have them.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ProofBranch")] lent: JsValue,
    ) -> Result<BranchSearch, JsValue> {
        let (branch, size, metric) = branch(&lent)?;
        let tables = with_tables(|tables| tables.prepare(size, metric)).map_err(js_error)?;
        Ok(BranchSearch(Sweep::new(&tables, &branch)))
    }

    /// Searches for about `ms` milliseconds.
    #[wasm_bindgen(unchecked_return_type = "BranchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let finding = repeat_for(duration("ms", &ms)?, || self.0.step(10_000));
        let (done, moves) = (finding.is_some(), finding.and_then(|finding| finding.solution));
        Ok(to_js(&BranchStep {
            done,
            moves,
            nodes: self.0.nodes(),
            fingerprint: format!("{:x}", self.0.fingerprint()),
        }))
    }
}
