//! Selects the face from the candidate grids in a picture, if one qualifies.

use super::cube_edge::is_across_edge;
use super::grid::{Grid, half_side};
use super::picture::Picture;
use super::ranking::sort_by_score;
use super::scoring::ScoredGrid;
use crate::cube::Size;

/// The minimum score of a face. Above `CLEAR_SCORE`, a grid's tiles are beyond doubt.
const MIN_FACE_SCORE: f32 = 0.74;
const CLEAR_SCORE: f32 = 0.95;
/// The extra score that a grid needs for each unit of narrowness. From the side, even a grid that is half a sticker off
/// scores well.
const SLANT_PENALTY: f32 = 0.3;
/// If the row beyond a side scores more than this, the lattice continues there.
const CONTINUATION_SCORE: f32 = 0.62;
/// Grids that are fewer pitches apart than this are the same. They share no sticker once they overlap by less than
/// `MIN_OVERLAP` pitches.
const MIN_DISTANCE: f32 = 0.6;
const MIN_OVERLAP: f32 = 0.9;
/// Two scores tie if they are within this.
const TIE_MARGIN: f32 = 0.04;
/// A true face is at least this much narrower than a grid that mistakes the adjacent face for one of its rows.
const NARROWNESS_MARGIN: f32 = 0.08;
/// The narrowness of a face that is seen from 37° aside.
const STEEP_NARROWNESS: f32 = 0.2;
/// The minimum side of a face, as a fraction of the picture's short side.
const MIN_FACE_SIDE: f32 = 0.18;
/// A grid is part of a larger face if a grid of that size lies over it, and scores at most this much less.
const LARGER_FACE_MARGIN: f32 = 0.15;

/// A grid that may be the face, in the original image's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub size: Size,
    pub grid: Grid,
    score: f32,
    /// The scores of the two best rows beyond its sides.
    continuations: [f32; 2],
    preference: f32,
}

impl Candidate {
    pub fn new(scored: &ScoredGrid, picture: &Picture) -> Candidate {
        let (grid, continuations) = (scored.grid.scaled(picture.scale), scored.continuations(picture));
        Candidate {
            size: scored.size,
            grid,
            score: scored.score,
            continuations: [continuations[0], continuations[1]],
            preference: scored.preference(picture.scale),
        }
    }

    fn side(&self) -> f32 {
        self.size.layers() as f32 * self.grid.pitch()
    }

    /// Whether a grid with more layers lies over this one, and fits nearly as well.
    fn is_part_of(&self, other: &Candidate) -> bool {
        other.size > self.size
            && other.score + LARGER_FACE_MARGIN > self.score
            && other.side() > 0.85 * self.side()
            && other.grid.distance(&self.grid) < half_side(other.size)
    }

    /// How foreshortened the grid is: 0 if it is seen from straight ahead.
    fn narrowness(&self) -> f32 {
        1.0 - self.grid.rotations().iter().map(Grid::aspect).fold(1.0, f32::min)
    }

    /// Whether an overlapping grid could just as well be the face. Two real faces never overlap. The wider grid may
    /// have mistaken a narrow face for one row, and if both are steep, neither can be preferred.
    fn is_ambiguous_with(&self, other: &Candidate) -> bool {
        let [own, theirs] = [self, other].map(Candidate::narrowness);
        (MIN_DISTANCE..self.size.layers() as f32 - MIN_OVERLAP).contains(&other.grid.distance(&self.grid))
            && other.score + TIE_MARGIN > self.score
            && (theirs > own + NARROWNESS_MARGIN || own.min(theirs) > STEEP_NARROWNESS)
    }

    /// Whether this is part of a lattice larger than itself. Such a lattice continues beyond two sides, while a reflection
    /// or an adjacent face continues beyond only one.
    fn is_in_larger_lattice(&self, all: &[Candidate]) -> bool {
        // With uneven rows, a grid does not predict the row beyond it. So also look for clear grids next to this one.
        let is_neighbour = |other: &&Candidate| {
            let has_similar_pitch = (0.85..1.18).contains(&(other.grid.pitch() / self.grid.pitch()));
            other.score > CLEAR_SCORE && has_similar_pitch && other.grid.distance(&self.grid) < 1.7
        };
        let neighbours = all.iter().filter(is_neighbour);
        self.continuations[1] > CONTINUATION_SCORE
            || neighbours.clone().any(|one| {
                neighbours.clone().any(|other| (1.25..1.65).contains(&one.grid.distance(&other.grid)))
            })
    }
}

/// The face of one of these sizes. Candidates of other sizes only rule out their parts.
pub fn best_face(candidates: &[Candidate], sizes: &[Size], picture: &Picture) -> Option<Candidate> {
    let mut faces: Vec<Candidate> =
        sizes.iter().filter_map(|&size| best_of_size(candidates, size, picture)).collect();
    sort_by_score(&mut faces, |face| face.score + face.preference + 0.3 * face.side().ln());
    faces.first().copied()
}

fn best_of_size(all: &[Candidate], size: Size, picture: &Picture) -> Option<Candidate> {
    let side = picture.width.min(picture.height) as f32 * picture.scale;
    let candidates: &Vec<Candidate> =
        &all.iter().filter(|candidate| candidate.size == size).copied().collect();
    let (larger, mut faces): (Vec<Candidate>, Vec<Candidate>) =
        candidates.iter().partition(|candidate| candidate.is_in_larger_lattice(candidates));
    faces.retain(|face| {
        // A larger lattice also yields skewed or coarser grids whose continuations score less. Reject those near it
        // too.
        let holds =
            |other: &Candidate| other.score + 0.05 > face.score && other.grid.distance(&face.grid) < 2.0;
        face.score - 0.1 * face.continuations[0] > MIN_FACE_SCORE + SLANT_PENALTY * face.narrowness()
            && face.side() > MIN_FACE_SIDE * side
            && !larger.iter().any(holds)
            && !all.iter().any(|other| face.is_part_of(other))
    });
    sort_by_score(&mut faces, |face| face.score + face.preference - 0.2 * face.continuations[0]);
    let is_flat = |face: &Candidate| !is_across_edge(picture, size, &face.grid.scaled(1.0 / picture.scale));
    // If the best grid lies across an edge, find no face. A cube seen edge-on has many other grids that nearly fit.
    let best = faces.first().filter(|face| is_flat(face))?;
    let is_ambiguous = |other: &Candidate| best.is_ambiguous_with(other) && is_flat(other);
    (!faces.iter().any(is_ambiguous)).then_some(*best)
}
