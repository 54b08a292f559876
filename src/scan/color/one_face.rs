//! Names the stickers of one face, without the other five. It fits the lighting to each plausible way of naming them,
//! and compares the fits. Colours are indices into [`Color::ALL`].

use super::costs::{Rgb, argmin, keep_cheapest, pairs};
use super::lighting::{FaceLighting, Samples, WARMTHS};
use super::resolve::checked;
use super::results::{ColorError, NamedFace};
use crate::cube::{Color, Size};

/// The search starts from each lamp of [`WARMTHS`], with each of these veils.
const VEILS: [f32; 2] = [0.0, 0.25];
/// How many of the cheapest namings have their neighbours tried.
const EXPANSIONS: usize = 4;
/// The cost of each different colour on the face. Without it, a spare albedo would be fitted to noise.
const COLOR_COST: f32 = 1.1;
/// A sticker is uncertain if it differs in a naming that costs less than this much more than the best.
const MARGIN: f32 = 3.0;
/// The centre is uncertain if another colour for it costs this much less than the given one.
const CENTER_MARGIN: f32 = 2.0;
/// A sample with no channel above this sRGB value is too dark to have a colour.
const BLACK: f32 = 20.0;

/// A colour for each sticker, and the cost of every colour on every sticker under the lighting that fits those.
#[derive(Clone)]
struct Naming {
    colors: Vec<usize>,
    costs: Vec<[f32; 6]>,
    outlier_cost: f32,
    expanded: bool,
}

/// The colours that the 4, 9 or 16 sRGB samples of one face show. `center` is the colour of a 3×3×3's centre, if that
/// is known. Other sizes have none, and ignore it.
///
/// # Errors
/// Another number of samples, or a channel outside 0–255.
pub fn name_face(samples: &[Rgb], center: impl Into<Option<Color>>) -> Result<NamedFace, ColorError> {
    let count = samples.len();
    let size = Size::with_stickers(6 * count).ok_or(ColorError::FaceSampleCount { count })?;
    // `Samples` holds six faces, and is scaled by their mean.
    let prepared = Samples::new(&checked(&samples.repeat(6))?);
    let center = center.into().filter(|_| size.has_centers()).map(|color| color as usize);
    let namings = search(&prepared, center);
    let (lowest, ref best) = namings[0];
    let &Naming { ref colors, ref costs, outlier_cost, .. } = best;
    // A tinted lamp can explain a plain face as nearly any colour, so the other centres are tried too.
    let is_other_face = center.is_some_and(|center| {
        (0..6).any(|other| {
            other != center && Naming::fit(&prepared, best.renamed(center, other)).0 < lowest - CENTER_MARGIN
        })
    });
    let is_uncertain = |at: usize| {
        let has_rival =
            |(cost, other): &(f32, Naming)| *cost < lowest + MARGIN && other.colors[at] != colors[at];
        samples[at].iter().all(|&channel| channel <= BLACK)
            || costs[at][colors[at]] > outlier_cost
            || argmin(&costs[at]) != colors[at]
            || namings.iter().any(has_rival)
            || (is_other_face && Some(colors[at]) == center)
    };
    Ok(NamedFace {
        colors: colors.iter().map(|&color| Color::ALL[color]).collect(),
        uncertain: (0..count as u8).filter(|&at| is_uncertain(at.into())).collect(),
    })
}

/// Every naming that a best-first search tries, cheapest first.
fn search(samples: &Samples, center: Option<usize>) -> Vec<(f32, Naming)> {
    let mut namings = Vec::new();
    let add = |namings: &mut Vec<(f32, Naming)>, mut colors: Vec<usize>| {
        if let Some(center) = center {
            colors[samples.size().per_face() / 2] = center;
        }
        if namings.iter().all(|(_, naming)| naming.colors != colors) {
            let (cost, naming) = Naming::fit(samples, colors);
            keep_cheapest(namings, usize::MAX, cost, naming);
        }
    };
    for warmth in WARMTHS {
        for veil in VEILS {
            add(&mut namings, cheapest_colors(&FaceLighting::typical(samples, warmth, veil).costs()));
        }
    }
    for _ in 0..EXPANSIONS {
        let Some((_, naming)) = namings.iter_mut().find(|(_, naming)| !naming.expanded) else { break };
        naming.expanded = true;
        for colors in naming.neighbors() {
            add(&mut namings, colors);
        }
    }
    namings
}

fn cheapest_colors(costs: &[[f32; 6]]) -> Vec<usize> {
    costs.iter().map(|costs| argmin(costs)).collect()
}

impl Naming {
    /// The naming with these colours, and its cost.
    fn fit(samples: &Samples, colors: Vec<usize>) -> (f32, Naming) {
        let lighting = FaceLighting::fit(samples, &colors);
        let color_count = (0..6).filter(|color| colors.contains(color)).count();
        let cost = lighting.cost(&colors) + COLOR_COST * color_count as f32;
        (
            cost,
            Naming {
                colors,
                costs: lighting.costs(),
                outlier_cost: lighting.outlier_cost(),
                expanded: false,
            },
        )
    }

    fn renamed(&self, from: usize, to: usize) -> Vec<usize> {
        self.colors.iter().map(|&color| if color == from { to } else { color }).collect()
    }

    /// Each sticker's cheapest colour; one sticker changed to its best other colour; and one colour renamed throughout.
    fn neighbors(&self) -> Vec<Vec<usize>> {
        let mut neighbors = vec![cheapest_colors(&self.costs)];
        for (sticker, mut costs) in self.costs.iter().copied().enumerate() {
            costs[self.colors[sticker]] = f32::MAX;
            let mut colors = self.colors.clone();
            colors[sticker] = argmin(&costs);
            neighbors.push(colors);
        }
        for (from, to) in pairs().flat_map(|(one, other)| [(one, other), (other, one)]) {
            neighbors.push(self.renamed(from, to));
        }
        neighbors
    }
}
