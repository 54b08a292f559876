//! The classic IDA* over quarter turns, which needs no tables.
//!
//! A turn moves 12 stickers onto another face, so the heuristic `h = ceil(misplaced stickers / 12)` never
//! overestimates. Each iteration searches depth first and cuts every node where `g + h` exceeds its bound. Turns are
//! tried in [`ORDER`], and a turn is skipped only if an earlier sequence has the same effect. So the answer is the
//! first shortest solution in that order.

mod informed;

use std::sync::LazyLock;

use serde::Serialize;

pub use self::informed::with_tables;
use crate::cube::{Face, Move, Size, Stickers, Turn};

/// The faces in the order that they are tried.
pub const FACES: [Face; 6] = [Face::L, Face::F, Face::R, Face::B, Face::U, Face::D];

/// `L L' F F' R R' B B' U U' D D'`.
pub const ORDER: [Turn; 12] = {
    let (mut order, mut at) = ([Turn::from_index(0); 12], 0);
    while at < 12 {
        order[at] = Turn::new(FACES[at / 2], if at % 2 == 0 { 1 } else { 3 });
        at += 1;
    }
    order
};

/// How many stickers one turn moves onto another face.
const STICKERS_PER_TURN: u8 = 12;

/// The stickers' colours as three bit planes, so that two cubes compare in a few operations.
type Colors = [u64; 3];

/// What the search does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    /// `g + h` is within the bound, so the node's children are tried.
    Expanded,
    /// `g + h` exceeds the bound.
    Cut,
    /// Every face is one colour.
    Solved,
    /// Skipped, since it undoes the turn before.
    Undoes,
    /// Skipped, since `X' X'` is `X X`, and `X X X` is `X'`.
    Repeats,
    /// Skipped, since opposite faces commute and the other order comes first.
    Commutes,
}

/// A turn that the search has tried or skipped at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ClassicBranch"))]
pub struct Child {
    /// The turn.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub turn: Turn,
    /// The heuristic's value after the turn.
    pub h: u8,
    /// What the search did with it.
    pub fate: Fate,
}

/// One depth-first pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Iteration {
    /// The upper limit on `g + h`.
    pub bound: u8,
    /// The nodes visited so far in this pass, including the root and the nodes that were cut.
    pub nodes: u64,
}

/// The state of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is more to try.
    Searching,
    /// [`Search::path`] is the answer.
    Solved,
    /// There is no solution within the depth allowed.
    Exhausted,
}

/// An expanded node on the current path.
#[derive(Clone, Debug)]
struct Frame {
    colors: Colors,
    /// The turns still to try, as bits in `ORDER`.
    untried: u16,
    /// How many turns of `ORDER` were tried or skipped. The last of them is on the current path.
    tried: u8,
}

impl Frame {
    /// Visits children until one has at most `max_misplaced` misplaced stickers. Each visit takes 1 from `budget`.
    /// Returns that child's index in `ORDER` and its count of misplaced stickers.
    #[inline]
    fn next_within(
        &mut self,
        max_misplaced: u8,
        solved_by: &[Colors; 12],
        budget: &mut u64,
    ) -> Option<(usize, u8)> {
        while self.untried != 0 && *budget > 0 {
            let at = self.untried.trailing_zeros() as usize;
            self.untried &= self.untried - 1;
            self.tried = at as u8 + 1;
            *budget -= 1;
            let misplaced = differences(&self.colors, &solved_by[at]);
            if misplaced <= max_misplaced {
                return Some((at, misplaced));
            }
        }
        None
    }
}

/// A search that can be stopped after any node.
#[derive(Clone, Debug)]
pub struct Search {
    start: Colors,
    /// The bound of the first pass: the heuristic's value at the start.
    first_bound: u8,
    /// For each turn, the cube that the turn solves. Comparing a node with it counts the child's misplaced stickers
    /// without building the child. That saves time, since nine children in ten are cut.
    solved_by: [Colors; 12],
    max_depth: u8,
    frames: Vec<Frame>,
    iterations: Vec<Iteration>,
    status: Status,
}

