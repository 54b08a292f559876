//! Fits six faces with known colours together into a cube.

use std::array::from_fn;
use std::collections::BTreeSet;

use super::bounds::{self, Space};
use super::costs::{Costs, Shown};
use super::face_positions::{self, NEAREST_ARRANGEMENTS, corners_of, displacement};
use super::presentation::{Labels, Presentation};
use super::rotations::distinct_rotations;
use crate::cube::geometry::Permutation;
use crate::cube::{Color, Face, Fault, Size, Stickers, faults, holdings};

/// How many cubes are listed at most. A 4×4×4 with only its centres scrambled fits together in up to 122,880 ways.
pub fn max_cubes(size: Size) -> usize {
    if size == Size::Four { 240 } else { usize::MAX }
}

/// The legal cubes that have these six faces, in any order and any way up: all, or the likeliest 240 4×4×4s. The
/// stickers keep their letters, so the centres may move. Empty if there is none, as when two centres are alike.
pub fn fit_faces(faces: &Stickers) -> Vec<Stickers> {
    let presentations = faces.relettered().map(|shown| presentations(&shown.0, Color::ALL, &[]));
    presentations.unwrap_or_default().into_iter().map(|each| Stickers(each.onto_cube(&faces.0))).collect()
}

/// The faults of a cube in which one corner was twisted.
pub const TWISTS: &[Fault] = &[Fault::Twist { clockwise: true }, Fault::Twist { clockwise: false }];

/// The presentations that make these colours a legal cube, or one with a fault of `wanted_faults` if that has any.
/// There is one for each cube. Those whose `names` are closest to the usual scheme come first.
///
/// A cube with fixed centres has white on top, and green in front if possible. Any other has its colours lettered in
/// that way, and is held as it was shown. Of those with one scheme, the nearest to how it was shown comes first.
pub fn presentations(shown: &Shown, names: [Color; 6], wanted_faults: &[Fault]) -> Vec<Presentation> {
    // The search below does not look at a 4×4×4's centres, so it may find thousands of ways that all fail by these.
    if !Stickers(*shown).has_right_counts() {
        return Vec::new();
    }
    let (size, schemes) = (shown.size(), schemes(names));
    let arrangements = if size.has_centers() { &schemes } else { &*NEAREST_ARRANGEMENTS };
    let costs: Costs = shown.map(|own| from_fn(|color| f32::from(color != own.index())));
    let space = Space { arrangements, schemes: &schemes, rotations: distinct_rotations(shown) };
    let (mut fits, mut order) = (Vec::new(), Vec::new());
    bounds::search(&costs, &space, 0.5, &mut |_, fit| {
        let distance = displacement(fit.positions_shown) + fit.rotations.cost() as usize;
        let rank = 256 * unusual_count(fit.scheme, names) + if size.has_centers() { 0 } else { distance };
        order.push((rank as u64) << 32 | fits.len() as u64);
        fits.push(fit);
        0.5
    });
    order.sort_unstable();
    let (holdings, mut listed) = (holdings(size), BTreeSet::new());
    let is_wanted = |fit: &Presentation| {
        let cube = fit.stickers(shown);
        faults(&cube).first().map_or(wanted_faults.is_empty(), |fault| wanted_faults.contains(fault))
            && listed.insert(identity(&cube, fit.scheme.map(|label| names[label]), &holdings).0)
    };
    order.into_iter().map(|key| fits[key as u32 as usize]).filter(is_wanted).take(max_cubes(size)).collect()
}

/// The same scheme, held with white on top, and green in front if possible.
pub fn held_as_usual(scheme: Labels, names: [Color; 6]) -> Labels {
    schemes(names).into_iter().find(|&held| corners_of(held) == corners_of(scheme)).unwrap_or(scheme)
}

/// Stickers that are the same for one cube, however it is held and lettered. `colors` has each letter's colour.
pub fn identity(cube: &Stickers, colors: [Color; 6], holdings: &[Permutation]) -> Stickers {
    let named = Stickers(cube.0.map(|letter| Face::ALL[colors[letter.index()] as usize]));
    Stickers(holdings.iter().map(|holding| named.permuted(holding).0).fold(named.0, Ord::min))
}

/// The 30 schemes of these colours, each with white on top, and green in front if possible.
fn schemes(names: [Color; 6]) -> Vec<Labels> {
    face_positions::arrangements(&|scheme| {
        16 * is_unusual(scheme, names, Face::U)
            + 8 * is_unusual(scheme, names, Face::F)
            + unusual_count(scheme, names)
    })
}

fn is_unusual(scheme: Labels, names: [Color; 6], face: Face) -> usize {
    usize::from(names[scheme[face.index()]] != Color::ALL[face.index()])
}

fn unusual_count(scheme: Labels, names: [Color; 6]) -> usize {
    Face::ALL.into_iter().map(|face| is_unusual(scheme, names, face)).sum()
}
