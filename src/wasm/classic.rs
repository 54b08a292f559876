//! The two textbook searches, run in slices or stopped at a node.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{Options, amount, duration, whole, wrong_argument};
use super::board::board;
use super::errors::to_js;
use super::read::{goal, layout, legal_cube};
use super::tables::{repeat_for, with_tables};
use crate::board::Board;
use crate::cube::{Stickers, Turn};
use crate::search::classic::{self, Branch, Iteration, Search, Status};

/// The furthest node that a trace replays to, since the call blocks until it is there.
const LAST_TRACED_NODE: u32 = 100_000_000;

/// Nodes between two looks at the clock.
const BATCH: u64 = 1 << 16;

/// The breadth-first search for `goal`, just after it has expanded its `node`th state (from 1).
#[wasm_bindgen(unchecked_return_type = "BoardTrace")]
pub fn trace_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] goal: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let start = Options::new(&options, &["start"])?.get("start", board)?.unwrap_or(Board::BASE);
    Ok(to_js(&crate::board::trace(start, board("goal", &goal)?, whole("node", &node)? as usize)))
}

/// Which cube the classic search is about.
#[derive(Tsify)]
pub struct TraceOptions {
    /// `net`, `moves`, or any order of the six face letters. Detected if absent.
    #[tsify(optional, type = "string | undefined")]
    pub layout: (),
    /// The cube to reach, as stickers or moves. Solved if absent.
    #[tsify(optional, type = "string | undefined")]
    pub goal: (),
}

/// The options of a `ClassicSearch`.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassicOptions {
    #[serde(flatten)]
    pub cube: TraceOptions,
    /// Give up after this many nodes. No limit if absent.
    #[tsify(optional, type = "number | undefined")]
    pub max_nodes: (),
}

/// The stickers whose solution takes the cube in `text` to the goal in `options`.
fn stickers_to_solve(text: &JsValue, options: &Options) -> Result<Stickers, JsValue> {
    let layout = options.get("layout", layout)?;
    let cube = legal_cube("text", text, layout)?;
    Ok(cube.relative_to(&goal(options, layout)?).stickers())
}

/// How far the classic search has come.
#[derive(Serialize, Tsify)]
pub struct ClassicStep {
    /// Whether it has found the answer or used up `maxNodes`.
    done: bool,
    /// The nodes visited in all.
    nodes: u64,
    /// Each pass so far; the last may be unfinished.
    iterations: Vec<Iteration>,
    /// The first shortest solution in quarter turns, once found.
    #[tsify(type = "string[] | undefined")]
    moves: Option<Vec<Turn>>,
}

/// The classic IDA* over quarter turns. Its cost grows about tenfold with each turn, so step it, or set `maxNodes`.
#[wasm_bindgen]
pub struct ClassicSearch {
    search: Search,
    max_nodes: u64,
}

#[wasm_bindgen]
impl ClassicSearch {
    /// A search that has visited no node yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ClassicOptions")] options: JsValue,
    ) -> Result<ClassicSearch, JsValue> {
        let options = Options::new(&options, &["goal", "layout", "maxNodes"])?;
        let search = Search::new(&stickers_to_solve(&text, &options)?, u8::MAX);
        Ok(ClassicSearch { search, max_nodes: options.get("maxNodes", amount)?.unwrap_or(u64::MAX) })
    }

    /// Searches for about `ms` milliseconds more.
    #[wasm_bindgen(unchecked_return_type = "ClassicStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let ClassicSearch { search, max_nodes } = self;
        let ending = repeat_for(duration("ms", &ms)?, || {
            let solved = search.step(BATCH.min(*max_nodes - search.nodes())) == Status::Solved;
            (solved || search.nodes() == *max_nodes).then_some(solved)
        });
        Ok(to_js(&ClassicStep {
            done: ending.is_some(),
            nodes: search.nodes(),
            iterations: search.iterations().to_vec(),
            moves: (ending == Some(true)).then(|| search.path()),
        }))
    }
}

/// The classic search with `h` taken from tables and nothing else changed, so that the two counts of nodes compare.
#[wasm_bindgen(unchecked_return_type = "ClassicStep")]
pub fn classic_with_tables(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] max_nodes: JsValue,
) -> Result<JsValue, JsValue> {
    let (cube, most) = (legal_cube("text", &text, None)?, node_number("max_nodes", &max_nodes)?);
    let (iterations, moves) = with_tables(|tables| classic::with_tables(&cube, tables, most.into()));
    let nodes = iterations.iter().map(|each| each.nodes).sum();
    Ok(to_js(&ClassicStep { done: true, nodes, iterations, moves }))
}

fn node_number(name: &'static str, value: &JsValue) -> Result<u32, JsValue> {
    let node = whole(name, value).ok().filter(|&node| node <= LAST_TRACED_NODE);
    node.ok_or_else(|| wrong_argument(name, "a whole number up to 100000000"))
}

/// The classic search at one node.
#[derive(Serialize, Tsify)]
pub struct CubeTrace {
    /// The node's number, counted from 1 through all passes.
    node: u64,
    /// The bound of its pass.
    bound: u8,
    /// The turns that lead to it; g is their number.
    #[tsify(type = "string[]")]
    moves: Vec<Turn>,
    /// Its estimate.
    h: u8,
    /// Its cube.
    #[tsify(type = "string")]
    facelets: Stickers,
    /// The stickers that differ from their centre.
    misplaced: Vec<u8>,
    /// For each depth down to it, the turns come to so far. Each list ends on its path.
    #[tsify(type = "ClassicBranch[][]")]
    branches: Vec<Vec<Branch>>,
}

/// The classic search at its `node`th node (from 1), or at the solution if that comes sooner.
#[wasm_bindgen(unchecked_return_type = "CubeTrace")]
pub fn trace_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TraceOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let start = stickers_to_solve(&text, &Options::new(&options, &["goal", "layout"])?)?;
    let node = node_number("node", &node)?;
    let mut search = Search::new(&start, u8::MAX);
    search.step(node.max(1).into());
    let moves = search.path();
    let facelets = moves.iter().fold(start, |stickers, &turn| stickers.after(turn));
    Ok(to_js(&CubeTrace {
        node: search.nodes(),
        bound: search.bound(),
        moves,
        h: classic::estimate(&facelets),
        facelets,
        misplaced: classic::misplaced(&facelets).collect(),
        branches: search.branches(),
    }))
}
