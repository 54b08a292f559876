//! The lighting model. It predicts the sample that each colour would give on each sticker, and scores the real sample
//! against that.
//!
//! In linear light, a sample is `gain(face) · slope(face, cell) · (albedo(colour) + (veil(face) + glare) · lamp)`. The
//! veil is glare that covers a whole face. The six albedos are fitted together with each face's lighting, and the
//! lamp's colour is the maximum albedo in each channel. Samples are compared by their square roots, where a camera's
//! noise is about constant. Costs are negative log-likelihoods, in nats.

mod lone_face;

use std::array::from_fn;

pub use self::lone_face::FaceLighting;
use super::costs::{Costs, Probabilities, Rgb, Shown, argmin};
use super::least_squares::LeastSquares;
use super::names::TYPICAL_ALBEDOS;
use crate::cube::{Face, PerSticker, Size};

/// The lamps under which a fit starts from typical colours, each as the logarithm of its red over its blue.
pub const WARMTHS: [f32; 4] = [-0.7, 0.0, 0.6, 1.2];
/// Added before the square root, so that noise in a nearly black channel counts for little.
const BLACK_OFFSET: f32 = 0.015;
/// The amounts of glare tried on each sticker, as shares of the lamp, each with its cost.
const GLARES: [(f32, f32); 7] =
    [(0.0, 0.0), (0.04, 2.5), (0.09, 3.0), (0.17, 3.5), (0.3, 4.0), (0.5, 4.5), (0.85, 5.0)];
/// A sticker's brightness varies this many times as much as its hue, because shadows are common.
const BRIGHTNESS_NOISE_RATIO: f32 = 3.5;
/// The noise has a Student's t distribution. Few degrees of freedom make it robust to outliers.
const DEGREES_OF_FREEDOM: f32 = 5.0;
/// The minimum noise that is assumed for any camera.
const MIN_NOISE: f32 = 0.015;
/// A difference of hue, in radians, that white balance alone may make.
const MIN_HUE_GAP: f32 = 0.03;
/// The cost of assuming that a logo covers a centre.
const LOGO_COST: f32 = 3.0;

/// The priors' standard deviations for a face's lighting. Exposure, white balance and slope are logarithms.
const EXPOSURE_SIGMA: f32 = 0.6;
const BALANCE_SIGMA: f32 = 0.14;
const SLOPE_SIGMA: f32 = 0.15;
const VEIL_SIGMA: f32 = 0.025;

/// The unknowns are three for each albedo, and then three gains, two slopes and a veil for each face.
const UNKNOWNS: usize = 6 * 3 + 6 * 6;

const fn albedo_at(color: usize) -> usize {
    color * 3
}

const fn light_at(face: usize) -> usize {
    6 * 3 + face * 6
}

/// The samples, converted for comparison with the model.
pub struct Samples {
    /// Linear light, scaled so that the mean of each sticker's brightest channel is 1.
    light: PerSticker<Rgb>,
    /// That mean for each face alone.
    levels: [f32; 6],
    /// What the samples of each face are multiplied by before the square root.
    scales: [f32; 6],
    roots: PerSticker<Rgb>,
    /// Which channels are clipped. A clipped channel gives only a lower bound.
    clipped: PerSticker<[bool; 3]>,
}

impl Samples {
    /// Takes sRGB values from 0 to 255.
    pub fn new(srgb: &PerSticker<Rgb>) -> Samples {
        let size = srgb.size();
        let light = srgb.map(|sample| sample.map(linear));
        let brightest = |sample: &Rgb| sample[0].max(sample[1]).max(sample[2]).max(1e-4);
        let levels: [f32; 6] = Face::ALL.map(|face| {
            light[size.stickers_of(face)].iter().map(brightest).sum::<f32>() / size.per_face() as f32
        });
        let unit = levels.iter().sum::<f32>() / 6.0;
        let light = light.map(|sample| sample.map(|channel| channel / unit));
        let levels = levels.map(|level| level / unit);
        // A compromise between weighting all faces equally and weighting them by their brightness.
        let scales = levels.map(|level| level.sqrt().recip());
        let roots = PerSticker::from_fn(size, |sticker| {
            light[sticker].map(|channel| root(channel * scales[sticker / size.per_face()]))
        });
        Samples {
            light,
            levels,
            scales,
            roots,
            clipped: srgb.map(|sample| sample.map(|value| value > 248.0)),
        }
    }

    pub fn size(&self) -> Size {
        self.light.size()
    }

    /// The index of the face that a sample is on.
    fn face(&self, sticker: usize) -> usize {
        sticker / self.size().per_face()
    }

