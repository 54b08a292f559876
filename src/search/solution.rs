//! The solver's results: a solution, and the progress of a proof.

use serde::Serialize;

use super::Metric;
use crate::cube::{Move, Size, Stickers, Turn};

/// A solution, replayed on stickers before it is returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CubeSolution"))]
#[serde(rename_all = "camelCase")]
pub struct Solution<M = Turn> {
    /// The cube's size.
    pub size: Size,
    /// The turns to make: of faces, and on a 4×4×4 also wide ones. In `qtm` a half turn is listed as two quarter turns.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]", type_params = ""))]
    pub moves: Vec<M>,
    /// How many moves there are.
    pub length: usize,
    /// How they are counted.
    pub metric: Metric,
    /// It is proved that no solution is shorter than this.
    pub lower_bound: usize,
    /// Whether the lower bound equals the length.
    pub optimal: bool,
    /// The cube before the first move and after each.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub states: Vec<Stickers>,
    /// How many nodes the search visited.
    pub nodes: u64,
    /// Everything that the search has established. A later search can resume from it.
    pub checkpoint: String,
}

impl Solution<Move> {
    /// The same solution of a 3×3×3, whose moves are all face turns.
    pub(super) fn in_face_turns(self) -> Solution {
        let Solution { size, moves, length, metric, lower_bound, optimal, states, nodes, checkpoint } = self;
        let moves = moves.into_iter().map(Move::turn).collect();
        Solution { size, moves, length, metric, lower_bound, optimal, states, nodes, checkpoint }
    }
}

/// How far a proof has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The length that is being ruled out. Every shorter one already is.
    pub depth: u8,
    /// How much of that depth is done, from 0 to 1.
    pub fraction: f64,
    /// How many nodes the proof has visited.
    pub nodes: u64,
    /// About how many more nodes it takes to prove the best solution optimal. It takes fewer if a shorter one is found.
    pub nodes_left: f64,
}
