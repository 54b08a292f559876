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
    pub const NONE: Choice = Choice(0);

    /// The steps that pass `test`, which is asked about each in order.
    #[inline(always)]
    pub fn keep(self, mut test: impl FnMut(usize) -> bool) -> Choice {
        let mut kept = 0;
        for step in self {
            kept |= u64::from(test(step)) << step;
        }
        Choice(kept)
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
    pub moves: MoveSet,
    pub metric: Metric,
    steps: Vec<Step>,
    /// Those that cost 1, and those that cost 2.
    by_cost: [Choice; 2],
    /// How many canonical sequences there are of each length.
    sequences: Vec<f64>,
}

impl Steps {
    pub fn new(set: MoveSet, metric: Metric) -> Steps {
        let moves: Vec<Move> = set.moves().collect();
        let all = Choice((1 << moves.len()) - 1);
        let step = |&made: &Move| Step {
            motion: Motion::new(made),
            made,
            cost: metric.cost(made.turn()),
            next: all.keep(|next| axis(moves[next]) != axis(made) || rank(moves[next]) / 3 > rank(made) / 3),
        };
        let steps: Vec<Step> = moves.iter().map(step).collect();
        let by_cost = [1, 2].map(|cost| all.keep(|step| steps[step].cost == cost));
        Steps { moves: set, metric, by_cost, sequences: count_sequences(&steps), steps }
    }

    pub fn are(&self, moves: MoveSet, metric: Metric) -> bool {
        (self.moves, self.metric) == (moves, metric)
    }

    #[inline(always)]
    pub fn after(&self, state: &State, step: usize) -> State {
        state.after(&self.steps[step].motion)
    }

    /// How many canonical sequences have this length. It is too few for lengths that no search gets to.
    pub fn sequences(&self, length: usize) -> f64 {
        self.sequences[length.min(LONGEST_COUNTED)]
    }
}

const LONGEST_COUNTED: usize = 64;

fn count_sequences(steps: &[Step]) -> Vec<f64> {
    // By length, then by the first step.
    let mut counts: Vec<Vec<f64>> = vec![vec![1.0]];
    for length in 1..=LONGEST_COUNTED {
        let count = |step: &Step| match length.checked_sub(step.cost.into()) {
            None => 0.0,
            Some(0) => 1.0,
            Some(rest) => step.next.map(|next| counts[rest][next]).sum(),
        };
        counts.push(steps.iter().map(count).collect());
    }
    counts.iter().map(|by_step| by_step.iter().sum()).collect()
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
        let next = Choice(steps.by_cost[0].0 | steps.by_cost[1].0);
        self.roots.pop().map(|state| Node { state, remaining: self.length, next })
    }

    /// Goes on below the last node, by the steps that `sift` keeps. It gets them by the length left after them.
    #[inline(always)]
    pub fn enter(&mut self, steps: &Steps, node: &Node, mut sift: impl FnMut(u8, Choice) -> Choice) {
        let mut untried = Choice::NONE;
        for (cost, choice) in (1..=node.remaining).zip(steps.by_cost) {
            if choice.0 & node.next.0 != 0 {
                untried.0 |= sift(node.remaining - cost, Choice(choice.0 & node.next.0)).0;
            }
        }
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
