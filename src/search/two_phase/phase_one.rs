//! Phase 1: lists the sequences of an exact length that bring a cube into the domino group with their last turn.
//!
//! Computing a bound takes several dependent table lookups. Each lookup is done for a whole batch of nodes before the
//! next, so that the cache misses overlap.

use crate::cube::Turn;
use crate::search::TableSet;
use crate::search::batch::keep;
use crate::search::packed::PackedCube;
use crate::search::tables::domino::DominoTable;
use crate::search::tables::phase_one::{PhaseOneCoords, PhaseOneTables};
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;

/// The maximum length of phase 1. A search would take years to reach it.
const MAX_LENGTH: usize = 23;

/// Leaving the domino group and coming back in fewer moves than this does nothing that phase 2 would not do.
const MIN_DETOUR: u8 = 5;

/// How many nodes are expanded together.
const BATCH: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Node {
    coords: PhaseOneCoords,
    /// The distance to the domino group. Only the exact table uses it, to decode its entries.
    distance: u8,
    remaining: u8,
    /// How many turns of `path` led here.
    ply: u8,
    path: [Turn; MAX_LENGTH],
}

/// A child that has not passed pruning yet. It is cheaper to make than a [`Node`].
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
struct Candidate {
    coords: PhaseOneCoords,
    parent: u8,
    turn: Turn,
    /// The entry's index in the table that is being read.
    location: u32,
    remaining: u8,
    /// The exact table's entry, and then the distance that it stands for.
    distance: u8,
}

/// A depth-first search whose stack is explicit, so that it can stop anywhere.
#[derive(Debug)]
pub struct PhaseOne {
    turns: TurnSet,
    stack: Vec<Node>,
    /// The sequences that were found but not yet returned. `latest` is the last one returned.
    found: Vec<Node>,
    latest: Option<Node>,
    parents: Vec<Node>,
    candidates: Box<[Candidate; BATCH * Turn::COUNT]>,
}

impl Default for PhaseOne {
    fn default() -> PhaseOne {
        let blank = Candidate {
            coords: PhaseOneCoords::default(),
            location: 0,
            parent: 0,
            turn: Turn::from_index(0),
            remaining: 0,
            distance: 0,
        };
        PhaseOne {
            turns: TurnSet::ALL,
            stack: Vec::new(),
            found: Vec::new(),
            latest: None,
            parents: Vec::new(),
            candidates: Box::new([blank; _]),
        }
    }
}

