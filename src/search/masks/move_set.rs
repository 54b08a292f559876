//! The moves that a solution may use.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::move_list::MoveList;
use crate::cube::{Face, Layers, Move, Size, Turn};
use crate::search::Faces;
use crate::text::excerpt;

/// Face, wide and slice turns. A layer has either all three of its turns, or only its half turn.
///
/// It is read from a list such as `R U2 M` or `<R,U>`, where `R` allows `R`, `R2` and `R'`, and `R2` only itself.
/// A sequence in the list, as in `<L D L', D>`, is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet(u64);

impl MoveSet {
    /// The 18 face turns.
    pub const FACES: MoveSet = MoveSet((1 << Turn::COUNT) - 1);

    /// Every allowed move, in the order of [`Move::all`].
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Move::all(Size::Three).filter(move |&each| self.contains(each))
    }

    /// Whether a move is allowed.
    pub fn contains(self, each: Move) -> bool {
        each.layers() != Layers::Whole && self.0 >> rank(each) & 1 == 1
    }

    /// These moves as [`solve_turning`](crate::search::solve_turning) takes them, if they are every turn of five
    /// or six faces and nothing else.
    pub fn faces(self) -> Option<Faces> {
        let mut all = Face::ALL.map(Faces::without).into_iter().chain([Faces::ALL]);
        all.find(|faces| u64::from(faces.turns().0) == self.0)
    }

    /// Whether these moves solve every cube. Five faces are enough, since their turns can replace a turn of the sixth.
    pub(super) fn solves_all(self) -> bool {
        Face::ALL.into_iter().filter(|&face| self.contains(Turn::new(face, 1).into())).count() >= 5
    }

    /// One move for each layer. Repeating it gives the layer's other moves.
    pub(super) fn generators(self) -> impl Iterator<Item = Move> {
        self.moves().filter(move |&each| each == quarter(each) || !self.contains(quarter(each)))
    }
}

/// A move's index in the order that solutions are listed in. The three moves of a layer share `rank / 3`.
pub(super) fn rank(each: Move) -> usize {
    each.layers() as usize * Turn::COUNT + each.turn().index()
}

/// The axis that a move turns about. Moves on one axis commute.
pub(super) fn axis(each: Move) -> usize {
    each.turn().face().index() % 3
}

/// The clockwise quarter turn of the same layer.
pub(super) fn quarter(each: Move) -> Move {
    Move::new(Turn::new(each.turn().face(), 1), each.layers())
}

impl Default for MoveSet {
    fn default() -> MoveSet {
        MoveSet::FACES
    }
}

/// Each move allows what it does in a list. Rotations are left out.
impl FromIterator<Move> for MoveSet {
    fn from_iter<Moves: IntoIterator<Item = Move>>(moves: Moves) -> MoveSet {
        let allowed = |each: Move| match each.turn().quarters() {
            2 => 1 << rank(each),
            _ => 0b111 << rank(quarter(each)),
        };
        let turns = moves.into_iter().filter(|each| each.layers() != Layers::Whole);
        MoveSet(turns.fold(0, |bits, each| bits | allowed(each)))
    }
}

impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.generators().map(|each| each.to_string()).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for MoveSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<MoveSet, Error> {
        let list = MoveList::read(text, |each| each.layers() != Layers::Whole)
            .map_err(|span| Error::NotATurn { text: excerpt(&text[span.clone()]), span })?;
        if let Some(span) = list.first_sequence() {
            return Err(Error::CompoundMove { text: excerpt(&text[span.clone()]), span });
        }
        match list.moves().collect() {
            MoveSet(0) => Err(Error::NoTurns),
            set => Ok(set),
        }
    }
}
