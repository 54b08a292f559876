//! Collects a search's solutions. It drops duplicates, tracks the length being searched, and decides when to stop.

use serde::Serialize;

use super::move_set::{axis, quarter, rank};
use super::state::{PackedMove, State};
use super::{MoveSet, Options};
use crate::cube::Move;
use crate::search::Metric;

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "FoundSolutions"))]
#[serde(rename_all = "camelCase")]
pub struct Found {
    /// Shortest first, and the first is proved shortest. In `qtm` a half turn is listed as two quarter turns, if
    /// those are allowed.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[][]"))]
    pub solutions: Vec<Vec<Move>>,
    /// It is proved that no solution is shorter than this.
    pub lower_bound: usize,
    /// Whether every requested solution is here. False if the time ran out, or if all solutions were requested and they
    /// exceed the limit.
    pub complete: bool,
}

#[derive(Debug)]
pub struct Collector {
    pub start: State,
    pub goals: Vec<State>,
    /// Every shorter length is exhausted.
    pub length: u8,
    pub found: Found,
    pub is_over: bool,
    moves: MoveSet,
    metric: Metric,
    count: usize,
    slack: u8,
}

impl Collector {
    pub fn new(start: State, goals: Vec<State>, options: &Options) -> Collector {
        // A cube that starts at the goal has only the empty solution, since no solution may pass through the goal.
        let is_over = goals.contains(&start);
        let found = Found { solutions: vec![Vec::new(); is_over.into()], lower_bound: 0, complete: is_over };
        let Options { moves, metric, count, slack, .. } = *options;
        Collector { start, goals, length: 0, found, is_over, moves, metric, count, slack }
    }

    /// Notes that there is no further solution shorter than `length`.
    pub fn exhaust_below(&mut self, length: usize) {
        if self.found.solutions.is_empty() {
            self.found.lower_bound = length;
        } else if length > self.found.lower_bound + usize::from(self.slack) {
            (self.is_over, self.found.complete) = (true, true);
        }
        match u8::try_from(length) {
            Ok(length) => self.length = length,
            Err(_) => self.is_over = true,
        }
    }

    /// Records a sequence of the current length that ends at the goal.
    pub fn record(&mut self, moves: &[Move]) {
        let moves = self.listed(moves);
        let is_longer = usize::from(self.length) > self.found.lower_bound;
        // Only the first solution can be found twice: by the solver, and again by the depth-first search.
        if self.found.solutions.first() == Some(&moves) || (is_longer && self.passes_goal(&moves)) {
            return;
        }
        if self.found.solutions.len() == Options::MAX_SOLUTIONS {
            self.is_over = true;
            return;
        }
        self.found.solutions.push(moves);
        if self.found.solutions.len() == self.count {
            (self.is_over, self.found.complete) = (true, true);
        }
    }

    /// The moves in canonical order, with half turns split where the metric counts them as two.
    fn listed(&self, moves: &[Move]) -> Vec<Move> {
        let mut listed: Vec<Move> = Vec::new();
        for &each in moves {
            let is_split = self.metric.cost(each.turn()) == 2 && self.moves.contains(quarter(each));
            let is_later = |other: &&Move| axis(**other) == axis(each) && rank(**other) > rank(each);
            let at = listed.len() - listed.iter().rev().take_while(is_later).count();
            listed.insert(at, if is_split { quarter(each) } else { each });
            if is_split {
                listed.insert(at, quarter(each));
            }
        }
        listed
    }

    /// Whether the goal is reached before the end, in any order of the neighbouring moves on one axis.
    fn passes_goal(&self, moves: &[Move]) -> bool {
        let (mut state, mut made) = (self.start, 0);
        for run in moves.chunk_by(|&one, &other| axis(one) == axis(other)) {
            // The state after each subset of the run, with the whole run last.
            let mut reached = vec![state];
            for packed in run.iter().map(|&each| PackedMove::new(each)) {
                (0..reached.len()).for_each(|at| reached.push(reached[at].after(&packed)));
            }
            made += run.len();
            state = reached[reached.len() - 1];
            if reached[..reached.len() - usize::from(made == moves.len())]
                .iter()
                .any(|each| self.goals.contains(each))
            {
                return true;
            }
        }
        false
    }
}