impl PhaseOne {
    pub fn restart(&mut self, tables: &TableSet, cube: &PackedCube, turns: TurnSet, length: u8) {
        let coords = PhaseOneCoords::of(cube);
        self.turns = turns;
        self.stack.clear();
        self.found.clear();
        let distance = match &tables.domino {
            Some(table) => table.distance(&tables.small, coords),
            None => tables.small.phase_one.bound(coords),
        };
        if distance <= length && usize::from(length) <= MAX_LENGTH {
            self.push(Node { coords, distance, remaining: length, ply: 0, path: [Turn::from_index(0); _] });
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.found.is_empty()
    }

    /// Returns the next sequence, if any. If none is waiting, it first expands one batch of nodes.
    pub fn advance(&mut self, tables: &TableSet, nodes: &mut u64) -> Option<&[Turn]> {
        if self.found.is_empty() {
            self.expand_batch(tables);
            *nodes += self.parents.len() as u64;
        }
        let node = self.latest.insert(self.found.pop()?);
        *nodes += 1;
        Some(&node.path[..usize::from(node.ply)])
    }

    #[inline(never)]
    fn expand_batch(&mut self, tables: &TableSet) {
        let (small, first) = (&*tables.small, self.stack.len().saturating_sub(BATCH));
        self.parents.clear();
        self.parents.extend(self.stack.drain(first..));
        let mut candidates = list_children(small, &self.parents, self.turns, &mut self.candidates[..]);
        if let Some(table) = &tables.domino {
            candidates = prune_with_domino_table(small, table, &self.parents, candidates);
        } else {
            candidates = prune::<0>(&small.phase_one, candidates);
            candidates = prune::<1>(&small.phase_one, candidates);
            candidates = prune::<2>(&small.phase_one, candidates);
            candidates = prune::<3>(&small.phase_one, candidates);
        }
        for index in 0..candidates.len() {
            let Candidate { coords, parent, turn, remaining, distance, .. } = self.candidates[index];
            let parent = &self.parents[usize::from(parent)];
            let mut child = Node { coords, distance, remaining, ply: parent.ply + 1, path: parent.path };
            child.path[usize::from(parent.ply)] = turn;
            self.push(child);
        }
    }

    #[inline(always)]
    fn push(&mut self, node: Node) {
        if node.remaining == 0 {
            self.found.push(node);
        } else if node.coords != PhaseOneCoords::default() || node.remaining >= MIN_DETOUR {
            self.stack.push(node);
        }
    }
}

/// A quick test: false if `length` moves certainly cannot bring the cube into the domino group.
#[inline(always)]
pub fn may_reach(tables: &TableSet, cube: &PackedCube, length: u8) -> bool {
    let (small, coords) = (&*tables.small, PhaseOneCoords::of(cube));
    match &tables.domino {
        Some(table) => (length >= table.ceiling) | !table.is_far(table.locate(small, coords)),
        None => small.phase_one.bound(coords) <= length,
    }
}

#[inline(never)]
fn list_children<'a>(
    small: &SmallTables,
    parents: &[Node],
    turns: TurnSet,
    buffer: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    let mut count = 0;
    for (parent, node) in parents.iter().enumerate() {
        let last = node.path.get(usize::from(node.ply).wrapping_sub(1));
        let follows = last.map_or(TurnSet::ALL, |&turn| TurnSet::after(turn));
        // A domino turn cannot be the one that enters the group.
        let useless = if node.remaining == 1 { TurnSet::DOMINO } else { TurnSet::NONE };
        let child = small.phase_one.children(node.coords);
        let (quarter, half) =
            (node.remaining - 1, node.remaining.wrapping_sub(small.metric.half_turn_cost()));
        for turn in (follows & turns & TurnSet::within(small.metric, node.remaining)) - useless {
            let candidate = &mut buffer[count];
            (candidate.coords, candidate.parent, candidate.turn) = (child(turn.index()), parent as u8, turn);
            candidate.remaining = if TurnSet::HALF.contains(turn) { half } else { quarter };
            count += 1;
        }
    }
    &mut buffer[..count]
}

/// Prunes the candidates with one of the small tables' bounds.
#[inline(never)]
fn prune<'a, const BOUND: usize>(
    tables: &PhaseOneTables,
    candidates: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    for candidate in candidates.iter_mut() {
        candidate.location = tables.locate::<BOUND>(candidate.coords);
    }
    let table = tables.table::<BOUND>();
    keep(candidates, |candidate| table.entry(candidate.location) <= candidate.remaining)
}

/// Prunes the candidates with the exact table.
#[inline(never)]
fn prune_with_domino_table<'a>(
    small: &SmallTables,
    table: &DominoTable,
    parents: &[Node],
    candidates: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    for candidate in candidates.iter_mut() {
        candidate.location = table.locate(small, candidate.coords) as u32;
    }
    for candidate in candidates.iter_mut() {
        candidate.distance = table.entry(candidate.location as usize);
    }
    let mut distance = 0;
    for candidate in candidates.iter_mut() {
        // A half turn may be two moves from its parent, so its distance is taken from the quarter turn before it.
        let parent = parents[usize::from(candidate.parent)].distance;
        let neighbour = if TurnSet::HALF.contains(candidate.turn) { distance } else { parent };
        distance = table.distance_from_neighbour(neighbour, candidate.distance);
        candidate.distance = distance;
    }
    keep(candidates, |candidate| candidate.distance <= candidate.remaining)
}
