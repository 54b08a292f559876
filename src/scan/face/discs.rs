//! The places that may be stickers: discs that touch no edge, and cannot grow by moving.
//!
//! An outline need not be closed to hold such a disc. On a stickerless face of one colour, the holes at the corners
//! of the middle piece are enough.

use super::grid::{Point, dot, minus};
use super::picture::{Picture, weighed};
use super::ranking::rank;

/// The contrasts from which a step is taken for an edge. The lowest finds faint seams; the highest ignores noise.
const EDGES: [f32; 4] = [9.0, 18.0, 36.0, 72.0];
/// In pixels. A larger sticker is found in the halved picture.
const RADII: std::ops::Range<u16> = 4 * STRAIGHT + 1..26 * STRAIGHT;
/// These limit the work, whatever the picture.
const MOST_PEAKS: usize = 1500;
const MOST_DISCS: usize = 200;

/// The lengths of a straight and a diagonal step, as whole numbers in nearly the right ratio.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub center: Point,
    pub radius: f32,
    /// From 0 to 1: 1 if edges close it in all round, less if it could slide along a stripe.
    pub snugness: f32,
}

pub fn find(picture: &Picture) -> Vec<Disc> {
    let steps = steps(picture);
    let mut discs: Vec<Disc> = Vec::new();
    for edge in EDGES {
        for disc in peaks(&clearances(&steps, picture.width, edge), picture.width) {
            let same = |other: &&mut Disc| {
                is_within(&disc, other, 0.4 * other.radius) && disc.radius < 1.5 * other.radius
            };
            match discs.iter_mut().find(same) {
                Some(other) if disc.snugness * disc.radius > other.snugness * other.radius => *other = disc,
                Some(_) => {}
                None => discs.push(disc),
            }
        }
    }
    rank(&mut discs, |disc| disc.snugness * disc.radius);
    discs.truncate(MOST_DISCS);
    discs
}

fn is_within(one: &Disc, other: &Disc, distance: f32) -> bool {
    let step = minus(one.center, other.center);
    dot(step, step) < distance * distance
}

/// The square of the contrast across each pixel. The picture's border is an edge.
fn steps(Picture { width, height, pixels, .. }: &Picture) -> Vec<f32> {
    let mut steps = vec![f32::MAX; pixels.len()];
    for y in 1..height - 1 {
        let [above, row, below] = [y - 1, y, y + 1].map(|y| &pixels[y * width..][..*width]);
        let around = row.windows(3).zip(&above[1..]).zip(&below[1..]);
        for (step, ((row, &above), &below)) in steps[y * width + 1..].iter_mut().zip(around) {
            let (across, down) = (row[2] - row[0], below - above);
            *step = weighed(across * across + down * down, row[0] + row[2]);
        }
    }
    steps
}

/// Each pixel's distance from the nearest edge, by one sweep down and one up.
fn clearances(steps: &[f32], width: usize, edge: f32) -> Vec<u16> {
    let mut clear: Vec<u16> =
        steps.iter().map(|&step| if step < edge * edge { u16::MAX / 2 } else { 0 }).collect();
    for _ in 0..2 {
        for start in (0..clear.len() - width).step_by(width) {
            let (above, row) = clear[start..start + 2 * width].split_at_mut(width);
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
        clear.reverse();
    }
    clear
}

/// A disc on each summit of the clearances. A ridge, as on a sticker seen from the side, gives one in its middle.
fn peaks(clear: &[u16], width: usize) -> Vec<Disc> {
    let mut peaks = Vec::new();
    for (at, &own) in clear.iter().enumerate() {
        let tops = |step: usize| own >= clear[at - step] && own >= clear[at + step];
        if RADII.contains(&own) && tops(1) && tops(width) && tops(width - 1) && tops(width + 1) {
            let radius = f32::from(own) / f32::from(STRAIGHT);
            peaks.push(Disc {
                center: [(at % width) as f32 + 0.5, (at / width) as f32 + 0.5],
                radius,
                snugness: 0.0,
            });
        }
    }
    rank(&mut peaks, |disc| disc.radius);
    let mut ridges: Vec<(Disc, f32)> = Vec::new();
    for peak in peaks.into_iter().take(MOST_PEAKS) {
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
    let discs = ridges.into_iter().map(|(disc, _)| Disc { snugness: snugness(&disc, clear, width), ..disc });
    discs.filter(|disc| disc.snugness > 0.0).collect()
}

/// How much clearance is lost by moving most of a radius, whichever way.
fn snugness(&Disc { center: [x, y], radius, .. }: &Disc, clear: &[u16], width: usize) -> f32 {
    const WAYS: [Point; 3] = [[1.0, 0.0], [0.866, 0.5], [0.5, 0.866]];
    let ways = WAYS.into_iter().flat_map(|[u, v]| [[u, v], [-v, u], [-u, -v], [v, -u]]);
    let room = ways.filter_map(|[u, v]| {
        clear.get((y + 0.8 * radius * v) as usize * width + (x + 0.8 * radius * u) as usize)
    });
    let kept = f32::from(*room.max().unwrap_or(&0)) / f32::from(STRAIGHT) / radius;
    ((0.97 - kept) / 0.35).min(1.0)
}
