//! Names the six colours that were found. The names are only for showing the cube; they play no part in reading it.

use super::{Rgb, orders};
use crate::cube::Color;

/// A typical dye for each word, in linear light.
const DYES: [(Color, Rgb); 6] = [
    (Color::White, [1.0, 1.0, 1.0]),
    (Color::Red, [0.7, 0.06, 0.08]),
    (Color::Green, [0.08, 0.55, 0.15]),
    (Color::Yellow, [0.95, 0.85, 0.1]),
    (Color::Orange, [1.0, 0.25, 0.06]),
    (Color::Blue, [0.05, 0.2, 0.7]),
];

/// A different word for each dye, so that the distances are least in all.
pub fn nearest(dyes: &[Rgb; 6]) -> [Color; 6] {
    let distances = dyes.map(|dye| {
        DYES.map(|(_, typical)| (0..3).map(|at| (dye[at].sqrt() - typical[at].sqrt()).powi(2)).sum::<f32>())
    });
    let mut best = (f32::MAX, [0; 6]);
    for words in orders() {
        let total = (0..6).map(|at| distances[at][words[at]]).sum();
        if total < best.0 {
            best = (total, words);
        }
    }
    best.1.map(|word| DYES[word].0)
}
