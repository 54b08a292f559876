//! Runs phases 1 and 2 together, to give phase 3 its cubes: roughly the shortest first, and without end.
//!
//! Each *level* lists the two phases with that total length. Few first phases have a short second one, so finding those
//! costs the same however short they are. They all belong to the level that has a second phase of [`SHORT_SECOND`].

use std::ops::RangeInclusive;

use super::phase_one::{PhaseOne, Separated};
use super::phase_three::{PhaseThree, Start, State};
use super::phase_two::PhaseTwo;
use super::pieces::Pieces;
use super::tables::ReductionTables;

/// Of the lengths from 3 to 7, this one gave the shortest solutions.
const SHORT_SECOND: u8 = 5;

#[derive(Debug)]
pub struct Preparation {
    pieces: Pieces,
    level: u8,
    first_length: u8,
    /// The pair of colours that phase 1 is for.
    pair: usize,
    phase_one: PhaseOne,
    /// The latest first phase, and the lengths of phase 2 that it still needs.
    separated: Option<(Separated, RangeInclusive<u8>)>,
    phase_two: PhaseTwo,
}

impl Preparation {
    pub fn new(pieces: &Pieces) -> Preparation {
        Preparation {
            pieces: *pieces,
            level: SHORT_SECOND,
            first_length: 0,
            pair: 0,
            phase_one: PhaseOne::new(pieces, 0, 0),
            separated: None,
            phase_two: PhaseTwo::new(),
        }
    }

    /// Whether every cube that is left takes more than `limit` turns.
    pub fn is_exhausted(&self, limit: u8) -> bool {
        self.level > limit + SHORT_SECOND
    }

    /// Does up to a few microseconds of search, adding to `nodes`.
    #[inline]
    pub fn advance(&mut self, tables: &ReductionTables, phase_three: &mut PhaseThree, nodes: &mut u64) {
        let is_searching =
            self.phase_two.advance(&tables.motions, &tables.phase_two, nodes, |pieces, axis, path| {
                if let Some(state) = State::of(&tables.centers, &tables.pairings, pieces) {
                    phase_three.add(&tables.centers, Start { state, axis, path: path() });
                }
            });
        if is_searching {
            return;
        }
        if let Some((separated, lengths)) = &mut self.separated
            && let Some(length) = lengths.next()
        {
            return self.phase_two.restart(&tables.phase_two, self.phase_one.path(), separated, length);
        }
        *nodes += 1;
        let lengths = self.second_lengths(phase_three.limit());
        match self.phase_one.advance(&tables.motions, &tables.phase_one).filter(|_| !lengths.is_empty()) {
            Some(found) => self.separated = found.map(|separated| (separated, lengths)),
            None => self.restart_phase_one(),
        }
    }

    fn second_lengths(&self, limit: u8) -> RangeInclusive<u8> {
        let longest = self.level - self.first_length;
        let shortest = if longest == SHORT_SECOND { 0 } else { longest };
        shortest..=longest.min(limit.saturating_sub(self.first_length))
    }

    fn restart_phase_one(&mut self) {
        self.pair = (self.pair + 1) % 3;
        if self.pair == 0 && self.first_length + SHORT_SECOND == self.level {
            (self.level, self.first_length) = (self.level + 1, 0);
        } else if self.pair == 0 {
            self.first_length += 1;
        }
        self.phase_one = PhaseOne::new(&self.pieces, self.pair, self.first_length);
    }
}
