//! A resumable depth-first search over the sequences of one exact length.
//!
//! It tries only canonical sequences: in a run of moves on one axis, each layer turns once, in order of rank.

use super::MoveSet;
use super::move_set::{axis, rank};
use super::state::{PackedMove, State};
use crate::cube::Move;
use crate::search::Metric;

/// A subset of the [`AllowedMoves`], with a bit for each move.
#[derive(Clone, Copy, Debug)]
pub struct MoveBits(u64);

impl MoveBits {
    pub const NONE: MoveBits = MoveBits(0);

    /// The moves that pass `test`, which is called on each in order.
    #[inline(always)]
    pub fn retain(self, mut test: impl FnMut(usize) -> bool) -> MoveBits {
        let mut kept = 0;
        for index in self {
            kept |= u64::from(test(index)) << index;
        }
        MoveBits(kept)
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

impl Iterator for MoveBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(index)
    }
}

#[derive(Clone, Copy, Debug)]
struct AllowedMove {
    packed: PackedMove,
    made: Move,
    cost: u8,
    /// The moves that may follow this one.
    next: MoveBits,
}

/// The allowed moves, numbered in order of rank.
#[derive(Debug)]
pub struct AllowedMoves {
    pub moves: MoveSet,
    pub metric: Metric,
    list: Vec<AllowedMove>,
    /// Those that cost 1, and those that cost 2.
    by_cost: [MoveBits; 2],
    /// How many canonical sequences there are of each length.
    sequences: Vec<f64>,
}

impl AllowedMoves {
    pub fn new(set: MoveSet, metric: Metric) -> AllowedMoves {
        let moves: Vec<Move> = set.moves().collect();
        let all = MoveBits((1 << moves.len()) - 1);
        let prepare = |&made: &Move| AllowedMove {
            packed: PackedMove::new(made),
            made,
            cost: metric.cost(made.turn()),
            next: all
                .retain(|next| axis(moves[next]) != axis(made) || rank(moves[next]) / 3 > rank(made) / 3),
        };
        let list: Vec<AllowedMove> = moves.iter().map(prepare).collect();
        let by_cost = [1, 2].map(|cost| all.retain(|index| list[index].cost == cost));
        AllowedMoves { moves: set, metric, by_cost, sequences: count_sequences(&list), list }
    }

    pub fn is_for(&self, moves: MoveSet, metric: Metric) -> bool {
        (self.moves, self.metric) == (moves, metric)
    }

    #[inline(always)]
    pub fn after(&self, state: &State, index: usize) -> State {
        state.after(&self.list[index].packed)
    }

    /// How many canonical sequences have this length. Lengths beyond any search's reach are undercounted.
    pub fn sequences(&self, length: usize) -> f64 {
        self.sequences[length.min(MAX_COUNTED_LENGTH)]
    }
}

const MAX_COUNTED_LENGTH: usize = 64;

fn count_sequences(allowed: &[AllowedMove]) -> Vec<f64> {
    // Indexed by length, then by the first move.
    let mut counts: Vec<Vec<f64>> = vec![vec![1.0]];
    for length in 1..=MAX_COUNTED_LENGTH {
        let count = |first: &AllowedMove| match length.checked_sub(first.cost.into()) {
            None => 0.0,
            Some(0) => 1.0,
            Some(rest) => first.next.map(|next| counts[rest][next]).sum(),
        };
        counts.push(allowed.iter().map(count).collect());
    }
    counts.iter().map(|by_first_move| by_first_move.iter().sum()).collect()
}

/// A state that the search has reached.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub state: State,
    /// The length that is left.
    pub remaining: u8,
    /// The moves that keep the sequence canonical.
    pub next: MoveBits,
}

#[derive(Debug)]
struct Frame {
    node: Node,
    untried: MoveBits,
    taken: u8,
}

#[derive(Debug, Default)]
pub struct DepthFirst {
    roots: Vec<State>,
    length: u8,
    stack: Vec<Frame>,
}

impl DepthFirst {
    pub fn new(roots: &[State], length: u8) -> DepthFirst {
        DepthFirst { roots: roots.to_vec(), length, stack: Vec::new() }
    }

    /// The next node; `None` at the end. A node's children are skipped unless it is [entered](Self::enter).
    #[inline(always)]
    pub fn next(&mut self, allowed: &AllowedMoves) -> Option<Node> {
        while let Some(frame) = self.stack.last_mut() {
            if let Some(taken) = frame.untried.next() {
                frame.taken = taken as u8;
                let AllowedMove { ref packed, cost, next, .. } = allowed.list[taken];
                let state = frame.node.state.after(packed);
                return Some(Node { state, remaining: frame.node.remaining - cost, next });
            }
            self.stack.pop();
        }
        let next = MoveBits(allowed.by_cost[0].0 | allowed.by_cost[1].0);
        self.roots.pop().map(|state| Node { state, remaining: self.length, next })
    }

    /// Schedules the children of the last node. `prune` is called for each move cost, with the length left after such a
    /// move and the candidate moves. It returns those to try.
    #[inline(always)]
    pub fn enter(
        &mut self,
        allowed: &AllowedMoves,
        node: &Node,
        mut prune: impl FnMut(u8, MoveBits) -> MoveBits,
    ) {
        let mut untried = MoveBits::NONE;
        for (cost, candidates) in (1..=node.remaining).zip(allowed.by_cost) {
            if candidates.0 & node.next.0 != 0 {
                untried.0 |= prune(node.remaining - cost, MoveBits(candidates.0 & node.next.0)).0;
            }
        }
        if untried.0 != 0 {
            self.stack.push(Frame { node: *node, untried, taken: 0 });
        }
    }

    /// Whether the last node is a root.
    pub fn is_at_root(&self) -> bool {
        self.stack.is_empty()
    }

    /// The moves that lead to the last node.
    pub fn path(&self, allowed: &AllowedMoves) -> Vec<Move> {
        self.stack.iter().map(|frame| allowed.list[usize::from(frame.taken)].made).collect()
    }
}
