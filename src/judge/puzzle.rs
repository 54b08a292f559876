//! What a case asks, for either puzzle, so that the formats and the checker are written once.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use crate::board::{self, Board};
use crate::cube::{Face, Size, Stickers, Turn};
use crate::read::Net;
use crate::search::classic;

/// A move of either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Step {
    /// A, B or C.
    Board(board::Move),
    /// A quarter turn.
    Cube(Turn),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Board(step) => step.fmt(f),
            Step::Cube(turn) => turn.fmt(f),
        }
    }
}

/// A start and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "JudgePuzzle"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Puzzle {
    /// A board to take to a goal.
    Board {
        /// Where it starts.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        start: Board,
        /// Where it must end.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        goal: Board,
    },
    /// A net, legal or not, whose faces must each become one colour.
    Cube {
        /// Its stickers.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        facelets: Stickers,
        /// The input's letter for each centre, in `URFDLB` order.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
        symbols: [char; 6],
    },
    /// A net with a colour that no centre has, which nothing solves.
    StrayColor,
}

impl Puzzle {
    /// A net from its 54 letters in reading order.
    pub(super) fn from_net(letters: &[char]) -> Puzzle {
        let mut by_sticker = [' '; 54];
        for (sticker, &letter) in net_order().zip(letters) {
            by_sticker[sticker] = letter;
        }
        let symbols = Face::ALL.map(|face| by_sticker[face.center()]);
        let mut facelets = Stickers::solved();
        for (color, letter) in facelets.0.iter_mut().zip(by_sticker) {
            match symbols.iter().position(|&symbol| symbol == letter) {
                Some(face) => *color = Face::ALL[face],
                None => return Puzzle::StrayColor,
            }
        }
        Puzzle::Cube { facelets, symbols }
    }

    /// The puzzle after a move.
    #[must_use]
    pub fn after(self, step: Step) -> Puzzle {
        match (self, step) {
            (Puzzle::Board { start, goal }, Step::Board(step)) => {
                Puzzle::Board { start: start.after(step), goal }
            }
            (Puzzle::Cube { facelets, symbols }, Step::Cube(turn)) => {
                Puzzle::Cube { facelets: facelets.after(turn), symbols }
            }
            _ => self,
        }
    }

    /// Whether these moves end on the goal.
    pub fn is_solved_by(self, moves: impl IntoIterator<Item = Step>) -> bool {
        match moves.into_iter().fold(self, Puzzle::after) {
            Puzzle::Board { start, goal } => start == goal,
            Puzzle::Cube { facelets, .. } => classic::estimate(&facelets) == 0,
            Puzzle::StrayColor => false,
        }
    }

    /// The first shortest moves, if there are at most `limit`. For a cube, each extra move allowed takes ten times as
    /// long.
    pub fn solve(self, limit: usize) -> Option<Vec<Step>> {
        match self {
            Puzzle::Board { start, goal } => {
                let moves = board::shortest(start, goal);
                (moves.len() <= limit).then(|| moves.into_iter().map(Step::Board).collect())
            }
            Puzzle::Cube { facelets, .. } => {
                let turns = classic::solve(&facelets, limit.try_into().unwrap_or(u8::MAX))?;
                Some(turns.into_iter().map(Step::Cube).collect())
            }
            Puzzle::StrayColor => None,
        }
    }
}

/// The stickers of a net, line by line.
pub(super) fn net_order() -> impl Iterator<Item = usize> {
    static STICKER_INDICES: LazyLock<[u8; 54]> =
        LazyLock::new(|| *Net::CROSS.sticker_indices(Size::Three).as_3x3());
    STICKER_INDICES.into_iter().map(usize::from)
}
