//! Moves. A [`Turn`] is one of the 18 face turns that solutions are made of; a [`Move`] is anything that notation
//! can name, with wide, slice and whole-cube turns. Clockwise is as seen from outside the face.

use std::fmt;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};

use super::Face;
use super::geometry::{self, Permutation};

/// A quarter or half turn of one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(u8);

impl Turn {
    /// How many face turns there are.
    pub const COUNT: usize = 18;

    /// `quarters` clockwise quarter turns of `face`.
    ///
    /// # Panics
    /// Unless `quarters` is 1, 2 or 3.
    pub const fn new(face: Face, quarters: u8) -> Turn {
        assert!(quarters >= 1 && quarters <= 3);
        Turn(face as u8 * 3 + quarters - 1)
    }

    /// The turn at this index in `U U2 U' R R2 R' …`.
    ///
    /// # Panics
    /// Unless `index` is below [`Turn::COUNT`].
    pub const fn from_index(index: usize) -> Turn {
        assert!(index < Turn::COUNT);
        Turn(index as u8)
    }

    /// Every face turn, in the order of their indices.
    pub fn all() -> impl Iterator<Item = Turn> + Clone {
        (0..Turn::COUNT).map(Turn::from_index)
    }

    /// The turn's index in `U U2 U' R R2 R' …`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The face that turns.
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    /// Clockwise quarter turns: 1, 2 or 3.
    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    /// The turn that undoes this one.
    pub const fn inverse(self) -> Turn {
        Turn::new(self.face(), 4 - self.quarters())
    }
}

/// Which layers turn, counted from the face that names the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Layers {
    /// The outer layer: `R`.
    Face,
    /// The outer and the middle layer: `Rw`.
    Wide,
    /// The middle layer: `M` turns like L, `E` like D, `S` like F.
    Slice,
    /// All three: `x` turns like R, `y` like U, `z` like F.
    Whole,
}

impl Layers {
    const ALL: [Layers; 4] = [Layers::Face, Layers::Wide, Layers::Slice, Layers::Whole];

    /// Whether a point turns, given its coordinate along the normal of the move's face.
    fn contains(self, depth: i8) -> bool {
        match self {
            Layers::Face => depth > 0,
            Layers::Wide => depth >= 0,
            Layers::Slice => depth == 0,
            Layers::Whole => true,
        }
    }

    /// The letter of a slice or whole-cube move that turns like `face`, if notation has one.
    fn letter(self, face: Face) -> Option<char> {
        match (self, face) {
            (Layers::Face | Layers::Wide, _) => Some(face.letter()),
            (Layers::Slice, Face::L) => Some('M'),
            (Layers::Slice, Face::D) => Some('E'),
            (Layers::Slice, Face::F) => Some('S'),
            (Layers::Whole, Face::R) => Some('x'),
            (Layers::Whole, Face::U) => Some('y'),
            (Layers::Whole, Face::F) => Some('z'),
            _ => None,
        }
    }
}

/// A turn of any layers. Equal moves compare equal, however they were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    turn: Turn,
    layers: Layers,
}

impl Move {
    /// The move that turns `layers` in the same direction and by the same amount as `turn`.
    pub fn new(turn: Turn, layers: Layers) -> Move {
        match layers.letter(turn.face()) {
            Some(_) => Move { turn, layers },
            None => Move { turn: Turn::new(turn.face().opposite(), turn.inverse().quarters()), layers },
        }
    }

    /// All 54 moves, face turns first.
    pub fn all() -> impl Iterator<Item = Move> {
        let every =
            Layers::ALL.into_iter().flat_map(|layers| Turn::all().map(move |turn| Move { turn, layers }));
        every.filter(|each| each.layers.letter(each.turn.face()).is_some())
    }

    /// The face turn with this move's direction and amount.
    pub const fn turn(self) -> Turn {
        self.turn
    }

    /// The layers that turn.
    pub const fn layers(self) -> Layers {
        self.layers
    }

    /// The move that undoes this one.
    pub const fn inverse(self) -> Move {
        Move { turn: self.turn.inverse(), layers: self.layers }
    }

    /// Whether a sticker is in a turning layer. That includes a turning face's centre, though it does not move.
    pub fn carries(self, sticker: usize) -> bool {
        self.contains(geometry::position(sticker))
    }

    /// Where each sticker goes.
    pub fn permutation(self) -> &'static Permutation {
        // Each is computed on first use. Computing all 72 would take too much of a judge's short run.
        static TABLE: [OnceLock<Permutation>; 4 * Turn::COUNT] = [const { OnceLock::new() }; 4 * Turn::COUNT];
        TABLE[self.layers as usize * Turn::COUNT + self.turn.index()]
            .get_or_init(|| self.derive_permutation())
    }

    fn contains(self, point: geometry::Vector) -> bool {
        self.layers.contains(geometry::along(point, geometry::normal(self.turn.face())))
    }

    fn derive_permutation(self) -> Permutation {
        geometry::permutation(|point| {
            let quarters = if self.contains(point) { self.turn.quarters() } else { 0 };
            (0..quarters).fold(point, |point, _| geometry::quarter_turn(self.turn.face(), point))
        })
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move { turn, layers: Layers::Face }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter =
            self.layers.letter(self.turn.face()).expect("a move is stored under the face that names it");
        let wide_suffix = if self.layers == Layers::Wide { "w" } else { "" };
        write!(f, "{letter}{wide_suffix}{}", ["", "2", "'"][usize::from(self.turn.quarters()) - 1])
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Move::from(*self).fmt(f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
