//! Scores how well a grid fits a face: a sticker in each cell, and no more beside them.

use std::array::from_fn;

use super::grid::{Grid, Point, cell, cells, corners, length, may_have_logo, minus};
use super::picture::{Picture, Pixel, contrast};
use super::ranking::sort_by_score;
use super::tile::{MAX_EDGE_CONTRAST, Tile, mean_towards_min};
use crate::cube::Size;

/// The score of an edge outside the picture. It is `CROPPED_EDGE_SCORE` if the face fills the picture.
const UNSEEN_EDGE_SCORE: f32 = 0.6;
const CROPPED_EDGE_SCORE: f32 = 1.0;
/// The score of an invisible seam that has a hole at its end.
const HOLE_SEAM_SCORE: f32 = 0.85;
/// Refinement stops after this many steps, or when a step would move less than `MIN_SHIFT` pitches.
const MAX_REFINEMENTS: usize = 3;
const MIN_SHIFT: f32 = 0.04;
/// Tiles with less contrast than this may be parts of one surface, such as a sheet of paper.
const SAME_COLOR_CONTRAST: f32 = 50.0;
/// The share of its score that a grid loses if there are no holes where four tiles meet. A cube has them, because its
/// pieces have round corners.
const HOLE_WEIGHT: f32 = 0.18;
/// How clearly a 2×2 grid must show a hole or a seam.
const MIN_BODY_CLARITY: f32 = 0.5;
/// The picture must show a 2×2 grid for this share of the way from its middle to each corner.
const MIN_SHOWN: f32 = 0.75;

/// A grid with the measurements and scores of its cells.
#[derive(Clone, Debug)]
pub struct ScoredGrid {
    pub size: Size,
    pub grid: Grid,
    tiles: Vec<Tile>,
    /// Each cell's score, from 0 to 1.
    scores: Vec<f32>,
    /// The whole grid's score, from 0 to 1.
    pub score: f32,
}

impl ScoredGrid {
    pub fn of(picture: &Picture, size: Size, grid: Grid) -> ScoredGrid {
        let mut tiles: Vec<Tile> = cells(size).map(|cell| Tile::at(picture, &grid, cell)).collect();
        let mut noises: Vec<f32> = tiles.iter().map(|tile| tile.noise).collect();
        sort_by_score(&mut noises, |&noise| noise);
        let median = noises[(noises.len() - 1) / 2];
        // Pull high noise halfway to the median, to tolerate glare or a finger. Cap it at the median to ignore a logo.
        for (cell, tile) in cells(size).zip(&mut tiles) {
            tile.noise =
                tile.noise.min(if may_have_logo(cell) { median } else { (tile.noise * median).sqrt() });
        }
        ScoredGrid::from_tiles(picture, size, grid, tiles)
    }

    fn from_tiles(picture: &Picture, size: Size, grid: Grid, tiles: Vec<Tile>) -> ScoredGrid {
        let (layers, seams) = (size.layers(), size.layers() - 1);
        let holes: Vec<Hole> =
            (0..seams * seams).map(|at| hole(picture, size, &grid, &tiles, at + at / seams)).collect();
        let fills = 1.1 * layers as f32 * grid.pitch() > picture.width.min(picture.height) as f32;
        let unseen = if fills { CROPPED_EDGE_SCORE } else { UNSEEN_EDGE_SCORE };
        let cell_score = |(at, tile): (usize, &Tile)| {
            let [column, row] = [at % layers, at / layers];
            let sides: [f32; 4] = from_fn(|side| {
                let [line, segment] = if side < 2 { [column + side, row] } else { [row + side - 2, column] };
                let seen = tile.edges[side]
                    .map_or(unseen * tile.clarity(MAX_EDGE_CONTRAST), |edge| tile.clarity(edge));
                if line % layers == 0 {
                    return seen;
                }
                let hole = |end: usize| {
                    holes[if side < 2 { seams * end + line - 1 } else { seams * (line - 1) + end }]
                        .against_seams
                };
                let weaker_hole = hole(segment.saturating_sub(1)).min(hole(segment.min(seams - 1)));
                seen.max(HOLE_SEAM_SCORE * tile.clarity(weaker_hole))
            });
            mean_towards_min(&sides, 0.5)
                * tile.centering()
                * f32::from(picture.contains(grid.at(cell(size, at))))
        };
        let scores: Vec<f32> = tiles.iter().enumerate().map(cell_score).collect();
        let line_score = |first: usize, step: usize| {
            (0..layers).map(|at| scores[first + at * step]).sum::<f32>() / layers as f32
        };
        let rows = (0..layers).map(|row| line_score(row * layers, 1));
        let lines: Vec<f32> = rows.chain((0..layers).map(|column| line_score(column, layers))).collect();
        let clarities: Vec<f32> =
            holes.iter().map(|hole| tiles[middle(size)].clarity(hole.against_stickers)).collect();
        let hole_score = mean_towards_min(&clarities, 0.5);
        let score = mean_towards_min(&lines, 0.5) * (1.0 - HOLE_WEIGHT + HOLE_WEIGHT * hole_score);
        ScoredGrid { size, grid, tiles, scores, score }
    }

