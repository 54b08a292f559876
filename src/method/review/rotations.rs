//! A person holds the cube any way. These relate that to the way in which a method's table holds it.

use std::sync::LazyLock;

use crate::cube::{Move, Size};
use crate::method::held_cube::{HeldCube, slot};
use crate::method::sequence::{ROTATIONS, Sequence};

/// A sticker of the bottom left edge, which is in both the cross and the first block. Its position tells the 24 rotations
/// apart. The centres cannot, because slice turns carry them away from the blocks.
static BASE: LazyLock<u8> = LazyLock::new(|| slot(Size::Three, "DL")[0]);

fn taking(from: u8, to: u8) -> &'static Sequence {
    ROTATIONS.iter().find(|each| each.destination(from) == to).expect("an edge can be turned to any place")
}

/// The rotation that brings whatever has been built to its home.
pub fn upright(cube: &HeldCube) -> &'static Sequence {
    taking(cube.position_of(*BASE), *BASE)
}

/// The one rotation that does the same as these in turn.
pub fn joined(rotations: &[&Sequence]) -> &'static Sequence {
    taking(*BASE, rotations.iter().fold(*BASE, |at, each| each.destination(at)))
}

/// The moves that turn the same layers of the cube as `moves` do after `rotation`.
pub fn without_rotation(rotation: &Sequence, moves: &[Move]) -> Vec<Move> {
    let back = rotation.inverse();
    let renamed = |each: &Move| {
        let step = each.permutation(Size::Three);
        let same = rotation.permutation.map(|at| back.destination(step[usize::from(at)]));
        Move::all(Size::Three).find(|other| *other.permutation(Size::Three) == same)
    };
    moves.iter().map(|each| renamed(each).expect("every layer has a name")).collect()
}
