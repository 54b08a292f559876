//! Phase 1: lists the sequences of an exact length that bring a cube into the domino group with their last turn.

use crate::cube::Turn;
use crate::search::TableSet;
use crate::search::packed::Packed;
use crate::search::tables::domino::DominoTable;
use crate::search::tables::phase_one::Orientation;
use crate::search::tables::small::Small;
use crate::search::turn_set::TurnSet;

/// No first phase is longer, since no solution that it would have to beat is.
const LONGEST: usize = 40;

/// Leaving the domino group and coming back in fewer moves than this does nothing that phase 2 would not do.
const SHORTEST_DETOUR: u8 = 5;

#[derive(Clone, Copy, Debug)]
struct Node {
    at: Orientation,
    /// Kept only with the exact table, whose entries need it.
    distance: u8,
    remaining: u8,
    /// How many turns led here, and the last of them.
    ply: u8,
    turn: Turn,
}

/// A depth-first search whose stack is explicit, so that it can stop anywhere.
#[derive(Debug)]
pub struct PhaseOne {
    turns: TurnSet,
    stack: Vec<Node>,
    /// The turn into the current node's ancestor at each ply. Ply 0 has none.
    path: [Turn; LONGEST + 1],
}

impl Default for PhaseOne {
    fn default() -> PhaseOne {
        PhaseOne { turns: TurnSet::ALL, stack: Vec::new(), path: [Turn::from_index(0); LONGEST + 1] }
    }
}

impl PhaseOne {
    pub fn restart(&mut self, tables: &TableSet, cube: &Packed, turns: TurnSet, length: u8) {
        let at = Orientation::of(cube);
        self.turns = turns;
        self.stack.clear();
        if tables.small.phase_one.bound(at) <= length {
            let distance = tables.domino.as_ref().map_or(0, |table| table.distance(&tables.small, at));
            if distance <= length {
                self.stack.push(Node { at, distance, remaining: length, ply: 0, turn: self.path[0] });
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty()
    }

    /// Expands a few nodes, and stops early at a sequence.
    #[inline(never)]
    pub fn advance(&mut self, tables: &TableSet, nodes: &mut u64) -> Option<&[Turn]> {
        let small = &*tables.small;
        for _ in 0..64 {
            let node = self.stack.pop()?;
            *nodes += 1;
            self.path[usize::from(node.ply)] = node.turn;
            if node.remaining == 0 {
                return Some(&self.path[1..=usize::from(node.ply)]);
            }
            if node.remaining < SHORTEST_DETOUR && node.at == Orientation::default() {
                continue;
            }
            let follows = if node.ply == 0 { TurnSet::ALL } else { TurnSet::after(node.turn) };
            let allowed = follows & self.turns & TurnSet::within(small.metric, node.remaining);
            match &tables.domino {
                Some(table) => self.expand_exactly(small, table, node, allowed),
                None => self.expand_by_bounds(small, node, allowed),
            }
        }
        None
    }

    #[inline(always)]
    fn expand_by_bounds(&mut self, small: &Small, node: Node, allowed: TurnSet) {
        let tables = &small.phase_one;
        let left = |turn| node.remaining - small.metric.cost(turn);
        let likely = allowed.keep(|turn| tables.first_bound(tables.after(node.at, turn)) <= left(turn));
        for turn in likely.keep(|turn| tables.other_bounds(tables.after(node.at, turn)) <= left(turn)) {
            self.push_child(small, node, turn, 0);
        }
    }

    #[inline(always)]
    fn expand_exactly(&mut self, small: &Small, table: &DominoTable, node: Node, allowed: TurnSet) {
        // A half turn may be two moves from its parent, so its distance is taken from the quarter turn before it.
        let needed = allowed | TurnSet((allowed & TurnSet::HALF).0 >> 1);
        let (mut locations, mut distances) = ([0; Turn::COUNT], [0; Turn::COUNT]);
        for turn in needed {
            locations[turn.index()] = table.locate(small, small.phase_one.after(node.at, turn));
        }
        let entries = locations.map(|location| table.entry(location));
        for quarter in (0..Turn::COUNT).step_by(3) {
            distances[quarter] = table.beside(node.distance, entries[quarter]);
            distances[quarter + 1] = table.beside(distances[quarter], entries[quarter + 1]);
            distances[quarter + 2] = table.beside(node.distance, entries[quarter + 2]);
        }
        for turn in allowed.keep(|turn| distances[turn.index()] <= node.remaining - small.metric.cost(turn)) {
            self.push_child(small, node, turn, distances[turn.index()]);
        }
    }

    #[inline(always)]
    fn push_child(&mut self, small: &Small, parent: Node, turn: Turn, distance: u8) {
        let remaining = parent.remaining - small.metric.cost(turn);
        self.stack.push(Node {
            at: small.phase_one.after(parent.at, turn),
            distance,
            remaining,
            ply: parent.ply + 1,
            turn,
        });
    }
}
