//! How far the search goes on each size, and how much one face tells.

use crate::cube::Size;

pub struct Limits {
    /// The fewest faces that can make a cube certain. One face never shows a turn of that face.
    pub least_faces: usize,
    /// Three deviations are sought among the last so many.
    pub triple_window: usize,
    /// The chance that a cube which the search does not reach shows a given face. A cube that went wrong a few times is
    /// far from random, so this is set well above a random cube's.
    pub same_face_chance: f64,
    /// The chance that it is one particular cube, where that matters. Faces share pieces, so more of them never tell more
    /// than this.
    pub same_cube_chance: f64,
}

impl Limits {
    pub const fn of(size: Size) -> Limits {
        match size {
            // Three deviations reach almost every cube, so they would explain anything. A random cube shows a face
            // with a chance of about 24 in 6⁴.
            Size::Two => Limits {
                least_faces: 3,
                triple_window: 0,
                same_face_chance: 0.04,
                same_cube_chance: 1.0 / 3_674_160.0,
            },
            // The window is about 24 moves, and a random cube's chance 4 in 6⁸.
            Size::Three => {
                Limits { least_faces: 2, triple_window: 1_020, same_face_chance: 1e-4, same_cube_chance: 0.0 }
            }
            // The window is about 12 moves. A cube whose centres and edges are built shows no more than a 3×3×3.
            Size::Four => {
                Limits { least_faces: 2, triple_window: 600, same_face_chance: 1e-4, same_cube_chance: 0.0 }
            }
        }
    }
}
