//! Which of the lattices in a picture is the face, if any is.

use super::cube_edge::is_across_edge;
use super::grid::Grid;
use super::picture::Picture;
use super::ranking::sort_by_score;
use super::scoring::ScoredGrid;

/// The score from which a grid is a face, and that from which there is no doubt of its tiles.
const MIN_FACE_SCORE: f32 = 0.74;
const CLEAR_SCORE: f32 = 0.95;
/// How much more a grid must score as it narrows. Seen from the side, a grid that is half a sticker off scores well.
const SLANT_PENALTY: f32 = 0.3;
/// The merit from which the row beyond a side is more of the same lattice.
const CONTINUATION_SCORE: f32 = 0.62;
/// How far apart, in pitches, two grids are that share some of their stickers, and how near their scores must be to tie.
const OVERLAP_DISTANCES: std::ops::Range<f32> = 0.6..2.1;
const TIE_MARGIN: f32 = 0.04;
/// How much narrower a face is than a grid that has taken the next face for one of its rows.
const NARROWNESS_MARGIN: f32 = 0.08;
/// The narrowness of a face that is seen from 37° aside.
const STEEP_NARROWNESS: f32 = 0.2;
/// The least pitch, as a share of the picture's short side.
const MIN_PITCH: f32 = 0.06;

/// Nine tiles, measured in the image's own pixels.
#[derive(Clone, Copy)]
pub struct Candidate {
    grid: Grid,
    score: f32,
    /// The merits of the two best rows beyond its sides.
    continuations: [f32; 2],
    preference: f32,
}

impl Candidate {
    pub fn new(scored: &ScoredGrid, picture: &Picture) -> Candidate {
        let (grid, continuations) = (scored.grid.scaled(picture.scale), scored.continuations(picture));
        Candidate {
            grid,
            score: scored.score,
            continuations: [continuations[0], continuations[1]],
            preference: scored.preference(picture.scale),
        }
    }

    /// 0 if it is seen from straight ahead.
    fn narrowness(&self) -> f32 {
        1.0 - self.grid.rotations().iter().map(Grid::aspect).fold(1.0, f32::min)
    }

    /// Two faces share no sticker. Of two grids that do, the wider may have taken a narrow face for a single row, and
    /// if both are steep there is no telling which is the face.
    fn is_ambiguous_with(&self, other: &Candidate) -> bool {
        let [own, theirs] = [self, other].map(Candidate::narrowness);
        OVERLAP_DISTANCES.contains(&other.grid.distance(&self.grid))
            && other.score + TIE_MARGIN > self.score
            && (theirs > own + NARROWNESS_MARGIN || own.min(theirs) > STEEP_NARROWNESS)
    }

    /// A larger lattice goes on beyond two sides; a reflection in the table, or the cube's next face, beyond one.
    fn is_in_larger_lattice(&self, all: &[Candidate]) -> bool {
        // Where the rows are uneven, each window is clear by itself though it does not foretell the next.
        let is_neighbour = |other: &&Candidate| {
            let alike = (0.85..1.18).contains(&(other.grid.pitch() / self.grid.pitch()));
            other.score > CLEAR_SCORE && alike && other.grid.distance(&self.grid) < 1.7
        };
        let neighbours = all.iter().filter(is_neighbour);
        self.continuations[1] > CONTINUATION_SCORE
            || neighbours.clone().any(|one| {
                neighbours.clone().any(|other| (1.25..1.65).contains(&one.grid.distance(&other.grid)))
            })
    }
}

pub fn best_face(candidates: &[Candidate], picture: &Picture) -> Option<Grid> {
    let side = picture.width.min(picture.height) as f32 * picture.scale;
    let (larger, mut faces): (Vec<Candidate>, Vec<Candidate>) =
        candidates.iter().partition(|candidate| candidate.is_in_larger_lattice(candidates));
    faces.retain(|face| {
        // A larger lattice also holds grids that are askew or coarser, and whose sequels are less plain.
        let holds =
            |other: &Candidate| other.score + 0.05 > face.score && other.grid.distance(&face.grid) < 2.0;
        face.score - 0.1 * face.continuations[0] > MIN_FACE_SCORE + SLANT_PENALTY * face.narrowness()
            && face.grid.pitch() > MIN_PITCH * side
            && !larger.iter().any(holds)
    });
    sort_by_score(&mut faces, |face| face.score + face.preference - 0.2 * face.continuations[0]);
    let is_flat = |face: &Candidate| !is_across_edge(picture, &face.grid.scaled(1.0 / picture.scale));
    // A cube that is seen edge-on holds many grids that nearly fit, so the next best is not trusted either.
    let best = faces.first().filter(|face| is_flat(face))?;
    let is_ambiguous = |other: &Candidate| best.is_ambiguous_with(other) && is_flat(other);
    (!faces.iter().any(is_ambiguous)).then_some(best.grid)
}
