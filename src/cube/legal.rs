//! A checked cube of any size.

use rand::Rng;
use rand::seq::SliceRandom;

use super::pieces::{LOOSE_CENTERS, WINGS, corners};
use super::{Cube, Fault, Size, Stickers, faults};

/// Stickers that turns can solve. A 3×3×3 is lettered by its centres, and other sizes keep any letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LegalCube(Stickers);

impl LegalCube {
    /// Checks `stickers`.
    ///
    /// # Errors
    /// The first fault, if the cube is impossible.
    pub fn new(stickers: &Stickers) -> Result<LegalCube, Fault> {
        faults(stickers).into_iter().next().map_or(Ok(LegalCube(*stickers)), Err)
    }

    /// The solved cube of a size.
    pub fn solved(size: Size) -> LegalCube {
        LegalCube(Stickers::solved_of(size))
    }

    /// Each legal cube of that size with the same probability.
    pub fn random(size: Size, rng: &mut impl Rng) -> LegalCube {
        if size.has_centers() {
            return Cube::random(rng).into();
        }
        let mut stickers = Stickers::solved_of(size);
        corners(size).paint(&corners(size).random(rng), &mut stickers);
        if size == Size::Four {
            WINGS.paint(&WINGS.random(rng), &mut stickers);
            let mut colors = LOOSE_CENTERS.map(|sticker| stickers.0[usize::from(sticker)]);
            colors.shuffle(rng);
            for (sticker, color) in LOOSE_CENTERS.into_iter().zip(colors) {
                stickers.0[usize::from(sticker)] = color;
            }
        }
        LegalCube(stickers)
    }

    /// The cube's size.
    pub const fn size(&self) -> Size {
        self.0.size()
    }

    /// The stickers, in the letters that they were given in.
    pub const fn stickers(&self) -> &Stickers {
        &self.0
    }

    /// The stickers, lettered so that [`pieces`](super::pieces) can identify every piece. Without fixed centres, the
    /// bottom-back-left corner is then at home.
    pub fn lettered_by_scheme(&self) -> Stickers {
        self.0.lettered_by(&self.0.scheme().expect("a legal cube has a scheme"))
    }
}

impl From<Cube> for LegalCube {
    fn from(cube: Cube) -> LegalCube {
        LegalCube(cube.stickers())
    }
}
