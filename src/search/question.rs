//! The problem that a search solves: a start, a goal, a metric and the faces that may turn.

use xxhash_rust::xxh64::xxh64;

use super::turn_set::simplify;
use super::{Faces, Metric};
use crate::cube::{Cube, Face, Layers, Move, Stickers, Turn};

/// A start, a goal, a metric and the faces that may turn. Solutions and lower bounds hold for one question only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    start: Stickers,
    goal: Stickers,
    /// The start relative to the goal: the turns that solve this cube take `start` to `goal`.
    pub(super) cube: Cube,
    pub(super) metric: Metric,
    pub(super) faces: Faces,
}

impl Question {
    /// The question with all 18 turns allowed.
    pub fn new(start: &Cube, goal: &Cube, metric: Metric) -> Question {
        let cube = start.relative_to(goal);
        Question { start: start.stickers(), goal: goal.stickers(), cube, metric, faces: Faces::ALL }
    }

    /// This question with only these faces allowed to turn.
    #[must_use]
    pub fn with_faces(self, faces: Faces) -> Question {
        Question { faces, ..self }
    }

    /// The cube to start from.
    pub fn start(&self) -> &Stickers {
        &self.start
    }

    /// Whether these turns are allowed, and reach the goal when replayed on stickers.
    pub fn is_answered_by(&self, turns: &[Turn]) -> bool {
        turns.iter().all(|&turn| self.faces.turns().contains(turn))
            && turns.iter().fold(self.start, |stickers, &turn| stickers.after(turn)) == self.goal
    }

    /// A length that two-phase reaches for nearly any cube in milliseconds.
    pub(super) fn usual_target(&self) -> u8 {
        self.faces.pick(self.metric.pick(20, 30), self.metric.pick(23, 33))
    }

    /// The typical optimal length of a random cube.
    pub(super) fn usual_length(&self) -> u8 {
        self.faces.pick(self.metric.pick(18, 20), self.metric.pick(20, 22))
    }

    /// The ratio between the numbers of sequences at two consecutive possible lengths.
    pub(super) fn growth(&self) -> f64 {
        self.faces.pick(self.metric.pick(13.35, 9.37 * 9.37), self.metric.pick(10.68, 7.59 * 7.59))
    }

    /// The text that starts a checkpoint of format 0. `None` with five faces, which that format cannot store.
    pub(super) fn format_0_prefix(&self) -> Option<String> {
        self.faces.pick(Some(format!("{}.{}.{}.", self.start, self.goal, self.metric)), None)
    }

    /// A hash of the question. Checkpoints store it, so it must never change.
    pub(super) fn fingerprint(&self) -> u64 {
        xxh64(format!("{} {} {} {}", self.start, self.goal, self.metric, self.faces.turns().0).as_bytes(), 0)
    }
}

/// The face turns that undo `scramble` and then make `goal`, simplified. Either may have wide, slice and whole-cube
/// moves. Faces are named by each cube's orientation after its moves, as the readers name them.
pub fn retrace(scramble: &[Move], goal: &[Move]) -> Vec<Turn> {
    simplify(
        face_turns_in_final_orientation(scramble)
            .into_iter()
            .rev()
            .map(Turn::inverse)
            .chain(face_turns_in_final_orientation(goal)),
    )
}

/// Converts moves to face turns with fixed centres. Faces are named by the cube's orientation before the moves.
pub fn face_turns(moves: &[Move]) -> Vec<Turn> {
    let (mut stickers, mut turns) = (Stickers::solved(), Vec::new());
    for &each in moves {
        let (face, quarters) = (each.turn().face(), each.turn().quarters());
        // A wide or slice move is a turn of the whole cube, with the layers that stayed turned back.
        let layer_turns: &[(Face, u8)] = match each.layers() {
            Layers::Face => &[(face, quarters)],
            Layers::Wide => &[(face.opposite(), quarters)],
            Layers::Slice | Layers::Inner => &[(face.opposite(), quarters), (face, 4 - quarters)],
            Layers::Whole | Layers::Three => &[],
        };
        turns.extend(
            layer_turns.iter().map(|&(face, quarters)| Turn::new(stickers.0[face.center()], quarters)),
        );
        stickers = stickers.after(each);
    }
    turns
}

/// Like [`face_turns`], but names the faces by the orientation after the moves, where their inverse starts.
fn face_turns_in_final_orientation(moves: &[Move]) -> Vec<Turn> {
    let inverse: Vec<Move> = moves.iter().rev().map(|each| each.inverse()).collect();
    face_turns(&inverse).into_iter().rev().map(Turn::inverse).collect()
}
