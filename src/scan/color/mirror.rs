//! Handles mirrored pictures, such as front cameras save.
//!
//! The mirror image of a legal cube is also legal, so the pieces cannot reveal mirroring. Only the colour scheme can:
//! nearly all cubes have one of two schemes, and neither is its own mirror image.

use std::array::from_fn;

use super::costs::Shown;
use super::fitting::{identity, max_cubes};
use super::results::AssembledCube;
use crate::cube::Color::{self, Blue, Green, Orange, Red, White, Yellow};
use crate::cube::pieces::CORNERS;
use crate::cube::{Face, LegalCube, PerSticker, Stickers, Turn, holdings};

/// The usual scheme and the Japanese one, in `URFDLB` order.
const COMMON: [[Color; 6]; 2] = [Color::ALL, [White, Red, Green, Blue, Orange, Yellow]];

/// Mirrors each face's values from left to right.
pub fn flipped<T: Copy>(shown: &PerSticker<T>) -> PerSticker<T> {
    let mut flipped = *shown;
    flipped.chunks_mut(shown.size().layers()).for_each(<[T]>::reverse);
    flipped
}

/// Whether faces with these colours have a common scheme, however they are held.
pub fn is_common(colors: [Color; 6]) -> bool {
    CORNERS.placements().any(|piece| {
        let corner_faces = CORNERS.colors(piece);
        COMMON.contains(&from_fn(|at| {
            colors[if at < 3 { corner_faces[at] } else { corner_faces[at - 3].opposite() }.index()]
        }))
    })
}

/// Whether these colours have a common scheme, or its mirror image.
pub fn has_common_opposites(mut colors: [Color; 6]) -> bool {
    let as_given = is_common(colors);
    colors.swap(Face::R.index(), Face::L.index());
    as_given || is_common(colors)
}

/// The cube that these faces show if the pictures were mirrored, provided that it is legal with no face moved. It has
/// the same centres, so the scheme cannot tell the two apart: a mirrored `R2 U2` looks exactly like `L2 U2`.
pub fn legal_mirror_image(shown: &Shown) -> Option<Stickers> {
    // People often test a scanner with a single turn, which is far likelier than mirrored pictures.
    let is_one_turn = Turn::all()
        .any(|turn| Stickers::solved_of(shown.size()).after(turn).is_same_pattern(&Stickers(*shown)));
    let image = Stickers(flipped(shown));
    (LegalCube::new(&image).is_ok() && !is_one_turn).then_some(image)
}

/// Adds to `cubes` each mirror image that the colour scheme does not rule out. Cubes with the usual scheme come first,
/// and then those with another common one.
pub fn with_mirror_images(mut cubes: Vec<AssembledCube>, images: Vec<AssembledCube>) -> Vec<AssembledCube> {
    let explained = cubes.iter().any(|cube| is_common(cube.colors));
    let Some(size) = cubes.iter().chain(&images).next().map(|cube| cube.facelets.size()) else {
        return cubes;
    };
    let holdings = holdings(size);
    let identity = |cube: &AssembledCube| identity(&cube.facelets, cube.colors, &holdings);
    let listed: Vec<Stickers> = cubes.iter().map(identity).collect();
    for image in images {
        if !listed.contains(&identity(&image)) && (is_common(image.colors) || !explained) {
            cubes.push(image);
        }
    }
    let rarity =
        |cube: &AssembledCube| usize::from(cube.colors != Color::ALL) + usize::from(!is_common(cube.colors));
    (0..3)
        .flat_map(|rank| cubes.iter().filter(move |cube| rarity(cube) == rank).cloned())
        .take(max_cubes(size))
        .collect()
}
