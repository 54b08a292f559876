//! A cube as the user holds it. A sticker is identified by its home: its position once the cube is solved around
//! the centres where they are now.

use super::sequence::Sequence;
use crate::cube::geometry::{self, Permutation};
use crate::cube::pieces::{CORNERS, EDGES, Piece, Slots};
use crate::cube::{Cube, Face, Fault, Size, Stickers};

/// For each home, the current position of its sticker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldCube(Permutation);

impl HeldCube {
    /// The centres may be any six different letters. Fails for an impossible cube.
    pub fn of(stickers: &Stickers) -> Result<HeldCube, Fault> {
        let cube = Cube::from_stickers(&stickers.relettered().unwrap_or(*stickers))?;
        let mut held = HeldCube(geometry::identity(Size::Three));
        held.put(&CORNERS, cube.corners());
        held.put(&EDGES, cube.edges());
        Ok(held)
    }

    fn put<const N: usize, const K: usize>(&mut self, slots: &Slots<N, K>, pieces: &[Piece; N]) {
        for (positions, piece) in slots.stickers.iter().zip(pieces) {
            for (side, &home) in slots.stickers[usize::from(piece.home)].iter().enumerate() {
                self.0[usize::from(home)] = positions[(side + usize::from(piece.orientation)) % K];
            }
        }
    }

    /// The stickers, lettered by their centres.
    pub fn stickers(&self) -> Stickers {
        Stickers::solved().permuted(&self.0)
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

    /// After moves that leave the centres where they were.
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
}

pub fn face_of(sticker: u8) -> Face {
    Size::Three.face_of(sticker.into())
}

/// The stickers of the slot where these faces meet, in the order given: `DFR`, `FU`, or `U` for a centre.
pub fn slot(name: &str) -> Vec<u8> {
    let faces = Vec::from_iter(name.chars().filter_map(Face::from_letter));
    let point = geometry::meeting_point(Size::Three, &faces);
    faces.iter().map(|&face| geometry::sticker_on(Size::Three, face, point)).collect()
}

/// The faces of a slot other than the top and the bottom, as a bit set. Slots above one another give the same.
pub fn column(slot: &[u8]) -> u8 {
    let sides =
        slot.iter().map(|&sticker| face_of(sticker)).filter(|face| !matches!(face, Face::U | Face::D));
    sides.fold(0, |bits, face| bits | 1 << face.index())
}
