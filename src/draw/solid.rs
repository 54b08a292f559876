//! The 3d view. The cube is cut across a move's axis into up to three blocks, one of which is turned. Blocks are convex
//! and do not cross, so it is enough to draw the farthest first, each with only the faces that look at the camera.

use std::array::from_fn;

use super::color::{PLASTIC, RIM};
use super::options::Options;
use super::scene::{Motion, Scene};
use super::svg::{self, Point, Svg, units};
use super::{arrows, overlay};
use crate::cube::Face;
use crate::cube::geometry;

/// In stickers: x to the right, y up, z towards the front.
type Vector = [f64; 3];

/// The camera's place, in degrees to the right of the front face and above it, and in half cubes from the middle.
const YAW: f64 = 34.0;
const PITCH: f64 = 28.0;
const DISTANCE: f64 = 10.0;
/// Half the picture's side, in half cubes. It leaves room for a corner in any direction, so a turn never changes it.
const FRAME: f64 = 1.8;

/// Towards the light, in the axes of a camera above the cube. For one below, the light is below too.
const LIGHT: Vector = [-0.3, 0.75, 0.59];
/// The light on a face that is turned away from it. With less, yellow looks olive and orange looks brown.
const AMBIENT: f64 = 0.85;

/// The radius of the plastic's edges.
const BEVEL: f64 = 0.13;
/// Half a sticker's width and height.
const STICKER: Point = Point(0.43, 0.43);
/// The stickers of a face stand this much closer together than the pieces, which keeps them off the cube's round edges.
const SPACING: f64 = 0.975;

pub fn cube(scene: &Scene, &Options { progress, below, left, .. }: &Options) -> String {
    let half = scene.half();
    let camera =
        Camera::new(if left { -YAW } else { YAW }, if below { -PITCH } else { PITCH }, DISTANCE * half);
    let mut svg = Svg::new(Point(2.0, 2.0) * (FRAME * half));
    let whole = Block { axis: [0.0, 1.0, 0.0], layers: [-half, half], half, angle: 0.0 };
    match scene.motion {
        Some(motion) if progress > 0.0 => {
            for block in blocks(motion, progress, half, &camera) {
                block.draw(&mut svg, scene, &camera);
            }
        }
        _ => {
            whole.draw(&mut svg, scene, &camera);
            draw_arrows(&mut svg, scene, &whole, &camera);
        }
    }
    svg.finish()
}

fn draw_arrows(svg: &mut Svg, scene: &Scene, cube: &Block, camera: &Camera) {
    let on_face = |svg: &mut Svg, face| {
        overlay::face_arrows(svg, scene, face, |point| cube.project(face, point, camera));
    };
    let Some(motion) = scene.motion else { return on_face(svg, Face::U) };
    if motion.is_whole {
        let outline = arrows::outline(&orbit(motion, cube.half, camera), motion.heads(), 1.5);
        return overlay::arrow(svg, scene, outline);
    }
    let (sides, ends): (Vec<_>, Vec<_>) =
        cube.faces_in_sight(camera).partition(|&face| motion.spin(face) == 0.0);
    // Each layer has one arrow, which bends round the edge between the two faces that show it.
    let [one, other] = [sides[0], sides[1]].map(|face| {
        scene
            .rows(motion, face, 0.52)
            .into_iter()
            .map(move |row| row.map(|point| cube.project(face, point, camera)))
    });
    for (one, other) in one.zip(other) {
        let [[start, edge], [_, end]] =
            if (one[1] - other[0]).length() < 0.01 { [one, other] } else { [other, one] };
        let path = [start + (edge - start) * 0.1, edge, end + (edge - end) * 0.04];
        overlay::arrow(
            svg,
            scene,
            arrows::outline(&path, motion.heads(), if scene.has_marks { 1.5 } else { 1.15 }),
        );
    }
    // Seen at a slant, a face has no room for an arrow between its marks.
    if !scene.has_marks {
        on_face(svg, ends[0]);
    }
}

/// The blocks of a cube in the middle of a move, the farthest first.
fn blocks(motion: Motion, progress: f64, half: f64, camera: &Camera) -> Vec<Block> {
    let (axis, [from, to]) = (motion.axis.map(f64::from), motion.layers);
    let angle = 90.0 * f64::from(motion.quarters) * progress;
    let cuts = [([-half, from], 0.0), ([from, to], angle), ([to, half], 0.0)];
    let filled = cuts.into_iter().filter(|([from, to], _)| from < to);
    let mut blocks: Vec<_> = filled.map(|(layers, angle)| Block { axis, layers, half, angle }).collect();
    if dot(axis, camera.towards) < 0.0 {
        blocks.reverse();
    }
    blocks
}

/// The near side of a circle round the cube, in the direction of a turn of the whole cube.
fn orbit(motion: Motion, half: f64, camera: &Camera) -> Vec<Point> {
    let axis = motion.axis.map(f64::from);
    let nearest = add(camera.towards, axis, -dot(camera.towards, axis));
    let nearest = add([0.0; 3], nearest, 1.49 * half / dot(nearest, nearest).sqrt());
    let sweep = 200.0 * f64::from(motion.quarters.signum());
    arrows::curve(|part| camera.project(turned(nearest, axis, sweep * part)))
}

/// Neighbouring layers that turn as one.
struct Block {
    axis: Vector,
    /// It reaches from the first to the second of these distances along the axis.
    layers: [f64; 2],
    /// Half the cube's side.
    half: f64,
    /// Degrees clockwise about the axis.
    angle: f64,
}

