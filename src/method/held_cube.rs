//! A cube as the user holds it. A sticker is identified by its home: its position once the cube is solved around
//! the centres where they are now. A 2×2×2 has no centres, so any of the 24 solved cubes may give it its homes.

use super::sequence::Sequence;
use crate::cube::geometry::{self, Permutation};
use crate::cube::pieces::{CORNERS, EDGES, Piece, Slots, corners};
use crate::cube::{Cube, Face, Fault, Layers, LegalCube, Move, Scheme, Size, Stickers, holdings};

/// For each home, the current position of its sticker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldCube(Permutation);

impl HeldCube {
    /// The cube with each possible set of homes: one for a 3×3×3, whose centres may be any six different letters, and
    /// 24 for a 2×2×2. Fails for an impossible cube.
    pub fn all(stickers: &Stickers) -> Result<Vec<HeldCube>, Fault> {
        let size = stickers.size();
        if size == Size::Two {
            let mut held = HeldCube(geometry::identity(size));
            let pieces = corners(size).identify(&LegalCube::new(stickers)?.lettered_by_scheme());
            held.put(corners(size), &pieces.map(|piece| piece.expect("a legal cube has real corners")));
            return Ok(held.with_any_homes());
        }
        Ok(vec![HeldCube::new(&Cube::from_stickers(&stickers.relettered().unwrap_or(*stickers))?)])
    }

    /// A 3×3×3, with the homes that its centres give.
    pub fn new(cube: &Cube) -> HeldCube {
        let mut held = HeldCube(geometry::identity(Size::Three));
        held.put(&CORNERS, cube.corners());
        held.put(&EDGES, cube.edges());
        held
    }

    /// The same cube with each of the 24 solved cubes as its homes. A 3×3×3's centres are then pieces like the others.
    pub fn with_any_homes(&self) -> Vec<HeldCube> {
        let with_homes = |holding: &Permutation| HeldCube(holding.map(|home| self.position_of(home)));
        holdings(self.size()).iter().map(with_homes).collect()
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// The colour that belongs on each face. `state` is the same cube, in its letters.
    pub fn scheme(&self, state: &Stickers) -> Scheme {
        Face::ALL.map(|face| state.0[usize::from(self.0[self.size().stickers_of(face).start])])
    }

    fn put<const N: usize, const K: usize>(&mut self, slots: &Slots<N, K>, pieces: &[Piece; N]) {
        for (positions, piece) in slots.stickers.iter().zip(pieces) {
            for (side, &home) in slots.stickers[usize::from(piece.home)].iter().enumerate() {
                self.0[usize::from(home)] = positions[(side + usize::from(piece.orientation)) % K];
            }
        }
    }

    /// The stickers, lettered by their homes.
    pub fn stickers(&self) -> Stickers {
        Stickers::solved_of(self.size()).permuted(&self.0)
    }

    /// Where the sticker with this home is.
    pub fn position_of(&self, home: u8) -> u8 {
        self.0[usize::from(home)]
    }

    /// The home of the sticker at this position.
    pub fn home_of(&self, position: u8) -> u8 {
        self.0.iter().position(|&each| each == position).expect("every position has a sticker") as u8
    }

    pub fn are_home(&self, stickers: &[u8]) -> bool {
        stickers.iter().all(|&home| self.position_of(home) == home)
    }

    /// After moves that leave the homes where they were.
    pub fn after(&self, moves: &Sequence) -> HeldCube {
        HeldCube(self.0.map(|position| moves.destination(position)))
    }

    /// After a rotation, which also moves the homes.
    pub fn rotated(&self, rotation: &Sequence) -> HeldCube {
        let mut held = *self;
        for (&home, &position) in rotation.permutation.iter().zip(&self.0) {
            held.0[usize::from(home)] = rotation.destination(position);
        }
        held
    }

    /// After a rotation, or a turn of a face.
    pub fn after_move(&self, each: Move) -> HeldCube {
        let moves = Sequence::new(self.size(), vec![each]);
        if each.layers() == Layers::Whole { self.rotated(&moves) } else { self.after(&moves) }
    }
}

/// The stickers of the slot where these faces meet, in the order given: `DFR`, `FU`, or `U` for a centre.
pub fn slot(size: Size, name: &str) -> Vec<u8> {
    let faces = Vec::from_iter(name.chars().filter_map(Face::from_letter));
    let point = geometry::meeting_point(size, &faces);
    faces.iter().map(|&face| geometry::sticker_on(size, face, point)).collect()
}

/// The faces of a slot other than the top and the bottom, as a bit set. Slots above one another give the same.
pub fn column(size: Size, slot: &[u8]) -> u8 {
    let faces = slot.iter().map(|&sticker| size.face_of(sticker.into()));
    faces.filter(|face| !matches!(face, Face::U | Face::D)).fold(0, |bits, face| bits | 1 << face.index())
}
