//! The exact distance of each 2×2×2 that is near solved.

use std::fmt;

use super::state::{MoveTables, State, TURNS};
use crate::cube::Turn;

pub struct Distances {
    pub moves: MoveTables,
    /// Four bits for each state: one more than its distance, or 0 if it is farther than the table goes.
    entries: Vec<u8>,
}

impl Distances {
    /// Finds the states within `depth` moves of solved, breadth first.
    pub fn up_to(depth: u8) -> Distances {
        let mut table = Distances { moves: MoveTables::build(), entries: vec![0; State::COUNT / 2] };
        table.set(State::SOLVED, 0);
        let mut frontier = vec![State::SOLVED];
        for distance in 1..=depth {
            for state in std::mem::take(&mut frontier) {
                for turn in Turn::all().take(TURNS) {
                    let next = table.moves.after(state, turn);
                    if table.get(next).is_none() {
                        table.set(next, distance);
                        frontier.push(next);
                    }
                }
            }
        }
        table
    }

    #[inline]
    pub fn get(&self, state: State) -> Option<u8> {
        (self.entries[state.index() / 2] >> (state.index() % 2 * 4) & 15).checked_sub(1)
    }

    /// The fewest turns that solve a state of the table.
    pub fn way_home(&self, mut state: State) -> impl Iterator<Item = Turn> {
        std::iter::from_fn(move || {
            let nearer = self.get(state)?.checked_sub(1)?;
            let turn = Turn::all()
                .take(TURNS)
                .find(|&turn| self.get(self.moves.after(state, turn)) == Some(nearer))?;
            state = self.moves.after(state, turn);
            Some(turn)
        })
    }

    fn set(&mut self, state: State, distance: u8) {
        self.entries[state.index() / 2] |= (distance + 1) << (state.index() % 2 * 4);
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Distances")
    }
}
