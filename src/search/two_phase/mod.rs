//! Kociemba's two-phase search. Phase 1 brings the cube into the domino group, and phase 2 solves it inside
//! that group. Ever longer first phases allow ever shorter wholes.
//!
//! A short solution is found sooner when its domino turns may lie anywhere. So the cube is searched on three
//! axes, forwards and inverted, and with pre-moves: turns put before the scramble, which end the solution.
//!
//! With five faces the tables of six still serve: fewer turns make no way shorter, so their bounds hold.

mod phase_one;
mod phase_two;

use self::phase_one::PhaseOne;
use super::packed::PackedCube;
use super::tables::small::SmallTables;
use super::turn_set::{TurnSet, simplify};
use super::{Faces, Metric, Question, TableSet};
use crate::cube::{Cube, Symmetry, Turn};

/// A search with no solution after this many nodes, about 15 ms, settles for a long one first. Patterns need
/// that: their first phases lead to few different cubes, which can all be far from solved.
const NODES_BEFORE_LONG_SOLUTION: u64 = 100_000;

/// One way of looking at the cube.
#[derive(Clone, Copy, Debug)]
struct Viewpoint {
    axis: Symmetry,
    inverted: bool,
    /// The allowed turns, as they look from here.
    turns: TurnSet,
}

/// A cube to start phase 1 from.
#[derive(Clone, Copy, Debug)]
struct Start {
    cube: PackedCube,
    viewpoint: Viewpoint,
    /// How many pre-moves its parent has, and the one that it adds.
    pre_move: Option<(usize, Turn)>,
    /// The length that is left for phase 1.
    remaining: u8,
}

/// A place in the search, from which another can go on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResumePoint {
    pub depth: u8,
    /// How many starts were left waiting as the current one was taken, and each that it extends.
    pub start_path: Vec<u8>,
}

impl ResumePoint {
    pub fn is_past(&self, other: &ResumePoint) -> bool {
        // Starts are taken from the end, so fewer are left further on.
        let fork = self.start_path.iter().zip(&other.start_path).find(|(own, others)| own != others);
        let is_further =
            fork.map_or(self.start_path.len() > other.start_path.len(), |(own, others)| own < others);
        self.depth > other.depth || (self.depth == other.depth && is_further)
    }
}

#[derive(Debug)]
pub struct TwoPhase {
    target: u8,
    faces: Faces,
    viewpoints: Vec<(Viewpoint, PackedCube)>,
    /// The length of phase 1 and the pre-moves together.
    depth: u8,
    waiting: Vec<Start>,
    current: Option<Start>,
    /// The pre-moves of the current start: the turns that end the solution, last first.
    pre_moves: Vec<Turn>,
    start_path: Vec<u8>,
    phase_one: PhaseOne,
}

impl TwoPhase {
    /// Solutions longer than `target` are not looked for while shorter ones are likely to come soon.
    pub fn new(small: &SmallTables, Question { cube, faces, .. }: &Question, target: u8) -> TwoPhase {
        let mut viewpoints: Vec<(Viewpoint, PackedCube)> = Vec::new();
        for (inverted, cube) in [(false, PackedCube::from(cube)), (true, PackedCube::from(&cube.inverse()))] {
            for axis in Symmetry::AXES {
                let (cube, turns) = (small.group.conjugate(&cube, axis), faces.turns().conjugate(axis));
                // A symmetric cube looks the same from several aspects.
                let repeats = |symmetry| {
                    let variant = small.group.conjugate(&cube, symmetry);
                    viewpoints.iter().any(|(viewpoint, seen)| {
                        *seen == variant && viewpoint.turns == turns.conjugate(symmetry)
                    })
                };
                if !Symmetry::first(16).any(repeats) {
                    viewpoints.push((Viewpoint { axis, inverted, turns }, cube));
                }
            }
        }
        let mut search = TwoPhase {
            target,
            faces: *faces,
            viewpoints,
            depth: 0,
            waiting: Vec::new(),
            current: None,
            pre_moves: Vec::new(),
            start_path: Vec::new(),
            phase_one: PhaseOne::default(),
        };
        search.begin_depth();
        search
    }

    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub fn resume_point(&self) -> ResumePoint {
        ResumePoint { depth: self.depth, start_path: self.start_path.clone() }
    }

