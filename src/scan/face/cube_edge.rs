//! Whether a grid lies across the cube's edge, on parts of two faces.
//!
//! Such a grid is narrow across the edge, because both faces are foreshortened, and the rest of each face lies beyond
//! it. A true face never has stickers beyond two opposite sides, since only one of two opposite faces is visible.

use super::grid::{Grid, cells, half_side, length, minus};
use super::picture::{Picture, Pixel, contrast};
use super::ranking::sort_by_score;
use super::tile::{Tile, mean_towards_min};
use crate::cube::Size;

/// The usual aspect of a grid that lies on two faces at a right angle.
const USUAL_ASPECT: f32 = 0.7;
/// The largest aspect that perspective can give such a grid.
const MAX_ASPECT: f32 = 0.93;
/// The score that the rows beyond need at `USUAL_ASPECT` and at `MAX_ASPECT`. Any background scores a little.
const MIN_ROW_SCORES: [f32; 2] = [0.36, 0.78];
/// A sticker on another face is not where the grid predicts. So it is tried at these widths, in pitches, and these
/// shears.
const WIDTHS: [f32; 4] = [1.0, 0.75, 0.55, 0.4];
const SHEARS: [f32; 5] = [0.0, -0.25, 0.25, -0.5, 0.5];
/// A tile is measured again, recentred, if it is more than this many of its own pitches off centre.
const MAX_OFFSET: f32 = 0.06;
/// A tile with less contrast than this to the background is part of it.
pub const BACKGROUND_CONTRAST: f32 = 22.0;

pub fn is_across_edge(picture: &Picture, size: Size, grid: &Grid) -> bool {
    let rotations = grid.rotations();
    (0..2).any(|side| {
        let width = (rotations[side].aspect() - USUAL_ASPECT).max(0.0) / (MAX_ASPECT - USUAL_ASPECT);
        let needed = MIN_ROW_SCORES[0] + width * (MIN_ROW_SCORES[1] - MIN_ROW_SCORES[0]);
        width < 1.0
            && [side, side + 2].iter().all(|&side| row_beyond(picture, size, &rotations[side]) > needed)
    })
}

/// From 0 to 1, how clearly there is a row of stickers beyond the right side. A finger or a logo may spoil one.
fn row_beyond(picture: &Picture, size: Size, grid: &Grid) -> f32 {
    let mut scores: Vec<f32> = tiles_beyond(picture, size, grid, (&WIDTHS, &SHEARS), 0.0)
        .map(|(score, color)| if is_background(picture, size, grid, color) { 0.0 } else { score })
        .collect();
    sort_by_score(&mut scores, |&score| score);
    let weights: &[f32] = match size {
        Size::Two => &[0.5, 0.5],
        Size::Three => &[0.3, 0.5, 0.2],
        Size::Four => &[0.2, 0.35, 0.3, 0.15],
    };
    weights.iter().zip(scores).map(|(weight, score)| weight * score).sum()
}

/// For each row, the score and colour of the best tile beyond the right side, among these widths and shears. An edge
/// outside the picture scores `unseen`.
pub fn tiles_beyond(
    picture: &Picture,
    size: Size,
    grid: &Grid,
    (widths, shears): (&[f32], &[f32]),
    unseen: f32,
) -> impl Iterator<Item = (f32, Pixel)> {
    offsets(size).map(move |row| {
        let shapes = widths.iter().flat_map(|&width| shears.iter().map(move |&shear| (width, shear)));
        let tiles = shapes.map(|(width, shear)| tile_in(picture, cell_beyond(size, grid, row, width, shear)));
        let rated = tiles.map(|tile| (cell_score(&tile, unseen), tile.color));
        rated.fold((0.0, Pixel::ZERO), |best, other| if other.0 > best.0 { other } else { best })
    })
}

/// How far each row, or each column, is from the middle of the face.
pub fn offsets(size: Size) -> impl Iterator<Item = f32> {
    cells(size).take(size.layers()).map(|[across, _]| across)
}

/// Whether a colour also appears just above and just below the grid. A wall's tiles surround the cube, while the
/// stickers of two faces stop at the ends of their edge.
pub fn is_background(picture: &Picture, size: Size, grid: &Grid, color: Pixel) -> bool {
    [-1.0, 1.0].into_iter().all(|sign| {
        offsets(size)
            .map(|column| grid.at([column, sign * (half_side(size) + 0.5)]))
            .any(|point| picture.contains(point) && contrast(picture.at(point), color) < BACKGROUND_CONTRAST)
    })
}

/// A grid whose middle cell touches the right side of this one.
fn cell_beyond(size: Size, grid: &Grid, row: f32, width: f32, shear: f32) -> Grid {
    let point_at = |u: f32, v: f32| grid.at([half_side(size) + width * u, row + v + shear * width * u]);
    Grid {
        middle: point_at(0.5, 0.0),
        across: minus(point_at(1.0, 0.0), point_at(0.0, 0.0)),
        down: minus(point_at(0.5, 0.5), point_at(0.5, -0.5)),
        depth: [0.0; 2],
    }
}

fn tile_in(picture: &Picture, cell: Grid) -> Tile {
    let tile = Tile::at(picture, &cell, [0.0; 2]);
    if length(tile.offset) > MAX_OFFSET {
        return Tile::at(picture, &Grid { middle: cell.at(tile.offset), ..cell }, [0.0; 2]);
    }
    tile
}

fn cell_score(tile: &Tile, unseen: f32) -> f32 {
    mean_towards_min(&tile.edges.map(|edge| edge.map_or(unseen, |edge| tile.clarity(edge))), 0.5)
        * tile.centering()
}
