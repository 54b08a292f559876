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
//! A cube of n layers spans −n to n, so each sticker is 2 wide. On this 3×3×3, the middle of a sticker is ±3 along its
//! face's normal, and −2, 0 or 2 across it.

use super::{Face, PerSticker, Size};

/// A point or a direction: x to the right, y up, z towards the viewer.
pub type Vector = [i8; 3];

/// For each sticker, the index that it travels to.
pub type Permutation = PerSticker<u8>;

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
pub fn position(size: Size, sticker: usize) -> Vector {
    let [outward, right, down] = frame(size.face_of(sticker));
    let (layers, place) = (size.layers() as i8, (sticker % size.per_face()) as i8);
    let (y, x) = (2 * (place / layers) + 1 - layers, 2 * (place % layers) + 1 - layers);
    std::array::from_fn(|axis| layers * outward[axis] + x * right[axis] + y * down[axis])
}

/// The point in the middle of the face, edge or corner where `faces` meet.
pub const fn meeting_point(size: Size, faces: &[Face]) -> Vector {
    let [face, others @ ..] = faces else { return [0; 3] };
    shifted(meeting_point(size, others), *face, size.layers() as i8)
}

/// `point`, moved by `distance` towards a face.
pub const fn shifted(point: Vector, towards: Face, distance: i8) -> Vector {
    let [x, y, z] = normal(towards);
    [point[0] + x * distance, point[1] + y * distance, point[2] + z * distance]
}

/// The layer that holds `point`, counted from 0 in `direction`.
pub const fn layer(size: Size, point: Vector, direction: Vector) -> usize {
    let layer = (along(point, direction) + size.layers() as i8) as usize / 2;
    if layer < size.layers() { layer } else { size.layers() - 1 }
}

/// The sticker on `face` that is in the same row and column of pieces as `point`.
pub const fn sticker_on(size: Size, face: Face, point: Vector) -> u8 {
    let [_, right, down] = frame(face);
    (size.stickers_of(face).start + layer(size, point, down) * size.layers() + layer(size, point, right))
        as u8
}

/// The sticker of a 3×3×3 on the same corner, edge or centre.
pub(crate) fn place_on_3x3(size: Size, sticker: usize) -> usize {
    let outer = size.layers() as i8 - 1;
    let point = position(size, sticker).map(|each| if each.abs() < outer { 0 } else { 2 * each.signum() });
    sticker_on(Size::Three, size.face_of(sticker), point).into()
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
pub fn permutation(size: Size, motion: impl Fn(Vector) -> Vector) -> Permutation {
    PerSticker::from_fn(size, |sticker| {
        let point = motion(position(size, sticker));
        let face = Face::ALL.into_iter().find(|&face| along(point, normal(face)) == size.layers() as i8);
        sticker_on(size, face.expect("the motion keeps stickers on the surface"), point)
    })
}

/// The permutation that moves nothing.
pub fn identity(size: Size) -> Permutation {
    PerSticker::from_fn(size, |sticker| sticker as u8)
}

/// The permutation that undoes this one.
pub(crate) fn inverse(permutation: &Permutation) -> Permutation {
    let mut sources = *permutation;
    for (from, &to) in (0..).zip(permutation) {
        sources[usize::from(to)] = from;
    }
    sources
}
