//! Phase 1: lists the sequences of a given length that bring a cube into the domino group, `<U, D, R2, L2, F2, B2>`.
//! The last turn of each sequence enters the group.

use super::children::{self, Candidate, Node};
use crate::cube::Turn;
use crate::search::TableSet;
use crate::search::packed::PackedCube;
use crate::search::tables::endings::EndingTable;
use crate::search::tables::near_domino::NearDominoFilter;
use crate::search::tables::phase_one::PhaseOneCoords;
use crate::search::tables::small::SmallTables;
use crate::search::turn_set::TurnSet;

/// How many nodes are expanded together.
const BATCH: usize = 32;

/// A search uses the [`NearDominoFilter`] only after this many nodes, so that a short search never waits for its build.
/// The rule holds even once it is built, or an answer would depend on earlier searches.
const NODES_BEFORE_FILTER: u64 = 4000;

/// A depth-first search whose stack is explicit, so that it can stop anywhere.
#[derive(Debug, Default)]
pub struct PhaseOne {
    turns: TurnSet,
    stack: Vec<Node>,
    /// The sequences that were found but not yet returned. `latest` is the last one returned.
    found: Vec<Node>,
    latest: Option<Node>,
    parents: Vec<Node>,
    candidates: Vec<Candidate>,
    /// How many nodes were expanded, over all restarts.
    expanded: u64,
}

impl PhaseOne {
    pub fn restart(&mut self, tables: &TableSet, cube: &PackedCube, turns: TurnSet, length: u8) {
        let coords = PhaseOneCoords::of(cube);
        self.turns = turns;
        self.stack.clear();
        self.found.clear();
        let distance = match tables.domino() {
            Some(table) => table.distance(&tables.small, coords),
            None => tables.small.phase_one.bound(coords),
        };
        if distance <= length && usize::from(length) <= Node::MAX_TURNS {
            self.push(&tables.small, Node::root(coords, distance, length));
        }
    }

    /// A quick test of whether `length` moves may bring the cube into the domino group. With the exact table it can
    /// wrongly reject a cube over three moves below the cap, so no proof may rely on it.
    #[inline(always)]
    pub fn is_promising(&self, tables: &TableSet, cube: &PackedCube, length: u8) -> bool {
        let (small, coords) = (&*tables.small, PhaseOneCoords::of(cube));
        match tables.domino() {
            Some(table) => table.likely_distance(table.entry(table.locate(small, coords))) <= length,
            None => {
                self.filter(small).is_none_or(|filter| filter.may_reach(&small.phase_one, coords, length))
                    && small.phase_one.bound(coords) <= length
            }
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
        Some(node.path())
    }

    #[inline(always)]
    fn filter<'a>(&self, small: &'a SmallTables) -> Option<&'a NearDominoFilter> {
        (self.expanded > NODES_BEFORE_FILTER).then(|| small.near_domino())
    }

    #[inline(never)]
    fn expand_batch(&mut self, tables: &TableSet) {
        let (small, batch_start) = (&*tables.small, self.stack.len().saturating_sub(BATCH));
        self.parents.clear();
        self.parents.extend(self.stack.drain(batch_start..));
        self.expanded += self.parents.len() as u64;
        self.candidates.resize(self.candidates.len().max(self.parents.len() * Turn::COUNT), Candidate::BLANK);
        let (parents, turns) = (&self.parents[..], self.turns);
        let children = match tables.domino() {
            Some(table) => children::by_domino_table(small, table, parents, turns, &mut self.candidates),
            None => {
                children::by_small_tables(small, self.filter(small), parents, turns, &mut self.candidates)
            }
        };
        for index in 0..children.len() {
            self.push(small, self.candidates[index].to_node(&self.parents));
        }
    }

    #[inline(always)]
    fn push(&mut self, small: &SmallTables, node: Node) {
        if node.remaining > EndingTable::LENGTH {
            self.stack.push(node);
        } else {
            self.list_endings(small, &node);
        }
    }

    /// Finds every sequence that continues a node with few moves remaining.
    fn list_endings(&mut self, small: &SmallTables, node: &Node) {
        if node.coords == PhaseOneCoords::default() {
            // With moves remaining, it would leave the group and come back. Phase 2 covers so short a detour.
            if node.remaining == 0 {
                self.found.push(*node);
            }
            return;
        }
        let turns = node.next_turns() & self.turns & TurnSet::costing_at_most(small.metric, node.remaining);
        for turn in turns & small.endings.first_turns(node.coords, node.remaining) {
            self.list_endings(small, &node.after(small, turn));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::cube::{Cube, Face};
    use crate::search::tables::tests::standard;
    use crate::search::{Faces, Metric, Tables};

    /// The sequences that phase 1 should list, by a recursive search of whole cubes.
    fn plain_search(
        small: &SmallTables,
        cube: &PackedCube,
        turns: TurnSet,
        path: &[Turn],
        left: u8,
    ) -> Vec<Vec<Turn>> {
        let coords = PhaseOneCoords::of(cube);
        if coords == PhaseOneCoords::default() && left <= EndingTable::LENGTH {
            return if left == 0 { vec![path.to_vec()] } else { Vec::new() };
        }
        if left == 0 || small.phase_one.bound(coords) > left {
            return Vec::new();
        }
        let next = path.last().map_or(TurnSet::ALL, |&turn| TurnSet::after(turn));
        let extend = |turn| {
            let (cube, left) = (cube.then(small.group.turn(turn)), left - small.metric.cost(turn));
            plain_search(small, &cube, turns, &[path, &[turn]].concat(), left)
        };
        (next & turns & TurnSet::costing_at_most(small.metric, left)).flat_map(extend).collect()
    }

    fn compare_with_plain_search(tables: &TableSet) {
        let (mut rng, mut phase_one, mut total) =
            (Xoshiro256PlusPlus::seed_from_u64(3), PhaseOne::default(), 0);
        let near = [Face::R, Face::U, Face::F].map(|face| Turn::new(face, 1)).into_iter().collect();
        let mut cases = vec![(Cube::solved(), 6), (near, 3), (near, 7)];
        cases.extend((0..4).map(|_| (Cube::random(&mut rng), tables.metric().pick(10, 11))));
        for (cube, length) in cases {
            for turns in [TurnSet::ALL, Faces::without(Face::R).turns()] {
                let (cube, mut listed) = (PackedCube::from(&cube), Vec::new());
                phase_one.restart(tables, &cube, turns, length);
                while !phase_one.is_finished() {
                    listed.extend(phase_one.advance(tables, &mut 0).map(<[Turn]>::to_vec));
                }
                listed.sort();
                assert_eq!(listed, plain_search(&tables.small, &cube, turns, &[], length));
                total += listed.len();
            }
        }
        assert!(total > 100 && (tables.domino.is_some() || phase_one.expanded > NODES_BEFORE_FILTER));
    }

    #[test]
    fn lists_every_sequence_with_the_small_tables() {
        for metric in Metric::ALL {
            compare_with_plain_search(&Tables::new().largest(metric));
        }
    }

    #[test]
    #[ignore = "builds the standard tables; `npm run test:all` runs it"]
    fn lists_every_sequence_with_the_exact_table() {
        for metric in Metric::ALL {
            compare_with_plain_search(standard(metric));
        }
    }
}
