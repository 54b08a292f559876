//! Runs any method's table: a beam search over steps, as wide as each stage's foresight.

use std::rc::Rc;

use super::choice::{Choice, Focus};
use super::names::BasicCase;
use super::rules::{Goal, StageRule, Way};
use super::sequence::{SPINS, Sequence, TURN, effort};
use super::triggers::Triggers;
use super::view::View;
use super::{cases, shortest};
use crate::cube::Face;

/// The goal of `hold`, which comes before any table's stages.
pub const HELD: Goal = Goal("-------------------------------D----------------------");

/// About what a target costs, for comparing plans that have placed different numbers of them.
const TARGET: u32 = 6 * TURN;

/// A part solution.
#[derive(Clone)]
pub struct Plan {
    pub view: View,
    /// Each step with the number of its stage.
    pub steps: Vec<(usize, Rc<Choice>)>,
    effort: u32,
}

impl Plan {
    pub fn new(view: View) -> Plan {
        Plan { view, steps: Vec::new(), effort: 0 }
    }

    fn then(&self, stage: usize, choice: Choice) -> Plan {
        let (view, effort) = (choice.result, self.effort + effort(&choice.moves));
        Plan { view, effort, steps: [&self.steps[..], &[(stage, Rc::new(choice))]].concat() }
    }
}

/// Solves a cube that is held with the first face down.
pub fn solve(stages: &[StageRule], view: View) -> Plan {
    let finish = |plans, at: usize| advance(stages, at, plans, &|view| stages[at].goal.is_reached(view));
    (0..stages.len()).fold(vec![Plan::new(view)], finish).swap_remove(0)
}

/// Adds steps of the stage `at` until every plan `is_done`. The easiest plan comes first.
pub fn advance(
    stages: &[StageRule],
    at: usize,
    mut plans: Vec<Plan>,
    is_done: &dyn Fn(&View) -> bool,
) -> Vec<Plan> {
    let stage = &stages[at];
    let finished = at.checked_sub(1).map_or(HELD, |before| stages[before].goal);
    let outlook = |plan: &Plan| plan.effort + TARGET * stage.missing(&plan.view) as u32;
    while !plans.iter().all(|plan| is_done(&plan.view)) {
        let mut easiest = Vec::new();
        let mut offer = |plan: Plan| {
            easiest.insert(easiest.partition_point(|other| outlook(other) <= outlook(&plan)), plan);
            easiest.truncate(stage.foresight);
        };
        for plan in plans {
            if is_done(&plan.view) {
                offer(plan);
            } else {
                choices(stage, finished, &plan.view).into_iter().for_each(|each| offer(plan.then(at, each)));
            }
        }
        plans = easiest;
    }
    plans
}

fn choices(stage: &StageRule, finished: Goal, view: &View) -> Vec<Choice> {
    match &stage.way {
        Way::Cases(line_up, tiers) => Vec::from_iter(cases::easiest(stage, finished, *line_up, tiers, view)),
        Way::Triggers(case, triggers) => {
            SPINS.iter().flat_map(|spin| by_triggers(stage, finished, *case, triggers, spin, view)).collect()
        }
        Way::Shortest(case, pieces) => {
            let choice = |turns: Sequence| {
                Choice::worked_out(*case, Focus::Pieces(pieces.0.clone()), &SPINS[0], view, &turns)
            };
            shortest::solutions(view, stage.goal, stage.foresight).into_iter().map(choice).collect()
        }
    }
}

/// A step for each target that triggers can bring home after `spin`.
fn by_triggers(
    stage: &StageRule,
    finished: Goal,
    case: BasicCase,
    triggers: &Triggers,
    spin: &'static Sequence,
    view: &View,
) -> Vec<Choice> {
    let view = view.rotated(spin);
    let spared = || {
        let placed = stage.targets.iter().filter(|target| target.is_home(&view));
        finished.stickers().chain(placed.flat_map(|target| target.0.concat())).collect()
    };
    let open = stage.targets.iter().enumerate().filter(|(_, target)| !target.is_home(&view));
    open.filter_map(|(number, target)| {
        let turns = triggers.way_home(&view, &target.0, (number, stage.placed(&view)), spared)?;
        let mut choice = Choice::worked_out(case, Focus::Pieces(target.0.clone()), spin, &view, &turns);
        choice.line_up += usize::from(turns.moves[0].turn().face() == Face::U);
        Some(choice)
    })
    .collect()
}
