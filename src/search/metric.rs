//! How the length of a solution is counted.
//!
//! The searches treat both metrics alike: they try the same 18 turns, and a half turn costs 2 in `qtm`.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use strum::VariantNames;

use super::OptionError;
use crate::cube::pieces::is_odd;
use crate::cube::{Cube, Move, Turn};

/// How moves are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Metric {
    /// The half-turn metric: `R`, `R'` and `R2` each count 1.
    #[default]
    Htm,
    /// The quarter-turn metric: `R2` counts 2.
    Qtm,
}

impl Metric {
    /// Both metrics.
    pub const ALL: [Metric; 2] = [Metric::Htm, Metric::Qtm];

    /// The name of every metric.
    pub const NAMES: &[&str] = Metric::VARIANTS;

    /// The number of moves that a turn counts as.
    pub const fn cost(self, turn: Turn) -> u8 {
        if turn.quarters() == 2 { self.half_turn_cost() } else { 1 }
    }

    /// The length of outer and wide turns in this metric.
    pub fn count(self, moves: &[impl Into<Move> + Copy]) -> usize {
        moves.iter().map(|&each| usize::from(self.cost(each.into().turn()))).sum()
    }

    /// [`count`](Self::count) as a `u8`, saturating at 255.
    pub fn length(self, turns: &[Turn]) -> u8 {
        self.count(turns).try_into().unwrap_or(u8::MAX)
    }

    /// The turns with one item for each counted move: `qtm` splits half turns.
    pub(super) fn as_listed(self, moves: &[Move]) -> Vec<Move> {
        let listed = |&each: &Move| match self.cost(each.turn()) {
            1 => vec![each],
            _ => vec![Move::new(Turn::new(each.turn().face(), 1), each.layers()); 2],
        };
        moves.iter().flat_map(listed).collect()
    }

    pub(super) const fn half_turn_cost(self) -> u8 {
        self.pick(1, 2)
    }

    /// The difference between consecutive possible lengths. It is 2 in `qtm`, since each quarter turn changes the
    /// parity.
    pub(super) const fn length_step(self) -> u8 {
        self.pick(1, 2)
    }

    /// The lower bound that parity alone gives for this cube.
    pub(super) fn parity_bound(self, cube: &Cube) -> u8 {
        self.pick(0, u8::from(is_odd(cube.corners())))
    }

    /// Returns the argument for this metric.
    pub(super) const fn pick<T: Copy>(self, htm: T, qtm: T) -> T {
        match self {
            Metric::Htm => htm,
            Metric::Qtm => qtm,
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Metric::NAMES[*self as usize])
    }
}

impl FromStr for Metric {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Metric, OptionError> {
        Metric::ALL.into_iter().find(|metric| metric.to_string() == name).ok_or(OptionError::Metric)
    }
}
