//! Solving a cube, at once or in slices.

#[cfg(not(light))]
pub mod phases;
pub mod resume;

use std::time::Duration;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use self::resume::Checkpoints;
use super::arguments::{Count, CubeText, FromArg, MovesText, wrong_argument};
use super::errors::js_error;
use super::options::{OptionValue, options, read_options, set_option_name};
use super::results::to_js;

use super::read::{WithGoal, read};
use super::tables::with_tables;
use crate::cube::{LegalCube, Move, Stickers};
use crate::read::{Layout, ReadOptions};
use crate::search::masks::MoveSet;
use crate::search::{
    self, Faces, Forecast, Metric, Progress, Question, Solution, SolveError, Solver, TableSize, ThreeOnly,
    Upgrade,
};

options! {
    /// The metric of a search.
    #[derive(Tsify)]
    pub struct WithMetric {
        /// How moves are counted. `"htm"` if absent.
        #[tsify(optional, type = "Metric | undefined")]
        metric: OptionValue<Metric>,
    }

    /// The options of `solve_cube`. A 2×2×2, a 3×3×3 within 8 moves of its goal and a 4×4×4 within 4 always get a
    /// proved shortest solution, unless `known` is taken as the answer. `goal`, `moves`, `qtm` and larger tables are
    /// only for the 3×3×3.
    #[derive(Tsify)]
    pub struct SolveOptions {
        #[serde(flatten)]
        metric: WithMetric,
        #[serde(flatten)]
        cubes: WithGoal,
        /// Five faces, such as `"R F D L B"`, for a robot that cannot turn the sixth. Bounds then apply to those moves.
        #[tsify(optional, type = "string | undefined")]
        moves: OptionValue<Faces>,
        /// Stop at the first solution this short; 0 goes on until the shortest is proved. 20 if absent, or 30 in `qtm`;
        /// with five faces, 23 or 33.
        #[tsify(optional, type = "number | undefined")]
        targetLength: OptionValue<TargetLength>,
        /// After this many milliseconds, return the best so far. 1000 if absent, or no limit if `maxNodes` is set.
        #[tsify(optional, type = "number | undefined")]
        timeMs: OptionValue<Duration>,
        /// After this many nodes, return the best so far. If `tables` is set too, the result is the same on every device.
        #[tsify(optional, type = "number | undefined")]
        maxNodes: OptionValue<Count>,
        /// The tables to use. Building them does not count against `timeMs`. If absent, the largest that are ready.
        #[tsify(optional, type = "TableSize | undefined")]
        tables: OptionValue<TableSize>,
        /// Moves to beat, ignored unless they solve the cube. If they meet a given `targetLength`, they are the answer.
        #[tsify(optional, type = "string | readonly string[] | undefined")]
        known: OptionValue<MovesText>,
        /// A checkpoint of the same search to continue from, a solution that has one, or several to merge.
        #[tsify(
            optional,
            type = "string | { checkpoint: string } | readonly (string | { checkpoint: string })[] | undefined"
        )]
        resume: OptionValue<Checkpoints>,
    }
}

impl WithMetric {
    pub fn get(&self) -> Result<Metric, JsValue> {
        Ok(self.metric.get()?.unwrap_or_default())
    }
}

/// A number of moves, up to `Infinity`.
struct TargetLength(usize);

impl FromArg for TargetLength {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<TargetLength, JsValue> {
        if value.as_f64().is_some_and(|number| number > f64::from(u32::MAX)) {
            return Ok(TargetLength(usize::MAX));
        }
        Ok(TargetLength(u32::from_arg(name, value)? as usize))
    }
}

impl FromArg for Faces {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<Faces, JsValue> {
        let expected = "five or six faces, such as \"R F D L B\". For other moves, call `find_solutions`";
        MoveSet::from_arg(name, value)?.faces().ok_or_else(|| wrong_argument(name, expected))
    }
}

/// The legal cube in `text`, and its scramble if it is given as moves.
fn cube_and_scramble(text: &CubeText, options: ReadOptions) -> Result<(LegalCube, Vec<Move>), JsValue> {
    // Legal facelets skip the readers, because compiling those takes a sixth of the first answer's time.
    let facelets = Stickers::from_facelets(&text.0)
        .filter(|_| options.layout.is_none_or(|named| named == Layout::URFDLB))
        .filter(|stickers| options.size().is_none_or(|size| size == stickers.size()));
    if let Some(cube) = facelets.and_then(|stickers| LegalCube::new(&stickers).ok()) {
        return Ok((cube, Vec::new()));
    }
    let parsed = read(&text.0, options).ok().and_then(|reading| {
        Some((LegalCube::new(&reading.stickers).ok()?, reading.moves.unwrap_or_default()))
    });
    parsed.map_or_else(|| Ok((text.legal_cube_of_any_size(options)?, Vec::new())), Ok)
}

