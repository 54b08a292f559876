//! The two textbook searches, run in slices or stopped at a node.

use std::time::Duration;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::arguments::{Count, CubeText, FromArg, wrong_argument};
use super::board::BoardOptions;
use super::options::{OptionValue, options, read_options};
use super::read::WithGoal;
use super::results::to_js;
use super::tables::{repeat_for, with_tables};
use crate::board::Board;
use crate::cube::{Stickers, Turn};
use crate::search::classic::{self, Child, Iteration, Search, Status};

/// The highest node that can be traced. The call blocks until the search reaches it.
const LAST_TRACED_NODE: u32 = 100_000_000;

/// How many nodes are searched between checks of the clock.
const BATCH: u64 = 1 << 16;

/// The breadth-first search for `goal`, just after it has expanded its `node`th state (from 1).
#[wasm_bindgen(unchecked_return_type = "BoardTrace")]
pub fn trace_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] goal: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let start = read_options::<BoardOptions>(&options)?.start()?;
    Ok(to_js(&crate::board::trace(
        start,
        Board::from_arg("goal", &goal)?,
        u32::from_arg("node", &node)? as usize,
    )))
}

options! {
    /// The options of `trace_cube`.
    #[derive(Tsify)]
    pub struct TraceOptions {
        #[serde(flatten)]
        cubes: WithGoal,
    }

    /// The options of a `ClassicSearch`.
    #[derive(Tsify)]
    pub struct ClassicOptions {
        #[serde(flatten)]
        cubes: WithGoal,
        /// Give up after this many nodes. No limit if absent.
        #[tsify(optional, type = "number | undefined")]
        maxNodes: OptionValue<Count>,
    }
}

/// The stickers whose solution takes the cube in `text` to `goal`.
fn stickers_to_solve(text: &JsValue, options: &WithGoal) -> Result<Stickers, JsValue> {
    Ok(options.read.cube(text)?.relative_to(&options.goal_cube()?).stickers())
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
        let options: ClassicOptions = read_options(&options)?;
        let search = Search::new(&stickers_to_solve(&text, &options.cubes)?, u8::MAX);
        Ok(ClassicSearch {
            search,
            max_nodes: options.maxNodes.get()?.map_or(u64::MAX, |Count(nodes)| nodes),
        })
    }

    /// Searches for about `ms` milliseconds more.
    #[wasm_bindgen(unchecked_return_type = "ClassicStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<JsValue, JsValue> {
        let ClassicSearch { search, max_nodes } = self;
        let result = repeat_for(Duration::from_arg("ms", &ms)?, || {
            let solved = search.step(BATCH.min(*max_nodes - search.nodes())) == Status::Solved;
            (solved || search.nodes() == *max_nodes).then_some(solved)
        });
        Ok(to_js(&ClassicStep {
            done: result.is_some(),
            nodes: search.nodes(),
            iterations: search.iterations().to_vec(),
            moves: (result == Some(true)).then(|| search.path()),
        }))
    }
}

/// The classic search with `h` taken from tables and nothing else changed, so that their node counts can be compared.
#[wasm_bindgen(unchecked_return_type = "ClassicStep")]
pub fn classic_with_tables(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] max_nodes: JsValue,
) -> Result<JsValue, JsValue> {
    let cube = CubeText::from_arg("text", &text)?.legal_cube(None)?;
    let NodeNumber(max_nodes) = NodeNumber::from_arg("max_nodes", &max_nodes)?;
    let (iterations, moves) = with_tables(|tables| classic::with_tables(&cube, tables, max_nodes.into()));
    let nodes = iterations.iter().map(|each| each.nodes).sum();
    Ok(to_js(&ClassicStep { done: true, nodes, iterations, moves }))
}

/// A node's number, up to [`LAST_TRACED_NODE`].
struct NodeNumber(u32);

impl FromArg for NodeNumber {
    fn from_arg(name: &'static str, value: &JsValue) -> Result<NodeNumber, JsValue> {
        let node = u32::from_arg(name, value).ok().filter(|&node| node <= LAST_TRACED_NODE);
        node.map(NodeNumber).ok_or_else(|| wrong_argument(name, "a whole number up to 100000000"))
    }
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
    /// For each depth down to this node, the turns tried so far. The last of each list leads to this node.
    #[tsify(type = "ClassicBranch[][]")]
    branches: Vec<Vec<Child>>,
}

/// The classic search at its `node`th node (from 1), or at the solution if that comes sooner.
#[wasm_bindgen(unchecked_return_type = "CubeTrace")]
pub fn trace_cube(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TraceOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options: TraceOptions = read_options(&options)?;
    let start = stickers_to_solve(&text, &options.cubes)?;
    let NodeNumber(node) = NodeNumber::from_arg("node", &node)?;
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
        branches: search.children(),
    }))
}
