//! Solves a stage of a person's solve again, from where they began it.

use serde::Serialize;

use super::rotations::{joined, upright, without_rotation};
use super::split::{Split, Stage};
use crate::cube::{Layers, Move, Size};
use crate::method::beam_search::{self, PartialSolution};
use crate::method::held_cube::HeldCube;
use crate::method::names::{Case, LastLayerCase};
use crate::method::rules::{Goal, Strategy};
use crate::method::sequence::{ROTATIONS, Sequence, cost, count_turns, y_rotations};
use crate::method::shortest;
use crate::search::masks::MoveSet;
use crate::search::{face_turns, simplify_moves};

/// Several pairs at once are searched to this length. Each move more takes several times as long.
const MAX_LENGTH_OF_PAIRS: usize = 11;

/// Of this many shortest ways, the easiest to turn is given.
const CHOICES: usize = 30;

type Ways = Vec<Vec<Move>>;

/// The best way to do a stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Best {
    /// It does the stage from the cube after `from` moves, as that then lies.
    #[serde(rename = "best")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub moves: Vec<Move>,
    /// The rotations with which the person began the stage, and then the same turns. An algorithm is left as it is.
    #[serde(rename = "bestAsHeld")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub as_held: Vec<Move>,
    /// How many of its moves are not rotations.
    #[serde(rename = "bestLength")]
    pub length: usize,
    /// In what sense it is the best.
    #[serde(rename = "bestKind")]
    pub kind: BestKind,
    /// The turns among which it is shortest, if they are not the six faces. They are named as in `bestAsHeld`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub turns: Option<String>,
}

/// In what sense a way is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum BestKind {
    /// It is proved that no way is shorter.
    Shortest,
    /// The usual algorithm for the case, with its turns of the top.
    Algorithm,
    /// The shortest that was found, for several pairs at once.
    Unproved,
}

/// The best way to do `stage`, and its case if it has one. `made` are the person's own moves in it.
pub fn of_stage(split: &Split, stage: &Stage, made: &[Move]) -> (Best, Option<LastLayerCase>) {
    let rule = &split.rules()[stage.rule];
    if matches!(rule.strategy, Strategy::Cases(..)) {
        let (moves, case) = algorithm(split, stage);
        let (as_held, length) = (moves.clone(), count_turns(&moves));
        return (Best { moves, as_held, length, kind: BestKind::Algorithm, turns: None }, case);
    }
    let (ways, kind) = if stage.has_pairs() {
        shortest_pairs(split, stage, made)
    } else {
        (shortest_stage(split, stage), BestKind::Shortest)
    };
    let rotations = &made[..made.iter().take_while(|each| each.layers() == Layers::Whole).count()];
    let back = Sequence::new(Size::Three, rotations.to_vec()).inverse();
    let ways = ways.into_iter().map(|moves| (without_rotation(&back, &moves), moves));
    let (held, moves) = ways.min_by_key(|(held, _)| (held.len(), cost(held))).expect("a stage can be solved");
    let as_held = if moves.is_empty() { held } else { [rotations, &held].concat() };
    let turns = (rule.turns != MoveSet::FACES).then(|| {
        // A first block's four rotations are about the axis of its wide and slice turns, so any gives the same names.
        let lying = without_rotation(search_rotations(split, stage)[0], &Vec::from_iter(rule.turns.moves()));
        MoveSet::from_iter(without_rotation(&back, &lying)).to_string()
    });
    (Best { length: moves.len(), moves, as_held, kind, turns }, None)
}

/// The lesson's moves for a case, after the shortest rotation that holds the cube as the lesson does.
fn algorithm(split: &Split, stage: &Stage) -> (Vec<Move>, Option<LastLayerCase>) {
    let (rules, cube) = (split.rules(), &split.cubes[stage.from]);
    let built = &rules[stage.rule - 1].goal;
    let keeps_shape = |spin: &&Sequence| built.stickers().all(|home| built.covers(spin.destination(home)));
    let ways = y_rotations(Size::Three).iter().filter(keeps_shape);
    let ways = ways.map(|spin| (joined(&[upright(cube), spin]), cube.after(upright(cube)).rotated(spin)));
    let (rotation, held) =
        ways.min_by_key(|(rotation, _)| rotation.moves.len()).expect("the empty spin keeps the shape");
    let is_done = |held: &HeldCube| rules[stage.rule].is_finished(held);
    let steps = &beam_search::advance(rules, stage.rule, vec![PartialSolution::new(held)], &is_done)[0].steps;
    let case = steps.iter().find_map(|(_, step)| match step.case {
        Case::LastLayer(case) => Some(case),
        Case::Basic(_) => None,
    });
    let moves = Vec::from_iter(steps.iter().flat_map(|(_, step)| step.moves.iter().copied()));
    (if moves.is_empty() { moves } else { [&rotation.moves[..], &moves].concat() }, case)
}

