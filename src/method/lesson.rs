//! A solution in stages, written out for the user who holds the cube.

use serde::{Serialize, Serializer};

use super::beam_search::{self, HOLD_GOAL};
use super::candidate::{Candidate, Highlight};
use super::held_cube::{HeldCube, face_of};
use super::methods::Method;
use super::names::{Algorithm, BasicCase, Case, StageName};
use super::piece_location::PieceLocation;
use super::rules::{Goal, Strategy};
use super::sequence::{Sequence, Y_ROTATIONS, count_turns};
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

/// One case to recognise, and its moves. The fields describe `states[from]`, unless they say otherwise.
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
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Sighting[]"))]
    pub pieces: Vec<PieceLocation>,
    /// The same pieces in `states[from + lineUp]`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Sighting[]"))]
    pub lined_up: Vec<PieceLocation>,
    /// The stickers that the stage's goal is made of, wherever they now are. The others may be faded.
    pub matters: Vec<u8>,
}

/// Solves `cube` by `method`, starting with the colour `first`. A solved cube gets no moves, not even a rotation.
pub fn solve_in_stages(cube: &Cube, method: Method, first: Face) -> Lesson {
    continue_in_stages(&cube.stickers(), method, first).expect("a checked cube is legal")
}

/// Like [`solve_in_stages`], for a state of a lesson, whose centres may lie anywhere. The new lesson keeps its letters.
///
/// # Errors
/// The first fault, if `state` is an impossible cube.
pub fn continue_in_stages(state: &Stickers, method: Method, first: Face) -> Result<Lesson, Fault> {
    let (held, rules) = (HeldCube::of(state)?, method.stages());
    let center = center_of(first, state);
    let hold = Sequence::rotation_to_bottom(if Goal::new("solved").is_reached(&held) {
        Face::D
    } else {
        face_of(center)
    });
    let partial = beam_search::solve(rules, held.rotated(&hold));

    let (moves, states, stages) = (Vec::new(), vec![*state], Vec::new());
    let mut lesson =
        Lesson { method, first, moves, states, length: 0, stages, algorithms: algorithms(method) };
    let mut hold_steps = Vec::new();
    if !hold.moves.is_empty() {
        let highlight = Highlight::Stickers(vec![center]);
        let step = lesson.add_step(
            &Candidate::intuitive(BasicCase::Hold, highlight, &Y_ROTATIONS[0], &held, &hold),
            HOLD_GOAL,
        )?;
        hold_steps.push(LessonStep {
            line_up: 1,
            home: HOLD_GOAL.stickers().collect(),
            matters: vec![center],
            ..step
        });
    }
    lesson.end_stage(StageName::Hold, HOLD_GOAL, hold_steps);
    for (at, rule) in rules.iter().enumerate() {
        let candidates = partial.steps.iter().filter(|(stage, _)| *stage == at);
        let steps = candidates
            .map(|(_, candidate)| lesson.add_step(candidate, rule.goal))
            .collect::<Result<_, _>>()?;
        lesson.end_stage(rule.name, rule.goal, steps);
    }
    Ok(Lesson { length: count_turns(&lesson.moves), ..lesson })
}

/// The centre that has this colour, on a legal cube.
pub(super) fn center_of(color: Face, state: &Stickers) -> u8 {
    let center = Face::ALL.map(Face::center).into_iter().find(|&center| state.0[center] == color);
    center.expect("a legal cube has six different centres") as u8
}

fn algorithms(method: Method) -> Vec<(Algorithm, &'static [Move])> {
    let mut all: Vec<(Algorithm, &[Move])> = Vec::new();
    for stage in method.stages() {
        let Strategy::Cases(_, tiers) = &stage.strategy else { continue };
        for (name, sequence) in tiers.iter().flatten().filter_map(|case| case.algorithm.as_ref()) {
            if all.iter().all(|(known, _)| known != name) {
                all.push((*name, &sequence.moves));
            }
        }
    }
    all
}

impl Lesson {
    fn add_step(&mut self, candidate: &Candidate, goal: Goal) -> Result<LessonStep, Fault> {
        let from = self.moves.len();
        self.moves.extend(&candidate.moves);
        let played = self.states[from].replay(&candidate.moves);
        self.states.extend(&played[1..]);

        let (before, lined_up) = (&played[0], &played[candidate.line_up]);
        let (held, held_lined_up, back) =
            (HeldCube::of(before)?, HeldCube::of(lined_up)?, candidate.rotation.inverse());
        let before_rotation =
            |homes: &[u8]| homes.iter().map(|&home| back.destination(home)).collect::<Vec<u8>>();
        let (pieces, homes) = match &candidate.highlight {
            Highlight::Pieces(pieces) => (&pieces[..], before_rotation(&pieces.concat())),
            Highlight::Stickers(stickers) => (&[][..], before_rotation(stickers)),
        };
        Ok(LessonStep {
            from,
            to: self.moves.len(),
            case: candidate.case,
            algorithm: candidate.algorithm,
            line_up: candidate.line_up,
            repeats: candidate.repeats,
            stickers: homes.iter().map(|&home| held.position_of(home)).collect(),
            home: if pieces.is_empty() { Vec::new() } else { homes },
            pieces: pieces
                .iter()
                .map(|piece| PieceLocation::new(before_rotation(piece), &held, before))
                .collect(),
            lined_up: pieces
                .iter()
                .map(|piece| PieceLocation::new(piece.clone(), &held_lined_up, lined_up))
                .collect(),
            matters: (0..54).filter(|&position| goal.covers(held.home_of(position))).collect(),
        })
    }

    fn end_stage(&mut self, name: StageName, goal: Goal, steps: Vec<LessonStep>) {
        let (from, to) = (self.stages.last().map_or(0, |stage| stage.to), self.moves.len());
        let shown = |(sticker, color): (u8, Face)| if goal.covers(sticker) { color.letter() } else { '-' };
        self.stages.push(LessonStage {
            name,
            from,
            to,
            goal: (0..).zip(self.states[to].0.iter().copied()).map(shown).collect(),
            steps,
        });
    }
}
