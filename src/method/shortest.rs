//! Solves a stage of a 3×3×3 in the fewest face turns, with the mask search.

use std::cell::RefCell;

use super::held_cube::HeldCube;
use super::rules::Goal;
use super::sequence::Sequence;
use crate::cube::Cube;
use crate::search::Tables;
use crate::search::masks::{self, Cache, Options};

thread_local! {
    /// The table of a cross is small, so every lesson on a thread shares one.
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// Up to `count` of the shortest ways to `goal`.
pub fn solutions(held: &HeldCube, goal: &Goal, count: usize) -> Vec<Sequence> {
    let cube = Cube::from_stickers(&held.stickers()).expect("a held cube is legal");
    let mask = goal.to_string().parse().expect("a method's table holds valid masks");
    let options = Options { mask, count, time: None, ..Options::default() };
    let found = CACHE.with_borrow_mut(|cache| masks::find(&cube, &options, cache, &mut Tables::new()));
    let solutions = found.expect("face turns reach every goal").solutions;
    solutions.into_iter().map(|moves| Sequence::new(held.size(), moves)).collect()
}
