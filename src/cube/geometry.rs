//! Where each sticker is in space. Moves, pieces and symmetries are all derived from this.
//!
//! ```text
//!            0  1  2
//!            3  U  5                      y
//!            6  7  8                      |
//! 36 37 38  18 19 20   9 10 11  45 46 47  +-- x
//! 39  L 41  21  F 23  12  R 14  48  B 50  /
//! 42 43 44  24 25 26  15 16 17  51 52 53 z
//!           27 28 29
//!           30  D 32
//!           33 34 35
//! ```
//!
//! The cube spans −3 to 3, so the middle of a sticker is ±3 along its face's normal and −2, 0 or 2 across it.

use super::Face;

/// A point or a direction: x to the right, y up, z towards the viewer.
pub type Vector = [i8; 3];

/// For each sticker, the index that it travels to.
pub type Permutation = [u8; 54];

/// Each face's outward normal, then its rightward and downward directions as drawn on the net.
const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
];

/// A face's outward normal.
pub const fn normal(face: Face) -> Vector {
    FRAMES[face.index()][0]
}

/// A face's outward normal, then its rightward and downward directions as drawn on the net.
pub const fn frame(face: Face) -> [Vector; 3] {
    FRAMES[face.index()]
}

/// How far `point` lies along `direction`.
pub const fn along(point: Vector, direction: Vector) -> i8 {
    point[0] * direction[0] + point[1] * direction[1] + point[2] * direction[2]
}

/// The middle of a sticker.
pub fn position(sticker: usize) -> Vector {
    let [outward, right, down] = FRAMES[sticker / 9];
    let (row, column) = ((sticker % 9 / 3) as i8 - 1, (sticker % 3) as i8 - 1);
    std::array::from_fn(|axis| 3 * outward[axis] + 2 * column * right[axis] + 2 * row * down[axis])
}

/// The sticker on `face` that belongs to the piece nearest to `point`.
pub const fn sticker_on(face: Face, point: Vector) -> u8 {
    let [_, right, down] = FRAMES[face.index()];
    let (row, column) = (along(point, down).signum() + 1, along(point, right).signum() + 1);
    (face.index() * 9) as u8 + (row * 3 + column) as u8
}

/// `point` after a quarter turn about `face`, clockwise as seen from outside that face.
pub fn quarter_turn(face: Face, point: Vector) -> Vector {
    let outward = normal(face);
    std::array::from_fn(|axis| {
        let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
        outward[axis] * along(point, outward) + point[next] * outward[last] - point[last] * outward[next]
    })
}

/// The permutation of stickers that `motion` causes. It must map the cube's surface onto itself.
pub fn permutation(motion: impl Fn(Vector) -> Vector) -> Permutation {
    std::array::from_fn(|sticker| {
        let point = motion(position(sticker));
        let face = Face::ALL.into_iter().find(|&face| along(point, normal(face)) == 3);
        sticker_on(face.expect("the motion keeps stickers on the surface"), point)
    })
}

/// The permutation that undoes this one.
pub(crate) fn inverse(permutation: &Permutation) -> Permutation {
    let mut sources = [0; 54];
    for (from, &to) in (0..).zip(permutation) {
        sources[usize::from(to)] = from;
    }
    sources
}
