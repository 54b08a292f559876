//! Finds the moves that cancel or merge.

use serde::Serialize;

use crate::cube::{Layers, Move, Size};
use crate::method::sequence::{ROTATIONS, Sequence};
use crate::search::{face_turns, push_simplified, simplify_moves};

/// A run of moves that fewer would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Waste {
    /// The index of its first move.
    pub from: usize,
    /// The index after its last move.
    pub to: usize,
    /// How many turns fewer: 1 for `U U`, 2 for `U U'`.
    pub saves: usize,
    /// How much it takes from the solve's `count`. It is `saves`, but 0 for a half turn that a smart cube logged as `U U`.
    #[serde(rename = "countSaved")]
    pub count_saved: usize,
    /// The moves that do the same, and leave the cube held in the same way.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub becomes: Vec<Move>,
}

pub fn find(moves: &[Move]) -> Vec<Waste> {
    // `origins` has the index of the first move that went into each of `joined`.
    let (mut joined, mut origins, mut runs) = (Vec::new(), Vec::new(), Vec::<Waste>::new());
    for (at, each) in with_fixed_centers(moves) {
        let Some(other) = push_simplified(&mut joined, each) else {
            origins.push(at);
            continue;
        };
        let cancels = joined.len() < origins.len();
        let from = if cancels { origins.remove(other) } else { origins[other] };
        let saves = 1 + usize::from(cancels);
        let mut run = Waste { from, to: at + 1, saves, count_saved: 0, becomes: Vec::new() };
        while let Some(inner) = runs.pop_if(|last| last.to > run.from) {
            (run.from, run.saves) = (run.from.min(inner.from), run.saves + inner.saves);
        }
        runs.push(run);
    }
    runs.into_iter().map(|run| Waste { becomes: merged(&moves[run.from..run.to]), ..run }).collect()
}

/// What is left of a run is all on one axis, so a slice turn in it does not rename the other turns.
fn merged(run: &[Move]) -> Vec<Move> {
    let effect = |parts: &[&[Move]]| Sequence::new(Size::Three, parts.concat()).permutation;
    let (turns, wanted) =
        (simplify_moves(with_fixed_centers(run).map(|(_, each)| each).collect()), effect(&[run]));
    let rotation = ROTATIONS.iter().find(|rotation| effect(&[&turns, &rotation.moves]) == wanted);
    let rotation = &rotation.expect("the same turns differ only by a rotation").moves;
    if rotation.is_empty() {
        return turns;
    }
    // A turn and a rotation may make one wide turn.
    let mut widened = (0..turns.len()).flat_map(|at| Move::all(Size::Three).map(move |each| (at, each)));
    let wide = widened.find_map(|(at, each)| {
        let moves = [&turns[..at], &[each], &turns[at + 1..]].concat();
        (each.layers() != Layers::Whole && effect(&[&moves]) == wanted).then_some(moves)
    });
    wide.unwrap_or_else(|| [&turns[..], rotation].concat())
}

/// Each turn with its index, named as if the centres never moved. So `U y U'` and `Dw U'` are seen to cancel.
fn with_fixed_centers(moves: &[Move]) -> impl Iterator<Item = (usize, Move)> {
    let mut turns = face_turns(moves).into_iter();
    moves.iter().enumerate().filter_map(move |(at, each)| match each.layers() {
        Layers::Whole => None,
        // A slice turn is two face turns, and the second goes against it.
        Layers::Slice => Some((at, Move::new(turns.nth(1)?.inverse(), Layers::Slice))),
        _ => Some((at, turns.next()?.into())),
    })
}
