//! Whether a grid lies on a face: nine stickers, and no more beside them.

use std::array::from_fn;

use super::grid::{Grid, Point, STICKERS, length, minus};
use super::picture::{Picture, contrast};
use super::ranking::rank;
use super::tile::{STARK, Tile, blend};

/// What an edge counts for when it is out of the picture, and when that is because the face fills the picture.
const UNSEEN: f32 = 0.6;
const CROPPED: f32 = 1.0;
/// What a seam that cannot be seen counts for, when there is a hole at its end.
const BY_HOLE: f32 = 0.85;
/// A grid is moved at most this often, and not by less than this share of its pitch.
const REFINEMENTS: usize = 3;
const SETTLED: f32 = 0.04;
/// Tiles with less contrast than this may be one paper or one paint.
const ALIKE: f32 = 50.0;
/// The share of the score that a lattice loses if nothing shows where its tiles meet. Pieces have round corners.
const HOLES: f32 = 0.18;

/// A grid with what the picture shows in its cells.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub grid: Grid,
    tiles: [Tile; 9],
    /// From 0 to 1, for each sticker.
    merits: [f32; 9],
    /// Likewise for the whole.
    pub score: f32,
}

impl Evidence {
    pub fn of(picture: &Picture, grid: Grid) -> Evidence {
        let mut tiles = STICKERS.map(|cell| Tile::at(picture, &grid, cell));
        let mut grains = tiles.map(|tile| tile.grain).to_vec();
        rank(&mut grains, |&grain| grain);
        // Glare or a finger on a few stickers is half forgiven, and a logo on the centre wholly.
        for (at, tile) in tiles.iter_mut().enumerate() {
            tile.grain = tile.grain.min(if at == 4 { grains[4] } else { (tile.grain * grains[4]).sqrt() });
        }
        Evidence::from_tiles(picture, grid, tiles)
    }

    fn from_tiles(picture: &Picture, grid: Grid, tiles: [Tile; 9]) -> Evidence {
        let holes = [0, 1, 3, 4].map(|first| hole(picture, &grid, &tiles, first));
        let fills = 3.3 * grid.pitch() > picture.width.min(picture.height) as f32;
        let unseen = if fills { CROPPED } else { UNSEEN };
        let merits = from_fn(|at| {
            let (tile, [column, row]) = (&tiles[at], [at % 3, at / 3]);
            let sides: [f32; 4] = from_fn(|side| {
                let [line, along] = if side < 2 { [column + side, row] } else { [row + side - 2, column] };
                let seen = tile.edges[side].map_or(unseen * tile.clarity(STARK), |edge| tile.clarity(edge));
                if line % 3 == 0 {
                    return seen;
                }
                let hole =
                    |end: usize| holes[if side < 2 { 2 * end + line - 1 } else { 2 * (line - 1) + end }].dot;
                seen.max(BY_HOLE * tile.clarity(hole(along / 2).min(hole(along.min(1)))))
            });
            blend(&sides, 0.5) * tile.centering() * f32::from(picture.contains(grid.at(STICKERS[at])))
        });
        let lines: [f32; 6] = from_fn(|line| {
            (0..3).map(|at| merits[if line < 3 { 3 * line + at } else { 3 * at + line - 3 }]).sum::<f32>()
                / 3.0
        });
        let pierced = blend(&holes.map(|hole| tiles[4].clarity(hole.depth)), 0.5);
        Evidence { grid, tiles, merits, score: blend(&lines, 0.5) * (1.0 - HOLES + HOLES * pierced) }
    }

    /// Moves the grid to the middles of its tiles, until it stays there.
    pub fn refined(mut self, picture: &Picture) -> Evidence {
        for _ in 0..REFINEMENTS {
            let sighting = |at: usize| {
                let ([u, v], [right, down]) = (STICKERS[at], self.tiles[at].offset);
                ([u, v], self.grid.at([u + right, v + down]), 0.1 + self.merits[at])
            };
            let grid = Grid::through(&from_fn::<_, 9, _>(sighting), 0.5);
            if STICKERS
                .iter()
                .all(|&cell| length(minus(grid.at(cell), self.grid.at(cell))) < SETTLED * grid.pitch())
            {
                break;
            }
            self = Evidence::of(picture, grid);
        }
        self
    }

