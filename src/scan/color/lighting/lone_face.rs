//! The lighting model for one face alone. Its samples cannot fix six albedos or the noise, so a prior keeps each
//! albedo near a typical one, and the noise is assumed. Only the first face of the [`Samples`] is read.

use std::array::from_fn;

use super::{Lighting, Samples, UNKNOWNS, albedo_at, dot, each_brightness_prior, gains, light_at, root};
use crate::scan::color::costs::Rgb;
use crate::scan::color::names::TYPICAL_ALBEDOS;

const NOISE: f32 = 0.03;
/// The noise for the first steps of a fit. It is high, so that no sample is an outlier before the light is roughly known.
const FIRST_NOISES: [f32; 3] = [0.3, 0.2, 0.1];
const STEPS: usize = 12;
/// For each colour, how far the square root of a channel of a cube's albedo is from the typical one.
const DYE_SIGMAS: [f32; 6] = [0.055, 0.045, 0.08, 0.05, 0.06, 0.06];
/// A dye's brightness varies this many times as much as its hue.
const DYE_BRIGHTNESS_RATIO: f32 = 2.0;
/// The mean and standard deviation of a lamp's warmth: the logarithm of its red over its blue.
const WARMTH: (f32, f32) = (0.1, 1.2);
/// The same for the logarithm of its green over the mean of those two.
const GREENNESS: (f32, f32) = (0.1, 0.35);
/// The same for the veil, which here also stands for pale dyes and for a camera's saturation.
const VEIL: (f32, f32) = (0.04, 0.16);

/// An estimate of the albedos and the lighting of one face. Colours are indices into `Color::ALL`.
pub struct FaceLighting<'a>(Lighting<'a>);

impl<'a> FaceLighting<'a> {
    /// Typical albedos under a lamp of this warmth.
    pub fn typical(samples: &'a Samples, warmth: f32, veil: f32) -> FaceLighting<'a> {
        let mut values = [0.0; UNKNOWNS];
        values[..light_at(0)].copy_from_slice(TYPICAL_ALBEDOS.as_flattened());
        values[light_at(0)..][..6].copy_from_slice(&[warmth / 2.0, 0.0, -warmth / 2.0, 0.0, 0.0, veil]);
        FaceLighting(Lighting::new(samples, values))
    }

    /// The estimate that best explains stickers with these colours.
    pub fn fit(samples: &'a Samples, colors: &[usize]) -> FaceLighting<'a> {
        let FaceLighting(mut lighting) = FaceLighting::typical(samples, 0.0, 0.0);
        let probabilities: Vec<[f32; 6]> =
            colors.iter().map(|&own| from_fn(|color| f32::from(color == own))).collect();
        for step in 0..STEPS {
            lighting.noise = FIRST_NOISES.get(step).copied().unwrap_or(NOISE);
            let (mut equations, _) = lighting.equations::<{ light_at(1) }>(&probabilities);
            each_prior(|terms, mean, sigma| equations.add(terms, mean - lighting.sum(terms), sigma.powi(-2)));
            lighting.step(equations);
        }
        FaceLighting(lighting)
    }

    /// The cost of each colour on each sticker.
    pub fn costs(&self) -> Vec<[f32; 6]> {
        (0..self.0.samples.size().per_face())
            .map(|sticker| from_fn(|color| self.0.compare(sticker, color).cost))
            .collect()
    }

    /// The total cost if the stickers have these colours. Costs from different fits are comparable.
    pub fn cost(&self, colors: &[usize]) -> f32 {
        let mut prior = 0.0;
        each_prior(|terms, mean, sigma| prior += ((self.0.sum(terms) - mean) / sigma).powi(2) / 2.0);
        self.0.samples_cost(colors) + prior
    }

    /// The cost of a sample that is unrelated to its sticker's colour.
    pub fn outlier_cost(&self) -> f32 {
        self.0.outlier_cost()
    }
}

/// Calls `visit` for each prior: a weighted sum of unknowns, its mean and its standard deviation.
fn each_prior(mut visit: impl FnMut(&[(usize, f32)], f32, f32)) {
    let light = light_at(0);
    each_brightness_prior(light, |terms, sigma| visit(terms, 0.0, sigma));
    visit(&gains(light, [1.0, 0.0, -1.0]), WARMTH.0, WARMTH.1);
    visit(&gains(light, [-0.5, 1.0, -0.5]), GREENNESS.0, GREENNESS.1);
    visit(&[(light + 5, 1.0)], VEIL.0, VEIL.1);
    for (color, typical) in TYPICAL_ALBEDOS.into_iter().enumerate() {
        let roots = typical.map(root);
        let shrink = (1.0 - DYE_BRIGHTNESS_RATIO.recip()) / dot(roots, roots);
        for channel in 0..3 {
            // The change in this channel's square root, less most of what a change of brightness explains.
            let row: Rgb = from_fn(|at| {
                (f32::from(at == channel) - shrink * roots[channel] * roots[at]) * 0.5 / roots[at]
            });
            let terms: [(usize, f32); 3] = from_fn(|at| (albedo_at(color) + at, row[at]));
            visit(&terms, dot(row, typical), DYE_SIGMAS[color]);
        }
    }
}
