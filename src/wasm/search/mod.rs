//! Solving a cube, at once or in slices.

pub mod resume;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{Options, amount, duration, limited_text, metric, table_size, whole, wrong_argument};
use super::errors::{js_error, to_js};
use super::find::parsed;
use super::read::{goal, layout, legal_cube};
use super::tables::with_tables;
use crate::cube::{Cube, Move, Stickers, Turn};
use crate::read::{Layout, Problem, ReadError};
use crate::search::masks::MoveSet;
use crate::search::{self, Faces, Forecast, Metric, Progress, Question, Solution, Solver, Upgrade};

/// Whatever these say, `known` apart, a cube within 8 moves of its goal gets a shortest solution, proved.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveOptions {
    /// `net`, `moves`, or any order of the six face letters. Detected if absent.
    #[tsify(optional, type = "string | undefined")]
    pub layout: (),
    /// How moves are counted. `"htm"` if absent.
    #[tsify(optional, type = "Metric | undefined")]
    pub metric: (),
    /// The cube to reach, as stickers or moves. Solved if absent.
    #[tsify(optional, type = "string | undefined")]
    pub goal: (),
    /// Five faces, such as `"R F D L B"`, for a robot that cannot turn the sixth. Bounds are then about those moves.
    #[tsify(optional, type = "string | undefined")]
    pub moves: (),
    /// Stop at the first solution this short; 0 goes on until the shortest is proved. 20 if absent, or 30 in `qtm`;
    /// with five faces, 23 or 33.
    #[tsify(optional, type = "number | undefined")]
    pub target_length: (),
    /// After this many milliseconds, return the best so far. 1000 if absent, or no limit beside `maxNodes`.
    #[tsify(optional, type = "number | undefined")]
    pub time_ms: (),
    /// After this many nodes, return the best so far. With `tables` named, it is the same on every device.
    #[tsify(optional, type = "number | undefined")]
    pub max_nodes: (),
    /// Built first if need be, outside `timeMs`. The largest that are ready if absent.
    #[tsify(optional, type = "TableSize | undefined")]
    pub tables: (),
    /// Moves to beat, ignored unless they solve the cube. If they meet a given `targetLength`, they are the answer.
    #[tsify(optional, type = "string | readonly string[] | undefined")]
    pub known: (),
    /// A checkpoint of this question to go on from, a solution that has one, or several to merge.
    #[tsify(
        optional,
        type = "string | { checkpoint: string } | readonly (string | { checkpoint: string })[] | undefined"
    )]
    pub resume: (),
}

const OPTIONS: &[&str] =
    &["metric", "goal", "layout", "moves", "targetLength", "timeMs", "maxNodes", "tables", "known", "resume"];

fn target_length(name: &'static str, value: &JsValue) -> Result<usize, JsValue> {
    if value.as_f64().is_some_and(|number| number > f64::from(u32::MAX)) {
        return Ok(usize::MAX);
    }
    Ok(whole(name, value)? as usize)
}

fn faces(name: &'static str, value: &JsValue) -> Result<Faces, JsValue> {
    let expected = "five or six faces, such as \"R F D L B\". For other moves, call `find_solutions`";
    parsed::<MoveSet>(name, value)?.faces().ok_or_else(|| wrong_argument(name, expected))
}

/// A legal cube, and the moves that make it if it is given as moves.
fn scrambled(
    name: &'static str,
    value: &JsValue,
    layout: Option<Layout>,
) -> Result<(Cube, Vec<Move>), JsValue> {
    let text = limited_text(name, value, ReadError::from(Problem::TextTooLong))?;
    // Legal facelets are read no other way, and the readers take a sixth of the first answer's time to compile.
    let facelets =
        Stickers::from_facelets(&text).filter(|_| layout.is_none_or(|named| named == Layout::URFDLB));
    if let Some(cube) = facelets.and_then(|stickers| Cube::from_stickers(&stickers).ok()) {
        return Ok((cube, Vec::new()));
    }
    let read = super::read::read(&text, layout).ok().and_then(|reading| {
        Some((Cube::from_stickers(&reading.stickers).ok()?, reading.moves.unwrap_or_default()))
    });
    read.map_or_else(|| Ok((legal_cube(name, value, layout)?, Vec::new())), Ok)
}

