//! Searches one branch for a solution of an exact length, given that there is no shorter one.
//!
//! A node holds the cube and its inverse. Turning the inverse fixes the solution from its far end, so each node is
//! expanded from the end that allows fewer turns. Bounds rule turns out: when a cube needs all its remaining moves
//! to reach a table's goal group, its solution cannot end with a turn of that group.
//!
//! Nearly all the time goes to reading the deep table, and wasm cannot prefetch. So many nodes are expanded
//! together, and their children's entries are read in one loop, where the cache misses overlap.

use xxhash_rust::xxh64::xxh64;

use super::ledger::record_exhausted;
use crate::cube::{Cube, Turn};
use crate::search::packed::{Group, Packed};
use crate::search::tables::deep::DeepTable;
use crate::search::tables::near::NearTable;
use crate::search::tables::phase_one::{Orientation, PhaseOneTables};
use crate::search::tables::small::Small;
use crate::search::turn_set::TurnSet;
use crate::search::{Faces, Metric, TableSet};

/// Nodes that are expanded together.
const BATCH: usize = 32;

/// The longest solution that a branch may be asked for. No cube needs more, in either metric.
const LONGEST: usize = 26;

/// A part of a proof, which any thread or worker with the same tables can search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The length of the whole solutions that are looked for.
    pub depth: u8,
    /// Which branch of that depth this is.
    pub number: usize,
    /// The cube after the branch's opening.
    pub cube: Cube,
    /// The length that is left after it.
    pub length: u8,
    /// A bit for each turn that may come next, by [`Turn::index`]. The bits above those name a face that never turns.
    pub first_turns: u32,
}

impl Branch {
    /// Tells this branch from those of any question.
    pub(in crate::search) fn fingerprint(&self, metric: Metric) -> u64 {
        let [corners, edges, more_edges] = Packed::from(&self.cube).words();
        let counts = [metric as u64, self.depth.into(), self.number as u64, self.length.into()];
        let words = [[corners, edges, more_edges, self.first_turns.into()], counts];
        xxh64(bytemuck::cast_slice(&words), 0)
    }
}

/// What the search of a branch found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The turns that solve the branch's cube, if any do.
    pub solution: Option<Vec<Turn>>,
    /// The positions that were looked at.
    pub nodes: u64,
}

/// Index 0 of each pair is the cube, whose turns begin the solution; index 1 is its inverse, whose turns end it.
#[derive(Clone, Copy, Debug)]
struct Node {
    cubes: [Packed; 2],
    /// The turns that keep the solution canonical.
    canonical: [TurnSet; 2],
    /// The end to expand, and the turns to try there.
    end: u8,
    turns: TurnSet,
    remaining: u8,
    ply: u8,
    /// Each turn so far, as its index times two plus its end.
    path: [u8; LONGEST],
}

/// A child that is not yet worth a node.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    location: u32,
    parent: u8,
    turn: Turn,
    remaining: u8,
    /// The deep table's bounds for the cube at the end that turned, and for the other.
    bounds: [u8; 2],
}

impl Candidate {
    const BLANK: Candidate =
        Candidate { location: 0, parent: 0, turn: Turn::from_index(0), remaining: 0, bounds: [0, 0] };
}

/// The search of one [`Branch`], which can stop and go on.
#[derive(Debug)]
pub struct Sweep {
    tables: TableSet,
    allowed: TurnSet,
    stack: Vec<Node>,
    parents: Vec<Node>,
    candidates: Vec<Candidate>,
    finding: Finding,
    fingerprint: u64,
}

impl Sweep {
    /// Starts on a branch.
    pub fn new(tables: &TableSet, branch: &Branch) -> Sweep {
        let mut sweep = Sweep {
            tables: tables.clone(),
            allowed: Faces::from_number(branch.first_turns >> Turn::COUNT).turns(),
            stack: Vec::new(),
            parents: Vec::new(),
            candidates: vec![Candidate::BLANK; BATCH * Turn::COUNT],
            finding: Finding { solution: None, nodes: 1 },
            fingerprint: branch.fingerprint(tables.metric()),
        };
        let root = Node {
            cubes: [Packed::from(&branch.cube), Packed::from(&branch.cube.inverse())],
            canonical: [TurnSet(branch.first_turns) & TurnSet::ALL, TurnSet::ALL],
            end: 0,
            turns: TurnSet::NONE,
            remaining: branch.length.min(LONGEST as u8),
            ply: 0,
            path: [0; LONGEST],
        };
        sweep.admit(&tables.small, root, [0, 0]);
        sweep
    }

    /// The positions that were looked at so far.
    pub fn nodes(&self) -> u64 {
        self.finding.nodes
    }

    /// Which branch this searches, for [`Solver::settle_matching`](crate::search::Solver::settle_matching).
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Looks at about `budget` more positions. Returns the finding once the branch is finished.
    pub fn step(&mut self, budget: u64) -> Option<Finding> {
        let (tables, until) = (self.tables.clone(), self.finding.nodes.saturating_add(budget));
        while self.finding.solution.is_none() && !self.stack.is_empty() {
            if self.finding.nodes >= until {
                return None;
            }
            self.expand_batch(&tables);
        }
        if self.finding.solution.is_none() {
            record_exhausted(self.fingerprint);
        }
        Some(self.finding.clone())
    }

