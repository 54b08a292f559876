//! Rewrites moves as a solution holds them: outer turns, on a 4×4×4 also wide ones, and no rotation.

use crate::cube::{Layers, Move, Size, Stickers, Turn, inverse_moves};

/// The moves that a solution may hold: the face turns, then on a 4×4×4 the wide ones. Checkpoints rely on the order.
pub fn solution_moves(size: Size) -> impl Iterator<Item = Move> {
    let kinds = [Layers::Face, Layers::Wide].into_iter().take(size.layers() / 2);
    kinds.flat_map(|layers| Turn::all().map(move |turn| Move::new(turn, layers)))
}

/// The face turns that undo `scramble` and then make `goal` on a 3×3×3, simplified. Either may have wide, slice and
/// whole-cube moves. Faces are named by each cube's orientation after its moves, as the readers name them.
pub fn retrace(scramble: &[Move], goal: &[Move]) -> Vec<Turn> {
    retrace_moves(Size::Three, scramble, goal).into_iter().map(Move::turn).collect()
}

/// Like [`retrace`], for any size.
pub fn retrace_moves(size: Size, scramble: &[Move], goal: &[Move]) -> Vec<Move> {
    let undo = |moves: &[Move]| outer_turns(size, &inverse_moves(moves));
    simplify_moves([undo(scramble), inverse_moves(&undo(goal))].concat())
}

/// Converts moves of a 3×3×3 to face turns with fixed centres. Faces are named by the cube's orientation before the
/// moves.
pub fn face_turns(moves: &[Move]) -> Vec<Turn> {
    outer_turns(Size::Three, moves).into_iter().map(Move::turn).collect()
}

/// Converts moves to those that a solution holds. They have the same effect, but for how the cube is held afterwards.
/// Faces are named by the cube's orientation before the moves.
pub fn outer_turns(size: Size, moves: &[Move]) -> Vec<Move> {
    // The centres of this 3×3×3 follow the rotations that have been left out.
    let (mut held, mut turns) = (Stickers::solved(), Vec::new());
    for &each in moves {
        let (turn, range) = (each.turn(), each.layers().range(size));
        // A move turns all the layers up to its last, and turns back those before its first.
        for (turn, depth) in [(turn, range.end.min(size.layers())), (turn.inverse(), range.start)] {
            // Turning more than half of the cube is a rotation, with the layers that stayed turned back.
            let rotates = 2 * depth > size.layers();
            let (face, depth) =
                if rotates { (turn.face().opposite(), size.layers() - depth) } else { (turn.face(), depth) };
            if depth > 0 {
                let layers = if depth == 1 { Layers::Face } else { Layers::Wide };
                turns.push(Move::new(Turn::new(held.0[face.center()], turn.quarters()), layers));
            }
            if rotates {
                held = held.after(Move::new(turn, Layers::Whole));
            }
        }
    }
    turns
}

/// Merges consecutive turns of one face, also when a turn of the opposite face is between them.
pub fn simplify(turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    simplify_moves(turns.into_iter().map(Move::from).collect()).into_iter().map(Move::turn).collect()
}

/// Merges moves of the same layers, also when other moves about their axis are between them.
pub fn simplify_moves(moves: Vec<Move>) -> Vec<Move> {
    let mut joined = Vec::new();
    for each in moves {
        push_simplified(&mut joined, each);
    }
    joined
}

/// One step of [`simplify_moves`]. Returns the index of the move that `next` merged with or cancelled, if there was one.
pub fn push_simplified(joined: &mut Vec<Move>, next: Move) -> Option<usize> {
    let (face, layers) = (next.turn().face(), next.layers());
    let mut same_axis =
        (0..joined.len()).rev().take_while(|&at| [face, face.opposite()].contains(&joined[at].turn().face()));
    let other = same_axis.find(|&at| (joined[at].turn().face(), joined[at].layers()) == (face, layers));
    match other.map(|at| (at, (joined[at].turn().quarters() + next.turn().quarters()) % 4)) {
        None => joined.push(next),
        Some((at, 0)) => drop(joined.remove(at)),
        Some((at, quarters)) => joined[at] = Move::new(Turn::new(face, quarters), layers),
    }
    other
}
