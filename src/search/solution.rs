//! What the solver answers.

use serde::Serialize;

use super::Metric;
use crate::cube::{Stickers, Turn};

/// A solution, replayed on stickers before it is returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CubeSolution"))]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The turns to make. In `qtm` a half turn is listed as two quarter turns.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub moves: Vec<Turn>,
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
    /// The positions that the search looked at.
    pub nodes: u64,
    /// All that the search has established, for a later one to resume from.
    pub checkpoint: String,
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
    /// The positions that the proof has looked at.
    pub nodes: u64,
    /// About how many more it takes to prove the best solution so far. Finding a shorter one takes fewer.
    pub nodes_left: f64,
}
