//! Cubes as text, for the readers' tests. The layouts are written out here without the crate's geometry.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use turnwise::cube::{Cube, Stickers};
use turnwise::error::Coded;

pub const INITIALS: [&str; 6] = ["W", "R", "G", "Y", "O", "B"];

/// An error's code as JavaScript sees it.
pub fn code(error: &impl Coded) -> String {
    serde_json::to_value(error.code()).unwrap().as_str().unwrap().into()
}

pub fn random(seed: u64) -> Stickers {
    Cube::random(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).stickers()
}

/// A cube with a symbol for each colour of `URFDLB`.
pub struct CubeText(pub Vec<String>);

impl CubeText {
    pub fn new(stickers: &Stickers, symbols: [&str; 6]) -> CubeText {
        CubeText(stickers.0.iter().map(|color| symbols[color.index()].into()).collect())
    }

    pub fn face(&self, letter: char) -> &[String] {
        &self.0["URFDLB".find(letter).unwrap() * 9..][..9]
    }

    /// Joins the faces in `order`. `write` formats one face from its letter and its stickers.
    pub fn faces(&self, order: &str, between: &str, write: impl Fn(char, &[String]) -> String) -> String {
        order.chars().map(|letter| write(letter, self.face(letter))).collect::<Vec<_>>().join(between)
    }

    /// Three lines that hold these faces side by side.
    pub fn band(&self, faces: &str, indent: &str, gap: &str, between: &str) -> String {
        let line = |row: usize| self.faces(faces, between, |_, face| face[3 * row..][..3].join(gap));
        (0..3).map(|row| format!("{indent}{}\n", line(row))).collect()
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
