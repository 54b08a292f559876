//! Chooses the steps of any method, by a beam search with each stage's `beam_width`.

use std::rc::Rc;

use super::candidate::{Candidate, Highlight};
use super::held_cube::HeldCube;
use super::names::BasicCase;
use super::rules::{Focus, Goal, ShortestStep, StageRule, Strategy, finished_stages};
use super::sequence::{Sequence, TURN_COST, cost, y_rotations};
use super::triggers::Triggers;
use super::{cases, shortest};
use crate::cube::Face;

/// The estimated cost of one target, for comparing partial solutions that have placed different numbers of targets.
const TARGET_COST: u32 = 6 * TURN_COST;

/// The steps so far, and the cube after them.
#[derive(Clone)]
pub struct PartialSolution {
    pub held: HeldCube,
    /// Each step with the index of its stage.
    pub steps: Vec<(usize, Rc<Candidate>)>,
    cost: u32,
}

impl PartialSolution {
    pub fn new(held: HeldCube) -> PartialSolution {
        PartialSolution { held, steps: Vec::new(), cost: 0 }
    }

    fn then(&self, stage: usize, candidate: Candidate) -> PartialSolution {
        let (held, cost) = (candidate.result, self.cost + cost(&candidate.moves));
        PartialSolution { held, cost, steps: [&self.steps[..], &[(stage, Rc::new(candidate))]].concat() }
    }
}

/// Solves a cube that is held with the first face down.
pub fn solve(stages: &[StageRule], held: HeldCube) -> PartialSolution {
    let finish = |beam, stage_index: usize| {
        advance(stages, stage_index, beam, &|held| stages[stage_index].goal.is_reached(held))
    };
    (finished_stages(stages, &held)..stages.len())
        .fold(vec![PartialSolution::new(held)], finish)
        .swap_remove(0)
}

/// Adds steps of one stage until every partial solution `is_done`. Returns them cheapest first.
pub fn advance(
    stages: &[StageRule],
    stage_index: usize,
    mut beam: Vec<PartialSolution>,
    is_done: &dyn Fn(&HeldCube) -> bool,
) -> Vec<PartialSolution> {
    let stage = &stages[stage_index];
    let nothing = Goal::of_stickers(beam[0].held.size(), &[]);
    let previous_goal = stage_index.checked_sub(1).map_or(&nothing, |before| &stages[before].goal);
    let estimated_cost =
        |partial: &PartialSolution| partial.cost + TARGET_COST * stage.missing(&partial.held) as u32;
    while !beam.iter().all(|partial| is_done(&partial.held)) {
        let mut next_beam = Vec::new();
        let mut offer = |partial: PartialSolution| {
            next_beam.insert(
                next_beam.partition_point(|other| estimated_cost(other) <= estimated_cost(&partial)),
                partial,
            );
            next_beam.truncate(stage.beam_width);
        };
        for partial in beam {
            if is_done(&partial.held) {
                offer(partial);
            } else {
                candidates(stage, previous_goal, &partial.held)
                    .into_iter()
                    .for_each(|each| offer(partial.then(stage_index, each)));
            }
        }
        beam = next_beam;
    }
    beam
}

fn candidates(stage: &StageRule, previous_goal: &Goal, held: &HeldCube) -> Vec<Candidate> {
    match &stage.strategy {
        Strategy::Cases(line_up, tiers) => {
            Vec::from_iter(cases::easiest(stage, previous_goal, *line_up, tiers, held))
        }
        Strategy::Triggers(case, triggers) => y_rotations(held.size())
            .iter()
            .flat_map(|rotation| trigger_candidates(stage, previous_goal, *case, triggers, rotation, held))
            .collect(),
        Strategy::Shortest(tiers) => {
            let is_ready = |step: &&ShortestStep| step.start.is_reached(held);
            let tier = tiers.iter().find(|tier| tier.iter().any(|step| is_ready(&step)));
            let steps = tier.into_iter().flatten().filter(is_ready);
            steps.flat_map(|step| shortest_candidates(stage, step, held)).collect()
        }
    }
}

/// As many of the shortest ways to do `step` as the beam holds.
fn shortest_candidates(stage: &StageRule, step: &ShortestStep, held: &HeldCube) -> Vec<Candidate> {
    let candidate = |turns: Sequence| {
        let highlight = match &step.focus {
            Focus::Pieces(pieces) => Highlight::Pieces(pieces.0.clone()),
            Focus::Misplaced => Highlight::Stickers(
                step.goal.stickers().filter(|&home| !step.goal.accepts(held, home)).collect(),
            ),
        };
        Candidate::intuitive(step.case, highlight, &y_rotations(held.size())[0], held, &turns)
    };
    let found = shortest::solutions(held, &step.goal, stage.turns, stage.beam_width, None);
    found.into_iter().map(|moves| candidate(Sequence::new(held.size(), moves))).collect()
}

/// A step for each target that triggers can bring home after `rotation`.
fn trigger_candidates(
    stage: &StageRule,
    previous_goal: &Goal,
    case: BasicCase,
    triggers: &Triggers,
    rotation: &'static Sequence,
    held: &HeldCube,
) -> Vec<Candidate> {
    let held = held.rotated(rotation);
    let preserved = || previous_goal.stickers().chain(stage.placed_pieces(&held).concat()).collect();
    let unsolved = stage.targets.iter().enumerate().filter(|(_, target)| !target.is_home(&held));
    unsolved
        .filter_map(|(number, target)| {
            let turns = triggers.solve_pieces(&held, &target.0, (number, stage.placed(&held)), preserved)?;
            let mut candidate =
                Candidate::intuitive(case, Highlight::Pieces(target.0.clone()), rotation, &held, &turns);
            candidate.line_up += usize::from(turns.moves[0].turn().face() == Face::U);
            Some(candidate)
        })
        .collect()
}
