//! Scrambles that tell nothing about their cube. A solver's answer would: for a cube that is nearly solved it is
//! short, and often a known algorithm backwards.
//!
//! The first and last few turns are drawn at random, and the two phases join them on a random axis. The result counts
//! only if nothing in it cancels and it has exactly the length that all scrambles have.

use rand::{Rng, RngExt};

use super::phase_one::PhaseOne;
use super::{Viewpoint, phase_two};
use crate::cube::{Cube, Face, Symmetry, Turn};
use crate::search::packed::PackedCube;
use crate::search::turn_set::TurnSet;
use crate::search::{Metric, TableSet, Tables};

/// Every cube has a scramble this short.
const LENGTH: u8 = 20;

/// Other ends are drawn after this many nodes, since most first phases between two ends are alike.
const NODES_PER_TRY: u64 = 3_000;

/// After this many tries, a scramble gets one more turn. That bounds the time for any cube.
const TRIES_PER_LENGTH: usize = 1_000_000;

/// Random face turns that make `cube` from a solved cube. There are 20, unless a million tries find no such scramble.
pub fn random_scramble(tables: &mut Tables, cube: &Cube, rng: &mut impl Rng) -> Vec<Turn> {
    let mut tables = tables.largest(Metric::Htm);
    // With only the small tables, the same seed gives the same turns on every device.
    tables.domino = None;
    let mut phase_one = PhaseOne::default();
    (LENGTH..)
        .flat_map(|length| std::iter::repeat_n(length, TRIES_PER_LENGTH))
        .find_map(|length| try_scramble(&tables, &mut phase_one, cube, length, rng))
        .expect("longer scrambles are soon plentiful")
}

fn try_scramble(
    tables: &TableSet,
    phase_one: &mut PhaseOne,
    cube: &Cube,
    length: u8,
    rng: &mut impl Rng,
) -> Option<Vec<Turn>> {
    let small = &*tables.small;
    let axis = Symmetry::AXES[rng.random_range(0..3u8) as usize];
    let viewpoint = Viewpoint { axis, inverted: false, turns: TurnSet::ALL };
    let (opening, closing) = (random_turns(rng), random_turns(rng));
    let first_length = rng.random_range(6..=8);
    let second_length = length - first_length - (opening.len() + closing.len()) as u8;
    let after = |cube: PackedCube, turns: &[Turn]| {
        turns.iter().fold(cube, |cube, &turn| cube.then(small.group.turn(turn)))
    };
    // A scramble solves the inverse cube. Its closing serves as pre-moves.
    let inverse = small.group.conjugate(&PackedCube::from(&cube.inverse()), axis);
    let start = after(after(PackedCube::SOLVED, &closing).then(&inverse), &opening);
    phase_one.restart(tables, &start, TurnSet::ALL, first_length);
    let mut nodes = 0;
    while !phase_one.is_finished() && nodes < NODES_PER_TRY {
        let Some(first) = phase_one.advance(tables, &mut nodes) else { continue };
        if !TurnSet::after(*opening.last()?).contains(first[0]) {
            continue;
        }
        let (domino, allowed) = (after(start, first), TurnSet::after(*first.last()?));
        if let Some(second) =
            phase_two::shortest(small, &domino, TurnSet::ALL, allowed, second_length, &mut nodes)
        {
            let turns = viewpoint.to_original([&opening, first, &second, &closing].concat().into_iter());
            if turns.len() == usize::from(length) && turns_every_axis(&turns) {
                return Some(turns);
            }
        }
    }
    None
}

/// Whether each axis has a quarter turn. A scramble with none of F and B would show that it flips no edge.
fn turns_every_axis(turns: &[Turn]) -> bool {
    [Face::U, Face::R, Face::F]
        .into_iter()
        .all(|face| turns.iter().any(|&turn| (TurnSet::axis(face) - TurnSet::HALF).contains(turn)))
}

/// One to three turns, of which none cancel.
fn random_turns(rng: &mut impl Rng) -> Vec<Turn> {
    let mut allowed = TurnSet::ALL;
    let count = rng.random_range(1..=3u8);
    let mut next = || {
        let turn = allowed.nth(rng.random_range(0..allowed.size()) as usize)?;
        allowed = TurnSet::after(turn);
        Some(turn)
    };
    (0..count).filter_map(|_| next()).collect()
}
