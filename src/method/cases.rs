//! Recognises a stage's cases.

use super::choice::{Choice, Focus};
use super::rules::{CaseRule, Clue, Goal, LineUp, Sign, StageRule};
use super::sequence::{SPINS, TOP_TURNS, effort};
use super::view::{View, face_of};

/// The easiest case of the first tier that has one. `finished` is the goal of the stage before.
///
/// Only one is offered, or foresight would buy a lucky next case with a turn that nothing on the cube calls for.
pub fn easiest(
    stage: &StageRule,
    finished: Goal,
    line_up: LineUp,
    tiers: &[Vec<CaseRule>],
    view: &View,
) -> Option<Choice> {
    let spins = &SPINS[..if line_up == LineUp::Top { 1 } else { 4 }];
    let top_turns = &TOP_TURNS[..if line_up == LineUp::Cube { 1 } else { 4 }];
    tiers.iter().find_map(|tier| {
        let mut choices = Vec::new();
        for (spin, top) in spins.iter().flat_map(|spin| top_turns.iter().map(move |top| (spin, top))) {
            let lined_up = view.rotated(spin).after(top);
            choices.extend(tier.iter().filter_map(|rule| {
                let rounds = || rule.algorithm.iter().cycle().take(rule.repeats).map(|(_, moves)| moves);
                let result = rounds().fold(lined_up, |view, moves| view.after(moves));
                let parts = [spin, top].into_iter().chain(rounds());
                Some(Choice {
                    focus: recognise(&rule.sign, stage, finished, &lined_up, &result)?,
                    case: rule.case,
                    algorithm: rule.algorithm.as_ref().map(|&(name, _)| name),
                    repeats: rule.repeats,
                    moves: parts.flat_map(|part| part.moves.iter().copied()).collect(),
                    line_up: spin.moves.len() + top.moves.len(),
                    spin,
                    result,
                })
            }));
        }
        choices.into_iter().min_by_key(|choice| effort(&choice.moves))
    })
}

/// What to look at, if the sign shows on `view`. `result` is the cube after the case's algorithm.
fn recognise(sign: &Sign, stage: &StageRule, finished: Goal, view: &View, result: &View) -> Option<Focus> {
    let piece = |home: &Vec<u8>| Focus::Pieces(vec![home.clone()]);
    let news = || Focus::Stickers(stage.goal.stickers().filter(|&home| !finished.covers(home)).collect());
    match sign {
        Sign::Piece { home, at } => (view.place(home[0]) == at[0]).then(|| piece(home)),
        Sign::Turned(slot) => slot[1..].contains(&view.place(slot[0])).then(|| piece(slot)),
        Sign::Stuck(slot) => {
            let mut pieces = stage.targets.iter().flat_map(|target| &target.0);
            pieces.find(|home| !slot.contains(&home[0]) && slot.contains(&view.place(home[0]))).map(piece)
        }
        Sign::Shows(clues) => {
            let holds = |clue: &Clue| {
                clue.color.is_none_or(|color| (face_of(view.home(clue.place)) == color) != clue.is_denied)
            };
            let shown = clues.iter().filter(|clue| !clue.is_denied).map(|clue| view.home(clue.place));
            clues.iter().all(holds).then(|| Focus::Stickers(shown.collect()))
        }
        Sign::Solved => stage.goal.is_reached(result).then(news),
        Sign::NearlySolved => {
            TOP_TURNS.iter().any(|top| stage.goal.is_reached(&result.after(top))).then(news)
        }
    }
}
