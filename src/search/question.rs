//! What a search is asked. Everything that is known is known about one question.

use xxhash_rust::xxh64::xxh64;

use super::Metric;
use super::turn_set::{TurnSet, simplify};
use crate::cube::{Cube, Face, Layers, Move, Stickers, Turn};

/// Which turns take one cube to another, and how they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    start: Stickers,
    goal: Stickers,
    /// The cube that the same turns solve.
    pub(super) cube: Cube,
    pub(super) metric: Metric,
    pub(super) turns: TurnSet,
}

impl Question {
    /// The question with all 18 turns allowed.
    pub fn new(start: &Cube, goal: &Cube, metric: Metric) -> Question {
        let cube = start.relative_to(goal);
        Question { start: start.stickers(), goal: goal.stickers(), cube, metric, turns: TurnSet::ALL }
    }

    /// The same with only these faces turning.
    #[must_use]
    pub fn turning(self, faces: &[Face]) -> Question {
        Question { turns: faces.iter().fold(TurnSet::NONE, |set, &face| set | TurnSet::face(face)), ..self }
    }

    /// The cube to start from.
    pub fn start(&self) -> &Stickers {
        &self.start
    }

    /// Whether these turns are allowed, and reach the goal when replayed on stickers.
    pub fn is_answered_by(&self, turns: &[Turn]) -> bool {
        turns.iter().all(|&turn| self.turns.contains(turn))
            && turns.iter().fold(self.start, |stickers, &turn| stickers.after(turn)) == self.goal
    }

    /// Stored checkpoints hold this, so it must stay as it is.
    pub(super) fn fingerprint(&self) -> u64 {
        xxh64(format!("{} {} {} {}", self.start, self.goal, self.metric, self.turns.0).as_bytes(), 0)
    }
}

/// The face turns that undo the moves `scramble` and then make the moves `goal`, simplified. Either may hold wide,
/// slice and whole-cube moves; the faces are named as each cube lies after its moves, as a reading names them.
pub fn retrace(scramble: &[Move], goal: &[Move]) -> Vec<Turn> {
    simplify(as_it_ends(scramble).into_iter().rev().map(Turn::inverse).chain(as_it_ends(goal)))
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
fn as_it_ends(moves: &[Move]) -> Vec<Turn> {
    let inverse: Vec<Move> = moves.iter().rev().map(|each| each.inverse()).collect();
    face_turns(&inverse).into_iter().rev().map(Turn::inverse).collect()
}
