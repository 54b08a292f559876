//! How far along a cube is, and what a learner's own moves did to it.

use serde::Serialize;

use super::beam_search::{self, PartialSolution};
use super::error::{LessonError, stages_of};
use super::held_cube::HeldCube;
use super::hold::Hold;
use super::methods::Method;
use super::names::StageName;
use super::piece_location::PieceLocation;
use super::rules::{StageRule, finished_stages};
use super::sequence::{Sequence, count_turns, y_rotations};
use crate::cube::pieces::{EDGES, corners};
use crate::cube::{Face, LegalCube, Move, Size, Stickers};

/// What a learner's moves did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Review {
    /// The cube's size.
    pub size: Size,
    /// The stage that the cube was in before the moves; the last one for a solved cube.
    pub stage: StageName,
    /// What happened to that stage's goal.
    pub outcome: Outcome,
    /// The earliest stage whose solved pieces were moved. It is a finished stage, or `stage` itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub broken: Option<StageName>,
    /// The pieces of `broken` that were right and no longer are, as they lie in `state`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Sighting[]"))]
    pub pieces: Vec<PieceLocation>,
    /// The cube after the moves, in the same letters.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub state: Stickers,
}

/// What happened to a stage's goal. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The stage is finished.
    Reached,
    /// More of its pieces are home, or the method needs fewer steps or turns to make progress.
    Nearer,
    /// Nothing is gained, and nothing finished is lost.
    NoNearer,
    /// A finished stage or a placed piece is lost.
    Broken,
}

/// Reviews `moves` that were made on `before`, a state of a lesson. Rotations matter only in the stage `hold`.
///
/// # Errors
/// If the cube's size does not have the method, or `before` is an impossible cube.
pub fn review_attempt(
    before: &Stickers,
    moves: &[Move],
    method: Method,
    first: Face,
) -> Result<Review, LessonError> {
    let stages = stages_of(method, before.size())?;
    let state = moves.iter().fold(*before, |state, &each| state.after(each));
    let (starts, ends) = (Hold::all(before, first, stages)?, Hold::all(&state, first, stages)?);
    // The learner may be building round any of a 2×2×2's equally good corners, so the kindest review counts.
    let reviews = Hold::equally_good(&starts).iter().map(|start| {
        review_between(stages, (start, before), (start.continuation((before, moves, &state), &ends), &state))
    });
    Ok(reviews.min_by_key(|review| review.outcome).expect("a legal cube can be held"))
}

fn review_between(
    stages: &[StageRule],
    (start, before): (&Hold, &Stickers),
    (end, &state): (&Hold, &Stickers),
) -> Review {
    let size = state.size();
    // Rotate the end state so that its colours belong where the start's do. A rotation then never counts as progress.
    let scheme = start.scheme(before);
    // A block stays on the left, whatever its colours.
    let spins = if end.has_free_centers() { &[][..] } else { &y_rotations(size)[..] };
    let matching_rotation = (spins.iter())
        .map(|rotation| Sequence::new(size, [&end.rotation.moves[..], &rotation.moves].concat()))
        .find(|each| end.before.rotated(each).scheme(&state.permuted(&each.permutation)) == scheme)
        .unwrap_or_else(|| end.rotation.clone());
    let (old, new) = (start.held, end.before.rotated(&matching_rotation));

    let finished = finished_stages(stages, &old);
    let (stage_index, is_solved) = (finished.min(stages.len() - 1), finished == stages.len());
    let needs_hold = !start.rotation.moves.is_empty() && !is_solved;
    let stage = if needs_hold { StageName::Hold } else { stages[stage_index].name };
    let review = |outcome| Review { size, stage, outcome, broken: None, pieces: Vec::new(), state };
    if let Some((name, lost)) = first_broken_stage(stages, finished, &old, &new) {
        let inverse_rotation = matching_rotation.inverse();
        let locate = |piece: &Vec<u8>| {
            PieceLocation::new(
                piece.iter().map(|&home| inverse_rotation.destination(home)).collect(),
                &end.before,
                &state,
            )
        };
        return Review {
            broken: Some(name),
            pieces: lost.iter().map(locate).collect(),
            ..review(Outcome::Broken)
        };
    }
    review(match needs_hold {
        true if end.rotation.moves.is_empty() => Outcome::Reached,
        false if stages[stage_index].is_finished(&new) => Outcome::Reached,
        false if distance(stages, stage_index, &new) < distance(stages, stage_index, &old) => Outcome::Nearer,
        _ => Outcome::NoNearer,
    })
}

/// The earliest stage whose solved pieces were moved, and those pieces.
fn first_broken_stage(
    stages: &[StageRule],
    finished: usize,
    old: &HeldCube,
    new: &HeldCube,
) -> Option<(StageName, Vec<Vec<u8>>)> {
    if let Some(stage) = stages[..finished].get(finished_stages(stages, new)) {
        let edges = if new.size().has_centers() { &EDGES.stickers[..] } else { &[] };
        let corners = corners(new.size()).stickers.iter().map(|corner| &corner[..]);
        let pieces = edges.iter().map(|edge| &edge[..]).chain(corners);
        let is_lost = |piece: &&[u8]| piece.iter().any(|&home| !stage.goal.accepts(new, home));
        return Some((stage.name, pieces.filter(is_lost).map(<[u8]>::to_vec).collect()));
    }
    let stage = stages.get(finished)?;
    let mut lost = stage.placed_pieces(old);
    lost.retain(|piece| !new.are_home(piece));
    (!lost.is_empty()).then_some((stage.name, lost))
}

/// How far the stage's goal is, as a key to compare: the missing targets, then the steps and the turns that the method
/// needs to place one more target or finish the stage.
fn distance(stages: &[StageRule], stage_index: usize, held: &HeldCube) -> (usize, usize, usize) {
    let (stage, missing) = (&stages[stage_index], stages[stage_index].missing(held));
    let has_progressed = |held: &HeldCube| stage.missing(held) < missing || stage.goal.is_reached(held);
    let steps =
        &beam_search::advance(stages, stage_index, vec![PartialSolution::new(*held)], &has_progressed)[0]
            .steps;
    (missing, steps.len(), steps.iter().map(|(_, step)| count_turns(&step.moves)).sum())
}

/// How far along a cube is, if one colour is taken as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Standing"))]
#[non_exhaustive]
pub struct FaceProgress {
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
///
/// # Errors
/// If the cube's size does not have the method.
pub fn rank_first_faces(cube: &LegalCube, method: Method) -> Result<Vec<FaceProgress>, LessonError> {
    let stages = stages_of(method, cube.size())?;
    let mut ranking: Vec<FaceProgress> = Vec::new();
    for first in Face::ALL {
        let held = Hold::all(cube.stickers(), first, stages)?[0].held;
        let finished = finished_stages(stages, &held);
        let next = stages.get(finished);
        let placed = next.map_or(0, |stage| stage.placed(&held).count_ones() as usize);
        let rank = ranking.partition_point(|other| (other.finished, other.placed) >= (finished, placed));
        ranking.insert(rank, FaceProgress { first, finished, next: next.map(|stage| stage.name), placed });
    }
    Ok(ranking)
}