/// The stickers that differ from their centre.
pub fn misplaced(stickers: &Stickers) -> impl Iterator<Item = u8> {
    (0..54).filter(|&at| stickers.0[at] != stickers.0[Size::Three.face_of(at).center()]).map(|at| at as u8)
}

/// A lower bound on the quarter turns that solve these stickers.
pub fn estimate(stickers: &Stickers) -> u8 {
    (misplaced(stickers).count() as u8).div_ceil(STICKERS_PER_TURN)
}

/// The first shortest solution of at most `max_depth` quarter turns.
pub fn solve(stickers: &Stickers, max_depth: u8) -> Option<Vec<Turn>> {
    let mut search = Search::new(stickers, max_depth);
    (search.step(u64::MAX) == Status::Solved).then(|| search.path())
}

impl Search {
    /// A search for at most `max_depth` turns that make every face one colour. A judge's cube may be impossible; the
    /// search then ends at `max_depth`.
    pub fn new(stickers: &Stickers, max_depth: u8) -> Search {
        let centers = Face::ALL.map(|face| stickers.0[face.center()]);
        let solved_by = TURNS.each_ref().map(|turn| pack(turn.stickers_by_face.into_iter().zip(centers)));
        let (start, first_bound) = (pack((0..54).map(|at| (1 << at, stickers.0[at]))), estimate(stickers));
        let (frames, iterations) = (Vec::with_capacity(8), Vec::new());
        Search { start, first_bound, solved_by, max_depth, frames, iterations, status: Status::Searching }
    }

    /// Visits up to `budget` more nodes.
    pub fn step(&mut self, mut budget: u64) -> Status {
        while budget > 0 && self.status == Status::Searching {
            budget -= if self.frames.is_empty() { self.deepen() } else { self.descend(budget) };
        }
        self.status
    }

    /// The passes so far; the last may be under way.
    pub fn iterations(&self) -> &[Iteration] {
        &self.iterations
    }

    /// The nodes visited in all passes.
    pub fn nodes(&self) -> u64 {
        self.iterations.iter().map(|each| each.nodes).sum()
    }

    /// The turns that lead to the node last visited.
    pub fn path(&self) -> Vec<Turn> {
        self.frames.iter().filter_map(|frame| ORDER[..frame.tried.into()].last().copied()).collect()
    }

    /// For each depth of the current path, the turns tried or skipped so far. The last of each list is on the path.
    pub fn children(&self) -> Vec<Vec<Child>> {
        let level = |(g, frame): (usize, &Frame)| {
            let child = |at: usize| {
                let wrong_count = differences(&frame.colors, &self.solved_by[at]);
                let fate = skip_reason(&self.path()[..g], ORDER[at]);
                let fate = fate.unwrap_or_else(|| fate_of(wrong_count, g as u8 + 1, self.bound()));
                Child { turn: ORDER[at], h: wrong_count.div_ceil(STICKERS_PER_TURN), fate }
            };
            (0..frame.tried.into()).map(child).collect()
        };
        self.frames.iter().enumerate().filter(|(_, frame)| frame.tried > 0).map(level).collect()
    }

    /// The bound of the current pass.
    pub fn bound(&self) -> u8 {
        self.iterations.last().map_or(0, |each| each.bound)
    }

    /// Starts the next pass at the root. Returns the nodes visited.
    fn deepen(&mut self) -> u64 {
        let bound =
            if self.iterations.is_empty() { Some(self.first_bound) } else { self.bound().checked_add(1) };
        let Some(bound) = bound.filter(|&bound| bound <= self.max_depth) else {
            self.status = Status::Exhausted;
            return 0;
        };
        self.iterations.push(Iteration { bound, nodes: 1 });
        self.frames.push(Frame { colors: self.start, untried: 0xfff, tried: 0 });
        if bound == 0 {
            self.status = Status::Solved;
        }
        1
    }