    /// A sticker's column and row, from its face's centre, in thirds of the face's side.
    fn offset(&self, sticker: usize) -> [f32; 2] {
        let layers = self.size().layers();
        [sticker % layers, sticker / layers % layers].map(|at| (at as f32 + 0.5) * 3.0 / layers as f32 - 1.5)
    }

    /// The index of a face's most saturated sample, ignoring the centre. On a face of one colour it has the least
    /// glare.
    pub fn most_saturated(&self, face: Face) -> usize {
        let greyness = PerSticker::from_fn(self.size(), |sticker| {
            let [red, green, blue] = self.roots[sticker];
            if self.size().is_center(sticker) {
                f32::MAX
            } else {
                red.min(green).min(blue) / red.max(green).max(blue)
            }
        });
        let stickers = self.size().stickers_of(face);
        stickers.start + argmin(&greyness[stickers])
    }

    /// A sample with its face's exposure roughly taken out.
    pub fn normalized(&self, sticker: usize) -> Rgb {
        self.light[sticker].map(|channel| channel / self.levels[self.face(sticker)])
    }
}

/// An sRGB value from 0 to 255 as linear light from 0 to 1.
pub fn linear(value: f32) -> f32 {
    (value / 255.0).powf(2.2)
}

fn root(light: f32) -> f32 {
    (light + BLACK_OFFSET).max(BLACK_OFFSET / 4.0).sqrt()
}

fn dot(one: Rgb, other: Rgb) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// The comparison of a sample with one colour.
struct Match {
    cost: f32,
    /// The predicted linear light. `error` is the sample's square root minus the prediction's.
    expected: Rgb,
    error: Rgb,
    /// The derivative of each square root with respect to its linear light.
    derivatives: Rgb,
    /// The direction in which a shadow moves the roots. It is scaled so that `error · shadow` is the part of the error
    /// that a shadow explains.
    shadow: Rgb,
    /// The squared error that a shadow does not explain.
    distance: f32,
}

/// An estimate of the six albedos and of the lighting on each face.
#[derive(Clone)]
pub struct Lighting<'a> {
    samples: &'a Samples,
    values: [f32; UNKNOWNS],
    noise: f32,
    /// This and `lamp` are derived from `values`.
    gains: PerSticker<Rgb>,
    lamp: Rgb,
}

