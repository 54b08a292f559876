//! Reviews a person's solve: its method and stages, the best that each stage offered, and the moves that cancel.
//!
//! The stages are those of the method's own table. `split` finds where they end, and `best` solves each one again.

mod best;
mod log;
mod rotations;
mod split;
mod waste;

use serde::Serialize;
use strum::VariantArray;

use super::held_cube::HeldCube;
use super::methods::ReviewMethod;
use super::names::{LastLayerCase, ReviewedStageName};
use super::sequence::count_turns;
use crate::cube::{Cube, Face, Layers, Move};
pub use best::{Best, BestKind};
use split::Split;
pub use waste::Waste;

/// The review of a solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SolveReview {
    /// The method that was given, or that fits the solve best.
    pub method: ReviewMethod,
    /// The colour that was built on, as a letter of the scrambled cube.
    pub first: Face,
    /// Whether the cube ends solved, held any way up.
    pub solved: bool,
    /// How many moves are not rotations.
    pub length: usize,
    /// The sum of the stages' counts.
    pub count: usize,
    /// They cover the moves in order. None follows one that was never finished.
    pub stages: Vec<ReviewedStage>,
    /// The runs of moves that cancel or merge, in order.
    pub waste: Vec<Waste>,
}

/// A stage of a person's solve. One that was skipped has no moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReviewedStage {
    /// What it finishes.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(
            type = "'cross' | 'pair' | 'oll' | 'pll' | 'first-block' | 'second-block' | 'cmll' | 'last-six'"
        )
    )]
    pub name: ReviewedStageName,
    /// The index of its first move.
    pub from: usize,
    /// The index after its last move.
    pub to: usize,
    /// How many of its moves are not rotations.
    pub length: usize,
    /// How many moves the person made. It is `length`, unless a smart cube logged half turns or slices in two parts.
    pub count: usize,
    /// Whether its goal was reached.
    pub finished: bool,
    /// The case that an OLL, a PLL or a CMLL began with.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub case: Option<LastLayerCase>,
    /// The two side colours of each pair that went in. A cross with pairs is an x-cross.
    pub pairs: Vec<[Face; 2]>,
    /// The best way to do the same.
    #[serde(flatten)]
    pub best: Best,
}

/// Reviews `moves` that were made on `cube`. The method is detected unless it is given.
///
/// ```
/// use turnwise::{cube, method};
///
/// let scrambled = cube::read_legal("R U2 R' U' R U' R'", None)?;
/// let review = method::review_solve(&scrambled, &cube::read_moves("R U R' U R U U R'")?, None);
/// let oll = review.stages.iter().find(|stage| stage.length > 0).unwrap();
/// assert_eq!((oll.length, oll.best.length, review.waste[0].saves), (8, 7, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If a move turns layers that a 3×3×3 does not have.
pub fn review_solve(cube: &Cube, moves: &[Move], method: Option<ReviewMethod>) -> SolveReview {
    let stickers = cube.stickers();
    let methods = method.as_ref().map_or(ReviewMethod::VARIANTS, std::slice::from_ref);
    let split = Split::likeliest(&HeldCube::new(cube), moves, methods);
    let color = |home: u8| stickers.0[usize::from(split.cubes[0].position_of(home))];
    let is_log = log::is_log(moves);
    let uncounted = |run: &[Move], has_slices| if is_log { log::second_parts(run, has_slices) } else { 0 };
    let stages = split.stages.iter().map(|stage| {
        let made = &moves[stage.from..stage.to];
        let (best, case) = best::of_stage(&split, stage, made);
        // The person's slices count as the best's do: one where it may have them, and two among face turns.
        let allowed = best.turns.iter().flat_map(|_| split.rules()[stage.rule].turns.moves());
        let has_slices = allowed.chain(best.moves.iter().copied()).any(|each| each.layers() == Layers::Slice);
        let edges = split.pairs(stage.pairs_after & !stage.pairs_before).map(|pair| &pair.0[1]);
        ReviewedStage {
            name: stage.name,
            from: stage.from,
            to: stage.to,
            length: count_turns(made),
            count: count_turns(made) - uncounted(made, has_slices),
            finished: stage.finished,
            case,
            pairs: edges.map(|edge| [color(edge[0]), color(edge[1])]).collect(),
            best,
        }
    });
    let stages = Vec::from_iter(stages);
    let mut waste = waste::find(moves);
    for run in &mut waste {
        run.count_saved = run.saves.saturating_sub(uncounted(&moves[run.from..run.to], false));
    }
    SolveReview {
        method: split.method,
        first: color(Face::D.center() as u8),
        solved: split.cubes[moves.len()].stickers().is_solved(),
        length: count_turns(moves),
        count: stages.iter().map(|stage| stage.count).sum(),
        stages,
        waste,
    }
}