    /// Goes on from the start that another search of this cube was at, if that is further.
    pub fn skip_to(&mut self, tables: &TableSet, resume_point: &ResumePoint) {
        /// No search gets this far, since it has long had a shorter solution.
        const MAX_DEPTH: u8 = 26;
        if resume_point.is_past(&self.resume_point()) && resume_point.depth <= MAX_DEPTH {
            (self.depth, self.current) = (resume_point.depth, None);
            self.begin_depth();
            for &left in &resume_point.start_path {
                self.waiting.truncate(usize::from(left) + 1);
                if !self.waiting.is_empty() {
                    self.take_next_start(tables);
                }
            }
        }
    }

    /// Whether no solution shorter than `best` is left to find.
    pub fn is_exhausted(&self, best: u8) -> bool {
        self.depth >= best
    }

    /// Does a few microseconds of search, adding to `nodes`. Returns any solution shorter than `best` that it finds.
    pub fn advance(&mut self, tables: &TableSet, best: u8, nodes: &mut u64) -> Option<Vec<Turn>> {
        let small = &*tables.small;
        let Some(start) = self.current.as_ref().filter(|_| !self.phase_one.is_finished()) else {
            self.take_next_start(tables);
            *nodes += 2;
            return None;
        };
        let first = self.phase_one.advance(tables, nodes)?;
        let longest = if best == u8::MAX && *nodes > NODES_BEFORE_LONG_SOLUTION {
            usual_phase_two(small.metric) + extra_moves(self.faces)
        } else {
            longest_phase_two(small.metric, self.faces, self.depth, self.target)
        };
        let mut limit = best.checked_sub(self.depth + small.metric.length_step())?.min(longest);
        let cube = first.iter().fold(start.cube, |cube, &turn| cube.then(small.group.turn(turn)));
        let allowed = first.last().map_or(TurnSet::ALL, |&turn| TurnSet::after(turn));
        let (mut found, before) = (None, *nodes);
        // Phase 1 cannot tell a pre-move from its inverse, so one search serves both.
        let variant = self.pre_moves.last().map(|turn| Turn::new(turn.face(), 2));
        for half_turn in std::iter::once(None).chain(variant.map(Some)) {
            let cube = half_turn.map_or(cube, |turn| small.group.turn(turn).then(&cube));
            if let Some(second) =
                phase_two::shortest(small, &cube, start.viewpoint.turns, allowed, limit, nodes)
            {
                limit = small.metric.length(&second).saturating_sub(1);
                let ending = half_turn.into_iter().chain(self.pre_moves.iter().rev().copied());
                found = Some(start.viewpoint.to_original(first.iter().copied().chain(second).chain(ending)));
            }
        }
        // Where phase 2 gave up, it would on most of this start's first phases too.
        if best == u8::MAX && *nodes - before >= phase_two::MAX_NODES {
            self.current = None;
        }
        found
    }

    fn begin_depth(&mut self) {
        let start = |&(viewpoint, cube)| Start { cube, viewpoint, pre_move: None, remaining: self.depth };
        self.waiting = self.viewpoints.iter().rev().map(start).collect();
        self.start_path.clear();
    }

