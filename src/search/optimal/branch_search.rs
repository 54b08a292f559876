//! Searches one branch for a solution of an exact length, given that there is no shorter one.
//!
//! A node holds the cube and its inverse. Turning the inverse builds the solution from its end, so each node is
//! expanded at the end that allows fewer turns. Lower bounds also exclude turns: if a cube needs all its remaining
//! moves to reach a table's goal group, its solution cannot end with a turn of that group.

use xxhash_rust::xxh64::xxh64;

use super::domino_filter::DominoFilter;
use super::node::{MAX_LENGTH, Node};
use crate::cube::{Cube, Turn};
use crate::search::batch::retain;
use crate::search::packed::PackedCube;
use crate::search::tables::h48::H48Table;
use crate::search::tables::near_solved::NearSolvedTable;
use crate::search::tables::phase_one::{PhaseOneCoords, PhaseOneTables};
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;
use crate::search::{Faces, Metric, TableSet};

/// How many nodes are expanded together.
const BATCH: usize = 64;

/// A work unit of a proof. Any thread or worker with the same tables can search it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The solution length that is being searched, including the prefix.
    pub depth: u8,
    /// Which branch of that depth this is.
    pub number: usize,
    /// The cube after the branch's prefix.
    pub cube: Cube,
    /// The length that is left after the prefix.
    pub length: u8,
    /// A bit for each turn that may come next, by [`Turn::index`].
    pub first_turns: u32,
    /// The faces that may turn.
    pub faces: Faces,
}

impl Branch {
    /// A hash that distinguishes this branch from every other, of this question or another.
    pub(in crate::search) fn fingerprint(&self, metric: Metric) -> u64 {
        let [corners, edges, more_edges] = PackedCube::from(&self.cube).words();
        let counts = [metric as u64, self.depth.into(), self.number as u64, self.length.into()];
        let turns = u64::from(self.faces.turns().0) << 32 | u64::from(self.first_turns);
        let words = [[corners, edges, more_edges, turns], counts];
        xxh64(bytemuck::cast_slice(&words), 0)
    }
}

/// The result of searching a branch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BranchResult {
    /// The turns that solve the branch's cube, if any do.
    pub solution: Option<Vec<Turn>>,
    /// How many nodes were visited.
    pub nodes: u64,
    /// A hash of the branch that was searched. The solver accepts the result for that branch only.
    pub fingerprint: u64,
}

/// A child that has not passed pruning yet. It is cheaper to make than a [`Node`].
#[derive(Clone, Copy, Debug)]
struct Candidate {
    entry_index: u32,
    parent: u8,
    turn: Turn,
    remaining: u8,
    /// The H48 lower bounds for the cube that was turned, and for the cube at the other end.
    bounds: [u8; 2],
}

impl Candidate {
    const BLANK: Candidate =
        Candidate { entry_index: 0, parent: 0, turn: Turn::from_index(0), remaining: 0, bounds: [0, 0] };
}

/// A resumable search of one [`Branch`].
#[derive(Debug)]
pub struct BranchSearch {
    tables: TableSet,
    allowed: TurnSet,
    stack: Vec<Node>,
    parents: Vec<Node>,
    candidates: Vec<Candidate>,
    domino_filter: DominoFilter,
    result: BranchResult,
}

impl BranchSearch {
    /// Starts a search of `branch`.
    pub fn new(tables: &TableSet, branch: &Branch) -> BranchSearch {
        let mut branch_search = BranchSearch {
            tables: tables.clone(),
            allowed: branch.faces.turns(),
            stack: Vec::new(),
            parents: Vec::new(),
            candidates: Vec::new(),
            domino_filter: DominoFilter::default(),
            result: BranchResult {
                solution: None,
                nodes: 1,
                fingerprint: branch.fingerprint(tables.metric()),
            },
        };
        let root = Node {
            cubes: [PackedCube::from(&branch.cube), PackedCube::from(&branch.cube.inverse())],
            canonical: [TurnSet(branch.first_turns) & TurnSet::ALL, TurnSet::ALL],
            end: 0,
            turns: TurnSet::NONE,
            remaining: branch.length.min(MAX_LENGTH as u8),
            ply: 0,
            path: [0; MAX_LENGTH],
        };
        branch_search.push_unless_pruned(&tables.small, root, [0, 0]);
        branch_search
    }

    /// How many nodes were visited so far.
    pub fn nodes(&self) -> u64 {
        self.result.nodes
    }

    /// The [`fingerprint`](BranchResult::fingerprint) that the result will have.
    pub fn fingerprint(&self) -> u64 {
        self.result.fingerprint
    }

    /// Visits about `budget` more nodes. Returns the result once the branch is finished.
    pub fn step(&mut self, budget: u64) -> Option<BranchResult> {
        let (tables, until) = (self.tables.clone(), self.result.nodes.saturating_add(budget));
        while self.result.solution.is_none() && !self.stack.is_empty() {
            if self.result.nodes >= until {
                return None;
            }
            self.expand_batch(&tables);
        }
        Some(self.result.clone())
    }

