//! Moves. A [`Turn`] is one of the 18 face turns; a [`Move`] is anything that notation can name, with wide, slice and
//! whole-cube turns. Clockwise is as seen from outside the face. A move has the same name on every size that has it.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};

use super::geometry::{self, Permutation};
use super::{Face, Size};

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

    /// The turn of the opposite face that goes the same way in space.
    pub const fn seen_from_behind(self) -> Turn {
        Turn::new(self.face().opposite(), 4 - self.quarters())
    }
}

/// Which layers turn, counted from the face that names the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Layers {
    /// The outer layer: `R`.
    Face,
    /// The outer two layers: `Rw`.
    Wide,
    /// All but the two outer layers: `M` turns like L, `E` like D, `S` like F.
    Slice,
    /// Every layer: `x` turns like R, `y` like U, `z` like F.
    Whole,
    /// The second layer of a 4×4×4: `2R`.
    Inner,
    /// The outer three layers of a 4×4×4: `3Rw`.
    Three,
}

impl Layers {
    const ALL: [Layers; 6] =
        [Layers::Face, Layers::Wide, Layers::Slice, Layers::Whole, Layers::Inner, Layers::Three];

    /// The kinds of move that a size has.
    pub const fn of(size: Size) -> &'static [Layers] {
        match size {
            Size::Two => &[Layers::Face, Layers::Whole],
            Size::Three => &[Layers::Face, Layers::Wide, Layers::Slice, Layers::Whole],
            Size::Four => &Layers::ALL,
        }
    }

    /// The layers that turn, counted from 0 at the move's face.
    pub const fn range(self, size: Size) -> Range<usize> {
        match self {
            Layers::Face => 0..1,
            Layers::Wide => 0..2,
            Layers::Slice => 1..size.layers() - 1,
            Layers::Whole => 0..size.layers(),
            Layers::Inner => 1..2,
            Layers::Three => 0..3,
        }
    }

    /// The letter of the move that turns these layers like `face`, if notation has one.
    fn letter(self, face: Face) -> Option<char> {
        match (self, face) {
            (Layers::Slice, Face::L) => Some('M'),
            (Layers::Slice, Face::D) => Some('E'),
            (Layers::Slice, Face::F) => Some('S'),
            (Layers::Whole, Face::R) => Some('x'),
            (Layers::Whole, Face::U) => Some('y'),
            (Layers::Whole, Face::F) => Some('z'),
            (Layers::Slice | Layers::Whole, _) => None,
            _ => Some(face.letter()),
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
            None => Move { turn: turn.seen_from_behind(), layers },
        }
    }

    /// The move that turns the layers in `range` like `turn`, where 0 is the layer of its face. `None` if the range is
    /// empty, or the cube has too few layers.
    pub fn of_range(size: Size, turn: Turn, range: Range<usize>) -> Option<Move> {
        let named = |range: Range<usize>| Layers::of(size).iter().find(|layers| layers.range(size) == range);
        let from_behind = size.layers().checked_sub(range.end)?..size.layers().checked_sub(range.start)?;
        match named(range) {
            Some(&layers) => Some(Move::new(turn, layers)),
            None => Some(Move::new(turn.seen_from_behind(), *named(from_behind)?)),
        }
    }

    /// Every move of a size, face turns first. There are 27, 54 or 90.
    pub fn all(size: Size) -> impl Iterator<Item = Move> {
        let every =
            Layers::of(size).iter().flat_map(|&layers| Turn::all().map(move |turn| Move { turn, layers }));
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
    pub fn carries(self, size: Size, sticker: usize) -> bool {
        self.contains(size, geometry::position(size, sticker))
    }

    /// Where each sticker goes.
    pub fn permutation(self, size: Size) -> &'static Permutation {
        const MOVES: usize = Layers::ALL.len() * Turn::COUNT;
        // Each is computed on first use. Computing them all would take too much of a judge's short run.
        static TABLE: [[OnceLock<Permutation>; MOVES]; 3] = [const { [const { OnceLock::new() }; MOVES] }; 3];
        TABLE[size.index()][self.layers as usize * Turn::COUNT + self.turn.index()]
            .get_or_init(|| self.derive_permutation(size))
    }

    fn contains(self, size: Size, point: geometry::Vector) -> bool {
        let inwards = geometry::normal(self.turn.face().opposite());
        self.layers.range(size).contains(&geometry::layer(size, point, inwards))
    }

    fn derive_permutation(self, size: Size) -> Permutation {
        geometry::permutation(size, |point| {
            let quarters = if self.contains(size, point) { self.turn.quarters() } else { 0 };
            (0..quarters).fold(point, |point, _| geometry::quarter_turn(self.turn.face(), point))
        })
    }
}

/// The moves that undo `moves`.
pub(crate) fn inverse_moves(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|each| each.inverse()).collect()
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
        let (depth, wide) = match self.layers {
            Layers::Face | Layers::Slice | Layers::Whole => ("", ""),
            Layers::Wide => ("", "w"),
            Layers::Inner => ("2", ""),
            Layers::Three => ("3", "w"),
        };
        write!(f, "{depth}{letter}{wide}{}", ["", "2", "'"][usize::from(self.turn.quarters()) - 1])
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
