//! The three moves, derived from what they do to rows and columns. Positions are numbered clockwise:
//!
//! ```text
//! 0 1 2 3
//! 7 6 5 4
//! ```

use std::fmt::{self, Write};

use serde::Serialize;

/// A move of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "BoardMoveName"))]
pub enum Move {
    /// Swaps the rows.
    A,
    /// Shifts both rows one place right, the last column wrapping round.
    B,
    /// Turns the middle four clockwise.
    C,
}

impl Move {
    /// Every move, in alphabetical order.
    pub const ALL: [Move; 3] = [Move::A, Move::B, Move::C];

    /// The move with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Move> {
        Move::ALL.into_iter().find(|each| each.letter() == letter.to_ascii_uppercase())
    }

    /// The move's upper-case letter.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// For each position, the position that its tile goes to.
    pub const fn permutation(self) -> [u8; 8] {
        const TABLE: [[u8; 8]; 3] = [Move::A.derive(), Move::B.derive(), Move::C.derive()];
        TABLE[self as usize]
    }

    const fn derive(self) -> [u8; 8] {
        const fn position(row: u8, column: u8) -> u8 {
            if row == 0 { column } else { 7 - column }
        }
        let (mut permutation, mut cell) = ([0; 8], 0);
        while cell < 8 {
            let (row, column) = (cell / 4, cell % 4);
            permutation[position(row, column) as usize] = match (self, column) {
                (Move::A, _) => position(1 - row, column),
                (Move::B, _) => position(row, (column + 1) % 4),
                (Move::C, 1 | 2) => position(column - 1, 2 - row),
                (Move::C, _) => position(row, column),
            };
            cell += 1;
        }
        permutation
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
