//! The classic search with `h` taken from the small pruning tables. It tries, skips and counts nodes exactly as the
//! classic search does, so the two node counts show what the tables save. The real solvers count nodes differently.

use super::{Iteration, ORDER, skip_reason};
use crate::cube::{Cube, Turn};
use crate::search::packed::PackedCube;
use crate::search::tables::phase_one::PhaseOneCoords;
use crate::search::tables::small::SmallTables;
use crate::search::{Metric, Tables};

/// Searches at most `max_nodes` nodes. Returns the passes, and the solution if one was found.
pub fn with_tables(cube: &Cube, tables: &mut Tables, max_nodes: u64) -> (Vec<Iteration>, Option<Vec<Turn>>) {
    let (tables, start) = (tables.largest(Metric::Qtm), PackedCube::from(cube));
    let mut dfs = DepthFirst { small: &tables.small, path: Vec::new(), nodes_left: max_nodes };
    let (mut iterations, mut bound) = (Vec::new(), estimates(dfs.small, &start).max().unwrap_or(0));
    while dfs.nodes_left > 0 {
        let before = dfs.nodes_left;
        let solved = dfs.visit(&start, bound);
        iterations.push(Iteration { bound, nodes: before - dfs.nodes_left });
        if solved {
            return (iterations, Some(dfs.path));
        }
        bound += 1;
    }
    (iterations, None)
}

/// Lower bounds on the quarter turns that solve `cube`; `h` is the largest.
fn estimates(small: &SmallTables, cube: &PackedCube) -> impl Iterator<Item = u8> {
    let on_axis =
        |&(axis, _): &_| small.phase_one.bound(PhaseOneCoords::of(&small.group.conjugate(cube, axis)));
    std::iter::once(small.near_solved.bound(cube)).chain(small.domino_turns.iter().map(on_axis))
}

struct DepthFirst<'a> {
    small: &'a SmallTables,
    path: Vec<Turn>,
    nodes_left: u64,
}

impl DepthFirst<'_> {
    /// Whether `turns_left` more turns solve `cube`. If so, `path` ends with them.
    fn visit(&mut self, cube: &PackedCube, turns_left: u8) -> bool {
        self.nodes_left -= 1;
        if turns_left == 0 || estimates(self.small, cube).any(|h| h > turns_left) {
            return *cube == PackedCube::SOLVED;
        }
        for turn in ORDER {
            if self.nodes_left > 0 && skip_reason(&self.path, turn).is_none() {
                self.path.push(turn);
                if self.visit(&cube.then(self.small.group.turn(turn)), turns_left - 1) {
                    return true;
                }
                self.path.pop();
            }
        }
        false
    }
}
