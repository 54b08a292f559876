//! Phase 1: lists the sequences of a given length that bring a cube into the domino group, `<U, D, R2, L2, F2, B2>`.
//! The last turn of each sequence enters the group.
//!
//! Computing a bound takes several dependent table lookups. Each lookup is done for a whole batch of nodes before the
//! next, so that the cache misses overlap.

use crate::cube::Turn;
use crate::search::TableSet;
use crate::search::batch::retain;
use crate::search::packed::PackedCube;
use crate::search::tables::domino::DominoTable;
use crate::search::tables::phase_one::{PhaseOneCoords, PhaseOneTables};
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;

/// The maximum length of phase 1. A search would take years to reach it.
const MAX_LENGTH: usize = 23;

/// The fewest moves in which it is useful to leave the domino group and come back. Phase 2 covers shorter detours.
const MIN_DETOUR: u8 = 5;

/// How many nodes are expanded together.
const BATCH: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Node {
    coords: PhaseOneCoords,
    /// The distance to the domino group. Only the [`DominoTable`] uses it, to decode its entries.
    distance: u8,
    /// How many more moves the sequence must have, in the search's metric.
    remaining: u8,
    /// How many turns of `path` led here.
    turn_count: u8,
    path: [Turn; MAX_LENGTH],
}

/// A child that has not passed pruning yet. It is cheaper to make than a [`Node`].
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
struct Candidate {
    coords: PhaseOneCoords,
    /// An index into the batch of parents.
    parent: u8,
    turn: Turn,
    /// The entry's index in the table that is being read.
    entry_index: u32,
    remaining: u8,
    /// First the [`DominoTable`]'s entry, a distance modulo 3. Then the full distance.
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
            entry_index: 0,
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
            self.push(Node {
                coords,
                distance,
                remaining: length,
                turn_count: 0,
                path: [Turn::from_index(0); _],
            });
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.found.is_empty()
    }

    /// Returns the next sequence, if any. If none is waiting, it first expands one batch of nodes.
    pub fn advance(&mut self, tables: &TableSet, node_count: &mut u64) -> Option<&[Turn]> {
        if self.found.is_empty() {
            self.expand_batch(tables);
            *node_count += self.parents.len() as u64;
        }
        let node = self.latest.insert(self.found.pop()?);
        *node_count += 1;
        Some(&node.path[..usize::from(node.turn_count)])
    }

    #[inline(never)]
    fn expand_batch(&mut self, tables: &TableSet) {
        let (small, batch_start) = (&*tables.small, self.stack.len().saturating_sub(BATCH));
        self.parents.clear();
        self.parents.extend(self.stack.drain(batch_start..));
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
            let mut child =
                Node { coords, distance, remaining, turn_count: parent.turn_count + 1, path: parent.path };
            child.path[usize::from(parent.turn_count)] = turn;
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
        Some(table) => (length >= table.distance_cap) | !table.is_capped(table.locate(small, coords)),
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
        let last = node.path.get(usize::from(node.turn_count).wrapping_sub(1));
        let allowed_next = last.map_or(TurnSet::ALL, |&turn| TurnSet::after(turn));
        // A domino turn cannot be the one that enters the group.
        let useless_turns = if node.remaining == 1 { TurnSet::DOMINO } else { TurnSet::NONE };
        let coords_after = small.phase_one.children(node.coords);
        let (remaining_after_quarter, remaining_after_half) =
            (node.remaining - 1, node.remaining.wrapping_sub(small.metric.half_turn_cost()));
        for turn in
            (allowed_next & turns & TurnSet::costing_at_most(small.metric, node.remaining)) - useless_turns
        {
            let candidate = &mut buffer[count];
            (candidate.coords, candidate.parent, candidate.turn) =
                (coords_after(turn.index()), parent as u8, turn);
            candidate.remaining =
                if TurnSet::HALF.contains(turn) { remaining_after_half } else { remaining_after_quarter };
            count += 1;
        }
    }
    &mut buffer[..count]
}

/// Prunes the candidates with one of the four lookups in the small pruning tables.
#[inline(never)]
fn prune<'a, const LOOKUP: usize>(
    tables: &PhaseOneTables,
    candidates: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    for candidate in candidates.iter_mut() {
        candidate.entry_index = tables.locate::<LOOKUP>(candidate.coords);
    }
    let table = tables.table::<LOOKUP>();
    retain(candidates, |candidate| table.entry(candidate.entry_index) <= candidate.remaining)
}

/// Prunes the candidates with the [`DominoTable`].
#[inline(never)]
fn prune_with_domino_table<'a>(
    small: &SmallTables,
    table: &DominoTable,
    parents: &[Node],
    candidates: &'a mut [Candidate],
) -> &'a mut [Candidate] {
    for candidate in candidates.iter_mut() {
        candidate.entry_index = table.locate(small, candidate.coords) as u32;
    }
    for candidate in candidates.iter_mut() {
        candidate.distance = table.entry(candidate.entry_index as usize);
    }
    let mut distance = 0;
    for candidate in candidates.iter_mut() {
        // Decoding needs the distance of a cube one move away. In `qtm` a half turn is two moves from its parent, so
        // it uses the previous candidate, which is the quarter turn of the same face.
        let parent_distance = parents[usize::from(candidate.parent)].distance;
        let neighbour_distance =
            if TurnSet::HALF.contains(candidate.turn) { distance } else { parent_distance };
        distance = table.distance_from_neighbour(neighbour_distance, candidate.distance);
        candidate.distance = distance;
    }
    retain(candidates, |candidate| candidate.distance <= candidate.remaining)
}
