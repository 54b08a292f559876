//! The 24 ways to hold a cube. A mask and the allowed moves refer to the cube as it is held.

use std::array::from_fn;
use std::str::FromStr;
use std::sync::LazyLock;

use super::Error;
use super::move_list::MoveList;
use crate::cube::geometry::Permutation;
use crate::cube::{Cube, Face, Layers, Move, Stickers, Turn};
use crate::text::excerpt;

/// Turns of the whole cube that are made before a solution. It is read from moves such as `z2 y'`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hold {
    rotation: Vec<Move>,
    /// For each place of the cube as held, the place that its sticker had before.
    sources: Permutation,
}

impl Hold {
    /// All 24, each with the fewest rotations that give it. The shortest come first.
    pub fn all() -> &'static [Hold] {
        static ALL: LazyLock<Vec<Hold>> = LazyLock::new(|| {
            // This order prefers the rotation that keeps the front face in front.
            let turns = [Face::U, Face::F, Face::R].map(|face| [1, 3, 2].map(|by| Turn::new(face, by)));
            let mut all = vec![Hold::default()];
            for at in 0..24 {
                for &turn in turns.as_flattened() {
                    let next = all[at].clone().then(Move::new(turn, Layers::Whole));
                    if all.iter().all(|known| known.sources != next.sources) {
                        all.push(next);
                    }
                }
            }
            all
        });
        &ALL
    }

    /// The moves that turn the cube.
    pub fn rotation(&self) -> &[Move] {
        &self.rotation
    }

    /// The face that the rotation brings to `place`.
    pub fn face_at(&self, place: Face) -> Face {
        Face::of_sticker(self.sources[place.center()].into())
    }

    /// The cube as it is held, with its colours named by the centres where they then are.
    pub fn apply(&self, cube: &Cube) -> Cube {
        as_held(&Stickers(self.rotated(&cube.stickers().0))).expect("a rotation leaves a legal cube")
    }

    /// Where the sticker at `place` was before the rotation.
    pub(super) fn source(&self, place: u8) -> u8 {
        self.sources[usize::from(place)]
    }

    /// Moves a value for each sticker as the rotation moves the stickers.
    pub(super) fn rotated<T: Copy>(&self, values: &[T; 54]) -> [T; 54] {
        from_fn(|place| values[usize::from(self.sources[place])])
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
        self.sources = rotation.inverse().permutation().map(|place| self.source(place));
        self.rotation.push(rotation);
        self
    }
}

impl Default for Hold {
    fn default() -> Hold {
        Hold { rotation: Vec::new(), sources: from_fn(|place| place as u8) }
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
