//! Finds a cube's face in a picture, and reads its nine colours for [`crate::color`].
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
mod tile;

use std::array::from_fn;

use serde::Serialize;

pub use grid::Point;
use grid::{CORNERS, Grid, STICKERS, cross, length, minus};
pub use picture::Picture;
use ranking::sort_by_score;
use scoring::ScoredGrid;
use selection::Candidate;

/// A picture with a shorter side than this, in pixels, is too small to show a face.
const MIN_SIDE: usize = 24;
/// For each size of the picture, how many guesses are tested, and how many of the best are then refined.
const GUESSES: usize = 20;
const REFINED: usize = 10;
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
    /// The centres of the nine stickers, in reading order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub stickers: [Point; 9],
    /// Their colours, in sRGB.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number, number][]"))]
    pub colors: [[u8; 3]; 9],
    /// The face's corners, clockwise from the top left.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number][]"))]
    pub corners: [Point; 4],
}

/// Finds the 3×3 face in a picture, and takes its most upward side as its top. If there are several, it returns the
/// clearest and largest.
pub fn find_face(picture: &Picture) -> Option<SeenFace> {
    if picture.width.min(picture.height) < MIN_SIDE {
        return None;
    }
    let mut candidates = Vec::new();
    for level in [picture, &picture.halved()] {
        let guesses = lattice::guesses(&discs::find(level), GUESSES);
        let mut tested: Vec<ScoredGrid> =
            guesses.into_iter().map(|grid| ScoredGrid::of(level, grid)).collect();
        sort_by_score(&mut tested, |scored| scored.score);
        for scored in tested.into_iter().take(REFINED).filter(|scored| scored.score > MIN_SCORE_TO_REFINE) {
            let scored = scored.refined(level);
            if scored.score > MIN_CANDIDATE_SCORE && scored.grid.is_square() {
                candidates.push(Candidate::new(&scored, level));
            }
        }
    }
    let grid = selection::best_face(&candidates, picture)?;
    Some(read(picture, &grid.upright().scaled(1.0 / picture.scale)))
}

/// The face with these corners, clockwise from its top left. `None` unless they make a convex shape in that order.
pub fn read_face(picture: &Picture, corners: [Point; 4]) -> Option<SeenFace> {
    let bends = |at: usize| {
        cross(minus(corners[(at + 1) % 4], corners[at]), minus(corners[(at + 3) % 4], corners[at]))
    };
    let correspondences: [_; 4] =
        from_fn(|at| (CORNERS[at], corners[at].map(|part| part / picture.scale), 1.0));
    let grid = Grid::fit(&correspondences, 0.0);
    let fits = correspondences.iter().all(|&(corner, seen, _)| length(minus(grid.at(corner), seen)) < 1.0);
    (picture.width.min(picture.height) > 1 && fits && (0..4).all(|at| bends(at) > 1.0))
        .then(|| read(picture, &grid))
}

fn read(picture: &Picture, grid: &Grid) -> SeenFace {
    let in_image = grid.scaled(picture.scale);
    SeenFace {
        stickers: STICKERS.map(|cell| in_image.at(cell)),
        colors: STICKERS.map(|cell| color(picture, grid, cell)),
        corners: CORNERS.map(|corner| in_image.at(corner)),
    }
}

/// A sticker's colour: a median, which ignores a glint or a fingertip. The centre is sampled on a ring, to avoid most
/// logos.
fn color(picture: &Picture, grid: &Grid, [u, v]: Point) -> [u8; 3] {
    let (inner_radius, outer_radius) = if [u, v] == [0.0; 2] { (0.24, 0.34) } else { (0.0, 0.27) };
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
