//! Reads a cube from the colours that a camera saw on its 54 stickers.
//!
//! There are no reference colours. What is known of a cube stands in for them: nine of each colour, each real piece
//! once, and a legal whole. docs/scanning.md explains the method.

mod assignment;
mod candidates;
mod equations;
mod lighting;
mod places;
mod sorting;
mod turns;
mod verdict;
mod words;

use serde::Serialize;

use crate::cube::{Color, Face, Stickers};
use crate::error::{Code, Coded};
use lighting::Samples;
use places::Places;

/// Red, green and blue.
pub type Rgb = [f32; 3];

/// For each sticker and colour, how badly they agree, in nats.
type Costs = [[f32; 6]; 54];

/// For each sticker, the probability of each colour.
type Shares = [[f32; 6]; 54];

/// The cube that some samples show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ResolvedColors {
    /// The stickers, with any turned or moved face put right.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// The stickers to check, as indices into `facelets`. Never empty unless `legal`.
    pub uncertain: Vec<u8>,
    /// False when the samples show no legal cube; `facelets` is then what they do show.
    pub legal: bool,
    /// The faces that were shown turned.
    pub turned: Vec<TurnedFace>,
    /// The faces that were shown in another's place. Their centres are among `uncertain`.
    pub moved: Vec<MovedFace>,
    /// Faces that seem to be one face shown more than once.
    pub repeated: Vec<Face>,
    /// The six colour words, each given to the face whose colour is nearest to it, in `URFDLB` order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Color[]"))]
    pub colors: [Color; 6],
}

/// A face whose samples were turned to fit the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TurnedFace {
    /// The face.
    pub face: Face,
    /// The clockwise quarter turns that put it right: 1, 2 or 3.
    pub quarters: u8,
}

/// A face whose samples were taken from another place to fit the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MovedFace {
    /// The face.
    pub face: Face,
    /// The face in whose place it was shown.
    pub shown_as: Face,
}

/// Why samples cannot be read at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ColorError {
    /// There are not 54 samples.
    #[error("A cube needs 54 samples, one for each sticker; there are {count}.")]
    SampleCount {
        /// How many there are.
        count: usize,
    },
    /// A sample is not a colour.
    #[error("Sample {sticker} must be [red, green, blue], three numbers from 0 to 255.")]
    BadSample {
        /// Its index.
        sticker: u8,
    },
    /// The samples do not fall into different colours.
    #[error("These samples do not show six different colours. Scan the cube again in better light.")]
    NoColors,
}

impl Coded for ColorError {
    fn code(&self) -> Code {
        match self {
            ColorError::SampleCount { .. } => Code::StickerCount,
            ColorError::BadSample { .. } => Code::InvalidOption,
            ColorError::NoColors => Code::Centers,
        }
    }

    fn stickers(&self) -> Option<Vec<u8>> {
        match *self {
            ColorError::BadSample { sticker } => Some(vec![sticker]),
            _ => None,
        }
    }
}

/// The cube that 54 sRGB samples show. They are in `URFDLB` order, though faces may be turned or exchanged.
///
/// # Errors
/// A channel outside 0–255, or samples with no colours to tell apart.
pub fn resolve(samples: &[Rgb; 54]) -> Result<ResolvedColors, ColorError> {
    let in_range = |sample: &Rgb| sample.iter().all(|channel| (0.0..=255.0).contains(channel));
    if let Some(sticker) = samples.iter().position(|sample| !in_range(sample)) {
        return Err(ColorError::BadSample { sticker: sticker as u8 });
    }
    let prepared = Samples::new(samples);
    let found = candidates::search(&prepared);
    let resolved = verdict::judge(&found)?;
    if resolved.legal || !resolved.repeated.is_empty() {
        return Ok(resolved);
    }
    let places = places::likeliest(&found.sorted.lighting.costs());
    Ok(places.and_then(|places| rearranged(samples, places)).unwrap_or(resolved))
}

/// The cube that the samples show with their faces in other places, if that is a legal one.
fn rearranged(samples: &[Rgb; 54], places: Places) -> Option<ResolvedColors> {
    let prepared = Samples::new(&places::in_place(samples, places));
    let mut resolved = verdict::judge(&candidates::search(&prepared)).ok()?;
    if !resolved.legal || resolved.uncertain.len() == 54 {
        return None;
    }
    let each = Face::ALL.map(|face| MovedFace { face, shown_as: Face::ALL[places[face.index()]] });
    resolved.moved = each.into_iter().filter(|moved| moved.face != moved.shown_as).collect();
    let is_moved_center =
        |sticker: u8| resolved.moved.iter().any(|moved| moved.face.center() == usize::from(sticker));
    resolved.uncertain =
        (0..54).filter(|&at| resolved.uncertain.contains(&at) || is_moved_center(at)).collect();
    Some(resolved)
}

/// Every two of six things.
fn pairs() -> impl Iterator<Item = (usize, usize)> {
    (0..6).flat_map(|one| (0..one).map(move |other| (one, other)))
}

/// Every order of six things.
fn orders() -> impl Iterator<Item = [usize; 6]> {
    (0..720).map(|mut rank| {
        let mut order = [0, 1, 2, 3, 4, 5];
        for at in 1..6 {
            order.swap(at, rank % (at + 1));
            rank /= at + 1;
        }
        order
    })
}

/// The index of the lowest value; the first, among equals.
fn least(values: &[f32]) -> usize {
    (1..values.len()).fold(0, |best, at| if values[at] < values[best] { at } else { best })
}

/// Puts an item in its place in a list of at most `count`, which is ordered by cost.
fn keep_cheapest<T>(list: &mut Vec<(f32, T)>, count: usize, cost: f32, item: T) {
    let at = list.iter().rposition(|(other, _)| *other <= cost).map_or(0, |before| before + 1);
    if at < count {
        list.truncate(count - 1);
        list.insert(at, (cost, item));
    }
}
