//! Coordinates of the centres: a number for each mask that some turns reach, and a move table.

use super::pieces::{Motions, SLOTS};
use super::turns::{BlockTurn, BlockTurns};

/// A bit beside a mask of centres, for a parity.
const ODD: u32 = 1 << SLOTS;

/// The number of a mask that the turns do not reach.
const UNREACHED: u16 = u16::MAX;

/// The 16 bits of a mask that are for R, F, L and B.
pub fn sides(mask: u32) -> u16 {
    (mask >> 4 & 0xff | mask >> 8 & 0xff00) as u16
}

/// The 8 bits of a mask that are for U and D.
pub fn ends(mask: u32) -> u16 {
    (mask & 0xf | mask >> 8 & 0xf0) as u16
}

#[derive(Debug)]
pub struct Coordinate {
    /// Masks with the same key have the same number.
    key: fn(u32) -> u16,
    /// By key and parity.
    numbers: Vec<[u16; 2]>,
    pub after: Vec<[u16; BlockTurn::COUNT]>,
}

impl Coordinate {
    /// Numbers what `turns` make of `start`, which gets 0. `odd_turns` change the parity, which is even at the start.
    pub fn explore(
        motions: &Motions,
        start: u32,
        key: fn(u32) -> u16,
        turns: BlockTurns,
        odd_turns: BlockTurns,
    ) -> Coordinate {
        let mut coordinate = Coordinate { key, numbers: vec![[UNREACHED; 2]; 1 << 16], after: Vec::new() };
        let mut values = vec![start];
        coordinate.numbers[usize::from(key(start))][0] = 0;
        while let Some(&value) = values.get(coordinate.after.len()) {
            let mut row = [UNREACHED; BlockTurn::COUNT];
            for turn in turns {
                let (mask, odd) =
                    (motions.turn(turn).centers.mask(value), (value >= ODD) != odd_turns.contains(turn));
                let number = &mut coordinate.numbers[usize::from(key(mask))][usize::from(odd)];
                if *number == UNREACHED {
                    *number = values.len() as u16;
                    values.push(if odd { mask | ODD } else { mask });
                }
                row[turn.index()] = *number;
            }
            coordinate.after.push(row);
        }
        coordinate
    }

    pub fn count(&self) -> usize {
        self.after.len()
    }

    /// `None` if the turns do not reach this mask.
    #[inline(always)]
    pub fn of(&self, mask: u32, odd: bool) -> Option<u16> {
        Some(self.numbers[usize::from((self.key)(mask))][usize::from(odd)])
            .filter(|&number| number != UNREACHED)
    }
}

/// The distance of each of `count` states from the nearest goal, by breadth-first search. It stops before the states at
/// `cap`, so that value means "at least".
pub fn distances<S: Copy>(
    count: usize,
    goals: &[S],
    cap: u8,
    turns: BlockTurns,
    index: impl Fn(S) -> usize,
    after: impl Fn(S, BlockTurn) -> S,
) -> Vec<u8> {
    let (mut table, mut frontier) = (vec![cap; count], goals.to_vec());
    goals.iter().for_each(|&goal| table[index(goal)] = 0);
    for distance in 1..cap {
        for state in std::mem::take(&mut frontier) {
            for child in turns.map(|turn| after(state, turn)) {
                let entry = &mut table[index(child)];
                if *entry == cap {
                    *entry = distance;
                    frontier.push(child);
                }
            }
        }
    }
    table
}
