//! Points in a picture, and the SVG text that they become.
//!
//! Everything is styled by attributes, and nothing has an id. So any number of pictures can be put in one page, under
//! any content security policy.

use std::fmt::{self, Display};
use std::ops::{Add, Mul, Sub};

/// A sticker's width in the SVG's units.
const UNITS: f64 = 100.0;
/// A sticker's width in pixels, where nothing else gives the picture a size.
const PIXELS: f64 = 40.0;

/// A point or a direction, in stickers to the right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub const ZERO: Point = Point(0.0, 0.0);

    /// On the unit circle, clockwise from the top.
    pub fn on_circle(degrees: f64) -> Point {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Point(sin, -cos)
    }

    pub fn length(self) -> f64 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    pub fn unit(self) -> Point {
        self * self.length().recip()
    }

    /// After a quarter turn anticlockwise.
    pub fn turned_left(self) -> Point {
        Point(self.1, -self.0)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point(self.0 * factor, self.1 * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", units(self.0), units(self.1))
    }
}

/// A length in whole SVG units.
pub fn units(stickers: f64) -> i32 {
    (stickers * UNITS).round() as i32
}

/// The path data of a polygon.
pub fn polygon(corners: impl IntoIterator<Item = Point>) -> String {
    let corners: Vec<String> = corners.into_iter().map(|corner| corner.to_string()).collect();
    format!("M{}Z", corners.join(" "))
}

/// The path data of a rectangle with round corners, after `project`. `half` is half its width and height.
pub fn rounded(middle: Point, half: Point, radius: f64, project: impl Fn(Point) -> Point) -> String {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corners = corners.map(|(x, y)| middle + Point(x * half.0, y * half.1));
    let curve = |at: usize| {
        let towards =
            |other: usize| project(corners[at] + (corners[other % 4] - corners[at]).unit() * radius);
        let command = if at == 0 { 'M' } else { 'L' };
        format!("{command}{}Q{} {}", towards(at + 3), project(corners[at]), towards(at + 1))
    };
    (0..4).map(curve).collect::<String>() + "Z"
}

/// A picture that is being drawn.
pub struct Svg(String);

impl Svg {
    /// A picture of this width and height, with the origin in its middle.
    pub fn new(size: Point) -> Svg {
        let [width, height] = [size.0, size.1].map(|side| (side * PIXELS).round() as u32);
        Svg(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{} {size}\" width=\"{width}\" \
             height=\"{height}\" stroke-linejoin=\"round\">\n",
            size * -0.5
        ))
    }

    pub fn path(&mut self, data: &str, attributes: impl Display) {
        self.0 += &format!("<path {attributes} d=\"{data}\"/>\n");
    }

    /// `half` is half its width and height.
    pub fn rectangle(&mut self, middle: Point, half: Point, radius: f64, attributes: impl Display) {
        let corner = middle - half;
        let [x, y, width, height, radius] =
            [corner.0, corner.1, 2.0 * half.0, 2.0 * half.1, radius].map(units);
        self.0 += &format!(
            "<rect {attributes} x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"/>\n"
        );
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}
