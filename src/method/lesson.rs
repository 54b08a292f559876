//! A solution in stages, written out for the person who holds the cube.

use serde::{Serialize, Serializer};

use super::choice::{Choice, Focus};
use super::driver::{self, HELD};
use super::methods::Method;
use super::names::{Algorithm, BasicCase, Case, StageName};
use super::rules::{Goal, Way};
use super::sequence::{SPINS, Sequence, turns};
use super::sighting::Sighting;
use super::view::{View, face_of};
use crate::cube::{Cube, Face, Fault, Move, Stickers};

/// A solution in stages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Lesson {
    /// The method that it follows.
    pub method: Method,
    /// The colour that is solved first, as a letter of `states`.
    pub first: Face,
    /// Every move, with rotations, and in CFOP wide and slice turns.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub moves: Vec<Move>,
    /// The start, then the stickers after each move. Each sticker keeps its letter, so centres move.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub states: Vec<Stickers>,
    /// How many moves are not rotations.
    pub length: usize,
    /// Every stage of the method, covering the moves in order.
    pub stages: Vec<LessonStage>,
    /// Every algorithm of the method, used here or not, in the order of teaching.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string[]>"))]
    pub algorithms: Vec<(Algorithm, &'static [Move])>,
}

fn as_map<S: Serializer>(pairs: &[(Algorithm, &[Move])], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

/// A stage of a lesson. One with nothing to do has no steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LessonStage {
    /// What it finishes.
    pub name: StageName,
    /// The index of its first move.
    pub from: usize,
    /// The index after its last move.
    pub to: usize,
    /// `states[to]`, with `-` for each sticker that does not matter yet.
    pub goal: String,
    /// Its steps, covering its moves in order.
    pub steps: Vec<LessonStep>,
}

/// One thing to see and do. Its facts are of `states[from]`, unless they say otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LessonStep {
    /// The index of its first move.
    pub from: usize,
    /// The index after its last move.
    pub to: usize,
    /// What is recognised.
    pub case: Case,
    /// The algorithm that follows the lining up, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub algorithm: Option<Algorithm>,
    /// How many of the first moves only line up: at most one rotation, then at most one turn of the top.
    pub line_up: usize,
    /// How many times the algorithm is done; 0 without one.
    pub repeats: usize,
    /// The stickers to look at.
    pub stickers: Vec<u8>,
    /// Where each of `stickers` belongs. Empty in the last layer, where a step is about a pattern.
    pub home: Vec<u8>,
    /// The pieces that those stickers are on. Empty in `hold` and in the last layer.
    pub pieces: Vec<Sighting>,
    /// The same pieces in `states[from + lineUp]`.
    pub lined_up: Vec<Sighting>,
    /// The stickers that the stage's goal is made of, wherever they now are. The others may be faded.
    pub matters: Vec<u8>,
}

/// Solves `cube` by `method`, starting with the colour `first`. A solved cube gets no moves, not even a rotation.
pub fn solve_in_stages(cube: &Cube, method: Method, first: Face) -> Lesson {
    continue_in_stages(&cube.stickers(), method, first).expect("a checked cube is legal")
}

/// The same for a state of a lesson, whose centres may lie anywhere. The new lesson keeps its letters.
///
/// # Errors
/// The first reason why no turns can reach `state`.
pub fn continue_in_stages(state: &Stickers, method: Method, first: Face) -> Result<Lesson, Fault> {
    let (view, rules) = (View::of(state)?, method.stages());
    let center = center_of(first, state);
    let hold =
        Sequence::lowering(if Goal::new("solved").is_reached(&view) { Face::D } else { face_of(center) });
    let plan = driver::solve(rules, view.rotated(&hold));

    let (moves, states, stages) = (Vec::new(), vec![*state], Vec::new());
    let mut lesson =
        Lesson { method, first, moves, states, length: 0, stages, algorithms: algorithms(method) };
    let mut holding = Vec::new();
    if !hold.moves.is_empty() {
        let focus = Focus::Stickers(vec![center]);
        let step =
            lesson.add_step(&Choice::worked_out(BasicCase::Hold, focus, &SPINS[0], &view, &hold), HELD)?;
        holding.push(LessonStep {
            line_up: 1,
            home: HELD.stickers().collect(),
            matters: vec![center],
            ..step
        });
    }
    lesson.end_stage(StageName::Hold, HELD, holding);
    for (at, rule) in rules.iter().enumerate() {
        let choices = plan.steps.iter().filter(|(stage, _)| *stage == at);
        let steps =
            choices.map(|(_, choice)| lesson.add_step(choice, rule.goal)).collect::<Result<_, _>>()?;
        lesson.end_stage(rule.name, rule.goal, steps);
    }
    Ok(Lesson { length: turns(&lesson.moves), ..lesson })
}

/// The centre that has this colour, on a legal cube.
pub(super) fn center_of(color: Face, state: &Stickers) -> u8 {
    let center = Face::ALL.map(Face::center).into_iter().find(|&center| state.0[center] == color);
    center.expect("a legal cube has six different centres") as u8
}

fn algorithms(method: Method) -> Vec<(Algorithm, &'static [Move])> {
    let mut all: Vec<(Algorithm, &[Move])> = Vec::new();
    for stage in method.stages() {
        let Way::Cases(_, tiers) = &stage.way else { continue };
        for (name, sequence) in tiers.iter().flatten().filter_map(|case| case.algorithm.as_ref()) {
            if all.iter().all(|(known, _)| known != name) {
                all.push((*name, &sequence.moves));
            }
        }
    }
    all
}

impl Lesson {
    fn add_step(&mut self, choice: &Choice, goal: Goal) -> Result<LessonStep, Fault> {
        let from = self.moves.len();
        self.moves.extend(&choice.moves);
        let played = self.states[from].replay(&choice.moves);
        self.states.extend(&played[1..]);

        let (before, lined_up) = (&played[0], &played[choice.line_up]);
        let (view, lined_view, back) = (View::of(before)?, View::of(lined_up)?, choice.spin.inverse());
        let unspun = |homes: &[u8]| homes.iter().map(|&home| back.carry(home)).collect::<Vec<u8>>();
        let (pieces, homes) = match &choice.focus {
            Focus::Pieces(pieces) => (&pieces[..], unspun(&pieces.concat())),
            Focus::Stickers(stickers) => (&[][..], unspun(stickers)),
        };
        Ok(LessonStep {
            from,
            to: self.moves.len(),
            case: choice.case,
            algorithm: choice.algorithm,
            line_up: choice.line_up,
            repeats: choice.repeats,
            stickers: homes.iter().map(|&home| view.place(home)).collect(),
            home: if pieces.is_empty() { Vec::new() } else { homes },
            pieces: pieces.iter().map(|piece| Sighting::new(unspun(piece), &view, before)).collect(),
            lined_up: pieces
                .iter()
                .map(|piece| Sighting::new(piece.clone(), &lined_view, lined_up))
                .collect(),
            matters: (0..54).filter(|&place| goal.covers(view.home(place))).collect(),
        })
    }

    fn end_stage(&mut self, name: StageName, goal: Goal, steps: Vec<LessonStep>) {
        let (from, to) = (self.stages.last().map_or(0, |stage| stage.to), self.moves.len());
        let shown = |(sticker, color): (u8, Face)| if goal.covers(sticker) { color.letter() } else { '-' };
        self.stages.push(LessonStage {
            name,
            from,
            to,
            goal: (0..).zip(self.states[to].0).map(shown).collect(),
            steps,
        });
    }
}
