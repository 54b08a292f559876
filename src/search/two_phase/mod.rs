//! Kociemba's two-phase search. Phase 1 brings the cube into the domino group ⟨U, D, R2, L2, F2, B2⟩, and phase 2
//! solves it inside that group. Trying longer first phases finds shorter solutions.
//!
//! A short solution is found sooner if its run of domino turns may be on any axis and anywhere in it. So the cube is
//! searched on three axes, forwards and inverted, and with pre-moves. A pre-move is a turn placed before the scramble,
//! which becomes the end of the solution.
//!
//! The tables for six faces also serve five. Removing turns never shortens a solution, so their bounds still hold.

mod children;
mod phase_one;
mod phase_two;
mod scramble;

use self::phase_one::PhaseOne;
pub use self::scramble::random_scramble;
use super::packed::PackedCube;
use super::sequence::simplify;
use super::turn_set::TurnSet;
use super::{Faces, Metric, Question, TableSet};
use crate::cube::{Cube, Symmetry, Turn};

/// After this many nodes (about 15 ms) with no solution, the search accepts a long one. Patterns need this: their first
/// phases lead to few different cubes, which can all be far from solved.
const NODES_BEFORE_LONG_SOLUTION: u64 = 100_000;

/// One of the six forms in which the cube is searched: on one of three axes, forwards or inverted.
#[derive(Clone, Copy, Debug)]
struct Viewpoint {
    axis: Symmetry,
    inverted: bool,
    /// The allowed turns, conjugated to this axis.
    turns: TurnSet,
}

/// A cube to start phase 1 from.
#[derive(Clone, Copy, Debug)]
struct Start {
    cube: PackedCube,
    viewpoint: Viewpoint,
    pass: Pass,
    /// How many pre-moves it inherits from its parent, and the one that it adds.
    pre_move: Option<(usize, Turn)>,
    /// The length that is left for phase 1.
    remaining: u8,
}

/// A position in the search from which a later search can resume.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResumePoint {
    pub depth: u8,
    /// For each ancestor of the current start and then for the start itself, how many starts were waiting when it was
    /// taken.
    pub start_path: Vec<u8>,
}

