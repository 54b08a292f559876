//! The ways to hold a cube for a step that must keep what earlier steps have built.

use std::cmp::Reverse;

use super::{Cache, Hold, Mask, Options, labels, reachability};
use crate::cube::{Cube, Face};

/// One way to go on. Search for `mask.and(&keep)` with this `hold` and these `colors`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextHolding {
    /// The rotation to make first.
    pub hold: &'static Hold,
    /// As [`Options::colors`](field@Options::colors). It differs from `hold` if the centres have moved away from what is
    /// built.
    pub colors: &'static Hold,
    /// What is built, as a mask for this holding.
    pub keep: Mask,
    /// Whether the goal asks for more than `keep`.
    pub adds: bool,
}

/// The holdings in which `options.mask` adds to what is built. Each has a different goal, and they are in the order of
/// their rotations, after the holding of what is built.
///
/// They are the holdings whose goal includes all that is built, as four x-crosses include a cross. If none of those
/// adds to it, they are the holdings with the same colour underneath.
///
/// `keep` is what is built, in the holding of `options`. Without it, that is the named masks that the cube meets with one
/// colour underneath. If it meets none, there are no holdings.
pub fn next_holdings(
    cube: &Cube,
    keep: Option<Mask>,
    options: &Options,
    cache: &mut Cache,
) -> Vec<NextHolding> {
    let given = keep.map(|keep| (keep, options.colors.as_ref().unwrap_or(&options.hold)));
    let Some((built, built_colors)) = given.or_else(|| find_built(cube)) else { return Vec::new() };
    let mut holdings: Vec<NextHolding> = Hold::all()
        .iter()
        .map(|colors| {
            let keep = built.reheld(built_colors, colors);
            let adds = keep.and(&options.mask) != keep;
            NextHolding { hold: best_hold(cube, &keep, colors, options, cache), colors, keep, adds }
        })
        .collect();
    // The given holding stands for all that have its goal, because the allowed moves were chosen for it.
    holdings.sort_by_key(|each| (!each.colors.is_same(built_colors), each.hold.rotation().len()));

    let mask = options.mask;
    let includes_built = |each: &NextHolding| mask.and(&each.keep) == mask;
    if holdings.iter().any(|each| includes_built(each) && each.adds) {
        holdings.retain(includes_built);
    } else {
        holdings.retain(|each| each.colors.face_at(Face::D) == built_colors.face_at(Face::D));
    }

    let mut goals = Vec::new();
    holdings.retain(|each| {
        let goal = mask.and(&each.keep).reheld(each.colors, &Hold::default()).labels();
        let is_new = !goals.contains(&goal);
        goals.push(goal);
        is_new
    });
    holdings
}

/// The largest named mask that the cube meets, joined with all that have the same colour underneath, and its holding.
/// One that lies at the bottom comes first, because the others may be there by chance.
fn find_built(cube: &Cube) -> Option<(Mask, &'static Hold)> {
    let mut met = Vec::new();
    for hold in Hold::all() {
        for mask in (1..Mask::NAMED.len()).map(Mask::named) {
            let fitting = Hold::all().iter().filter(|colors| mask.count_misplaced(cube, hold, colors) == 0);
            met.extend(fitting.map(|colors| (mask, hold, colors)));
        }
    }
    let size = |mask: &Mask| (0..54).filter(|&home| mask.matters(home)).count();
    let &(largest, _, colors) =
        met.iter().min_by_key(|(mask, hold, _)| (hold.face_at(Face::D) != Face::D, Reverse(size(mask))))?;
    met.retain(|(_, _, own)| own.face_at(Face::D) == colors.face_at(Face::D));
    Some((met.iter().fold(largest, |all, (mask, _, own)| all.and(&mask.reheld(own, colors))), colors))
}

/// The hold that has most of `keep` in its place, of those from which the moves can bring the goal's centres home.
fn best_hold(
    cube: &Cube,
    keep: &Mask,
    colors: &'static Hold,
    options: &Options,
    cache: &mut Cache,
) -> &'static Hold {
    let goal = options.mask.and(keep).labels();
    let start = labels::carried(cube, &colors.unrotated(&goal));
    let possible = Hold::all().iter().filter(|hold| {
        options.mask.is_any_way_up()
            || reachability::centers_reach(&hold.rotated(&start), &goal, options.moves, cache)
    });
    possible.min_by_key(|&hold| (keep.count_misplaced(cube, hold, colors), hold != colors)).unwrap_or(colors)
}