    /// Refits the grid to the middles of its tiles until it converges.
    pub fn refined(mut self, picture: &Picture) -> ScoredGrid {
        for _ in 0..MAX_REFINEMENTS {
            let correspondence = |(at, [u, v]): (usize, Point)| {
                let [right, down] = self.tiles[at].offset;
                ([u, v], self.grid.at([u + right, v + down]), 0.1 + self.scores[at])
            };
            let grid = Grid::fit(&Vec::from_iter(cells(self.size).enumerate().map(correspondence)), 0.5);
            if cells(self.size)
                .all(|cell| length(minus(grid.at(cell), self.grid.at(cell))) < MIN_SHIFT * grid.pitch())
            {
                break;
            }
            self = ScoredGrid::of(picture, self.size, grid);
        }
        self
    }

    /// The score of the row beyond each side, the highest first.
    pub fn continuations(&self, picture: &Picture) -> Vec<f32> {
        let mut scores = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]]
            .map(|step| self.continuation(picture, step))
            .to_vec();
        sort_by_score(&mut scores, |&score| score);
        scores
    }

    fn continuation(&self, picture: &Picture, step: Point) -> f32 {
        let (size, grid, middle) = (self.size, self.grid.shifted(step), &self.tiles[middle(self.size)]);
        let own = |at: usize| cells(size).position(|other| minus(other, step) == cell(size, at));
        let tiles = (0..size.per_face()).map(|at| {
            own(at).map_or_else(|| Tile::at(picture, &grid, cell(size, at)), |own| self.tiles[own])
        });
        let new_cells: Vec<usize> = (0..size.per_face())
            .filter(|&at| own(at).is_none() && picture.contains(grid.at(cell(size, at))))
            .collect();
        let ScoredGrid { tiles, scores, .. } = ScoredGrid::from_tiles(picture, size, grid, tiles.collect());
        let is_one_color = tiles.iter().all(|tile| contrast(tile.color, middle.color) < SAME_COLOR_CONTRAST);
        let weakest = |tile: &Tile| tile.edges.iter().flatten().copied().fold(MAX_EDGE_CONTRAST, f32::min);
        let cell_score = |&at: &usize| {
            let smoothness = (1.5 * (self.noise() + 3.0) / (tiles[at].noise + 3.0)).min(1.0);
            // On a sudoku or a keyboard the lines continue, though the squares have print on them.
            let line_score = if is_one_color { middle.clarity(weakest(&tiles[at])) } else { 0.0 };
            line_score.max(scores[at] * smoothness)
        };
        new_cells.iter().map(cell_score).sum::<f32>() / new_cells.len().max(2) as f32
    }

    /// Whether a 2×2 grid is only four patches that meet. Their middle is a blend of their colours, where a cube has a
    /// hole or its body. Patches that run far out of the picture have too few edges to tell.
    pub fn is_patchwork(&self, picture: &Picture) -> bool {
        if self.size != Size::Two {
            return false;
        }
        let blend = |one: Pixel, other: Pixel, eighths: usize| one + (other - one) * (eighths as f32 / 8.0);
        let row =
            |first: usize, eighths| blend(self.tiles[first].color, self.tiles[first + 1].color, eighths);
        // The contrast to the nearest of 9 × 9 blends of the four colours.
        let unlike_blends = |point: Point| {
            let color = picture.at(self.grid.at(point));
            let blends = (0..81).map(|at| blend(row(0, at % 9), row(2, at % 9), at / 9));
            blends.map(|blend| contrast(color, blend)).fold(f32::MAX, f32::min)
        };
        let shows_body = |[u, v]: Point| {
            // The grid may be slightly off, so try 3 × 3 points round this one.
            let nearby = cells(Size::Three).map(|[du, dv]| unlike_blends([u + 0.05 * du, v + 0.05 * dv]));
            self.tiles[middle(self.size)].clarity(nearby.fold(0.0, f32::max)) > MIN_BODY_CLARITY
        };
        // Glare may hide the middle, and then the seams must show.
        let seams = [[-0.6, 0.0], [0.6, 0.0], [0.0, -0.6], [0.0, 0.6]];
        let is_shown = |corner: Point| picture.contains(self.grid.at(corner.map(|part| MIN_SHOWN * part)));
        !(corners(self.size).into_iter().all(is_shown)
            && (shows_body([0.0; 2]) || seams.into_iter().all(shows_body)))
    }

    fn noise(&self) -> f32 {
        self.tiles.iter().map(|tile| tile.noise).sum::<f32>() / self.tiles.len() as f32
    }

    /// A bonus for choosing among several faces. The face being shown is larger than the adjacent ones, and fits its
    /// grid better than a grid across an edge. It is also brighter than its reflection and more saturated than a wall.
    pub fn preference(&self, scale: f32) -> f32 {
        let each = self.tiles.iter().map(|tile| {
            let [red, green, blue, _] = tile.color.to_array();
            let brightest = red.max(green).max(blue);
            0.2 * (brightest - red.min(green).min(blue)) / (brightest + 30.0) + 0.1 * (brightest + 30.0).ln()
                - length(tile.offset)
        });
        0.15 * (scale * self.grid.pitch()).ln() - 0.01 * self.noise()
            + each.sum::<f32>() / self.tiles.len() as f32
    }
}

