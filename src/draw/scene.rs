//! What each sticker and each face shows, whatever the view.
//!
//! A point on a face is measured from the face's middle, to the right and down as on the net.

use super::arrows;
use super::color::HexColor;
use super::input::InputCube;
use super::options::{Arrows, Options};
use super::svg::Point;
use crate::cube::geometry::{self, Vector, along};
use crate::cube::{Color, Face, Layers, Move, PerSticker, Size};

pub struct Scene {
    /// The stickers along an edge.
    pub size: usize,
    /// In `URFDLB` order, each face row by row.
    pub stickers: Vec<Sticker>,
    pub motion: Option<Motion>,
    /// Pairs of stickers on the top face: the piece of the first must go to the second.
    pub piece_paths: Vec<(usize, usize)>,
    pub has_marks: bool,
}

pub struct Sticker {
    pub index: usize,
    pub face: Face,
    pub middle: Point,
    pub fill: HexColor,
    /// The colour whose symbol it has.
    pub mark: Option<Color>,
    pub outline: Option<Outline>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Solid,
    Dashed,
}

/// The move to show.
#[derive(Clone, Copy)]
pub struct Motion {
    /// The normal of the face that it turns like.
    pub axis: Vector,
    /// Clockwise quarter turns, the shorter way: 1, 2 or −1.
    pub quarters: i8,
    /// The turning layers reach from the first to the second of these distances along the axis.
    pub layers: [f64; 2],
    pub is_whole: bool,
}

impl Motion {
    fn new(step: Move, size: Size) -> Motion {
        let (layers, half) = (step.layers().range(size), size.layers() as f64 / 2.0);
        Motion {
            axis: geometry::normal(step.turn().face()),
            quarters: [1, 2, -1][usize::from(step.turn().quarters()) - 1],
            layers: [layers.end, layers.start].map(|depth| half - depth as f64),
            is_whole: step.layers() == Layers::Whole,
        }
    }

    /// 1 if a face's stickers spin clockwise, −1 if anticlockwise, and 0 on the four faces round the axis.
    pub fn spin(self, face: Face) -> f64 {
        f64::from(along(self.axis, geometry::normal(face)) * self.quarters.signum())
    }

    /// The direction of the axis on one of the four faces round it.
    fn axis_on(self, face: Face) -> Point {
        let [_, right, down] = geometry::frame(face);
        Point(along(self.axis, right).into(), along(self.axis, down).into())
    }

    /// The direction in which stickers slide across one of the four faces round the axis.
    pub fn slide(self, face: Face) -> Point {
        self.axis_on(face).turned_left() * self.quarters.signum().into()
    }

    /// An arrow for a half turn has two.
    pub fn heads(self) -> usize {
        self.quarters.unsigned_abs().into()
    }
}

/// The outline of an arrow on a face.
pub struct FaceArrow {
    pub outline: Vec<Point>,
    /// The stickers that it joins, if it shows where a piece must go.
    pub joins: Option<(usize, usize)>,
}

impl Scene {
    pub fn new(cube: &InputCube, arrows: Option<Arrows>, options: &Options) -> Scene {
        let (cube_size, homes) = (cube.letters.size(), cube.homes());
        let size = cube_size.layers();
        let place = |line: usize| line as f64 - (size - 1) as f64 / 2.0;
        let sticker = |(index, letter): (usize, &Option<Face>)| {
            let letter = letter
                .filter(|_| options.mask.matters(geometry::place_on_3x3(cube_size, homes[index])))
                .map(Face::index);
            let outlines = [(&options.outlined, Outline::Solid), (&options.dashed, Outline::Dashed)];
            Sticker {
                index,
                face: cube_size.face_of(index),
                middle: Point(place(index % size), place(index / size % size)),
                fill: match (letter, &options.colors) {
                    (Some(letter), Some(colors)) => colors.0[letter].clone(),
                    (Some(letter), None) => HexColor::usual(cube.colors[letter]),
                    (None, _) => HexColor::grey(),
                },
                mark: letter.filter(|_| options.marks).map(|letter| cube.colors[letter]),
                outline: outlines.iter().find(|(indices, _)| indices.contains(&index)).map(|each| each.1),
            }
        };
        let (motion, piece_paths) = match arrows {
            Some(Arrows::Move(step)) => (Some(Motion::new(step, cube_size)), Vec::new()),
            Some(Arrows::Pieces) => (None, top_piece_paths(&homes)),
            None => (None, Vec::new()),
        };
        let stickers = cube.letters.iter().enumerate().map(sticker).collect();
        Scene { size, stickers, motion, piece_paths, has_marks: options.marks }
    }