    fn take_next_start(&mut self, tables: &TableSet) {
        self.current = None;
        let Some(start) = self.waiting.pop() else {
            self.depth += 1;
            return self.begin_depth();
        };
        let small = &*tables.small;
        let latest = start.pre_move.map(|(_, turn)| turn);
        self.pre_moves.truncate(start.pre_move.map_or(0, |(inherited, _)| inherited));
        self.pre_moves.extend(latest);
        self.start_path.truncate(self.pre_moves.len());
        self.start_path.push(self.waiting.len().try_into().unwrap_or(u8::MAX));
        let spare = start.remaining.saturating_sub(shortest_after_pre_moves(tables, self.depth));
        let turns = latest.map_or(TurnSet::ALL, TurnSet::before) & start.viewpoint.turns;
        let extended = |turn| small.group.turn(turn).then(&start.cube);
        let left = |turn| start.remaining - small.metric.cost(turn);
        // Most starts are extended no further, and most of those are ruled out at once.
        let inner = turns & TurnSet::within(small.metric, spare.saturating_sub(1));
        let last = (turns & INNERMOST_PRE_MOVES & TurnSet::within(small.metric, spare)) - inner;
        let likely = last.keep(|turn| phase_one::may_reach(tables, &extended(turn), left(turn)));
        for turn in inner | likely {
            self.waiting.push(Start {
                cube: extended(turn),
                pre_move: Some((self.pre_moves.len(), turn)),
                remaining: left(turn),
                viewpoint: start.viewpoint,
            });
        }
        if latest.is_none_or(|turn| INNERMOST_PRE_MOVES.contains(turn)) {
            self.phase_one.restart(tables, &start.cube, start.viewpoint.turns, start.remaining);
            self.current = Some(start);
        }
    }
}

/// The pre-moves that can be next to phase 2. A domino turn there would be part of phase 2.
const INNERMOST_PRE_MOVES: TurnSet = TurnSet(TurnSet::CLOCKWISE.0 & !TurnSet::DOMINO.0);

/// Pre-moves leave phase 1 at least this long. Shorter first phases are too rare to look for, and more so while
/// the exact table makes longer ones cheap.
fn shortest_after_pre_moves(tables: &TableSet, depth: u8) -> u8 {
    tables.metric().pick(if tables.domino.is_some() && depth < 12 { 8 } else { 7 }, 9)
}

/// Another first phase is found sooner than a long second one, so phase 2 gets only what the aim leaves it. A cube
/// that has not met the aim at the usual depths gets more, so that it has some solution soon.
fn longest_phase_two(metric: Metric, faces: Faces, depth: u8, target: u8) -> u8 {
    let longest = metric.pick(12, 19) + extra_moves(faces);
    if depth > metric.pick(11, 13) + extra_moves(faces) {
        longest
    } else {
        target.saturating_sub(depth).min(longest)
    }
}

/// A second phase this long solves a good part of the domino group, in milliseconds.
fn usual_phase_two(metric: Metric) -> u8 {
    metric.pick(13, 22)
}

/// Without a face, each phase needs about one move more.
fn extra_moves(faces: Faces) -> u8 {
    faces.pick(0, 1)
}

impl Viewpoint {
    /// A solution of the cube as seen from this aspect, made a solution of the cube itself.
    fn to_original(self, turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
        let back = self.axis.inverse();
        let turns: Vec<Turn> = turns.map(|turn| back.turn(turn)).collect();
        if self.inverted { simplify(turns.into_iter().rev().map(Turn::inverse)) } else { simplify(turns) }
    }
}

/// The two phases as a textbook has them: on the U–D axis, forwards, and without pre-moves.
///
/// The first list brings the cube into the domino group and the second solves it. The whole is a few moves
/// longer than what [`solve`](super::solve) finds, but can be explained.
pub fn plain_phases(tables: &TableSet, cube: &Cube) -> (Vec<Turn>, Vec<Turn>) {
    let (small, start) = (&*tables.small, PackedCube::from(cube));
    let (mut phase_one, mut nodes, mut depth) = (PhaseOne::default(), 0, 0);
    loop {
        if phase_one.is_finished() {
            phase_one.restart(tables, &start, TurnSet::ALL, depth);
            depth += 1;
        } else if let Some(first) = phase_one.advance(tables, &mut nodes) {
            let cube = first.iter().fold(start, |cube, &turn| cube.then(small.group.turn(turn)));
            let limit = usual_phase_two(small.metric);
            if let Some(second) =
                phase_two::shortest(small, &cube, TurnSet::ALL, TurnSet::ALL, limit, &mut nodes)
            {
                return (first.to_vec(), second);
            }
        }
    }
}
