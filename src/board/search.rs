//! Breadth-first search, with each state's Cantor rank as its slot in the visited table.
//!
//! Moves are tried in alphabetical order and the queue is first in, first out, so the first path to a state is the
//! alphabetically first of its shortest paths.

use std::sync::{LazyLock, Mutex, PoisonError};

use serde::Serialize;

use super::{Board, Move};

/// A state's parent in the search tree: the parent's rank, and the move from it.
type Parent = (u16, Move);

/// A state that the search looked at while expanding another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BoardChild"))]
pub struct Child {
    /// The move that makes it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardMoveName"))]
    pub by: Move,
    /// The state.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub state: Board,
    /// Its slot in the visited table.
    pub rank: usize,
    /// Whether it was new, and so joined the queue.
    pub kept: bool,
}

/// A lazy search: it expands states only when they are needed, and keeps them for later calls.
#[derive(Clone, Debug)]
pub struct Search {
    /// Every state seen, in the order seen. Those from `expanded` on are the queue.
    seen: Vec<Board>,
    expanded: usize,
    /// Where each depth begins in `seen`.
    level_starts: Vec<usize>,
    /// Each state's parent, indexed by rank. The start has a dummy entry that marks it as seen.
    parents: Vec<Option<Parent>>,
}

impl Search {
    /// A search with only `start` in its queue.
    pub fn new(start: Board) -> Search {
        let mut seen = Vec::with_capacity(Board::COUNT);
        seen.push(start);
        let mut parents = vec![None; Board::COUNT];
        parents[start.rank()] = Some((0, Move::A));
        Search { seen, expanded: 0, level_starts: vec![0], parents }
    }

    /// Every state seen so far, in the order seen.
    pub fn seen(&self) -> &[Board] {
        &self.seen
    }

    /// The states seen so far at each depth, from 0.
    pub fn levels(&self) -> impl Iterator<Item = &[Board]> {
        let ends = self.level_starts[1..].iter().copied().chain([self.seen.len()]);
        self.level_starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| &self.seen[start..end])
            .filter(|level| !level.is_empty())
    }

    /// How many states have left the queue.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// The states that wait to be expanded, the next one first.
    pub fn queue(&self) -> &[Board] {
        &self.seen[self.expanded..]
    }

    /// Expands the state at the head of the queue; `None` when the queue is empty.
    #[inline]
    pub fn step(&mut self) -> Option<[Child; 3]> {
        let parent = *self.queue().first()?;
        if self.level_starts.last() == Some(&self.expanded) {
            self.level_starts.push(self.seen.len());
        }
        self.expanded += 1;
        let from = parent.rank() as u16;
        let mut visit = |by: Move, state: Board| {
            let rank = state.rank();
            let kept = self.parents[rank].is_none();
            if kept {
                self.parents[rank] = Some((from, by));
                self.seen.push(state);
            }
            Child { by, state, rank, kept }
        };
        Some(Move::ALL.map(|by| visit(by, parent.after(by))))
    }

    /// Searches until every board is seen.
    pub fn finish(&mut self) {
        while self.step().is_some() {}
    }

    /// The alphabetically first shortest moves from the start to `goal`. It continues the search if `goal` is not yet
    /// seen.
    pub fn path_to(&mut self, goal: Board) -> Vec<Move> {
        let (start, mut rank) = (self.seen[0].rank(), goal.rank());
        while self.parents[rank].is_none() {
            self.step().expect("every board can be reached");
        }
        let mut moves = Vec::new();
        while let Some((from, by)) = self.parents[rank].filter(|_| rank != start) {
            moves.push(by);
            rank = from.into();
        }
        moves.reverse();
        moves
    }
}

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BoardSolution"))]
pub struct Solution {
    /// The alphabetically first of the shortest sequences.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardMoveName[]"))]
    pub moves: Vec<Move>,
    /// How many moves.
    pub length: usize,
    /// The start, then the board after each move.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub states: Vec<Board>,
}

/// The alphabetically first shortest moves from `start` to `goal`. One search serves every call.
pub fn shortest(start: Board, goal: Board) -> Vec<Move> {
    static SEARCH: LazyLock<Mutex<Search>> = LazyLock::new(|| Mutex::new(Search::new(Board::BASE)));
    SEARCH.lock().unwrap_or_else(PoisonError::into_inner).path_to(goal.relative_to(start))
}

/// [`shortest`], with the states on the way.
pub fn solve(start: Board, goal: Board) -> Solution {
    let moves = shortest(start, goal);
    let states = start.replay(&moves);
    assert_eq!(states.last(), Some(&goal), "a solution reaches its goal");
    Solution { length: moves.len(), moves, states }
}
