//! Plays moves on a cube.

use serde::Serialize;

use super::{Layers, Move, Size, Stickers};

/// Moves, and what they do to a cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Play {
    /// The cube's size.
    pub size: Size,
    /// The moves, with groups expanded.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub moves: Vec<Move>,
    /// The start, then the stickers after each move. Each sticker keeps its letter, so centres may move.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub states: Vec<Stickers>,
    /// Whether the cube ends solved, held any way up.
    pub solved: bool,
    /// The length in face turns: a wide turn counts 1, a slice or an inner layer 2, and a rotation 0.
    pub htm: u32,
    /// The same in quarter turns.
    pub qtm: u32,
}

impl Play {
    /// Plays `moves` on `start`.
    pub(crate) fn new(start: &Stickers, moves: Vec<Move>) -> Play {
        let states = start.replay(&moves);
        let faces = |each: &Move| match each.layers() {
            Layers::Whole => 0,
            Layers::Face | Layers::Wide | Layers::Three => 1,
            Layers::Slice | Layers::Inner => 2,
        };
        Play {
            size: start.size(),
            solved: states[moves.len()].is_solved(),
            htm: moves.iter().map(faces).sum(),
            qtm: moves.iter().map(|each| faces(each) * if each.turn().quarters() == 2 { 2 } else { 1 }).sum(),
            moves,
            states,
        }
    }
}
