//! The shapes of arrows, as polygons that a view can project like any other.

use super::svg::Point;

/// Half the width of a shaft, half the width of a head, and a head's length, in stickers.
const SHAFT: f64 = 0.085;
const HEAD_WIDTH: f64 = 0.27;
const HEAD_LENGTH: f64 = 0.44;

/// How many straight pieces make a curve.
const CURVE_STEPS: usize = 24;

/// The points of a curve, whose parameter runs from −½ to ½.
pub fn curve(point: impl Fn(f64) -> Point) -> Vec<Point> {
    (0..=CURVE_STEPS).map(|step| point(step as f64 / CURVE_STEPS as f64 - 0.5)).collect()
}

/// Part of a circle, `sweep` degrees clockwise, with its middle at the top.
pub fn arc(center: Point, radius: f64, sweep: f64) -> Vec<Point> {
    curve(|part| center + Point::on_circle(sweep * part) * radius)
}

/// An arrow along `path`, with `heads` heads in a row at its end. `weight` scales its width.
pub fn outline(path: &[Point], heads: usize, weight: f64) -> Vec<Point> {
    let (mut shaft, mut head_sides) = (path.to_vec(), Vec::new());
    let tip = path[path.len() - 1];
    for _ in 0..heads {
        let front = shaft[shaft.len() - 1];
        let base = shorten(&mut shaft, HEAD_LENGTH * weight);
        let across = (front - base).unit().turned_left() * weight;
        head_sides.extend([(base, across * HEAD_WIDTH), (base, across * SHAFT)]);
    }
    let shaft_side = |at: usize| {
        let after = (shaft[at + 1] - shaft[at]).unit();
        let before = if at == 0 { after } else { (shaft[at] - shaft[at - 1]).unit() };
        // At a bend the edges meet further out, so that the shaft keeps its width.
        let mean = (before + after) * 0.5;
        (shaft[at], mean.turned_left() * (SHAFT * weight / mean.length().powi(2)))
    };
    // Each point of the middle line from the tip backwards, and the offset to the left edge there.
    let sides: Vec<_> = head_sides.into_iter().chain((0..shaft.len() - 1).rev().map(shaft_side)).collect();
    let left = sides.iter().map(|&(middle, offset)| middle + offset);
    let right = sides.iter().rev().map(|&(middle, offset)| middle - offset);
    [tip].into_iter().chain(left).chain(right).collect()
}

/// A slim arrow from one sticker's middle to another's. It stops short of both, where other arrows may begin or end.
pub fn between(start: Point, end: Point, is_two_way: bool) -> Vec<Point> {
    const WEIGHT: f64 = 0.72;
    let ahead = (end - start).unit();
    if is_two_way {
        let middle = (start + end) * 0.5;
        // Each half has its tip first, then three points on its left edge and three on its right.
        let [one, other] =
            [end - ahead * 0.06, start + ahead * 0.06].map(|tip| outline(&[middle, tip], 1, WEIGHT));
        return [&one[..3], &other[5..], &other[..3], &one[5..]].concat();
    }
    outline(&[start + ahead * 0.24, end - ahead * 0.12], 1, WEIGHT)
}

/// Cuts `length` off the end of a longer path, and gives its new end.
fn shorten(path: &mut Vec<Point>, mut length: f64) -> Point {
    loop {
        let end = path.pop().expect("a path has points");
        let back = path[path.len() - 1] - end;
        if back.length() > length {
            path.push(end + back.unit() * length);
            return path[path.len() - 1];
        }
        length -= back.length();
    }
}
