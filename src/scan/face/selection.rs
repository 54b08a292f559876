//! Selects the face from the candidate grids in a picture, if one qualifies.

use super::cube_edge::is_across_edge;
use super::grid::Grid;
use super::picture::Picture;
use super::ranking::sort_by_score;
use super::scoring::ScoredGrid;
use super::surroundings::{has_row_of_wall, is_part_of_larger_face};
use crate::cube::Size;

/// The minimum score of a face. Above `CLEAR_SCORE`, a grid's tiles are beyond doubt.
const MIN_FACE_SCORE: f32 = 0.74;
const CLEAR_SCORE: f32 = 0.95;
/// The extra score that a grid needs for each unit of narrowness. From the side, even a grid that is half a sticker off
/// scores well.
const SLANT_PENALTY: f32 = 0.3;
/// If the row beyond a side scores more than this, the lattice continues there.
const CONTINUATION_SCORE: f32 = 0.62;
/// The same for a 4×4 grid. When that fills the picture, a strip of plain background beside it scores over 0.6.
const CONTINUATION_SCORE_4X4: f32 = 0.67;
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
/// Four patches in a square are common by chance. So a 2×2 grid must score more, and be larger, and the rows beyond its
/// two best sides may score only this much together.
const MIN_2X2_SCORE: f32 = 0.86;
const MIN_2X2_SIDE: f32 = 0.22;
const MAX_2X2_CONTINUATIONS: f32 = 1.25;
/// A 4×4 grid's score depends less on each row, so a 3×3×3 with some clutter beside it can reach `MIN_FACE_SCORE`.
const MIN_4X4_SCORE: f32 = 0.84;
const SLANT_PENALTY_4X4: f32 = 0.15;
/// Below this score, there is clearly no row beyond a side.
const BARE_CONTINUATION: f32 = 0.3;
/// A 2×2 grid that is less narrow than this does not lie across an edge.
const FRONTAL_NARROWNESS: f32 = 0.12;
/// In choosing among sizes, the advantage that a larger face has for each layer.
const LAYER_BONUS: f32 = 0.05;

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

    /// The grid in the picture's own pixels.
    fn grid_in(&self, picture: &Picture) -> Grid {
        self.grid.scaled(1.0 / picture.scale)
    }

    fn side(&self) -> f32 {
        self.size.layers() as f32 * self.grid.pitch()
    }

    fn is_smallest(&self) -> bool {
        self.size == Size::Two
    }

    /// Whether a grid with more layers explains this one.
    fn is_part_of(&self, other: &Candidate) -> bool {
        let extra_layers = other.size.layers() as f32 - self.size.layers() as f32;
        let distance = other.grid.distance(&self.grid);
        let pitch_ratio = other.grid.pitch() / self.grid.pitch();
        // It extends this lattice. The more there seems to be beyond this grid, the less it needs to score.
        let margin = 0.25 * self.continuations[0] + 0.1 * self.continuations[1] - 0.03;
        let extends = self.has_pitch_near(other)
            && distance < 0.75 * extra_layers + 0.2
            && other.score + margin > self.score;
        // A whole cube can pass for the hole between four patches of background.
        let is_hole = distance < 0.25 && pitch_ratio < 0.6;
        // The cells of a slanted cube make many grids of four, some with background in them.
        let overlaps = (0.72..1.4).contains(&pitch_ratio)
            && distance < 1.7 + extra_layers / 2.0
            && self.continuations[0] > BARE_CONTINUATION;
        extra_layers > 0.0
            && (extends
                || (self.is_smallest() && (is_hole || overlaps) && other.score > MIN_2X2_SCORE - 0.05))
    }

    fn has_pitch_near(&self, other: &Candidate) -> bool {
        (0.85..1.18).contains(&(other.grid.pitch() / self.grid.pitch()))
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
            && !(self.is_smallest() && own < FRONTAL_NARROWNESS)
            && other.score + TIE_MARGIN > self.score
            && (theirs > own + NARROWNESS_MARGIN || own.min(theirs) > STEEP_NARROWNESS)
    }

    /// Whether this is part of a lattice larger than itself. Such a lattice continues beyond two sides, while a reflection
    /// or an adjacent face continues beyond only one.
    fn is_in_larger_lattice(&self, all: &[Candidate]) -> bool {
        // With uneven rows, a grid does not predict the row beyond it. So also look for clear grids next to this one.
        let is_neighbour = |other: &&Candidate| {
            other.score > CLEAR_SCORE && self.has_pitch_near(other) && other.grid.distance(&self.grid) < 1.7
        };
        let neighbours = all.iter().filter(is_neighbour);
        self.continuations[1]
            > if self.size == Size::Four { CONTINUATION_SCORE_4X4 } else { CONTINUATION_SCORE }
            || (self.is_smallest() && self.continuations[0] + self.continuations[1] > MAX_2X2_CONTINUATIONS)
            || neighbours.clone().any(|one| {
                neighbours.clone().any(|other| (1.25..1.65).contains(&one.grid.distance(&other.grid)))
            })
    }
}

