//! Proposes grids. Any three discs in an L span a lattice, and the other discs vote on its face-sized windows.

use super::discs::Disc;
use super::grid::{Correspondence, Grid, Point, cell, cross, dot, length, minus};
use super::ranking::sort_by_score;
use crate::cube::Size;

/// The distance between stickers, in radii of their discs. Wide seams and blur make it more.
const PITCHES: std::ops::Range<f32> = 1.6..4.2;
/// A disc votes only if it is within this many pitches of a lattice point.
const MAX_OFFSET: f32 = 0.33;
/// A disc with this radius, in pitches, has a whole vote.
const FULL_VOTE_RADIUS: f32 = 0.38;
/// The votes that a window needs, as a base and an amount for each layer.
const MIN_VOTES: (f32, f32) = (-0.4, 1.0);
/// The weight of the negative vote of a disc just outside a window. It stops a tiled wall from outranking the cube.
const OUTSIDE_PENALTY: f32 = 0.4;
/// For the same reason, only this many windows are taken from one lattice.
const MAX_PER_LATTICE: usize = 5;
/// How many of its nearest discs each disc is paired with.
const NEIGHBOURS: usize = 8;
/// The votes are counted on a table with the corner of the L in its middle. This is its side for the largest face.
const MAX_TABLE_SIDE: usize = 2 * Size::Four.layers() + 1;

/// At most `count` different grids, the likeliest first.
pub fn guesses(discs: &[Disc], size: Size, count: usize) -> Vec<Grid> {
    let mut windows = Vec::new();
    for corner in discs {
        let similar_discs = discs.iter().filter(|disc| (0.6..1.67).contains(&(disc.radius / corner.radius)));
        let mut nearby_discs: Vec<Disc> = similar_discs
            .map(|disc| Disc { center: minus(disc.center, corner.center), ..*disc })
            .filter(|disc| length(disc.center) < size.layers() as f32 * PITCHES.end * corner.radius)
            .collect();
        sort_by_score(&mut nearby_discs, |disc| -length(disc.center));
        let steps = nearby_discs
            .iter()
            .map(|disc| disc.center)
            .filter(|&step| PITCHES.contains(&(length(step) / corner.radius)));
        let steps = steps.take(NEIGHBOURS);
        for across in steps.clone() {
            for down in steps.clone() {
                let lattice = Grid { middle: corner.center, across, down, depth: [0.0; 2] };
                if lattice.is_square() && dot(across, down).abs() < 0.6 * cross(across, down) {
                    windows.extend(best_window(&lattice, size, &nearby_discs));
                }
            }
        }
    }
    sort_by_score(&mut windows, |(votes, _)| *votes);
    let mut grids: Vec<Grid> = Vec::new();
    for (_, grid) in windows {
        let parallel = || grids.iter().filter(|other| other.is_parallel(&grid));
        if grid.is_square()
            && parallel().count() < MAX_PER_LATTICE
            && parallel().all(|other| other.distance(&grid) > 0.2)
        {
            grids.push(grid);
        }
        if grids.len() == count {
            break;
        }
    }
    grids
}

/// The window that contains the L and has the most votes, fitted to its discs. `nearby_discs` is relative to the L's corner.
fn best_window(lattice: &Grid, size: Size, nearby_discs: &[Disc]) -> Option<(f32, Grid)> {
    let layers = size.layers();
    let area = cross(lattice.across, lattice.down);
    let full = FULL_VOTE_RADIUS * length(lattice.across).min(length(lattice.down));
    let mut table = [[(0.0, [0.0; 2]); MAX_TABLE_SIDE]; MAX_TABLE_SIDE];
    for &Disc { center, radius, enclosure } in nearby_discs {
        let coordinates: Point = [cross(center, lattice.down), cross(lattice.across, center)]
            .map(|part| part / area + (layers as f32 + 0.5));
        if coordinates.iter().all(|part| (0.0..(2 * layers + 1) as f32).contains(part)) {
            let [column, row] = coordinates.map(|part| part as usize);
            let error = minus(coordinates, [column as f32 + 0.5, row as f32 + 0.5]);
            let fullness = (radius / full).min(1.0);
            let vote =
                (1.0 - dot(error, error) / (MAX_OFFSET * MAX_OFFSET)) * fullness * (0.6 + 0.4 * enclosure);
            if vote > table[row][column].0 {
                table[row][column] = (vote, center);
            }
        }
    }
    let mut best = (MIN_VOTES.0 + MIN_VOTES.1 * layers as f32, None);
    for [left, top] in (2..=layers).flat_map(|left| (2..=layers).map(move |top| [left, top])) {
        let (mut inside, mut outside) = (0.0, 0.0);
        for step in 0..layers {
            inside += table[top + step][left..left + layers].iter().map(|(vote, _)| vote).sum::<f32>();
            outside += table[top + step][left - 1].0 + table[top + step][left + layers].0;
            outside += table[top - 1][left + step].0 + table[top + layers][left + step].0;
        }
        if inside - OUTSIDE_PENALTY * outside > best.0 {
            best = (inside - OUTSIDE_PENALTY * outside, Some([left, top]));
        }
    }
    let [left, top] = best.1?;
    let correspondence = |at: usize| -> Correspondence {
        let (vote, [x, y]) = table[top + at / layers][left + at % layers];
        (cell(size, at), [lattice.middle[0] + x, lattice.middle[1] + y], vote)
    };
    Some((best.0, Grid::fit(&Vec::from_iter((0..size.per_face()).map(correspondence)), 2.0)))
}