    /// For each side, the merit of the row beyond it; the highest first.
    pub fn sequels(&self, picture: &Picture) -> Vec<f32> {
        let mut merits = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]]
            .map(|step| self.sequel(picture, step))
            .to_vec();
        rank(&mut merits, |&merit| merit);
        merits
    }

    fn sequel(&self, picture: &Picture, step: Point) -> f32 {
        let (grid, middle) = (self.grid.shifted(step), &self.tiles[4]);
        let own = |at: usize| STICKERS.iter().position(|&cell| minus(cell, step) == STICKERS[at]);
        let tiles: [Tile; 9] = from_fn(|at| {
            own(at).map_or_else(|| Tile::at(picture, &grid, STICKERS[at]), |own| self.tiles[own])
        });
        let beyond: Vec<usize> =
            (0..9).filter(|&at| own(at).is_none() && picture.contains(grid.at(STICKERS[at]))).collect();
        let merits = Evidence::from_tiles(picture, grid, tiles).merits;
        let ruled = tiles.iter().all(|tile| contrast(tile.color, middle.color) < ALIKE);
        let weakest = |tile: &Tile| tile.edges.iter().flatten().copied().fold(STARK, f32::min);
        let merit = |&at: &usize| {
            let as_plain = (1.5 * (self.grain() + 3.0) / (tiles[at].grain + 3.0)).min(1.0);
            // On a sudoku or a keyboard the rules go on, though the squares have print on them.
            let as_ruled = if ruled { middle.clarity(weakest(&tiles[at])) } else { 0.0 };
            as_ruled.max(merits[at] * as_plain)
        };
        beyond.iter().map(merit).sum::<f32>() / beyond.len().max(2) as f32
    }

    fn grain(&self) -> f32 {
        self.tiles.iter().map(|tile| tile.grain).sum::<f32>() / 9.0
    }

    /// What counts besides the score, when there is a choice: the face that is shown is larger than those beside it,
    /// fits its grid better than one that runs over the cube's edge, and is brighter than its reflection and more
    /// vivid than a wall.
    pub fn appeal(&self, scale: f32) -> f32 {
        let each = self.tiles.iter().map(|tile| {
            let [red, green, blue, _] = tile.color.to_array();
            let brightest = red.max(green).max(blue);
            0.2 * (brightest - red.min(green).min(blue)) / (brightest + 30.0) + 0.1 * (brightest + 30.0).ln()
                - length(tile.offset)
        });
        0.15 * (scale * self.grid.pitch()).ln() - 0.01 * self.grain() + each.sum::<f32>() / 9.0
    }
}

/// The contrast of a place where four stickers meet: with them, and with their seams as well.
#[derive(Clone, Copy)]
struct Hole {
    depth: f32,
    dot: f32,
}

/// `first` is the top left of the four.
fn hole(picture: &Picture, grid: &Grid, tiles: &[Tile; 9], first: usize) -> Hole {
    let [u, v] = STICKERS[first];
    let at = |[right, down]: Point| picture.at(grid.at([u + 0.5 + right, v + 0.5 + down]));
    let mut best = (0.0, tiles[first].color);
    for color in STICKERS.map(|step| at(step.map(|part| 0.07 * part))) {
        let unlike = [0, 1, 3, 4]
            .map(|step| contrast(color, tiles[first + step].color))
            .into_iter()
            .fold(f32::MAX, f32::min);
        if unlike > best.0 {
            best = (unlike, color);
        }
    }
    // The gap between two fingers is as dark, but runs right through.
    let seam = |[x, y]: Point| {
        let across =
            [-0.07, 0.0, 0.07].map(|aside| contrast(best.1, at([0.4 * x + aside * y, 0.4 * y + aside * x])));
        across.into_iter().fold(f32::MAX, f32::min)
    };
    let [across, down] = [[1.0, 0.0], [0.0, 1.0]].map(|[x, y]| seam([x, y]).max(seam([-x, -y])));
    Hole { depth: best.0, dot: best.0.min(across).min(down) }
}
