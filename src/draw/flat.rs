//! The two flat views. Their stickers are rectangles, filled with exactly the scene's colours.

use super::color::{PLASTIC, RIM};
use super::scene::{Motion, Scene, Sticker};
use super::svg::{Point, Svg};
use super::{arrows, overlay};
use crate::cube::Face;
use crate::cube::geometry::{self, along};

/// Half a sticker's width and height.
const STICKER: Point = Point(0.45, 0.45);
/// The plastic that shows round the stickers of a face.
const BORDER: f64 = 0.08;
/// The space between the stickers of two faces of the net.
const FACE_GAP: f64 = 0.5;
/// The depth of a side sticker in the top view, with its share of the gaps.
const RING: f64 = 0.5;

/// The six faces in a cross, four wide and three high.
pub fn net(scene: &Scene) -> String {
    let pitch = scene.size as f64 + FACE_GAP;
    let middle = |face: Face| {
        let (column, row) = [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)][face.index()];
        Point(f64::from(column) - 1.5, f64::from(row) - 1.0) * pitch
    };
    let mut svg = Svg::new(Point(4.0, 3.0) * pitch);
    for face in Face::ALL {
        plate(&mut svg, middle(face), scene.half() + BORDER, 0.24);
    }
    let place = |each: &Sticker| (middle(each.face) + each.middle, STICKER);
    stickers(&mut svg, &scene.stickers.iter().map(|each| (each, place(each))).collect::<Vec<_>>());
    for face in Face::ALL {
        overlay::face_arrows(&mut svg, scene, face, |point| middle(face) + point);
    }
    if let Some(motion) = scene.motion.filter(|motion| motion.is_whole) {
        // The arrow crosses each face of the row or column that goes round the axis, or circles the front face.
        let is_along_row = motion.slide(Face::F).0 != 0.0;
        let (center, faces) = if is_along_row { (Point::ZERO, 4.0) } else { (middle(Face::F), 3.0) };
        let aside = if scene.has_marks { 0.5 } else { 0.0 };
        let path = rotation_path(motion, Face::F, center, pitch + aside, faces * pitch / 2.0 - 0.6, aside);
        overlay::arrow(&mut svg, scene, arrows::outline(&path, motion.heads(), 1.9));
    }
    svg.finish()
}

/// The top face, with the top row of each side face folded up round it.
pub fn top(scene: &Scene) -> String {
    let half = scene.half();
    let edge = half + RING + BORDER;
    let mut svg = Svg::new(Point(2.0, 2.0) * (edge + 0.04));
    plate(&mut svg, Point::ZERO, edge, 0.6);
    let [up, right, down] = geometry::frame(Face::U);
    let on_top = |direction| Point(along(direction, right).into(), along(direction, down).into());
    let place = |each: &Sticker| {
        let [outward, across, _] = geometry::frame(each.face);
        if outward == up {
            return Some((each.middle, STICKER));
        }
        let (outward, across) = (on_top(outward), on_top(across));
        let depth = RING / 2.0 - 0.07;
        let size = if outward.0 == 0.0 { Point(STICKER.0, depth) } else { Point(depth, STICKER.1) };
        let is_in_ring = outward != Point::ZERO && each.middle.1 < 1.0 - half;
        is_in_ring.then(|| (outward * (half + RING / 2.0 + 0.01) + across * each.middle.0, size))
    };
    let shown: Vec<_> = scene.stickers.iter().filter_map(|each| Some((each, place(each)?))).collect();
    stickers(&mut svg, &shown);
    overlay::face_arrows(&mut svg, scene, Face::U, |point| point);
    if let Some(motion) = scene.motion.filter(|motion| motion.is_whole) {
        let aside = if scene.has_marks { 0.5 } else { 0.0 };
        let path = rotation_path(motion, Face::U, Point::ZERO, half + 0.05, edge - 0.1, aside);
        overlay::arrow(&mut svg, scene, arrows::outline(&path, motion.heads(), 1.4));
    }
    svg.finish()
}

/// A turn of the whole cube, as seen at `face`: a circle if the face spins, and otherwise a line that goes `reach` each
/// way from `center`, and passes `aside` of it.
fn rotation_path(
    motion: Motion,
    face: Face,
    center: Point,
    radius: f64,
    reach: f64,
    aside: f64,
) -> Vec<Point> {
    let (spin, slide) = (motion.spin(face), motion.slide(face));
    if spin != 0.0 {
        return arrows::arc(center, radius, spin * 280.0);
    }
    [-reach, reach].map(|distance| center + slide * distance + slide.turned_left() * aside).into()
}

fn plate(svg: &mut Svg, middle: Point, half: f64, radius: f64) {
    let attributes = format!("fill=\"{PLASTIC}\" stroke=\"{RIM}\" stroke-width=\"3\"");
    svg.rectangle(middle, Point(half, half), radius, attributes);
}

/// Each sticker comes with its middle, and half its width and height.
fn stickers(svg: &mut Svg, placed: &[(&Sticker, (Point, Point))]) {
    for &(each, (middle, half)) in placed {
        svg.rectangle(
            middle,
            half,
            0.12,
            format_args!("data-sticker=\"{}\" fill=\"{}\"", each.index, each.fill),
        );
        let scale = (half.0.min(half.1) / 0.3).min(1.1);
        overlay::mark(svg, each, |point| middle + point * scale);
    }
    for &(each, (middle, half)) in placed {
        overlay::outline(svg, each, half, |point| middle + point);
    }
}
