//! A simulated person who follows moves, goes wrong at random, and shows faces. Their cube is the reference model's.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{Face, LegalCube, Move, Size, Stickers};
use turnwise::locate::{CubeLocation, SeenFaces, locate_cube};
use turnwise::method::{Method, continue_in_stages};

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
    /// One layer for two, or two for one, on a 4×4×4.
    Layers,
    /// An extra turn before a move. The crate has no such kind.
    Inserted,
    /// A move made after the next one. The crate has no such kind.
    Swapped,
}

pub const KNOWN_MISTAKES: &[Mistake] =
    &[Mistake::Direction, Mistake::Amount, Mistake::Face, Mistake::Omitted, Mistake::Repeated, Mistake::Hold];

pub fn known_mistakes(size: Size) -> Vec<Mistake> {
    KNOWN_MISTAKES.iter().copied().chain((size == Size::Four).then_some(Mistake::Layers)).collect()
}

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
        let named = |name: &String| Move::all(start.size()).find(|each| each.to_string() == *name).unwrap();
        let moves = Vec::from_iter(self.moves.iter().map(named));
        locate_cube(&start, &moves, self.made, &SeenFaces::read(start.size(), seen).unwrap()).unwrap()
    }

    /// The cube after these moves, held as [`upright`] holds it.
    pub fn cube_after(&self, moves: &[String]) -> String {
        upright(&play(&self.start, moves))
    }
}

/// A 3×3×3 with each centre on its own face. Another cube is held so that its letters come first in the alphabet.
pub fn upright(cube: &str) -> String {
    let mut held = holds().map(|hold| play(cube, &hold));
    if cube.len() == 54 { held.find(|held| &held[4..5] == "U" && &held[22..23] == "F") } else { held.min() }
        .unwrap()
}

pub fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn play(facelets: &str, moves: &[String]) -> String {
    moves.iter().fold(facelets.into(), |cube, each| model::play_move(&cube, each))
}

fn holds() -> impl Iterator<Item = Vec<String>> {
    model::holds().map(|hold| words(&hold))
}

/// The face of an upright cube, turned some quarters.
pub fn face_of(cube: &str, side: Face, quarters: usize) -> String {
    let (area, size) = (cube.len() / 6, (cube.len() / 6).isqrt());
    let source = |at: usize| (size - 1 - at % size) * size + at / size;
    let turn = |face: String, _| (0..area).map(|at| &face[source(at)..=source(at)]).collect();
    (0..quarters).fold(cube[area * side.index()..][..area].to_string(), turn)
}

fn layers_of(name: &str) -> &str {
    name.trim_end_matches(['2', '\''])
}

fn axis_of(turn: &str) -> usize {
    FACES.iter().position(|&face| face == &turn[..1]).unwrap() % 3
}

fn inverse(name: &str) -> String {
    if name.ends_with('2') {
        return name.into();
    }
    name.strip_suffix('\'').map_or(format!("{name}'"), String::from)
}

pub struct Person(Xoshiro256PlusPlus, Size);

impl Person {
    pub fn new(seed: u64) -> Person {
        Person::with_cube(Size::Three, seed)
    }

    pub fn with_cube(size: Size, seed: u64) -> Person {
        Person(Xoshiro256PlusPlus::seed_from_u64(seed), size)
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

    /// As many turns as a solver needs, which end on the solved cube. A 4×4×4 begins with some wide ones.
    pub fn solution(&mut self) -> Task {
        let mut moves = vec![self.turn_other_than("")];
        while moves.len() < [9, 20, 44][self.1.layers() - 2] {
            let mut turn = self.turn_other_than(&moves[moves.len() - 1][..1]);
            if self.1 == Size::Four && moves.len() < 25 && self.below(2) == 0 {
                turn.insert(1, 'w');
            }
            // No solver turns one axis three times in a row, or twice on a 2×2×2.
            let most = if self.1 == Size::Two { 1 } else { 2 };
            if moves.iter().rev().take(most).filter(|each| axis_of(each) == axis_of(&turn)).count() < most {
                moves.push(turn);
            }
        }
        let scramble = Vec::from_iter(moves.iter().rev().map(|each| inverse(each)));
        Task { start: play(&model::solved(self.1.layers()), &scramble), made: moves.len(), moves }
    }

    /// A lesson for a random cube, which has rotations and repeats its algorithms.
    pub fn lesson(&mut self, method: Method) -> Task {
        let cube = LegalCube::random(self.1, &mut self.0);
        let lesson = continue_in_stages(cube.stickers(), method, self.pick(&Face::ALL)).unwrap();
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
                Mistake::Layers if name.contains('w') => vec![name.replace('w', "")],
                Mistake::Layers => vec![format!("{}w{}", &name[..1], &name[1..])],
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
        // A cube without centres is picked up any way.
        let hold = if self.1.has_centers() { 0 } else { self.below(24) };
        let (cube, mut seen) = (play(cube, &holds().nth(hold).unwrap()), Vec::new());
        loop {
            let location = locate(&seen);
            let is_over = location.certain || (seen.len() > 1 && location.candidates.is_empty());
            let Some(center) = location.next.filter(|_| !is_over) else { return (seen, location) };
            let mut face = face_of(&cube, center, self.below(4));
            if misread == Some(seen.len()) {
                let at = if self.1.has_centers() {
                    self.pick(&[0, 1, 2, 3, 5, 6, 7, 8])
                } else {
                    self.below(face.len())
                };
                face.replace_range(at..=at, &self.turn_other_than(&face[at..=at])[..1]);
            }
            seen.push(face);
        }
    }
}