/// The rotations after which a stage may be searched. A first block can be built in four places round its centre.
fn search_rotations(split: &Split, stage: &Stage) -> Vec<&'static Sequence> {
    let cube = &split.cubes[stage.from];
    if stage.rule > 0 {
        return vec![upright(cube)];
    }
    let centers = split.rules()[0].goal.centers();
    ROTATIONS.iter().filter(|rotation| cube.after(rotation).are_home(&centers)).collect()
}

/// Short ways to a stage's goal, of which at least one is the shortest.
fn shortest_stage(split: &Split, stage: &Stage) -> Ways {
    let (rule, cube) = (&split.rules()[stage.rule], &split.cubes[stage.from]);
    let ways = search_rotations(split, stage).into_iter().flat_map(|rotation| {
        each_without(
            rotation,
            shortest::solutions(&cube.after(rotation), &rule.goal, rule.turns, CHOICES, None),
        )
    });
    ways.collect()
}

/// Short ways to the cross or the pairs that the person solved. If they never finished a pair, any one will do.
fn shortest_pairs(split: &Split, stage: &Stage, made: &[Move]) -> (Ways, BestKind) {
    let rotation = search_rotations(split, stage)[0];
    let cube = split.cubes[stage.from].after(rotation);
    let (before, after) = (stage.pairs_before, stage.pairs_after);
    if !stage.finished && stage.rule > 0 {
        let ways = one_more(before, 0b1111).flat_map(|pairs| cross_with(split, &cube, pairs, CHOICES, None));
        return (each_without(rotation, ways.collect()), BestKind::Shortest);
    }
    let (count, limit) = match (after & !before).count_ones() {
        0 | 1 => (CHOICES, None),
        _ => (1, Some(MAX_LENGTH_OF_PAIRS)),
    };
    let ways = cross_with(split, &cube, after, count, limit);
    if !ways.is_empty() {
        return (each_without(rotation, ways), BestKind::Shortest);
    }
    let own = face_turns(made).into_iter().map(Move::from).collect();
    let ways =
        [without_rotation(rotation, &pair_by_pair(split, cube, before, after)), own].map(simplify_moves);
    // The search has ruled out everything shorter.
    let is_proved = ways.iter().any(|moves| moves.len() == MAX_LENGTH_OF_PAIRS + 1);
    (ways.into(), if is_proved { BestKind::Shortest } else { BestKind::Unproved })
}

/// Adds the `wanted` pairs to those that are `placed`, the easiest first.
fn pair_by_pair(split: &Split, mut cube: HeldCube, mut placed: usize, wanted: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while placed != wanted {
        let ways =
            one_more(placed, wanted).map(|pairs| (cross_with(split, &cube, pairs, 1, None).concat(), pairs));
        let (next, pairs) = ways.min_by_key(|(next, _)| next.len()).expect("a pair is missing");
        moves.extend(&next);
        (cube, placed) = (cube.after(&Sequence::new(Size::Three, next)), pairs);
    }
    moves
}

/// Each set of pairs that has one of the `wanted` pairs more than `placed`.
fn one_more(placed: usize, wanted: usize) -> impl Iterator<Item = usize> {
    (0..4).map(move |pair| placed | wanted & 1 << pair).filter(move |&pairs| pairs != placed)
}

/// The shortest ways to the cross with these pairs. Goals that differ only by a spin of the cube share one table.
fn cross_with(split: &Split, cube: &HeldCube, pairs: usize, count: usize, limit: Option<usize>) -> Ways {
    let goal = split.cross_with(pairs);
    let spun = |spin: &Sequence| Vec::from_iter(goal.stickers().map(|home| spin.destination(home)));
    let goals =
        y_rotations(Size::Three).iter().map(|spin| (Goal::of_stickers(Size::Three, &spun(spin)), spin));
    let (goal, spin) = goals.min_by_key(|(goal, _)| goal.to_string()).expect("there are four");
    each_without(spin, shortest::solutions(&cube.rotated(spin), &goal, MoveSet::FACES, count, limit))
}

fn each_without(rotation: &Sequence, ways: Ways) -> Ways {
    ways.iter().map(|moves| without_rotation(rotation, moves)).collect()
}
