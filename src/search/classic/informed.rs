//! The classic search with one change: `h` comes from the small tables. It tries and skips the same turns and counts
//! its nodes in the same way, so the two counts show what tables are worth. The real solvers count otherwise.

use super::{Iteration, ORDER, skip};
use crate::cube::{Cube, Turn};
use crate::search::packed::Packed;
use crate::search::tables::phase_one::Orientation;
use crate::search::tables::small::Small;
use crate::search::{Metric, Tables};

/// The passes of a search that stops after `max_nodes`, and its answer if it got that far.
pub fn with_tables(cube: &Cube, tables: &mut Tables, max_nodes: u64) -> (Vec<Iteration>, Option<Vec<Turn>>) {
    let (tables, start) = (tables.largest(Metric::Qtm), Packed::from(cube));
    let mut walk = Walk { small: &tables.small, path: Vec::new(), nodes_left: max_nodes };
    let (mut iterations, mut bound) = (Vec::new(), estimates(walk.small, &start).max().unwrap_or(0));
    while walk.nodes_left > 0 {
        let before = walk.nodes_left;
        let solved = walk.visit(&start, bound);
        iterations.push(Iteration { bound, nodes: before - walk.nodes_left });
        if solved {
            return (iterations, Some(walk.path));
        }
        bound += 1;
    }
    (iterations, None)
}

/// Lower bounds on the quarter turns that solve `cube`; `h` is the largest.
fn estimates(small: &Small, cube: &Packed) -> impl Iterator<Item = u8> {
    let along = |&(axis, _): &_| small.phase_one.bound(Orientation::of(&small.group.seen(cube, axis)));
    std::iter::once(small.near.bound(cube)).chain(small.domino_turns.iter().map(along))
}

struct Walk<'a> {
    small: &'a Small,
    path: Vec<Turn>,
    nodes_left: u64,
}

impl Walk<'_> {
    /// Whether `turns_left` more turns solve `cube`. If so, `path` ends with them.
    fn visit(&mut self, cube: &Packed, turns_left: u8) -> bool {
        self.nodes_left -= 1;
        if turns_left == 0 || estimates(self.small, cube).any(|h| h > turns_left) {
            return *cube == Packed::SOLVED;
        }
        for turn in ORDER {
            if self.nodes_left > 0 && skip(&self.path, turn).is_none() {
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
