//! A state of the board, written clockwise from the top left, and its Cantor rank.

use std::fmt::{self, Write};

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Serialize, Serializer};

use super::{Error, Move};

/// The tiles 1 to 8, each once, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([u8; 8]);

impl Board {
    /// `12345678`.
    pub const BASE: Board = Board([1, 2, 3, 4, 5, 6, 7, 8]);

    /// How many boards there are: 8!.
    pub const COUNT: usize = 40_320;

    /// What each digit of a rank is worth: 7!, 6!, … 0!.
    pub const RANK_WEIGHTS: [u16; 8] = [5040, 720, 120, 24, 6, 2, 1, 1];

    /// Checks tiles that are listed clockwise.
    ///
    /// # Errors
    /// Unless they are 1 to 8, each once.
    pub fn new(tiles: &[u8]) -> Result<Board, Error> {
        let mut counts = [0usize; 8];
        for &tile in tiles {
            let count = counts.get_mut(usize::from(tile.wrapping_sub(1)));
            *count.ok_or(Error::UnknownTile { tile: tile.into(), span: None })? += 1;
        }
        let with = |test: fn(usize) -> bool| (1..=8).filter(move |&tile| test(counts[usize::from(tile) - 1]));
        match tiles.try_into() {
            Ok(tiles) if counts == [1; 8] => Ok(Board(tiles)),
            _ => Err(Error::NotAPermutation {
                count: tiles.len(),
                repeated: with(|count| count > 1).collect(),
                missing: with(|count| count == 0).collect(),
                span: None,
            }),
        }
    }

    /// Each board with the same probability.
    pub fn random(rng: &mut impl Rng) -> Board {
        let mut board = Board::BASE;
        board.0.shuffle(rng);
        board
    }

    /// The tiles, clockwise from the top left.
    pub const fn tiles(self) -> [u8; 8] {
        self.0
    }

    /// The same tiles with the bottom row reversed. It turns the clockwise order into rows as drawn, and back.
    #[must_use]
    pub fn bottom_reversed(mut self) -> Board {
        self.0[4..].reverse();
        self
    }

    /// The board after a move.
    #[must_use]
    #[inline]
    pub fn after(self, step: Move) -> Board {
        let mut moved = self;
        for (tile, to) in self.0.into_iter().zip(step.permutation()) {
            moved.0[usize::from(to)] = tile;
        }
        moved
    }

    /// This board, then what it becomes after each move in turn.
    pub fn replay(self, moves: &[Move]) -> Vec<Board> {
        let later = moves.iter().scan(self, |board, &step| {
            *board = board.after(step);
            Some(*board)
        });
        std::iter::once(self).chain(later).collect()
    }

    /// This board with its tiles renamed so that `start` becomes the base state. Moves act on positions, so the
    /// moves from `start` to this board are those from the base state to the result.
    #[must_use]
    pub fn relative_to(self, start: Board) -> Board {
        let mut names = [0; 9];
        for (tile, name) in start.0.into_iter().zip(1..) {
            names[usize::from(tile)] = name;
        }
        Board(self.0.map(|tile| names[usize::from(tile)]))
    }

    /// For each position, how many later tiles are smaller: the digits of the rank.
    #[inline]
    pub fn rank_digits(self) -> [u8; 8] {
        // Byte `t - 1` counts the tiles still to come that are smaller than `t`.
        let mut smaller: u64 = 0x0706_0504_0302_0100;
        self.0.map(|tile| {
            let shift = 8 * (tile - 1);
            let digit = (smaller >> shift) as u8;
            smaller -= 0x0101_0101_0101_0100 << shift;
            digit
        })
    }

    /// The Cantor rank: the board's index among all boards in ascending order.
    #[inline]
    pub fn rank(self) -> usize {
        let terms = self.rank_digits().into_iter().zip(Board::RANK_WEIGHTS);
        terms.map(|(digit, weight)| usize::from(digit) * usize::from(weight)).sum()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|tile| f.write_char(char::from(b'0' + tile)))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
