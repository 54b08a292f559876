//! Every single way to depart from the moves, as a permutation of the cube that they were meant to end on.
//!
//! If `W` was done for the move `M`, and the moves `S` follow, the cube ends as meant and is then permuted by
//! `(M S)⁻¹ W S`. That does not depend on the moves before, so several deviations are their permutations in order.
//! Stickers keep their letters and centres may move, so a rotation is a move like any other.

use super::wrong_move::{WrongMove, WrongMoveKind, replacements, wrong_next_moves};
use crate::cube::geometry::{Permutation, identity, inverse};
use crate::cube::{Move, Size};

/// Moves before the last this many are taken to be right, which bounds the time and the memory.
const MAX_MOVES_BACK: usize = 1000;
const MAX_MOVES_AHEAD: usize = 30;

/// The shares of all deviations that are stopping early, going on too far, and getting the next move wrong.
const BEHIND_SHARE: f64 = 0.1;
const AHEAD_SHARE: f64 = 0.05;
const NEXT_MOVE_SHARE: f64 = 0.08;

/// One wrong move, or one run of moves behind or ahead.
pub struct Deviation {
    /// For a run behind, the first move that was not made.
    pub wrong: WrongMove,
    /// The chance that a deviation is this one.
    pub chance: f64,
    pub effect: Permutation,
    /// The index of the first deviation that can follow this one.
    pub first_later: usize,
}

impl Deviation {
    /// The moves that it replaces, of the first `made`.
    pub fn wrong_moves(&self, made: usize) -> impl Iterator<Item = WrongMove> {
        let end = if self.wrong.kind == WrongMoveKind::Behind { made } else { self.wrong.at + 1 };
        (self.wrong.at..end).map(|at| WrongMove { at, ..self.wrong.clone() })
    }
}

/// The deviations from the first `made` moves, in the order of the moves.
pub fn deviations(size: Size, moves: &[Move], made: usize) -> Vec<Deviation> {
    let first = made.saturating_sub(MAX_MOVES_BACK);
    let next = moves.get(made).copied();
    let share_of_next = next.map_or(0.0, |_| NEXT_MOVE_SHARE);
    let share_of_move = (1.0 - BEHIND_SHARE - AHEAD_SHARE - share_of_next) / (made - first) as f64;
    // Short runs are likelier. Over all lengths from 1, this adds up to 1.
    let share_of_run = |length: usize| 3.0 / ((length + 2) * (length + 3)) as f64;
    let mut all: Vec<Deviation> = Vec::new();
    let mut remaining = permutation_of(size, &moves[first..made]);
    for at in first..made {
        let undo = inverse(&remaining);
        remaining = then(moves[at].inverse().permutation(size), &remaining);
        let mut here = replacements(size, at, moves[at]);
        here.iter_mut().for_each(|(_, share)| *share *= share_of_move);
        if let Some(next) = next.filter(|_| at + 1 == made) {
            here.extend((1..=MAX_MOVES_AHEAD.min(moves.len() - made)).map(|length| {
                let moves = moves[at..made + length].to_vec();
                (WrongMove { at, kind: WrongMoveKind::Ahead, moves }, AHEAD_SHARE * share_of_run(length))
            }));
            here.extend(
                wrong_next_moves(size, at, moves[at], next)
                    .map(|(wrong, share)| (wrong, share * share_of_next)),
            );
        }
        let first_later = all.len() + here.len() + 1;
        all.extend(here.into_iter().map(|(wrong, chance)| {
            let effect = then(&then(&undo, &permutation_of(size, &wrong.moves)), &remaining);
            Deviation { wrong, chance, effect, first_later }
        }));
        all.push(Deviation {
            wrong: WrongMove { at, kind: WrongMoveKind::Behind, moves: Vec::new() },
            chance: BEHIND_SHARE * share_of_run(made - at),
            effect: undo,
            first_later: usize::MAX,
        });
    }
    all
}

fn permutation_of(size: Size, moves: &[Move]) -> Permutation {
    moves.iter().fold(identity(size), |so_far, each| then(&so_far, each.permutation(size)))
}

fn then(first: &Permutation, second: &Permutation) -> Permutation {
    first.map(|to| second[usize::from(to)])
}