impl<'a> Lighting<'a> {
    /// A rough first estimate that takes each colour from one example sticker.
    pub fn guess(samples: &'a Samples, examples: [usize; 6]) -> Lighting<'a> {
        Lighting::with_albedos(samples, examples.map(|example| samples.normalized(example)))
    }

    /// A rough first estimate from typical colours, under a lamp whose red over its blue has this logarithm.
    pub fn typical(samples: &'a Samples, warmth: f32) -> Lighting<'a> {
        let lamp = [warmth / 2.0, 0.0, -warmth / 2.0].map(f32::exp);
        Lighting::with_albedos(samples, TYPICAL_ALBEDOS.map(|albedo| from_fn(|at| albedo[at] * lamp[at])))
    }

    fn with_albedos(samples: &'a Samples, albedos: [Rgb; 6]) -> Lighting<'a> {
        let mut values = [0.0; UNKNOWNS];
        values[..light_at(0)].copy_from_slice(albedos.as_flattened());
        for (face, level) in samples.levels.iter().enumerate() {
            values[light_at(face)..][..3].fill(level.ln());
        }
        Lighting::new(samples, values)
    }

    fn new(samples: &'a Samples, values: [f32; UNKNOWNS]) -> Lighting<'a> {
        let mut lighting = Lighting { samples, values, noise: 0.1, gains: samples.light, lamp: [0.0; 3] };
        lighting.derive();
        lighting
    }

    /// The same estimate with other labels. `labels` has the old one for each new one.
    pub fn relabeled(&self, labels: [usize; 6]) -> Lighting<'a> {
        let mut lighting = self.clone();
        for (new, old) in labels.into_iter().enumerate() {
            lighting.values[albedo_at(new)..][..3].copy_from_slice(&self.values[albedo_at(old)..][..3]);
        }
        lighting
    }

    /// The six colours as they would look under a white lamp, in linear light from 0 to 1.
    pub fn albedos(&self) -> [Rgb; 6] {
        from_fn(|color| {
            from_fn(|channel| self.values[albedo_at(color) + channel].max(0.0) / self.lamp[channel])
        })
    }

    /// The distance between two colours, ignoring brightness, in multiples of what noise or white balance could cause.
    pub fn separation(&self, one: usize, other: usize) -> f32 {
        let [one, other] = [one, other].map(|color| {
            let roots: Rgb = from_fn(|at| root(self.values[albedo_at(color) + at]));
            roots.map(|part| part / dot(roots, roots).sqrt())
        });
        let gap = from_fn(|at| one[at] - other[at]);
        dot(gap, gap).sqrt() / (0.7 * self.noise).max(MIN_HUE_GAP)
    }

    /// The cost of each colour on each sticker.
    pub fn costs(&self) -> Costs {
        Costs::from_fn(self.samples.size(), |sticker| from_fn(|color| self.compare(sticker, color).cost))
    }

    /// The cost of an outlier: a sample that is unrelated to its sticker's colour.
    pub fn outlier_cost(&self) -> f32 {
        // An outlier is uniform over a range of about 1, which is much wider than the noise.
        -3.0 * (2.5 * self.noise).ln()
    }

    /// The total cost if the stickers have these colours. Costs from different estimates are comparable.
    pub fn cost(&self, colors: &Shown) -> f32 {
        let mut prior = 0.0;
        each_prior(|terms, sigma| prior += (self.sum(terms) / sigma).powi(2) / 2.0);
        self.samples_cost(&colors.map(Face::index)) + prior + self.residual_degrees() * self.noise.ln()
    }

    /// Takes one Gauss–Newton step towards the lighting that best explains stickers with these colours.
    pub fn improve(&mut self, probabilities: &Probabilities) {
        let (mut equations, squares) = self.equations::<UNKNOWNS>(probabilities);
        each_prior(|terms, sigma| equations.add(terms, -self.sum(terms), sigma.powi(-2)));
        self.noise = (squares / self.residual_degrees()).sqrt().max(MIN_NOISE);
        self.step(equations);
    }

    /// The cost of the first samples, if their stickers have these colours.
    fn samples_cost(&self, colors: &[usize]) -> f32 {
        let sticker_cost = |(sticker, &color): (usize, &usize)| {
            let cost = self.compare(sticker, color).cost;
            if self.samples.size().is_center(sticker) { cost.min(self.logo_cost()) } else { cost }
        };
        colors.iter().enumerate().map(sticker_cost).sum()
    }

    /// The equations of the first samples in the first `N` unknowns, and the weighted sum of their squared errors.
    fn equations<const N: usize>(&self, probabilities: &[[f32; 6]]) -> (LeastSquares<N>, f32) {
        let mut equations = LeastSquares::new();
        let mut squares = 0.0;
        for (sticker, probabilities) in probabilities.iter().enumerate() {
            for (color, &probability) in
                probabilities.iter().enumerate().filter(|&(_, &probability)| probability > 0.03)
            {
                let found = self.compare(sticker, color);
                if !self.samples.size().is_center(sticker) || found.cost < self.logo_cost() {
                    let weight = probability * (DEGREES_OF_FREEDOM + 3.0)
                        / (DEGREES_OF_FREEDOM + found.distance / self.noise.powi(2));
                    squares += weight * found.distance;
                    self.observe(&mut equations, sticker, color, &found, weight / self.noise.powi(2));
                }
            }
        }
        (equations, squares)
    }

    fn step<const N: usize>(&mut self, equations: LeastSquares<N>) {
        let steps = equations.solve(DAMPING);
        let longest = steps.iter().fold(MAX_STEP, |longest, step| step.abs().max(longest));
        for (value, step) in self.values.iter_mut().zip(steps) {
            *value += step * MAX_STEP / longest;
        }
        self.derive();
    }

    /// The residual degrees of freedom: the measured numbers minus the fitted unknowns.
    fn residual_degrees(&self) -> f32 {
        (3 * self.samples.size().stickers() - FREE_UNKNOWNS) as f32
    }

    fn logo_cost(&self) -> f32 {
        self.outlier_cost() + LOGO_COST
    }

    fn sum(&self, terms: &[(usize, f32)]) -> f32 {
        terms.iter().map(|&(at, factor)| self.values[at] * factor).sum()
    }

    fn derive(&mut self) {
        self.lamp = from_fn(|at| (0..6).map(|color| self.values[albedo_at(color) + at]).fold(1e-3, f32::max));
        self.gains = PerSticker::from_fn(self.samples.size(), |sticker| {
            let (light, [x, y]) =
                (&self.values[light_at(self.samples.face(sticker))..], self.samples.offset(sticker));
            from_fn(|at| {
                (light[at] + light[3] * x + light[4] * y).exp()
                    * self.samples.scales[self.samples.face(sticker)]
            })
        });
    }

    /// The match under whichever glare fits best.
    fn compare(&self, sticker: usize, color: usize) -> Match {
        let mut best = self.compare_under(sticker, color, GLARES[0]);
        let mut distance = best.distance;
        for glare in &GLARES[1..] {
            if glare.1 >= best.cost {
                break;
            }
            let found = self.compare_under(sticker, color, *glare);
            if found.distance >= distance {
                break;
            }
            distance = found.distance;
            if found.cost < best.cost {
                best = found;
            }
        }
        best
    }

    fn compare_under(&self, sticker: usize, color: usize, (glare, glare_cost): (f32, f32)) -> Match {
        let reflected = self.values[light_at(self.samples.face(sticker)) + 5] + glare;
        let expected: Rgb = from_fn(|at| {
            self.gains[sticker][at] * (self.values[albedo_at(color) + at] + reflected * self.lamp[at])
        });
        let (mut error, mut derivatives) = ([0.0; 3], [0.0; 3]);
        for at in 0..3 {
            let (seen, predicted) = (self.samples.roots[sticker][at], root(expected[at]));
            if !(self.samples.clipped[sticker][at] && predicted > seen) {
                (error[at], derivatives[at]) = (seen - predicted, 0.5 / predicted);
            }
        }
        let shadow_direction = from_fn(|at| 2.0 * BRIGHTNESS_NOISE_RATIO * derivatives[at] * expected[at]);
        let spread = (1.0 + dot(shadow_direction, shadow_direction)).sqrt();
        let shadow = shadow_direction.map(|part| part / spread);
        let distance = (dot(error, error) - dot(error, shadow).powi(2)).max(0.0);
        let cost = glare_cost
            + (DEGREES_OF_FREEDOM + 3.0) / 2.0
                * (1.0 + distance / (DEGREES_OF_FREEDOM * self.noise.powi(2))).ln();
        Match { cost, expected, error, derivatives, shadow, distance }
    }

    /// Adds one sample's three equations, without the part of the error that a shadow explains.
    fn observe<const N: usize>(
        &self,
        equations: &mut LeastSquares<N>,
        sticker: usize,
        color: usize,
        found: &Match,
        weight: f32,
    ) {
        let (light, [x, y]) = (light_at(self.samples.face(sticker)), self.samples.offset(sticker));
        let Match { expected, error, derivatives, shadow, .. } = *found;
        // `1 − shrink · shadow · shadowᵀ` is the square root of `1 − shadow · shadowᵀ`.
        let shrink = 1.0 / (1.0 + (1.0 - dot(shadow, shadow)).max(0.0).sqrt());
        for channel in 0..3 {
            let row: Rgb = from_fn(|at| f32::from(at == channel) - shrink * shadow[channel] * shadow[at]);
            let by_albedo: Rgb = from_fn(|at| row[at] * derivatives[at] * self.gains[sticker][at]);
            let by_gain: Rgb = from_fn(|at| row[at] * derivatives[at] * expected[at]);
            let by_light: f32 = by_gain.iter().sum();
            let terms: [(usize, f32); 9] = from_fn(|at| match at {
                0..3 => (albedo_at(color) + at, by_albedo[at]),
                3..6 => (light + at - 3, by_gain[at - 3]),
                6 => (light + 3, by_light * x),
                7 => (light + 4, by_light * y),
                _ => (light + 5, dot(by_albedo, self.lamp)),
            });
            equations.add(&terms, dot(row, error), weight);
        }
    }
}

/// About how many of the unknowns the samples decide, and not the priors.
const FREE_UNKNOWNS: usize = 42;
/// Keeps an unknown unchanged if no sample constrains it.
const DAMPING: f32 = 2.0;
const MAX_STEP: f32 = 1.0;

/// Calls `visit` for each prior: a weighted sum of unknowns that should be near zero, and its standard deviation.
fn each_prior(mut visit: impl FnMut(&[(usize, f32)], f32)) {
    for light in (0..6).map(light_at) {
        each_brightness_prior(light, &mut visit);
        for channel in 0..3 {
            visit(&gains(light, from_fn(|at| f32::from(at == channel) - 1.0 / 3.0)), BALANCE_SIGMA);
        }
        visit(&[(light + 5, 1.0)], VEIL_SIGMA);
    }
}

/// The priors on the exposure and the slopes of the face whose unknowns start at `light`.
fn each_brightness_prior(light: usize, mut visit: impl FnMut(&[(usize, f32)], f32)) {
    visit(&gains(light, [1.0 / 3.0; 3]), EXPOSURE_SIGMA);
    visit(&[(light + 3, 1.0)], SLOPE_SIGMA);
    visit(&[(light + 4, 1.0)], SLOPE_SIGMA);
}

/// A weighted sum of that face's three gains.
fn gains(light: usize, factors: Rgb) -> [(usize, f32); 3] {
    from_fn(|at| (light + at, factors[at]))
}