    /// The distance from the cube's middle to a face.
    pub fn half(&self) -> f64 {
        self.size as f64 / 2.0
    }

    pub fn stickers_on(&self, face: Face) -> impl Iterator<Item = &Sticker> {
        self.stickers.iter().filter(move |sticker| sticker.face == face)
    }

    /// A turn of the whole cube has no arrows on faces: each view gives it one of its own.
    pub fn arrows_on(&self, face: Face) -> Vec<FaceArrow> {
        match self.motion {
            Some(motion) if !motion.is_whole => {
                let outlines = self.move_arrows(motion, face).into_iter();
                outlines.map(|outline| FaceArrow { outline, joins: None }).collect()
            }
            _ if face == Face::U => self.piece_arrows(),
            _ => Vec::new(),
        }
    }

    /// The line that an arrow follows for each turning layer, across one of the four faces round the axis. It runs
    /// from edge to edge through the stickers' middles. If marks are there, an outer layer's is moved outwards by
    /// `aside`. An inner layer's stays, or it would lie between two layers.
    pub fn rows(&self, motion: Motion, face: Face, aside: f64) -> Vec<[Point; 2]> {
        let [from, to] = motion.layers;
        let row = |layer: usize| {
            let depth = from + 0.5 + layer as f64;
            let is_outer = depth.abs() > self.half() - 1.0;
            let aside = if self.has_marks && is_outer { aside.copysign(depth) } else { 0.0 };
            let middle = motion.axis_on(face) * (depth + aside);
            [-self.half(), self.half()].map(|distance| middle + motion.slide(face) * distance)
        };
        (0..(to - from) as usize).map(row).collect()
    }

    fn move_arrows(&self, motion: Motion, face: Face) -> Vec<Vec<Point>> {
        let ([from, to], half, spin) = (motion.layers, self.half(), motion.spin(face));
        if spin == 0.0 {
            // Beside marks, the head goes past the last one.
            let (slide, short) = (motion.slide(face), if self.has_marks { -0.06 } else { 0.22 });
            let arrow = |[start, end]: [Point; 2]| {
                arrows::outline(&[start + slide * 0.28, end - slide * short], motion.heads(), 1.0)
            };
            return self.rows(motion, face, 0.42).into_iter().map(arrow).collect();
        }
        let (radius, sweep, weight) = if self.has_marks {
            (self.radius_between_marks(), 280.0, 0.8)
        } else {
            ((half - 0.5).max(0.62), 210.0, 1.0)
        };
        let turns = (from..=to).contains(&(half * f64::from(along(motion.axis, geometry::normal(face)))));
        let path = arrows::arc(Point::ZERO, radius, spin * sweep);
        Vec::from_iter(turns.then(|| arrows::outline(&path, motion.heads(), weight)))
    }

    /// A circle with this radius passes round the centre's mark, or round the four marks in the middle.
    fn radius_between_marks(&self) -> f64 {
        if self.size % 2 == 1 { 0.53 } else { 1.0 }
    }

    /// Two pieces that change places share one arrow, with a head at each end.
    fn piece_arrows(&self) -> Vec<FaceArrow> {
        let arrow = |&(from, to): &(usize, usize)| {
            let is_swap = self.piece_paths.contains(&(to, from));
            let [start, end] = [from, to].map(|sticker| self.stickers[sticker].middle);
            let outline = arrows::between(start, end, is_swap);
            (!is_swap || from < to).then_some(FaceArrow { outline, joins: Some((from, to)) })
        };
        self.piece_paths.iter().filter_map(arrow).collect()
    }
}

/// For each piece that is in the top layer and belongs elsewhere in it, its top sticker and that of its home.
fn top_piece_paths(homes: &PerSticker<usize>) -> Vec<(usize, usize)> {
    let size = homes.size();
    let top_of = |sticker: usize| {
        let position = geometry::position(size, sticker);
        (geometry::layer(size, position, geometry::normal(Face::D)) == 0)
            .then(|| geometry::sticker_on(size, Face::U, position).into())
    };
    let paths = size.stickers_of(Face::U).filter_map(|from| Some((from, top_of(homes[from])?)));
    paths.filter(|(from, to)| from != to).collect()
}
