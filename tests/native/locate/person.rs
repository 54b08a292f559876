//! A simulated person who follows moves, goes wrong at random, and shows faces. Their cube is the reference model's.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{self, Cube, Face, Stickers};
use turnwise::locate::{CubeLocation, SeenFaces, locate_cube};
use turnwise::method::{Method, solve_in_stages};

use crate::model;

const FACES: [&str; 6] = ["U", "R", "F", "D", "L", "B"];
const AMOUNTS: [&str; 3] = ["", "2", "'"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Direction,
    Amount,
    Face,
    Omitted,
    Repeated,
    Hold,
    /// An extra turn before a move. The crate has no such kind.
    Inserted,
    /// A move made after the next one. The crate has no such kind.
    Swapped,
}

pub const KNOWN_MISTAKES: &[Mistake] =
    &[Mistake::Direction, Mistake::Amount, Mistake::Face, Mistake::Omitted, Mistake::Repeated, Mistake::Hold];

/// What the person was told to do, and how far they believe they got.
#[derive(Clone, Debug)]
pub struct Task {
    pub start: String,
    pub moves: Vec<String>,
    pub made: usize,
}

impl Task {
    pub fn new(start: &str, moves: &str) -> Task {
        let moves = words(moves);
        Task { start: start.into(), made: moves.len(), moves }
    }

    pub fn locate(&self, seen: &[String]) -> CubeLocation {
        let start = Stickers::from_facelets(&self.start).unwrap();
        let moves = cube::read_moves(&self.moves.join(" ")).unwrap();
        locate_cube(&start, &moves, self.made, &SeenFaces::read(seen).unwrap()).unwrap()
    }

    /// The cube after these moves, with each centre on its own face.
    pub fn cube_after(&self, moves: &[String]) -> String {
        let cube = play(&self.start, moves);
        let is_upright = |held: &String| &held[4..5] == "U" && &held[22..23] == "F";
        holds().map(|hold| play(&cube, &hold)).find(is_upright).unwrap()
    }
}

pub fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn play(facelets: &str, moves: &[String]) -> String {
    moves.iter().fold(facelets.into(), |cube, each| model::play_move(&cube, each))
}

/// The 24 ways to hold a cube, starting with no rotation.
fn holds() -> impl Iterator<Item = Vec<String>> {
    let tips = ["", "x", "x2", "x'", "z", "z'"].into_iter();
    tips.flat_map(|tip| ["", "y", "y2", "y'"].map(|spin| words(&format!("{tip} {spin}"))))
}

/// The face of an upright cube, turned some quarters.
pub fn face_of(cube: &str, center: Face, quarters: usize) -> String {
    let turn = |face: String, _| [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|at| &face[at..=at]).concat();
    (0..quarters).fold(cube[9 * center.index()..][..9].to_string(), turn)
}

fn layers_of(name: &str) -> &str {
    name.trim_end_matches(['2', '\''])
}

fn axis_of(turn: &str) -> usize {
    FACES.iter().position(|&face| face == layers_of(turn)).unwrap() % 3
}

fn inverse(name: &str) -> String {
    if name.ends_with('2') {
        return name.into();
    }
    name.strip_suffix('\'').map_or(format!("{name}'"), String::from)
}

pub struct Person(Xoshiro256PlusPlus);

impl Person {
    pub fn new(seed: u64) -> Person {
        Person(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn turn_other_than(&mut self, layers: &str) -> String {
        let others = Vec::from_iter(FACES.into_iter().filter(|&face| face != layers));
        [self.pick(&others), self.pick(&AMOUNTS)].concat()
    }

    /// Twenty face turns that end on the solved cube.
    pub fn solution(&mut self) -> Task {
        let mut moves = vec![self.turn_other_than("")];
        while moves.len() < 20 {
            let turn = self.turn_other_than(layers_of(&moves[moves.len() - 1]));
            // No solver turns one axis three times in a row.
            if moves.iter().rev().take(2).filter(|each| axis_of(each) == axis_of(&turn)).count() < 2 {
                moves.push(turn);
            }
        }
        let scramble = Vec::from_iter(moves.iter().rev().map(|each| inverse(each)));
        Task { start: play(model::SOLVED, &scramble), made: moves.len(), moves }
    }

    /// A lesson for a random cube, which has rotations and repeats its algorithms.
    pub fn lesson(&mut self, method: Method) -> Task {
        let cube = Cube::random(&mut self.0);
        let lesson = solve_in_stages(&cube.into(), method, self.pick(&Face::ALL)).unwrap();
        Task::new(&cube.stickers().to_string(), &model::line(&lesson.moves))
    }

    /// The moves that are really made, with `count` mistakes among the `last` so many of `meant`.
    pub fn go_wrong(
        &mut self,
        meant: &[String],
        count: usize,
        kinds: &[Mistake],
        last: usize,
    ) -> Vec<String> {
        let mut done = Vec::from_iter(meant.iter().map(|each| vec![each.clone()]));
        let mut places = Vec::new();
        while places.len() < count {
            let at = meant.len() - 1 - self.below(last.min(meant.len()));
            let (name, is_half) = (meant[at].clone(), meant[at].ends_with('2'));
            if places.contains(&at) {
                continue;
            }
            done[at] = match self.pick(kinds) {
                Mistake::Direction if is_half => continue,
                Mistake::Direction => vec![inverse(&name)],
                Mistake::Amount if is_half => vec![[layers_of(&name), self.pick(&["", "'"])].concat()],
                Mistake::Amount => vec![format!("{}2", layers_of(&name))],
                Mistake::Face => vec![self.turn_other_than(layers_of(&name))],
                Mistake::Omitted => Vec::new(),
                Mistake::Repeated => vec![name.clone(), name],
                Mistake::Hold => [holds().nth(1 + self.below(23)).unwrap(), vec![name]].concat(),
                Mistake::Inserted => vec![self.turn_other_than(""), name],
                Mistake::Swapped if at == 0 => continue,
                Mistake::Swapped => vec![name, done[at - 1].pop().unwrap_or_default()],
            };
            places.push(at);
        }
        done.concat().into_iter().filter(|each| !each.is_empty()).collect()
    }

    /// Shows the faces that `locate` asks for, until it is certain, has all six, or has no candidate. The face whose
    /// index in `seen` is `misread` gets one wrong sticker. Returns those faces and the last answer.
    pub fn show_faces(
        &mut self,
        cube: &str,
        misread: Option<usize>,
        mut locate: impl FnMut(&[String]) -> CubeLocation,
    ) -> (Vec<String>, CubeLocation) {
        let mut seen = Vec::new();
        loop {
            let location = locate(&seen);
            let is_over = location.certain || (seen.len() > 1 && location.candidates.is_empty());
            let Some(center) = location.next.filter(|_| !is_over) else { return (seen, location) };
            let mut face = face_of(cube, center, self.below(4));
            if misread == Some(seen.len()) {
                let at = self.pick(&[0, 1, 2, 3, 5, 6, 7, 8]);
                face.replace_range(at..=at, &self.turn_other_than(&face[at..=at])[..1]);
            }
            seen.push(face);
        }
    }
}
