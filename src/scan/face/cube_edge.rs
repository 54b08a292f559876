//! Whether a grid lies across the cube's edge, on parts of two faces.
//!
//! Such a grid is narrow across the edge, since it looks at both faces from the side, and the rest of each face lies
//! beyond it. A true face never has stickers beyond two opposite sides: only one of two opposite faces is in sight.

use super::grid::{Grid, length, minus};
use super::picture::{Picture, Pixel, contrast};
use super::ranking::rank;
use super::tile::{Tile, blend};

/// The usual aspect of a grid that lies on two faces at a right angle.
const FOLDED: f32 = 0.7;
/// The most to which perspective widens such a grid.
const WIDEST: f32 = 0.93;
/// The merit that the rows beyond must have at `FOLDED` and at `WIDEST`. Any background has some.
const MERITS: [f32; 2] = [0.36, 0.78];
/// A sticker beyond the grid is not where the grid foretells. It is tried at these widths, in pitches, and with
/// these leans to the side for each step outward.
const WIDTHS: [f32; 4] = [1.0, 0.75, 0.55, 0.4];
const LEANS: [f32; 5] = [0.0, -0.25, 0.25, -0.5, 0.5];
/// A tile is looked at again if it lies farther than this from its place, in its own pitches.
const ASTRAY: f32 = 0.06;
/// A tile with less contrast than this to the background is part of it.
const BACKGROUND: f32 = 22.0;

pub fn is_across_edge(picture: &Picture, grid: &Grid) -> bool {
    let turns = grid.turns();
    (0..2).any(|side| {
        let width = (turns[side].aspect() - FOLDED).max(0.0) / (WIDEST - FOLDED);
        let needed = MERITS[0] + width * (MERITS[1] - MERITS[0]);
        width < 1.0 && [side, side + 2].iter().all(|&side| row_beyond(picture, &turns[side]) > needed)
    })
}

/// From 0 to 1, how clearly there are three stickers beyond the right side. A finger or a logo may spoil one.
fn row_beyond(picture: &Picture, grid: &Grid) -> f32 {
    let sticker = |row: f32| {
        let shapes = WIDTHS.into_iter().flat_map(|width| LEANS.map(|lean| (width, lean)));
        let tiles = shapes.map(|(width, lean)| tile_in(picture, cell_beyond(grid, row, width, lean)));
        let rated = tiles.map(|tile| (merit(&tile), tile.color));
        let (merit, color) =
            rated.fold((0.0, Pixel::ZERO), |best, other| if other.0 > best.0 { other } else { best });
        if is_background(picture, grid, color) { 0.0 } else { merit }
    };
    let mut merits = [-1.0, 0.0, 1.0].map(sticker).to_vec();
    rank(&mut merits, |&merit| merit);
    0.3 * merits[0] + 0.5 * merits[1] + 0.2 * merits[2]
}

/// Whether a colour is also just above the grid and just below it. A wall's tiles go all round the cube, while the
/// stickers of two faces stop at the ends of their edge.
fn is_background(picture: &Picture, grid: &Grid, color: Pixel) -> bool {
    [-2.0, 2.0].into_iter().all(|row| {
        let places = [-1.0, 0.0, 1.0].map(|column| grid.at([column, row]));
        places
            .into_iter()
            .any(|place| picture.contains(place) && contrast(picture.at(place), color) < BACKGROUND)
    })
}

/// A grid whose middle cell touches the right side of this one.
fn cell_beyond(grid: &Grid, row: f32, width: f32, lean: f32) -> Grid {
    let place = |out: f32, down: f32| grid.at([1.5 + width * out, row + down + lean * width * out]);
    Grid {
        middle: place(0.5, 0.0),
        across: minus(place(1.0, 0.0), place(0.0, 0.0)),
        down: minus(place(0.5, 0.5), place(0.5, -0.5)),
        depth: [0.0; 2],
    }
}

fn tile_in(picture: &Picture, cell: Grid) -> Tile {
    let tile = Tile::at(picture, &cell, [0.0; 2]);
    if length(tile.offset) > ASTRAY {
        return Tile::at(picture, &Grid { middle: cell.at(tile.offset), ..cell }, [0.0; 2]);
    }
    tile
}

fn merit(tile: &Tile) -> f32 {
    blend(&tile.edges.map(|edge| edge.map_or(0.0, |edge| tile.clarity(edge))), 0.5) * tile.centering()
}