/// The search that a call asks for. Every option is checked before any tables are built.
fn request(text: &JsValue, options: &JsValue) -> Result<Solver, JsValue> {
    let given = Options::new(options, OPTIONS)?;
    let (layout, defaults) = (given.get("layout", layout)?, search::Options::default());
    let (cube, scramble) = scrambled("text", text, layout)?;
    let (target, most_nodes) = (given.get("targetLength", target_length)?, given.get("maxNodes", amount)?);
    let options = search::Options {
        metric: given.get("metric", metric)?.unwrap_or(defaults.metric),
        goal: goal(&given, layout)?,
        target_length: target.map(|length| length.try_into().unwrap_or(u8::MAX)),
        time: given.get("timeMs", duration)?.or(defaults.time.filter(|_| most_nodes.is_none())),
        tables: given.get("tables", table_size)?,
    };
    let goal_text = given.get("goal", |_, value| Ok(value.as_string()))?.flatten();
    let to_goal = goal_text
        .and_then(|text| super::read::read(&text, super::read::goal_layout(&text, layout)).ok()?.moves);
    let faces = given.get("moves", faces)?.unwrap_or_default();
    let question = Question::new(&cube, &options.goal, options.metric).turning(faces);
    let earlier = given.get("resume", |name, value| resume::knowledge(name, value, &question))?;
    let known = given.get("known", resume::known)?;

    let mut solver =
        with_tables(|tables| Solver::turning(&cube, faces, &options, tables)).map_err(js_error)?;
    solver.limit_nodes(most_nodes.unwrap_or(u64::MAX));
    earlier.map_or(Ok(()), |earlier| solver.resume(&earlier)).map_err(js_error)?;
    match known {
        Some(turns) if target.is_some_and(|target| options.metric.count(&turns) <= target) => {
            solver.keep(&turns)
        }
        Some(turns) => solver.suggest(&turns),
        None => false,
    };
    solver.suggest(&search::retrace(&scramble, &to_goal.unwrap_or_default()));
    Ok(solver)
}

/// Solves a cube, given as stickers in any layout or as the moves that scramble it.
#[wasm_bindgen(unchecked_return_type = "CubeSolution")]
pub fn solve_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let mut solver = request(&text, &options)?;
    while !solver.run(std::time::Duration::MAX) {}
    Ok(to_js(&solver.solution()))
}

/// How far a proof has come, and how long it still takes.
#[derive(Serialize, Tsify)]
pub struct ProofProgress {
    #[serde(flatten)]
    place: Progress,
    #[serde(flatten)]
    forecast: Forecast,
}

/// Where a `CubeSearch` stands.
#[derive(Serialize, Tsify)]
pub struct CubeSearchStep {
    /// The target is met, the answer is proved, or the time is up. Then there is a solution.
    done: bool,
    /// The best so far.
    #[tsify(type = "CubeSolution | undefined")]
    solution: Option<Solution>,
    progress: ProofProgress,
    /// Set once larger tables would pay for themselves. Get them, and resume in a new search.
    #[tsify(type = "TableUpgrade | undefined")]
    upgrade: Option<Upgrade>,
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
        request(&text, &options).map(CubeSearch)
    }

    /// Searches for about `ms` milliseconds.
    #[wasm_bindgen(unchecked_return_type = "CubeSearchStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let CubeSearch(solver) = self;
        let done = solver.run(duration("ms", &ms)?);
        let progress = ProofProgress { place: solver.progress(), forecast: solver.forecast() };
        Ok(to_js(&CubeSearchStep { done, solution: solver.solution(), progress, upgrade: solver.upgrade() }))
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
