//! The 2×2×2's search, which always finds a shortest solution.
//!
//! The corner at the bottom, back and left stays where it is, and its colours decide which way up the cube is solved.
//! A turn of D, L or B is a turn of U, R or F with the cube held otherwise, so only those nine turns are searched.
//! A table holds every state within [`NEAR`] moves of solved, and iterative deepening finds the shortest way into it.

mod distances;
mod state;

use std::sync::{Arc, OnceLock};

use self::distances::Distances;
use self::state::{State, TURNS};
use super::size_search::SizeSearch;
use crate::cube::{LegalCube, Move, Turn};

/// The table's depth. It then has 62,360 states, and no cube is more than five moves outside it. One more would take
/// five times as long to build, and save some microseconds a cube.
const NEAR: u8 = 6;

/// The table, once a search has built it. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Tables(Arc<OnceLock<Distances>>);

#[derive(Debug)]
pub struct Search {
    start: State,
    tables: Tables,
    solution: Option<Vec<Move>>,
    nodes: u64,
}

impl Search {
    pub fn new(cube: &LegalCube, tables: &Tables) -> Search {
        Search { start: State::of(cube), tables: tables.clone(), solution: None, nodes: 0 }
    }
}

impl SizeSearch for Search {
    fn needs_tables(&self) -> bool {
        self.tables.0.get().is_none()
    }

    fn build_tables(&mut self) {
        self.tables.0.get_or_init(|| Distances::up_to(NEAR));
    }

    /// The whole search is one step: the farthest cubes take some 10,000 nodes.
    fn step(&mut self, _nodes: u64, _known_length: usize) {
        let distances = self.tables.0.get().expect("the tables are built first");
        let turns = shortest(distances, self.start, &mut self.nodes);
        self.solution = Some(turns.into_iter().map(Move::from).collect());
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn best(&self) -> Option<&[Move]> {
        self.solution.as_deref()
    }

    fn lower_bound(&self) -> usize {
        self.best().map_or(0, <[Move]>::len)
    }

    fn may_answer(&self, _length: usize) -> bool {
        self.is_exhausted()
    }

    fn is_satisfied(&self) -> bool {
        self.is_exhausted()
    }

    fn is_exhausted(&self) -> bool {
        self.solution.is_some()
    }
}

/// A shortest solution. Any way into the table from outside arrives at its greatest depth, so the first is the best.
fn shortest(distances: &Distances, start: State, nodes: &mut u64) -> Vec<Turn> {
    let mut turns = Vec::new();
    let near = (0..).find_map(|depth| reach_table(distances, start, depth, &mut turns, nodes));
    turns.extend(distances.way_home(near.expect("the depths never run out")));
    turns
}

/// A state of the table that is `depth` turns from `state`. Its turns are added to `path`.
fn reach_table(
    distances: &Distances,
    state: State,
    depth: u8,
    path: &mut Vec<Turn>,
    nodes: &mut u64,
) -> Option<State> {
    *nodes += 1;
    if depth == 0 {
        return distances.get(state).map(|_| state);
    }
    let last_face = path.last().map(|turn| turn.face());
    for turn in Turn::all().take(TURNS).filter(|turn| Some(turn.face()) != last_face) {
        path.push(turn);
        let near = reach_table(distances, distances.moves.after(state, turn), depth - 1, path, nodes);
        if near.is_some() {
            return near;
        }
        path.pop();
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The published number of states at each distance.
    const STATES_AT: [usize; 12] = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];

    fn histogram(distances: impl Iterator<Item = u8>) -> [usize; 12] {
        let mut counts = [0; 12];
        distances.for_each(|distance| counts[usize::from(distance)] += 1);
        counts
    }

    #[test]
    fn the_table_has_the_published_histogram() {
        let [near, all] = [NEAR, 11].map(Distances::up_to);
        assert_eq!(State::all().count(), 3_674_160);
        assert_eq!(histogram(State::all().filter_map(|state| all.get(state))), STATES_AT);
        assert!(
            State::all().all(|state| near.get(state) == all.get(state).filter(|&distance| distance <= NEAR))
        );
    }

    #[test]
    fn the_search_finds_the_distance_of_the_whole_table() {
        let [near, all] = [NEAR, 11].map(Distances::up_to);
        let farthest = State::all().filter(|&state| all.get(state) == Some(11));
        for start in State::all().step_by(101).chain(farthest) {
            let turns = shortest(&near, start, &mut 0);
            assert_eq!(Some(turns.len() as u8), all.get(start));
            assert_eq!(turns.iter().fold(start, |state, &turn| all.moves.after(state, turn)), State::SOLVED);
        }
    }
}
