//! The move table and the conjugation table of one coordinate, built by applying each turn and symmetry to a cube with
//! each value.

use crate::cube::Turn;
use crate::search::packed::{Group, PackedCube};
use crate::search::turn_set::TurnSet;

/// A coordinate's values under `T` turns and the first 16 symmetries.
#[derive(Debug)]
pub struct MoveTable<const T: usize> {
    /// A cube with each value.
    pub cubes: Vec<PackedCube>,
    /// Each value after each turn.
    pub after: Vec<[u16; T]>,
    /// Each value conjugated by each symmetry.
    pub conjugates: Vec<[u16; 16]>,
}

impl<const T: usize> MoveTable<T> {
    /// Finds all `count` values by breadth-first search with `turns`.
    pub fn explore(
        group: &Group,
        count: usize,
        turns: TurnSet,
        coordinate: &dyn Fn(&PackedCube) -> usize,
    ) -> Self {
        let turns: Vec<Turn> = turns.collect();
        let mut table = MoveTable {
            cubes: vec![PackedCube::SOLVED; count],
            after: vec![[0; T]; count],
            conjugates: vec![[0; 16]; count],
        };
        let (mut queue, mut queued) = (vec![coordinate(&PackedCube::SOLVED)], vec![false; count]);
        queued[queue[0]] = true;
        for at in 0..count {
            let (value, cube) = (queue[at], table.cubes[queue[at]]);
            for (number, &turn) in turns.iter().enumerate() {
                let moved = cube.then(group.turn(turn));
                let next = coordinate(&moved);
                table.after[value][number] = next as u16;
                if !std::mem::replace(&mut queued[next], true) {
                    table.cubes[next] = moved;
                    queue.push(next);
                }
            }
            table.conjugates[value] =
                std::array::from_fn(|symmetry| coordinate(&group.conjugations[symmetry].apply(&cube)) as u16);
        }
        table
    }
}
