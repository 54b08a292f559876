//! [`locate_cube`] and its result.

use serde::Serialize;

use super::deviation::deviations;
use super::error::LocateError;
use super::explanations::Search;
use super::ranking::{is_certain, next_face, rank};
use super::seen::SeenFaces;
use super::wrong_move::WrongMove;
use crate::cube::{Face, Fault, Layers, LegalCube, Move, Size, Stickers, Turn, inverse_moves};
use crate::search::{face_turns, simplify};

const MAX_CANDIDATES: usize = 5;

/// What the seen faces tell of a person's cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeLocation {
    /// The cube's size.
    pub size: Size,
    /// Up to five cubes that show the seen faces, the likeliest first. Empty if no few wrong moves explain them.
    pub candidates: Vec<CubeCandidate>,
    /// Whether the first candidate is far likelier than all other cubes together, listed or not.
    pub certain: bool,
    /// The centre of the face that would tell most. A cube without centres is asked for its sides in the order `FRBLUD`,
    /// but any face not yet seen will do. Absent once all six are seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub next: Option<Face>,
}

/// A cube that the person may be holding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CubeCandidate {
    /// The cube, in the letters of the start, with each centre on its own face. A cube without centres is held as the
    /// moves that were really made leave it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub facelets: Stickers,
    /// The likeliest way that it came about, in the order of the moves. Empty if nothing went wrong.
    pub wrong_moves: Vec<WrongMove>,
    /// Face turns from `facelets` to the cube after all the moves, with each centre on its own face. A cube without
    /// centres gets moves of any layers.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub rest: Vec<Move>,
}

/// Finds the cube of someone who believes that they made the first `made` of `moves` on `start`, and has shown the
/// faces `seen`. `start` may be held any way up.
///
/// # Errors
/// If `start` is impossible, `made` is more than there are moves, or a move or a face is of another size.
pub fn locate_cube(
    start: &Stickers,
    moves: &[Move],
    made: usize,
    seen: &SeenFaces,
) -> Result<CubeLocation, LocateError> {
    let size = start.size();
    check_start(start)?;
    seen.check_size(size)?;
    if let Some(at) = moves.iter().position(|each| !Layers::of(size).contains(&each.layers())) {
        return Err(LocateError::MoveForSize { size, at, name: moves[at] });
    }
    let made_moves = moves.get(..made).ok_or(LocateError::MadePastEnd { made, count: moves.len() })?;
    let meant = made_moves.iter().fold(*start, |cube, &each| cube.after(each));
    let deviations = deviations(size, moves, made);
    let cubes = rank(size, Search::new(meant, &deviations, seen).explanations());

    let candidates = cubes.iter().filter_map(|cube| {
        let explanation = cube.explanation.as_ref()?;
        let chosen = explanation.deviations.iter();
        let wrong_moves = Vec::from_iter(chosen.flat_map(|&index| deviations[index].wrong_moves(made)));
        let done = as_done(made_moves, &wrong_moves);
        let (facelets, rest) = match size.has_centers() {
            true => (cube.facelets, rest_as_face_turns(start, &done, moves)),
            false => (explanation.cube, rest_as_held(&done, moves)),
        };
        Some(CubeCandidate { facelets, wrong_moves, rest })
    });
    Ok(CubeLocation {
        size,
        candidates: candidates.take(MAX_CANDIDATES).collect(),
        certain: is_certain(&cubes, seen),
        next: next_face(size, &cubes, seen),
    })
}

/// The cube must be legal, and some way of holding a 3×3×3 must put each centre on its own face.
fn check_start(start: &Stickers) -> Result<(), Fault> {
    // Relettering, unlike turning the cube, keeps a fault's stickers where they are in `start`.
    LegalCube::new(&start.relettered().filter(|_| start.has_rotated_centers()).unwrap_or(*start)).map(drop)
}

fn as_done(meant: &[Move], wrong_moves: &[WrongMove]) -> Vec<Move> {
    let mut done = meant.to_vec();
    for wrong in wrong_moves.iter().rev() {
        done.splice(wrong.at..=wrong.at, wrong.moves.iter().copied());
    }
    done
}

/// Undoes `done` back to where it left `meant`, and goes on.
fn rest_as_held(done: &[Move], meant: &[Move]) -> Vec<Move> {
    let common = done.iter().zip(meant).take_while(|(one, other)| one == other).count();
    [&inverse_moves(&done[common..]), &meant[common..]].concat()
}

/// The same for a 3×3×3 with each centre on its own face.
fn rest_as_face_turns(start: &Stickers, done: &[Move], meant: &[Move]) -> Vec<Move> {
    let undo = turns_by_center(start, done).into_iter().rev().map(Turn::inverse);
    simplify(undo.chain(turns_by_center(start, meant))).into_iter().map(Move::from).collect()
}

/// Moves made on `start` as face turns, each named by the letter of its centre.
fn turns_by_center(start: &Stickers, moves: &[Move]) -> Vec<Turn> {
    face_turns(moves)
        .into_iter()
        .map(|turn| Turn::new(start.0[turn.face().center()], turn.quarters()))
        .collect()
}
