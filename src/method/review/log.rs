//! A smart cube logs only quarter turns of faces: `U U` for `U2`, and `R L'` for `M`. Those are not mistakes, so a log is
//! counted as the moves that the person made.

use crate::cube::{Layers, Move};
use crate::method::sequence::count_turns;

/// A few moves may have no half turn by chance.
const MIN_TURNS: usize = 12;

/// Whether the moves are a smart cube's. Rotations may have been added by its gyroscope, or by hand.
pub fn is_log(moves: &[Move]) -> bool {
    let mut turns = moves.iter().filter(|each| each.layers() != Layers::Whole);
    count_turns(moves) >= MIN_TURNS
        && turns.all(|each| *each == Move::from(each.turn()) && each.turn().quarters() != 2)
}

/// How many of a log's turns are only the second part of a half turn or, if `has_slices`, of a slice turn.
pub fn second_parts(moves: &[Move], has_slices: bool) -> usize {
    let share_axis = |one: &Move, next: &Move| {
        let face = one.turn().face();
        [face, face.opposite()].contains(&next.turn().face())
    };
    let in_run = |run: &[Move]| {
        let repeats = |kind: Move| run.iter().filter(|&&each| each == kind).count();
        let kinds = run.iter().enumerate().filter(|&(at, each)| !run[..at].contains(each));
        let kinds = Vec::from_iter(kinds.map(|(_, &each)| (each.turn(), repeats(each))));
        let slices = match kinds[..] {
            [(one, count), (other, same)] if has_slices && count == same => {
                let is_slice = one.face() != other.face() && one.quarters() != other.quarters();
                if is_slice { count.div_ceil(2) } else { 0 }
            }
            _ => 0,
        };
        slices + kinds.iter().map(|(_, count)| count / 2).sum::<usize>()
    };
    let between_rotations = moves.split(|each| each.layers() == Layers::Whole);
    between_rotations.flat_map(|turns| turns.chunk_by(share_axis)).map(in_run).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::read_moves;

    #[test]
    fn half_turns_and_slices_have_second_parts() {
        for (text, expected) in [
            ("U U R", [1, 1]),
            ("U U'", [0, 0]),
            ("U y U", [0, 0]),
            ("R L' U", [0, 1]),
            ("R L U", [0, 0]),
            ("R L' R L'", [2, 3]),
        ] {
            let moves = read_moves(text).unwrap();
            assert_eq!([false, true].map(|has_slices| second_parts(&moves, has_slices)), expected, "{text}");
        }
    }
}
