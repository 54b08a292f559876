//! Finds possible stickers: discs that touch no edge and have a locally maximal radius.
//!
//! A sticker's outline need not be closed. On a stickerless face of one colour, the holes at the corners of the middle
//! piece are enough to bound a disc.

use super::grid::{Point, dot, minus};
use super::picture::{Picture, squared_contrast};
use super::ranking::sort_by_score;

/// The contrast thresholds for an edge. The lowest finds faint seams, and the highest ignores noise.
const EDGE_THRESHOLDS: [f32; 4] = [9.0, 18.0, 36.0, 72.0];
/// The radii to find: 4 to 26 pixels. A larger sticker is found in the halved picture.
const RADII: std::ops::Range<u16> = 4 * STRAIGHT + 1..26 * STRAIGHT;
/// These limit the work, whatever the picture.
const MAX_PEAKS: usize = 1500;
const MAX_DISCS: usize = 200;

/// The chamfer distances of a straight and a diagonal step: integers in nearly the ratio 1 : √2.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub center: Point,
    pub radius: f32,
    /// From 0 to 1. It is 1 if edges surround the disc, and less if the disc could slide along a stripe.
    pub enclosure: f32,
}

pub fn find(picture: &Picture) -> Vec<Disc> {
    let gradients = gradients(picture);
    let mut discs: Vec<Disc> = Vec::new();
    for threshold in EDGE_THRESHOLDS {
        for disc in peaks(&distance_transform(&gradients, picture.width, threshold), picture.width) {
            let is_same_disc = |other: &&mut Disc| {
                is_within(&disc, other, 0.4 * other.radius) && disc.radius < 1.5 * other.radius
            };
            match discs.iter_mut().find(is_same_disc) {
                Some(other) if disc.enclosure * disc.radius > other.enclosure * other.radius => *other = disc,
                Some(_) => {}
                None => discs.push(disc),
            }
        }
    }
    sort_by_score(&mut discs, |disc| disc.enclosure * disc.radius);
    discs.truncate(MAX_DISCS);
    discs
}

fn is_within(one: &Disc, other: &Disc, distance: f32) -> bool {
    let step = minus(one.center, other.center);
    dot(step, step) < distance * distance
}

/// The square of the contrast across each pixel. The picture's border is an edge.
fn gradients(Picture { width, height, pixels, .. }: &Picture) -> Vec<f32> {
    let mut gradients = vec![f32::MAX; pixels.len()];
    for y in 1..height - 1 {
        let [above, row, below] = [y - 1, y, y + 1].map(|y| &pixels[y * width..][..*width]);
        let around = row.windows(3).zip(&above[1..]).zip(&below[1..]);
        for (gradient, ((row, &above), &below)) in gradients[y * width + 1..].iter_mut().zip(around) {
            let (dx, dy) = (row[2] - row[0], below - above);
            *gradient = squared_contrast(dx * dx + dy * dy, row[0] + row[2]);
        }
    }
    gradients
}

/// Each pixel's distance from the nearest edge, in one pass down and one pass up.
fn distance_transform(gradients: &[f32], width: usize, threshold: f32) -> Vec<u16> {
    let mut distances: Vec<u16> = gradients
        .iter()
        .map(|&gradient| if gradient < threshold * threshold { u16::MAX / 2 } else { 0 })
        .collect();
    for _ in 0..2 {
        for start in (0..distances.len() - width).step_by(width) {
            let (above, row) = distances[start..start + 2 * width].split_at_mut(width);
            for (((own, left), up), right) in
                row[1..].iter_mut().zip(&*above).zip(&above[1..]).zip(&above[2..])
            {
                *own = (*own).min(up + STRAIGHT).min(left.min(right) + DIAGONAL);
            }
            let mut last = 0;
            for own in row {
                last = (*own).min(last + STRAIGHT);
                *own = last;
            }
        }
        distances.reverse();
    }
    distances
}

/// A disc at each local maximum of the distances. A ridge, as on a foreshortened sticker, gives one disc at its middle.
fn peaks(distances: &[u16], width: usize) -> Vec<Disc> {
    let mut peaks = Vec::new();
    for (at, &own) in distances.iter().enumerate() {
        let is_maximum = |step: usize| own >= distances[at - step] && own >= distances[at + step];
        if RADII.contains(&own)
            && is_maximum(1)
            && is_maximum(width)
            && is_maximum(width - 1)
            && is_maximum(width + 1)
        {
            let radius = f32::from(own) / f32::from(STRAIGHT);
            peaks.push(Disc {
                center: [(at % width) as f32 + 0.5, (at / width) as f32 + 0.5],
                radius,
                enclosure: 0.0,
            });
        }
    }
    sort_by_score(&mut peaks, |disc| disc.radius);
    let mut ridges: Vec<(Disc, f32)> = Vec::new();
    for peak in peaks.into_iter().take(MAX_PEAKS) {
        match ridges.iter_mut().find(|(disc, _)| is_within(&peak, disc, 1.1 * disc.radius)) {
            Some((disc, count)) if peak.radius > 0.85 * disc.radius => {
                *count += 1.0;
                disc.center =
                    [0, 1].map(|axis| disc.center[axis] + (peak.center[axis] - disc.center[axis]) / *count);
            }
            Some(_) => {}
            None => ridges.push((peak, 1.0)),
        }
    }
    let discs =
        ridges.into_iter().map(|(disc, _)| Disc { enclosure: enclosure(&disc, distances, width), ..disc });
    discs.filter(|disc| disc.enclosure > 0.0).collect()
}

/// How much the distance to an edge falls when the centre moves by most of a radius, in the direction where it falls
/// least.
fn enclosure(&Disc { center: [x, y], radius, .. }: &Disc, distances: &[u16], width: usize) -> f32 {
    const DIRECTIONS: [Point; 3] = [[1.0, 0.0], [0.866, 0.5], [0.5, 0.866]];
    let directions = DIRECTIONS.into_iter().flat_map(|[u, v]| [[u, v], [-v, u], [-u, -v], [v, -u]]);
    let nearby = directions.filter_map(|[u, v]| {
        distances.get((y + 0.8 * radius * v) as usize * width + (x + 0.8 * radius * u) as usize)
    });
    let kept = f32::from(*nearby.max().unwrap_or(&0)) / f32::from(STRAIGHT) / radius;
    ((0.97 - kept) / 0.35).min(1.0)
}
