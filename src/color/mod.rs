//! Reads a cube from the colours that a camera saw on its 54 stickers.
//!
//! There are no reference colours. What is known of a cube stands in for them: nine of each colour, each real piece
//! once, and a legal whole. docs/scanning.md explains the method.

mod assignment;
mod candidates;
pub(crate) mod equations;
mod lighting;
mod places;
mod showing;
mod sorting;
mod turns;
mod verdict;
mod ways;
mod words;

use serde::Serialize;

use crate::cube::{Color, Cube, Face, Stickers};
use crate::error::{Code, Coded};
use lighting::Samples;
use places::{AS_SHOWN, Places};
use showing::{Order, Showing};
use verdict::Verdict;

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

/// The cubes that six faces can make, when they were shown in any order and any way up.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Assembly {
    /// One for a scrambled cube. A pattern may give several, the usual colour scheme first; only its owner can tell
    /// which it is. Empty if the faces do not make a cube.
    pub cubes: Vec<AssembledCube>,
    /// If there is no cube, the faces that are to blame, from 0 to 5 in the order given; all six if none stands out.
    pub retake: Vec<u8>,
    /// Whether those seem to be one face shown more than once.
    pub repeated: bool,
}

/// One way to put six faces together, with white on top, and green in front unless it is opposite.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AssembledCube {
    /// The stickers.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// The nearest colour word for each face, in `URFDLB` order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Color[]"))]
    pub colors: [Color; 6],
    /// The stickers to check, as indices into `facelets`. Never empty unless `legal`.
    pub uncertain: Vec<u8>,
    /// False when the faces clearly show a cube with a small fault, such as a twisted corner.
    pub legal: bool,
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
    let prepared = prepare(samples)?;
    let found = candidates::search(&prepared, &Order::Asked);
    let resolved = as_asked(verdict::judge(&found, &Order::Asked)?);
    if resolved.legal || !resolved.repeated.is_empty() {
        return Ok(resolved);
    }
    let any = Order::Any(places::arrangements(&places::displacement));
    let (_, Showing { places, .. }) = candidates::cheapest(&any, &found.sorted.lighting.costs(), 1)[0];
    Ok(if places == AS_SHOWN { resolved } else { rearranged(samples, places).unwrap_or(resolved) })
}

/// The cubes that 54 sRGB samples can show, nine to a face, with the faces in any order and any way up.
///
/// # Errors
/// As for [`resolve`].
pub fn assemble(samples: &[Rgb; 54]) -> Result<Assembly, ColorError> {
    let (prepared, order) = (prepare(samples)?, Order::Any(places::arrangements(&places::displacement)));
    let found = candidates::search(&prepared, &order);
    let verdict = verdict::judge(&found, &order)?;
    let blamed = verdict.to_blame();
    let Verdict { shown, doubtful, repeated, colors, .. } = verdict;
    if !blamed.is_empty() {
        // The search may have bent the light on a repeated face until it looked like the missing one.
        let twins = if let [face] = blamed[..] { verdict::twins_of(face, &prepared) } else { repeated };
        let retake =
            if twins.len() > 1 { &twins } else { &blamed }.iter().map(|face| face.index() as u8).collect();
        return Ok(Assembly { cubes: Vec::new(), retake, repeated: twins.len() > 1 });
    }
    let cube = |showing: Showing| {
        let facelets = showing.stickers(&shown);
        let (colors, uncertain) = (showing.places.map(|place| colors[place]), marked(showing, &doubtful));
        AssembledCube { facelets, colors, uncertain, legal: Cube::from_stickers(&facelets).is_ok() }
    };
    let cubes = ways::all(&found.legal[0].1.shown, colors).into_iter().map(cube).collect();
    Ok(Assembly { cubes, retake: Vec::new(), repeated: false })
}

fn prepare(samples: &[Rgb; 54]) -> Result<Samples, ColorError> {
    let in_range = |sample: &Rgb| sample.iter().all(|channel| (0.0..=255.0).contains(channel));
    match samples.iter().position(|sample| !in_range(sample)) {
        Some(sticker) => Err(ColorError::BadSample { sticker: sticker as u8 }),
        None => Ok(Samples::new(samples)),
    }
}

/// The stickers whose samples are doubtful.
fn marked(showing: Showing, doubtful: &[bool; 54]) -> Vec<u8> {
    (0..)
        .zip(showing.onto_cube(doubtful))
        .filter_map(|(sticker, doubtful)| doubtful.then_some(sticker))
        .collect()
}

fn as_asked(Verdict { shown, showing, doubtful, hopeless, repeated, colors, .. }: Verdict) -> ResolvedColors {
    let facelets = showing.stickers(&shown);
    let turned = Face::ALL.map(|face| TurnedFace { face, quarters: showing.turns.quarters(face) });
    ResolvedColors {
        facelets,
        uncertain: marked(showing, &doubtful.map(|doubt| doubt || hopeless)),
        legal: Cube::from_stickers(&facelets).is_ok(),
        turned: turned.into_iter().filter(|face| face.quarters > 0).collect(),
        moved: Vec::new(),
        repeated,
        colors,
    }
}

/// The cube that the samples show with their faces in other places, if that is a legal one.
fn rearranged(samples: &[Rgb; 54], places: Places) -> Option<ResolvedColors> {
    let prepared = Samples::new(&places::in_place(samples, places));
    let mut resolved =
        as_asked(verdict::judge(&candidates::search(&prepared, &Order::Asked), &Order::Asked).ok()?);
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
