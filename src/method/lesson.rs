//! A solution in stages, written out for the user who holds the cube.

use serde::{Serialize, Serializer};

use super::beam_search;
use super::candidate::{Candidate, Highlight};
use super::error::{LessonError, stages_of};
use super::held_cube::HeldCube;
use super::hold::Hold;
use super::methods::Method;
use super::names::{Algorithm, BasicCase, Case, StageName};
use super::piece_location::PieceLocation;
use super::rules::{Goal, StageRule, Strategy};
use super::sequence::{count_turns, y_rotations};
use crate::cube::{Cube, Face, Move, Size, Stickers};

/// A solution in stages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Lesson {
    /// The method that it follows.
    pub method: Method,
    /// The cube's size.
    pub size: Size,
    /// The colour that is solved first, as a letter of `states`.
    pub first: Face,
    /// Every move, with rotations, and in CFOP and Roux wide and slice turns.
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
    /// How many of the first moves only line up: at most one rotation, then at most one turn of the top. `hold-block`
    /// may take two rotations.
    pub line_up: usize,
    /// How many times the algorithm is done; 0 without one.
    pub repeats: usize,
    /// The stickers to look at.
    pub stickers: Vec<u8>,
    /// Where each of `stickers` belongs. Empty in the last layer, where a step is about a pattern.
    pub home: Vec<u8>,
    /// The pieces that those stickers are on. Empty in the case `hold` and in the last layer.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Sighting[]"))]
    pub pieces: Vec<PieceLocation>,
    /// The same pieces in `states[from + lineUp]`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Sighting[]"))]
    pub lined_up: Vec<PieceLocation>,
    /// On a 2×2×2, the side colour that the step's corner shares with one that is home. It belongs beside that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub beside: Option<Face>,
    /// The stickers that the stage's goal is made of, wherever they now are. The others may be faded.
    pub matters: Vec<u8>,
}

/// Solves a 3×3×3 by `method`, starting with the colour `first`. A solved cube gets no moves, not even a rotation.
pub fn solve_in_stages(cube: &Cube, method: Method, first: Face) -> Lesson {
    continue_in_stages(&cube.stickers(), method, first).expect("the 3×3×3 has every method")
}

/// Like [`solve_in_stages`], for stickers of any size, whose centres may lie anywhere. The lesson keeps their letters.
///
/// # Errors
/// If the cube's size does not have the method, or `state` is an impossible cube.
pub fn continue_in_stages(state: &Stickers, method: Method, first: Face) -> Result<Lesson, LessonError> {
    let size = state.size();
    let rules = stages_of(method, size)?;
    let hold = Hold::all(state, first, rules)?.swap_remove(0);
    let (moves, states, stages) = (Vec::new(), vec![*state], Vec::new());
    let mut lesson =
        Lesson { size, method, first, moves, states, length: 0, stages, algorithms: algorithms(rules) };

    let needs_hold = !hold.rotation.moves.is_empty() && !state.is_solved();
    let hold_steps = Vec::from_iter(needs_hold.then(|| lesson.add_hold_step(&hold)));
    lesson.end_stage(StageName::Hold, &Goal::of_stickers(size, &hold.base.concat()), hold_steps);

    let (solution, mut held) = (beam_search::solve(rules, hold.held), hold.held);
    for (at, rule) in rules.iter().enumerate() {
        let mut steps = Vec::new();
        for (_, candidate) in solution.steps.iter().filter(|(stage, _)| *stage == at) {
            let beside = lesson.shared_color(rule, candidate, &held);
            steps.push(LessonStep { beside, ..lesson.add_step(candidate, &rule.goal, &held) });
            held = candidate.result;
        }
        lesson.end_stage(rule.name, &rule.goal, steps);
    }
    Ok(Lesson { length: count_turns(&lesson.moves), ..lesson })
}

fn algorithms(stages: &'static [StageRule]) -> Vec<(Algorithm, &'static [Move])> {
    let mut all: Vec<(Algorithm, &[Move])> = Vec::new();
    for stage in stages {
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
    fn add_hold_step(&mut self, Hold { case, before, rotation, held, base, .. }: &Hold) -> LessonStep {
        let back = rotation.inverse();
        let before_rotation = |homes: &[u8]| Vec::from_iter(homes.iter().map(|&home| back.destination(home)));
        let (size, piece) = (self.size, before_rotation(&base[0]));
        let highlight = match case {
            BasicCase::HoldCorner => Highlight::Pieces(vec![piece]),
            _ => Highlight::Stickers(before_rotation(&base.concat())),
        };
        let candidate = Candidate::intuitive(*case, highlight, &y_rotations(size)[0], before, rotation);
        let step =
            self.add_step(&candidate, &Goal::of_stickers(size, &before_rotation(&base.concat())), before);
        // The rotation only lines up, and the pieces are then as `held` has them.
        let located = |_| PieceLocation::new(base[0].clone(), held, &self.states[1]);
        let home = if size.has_centers() { base.concat() } else { step.home };
        let line_up = rotation.moves.len();
        LessonStep { line_up, lined_up: step.pieces.iter().map(located).collect(), home, ..step }
    }

    /// The next step's `beside`. `held` is the cube before it.
    fn shared_color(&self, stage: &StageRule, candidate: &Candidate, held: &HeldCube) -> Option<Face> {
        let Highlight::Pieces(pieces) = &candidate.highlight else { return None };
        let (held, state) = (held.rotated(candidate.rotation), self.states[self.moves.len()]);
        let side = stage.shared_side(&pieces[0], &held).filter(|_| !self.size.has_centers())?;
        Some(held.scheme(&state.permuted(&candidate.rotation.permutation))[side.index()])
    }

    /// `held` is the cube before the step.
    fn add_step(&mut self, candidate: &Candidate, goal: &Goal, held: &HeldCube) -> LessonStep {
        let from = self.moves.len();
        self.moves.extend(&candidate.moves);
        let played = self.states[from].replay(&candidate.moves);
        self.states.extend(&played[1..]);

        let (before, lined_up) = (&played[0], &played[candidate.line_up]);
        let line_up = &candidate.moves[..candidate.line_up];
        let held_lined_up = line_up.iter().fold(*held, |held, &each| held.after_move(each));
        let back = candidate.rotation.inverse();
        let before_rotation =
            |homes: &[u8]| homes.iter().map(|&home| back.destination(home)).collect::<Vec<u8>>();
        let (pieces, homes) = match &candidate.highlight {
            Highlight::Pieces(pieces) => (&pieces[..], before_rotation(&pieces.concat())),
            Highlight::Stickers(stickers) => (&[][..], before_rotation(stickers)),
        };
        LessonStep {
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
                .map(|piece| PieceLocation::new(before_rotation(piece), held, before))
                .collect(),
            lined_up: pieces
                .iter()
                .map(|piece| PieceLocation::new(piece.clone(), &held_lined_up, lined_up))
                .collect(),
            beside: None,
            matters: (0..self.size.stickers() as u8).filter(|&at| goal.covers(held.home_of(at))).collect(),
        }
    }

    fn end_stage(&mut self, name: StageName, goal: &Goal, steps: Vec<LessonStep>) {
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
