//! Finds a cube's face in a picture, and reads its colours for [`crate::color`].
//!
//! Patches of even colour suggest grids, and each grid is then scored against the pixels. No step depends on the
//! colours of the stickers or the body. `docs/scanning.md` explains the method.

mod cube_edge;
mod discs;
mod grid;
mod lattice;
mod picture;
mod ranking;
mod scoring;
mod selection;
mod surroundings;
mod tile;

use std::array::from_fn;

use serde::Serialize;

pub use grid::Point;
use grid::{Grid, cells, cross, length, may_have_logo, minus};
pub use picture::Picture;
use ranking::sort_by_score;
use scoring::ScoredGrid;
use selection::Candidate;

use crate::cube::Size;

/// A picture with a shorter side than this, in pixels, is too small to show a face.
const MIN_SIDE: usize = 24;
/// For each scale of the picture and each size of face, how many guesses are tested, and how many of the best are then refined.
const GUESSES: usize = 20;
const REFINED: usize = 10;
/// With a logo on one sticker, a 2×2×2 has only three votes, and many chance windows have as many.
const GUESSES_2X2: usize = 60;
/// The minimum scores for refining a grid, and for keeping it as a candidate.
const MIN_SCORE_TO_REFINE: f32 = 0.3;
const MIN_CANDIDATE_SCORE: f32 = 0.6;
/// How many pixels a sticker's colour is the median of.
const SAMPLES: usize = 61;

/// A face in a picture. Coordinates are in the original image's pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SeenFace {
    /// How many stickers it has to a side.
    pub size: Size,
    /// The centres of the stickers, in reading order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub stickers: Vec<Point>,
    /// Their colours, in sRGB.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number, number][]"))]
    pub colors: Vec<[u8; 3]>,
    /// The face's corners, clockwise from the top left.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub corners: [Point; 4],
}

/// Finds the 3×3 face in a picture, and takes its most upward side as its top. If there are several, it returns the
/// clearest and largest.
pub fn find_face(picture: &Picture) -> Option<SeenFace> {
    find_face_of(picture, &[Size::Three])
}

/// Like [`find_face`], for a face of any of these sizes.
pub fn find_face_of(picture: &Picture, sizes: &[Size]) -> Option<SeenFace> {
    if picture.width.min(picture.height) < MIN_SIDE {
        return None;
    }
    // Any four stickers look like a 2×2×2, so the larger faces are looked for too, to rule out their parts.
    let wants_smallest = sizes.contains(&Size::Two);
    let searched = if wants_smallest { Size::ALL } else { sizes };
    let halved = picture.halved();
    let mut found = [candidates(picture, searched), candidates(&halved, searched)].concat();
    if wants_smallest {
        // Only a 2×2×2's stickers can be too large for the halved picture.
        found.extend(candidates(&halved.halved(), &[Size::Two]));
    }
    let Candidate { size, grid, .. } = selection::best_face(&found, sizes, picture)?;
    Some(read(picture, size, &grid.upright().scaled(1.0 / picture.scale)))
}

/// The grids of these sizes that fit the picture at one scale.
fn candidates(picture: &Picture, sizes: &[Size]) -> Vec<Candidate> {
    let (discs, mut candidates) = (discs::find(picture), Vec::new());
    for &size in sizes {
        let guesses = lattice::guesses(&discs, size, if size == Size::Two { GUESSES_2X2 } else { GUESSES });
        let mut tested: Vec<ScoredGrid> =
            guesses.into_iter().map(|grid| ScoredGrid::of(picture, size, grid)).collect();
        sort_by_score(&mut tested, |scored| scored.score);
        for scored in tested.into_iter().take(REFINED).filter(|scored| scored.score > MIN_SCORE_TO_REFINE) {
            let scored = scored.refined(picture);
            if scored.score > MIN_CANDIDATE_SCORE && scored.grid.is_square() && !scored.is_patchwork(picture)
            {
                candidates.push(Candidate::new(&scored, picture));
            }
        }
    }
    candidates
}

/// The 3×3 face with these corners, clockwise from its top left. `None` unless they make a convex shape in that order.
pub fn read_face(picture: &Picture, corners: [Point; 4]) -> Option<SeenFace> {
    read_face_of(picture, Size::Three, corners)
}

/// Like [`read_face`], for a face of this size.
pub fn read_face_of(picture: &Picture, size: Size, corners: [Point; 4]) -> Option<SeenFace> {
    let bends = |at: usize| {
        cross(minus(corners[(at + 1) % 4], corners[at]), minus(corners[(at + 3) % 4], corners[at]))
    };
    let correspondences: [_; 4] =
        from_fn(|at| (grid::corners(size)[at], corners[at].map(|part| part / picture.scale), 1.0));
    let grid = Grid::fit(&correspondences, 0.0);
    let fits = correspondences.iter().all(|&(corner, seen, _)| length(minus(grid.at(corner), seen)) < 1.0);
    (picture.width.min(picture.height) > 1 && fits && (0..4).all(|at| bends(at) > 1.0))
        .then(|| read(picture, size, &grid))
}

fn read(picture: &Picture, size: Size, grid: &Grid) -> SeenFace {
    let in_image = grid.scaled(picture.scale);
    SeenFace {
        size,
        stickers: cells(size).map(|cell| in_image.at(cell)).collect(),
        colors: cells(size).map(|cell| color(picture, grid, cell)).collect(),
        corners: grid::corners(size).map(|corner| in_image.at(corner)),
    }
}

/// A sticker's colour: a median, which ignores a glint or a fingertip. One that may have a logo is sampled on a
/// ring, which avoids most logos.
fn color(picture: &Picture, grid: &Grid, [u, v]: Point) -> [u8; 3] {
    let (inner_radius, outer_radius) = if may_have_logo([u, v]) { (0.24, 0.34) } else { (0.0, 0.27) };
    let pixels: [[f32; 4]; SAMPLES] = from_fn(|at| {
        // The golden angle spreads them evenly.
        let (sine, cosine) = (at as f32 * 2.4).sin_cos();
        let radius = inner_radius + (outer_radius - inner_radius) * (at as f32 / SAMPLES as f32).sqrt();
        picture.at(grid.at([u + radius * cosine, v + radius * sine])).to_array()
    });
    from_fn(|channel| {
        let mut levels = pixels.map(|pixel| pixel[channel]).to_vec();
        sort_by_score(&mut levels, |&level| level);
        levels[SAMPLES / 2].round() as u8
    })
}
