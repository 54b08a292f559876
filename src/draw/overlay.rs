//! What every view draws over its stickers: marks, outlines and arrows. `project` takes a point into the picture.

use super::color::{OUTLINE, PLASTIC};
use super::marks;
use super::scene::{Outline, Scene, Sticker};
use super::svg::{self, Point, Svg};
use crate::cube::Face;

/// A sticker's symbol, if it has one. `project` takes the origin to the sticker's middle.
pub fn mark(svg: &mut Svg, sticker: &Sticker, project: impl Fn(Point) -> Point) {
    let Some(color) = sticker.mark else { return };
    let polygons = marks::symbol(color).into_iter().map(|each| svg::polygon(each.into_iter().map(&project)));
    let attributes = format!("class=\"mark\" fill=\"{}\" fill-rule=\"evenodd\"", sticker.fill.ink());
    svg.path(&polygons.collect::<String>(), attributes);
}

/// A sticker's outline, if it has one. `half` is half the sticker's width and height, and `project` is as for a mark.
pub fn outline(svg: &mut Svg, sticker: &Sticker, half: Point, project: impl Fn(Point) -> Point) {
    let Some(outline) = sticker.outline else { return };
    let data = svg::rounded(Point::ZERO, half + Point(0.02, 0.02), 0.16, project);
    let dashes = if outline == Outline::Dashed { " stroke-dasharray=\"22 20\"" } else { "" };
    // The dark line under it keeps it apart from a light sticker.
    svg.path(&data, format_args!("fill=\"none\" stroke=\"{PLASTIC}\" stroke-width=\"26\""));
    svg.path(
        &data,
        format_args!("class=\"outline\" fill=\"none\" stroke=\"{OUTLINE}\" stroke-width=\"13\"{dashes}"),
    );
}

pub fn face_arrows(svg: &mut Svg, scene: &Scene, face: Face, project: impl Fn(Point) -> Point) {
    for each in scene.arrows_on(face) {
        let ends = each.joins.map(|(from, to)| format!(" data-from=\"{from}\" data-to=\"{to}\""));
        arrow_with(svg, scene, each.outline.into_iter().map(&project).collect(), &ends.unwrap_or_default());
    }
}

/// An arrow whose outline is already in the picture's plane.
pub fn arrow(svg: &mut Svg, scene: &Scene, outline: Vec<Point>) {
    arrow_with(svg, scene, outline, "");
}

/// An arrow is dark with a white edge, to show on any colour. Beside marks it lies on the plastic, so it is the reverse.
fn arrow_with(svg: &mut Svg, scene: &Scene, outline: Vec<Point>, attributes: &str) {
    let (fill, edge) = if scene.has_marks { ("#fff", PLASTIC) } else { (PLASTIC, "#fff") };
    let data = svg::polygon(outline);
    let width = if scene.has_marks { 18 } else { 12 };
    svg.path(&data, format_args!("fill=\"{edge}\" stroke=\"{edge}\" stroke-width=\"{width}\""));
    svg.path(&data, format_args!("class=\"arrow\"{attributes} fill=\"{fill}\""));
}