/// The face of one of these sizes. Candidates of other sizes only rule out their parts.
pub fn best_face(candidates: &[Candidate], sizes: &[Size], picture: &Picture) -> Option<Candidate> {
    // A caller who asks only for a 3×3×3 knows the size.
    let doubts_size = sizes != [Size::Three];
    let is_wall = |face: &Candidate| {
        let is_doubtful = face.size == Size::Four && face.score < CLEAR_SCORE;
        doubts_size && has_row_of_wall(picture, face.size, &face.grid_in(picture), is_doubtful)
    };
    let mut faces: Vec<Candidate> =
        sizes.iter().filter_map(|&size| best_of_size(candidates, size, picture, &is_wall)).collect();
    faces.retain(|face| {
        // If a larger cube stands out more but shows no face well, four patches beside it are background.
        let outshines = |other: &Candidate| {
            !other.is_smallest()
                && sizes.contains(&other.size)
                && other.score > CLEAR_SCORE
                && other.preference > face.preference
                && !is_wall(other)
        };
        let is_part = doubts_size && is_part_of_larger_face(picture, face.size, &face.grid_in(picture));
        !(is_part || (face.is_smallest() && candidates.iter().any(outshines)))
    });
    sort_by_score(&mut faces, |face| {
        face.score + face.preference + LAYER_BONUS * face.size.layers() as f32 - 0.2 * face.continuations[0]
    });
    faces.first().copied()
}

fn best_of_size(
    all: &[Candidate],
    size: Size,
    picture: &Picture,
    is_wall: &dyn Fn(&Candidate) -> bool,
) -> Option<Candidate> {
    let side = picture.width.min(picture.height) as f32 * picture.scale;
    let candidates: &Vec<Candidate> =
        &all.iter().filter(|candidate| candidate.size == size).copied().collect();
    let (larger, mut faces): (Vec<Candidate>, Vec<Candidate>) =
        candidates.iter().partition(|candidate| candidate.is_in_larger_lattice(candidates));
    let (min_score, min_side) =
        if size == Size::Two { (MIN_2X2_SCORE, MIN_2X2_SIDE) } else { (MIN_FACE_SCORE, MIN_FACE_SIDE) };
    faces.retain(|face| {
        // A larger lattice also yields skewed or coarser grids whose continuations score less. Reject those near it
        // too.
        let holds = |other: &Candidate| {
            // Two pitches from a 2×2 grid is well outside it, where a wall's tiles may be.
            let reach = if !face.is_smallest() {
                2.0
            } else if face.has_pitch_near(other) {
                1.5
            } else {
                0.5
            };
            other.score + 0.05 > face.score && other.grid.distance(&face.grid) < reach
        };
        face.score - 0.1 * face.continuations[0] > min_score + SLANT_PENALTY * face.narrowness()
            && (size != Size::Four || face.score > MIN_4X4_SCORE + SLANT_PENALTY_4X4 * face.narrowness())
            && face.side() > min_side * side
            && !larger.iter().any(holds)
            && !all.iter().any(|other| face.is_part_of(other) && !is_wall(other))
            && !is_wall(face)
    });
    sort_by_score(&mut faces, |face| face.score + face.preference - 0.2 * face.continuations[0]);
    let is_flat = |face: &Candidate| !is_across_edge(picture, size, &face.grid_in(picture));
    // If the best grid lies across an edge, find no face. A cube seen edge-on has many other grids that nearly fit.
    let best = faces.first().filter(|face| is_flat(face))?;
    let is_ambiguous = |other: &Candidate| best.is_ambiguous_with(other) && is_flat(other);
    (!faces.iter().any(is_ambiguous)).then_some(*best)
}
