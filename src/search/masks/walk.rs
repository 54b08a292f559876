//! A depth-first walk over the sequences of one exact length, which can stop and go on.
//!
//! It tries only canonical sequences: among neighbouring moves on one axis, each layer turns once, in order of rank.

use super::MoveSet;
use super::move_set::{axis, rank};
use super::state::{Motion, State};
use crate::cube::Move;
use crate::search::Metric;

/// Some of the [`Steps`], a bit for each.
#[derive(Clone, Copy, Debug)]
pub struct Choice(u64);

impl Choice {
    /// The steps that pass `test`. It does not branch on the answers, so the tests' memory reads overlap.
    #[inline(always)]
    pub fn keep(self, mut test: impl FnMut(usize) -> bool) -> Choice {
        Choice(self.fold(0, |kept, step| kept | u64::from(test(step)) << step))
    }

    pub fn with(self, other: Choice) -> Choice {
        Choice(self.0 | other.0)
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

impl Iterator for Choice {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let step = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(step)
    }
}

#[derive(Clone, Copy, Debug)]
struct Step {
    motion: Motion,
    made: Move,
    cost: u8,
    /// What may come straight after it.
    next: Choice,
}

/// The allowed moves, numbered in order of rank.
#[derive(Debug)]
pub struct Steps {
    steps: Vec<Step>,
    /// Those that cost 1, and those that cost 2.
    by_cost: [Choice; 2],
}

impl Steps {
    pub fn new(moves: MoveSet, metric: Metric) -> Steps {
        let moves: Vec<Move> = moves.moves().collect();
        let all = Choice((1 << moves.len()) - 1);
        let step = |&made: &Move| Step {
            motion: Motion::new(made),
            made,
            cost: metric.cost(made.turn()),
            next: all.keep(|next| axis(moves[next]) != axis(made) || rank(moves[next]) / 3 > rank(made) / 3),
        };
        let steps: Vec<Step> = moves.iter().map(step).collect();
        Steps { by_cost: [1, 2].map(|cost| all.keep(|step| steps[step].cost == cost)), steps }
    }

    #[inline(always)]
    pub fn after(&self, state: &State, step: usize) -> State {
        state.after(&self.steps[step].motion)
    }

    /// The steps that may be taken from a node, by the length that is left after them.
    #[inline(always)]
    pub fn onward(&self, node: &Node) -> impl Iterator<Item = (u8, Choice)> {
        (0..node.remaining.min(2)).map(|extra| {
            (node.remaining - 1 - extra, Choice(node.next.0 & self.by_cost[usize::from(extra)].0))
        })
    }

    /// How many canonical sequences there are of each length up to `longest`.
    pub fn sequences(&self, longest: usize) -> Vec<f64> {
        // By length, then by the first step.
        let mut counts: Vec<Vec<f64>> = vec![Vec::new()];
        for length in 1..=longest {
            let count = |step: &Step| match length.checked_sub(step.cost.into()) {
                None => 0.0,
                Some(0) => 1.0,
                Some(rest) => step.next.map(|next| counts[rest][next]).sum(),
            };
            counts.push(self.steps.iter().map(count).collect());
        }
        counts.iter().map(|by_step| if by_step.is_empty() { 1.0 } else { by_step.iter().sum() }).collect()
    }
}

/// A state that the walk has come to.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub state: State,
    /// The length that is left.
    pub remaining: u8,
    /// The steps that keep the sequence canonical.
    pub next: Choice,
}

#[derive(Debug)]
struct Frame {
    node: Node,
    untried: Choice,
    taken: u8,
}

#[derive(Debug, Default)]
pub struct Walk {
    roots: Vec<State>,
    length: u8,
    stack: Vec<Frame>,
}

impl Walk {
    pub fn new(roots: &[State], length: u8) -> Walk {
        Walk { roots: roots.to_vec(), length, stack: Vec::new() }
    }

    /// The next node; `None` at the end. What lies below a node is skipped unless it is [entered](Self::enter).
    #[inline(always)]
    pub fn next(&mut self, steps: &Steps) -> Option<Node> {
        while let Some(frame) = self.stack.last_mut() {
            if let Some(taken) = frame.untried.next() {
                frame.taken = taken as u8;
                let Step { ref motion, cost, next, .. } = steps.steps[taken];
                let state = frame.node.state.after(motion);
                return Some(Node { state, remaining: frame.node.remaining - cost, next });
            }
            self.stack.pop();
        }
        let next = steps.by_cost[0].with(steps.by_cost[1]);
        self.roots.pop().map(|state| Node { state, remaining: self.length, next })
    }

    /// Goes on below the last node, by the steps that `sift` keeps. It gets them by the length left after them.
    #[inline(always)]
    pub fn enter(&mut self, steps: &Steps, node: &Node, mut sift: impl FnMut(u8, Choice) -> Choice) {
        let untried =
            steps.onward(node).fold(Choice(0), |kept, (left, choice)| kept.with(sift(left, choice)));
        if untried.0 != 0 {
            self.stack.push(Frame { node: *node, untried, taken: 0 });
        }
    }

    /// Whether the last node is where the walk set out.
    pub fn is_at_root(&self) -> bool {
        self.stack.is_empty()
    }

    /// The moves that lead to the last node.
    pub fn path(&self, steps: &Steps) -> Vec<Move> {
        self.stack.iter().map(|frame| steps.steps[usize::from(frame.taken)].made).collect()
    }
}