/// The index of a sticker at the middle of the face, or touching it.
fn middle(size: Size) -> usize {
    size.layers() / 2 * (size.layers() + 1)
}

/// The contrast of the point where four stickers meet: against the stickers, and against both them and their seams.
#[derive(Clone, Copy)]
struct Hole {
    against_stickers: f32,
    against_seams: f32,
}

/// Measures the hole between four stickers. `first` is the top left one.
fn hole(picture: &Picture, size: Size, grid: &Grid, tiles: &[Tile], first: usize) -> Hole {
    let [u, v] = cell(size, first);
    let at = |[du, dv]: Point| picture.at(grid.at([u + 0.5 + du, v + 0.5 + dv]));
    let mut best = (0.0, tiles[first].color);
    for color in cells(Size::Three).map(|step| at(step.map(|part| 0.07 * part))) {
        let unlike = [0, 1, size.layers(), size.layers() + 1]
            .map(|step| contrast(color, tiles[first + step].color))
            .into_iter()
            .fold(f32::MAX, f32::min);
        if unlike > best.0 {
            best = (unlike, color);
        }
    }
    // A gap between two fingers is as dark as a hole, but it continues along the seam.
    let seam = |[x, y]: Point| {
        let contrasts = [-0.07, 0.0, 0.07]
            .map(|offset| contrast(best.1, at([0.4 * x + offset * y, 0.4 * y + offset * x])));
        contrasts.into_iter().fold(f32::MAX, f32::min)
    };
    let [seam_x, seam_y] = [[1.0, 0.0], [0.0, 1.0]].map(|[x, y]| seam([x, y]).max(seam([-x, -y])));
    Hole { against_stickers: best.0, against_seams: best.0.min(seam_x).min(seam_y) }
}
