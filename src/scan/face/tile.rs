//! Measures how much one cell of a grid looks like a sticker: even inside, with a straight edge on each side.

use std::array::from_fn;

use super::grid::{Grid, Point, length};
use super::picture::{Picture, Pixel, contrast};

/// The cell is sampled along five lines in each direction, at these offsets from its middle, in pitches.
const LINES: [f32; 5] = [-0.24, -0.12, 0.0, 0.12, 0.24];
/// The distance between samples on a line, in pitches.
const STEP: f32 = 0.05;
const STEPS_PER_SIDE: usize = 14;
/// This many steps from the middle lie inside a sticker. Its edge is looked for from `FIRST_EDGE_STEP` on.
const INNER_STEPS: usize = 4;
const FIRST_EDGE_STEP: usize = 6;
/// The minimum noise that is assumed for any surface.
const MIN_NOISE: f32 = 2.0;
/// An edge's contrast is capped at this, so that black lines on paper do not outweigh the print between them.
pub const MAX_EDGE_CONTRAST: f32 = 55.0;

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// The mean contrast inside.
    pub noise: f32,
    /// The contrast of the left, right, top and bottom edge; `None` for one that is out of the picture.
    pub edges: [Option<f32>; 4],
    /// From the cell's middle to the point midway between the edges, in pitches.
    pub offset: Point,
    /// The colour near the corners, away from any print.
    pub color: Pixel,
}

impl Tile {
    pub fn at(picture: &Picture, grid: &Grid, cell: Point) -> Tile {
        let mut tile = Tile { noise: 0.0, edges: [None; 4], offset: [0.0; 2], color: Pixel::ZERO };
        for axis in 0..2 {
            let point = |on_axis: f32, off_axis: f32| {
                let [u, v] = if axis == 0 { [on_axis, off_axis] } else { [off_axis, on_axis] };
                grid.at([cell[0] + u, cell[1] + v])
            };
            let mut steps = [[0.0; 5]; 2 * STEPS_PER_SIDE + 1];
            for (line, off_axis) in LINES.into_iter().enumerate() {
                let colors: [Pixel; 2 * STEPS_PER_SIDE + 1] =
                    from_fn(|at| picture.at(point((at as f32 - STEPS_PER_SIDE as f32) * STEP, off_axis)));
                for at in 1..2 * STEPS_PER_SIDE {
                    steps[at][line] = contrast(colors[at - 1], colors[at + 1]);
                }
                if off_axis.abs() > 0.2 {
                    tile.color += (colors[STEPS_PER_SIDE - 5] + colors[STEPS_PER_SIDE + 5]) / 8.0;
                }
            }
            let inside = steps[STEPS_PER_SIDE - INNER_STEPS..=STEPS_PER_SIDE + INNER_STEPS].as_flattened();
            let noise = inside.iter().sum::<f32>() / inside.len() as f32;
            tile.noise += noise / 2.0;
            // Take the median over the lines. An edge crosses most of them at the same step, and a speck or a letter
            // does not.
            let straight = steps.map(median);
            let mut edge_distances = [0.42; 2];
            for (side, sign) in [-1, 1].into_iter().enumerate() {
                let outward: [f32; STEPS_PER_SIDE - FIRST_EDGE_STEP] = from_fn(|at| {
                    straight[STEPS_PER_SIDE.wrapping_add_signed(sign * (FIRST_EDGE_STEP + at) as isize)]
                });
                let edge = outward.into_iter().fold(0.0, f32::max);
                if picture.contains(point(sign as f32 * 0.52, 0.0)) {
                    tile.edges[2 * axis + side] = Some(edge);
                    let first = outward.iter().position(|&step| step >= 0.6 * edge).unwrap_or(0);
                    // Where no edge stands out, it is taken to be in its usual position.
                    let confidence = (edge / (noise + MIN_NOISE) - 1.5).clamp(0.0, 1.0);
                    edge_distances[side] +=
                        confidence * ((FIRST_EDGE_STEP + first) as f32 * STEP - edge_distances[side]);
                }
            }
            tile.offset[axis] = (edge_distances[1] - edge_distances[0]) / 2.0;
        }
        tile
    }

    /// From 0 to 1, how well the cell is centred between its edges.
    pub fn centering(&self) -> f32 {
        (1.4 - 5.0 * length(self.offset)).clamp(0.0, 1.0)
    }

    /// From 0 to 1, how clearly a contrast stands out from the tile's noise.
    pub fn clarity(&self, contrast: f32) -> f32 {
        ((contrast.min(MAX_EDGE_CONTRAST) / (self.noise + MIN_NOISE) / 1.3).ln() / 4f32.ln()).clamp(0.0, 1.0)
    }
}

/// Interpolates between the mean (`strictness` 0) and the minimum (1).
pub fn mean_towards_min(values: &[f32], strictness: f32) -> f32 {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    mean + strictness * (values.iter().copied().fold(mean, f32::min) - mean)
}

fn median([a, b, c, d, e]: [f32; 5]) -> f32 {
    let order = |one: f32, other: f32| if one < other { (one, other) } else { (other, one) };
    let ((a, b), (c, d)) = (order(a, b), order(c, d));
    let (low, high) = order(order(a, c).1, order(b, d).0);
    order(order(low, e).1, high).0
}