    #[inline(never)]
    fn expand_batch(&mut self, tables: &TableSet) {
        let (small, group) = (&*tables.small, &tables.small.group);
        let first = self.stack.len().saturating_sub(BATCH);
        self.parents.clear();
        self.parents.extend(self.stack.drain(first..));
        // Allocated here and not in `new`, because most short branches are pruned at their root.
        self.candidates.resize(self.candidates.len().max(self.parents.len() * Turn::COUNT), Candidate::BLANK);
        let mut candidates = list_children(tables, &self.parents, &mut self.candidates);
        self.result.nodes += candidates.len() as u64;
        if let Some(table) = &tables.h48 {
            candidates = prune::<0>(table, candidates);
            for candidate in candidates.iter_mut() {
                let cube = self.parents[usize::from(candidate.parent)].other_after(group, candidate.turn);
                candidate.entry_index = table.locate(group, &cube);
            }
            candidates = prune::<1>(table, candidates);
        }
        for at in 0..candidates.len() {
            let Candidate { parent, turn, remaining, bounds: [turned, other], .. } = self.candidates[at];
            let parent = &self.parents[usize::from(parent)];
            let bounds = if parent.end == 0 { [turned, other] } else { [other, turned] };
            self.push_unless_pruned(small, parent.child(group, turn, remaining), bounds);
        }
        if let Some(table) = tables.domino() {
            let kept = self.domino_filter.apply(small, table, &mut self.stack[first..]).len();
            self.stack.truncate(first + kept);
        }
    }

    /// Pushes a node unless the small tables prune it. `bounds` are from the H48 table.
    #[inline(always)]
    fn push_unless_pruned(&mut self, small: &SmallTables, mut node: Node, bounds: [u8; 2]) {
        let (metric, remaining) = (small.metric, node.remaining);
        if remaining <= NearSolvedTable::RADIUS && small.near_solved.bound(&node.cubes[0]) > remaining {
            return;
        }
        if remaining == 0 {
            if node.cubes[0] == PackedCube::SOLVED {
                self.result.solution.get_or_insert_with(|| node.solution());
            }
            return;
        }
        let mut turns =
            node.canonical.map(|turns| turns & self.allowed & TurnSet::costing_at_most(metric, remaining));
        for end in 0..2 {
            turns[1 - end] =
                turns[1 - end] - excluded_last_turns(metric, TurnSet::HALF, remaining - bounds[end]);
            // The small tables help only when the H48 table gives no bound.
            if bounds[end] == 0 && remaining <= PhaseOneTables::distance_cap(metric) {
                for (axis, domino_turns) in small.domino_turns {
                    let bound = small
                        .phase_one
                        .bound(PhaseOneCoords::of(&small.group.conjugate(&node.cubes[end], axis)));
                    let Some(spare) = remaining.checked_sub(bound) else { return };
                    turns[1 - end] = turns[1 - end] - excluded_last_turns(metric, domino_turns, spare);
                }
            }
        }
        // On a tie, turn the cube with the higher bound, since more of its children are pruned.
        let end = usize::from((turns[1].size(), bounds[0]) < (turns[0].size(), bounds[1]));
        (node.end, node.turns) = (end as u8, turns[end]);
        if node.turns != TurnSet::NONE {
            self.stack.push(node);
        }
    }
}

/// Lists the children of `parents`, each with the H48 entry index of the cube that was turned.
#[inline(never)]
fn list_children<'a>(
    tables: &TableSet,
    parents: &[Node],
    buffer: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    let (small, group, h48, mut count) = (&*tables.small, &tables.small.group, tables.h48.as_deref(), 0);
    for (parent, node) in parents.iter().enumerate() {
        let cube = &node.cubes[usize::from(node.end) % 2];
        let (quarter, half) =
            (node.remaining - 1, node.remaining.wrapping_sub(small.metric.half_turn_cost()));
        for turn in node.turns {
            let entry_index = h48.map_or(0, |table| table.locate(group, &cube.then(group.turn(turn))));
            let remaining = if TurnSet::HALF.contains(turn) { half } else { quarter };
            buffer[count] = Candidate { entry_index, parent: parent as u8, turn, remaining, bounds: [0, 0] };
            count += 1;
        }
    }
    &mut buffer[..count]
}

/// Looks up the candidates' bounds, and returns the candidates that are not pruned.
#[inline(never)]
fn prune<'a, const WHICH: usize>(table: &H48Table, candidates: &'a mut [Candidate]) -> &'a mut [Candidate] {
    for candidate in candidates.iter_mut() {
        candidate.bounds[WHICH] = table.byte(candidate.entry_index);
    }
    for candidate in candidates.iter_mut() {
        candidate.bounds[WHICH] = table.bound_in(candidate.bounds[WHICH], candidate.entry_index);
    }
    retain(candidates, |candidate| candidate.bounds[WHICH] <= candidate.remaining)
}

/// The turns of a group that cannot end a solution, if at most `spare` moves remain on reaching the group.
#[inline(always)]
fn excluded_last_turns(metric: Metric, group_turns: TurnSet, spare: u8) -> TurnSet {
    group_turns - TurnSet::costing_at_most(metric, spare)
}
