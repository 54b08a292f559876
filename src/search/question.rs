//! What a search is asked. Everything that is known is known about one question.

use xxhash_rust::xxh64::xxh64;

use super::turn_set::simplify;
use super::{Faces, Metric};
use crate::cube::{Cube, Face, Layers, Move, Stickers, Turn};

/// Which turns take one cube to another, and how they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    start: Stickers,
    goal: Stickers,
    /// The cube that the same turns solve.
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

    /// The same with only these faces turning.
    #[must_use]
    pub fn turning(self, faces: Faces) -> Question {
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

    /// About the shortest solution of most cubes.
    pub(super) fn usual_length(&self) -> u8 {
        self.faces.pick(self.metric.pick(18, 20), self.metric.pick(20, 22))
    }

    /// How many times more sequences there are of one possible length than of the one before.
    pub(super) fn growth(&self) -> f64 {
        self.faces.pick(self.metric.pick(13.35, 9.37 * 9.37), self.metric.pick(10.68, 7.59 * 7.59))
    }

    /// How a checkpoint of format 0 begins. That format has no way to name five faces.
    pub(super) fn format_0_prefix(&self) -> Option<String> {
        self.faces.pick(Some(format!("{}.{}.{}.", self.start, self.goal, self.metric)), None)
    }

    /// Stored checkpoints hold this, so it must stay as it is.
    pub(super) fn fingerprint(&self) -> u64 {
        xxh64(format!("{} {} {} {}", self.start, self.goal, self.metric, self.faces.turns().0).as_bytes(), 0)
    }
}

/// The face turns that undo the moves `scramble` and then make the moves `goal`, simplified. Either may hold wide,
/// slice and whole-cube moves; the faces are named as each cube lies after its moves, as a reading names them.
pub fn retrace(scramble: &[Move], goal: &[Move]) -> Vec<Turn> {
    simplify(
        face_turns_in_final_orientation(scramble)
            .into_iter()
            .rev()
            .map(Turn::inverse)
            .chain(face_turns_in_final_orientation(goal)),
    )
}

/// What moves do relative to the centres, with each face named as the cube lies before them.
pub fn face_turns(moves: &[Move]) -> Vec<Turn> {
    let (mut stickers, mut turns) = (Stickers::solved(), Vec::new());
    for &each in moves {
        let (face, quarters) = (each.turn().face(), each.turn().quarters());
        // A wide or slice move is a turn of the whole cube, with the layers that stayed turned back.
        let turning: &[(Face, u8)] = match each.layers() {
            Layers::Face => &[(face, quarters)],
            Layers::Wide => &[(face.opposite(), quarters)],
            Layers::Slice => &[(face.opposite(), quarters), (face, 4 - quarters)],
            Layers::Whole => &[],
        };
        turns.extend(turning.iter().map(|&(face, quarters)| Turn::new(stickers.0[face.center()], quarters)));
        stickers = stickers.after(each);
    }
    turns
}

/// The same, with each face named as the cube lies after them: that is where their inverse starts.
fn face_turns_in_final_orientation(moves: &[Move]) -> Vec<Turn> {
    let inverse: Vec<Move> = moves.iter().rev().map(|each| each.inverse()).collect();
    face_turns(&inverse).into_iter().rev().map(Turn::inverse).collect()
}
