//! Pictures that were mirrored, as front cameras save them.
//!
//! The mirror image of a legal cube is a legal cube, so the pieces cannot tell. Only the scheme can: nearly all cubes
//! have one of two, and neither is its own mirror image.

use std::array::from_fn;

use super::results::AssembledCube;
use crate::cube::Color::{self, Blue, Green, Orange, Red, White, Yellow};
use crate::cube::pieces::CORNERS;
use crate::cube::{Cube, Face, Stickers, Turn};

/// The usual scheme and the Japanese one, in `URFDLB` order.
const COMMON: [[Color; 6]; 2] = [Color::ALL, [White, Red, Green, Blue, Orange, Yellow]];

/// Something for each sample, with the left and right of each face exchanged.
pub fn flipped<T: Copy>(shown: &[T; 54]) -> [T; 54] {
    from_fn(|sample| shown[sample - sample % 3 + (2 - sample % 3)])
}

/// Whether faces with these colours have a common scheme, however they are held.
pub fn is_common(colors: [Color; 6]) -> bool {
    CORNERS.placements().any(|piece| {
        let near = CORNERS.colors(piece);
        COMMON
            .contains(&from_fn(|at| colors[if at < 3 { near[at] } else { near[at - 3].opposite() }.index()]))
    })
}

/// The cube that faces in a known order show if they were mirrored, when that is legal with no face moved. Its centres
/// are those of the cube as shown, so the scheme cannot tell the two apart: mirrored, `R2 U2` looks just like `L2 U2`.
pub fn legal_mirror_image(shown: &[Face; 54]) -> Option<Stickers> {
    // One turn is a common first trial of a scanner, and far likelier than mirrored pictures.
    let is_one_turn = Turn::all().any(|turn| Stickers::solved().after(turn).0 == *shown);
    let image = Stickers(flipped(shown));
    (Cube::from_stickers(&image).is_ok() && !is_one_turn).then_some(image)
}

/// The cubes that the pictures show, with those of their mirror images that the colours leave open. Those that have
/// the usual scheme come first, and then those that have a common one.
pub fn with_mirror_images(mut cubes: Vec<AssembledCube>, images: Vec<AssembledCube>) -> Vec<AssembledCube> {
    let explained = cubes.iter().any(|cube| is_common(cube.colors));
    for image in images {
        let known = cubes.iter().any(|cube| (cube.facelets, cube.colors) == (image.facelets, image.colors));
        if !known && (is_common(image.colors) || !explained) {
            cubes.push(image);
        }
    }
    let rarity =
        |cube: &AssembledCube| usize::from(cube.colors != Color::ALL) + usize::from(!is_common(cube.colors));
    (0..3).flat_map(|rank| cubes.iter().filter(move |cube| rarity(cube) == rank).cloned()).collect()
}
