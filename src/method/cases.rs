//! Recognises a stage's cases.

use super::candidate::{Candidate, Highlight};
use super::held_cube::HeldCube;
use super::rules::{CaseRule, Condition, Goal, LineUp, StageRule, StickerCheck};
use super::sequence::{cost, top_turns, y_rotations};

/// The cheapest matching case, from the first tier that has a match.
///
/// Only one is returned. Given more, the beam search would add turns just to get a lucky next case, and a learner
/// could see no reason for them.
pub fn easiest(
    stage: &StageRule,
    previous_goal: &Goal,
    line_up: LineUp,
    tiers: &[Vec<CaseRule>],
    held: &HeldCube,
) -> Option<Candidate> {
    let rotations = &y_rotations(held.size())[..if line_up == LineUp::Top { 1 } else { 4 }];
    let top_turns = &top_turns(held.size())[..if line_up == LineUp::Cube { 1 } else { 4 }];
    tiers.iter().find_map(|tier| {
        let mut candidates = Vec::new();
        for (rotation, top) in
            rotations.iter().flat_map(|rotation| top_turns.iter().map(move |top| (rotation, top)))
        {
            let lined_up = held.rotated(rotation).after(top);
            candidates.extend(tier.iter().filter_map(|rule| {
                let repetitions = || rule.algorithm.iter().cycle().take(rule.repeats).map(|(_, moves)| moves);
                let result = repetitions().fold(lined_up, |held, moves| held.after(moves));
                let parts = [rotation, top].into_iter().chain(repetitions());
                Some(Candidate {
                    highlight: recognise(&rule.condition, stage, previous_goal, &lined_up, &result)?,
                    case: rule.case,
                    algorithm: rule.algorithm.as_ref().map(|&(name, _)| name),
                    repeats: rule.repeats,
                    moves: parts.flat_map(|part| part.moves.iter().copied()).collect(),
                    line_up: rotation.moves.len() + top.moves.len(),
                    rotation,
                    result,
                })
            }));
        }
        candidates.into_iter().min_by_key(|candidate| cost(&candidate.moves))
    })
}

/// What to highlight, if `held` meets the condition. `result` is the cube after the case's algorithm.
fn recognise(
    condition: &Condition,
    stage: &StageRule,
    previous_goal: &Goal,
    held: &HeldCube,
    result: &HeldCube,
) -> Option<Highlight> {
    let piece = |home: &Vec<u8>| {
        let has_known_home = held.size().has_centers() || stage.shared_side(home, held).is_some();
        has_known_home.then(|| Highlight::Pieces(vec![home.clone()]))
    };
    let new_stickers =
        || Highlight::Stickers(stage.goal.stickers().filter(|&home| !previous_goal.covers(home)).collect());
    match condition {
        Condition::Piece { home, at } => (held.position_of(home[0]) == at[0]).then_some(home).and_then(piece),
        Condition::Misoriented(slot) => {
            slot[1..].contains(&held.position_of(slot[0])).then_some(slot).and_then(piece)
        }
        Condition::WrongSlot(slot) => {
            let mut pieces = stage.targets.iter().flat_map(|target| &target.0);
            pieces
                .find(|home| !slot.contains(&home[0]) && slot.contains(&held.position_of(home[0])))
                .and_then(piece)
        }
        Condition::Shows(checks) => {
            let holds = |check: &StickerCheck| {
                check.color.is_none_or(|color| {
                    (held.size().face_of(held.home_of(check.position).into()) == color) != check.is_negated
                })
            };
            let shown =
                checks.iter().filter(|check| !check.is_negated).map(|check| held.home_of(check.position));
            checks.iter().all(holds).then(|| Highlight::Stickers(shown.collect()))
        }
        Condition::Solved => stage.goal.is_reached(result).then(new_stickers),
        Condition::SolvedExceptTopTurn => stage.goal.is_reached_but_for_top_turn(result).then(new_stickers),
    }
}
