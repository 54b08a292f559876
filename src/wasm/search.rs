//! Solving a cube, at once or in slices.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{Options, duration, metric, table_size, whole};
use super::failure::{thrown, to_js};
use super::read::{goal, layout, legal_cube};
use super::tables::with_tables;
use crate::cube::{Cube, Stickers, Turn};
use crate::search::{self, Metric, Progress, Solution, Solver};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Whatever these say, a cube within 8 moves of its goal gets a shortest solution, proved. */
export interface SolveOptions extends ReadOptions {
  /** How moves are counted. `"htm"` if absent. */
  metric?: Metric | undefined;
  /** The cube to reach, as stickers or moves. Solved if absent. */
  goal?: string | undefined;
  /** Stop at the first solution this short; 0 goes on until the shortest is proved. 20 if absent, or 30 in `qtm`. */
  targetLength?: number | undefined;
  /** After this many milliseconds, return the best so far. 1000 if absent; `Infinity` is allowed. */
  timeMs?: number | undefined;
  /** Built first if need be, outside `timeMs`. The largest that are ready if absent. */
  tables?: TableSize | undefined;
  /** A budget in nodes, which gives the same answer on every device. */
  maxNodes?: number | undefined;
  /** Moves to start from as the solution to beat. */
  known?: string | readonly string[] | undefined;
  /** What earlier searches of this question established. */
  resume?: Resumable | readonly Resumable[] | undefined;
}
export type Resumable = string | { moves: readonly string[]; states: readonly string[]; metric: Metric; lowerBound: number };
export interface CubeSolution { checkpoint: string }
export interface ProofProgress { secondsLeft: number | undefined; secondsLikely: number | undefined }
export interface CubeSearchStep { upgrade: "stored" | "build" | undefined }
export interface ClassicOptions { goal?: string | undefined; layout?: string | undefined; maxNodes?: number | undefined }
export type FailureCode = "unsupported" | "load-failed" | "worker-died" | "not-initialized" | "freed";
"#;

fn target_length(name: &'static str, value: &JsValue) -> Result<u8, JsValue> {
    if value.as_f64() == Some(f64::INFINITY) {
        return Ok(u8::MAX);
    }
    Ok(whole(name, value)?.try_into().unwrap_or(u8::MAX))
}

/// The cube and the options of a call.
fn request(text: &JsValue, options: &JsValue) -> Result<(Cube, search::Options), JsValue> {
    let given = Options::new(options, &["metric", "goal", "layout", "targetLength", "timeMs", "tables"])?;
    let (layout, defaults) = (given.get("layout", layout)?, search::Options::default());
    let cube = legal_cube("text", text, layout)?;
    let options = search::Options {
        metric: given.get("metric", metric)?.unwrap_or(defaults.metric),
        goal: goal(&given, layout)?,
        target_length: given.get("targetLength", target_length)?,
        time: given.get("timeMs", duration)?.or(defaults.time),
        tables: given.get("tables", table_size)?,
    };
    Ok((cube, options))
}

/// Solves a cube, given as stickers in any layout or as the moves that scramble it.
#[wasm_bindgen(unchecked_return_type = "CubeSolution")]
pub fn solve_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let (cube, options) = request(&text, &options)?;
    Ok(to_js(&with_tables(|tables| search::solve(&cube, &options, tables)).map_err(thrown)?))
}

/// Where a [`CubeSearch`] stands.
#[derive(Serialize, Tsify)]
pub struct CubeSearchStep {
    /// The target is met, the answer is proved, or the time is up. Then there is a solution.
    done: bool,
    /// The best so far.
    #[tsify(type = "CubeSolution | undefined")]
    solution: Option<Solution>,
    #[tsify(type = "ProofProgress")]
    progress: Progress,
}

/// `solve_cube` in slices, so that a worker can report progress and be cancelled. Call `free` when done with it.
#[wasm_bindgen]
pub struct CubeSearch(pub(super) Solver);

#[wasm_bindgen]
impl CubeSearch {
    /// Takes what `solve_cube` takes. Only the time spent in `step` counts against `timeMs`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<CubeSearch, JsValue> {
        let (cube, options) = request(&text, &options)?;
        with_tables(|tables| Solver::new(&cube, &options, tables)).map(CubeSearch).map_err(thrown)
    }

    /// Searches for about `ms` milliseconds.
    #[wasm_bindgen(unchecked_return_type = "CubeSearchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let done = self.0.run(duration("ms", &ms)?);
        Ok(to_js(&CubeSearchStep { done, solution: self.0.solution(), progress: self.0.progress() }))
    }
}

/// A solution in the two phases of the textbook.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Phases {
    #[tsify(type = "string[]")]
    moves: Vec<Turn>,
    #[tsify(type = "string[]")]
    states: Vec<Stickers>,
    /// After this many moves no piece is twisted or flipped, and the middle layer's edges are in that layer.
    phase_one: usize,
}

/// Solves a cube by the plain two-phase method, to explain it. `solve_cube` finds shorter solutions by also trying
/// other axes and the inverse cube, but those do not fall into two phases that one can see.
#[wasm_bindgen(unchecked_return_type = "Phases")]
pub fn solve_cube_in_phases(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue, JsValue> {
    let cube = legal_cube("text", &text, None)?;
    let (first, second) = search::plain_phases(&with_tables(|tables| tables.largest(Metric::Htm)), &cube);
    let moves = [&first[..], &second].concat();
    Ok(to_js(&Phases { states: cube.stickers().replay(&moves), phase_one: first.len(), moves }))
}
