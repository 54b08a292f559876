//! Reaches a goal of a 3×3×3 in the fewest turns, with the mask search.

use std::cell::RefCell;
use std::time::Duration;

use super::held_cube::HeldCube;
use super::rules::Goal;
use crate::cube::{Face, Move};
use crate::search::Tables;
use crate::search::masks::{self, Cache, Hold, MoveSet, Options, Search};

thread_local! {
    /// Every lesson and review on a thread shares the tables of its goals.
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// Up to `count` of the shortest ways to `goal`, which `turns` must be able to reach. There are none if they are longer than
/// `max_length`. Unlike a time limit, that gives the same answer on every machine.
pub fn solutions(
    held: &HeldCube,
    goal: &Goal,
    turns: MoveSet,
    count: usize,
    max_length: Option<usize>,
) -> Vec<Vec<Move>> {
    let stickers = held.stickers();
    let cube = masks::as_held(&stickers).expect("a held cube is legal");
    let brings_centers_home = |hold: &&Hold| {
        [Face::U, Face::F].into_iter().all(|face| stickers.0[hold.face_at(face).center()] == face)
    };
    let colors = Hold::all().iter().find(brings_centers_home).cloned();
    let mask = goal.to_string().parse().expect("a method's table holds valid masks");
    let options = Options { mask, moves: turns, colors, count, time: None, ..Options::default() };
    CACHE.with_borrow_mut(|cache| {
        let mut search =
            Search::new(&cube, &options, cache, &mut Tables::new()).expect("a stage's turns reach its goal");
        while search.found().lower_bound <= max_length.unwrap_or(usize::MAX)
            && !search.run(cache, Duration::ZERO)
        {}
        search.found().solutions.clone()
    })
}
