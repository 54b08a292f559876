//! The 24 ways to hold a cube. A mask and the allowed moves refer to the cube as it is held.
//!
//! A position is the index of a sticker, from 0 to 53.

use std::array::from_fn;
use std::str::FromStr;
use std::sync::LazyLock;

use super::Error;
use super::move_list::MoveList;
use crate::cube::geometry::Permutation;
use crate::cube::{Cube, Face, Layers, Move, Size, Stickers, Turn};
use crate::text::excerpt;

/// An orientation of the whole cube, given by the rotations made before a solution. It parses from text such as `z2 y'`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hold {
    rotation: Vec<Move>,
    /// For each position after the rotation, the position that its sticker had before.
    sources: Permutation,
}

impl Hold {
    /// All 24, each with the fewest rotations that give it. The shortest come first.
    pub fn all() -> &'static [Hold] {
        static ALL: LazyLock<Vec<Hold>> = LazyLock::new(|| {
            // `z` comes before `x`, so a cube is turned upside down with `z2`, which keeps the front face in front.
            let turns =
                [Face::U, Face::F, Face::R].map(|face| [1, 3, 2].map(|quarters| Turn::new(face, quarters)));
            let mut holds = vec![Hold::default()];
            for index in 0..24 {
                for &turn in turns.as_flattened() {
                    let next = holds[index].clone().then(Move::new(turn, Layers::Whole));
                    if holds.iter().all(|known| known.sources != next.sources) {
                        holds.push(next);
                    }
                }
            }
            holds
        });
        &ALL
    }

    /// The moves that turn the cube.
    pub fn rotation(&self) -> &[Move] {
        &self.rotation
    }

    /// The face that the rotation brings to where `face` was.
    pub fn face_at(&self, face: Face) -> Face {
        Size::Three.face_of(self.sources[face.center()].into())
    }

    /// The cube after the rotation. Each colour is renamed after the face that its centre is now on.
    pub fn apply(&self, cube: &Cube) -> Cube {
        as_held(&Stickers(self.rotated(cube.stickers().0.as_3x3()).into()))
            .expect("a rotation leaves a legal cube")
    }

    /// Whether both leave the cube the same way up, whatever their rotations.
    pub(super) fn is_same(&self, other: &Hold) -> bool {
        self.sources == other.sources
    }

    /// The position that the sticker at `position` had before the rotation.
    pub(super) fn source(&self, position: u8) -> u8 {
        self.sources[usize::from(position)]
    }

    /// Permutes an array of one value per sticker, in the way that the rotation permutes the stickers.
    pub(super) fn rotated<T: Copy>(&self, values: &[T; 54]) -> [T; 54] {
        from_fn(|position| values[usize::from(self.sources[position])])
    }

    /// The inverse of [`Self::rotated`].
    pub(super) fn unrotated(&self, values: &[u8; 54]) -> [u8; 54] {
        let mut unrotated = *values;
        for (&source, &value) in self.sources.iter().zip(values) {
            unrotated[usize::from(source)] = value;
        }
        unrotated
    }

    fn then(mut self, rotation: Move) -> Hold {
        self.sources = rotation.inverse().permutation(Size::Three).map(|position| self.source(position));
        self.rotation.push(rotation);
        self
    }
}

impl Default for Hold {
    fn default() -> Hold {
        Hold { rotation: Vec::new(), sources: crate::cube::geometry::identity(Size::Three) }
    }
}

impl FromStr for Hold {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hold, Error> {
        let rotation = MoveList::read(text, |each| each.layers() == Layers::Whole)
            .map_err(|span| Error::NotARotation { text: excerpt(&text[span.clone()]), span })?;
        Ok(rotation.moves().fold(Hold::default(), Hold::then))
    }
}

/// Converts stickers whose centres may have moved to a cube, naming each colour after the face where its centre is now.
/// `None` if the cube is impossible.
pub fn as_held(stickers: &Stickers) -> Option<Cube> {
    Cube::from_stickers(&stickers.relettered()?).ok()
}