    /// Continues the current pass. Returns the nodes visited.
    fn descend(&mut self, budget: u64) -> u64 {
        let (turns, bound, mut left) = (&*TURNS, self.bound(), budget);
        while left > 0 {
            let depth = self.frames.len();
            let Some(frame) = self.frames.last_mut() else { break };
            let max_misplaced = (bound - depth as u8).saturating_mul(STICKERS_PER_TURN);
            match frame.next_within(max_misplaced, &self.solved_by, &mut left) {
                Some((_, 0)) => {
                    self.status = Status::Solved;
                    break;
                }
                Some((at, _)) => {
                    let colors = turns[at].apply(frame.colors);
                    let twice = depth > 1 && usize::from(self.frames[depth - 2].tried) == at + 1;
                    self.frames.push(Frame { colors, untried: turns[at].next[usize::from(twice)], tried: 0 });
                }
                // Keep a finished frame until the next node is requested, so that a trace can show its last child.
                None if left > 0 => drop(self.frames.pop()),
                None => {}
            }
        }
        let nodes = budget - left;
        self.iterations.last_mut().expect("a pass is under way").nodes += nodes;
        nodes
    }
}

/// A turn, precomputed for the inner loop.
struct PreparedTurn {
    /// Bit masks of stickers, each with the bit rotation that the turn applies to them. 20 stickers move.
    shifts: Vec<(u64, u32)>,
    /// For each face, the stickers that end on it, as bits.
    stickers_by_face: [u64; 6],
    /// The turns worth trying after it is made once, and twice, as bits in `ORDER`.
    next: [u16; 2],
}

impl PreparedTurn {
    fn new(turn: Turn) -> PreparedTurn {
        let (mut by_shift, mut stickers_by_face) = ([0; 64], [0; 6]);
        for (from, &to) in Move::from(turn).permutation(Size::Three).iter().enumerate() {
            by_shift[(usize::from(to) + 64 - from) % 64] |= 1 << from;
            stickers_by_face[Size::Three.face_of(to.into()).index()] |= 1 << from;
        }
        let after = |path: &[Turn]| {
            (0..12).filter(|&at| skip_reason(path, ORDER[at]).is_none()).map(|at| 1 << at).sum()
        };
        PreparedTurn {
            shifts: by_shift.into_iter().zip(0..).filter(|&(stickers, _)| stickers != 0).collect(),
            stickers_by_face,
            next: [after(&[turn]), after(&[turn, turn])],
        }
    }

    #[inline]
    fn apply(&self, colors: Colors) -> Colors {
        let mut moved = [0; 3];
        for &(stickers, shift) in &self.shifts {
            for bit in 0..3 {
                moved[bit] |= (colors[bit] & stickers).rotate_left(shift);
            }
        }
        moved
    }
}

static TURNS: LazyLock<[PreparedTurn; 12]> = LazyLock::new(|| ORDER.map(PreparedTurn::new));

/// Why `turn` is redundant after `path`; `None` if it must be tried.
fn skip_reason(path: &[Turn], turn: Turn) -> Option<Fate> {
    let index_of = |turn: Turn| ORDER.iter().position(|&each| each == turn);
    let last = *path.last()?;
    if turn == last.inverse() {
        Some(Fate::Undoes)
    } else if turn == last && (turn.quarters() == 3 || path.ends_with(&[turn, turn])) {
        Some(Fate::Repeats)
    } else {
        (turn.face() == last.face().opposite() && index_of(turn) < index_of(last)).then_some(Fate::Commutes)
    }
}

/// The rule that [`Frame::next_within`] applies, in its simple form.
fn fate_of(misplaced: u8, g: u8, bound: u8) -> Fate {
    match misplaced {
        0 => Fate::Solved,
        _ if misplaced.div_ceil(STICKERS_PER_TURN) > bound - g => Fate::Cut,
        _ => Fate::Expanded,
    }
}

#[inline]
fn differences(one: &Colors, other: &Colors) -> u8 {
    (0..3).fold(0, |differing, bit| differing | (one[bit] ^ other[bit])).count_ones() as u8
}

/// Builds [`Colors`] from pairs of a bit mask of stickers and their colour.
fn pack(sets: impl Iterator<Item = (u64, Face)>) -> Colors {
    sets.fold([0; 3], |words, (set, color)| {
        std::array::from_fn(|bit| words[bit] | (set * (color as u64 >> bit & 1)))
    })
}
