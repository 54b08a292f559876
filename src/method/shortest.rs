//! Reaches a goal of a 3×3×3 in the fewest turns, with the mask search.

use std::cell::RefCell;
use std::time::Duration;

use super::held_cube::HeldCube;
use super::rules::Goal;
use super::sequence::Sequence;
use crate::cube::{Face, Move};
use crate::search::Tables;
use crate::search::masks::{self, Cache, Hold, Options, Search};

thread_local! {
    /// Every lesson and review on a thread shares the tables of its goals.
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// The shortest ways to `goal`, with the moves and limits of `options`. The list is empty if the time ran out, and
/// `None` if the moves cannot reach the goal.
pub fn solutions(held: &HeldCube, goal: &Goal, options: Options) -> Option<Vec<Sequence>> {
    let found = search(held, goal, options, u8::MAX)?;
    Some(found.into_iter().map(|moves| Sequence::new(held.size(), moves)).collect())
}

/// The shortest ways to `goal`, if they have at most `max_length` turns. Unlike a time limit, that gives the same answer on
/// every machine.
pub fn within(held: &HeldCube, goal: &Goal, options: Options, max_length: u8) -> Vec<Vec<Move>> {
    search(held, goal, Options { time: None, ..options }, max_length).unwrap_or_default()
}

fn search(held: &HeldCube, goal: &Goal, options: Options, max_length: u8) -> Option<Vec<Vec<Move>>> {
    let stickers = held.stickers();
    let cube = masks::as_held(&stickers).expect("a held cube is legal");
    let brings_centers_home = |hold: &&Hold| {
        [Face::U, Face::F].into_iter().all(|face| stickers.0[hold.face_at(face).center()] == face)
    };
    let colors = Hold::all().iter().find(brings_centers_home).filter(|hold| !hold.rotation().is_empty());
    let mask = goal.to_string().parse().expect("a method's table holds valid masks");
    let options = Options { mask, colors: colors.cloned(), ..options };
    CACHE.with_borrow_mut(|cache| {
        let mut search = Search::new(&cube, &options, cache, &mut Tables::new()).ok()?;
        while search.found().lower_bound <= max_length.into() && !search.run(cache, Duration::ZERO) {}
        Some(search.found().solutions.clone())
    })
}
