//! A symbol for each colour. They are the page's symbols, drawn as polygons so that they need no font.

use super::svg::Point;
use crate::cube::Color;

/// The polygons of a colour's symbol, round the origin. A second polygon is a hole in the first.
pub fn symbol(color: Color) -> Vec<Vec<Point>> {
    match color {
        Color::White => vec![regular(16, &[0.23]), regular(16, &[0.15])],
        Color::Red => vec![regular(3, &[0.29]).into_iter().map(|point| point + Point(0.0, 0.05)).collect()],
        Color::Green => vec![four_times(&[Point(0.19, -0.19)])],
        Color::Yellow => vec![regular(10, &[0.3, 0.125])],
        Color::Orange => vec![regular(4, &[0.29, 0.18])],
        Color::Blue => vec![four_times(&[Point(-0.07, -0.24), Point(0.07, -0.24), Point(0.07, -0.07)])],
    }
}

/// `count` corners at equal angles from the top, which take the radii in turn.
fn regular(count: usize, radii: &[f64]) -> Vec<Point> {
    (0..count)
        .map(|at| Point::on_circle(360.0 * at as f64 / count as f64) * radii[at % radii.len()])
        .collect()
}

/// A quarter of a shape, repeated clockwise.
fn four_times(quarter: &[Point]) -> Vec<Point> {
    let turned = |point: Point, times| (0..times).fold(point, |point, _| point.turned_left() * -1.0);
    (0..4).flat_map(|times| quarter.iter().map(move |&point| turned(point, times))).collect()
}
