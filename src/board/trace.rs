//! The breadth-first search stopped at one node, for showing how it works.

use serde::Serialize;

use super::{Board, Child, Move, Search};

/// How much of the queue a trace shows.
const QUEUE_SHOWN: usize = 10;

/// The states at one distance from the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BoardLevel"))]
#[serde(rename_all = "camelCase")]
pub struct Level {
    /// How many there are.
    pub states: usize,
    /// How many of them the search has seen so far.
    pub seen: usize,
    /// The index among them of the state on the solution's path.
    pub on_path: Option<usize>,
}

/// The search just after it has expanded a node. Nodes are numbered from 1, in the order that they leave the queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BoardTrace"))]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    /// This node's number.
    pub node: usize,
    /// The number of the node whose child is the goal; 1 if the start is the goal.
    pub last_node: usize,
    /// This node's state.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub state: Board,
    /// The moves that lead to it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardMoveName[]"))]
    pub moves: Vec<Move>,
    /// Its Cantor rank: the sum of each digit times its weight.
    pub rank: usize,
    /// For each position, how many later tiles are smaller.
    pub digits: Vec<u8>,
    /// What each digit is worth.
    pub weights: Vec<u16>,
    /// Its children by A, B and C.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardChild[]"))]
    pub children: Vec<Child>,
    /// The head of the queue.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub queue: Vec<Board>,
    /// The length of the whole queue.
    pub queue_length: usize,
    /// Every depth, from 0.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardLevel[]"))]
    pub levels: Vec<Level>,
}

/// Runs the search from `start` to its `node`th expansion, or to the one that finds `goal` if that is sooner.
pub fn trace(start: Board, goal: Board, node: usize) -> Trace {
    let mut full_search = Search::new(start);
    let path = start.replay(&full_search.path_to(goal));
    let last_node = full_search.expanded().max(1);
    full_search.finish();

    let node = node.clamp(1, last_node);
    let mut search = Search::new(start);
    let children =
        (0..node).filter_map(|_| search.step()).last().expect("the start is in the queue").to_vec();
    let state = search.seen()[node - 1];
    let level = |(depth, states): (usize, &[Board])| Level {
        states: states.len(),
        seen: search.levels().nth(depth).map_or(0, <[Board]>::len),
        on_path: path.get(depth).and_then(|step| states.iter().position(|each| each == step)),
    };
    Trace {
        node,
        last_node,
        state,
        levels: full_search.levels().enumerate().map(level).collect(),
        moves: search.path_to(state),
        rank: state.rank(),
        digits: state.rank_digits().to_vec(),
        weights: Board::RANK_WEIGHTS.to_vec(),
        children,
        queue: search.queue().iter().copied().take(QUEUE_SHOWN).collect(),
        queue_length: search.queue().len(),
    }
}
