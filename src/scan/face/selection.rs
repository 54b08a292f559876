//! Which of the lattices in a picture is the face, if any is.

use super::cube_edge::is_across_edge;
use super::grid::Grid;
use super::picture::Picture;
use super::ranking::rank;
use super::scoring::Evidence;

/// The score from which a grid is a face, and that from which there is no doubt of its tiles.
const CONVINCING: f32 = 0.74;
const CLEAR: f32 = 0.95;
/// How much more a grid must score as it narrows. Seen from the side, a grid that is half a sticker off scores well.
const SLANTED: f32 = 0.3;
/// The merit from which the row beyond a side is more of the same lattice.
const SEQUEL: f32 = 0.62;
/// How far apart, in pitches, two grids are that share some of their stickers, and how near their scores must be to tie.
const OVERLAPPING: std::ops::Range<f32> = 0.6..2.1;
const AS_GOOD: f32 = 0.04;
/// How much narrower a face is than a grid that has taken the next face for one of its rows.
const NARROWER: f32 = 0.08;
/// The narrowness of a face that is seen from 37° aside.
const STEEP: f32 = 0.2;
/// The least pitch, as a share of the picture's short side.
const SMALLEST: f32 = 0.06;

/// Nine tiles, measured in the image's own pixels.
#[derive(Clone, Copy)]
pub struct Window {
    grid: Grid,
    score: f32,
    /// The merits of the two best rows beyond its sides.
    sequels: [f32; 2],
    appeal: f32,
}

impl Window {
    pub fn new(evidence: &Evidence, picture: &Picture) -> Window {
        let (grid, sequels) = (evidence.grid.scaled(picture.scale), evidence.sequels(picture));
        Window {
            grid,
            score: evidence.score,
            sequels: [sequels[0], sequels[1]],
            appeal: evidence.appeal(picture.scale),
        }
    }

    /// 0 if it is seen from straight ahead.
    fn narrowness(&self) -> f32 {
        1.0 - self.grid.turns().iter().map(Grid::aspect).fold(1.0, f32::min)
    }

    /// Two faces share no sticker. Of two grids that do, the wider may have taken a narrow face for a single row, and
    /// if both are steep there is no telling which is the face.
    fn is_contested_by(&self, other: &Window) -> bool {
        let [own, theirs] = [self, other].map(Window::narrowness);
        OVERLAPPING.contains(&other.grid.distance(&self.grid))
            && other.score + AS_GOOD > self.score
            && (theirs > own + NARROWER || own.min(theirs) > STEEP)
    }

    /// A larger lattice goes on beyond two sides; a reflection in the table, or the cube's next face, beyond one.
    fn is_in_larger(&self, all: &[Window]) -> bool {
        // Where the rows are uneven, each window is clear by itself though it does not foretell the next.
        let is_peer = |other: &&Window| {
            let alike = (0.85..1.18).contains(&(other.grid.pitch() / self.grid.pitch()));
            other.score > CLEAR && alike && other.grid.distance(&self.grid) < 1.7
        };
        let peers = all.iter().filter(is_peer);
        self.sequels[1] > SEQUEL
            || peers
                .clone()
                .any(|one| peers.clone().any(|other| (1.25..1.65).contains(&one.grid.distance(&other.grid))))
    }
}

pub fn face(windows: &[Window], picture: &Picture) -> Option<Grid> {
    let side = picture.width.min(picture.height) as f32 * picture.scale;
    let (larger, mut faces): (Vec<Window>, Vec<Window>) =
        windows.iter().partition(|window| window.is_in_larger(windows));
    faces.retain(|face| {
        // A larger lattice also holds grids that are askew or coarser, and whose sequels are less plain.
        let holds = |other: &Window| other.score + 0.05 > face.score && other.grid.distance(&face.grid) < 2.0;
        face.score - 0.1 * face.sequels[0] > CONVINCING + SLANTED * face.narrowness()
            && face.grid.pitch() > SMALLEST * side
            && !larger.iter().any(holds)
    });
    rank(&mut faces, |face| face.score + face.appeal - 0.2 * face.sequels[0]);
    let is_flat = |face: &Window| !is_across_edge(picture, &face.grid.scaled(1.0 / picture.scale));
    // A cube that is seen edge-on holds many grids that nearly fit, so the next best is not trusted either.
    let best = faces.first().filter(|face| is_flat(face))?;
    let contests = |other: &Window| best.is_contested_by(other) && is_flat(other);
    (!faces.iter().any(contests)).then_some(best.grid)
}
