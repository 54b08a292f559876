//! How far along a cube is, and what a learner's own moves did to it.

use serde::Serialize;

use super::driver::{self, Plan};
use super::lesson::center_of;
use super::methods::Method;
use super::names::StageName;
use super::rules::StageRule;
use super::sequence::{SPINS, Sequence, turns};
use super::sighting::Sighting;
use super::view::{View, face_of};
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Cube, Face, Fault, Move, Stickers};

/// What a learner's moves did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Review {
    /// The stage that the cube was in before the moves; the last one for a solved cube.
    pub stage: StageName,
    /// What became of that stage's goal.
    pub outcome: Outcome,
    /// The earliest stage with something broken: a finished one, or `stage` if only pieces placed in it are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub broken: Option<StageName>,
    /// The pieces of `broken` that were right and no longer are, as they lie in `state`.
    pub pieces: Vec<Sighting>,
    /// The cube after the moves, in the same letters.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub state: Stickers,
}

/// What became of a stage's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The stage is finished.
    Reached,
    /// More of its pieces are home, or the method needs fewer steps or turns to get on.
    Nearer,
    /// Nothing is gained, and nothing finished is lost.
    NoNearer,
    /// A finished stage or a placed piece is lost.
    Broken,
}

/// Reviews `moves` that were made on `before`, a state of a lesson. How they leave the cube held matters only in `hold`.
///
/// # Errors
/// The first reason why no turns can reach `before`.
pub fn review_attempt(
    before: &Stickers,
    moves: &[Move],
    method: Method,
    first: Face,
) -> Result<Review, Fault> {
    let (stages, state) = (method.stages(), moves.iter().fold(*before, |state, &each| state.after(each)));
    let (start, end) = (View::of(before)?, View::of(&state)?);
    let [hold, hold_again] = [before, &state].map(|each| Sequence::lowering(face_of(center_of(first, each))));
    // The end is looked at with its centres where the start has them, so that a rotation gains nothing.
    let front = before.permuted(&hold.permutation).0[Face::F.center()];
    let mut holdings = SPINS.iter().map(|spin| Sequence::new([&hold_again.moves[..], &spin.moves].concat()));
    let same_way = holdings.find(|each| state.permuted(&each.permutation).0[Face::F.center()] == front);
    let same_way = same_way.expect("one of the four sides has that centre");
    let (old, new) = (start.rotated(&hold), end.rotated(&same_way));

    let finished = finished_stages(stages, &old);
    let (at, is_solved) = (finished.min(stages.len() - 1), finished == stages.len());
    let is_holding = !hold.moves.is_empty() && !is_solved;
    let stage = if is_holding { StageName::Hold } else { stages[at].name };
    let review = |outcome| Review { stage, outcome, broken: None, pieces: Vec::new(), state };
    if let Some((name, lost)) = damage(stages, finished, &old, &new) {
        let back = same_way.inverse();
        let sight =
            |piece: &&[u8]| Sighting::new(piece.iter().map(|&home| back.carry(home)).collect(), &end, &state);
        return Ok(Review {
            broken: Some(name),
            pieces: lost.iter().map(sight).collect(),
            ..review(Outcome::Broken)
        });
    }
    Ok(review(match is_holding {
        true if hold_again.moves.is_empty() => Outcome::Reached,
        false if stages[at].goal.is_reached(&new) => Outcome::Reached,
        false if distance(stages, at, &new) < distance(stages, at, &old) => Outcome::Nearer,
        _ => Outcome::NoNearer,
    }))
}

fn finished_stages(stages: &[StageRule], view: &View) -> usize {
    stages.iter().take_while(|stage| stage.goal.is_reached(view)).count()
}

/// The earliest stage that has lost something, and the pieces lost.
fn damage<'a>(
    stages: &'a [StageRule],
    finished: usize,
    old: &View,
    new: &View,
) -> Option<(StageName, Vec<&'a [u8]>)> {
    if let Some(stage) = stages[..finished].get(finished_stages(stages, new)) {
        let pieces =
            EDGES.stickers.iter().map(|edge| &edge[..]).chain(CORNERS.stickers.iter().map(|each| &each[..]));
        let is_lost = |piece: &&[u8]| piece.iter().any(|&home| !stage.goal.accepts(new, home));
        return Some((stage.name, pieces.filter(is_lost).collect()));
    }
    let stage = stages.get(finished)?;
    let placed = stage.targets.iter().filter(|target| target.is_home(old)).flat_map(|target| &target.0);
    let lost: Vec<&[u8]> = placed.map(|piece| &piece[..]).filter(|piece| !new.are_home(piece)).collect();
    (!lost.is_empty()).then_some((stage.name, lost))
}

/// The targets missing, then the steps and the turns that the method takes to place another or to finish the stage.
fn distance(stages: &[StageRule], at: usize, view: &View) -> (usize, usize, usize) {
    let (stage, missing) = (&stages[at], stages[at].missing(view));
    let has_got_on = |view: &View| stage.missing(view) < missing || stage.goal.is_reached(view);
    let steps = &driver::advance(stages, at, vec![Plan::new(*view)], &has_got_on)[0].steps;
    (missing, steps.len(), steps.iter().map(|(_, step)| turns(&step.moves)).sum())
}

/// How far along a cube is, if one colour is taken as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Standing {
    /// The colour.
    pub first: Face,
    /// How many stages after `hold` are finished.
    pub finished: usize,
    /// The stage to do next, unless the cube is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<StageName>,
    /// How many of its edges, corners or pairs are home, if it places them one at a time.
    pub placed: usize,
}

/// All six first colours, the furthest along first. Equal ones are in the order `URFDLB`.
pub fn rank_first_faces(cube: &Cube, method: Method) -> Vec<Standing> {
    let (stages, view) = (method.stages(), View::of(&cube.stickers()).expect("a checked cube is legal"));
    let mut standings: Vec<Standing> = Vec::new();
    for first in Face::ALL {
        let view = view.rotated(&Sequence::lowering(first));
        let finished = finished_stages(stages, &view);
        let next = stages.get(finished);
        let placed = next.map_or(0, |stage| stage.placed(&view).count_ones() as usize);
        let rank = standings.partition_point(|other| (other.finished, other.placed) >= (finished, placed));
        standings.insert(rank, Standing { first, finished, next: next.map(|stage| stage.name), placed });
    }
    standings
}