impl Block {
    /// How far the block reaches from the cube's middle along one of the cube's axes, before it is turned.
    fn reach(&self, direction: Vector) -> f64 {
        match dot(direction, self.axis) {
            0.0 => self.half,
            1.0 => self.layers[1],
            _ => -self.layers[0],
        }
    }

    fn faces_in_sight(&self, camera: &Camera) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| {
            let [outward, ..] = frame(face);
            dot(turned(outward, self.axis, self.angle), camera.towards) * camera.distance
                > self.reach(outward)
        })
    }

    /// Where a point on one of the block's faces is in the picture.
    fn project(&self, face: Face, point: Point, camera: &Camera) -> Point {
        self.project_inside(face, point, 0.0, camera)
    }

    fn project_inside(&self, face: Face, Point(x, y): Point, depth: f64, camera: &Camera) -> Point {
        let [outward, right, down] = frame(face);
        let middle = add([0.0; 3], outward, self.reach(outward) - depth);
        camera.project(turned(add(add(middle, right, x), down, y), self.axis, self.angle))
    }

    /// The top left and bottom right corners of one of the block's faces.
    fn bounds(&self, face: Face) -> [Point; 2] {
        let [_, right, down] = frame(face);
        let corner = |sign: f64| {
            let [x, y] = [right, down].map(|direction| self.reach(direction.map(|each| each * sign)));
            Point(x, y) * sign
        };
        [corner(-1.0), corner(1.0)]
    }

    fn draw(&self, svg: &mut Svg, scene: &Scene, camera: &Camera) {
        self.draw_plastic(svg, camera);
        let mut placed = Vec::new();
        for face in self.faces_in_sight(camera) {
            let ([outward, ..], [first, last]) = (frame(face), self.bounds(face));
            // The face of a cut is bare plastic.
            if self.reach(outward) < self.half {
                continue;
            }
            let light = camera.light_on(turned(outward, self.axis, self.angle));
            let is_inside = |Point(x, y)| (first.0..last.0).contains(&x) && (first.1..last.1).contains(&y);
            for each in scene.stickers_on(face).filter(|each| is_inside(each.middle)) {
                let project = move |point| self.project(face, each.middle * SPACING + point, camera);
                let attributes = format!("data-sticker=\"{}\" fill=\"{}\"", each.index, each.fill.lit(light));
                svg.path(&svg::rounded(Point::ZERO, STICKER, 0.19, project), attributes);
                overlay::mark(svg, each, project);
                placed.push((each, project));
            }
        }
        for (each, project) in placed {
            overlay::outline(svg, each, STICKER, project);
        }
    }

    /// A block that is smaller by the bevel, drawn with a round pen, has the outline of one with round edges.
    fn draw_plastic(&self, svg: &mut Svg, camera: &Camera) {
        let core = |face: Face| {
            let ([first, last], bevel) = (self.bounds(face), Point(BEVEL, BEVEL));
            let (first, last) = (first + bevel, last - bevel);
            let corners = [first, Point(last.0, first.1), last, Point(first.0, last.1)];
            svg::polygon(corners.map(|corner| self.project_inside(face, corner, BEVEL, camera)))
        };
        let data: String = self.faces_in_sight(camera).map(core).collect();
        for (color, radius) in [(RIM, BEVEL + 0.05), (PLASTIC, BEVEL + 0.03)] {
            let width = units(2.0 * radius);
            svg.path(&data, format_args!("fill=\"{color}\" stroke=\"{color}\" stroke-width=\"{width}\""));
        }
    }
}

struct Camera {
    right: Vector,
    up: Vector,
    /// From the cube's middle to the camera.
    towards: Vector,
    distance: f64,
    /// Towards the light.
    light: Vector,
}

impl Camera {
    fn new(yaw: f64, pitch: f64, distance: f64) -> Camera {
        let (x, y, z) = ([1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]);
        let [right, up, towards] = [x, y, z].map(|axis| turned(turned(axis, x, pitch), y, -yaw));
        let light =
            add(add(towards.map(|each| each * LIGHT[2]), right, LIGHT[0]), up, LIGHT[1].copysign(pitch));
        Camera { right, up, towards, distance, light }
    }

    fn project(&self, point: Vector) -> Point {
        let scale = self.distance / (self.distance - dot(point, self.towards));
        Point(dot(point, self.right), -dot(point, self.up)) * scale
    }

    /// The light on a face with this normal, from [`AMBIENT`] to 1.
    fn light_on(&self, normal: Vector) -> f64 {
        AMBIENT + (1.0 - AMBIENT) * (dot(normal, self.light) / 0.85).clamp(0.0, 1.0)
    }
}

fn frame(face: Face) -> [Vector; 3] {
    geometry::frame(face).map(|direction| direction.map(f64::from))
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// `point`, moved `times` along `direction`.
fn add(point: Vector, direction: Vector, times: f64) -> Vector {
    from_fn(|at| point[at] + direction[at] * times)
}

/// `point` after a turn about the unit vector `axis`, clockwise as seen from its tip.
fn turned(point: Vector, axis: Vector, degrees: f64) -> Vector {
    let (sin, cos) = degrees.to_radians().sin_cos();
    from_fn(|at| {
        let (next, last) = ((at + 1) % 3, (at + 2) % 3);
        let across = point[next] * axis[last] - point[last] * axis[next];
        point[at] * cos + across * sin + axis[at] * dot(point, axis) * (1.0 - cos)
    })
}
