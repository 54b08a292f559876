//! A square lattice seen in perspective. In its coordinates, the middle of the face is at `[0, 0]` and neighbouring
//! stickers are 1 apart.

use crate::cube::Size;
use crate::scan::color::least_squares::LeastSquares;

/// Across, then down.
pub type Point = [f32; 2];

/// The centre of a sticker, by its index in reading order.
pub fn cell(size: Size, sticker: usize) -> Point {
    [sticker % size.layers(), sticker / size.layers()].map(|at| at as f32 + 0.5 - half_side(size))
}

/// The centres of a face's stickers, in reading order.
pub fn cells(size: Size) -> impl Iterator<Item = Point> {
    (0..size.per_face()).map(move |sticker| cell(size, sticker))
}

/// Whether a sticker is at the middle of its face or touches it. Makers print their logos on those.
pub fn may_have_logo(cell: Point) -> bool {
    cell.iter().all(|part| part.abs() < 1.0)
}

/// The distance from the middle of a face to its sides.
pub fn half_side(size: Size) -> f32 {
    size.layers() as f32 / 2.0
}

/// A face's corners, clockwise from the top left.
pub fn corners(size: Size) -> [Point; 4] {
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
        .map(|corner| corner.map(|part| part * half_side(size)))
}

/// A point on the lattice, its position in the picture, and a weight.
pub type Correspondence = (Point, Point, f32);

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub middle: Point,
    pub across: Point,
    pub down: Point,
    /// The perspective terms: how much further from the camera each step across, and down, is.
    pub depth: Point,
}

pub fn minus(one: Point, other: Point) -> Point {
    [one[0] - other[0], one[1] - other[1]]
}

pub fn dot(one: Point, other: Point) -> f32 {
    one[0] * other[0] + one[1] * other[1]
}

/// Positive if `other` is clockwise from `one`.
pub fn cross(one: Point, other: Point) -> f32 {
    one[0] * other[1] - one[1] * other[0]
}

pub fn length(step: Point) -> f32 {
    dot(step, step).sqrt()
}

impl Grid {
    /// Fits a grid by least squares. `perspective_damping` penalises perspective, which a few points cannot measure
    /// well.
    pub fn fit(correspondences: &[Correspondence], perspective_damping: f32) -> Grid {
        // Normalise the coordinates to about 1, for numerical precision.
        let origin = correspondences[0].1;
        let unit =
            correspondences.iter().map(|&(_, seen, _)| length(minus(seen, origin))).fold(1.0, f32::max) / 2.0;
        let mut equations = LeastSquares::<8>::new();
        for &([u, v], seen, weight) in correspondences {
            for (at, value) in [0, 3].into_iter().zip(minus(seen, origin).map(|part| part / unit)) {
                let terms = [(at, 1.0), (at + 1, u), (at + 2, v), (6, -u * value), (7, -v * value)];
                equations.add(&terms, value, weight);
            }
        }
        equations.add(&[(6, 1.0)], 0.0, perspective_damping);
        equations.add(&[(7, 1.0)], 0.0, perspective_damping);
        let [x, xu, xv, y, yu, yv, du, dv] = equations.solve(1e-6);
        Grid {
            middle: [origin[0] + unit * x, origin[1] + unit * y],
            across: [unit * (xu - x * du), unit * (yu - y * du)],
            down: [unit * (xv - x * dv), unit * (yv - y * dv)],
            depth: [du, dv],
        }
    }

    /// Converts a point in the grid's coordinates to the picture's pixels.
    pub fn at(&self, [u, v]: Point) -> Point {
        let nearness = 1.0 / (1.0 + dot(self.depth, [u, v]));
        [0, 1].map(|axis| self.middle[axis] + (u * self.across[axis] + v * self.down[axis]) * nearness)
    }

    /// The distance between stickers, in the middle.
    pub fn pitch(&self) -> f32 {
        cross(self.across, self.down).abs().sqrt()
    }

    /// The ratio of a cell's width to its height. It is less than 1 when seen from the side.
    pub fn aspect(&self) -> f32 {
        cross(self.across, self.down) / dot(self.down, self.down)
    }

    /// Whether this could be a square face, seen from at most about 55° to one side.
    pub fn is_square(&self) -> bool {
        let stretch =
            (dot(self.across, self.across) + dot(self.down, self.down)) / cross(self.across, self.down);
        (0.0..2.35).contains(&stretch) && length(self.depth) < 0.2
    }

    /// Whether both have about the same steps between stickers, whichever way up.
    pub fn is_parallel(&self, other: &Grid) -> bool {
        let is_near = |one: Point, two: Point| length(minus(one, two)) < 0.15 * self.pitch();
        other
            .rotations()
            .iter()
            .any(|turned| is_near(self.across, turned.across) && is_near(self.down, turned.down))
    }

    /// The distance between the middles, in pitches of the larger.
    pub fn distance(&self, other: &Grid) -> f32 {
        length(minus(self.middle, other.middle)) / self.pitch().max(other.pitch())
    }

    /// The same lattice with its most upward side as its top.
    pub fn upright(&self) -> Grid {
        let level = |grid: &Grid| grid.across[0] / length(grid.across) + grid.down[1] / length(grid.down);
        self.rotations()
            .into_iter()
            .fold(*self, |best, grid| if level(&grid) > level(&best) { grid } else { best })
    }

    /// The same lattice, centred on another of its points.
    pub fn shifted(&self, by: Point) -> Grid {
        Grid::fit(&corners(Size::Three).map(|[u, v]| ([u, v], self.at([u + by[0], v + by[1]]), 1.0)), 0.0)
    }

    pub fn scaled(&self, by: f32) -> Grid {
        let [middle, across, down] =
            [self.middle, self.across, self.down].map(|point| point.map(|part| part * by));
        Grid { middle, across, down, depth: self.depth }
    }

    /// The lattice's four rotations by quarter turns.
    pub fn rotations(&self) -> [Grid; 4] {
        let mut grid = *self;
        [(); 4].map(|()| {
            let Grid { middle, across, down, depth } = grid;
            grid =
                Grid { middle, across: down, down: across.map(|part| -part), depth: [depth[1], -depth[0]] };
            grid
        })
    }
}
