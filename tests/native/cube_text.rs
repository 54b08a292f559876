//! Cubes as text, for the readers' tests. The layouts are written out here without the crate's geometry.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use turnwise::cube::{LegalCube, Size, Stickers};
use turnwise::error::Coded;

pub const INITIALS: [&str; 6] = ["W", "R", "G", "Y", "O", "B"];

/// An error's code as JavaScript sees it.
pub fn code(error: &impl Coded) -> String {
    serde_json::to_value(error.code()).unwrap().as_str().unwrap().into()
}

pub fn random(seed: u64) -> Stickers {
    random_of(Size::Three, seed)
}

pub fn random_of(size: Size, seed: u64) -> Stickers {
    *LegalCube::random(size, &mut Xoshiro256PlusPlus::seed_from_u64(seed)).stickers()
}

/// A cube with a symbol for each colour of `URFDLB`.
pub struct CubeText(pub Vec<String>);

impl CubeText {
    pub fn new(stickers: &Stickers, symbols: [&str; 6]) -> CubeText {
        CubeText(stickers.0.iter().map(|color| symbols[color.index()].into()).collect())
    }

    /// How many stickers a row has.
    pub fn side(&self) -> usize {
        (self.0.len() / 6).isqrt()
    }

    pub fn face(&self, letter: char) -> &[String] {
        self.0.chunks(self.0.len() / 6).nth("URFDLB".find(letter).unwrap()).unwrap()
    }

    /// Joins the faces in `order`. `write` formats one face from its letter and its stickers.
    pub fn faces(&self, order: &str, between: &str, write: impl Fn(char, &[String]) -> String) -> String {
        order.chars().map(|letter| write(letter, self.face(letter))).collect::<Vec<_>>().join(between)
    }

    /// The lines that hold these faces side by side.
    pub fn band(&self, faces: &str, indent: &str, gap: &str, between: &str) -> String {
        let line = |row: usize| {
            self.faces(faces, between, |_, face| face[self.side() * row..][..self.side()].join(gap))
        };
        (0..self.side()).map(|row| format!("{indent}{}\n", line(row))).collect()
    }

    pub fn net(&self, indent: &str, gap: &str, between: &str) -> String {
        self.band("U", indent, gap, "")
            + &self.band("LFRB", "", gap, between)
            + &self.band("D", indent, gap, "")
    }
}

/// Rotates the nine stickers of a face a quarter turn clockwise.
pub fn turn_picture<T: Clone>(face: &mut [T]) {
    let before = face.to_vec();
    face.clone_from_slice(&[6, 3, 0, 7, 4, 1, 8, 5, 2].map(|at| before[at].clone()));
}
