//! Whether a grid lies across the cube's edge, on parts of two faces.
//!
//! Such a grid is narrow across the edge, since it looks at both faces from the side, and the rest of each face lies
//! beyond it. A true face never has stickers beyond two opposite sides: only one of two opposite faces is in sight.

use super::grid::{Grid, length, minus};
use super::picture::Picture;
use super::ranking::rank;
use super::tile::{Tile, blend};

/// Two faces at a right angle, seen from any side, make a grid about this narrow. Perspective can widen it, but not
/// beyond the second.
const FOLDED: f32 = 0.7;
const WIDEST: f32 = 0.93;
/// The merit that the rows beyond must have at those two widths. A wall's tiles have some, beside a true face.
const MERITS: [f32; 2] = [0.36, 0.78];
/// A sticker beyond the grid is not where the grid foretells. It is tried at these widths, in pitches, and with
/// these leans to the side for each step outward.
const WIDTHS: [f32; 4] = [1.0, 0.75, 0.55, 0.4];
const LEANS: [f32; 5] = [0.0, -0.25, 0.25, -0.5, 0.5];
/// A tile is looked at again if it lies farther than this from its place, in its own pitches.
const ASTRAY: f32 = 0.06;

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
        shapes.map(|(width, lean)| merit(picture, cell_beyond(grid, row, width, lean))).fold(0.0, f32::max)
    };
    let mut merits = [-1.0, 0.0, 1.0].map(sticker).to_vec();
    rank(&mut merits, |&merit| merit);
    0.3 * merits[0] + 0.5 * merits[1] + 0.2 * merits[2]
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

fn merit(picture: &Picture, cell: Grid) -> f32 {
    let mut tile = Tile::at(picture, &cell, [0.0; 2]);
    if length(tile.offset) > ASTRAY {
        tile = Tile::at(picture, &Grid { middle: cell.at(tile.offset), ..cell }, [0.0; 2]);
    }
    blend(&tile.edges.map(|edge| edge.map_or(0.0, |edge| tile.clarity(edge))), 0.5) * tile.centering()
}
