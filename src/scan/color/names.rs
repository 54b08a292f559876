//! Names the six colours that were found. The names are only for showing the cube; they play no part in reading it.

use super::costs::{Rgb, cheapest_permutation};
use crate::cube::Color;

/// A typical albedo for each of [`Color::ALL`], in linear light.
pub const TYPICAL_ALBEDOS: [Rgb; 6] = [
    [1.0, 1.0, 1.0],
    [0.7, 0.06, 0.08],
    [0.08, 0.55, 0.15],
    [0.95, 0.85, 0.1],
    [1.0, 0.25, 0.06],
    [0.05, 0.2, 0.7],
];

/// Assigns a different name to each albedo, with the minimum total distance.
pub fn nearest(albedos: &[Rgb; 6]) -> [Color; 6] {
    // Ignore brightness. On a solved cube it cannot be separated from the lighting of the face.
    let hue =
        |albedo: Rgb| albedo.map(|part| (part / albedo[0].max(albedo[1]).max(albedo[2]).max(1e-3)).sqrt());
    let distances = albedos.map(hue).map(|albedo| {
        TYPICAL_ALBEDOS.map(|typical| {
            albedo.iter().zip(hue(typical)).map(|(own, other)| (own - other).powi(2)).sum::<f32>()
        })
    });
    cheapest_permutation(distances).map(|name| Color::ALL[name])
}
