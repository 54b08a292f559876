//! Names the stickers of one face, without the other five. It fits the lighting to each plausible way of naming them,
//! and compares the fits. Colours are indices into [`Color::ALL`].

use std::array::from_fn;

use super::costs::{Rgb, argmin, keep_cheapest, pairs};
use super::lighting::{FaceLighting, Samples};
use super::resolve::prepare;
use super::results::{ColorError, NamedFace};
use crate::cube::Color;

const CENTER: usize = 4;
/// The search starts from each of these lamps, with each of these veils.
const WARMTHS: [f32; 4] = [-0.7, 0.0, 0.6, 1.2];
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
#[derive(Clone, Copy)]
struct Naming {
    colors: [usize; 9],
    costs: [[f32; 6]; 9],
    outlier_cost: f32,
    expanded: bool,
}

/// The colours that nine sRGB samples of one face show, given the colour of its centre.
///
/// # Errors
/// A channel outside 0–255.
pub fn name_face(samples: &[Rgb; 9], center: Color) -> Result<NamedFace, ColorError> {
    // `Samples` holds six faces, and is scaled by their mean.
    let (prepared, center) = (prepare(&from_fn(|at| samples[at % 9]))?, center as usize);
    let namings = search(&prepared, center);
    let (lowest, best) = namings[0];
    let Naming { colors, costs, outlier_cost, .. } = best;
    // A tinted lamp can explain a plain face as nearly any colour, so the other centres are tried too.
    let is_other_face = (0..6).any(|other| {
        other != center && Naming::fit(&prepared, best.renamed(center, other)).0 < lowest - CENTER_MARGIN
    });
    let is_uncertain = |at: usize| {
        let has_rival =
            |(cost, other): &(f32, Naming)| *cost < lowest + MARGIN && other.colors[at] != colors[at];
        samples[at].iter().all(|&channel| channel <= BLACK)
            || costs[at][colors[at]] > outlier_cost
            || argmin(&costs[at]) != colors[at]
            || namings.iter().any(has_rival)
            || (is_other_face && colors[at] == center)
    };
    Ok(NamedFace {
        colors: colors.map(|color| Color::ALL[color]),
        uncertain: (0..9).filter(|&at| is_uncertain(at.into())).collect(),
    })
}

/// Every naming that a best-first search tries, cheapest first.
fn search(samples: &Samples, center: usize) -> Vec<(f32, Naming)> {
    let mut namings = Vec::new();
    let add = |namings: &mut Vec<(f32, Naming)>, mut colors: [usize; 9]| {
        colors[CENTER] = center;
        if namings.iter().all(|(_, naming)| naming.colors != colors) {
            let (cost, naming) = Naming::fit(samples, colors);
            keep_cheapest(namings, usize::MAX, cost, naming);
        }
    };
    for warmth in WARMTHS {
        for veil in VEILS {
            add(
                &mut namings,
                FaceLighting::typical(samples, warmth, veil).costs().map(|costs| argmin(&costs)),
            );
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

impl Naming {
    /// The naming with these colours, and its cost.
    fn fit(samples: &Samples, colors: [usize; 9]) -> (f32, Naming) {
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

    fn renamed(&self, from: usize, to: usize) -> [usize; 9] {
        self.colors.map(|color| if color == from { to } else { color })
    }

    /// Each sticker's cheapest colour; one sticker changed to its best other colour; and one colour renamed throughout.
    fn neighbors(&self) -> Vec<[usize; 9]> {
        let mut neighbors = vec![self.costs.map(|costs| argmin(&costs))];
        for (sticker, mut costs) in self.costs.into_iter().enumerate() {
            costs[self.colors[sticker]] = f32::MAX;
            neighbors.push(from_fn(|at| if at == sticker { argmin(&costs) } else { self.colors[at] }));
        }
        for (from, to) in pairs().flat_map(|(one, other)| [(one, other), (other, one)]) {
            neighbors.push(self.renamed(from, to));
        }
        neighbors
    }
}