/// The `Error` for a search that cannot start. It names the option at fault, if one is.
pub(super) fn solve_error(error: impl Into<SolveError>) -> JsValue {
    let error = error.into();
    let thrown = js_error(error);
    if let SolveError::Option(option) = error {
        set_option_name(&thrown, option.name.name());
    }
    thrown
}

/// The solver for the arguments of `solve_cube`. Every option is checked before any tables are built.
fn new_solver(text: &JsValue, options: &JsValue) -> Result<Solver, JsValue> {
    let given: SolveOptions = read_options(options)?;
    let (reading, defaults) = (given.cubes.read.get()?, search::Options::default());
    let (cube, scramble) = cube_and_scramble(&CubeText::from_arg("text", text)?, reading)?;
    let (size, faces) = (cube.size(), given.moves.get()?);
    ThreeOnly::Goal.check(size, given.cubes.goal.get()?.is_some()).map_err(solve_error)?;
    ThreeOnly::Moves.check(size, faces.is_some()).map_err(solve_error)?;
    let target = given.targetLength.get()?.map(|TargetLength(length)| length);
    let max_nodes = given.maxNodes.get()?.map(|Count(nodes)| nodes);
    let options = search::Options {
        metric: given.metric.get()?,
        goal: given.cubes.goal_cube()?,
        target_length: target.map(|length| length.try_into().unwrap_or(u8::MAX)),
        time: given.timeMs.get()?.or(defaults.time.filter(|_| max_nodes.is_none())),
        tables: given.tables.get()?,
    };
    let goal_moves =
        given.cubes.goal.get()?.and_then(|text| read(&text.0, text.goal_options(reading)).ok()?.moves);
    let faces = faces.unwrap_or_default();
    let question = Question::for_cube(&cube, faces, &options).map_err(solve_error)?;
    let earlier = given.resume.and_then(|checkpoints| checkpoints.merge(&question))?;
    let known = given.known.and_then(|moves| Ok(search::outer_turns(size, &moves.on(size)?)))?;

    let mut solver =
        with_tables(|tables| Solver::for_cube(&cube, faces, &options, tables)).map_err(solve_error)?;
    solver.limit_nodes(max_nodes.unwrap_or(u64::MAX));
    earlier.map_or(Ok(()), |earlier| solver.resume(&earlier)).map_err(js_error)?;
    match known {
        Some(turns) if target.is_some_and(|target| options.metric.count(&turns) <= target) => {
            solver.keep(&turns)
        }
        Some(turns) => solver.suggest(&turns),
        None => false,
    };
    solver.suggest(&search::retrace_moves(size, &scramble, &goal_moves.unwrap_or_default()));
    Ok(solver)
}

/// Solves a cube, given as stickers in any layout or as the moves that scramble it.
#[wasm_bindgen(unchecked_return_type = "CubeSolution")]
pub fn solve_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&new_solver(&text, &options)?.finish()))
}

/// How far a proof has come, and how long it still takes.
#[derive(Serialize, Tsify)]
pub struct ProofProgress {
    #[serde(flatten)]
    progress: Progress,
    #[serde(flatten)]
    forecast: Forecast,
}

/// The state of a `CubeSearch` after a step.
#[derive(Serialize, Tsify)]
pub struct CubeSearchStep {
    /// The target is met, the answer is proved, or the time is up. Then there is a solution.
    done: bool,
    /// The best so far.
    #[tsify(type = "CubeSolution | undefined")]
    solution: Option<Solution<Move>>,
    progress: ProofProgress,
    /// Set once larger tables would save time. Prepare them, and resume in a new search.
    #[tsify(type = "TableUpgrade | undefined")]
    upgrade: Option<Upgrade>,
}

/// `solve_cube` in slices, so that a worker can report progress and be cancelled. Call `free` when done with it.
#[wasm_bindgen]
pub struct CubeSearch(pub(super) Solver);

#[wasm_bindgen]
impl CubeSearch {
    /// Has the arguments of `solve_cube`. Only the time spent in `step` counts against `timeMs`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<CubeSearch, JsValue> {
        new_solver(&text, &options).map(CubeSearch)
    }

    /// The cube's size.
    #[wasm_bindgen(unchecked_return_type = "Size")]
    pub fn size(&self) -> usize {
        self.0.question().size().layers()
    }

    /// Searches for about `ms` milliseconds.
    #[wasm_bindgen(unchecked_return_type = "CubeSearchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let CubeSearch(solver) = self;
        let done = solver.run(Duration::from_arg("ms", &ms)?);
        let progress = ProofProgress { progress: solver.progress(), forecast: solver.forecast() };
        Ok(to_js(&CubeSearchStep { done, solution: solver.solution(), progress, upgrade: solver.upgrade() }))
    }
}