impl ResumePoint {
    pub fn is_past(&self, other: &ResumePoint) -> bool {
        // Starts are popped from a stack, so a smaller count means further on.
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
    /// The search ignores solutions longer than `target` while a shorter one is likely to come soon.
    pub fn new(tables: &TableSet, question: &Question, target: u8) -> TwoPhase {
        let (small, cube, faces) = (&*tables.small, question.cube(), &question.faces);
        let mut viewpoints: Vec<(Viewpoint, PackedCube)> = Vec::new();
        for (inverted, cube) in [(false, PackedCube::from(cube)), (true, PackedCube::from(&cube.inverse()))] {
            for axis in Symmetry::AXES {
                let (cube, turns) = (small.group.conjugate(&cube, axis), faces.turns().conjugate(axis));
                // Skip the viewpoints that a symmetry of the cube makes equal to an earlier one.
                let repeats = |symmetry| {
                    let conjugate = small.group.conjugate(&cube, symmetry);
                    viewpoints.iter().any(|(viewpoint, seen)| {
                        *seen == conjugate && viewpoint.turns == turns.conjugate(symmetry)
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
        search.begin_depth(tables);
        search
    }

    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub fn resume_point(&self) -> ResumePoint {
        ResumePoint { depth: self.depth, start_path: self.start_path.clone() }
    }

    /// Jumps to the resume point of another search of this cube, if that is further on. The two may prune starts
    /// differently, so a few can be missed. No proof depends on them.
    pub fn skip_to(&mut self, tables: &TableSet, resume_point: &ResumePoint) {
        /// No search reaches this depth, since it finds a shorter solution long before.
        const MAX_DEPTH: u8 = 26;
        if resume_point.is_past(&self.resume_point()) && resume_point.depth <= MAX_DEPTH {
            (self.depth, self.current) = (resume_point.depth, None);
            self.begin_depth(tables);
            for &index in &resume_point.start_path {
                self.waiting.truncate(usize::from(index) + 1);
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
    /// One call may also build the `NearDominoFilter`.
    #[inline(never)]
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
        // A pre-move and its inverse give the same phase 1 coordinates, so one search covers both.
        let to_inverse = self.pre_moves.last().map(|turn| Turn::new(turn.face(), 2));
        for half_turn in std::iter::once(None).chain(to_inverse.map(Some)) {
            let cube = half_turn.map_or(cube, |turn| small.group.turn(turn).then(&cube));
            if let Some(second) =
                phase_two::shortest(small, &cube, start.viewpoint.turns, allowed, limit, nodes)
            {
                limit = small.metric.length(&second).saturating_sub(1);
                let closing = half_turn.into_iter().chain(self.pre_moves.iter().rev().copied());
                found = Some(start.viewpoint.to_original(first.iter().copied().chain(second).chain(closing)));
            }
        }
        // If phase 2 gave up here, it would on most of this start's other first phases too. So skip them.
        if best == u8::MAX && *nodes - before >= phase_two::MAX_NODES {
            self.current = None;
        }
        found
    }

    fn begin_depth(&mut self, tables: &TableSet) {
        self.waiting.clear();
        for pass in passes(tables, self.depth) {
            for &(viewpoint, cube) in self.viewpoints.iter().rev() {
                self.waiting.push(Start { cube, viewpoint, pass, pre_move: None, remaining: self.depth });
            }
        }
        self.start_path.clear();
    }

    #[inline(never)]
    fn take_next_start(&mut self, tables: &TableSet) {
        self.current = None;
        let Some(start) = self.waiting.pop() else {
            self.depth += 1;
            return self.begin_depth(tables);
        };
        let small = &*tables.small;
        let latest = start.pre_move.map(|(_, turn)| turn);
        self.pre_moves.truncate(start.pre_move.map_or(0, |(inherited, _)| inherited));
        self.pre_moves.extend(latest);
        self.start_path.truncate(self.pre_moves.len());
        self.start_path.push(self.waiting.len().try_into().unwrap_or(u8::MAX));
        let spare_moves = start.remaining.saturating_sub(start.pass.shortest);
        let turns = latest.map_or(TurnSet::ALL, TurnSet::before) & start.viewpoint.turns;
        let extended = |turn| small.group.turn(turn).then(&start.cube);
        let remaining_after = |turn| start.remaining - small.metric.cost(turn);
        // Most starts get no further pre-move. Prune those before pushing them, since most fail at once.
        let extendable_turns = turns & TurnSet::costing_at_most(small.metric, spare_moves.saturating_sub(1));
        let final_turns = (turns & INNERMOST_PRE_MOVES & TurnSet::costing_at_most(small.metric, spare_moves))
            - extendable_turns;
        let promising_turns = final_turns
            .retain(|turn| self.phase_one.is_promising(tables, &extended(turn), remaining_after(turn)));
        for turn in extendable_turns | promising_turns {
            self.waiting.push(Start {
                cube: extended(turn),
                pre_move: Some((self.pre_moves.len(), turn)),
                remaining: remaining_after(turn),
                ..start
            });
        }
        if start.remaining <= start.pass.longest
            && latest.is_none_or(|turn| INNERMOST_PRE_MOVES.contains(turn))
        {
            self.phase_one.restart(tables, &start.cube, start.viewpoint.turns, start.remaining);
            self.current = Some(start);
        }
    }
}

/// The pre-moves that may come straight after phase 2. A domino turn there would be part of phase 2.
const INNERMOST_PRE_MOVES: TurnSet = TurnSet(TurnSet::CLOCKWISE.0 & !TurnSet::DOMINO.0);

/// The lengths of phase 1 that one pass over the starts searches.
#[derive(Clone, Copy, Debug)]
struct Pass {
    /// Pre-moves leave at least this much. Shorter first phases are too rare to search for.
    shortest: u8,
    longest: u8,
}

/// The passes of a depth, in reverse order, since starts are popped from a stack.
///
/// With the `DominoTable`, first phases of eight moves or more are much cheaper to find than those of seven. So those of
/// seven are searched only from depth 12, and last.
fn passes(tables: &TableSet, depth: u8) -> Vec<Pass> {
    /// It searches nothing, and keeps the first index of a [`ResumePoint`] the same for all tables.
    const EMPTY: Pass = Pass { shortest: u8::MAX, longest: 0 };
    let from = |shortest| Pass { shortest, longest: u8::MAX };
    match (tables.metric(), tables.domino().is_some(), depth < 12) {
        (Metric::Qtm, ..) => vec![from(9)],
        (_, false, true) => vec![from(7)],
        (_, false, false) => vec![EMPTY, from(7)],
        (_, true, true) => vec![from(8)],
        (_, true, false) => vec![Pass { shortest: 7, longest: 7 }, from(8)],
    }
}

/// The maximum length of phase 2. Finding another first phase is quicker than a long second one, so phase 2 gets only
/// the moves that the target leaves. Past the usual depths it gets more, so that some solution is found soon.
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
    /// Converts a solution from this viewpoint to a solution of the original cube.
    fn to_original(self, turns: impl Iterator<Item = Turn>) -> Vec<Turn> {
        let inverse_axis = self.axis.inverse();
        let turns: Vec<Turn> = turns.map(|turn| inverse_axis.turn(turn)).collect();
        if self.inverted { simplify(turns.into_iter().rev().map(Turn::inverse)) } else { simplify(turns) }
    }
}

/// The textbook two-phase search: on the U–D axis, forwards, and without pre-moves.
///
/// The first list brings the cube into the domino group and the second solves it. Together they are a few moves longer
/// than what [`solve`](super::solve) finds, but easier to explain.
pub fn textbook_phases(tables: &TableSet, cube: &Cube) -> (Vec<Turn>, Vec<Turn>) {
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