    #[inline(never)]
    fn expand_batch(&mut self, tables: &TableSet) {
        let (small, group) = (&*tables.small, &tables.small.group);
        let first = self.stack.len().saturating_sub(BATCH);
        self.parents.clear();
        self.parents.extend(self.stack.drain(first..));
        let (parents, candidates) = (&self.parents[..], &mut self.candidates[..]);
        let mut count = list_children(tables, parents, candidates);
        self.finding.nodes += count as u64;
        if let Some(table) = &tables.deep {
            count = sift::<0>(table, &mut candidates[..count]);
            for candidate in &mut candidates[..count] {
                let cube = parents[usize::from(candidate.parent)].other_after(group, candidate.turn);
                candidate.location = table.locate(group, &cube);
            }
            count = sift::<1>(table, &mut candidates[..count]);
        }
        for at in 0..count {
            let candidate = self.candidates[at];
            let parent = &self.parents[usize::from(candidate.parent)];
            let [turned, other] = candidate.bounds;
            let bounds = if parent.end == 0 { [turned, other] } else { [other, turned] };
            self.admit(small, parent.child(group, &candidate), bounds);
        }
    }

    /// Stacks a node unless the small tables rule it out. `bounds` are the deep table's.
    #[inline(always)]
    fn admit(&mut self, small: &Small, mut node: Node, bounds: [u8; 2]) {
        let (metric, remaining) = (small.metric, node.remaining);
        if remaining <= NearTable::RADIUS && small.near.bound(&node.cubes[0]) > remaining {
            return;
        }
        if remaining == 0 {
            if node.cubes[0] == Packed::SOLVED {
                self.finding.solution.get_or_insert_with(|| node.solution());
            }
            return;
        }
        let mut turns = node.canonical.map(|turns| turns & self.allowed & TurnSet::within(metric, remaining));
        for end in 0..2 {
            turns[1 - end] = turns[1 - end] - too_late(metric, TurnSet::HALF, remaining - bounds[end]);
            // The small tables add something only where the deep table says no more than "near".
            if bounds[end] == 0 && remaining <= PhaseOneTables::ceiling(metric) {
                for (axis, domino_turns) in small.domino_turns {
                    let bound =
                        small.phase_one.bound(Orientation::of(&small.group.seen(&node.cubes[end], axis)));
                    let Some(spare) = remaining.checked_sub(bound) else { return };
                    turns[1 - end] = turns[1 - end] - too_late(metric, domino_turns, spare);
                }
            }
        }
        // On a tie, turning the cube with the higher bound leaves children that are ruled out more often.
        let end = usize::from((turns[1].size(), bounds[0]) < (turns[0].size(), bounds[1]));
        (node.end, node.turns) = (end as u8, turns[end]);
        if node.turns != TurnSet::NONE {
            self.stack.push(node);
        }
    }
}

/// Lists the children of `parents`, located by the cube that turned. Says how many there are.
#[inline(never)]
fn list_children(tables: &TableSet, parents: &[Node], candidates: &mut [Candidate]) -> usize {
    let (small, mut count) = (&*tables.small, 0);
    for (parent, node) in parents.iter().enumerate() {
        let cube = &node.cubes[usize::from(node.end) % 2];
        let locate = tables.deep.as_ref().map(|table| table.locate_after(&small.group, cube));
        let (quarter, half) =
            (node.remaining - 1, node.remaining.wrapping_sub(small.metric.half_turn_cost()));
        for turn in node.turns {
            let location = locate.as_ref().map_or(0, |locate| locate(turn));
            let remaining = if TurnSet::HALF.contains(turn) { half } else { quarter };
            candidates[count] = Candidate { location, parent: parent as u8, turn, remaining, bounds: [0, 0] };
            count += 1;
        }
    }
    count
}

/// Reads the candidates' entries, and moves those that are not ruled out to the front. Says how many they are.
#[inline(never)]
fn sift<const WHICH: usize>(table: &DeepTable, candidates: &mut [Candidate]) -> usize {
    let bytes = &table.entries[..];
    for candidate in candidates.iter_mut() {
        candidate.bounds[WHICH] = bytes[candidate.location as usize / 4];
    }
    let mut kept = 0;
    for at in 0..candidates.len() {
        let candidate = candidates[at];
        let bound = table.bound_in(candidate.bounds[WHICH], candidate.location);
        candidates[kept] = candidate;
        candidates[kept].bounds[WHICH] = bound;
        kept += usize::from(bound <= candidate.remaining);
    }
    kept
}

/// The turns of a group that cannot end a solution, when only `spare` moves can be left on reaching the group.
#[inline(always)]
fn too_late(metric: Metric, group_turns: TurnSet, spare: u8) -> TurnSet {
    group_turns - TurnSet::within(metric, spare)
}

impl Node {
    /// The cube at the end that is not expanded, after a turn of the one that is.
    #[inline(always)]
    fn other_after(&self, group: &Group, turn: Turn) -> Packed {
        group.turn(turn.inverse()).then(&self.cubes[1 - usize::from(self.end) % 2])
    }

    #[inline(always)]
    fn child(&self, group: &Group, &Candidate { turn, remaining, .. }: &Candidate) -> Node {
        let (mut child, end) = (Node { remaining, ply: self.ply + 1, ..*self }, usize::from(self.end) % 2);
        child.cubes[end] = self.cubes[end].then(group.turn(turn));
        child.cubes[1 - end] = self.other_after(group, turn);
        child.canonical[end] = if end == 0 { TurnSet::after(turn) } else { TurnSet::before(turn) };
        child.path[usize::from(self.ply)] = (turn.index() * 2 + end) as u8;
        child
    }

    fn solution(&self) -> Vec<Turn> {
        let path = self.path[..usize::from(self.ply)].iter();
        let at_end = |end| {
            path.clone()
                .filter(move |&step| step % 2 == end)
                .map(|step| Turn::from_index(usize::from(step / 2)))
        };
        at_end(0).chain(at_end(1).rev().map(Turn::inverse)).collect()
    }
}
