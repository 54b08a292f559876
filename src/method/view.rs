//! A cube as its solver holds it. A sticker is known by its home: the place that it has once the cube is solved
//! around the centres as they now lie.

use super::sequence::Sequence;
use crate::cube::geometry::{self, Permutation};
use crate::cube::pieces::{CORNERS, EDGES, Piece, Slots};
use crate::cube::{Cube, Face, Fault, Stickers};

/// For each home, the place where its sticker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View(Permutation);

impl View {
    /// The centres may be any six different letters. Fails if no turns reach the cube.
    pub fn of(stickers: &Stickers) -> Result<View, Fault> {
        let cube = Cube::from_stickers(&stickers.relettered().unwrap_or(*stickers))?;
        let mut view = View(std::array::from_fn(|sticker| sticker as u8));
        view.put(&CORNERS, cube.corners());
        view.put(&EDGES, cube.edges());
        Ok(view)
    }

    fn put<const N: usize, const K: usize>(&mut self, slots: &Slots<N, K>, pieces: &[Piece; N]) {
        for (places, piece) in slots.stickers.iter().zip(pieces) {
            for (side, &home) in slots.stickers[usize::from(piece.home)].iter().enumerate() {
                self.0[usize::from(home)] = places[(side + usize::from(piece.orientation)) % K];
            }
        }
    }

    /// The stickers, lettered by their centres.
    pub fn stickers(&self) -> Stickers {
        Stickers::solved().permuted(&self.0)
    }

    /// Where the sticker with this home is.
    pub fn place(&self, home: u8) -> u8 {
        self.0[usize::from(home)]
    }

    /// The home of the sticker at this place.
    pub fn home(&self, place: u8) -> u8 {
        self.0.iter().position(|&each| each == place).expect("every place has a sticker") as u8
    }

    pub fn are_home(&self, stickers: &[u8]) -> bool {
        stickers.iter().all(|&home| self.place(home) == home)
    }

    /// After moves that leave the centres where they were.
    pub fn after(&self, moves: &Sequence) -> View {
        View(self.0.map(|place| moves.carry(place)))
    }

    /// After a rotation, which carries the homes along.
    pub fn rotated(&self, rotation: &Sequence) -> View {
        let mut view = *self;
        for (&home, &place) in rotation.permutation.iter().zip(&self.0) {
            view.0[usize::from(home)] = rotation.carry(place);
        }
        view
    }
}

pub fn face_of(sticker: u8) -> Face {
    Face::of_sticker(sticker.into())
}

/// The stickers of the slot where these faces meet, in the order given: `DFR`, `FU`, or `U` for a centre.
pub fn slot(name: &str) -> Vec<u8> {
    let faces = || name.chars().filter_map(Face::from_letter);
    let point = std::array::from_fn(|axis| faces().map(|face| geometry::normal(face)[axis]).sum());
    faces().map(|face| geometry::sticker_on(face, point)).collect()
}

/// The faces of a slot other than the top and the bottom, as bits: the same for slots above one another.
pub fn column(slot: &[u8]) -> u8 {
    let sides =
        slot.iter().map(|&sticker| face_of(sticker)).filter(|face| !matches!(face, Face::U | Face::D));
    sides.fold(0, |bits, face| bits | 1 << face.index())
}
