//! Whether a grid has the wrong size. It may be what the picture shows of a larger face, or a smaller face together
//! with some background.

use super::cube_edge::{BACKGROUND_CONTRAST, is_background, offsets, tiles_beyond};
use super::grid::{Grid, half_side};
use super::picture::{Picture, Pixel, contrast};
use super::tile::{Tile, mean_towards_min};
use crate::cube::Size;

/// The shapes at which a tile in the grid's own plane is tried. A few cells predict the next ones only roughly.
const WIDTHS: [f32; 2] = [1.0, 0.85];
const SHEARS: [f32; 3] = [0.0, -0.15, 0.15];
/// The score of such a tile's edge that is outside the picture.
const UNSEEN_EDGE_SCORE: f32 = 0.75;
/// The scores of a likely and a clear row of stickers, and the score of a wall's tile. Plain background scores 0.12.
const MIN_ROW_SCORE: f32 = 0.65;
const CLEAR_ROW_SCORE: f32 = 0.85;
const MIN_WALL_TILE_SCORE: f32 = 0.4;
/// Above this score, a row that the picture shows only in part may be made of stickers.
const MIN_PARTIAL_SCORE: f32 = 0.3;
/// Beside a grid with a lower aspect than this, a row of full width may be on the adjacent face.
const MIN_FRONTAL_ASPECT: f32 = 0.85;

/// Whether the picture's border may hide the rest of a larger face. The rows that are left are then longer than the
/// grid: there are stickers beyond one side, and too little is shown beyond the next.
///
/// A finger may hide it too, so a 2×2 grid must not have a clear third row anywhere.
pub fn is_part_of_larger_face(picture: &Picture, size: Size, grid: &Grid) -> bool {
    // Four cells measure perspective badly, and a grid that is seen from the front has little.
    let sides = if size == Size::Two { Grid { depth: [0.0; 2], ..*grid } } else { *grid }.rotations();
    let row_score = |side: &Grid| {
        let scores: Vec<f32> = flat_tiles(picture, size, side)
            .map(|(score, color)| if is_background(picture, size, side, color) { 0.0 } else { score })
            .collect();
        // One thing that holds the cube may look like a sticker, so the worst tile counts most.
        mean_towards_min(&scores, 0.7)
    };
    let may_go_on = |side: &Grid| {
        let shows =
            |depth: f32| offsets(size).all(|row| picture.contains(side.at([half_side(size) + depth, row])));
        !shows(0.5) || (!shows(1.0) && row_score(side) > MIN_PARTIAL_SCORE)
    };
    let goes_on = |at: usize| {
        let is_cut = [1, 3].iter().any(|turns| may_go_on(&sides[(at + turns) % 4]));
        (is_cut || size == Size::Two)
            && row_score(&sides[at]) > if is_cut { MIN_ROW_SCORE } else { CLEAR_ROW_SCORE }
    };
    (0..4).any(|at| sides[at].aspect() > MIN_FRONTAL_ASPECT && goes_on(at))
}

/// Whether an outer row belongs to a wall: for each of its cells, a row's worth of tiles round the grid have its colour.
/// If the grid `is_doubtful`, plain background of that colour is enough, unless the opposite row has it too.
pub fn has_row_of_wall(picture: &Picture, size: Size, grid: &Grid, is_doubtful: bool) -> bool {
    let sides = grid.rotations();
    let around: Vec<_> = sides.iter().flat_map(|side| flat_tiles(picture, size, side)).collect();
    let blends_in = |side: &Grid, min_score: f32| {
        offsets(size).all(|row| {
            let own = Tile::at(picture, side, [half_side(size) - 0.5, row]).color;
            let is_alike = |&&(score, color): &&(f32, Pixel)| {
                score > min_score && contrast(own, color) < BACKGROUND_CONTRAST
            };
            around.iter().filter(is_alike).count() >= size.layers()
        })
    };
    (0..4).any(|at| {
        blends_in(&sides[at], MIN_WALL_TILE_SCORE)
            || (is_doubtful && blends_in(&sides[at], 0.0) && !blends_in(&sides[(at + 2) % 4], 0.0))
    })
}

/// The score and colour of each tile beyond the right side, in the grid's own plane. One whose middle is outside the
/// picture scores 0.
fn flat_tiles(picture: &Picture, size: Size, grid: &Grid) -> impl Iterator<Item = (f32, Pixel)> {
    let is_shown = move |row: f32| picture.contains(grid.at([half_side(size) + 0.5, row]));
    let tiles = tiles_beyond(picture, size, grid, (&WIDTHS, &SHEARS), UNSEEN_EDGE_SCORE);
    tiles.zip(offsets(size)).map(move |(tile, row)| if is_shown(row) { tile } else { (0.0, tile.1) })
}
