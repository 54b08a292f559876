//! The problem that a search solves: a start, a goal, a metric and the faces that may turn.

use xxhash_rust::xxh64::xxh64;

use super::{Faces, Metric, Options, TableSize, ThreeOnly, UnsupportedOption, solution_moves};
use crate::cube::{Cube, LegalCube, Move, Size, Stickers};

/// A start, a goal, a metric and the faces that may turn. Solutions and lower bounds hold for one question only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    start: Stickers,
    /// Without fixed centres this is the solved cube, and any six plain faces count as reaching it.
    goal: Stickers,
    /// The start of a 3×3×3 relative to its goal: the turns that solve this cube take `start` to `goal`.
    cube: Option<Cube>,
    pub(super) metric: Metric,
    pub(super) faces: Faces,
}

impl Question {
    /// The question about a 3×3×3 with all 18 turns allowed.
    pub fn new(start: &Cube, goal: &Cube, metric: Metric) -> Question {
        let cube = Some(start.relative_to(goal));
        Question { start: start.stickers(), goal: goal.stickers(), cube, metric, faces: Faces::ALL }
    }

    /// The question that [`Solver::for_cube`](super::Solver::for_cube) answers.
    ///
    /// # Errors
    /// If the cube's size lacks one of the options.
    pub fn for_cube(
        cube: &LegalCube,
        faces: Faces,
        options: &Options,
    ) -> Result<Question, UnsupportedOption> {
        let (&Options { metric, goal, tables, .. }, size) = (options, cube.size());
        if let Ok(cube) = Cube::from_stickers(cube.stickers()) {
            return Ok(Question::new(&cube, &goal, metric).with_faces(faces));
        }
        ThreeOnly::Metric.check(size, metric != Metric::Htm)?;
        ThreeOnly::Goal.check(size, goal != Cube::solved())?;
        ThreeOnly::Moves.check(size, faces != Faces::ALL)?;
        ThreeOnly::Tables.check(size, tables > Some(TableSize::Small))?;
        Ok(Question { start: *cube.stickers(), goal: Stickers::solved_of(size), cube: None, metric, faces })
    }

    /// This question with only these faces allowed to turn.
    #[must_use]
    pub fn with_faces(self, faces: Faces) -> Question {
        Question { faces, ..self }
    }

    /// The cube to start from.
    pub fn start(&self) -> &Stickers {
        &self.start
    }

    /// The cube's size.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// Whether these moves are allowed, and reach the goal when replayed on stickers.
    pub fn is_answered_by(&self, moves: &[impl Into<Move> + Copy]) -> bool {
        let is_allowed = |each: Move| {
            self.faces.turns().contains(each.turn()) && solution_moves(self.size()).any(|other| other == each)
        };
        let end = moves
            .iter()
            .try_fold(self.start, |stickers, &each| is_allowed(each.into()).then(|| stickers.after(each)));
        end.is_some_and(|end| if self.size().has_centers() { end == self.goal } else { end.is_solved() })
    }

    /// The cube whose solutions answer a question about a 3×3×3.
    pub(super) fn cube(&self) -> &Cube {
        self.cube.as_ref().expect("only the searches of the 3×3×3 ask")
    }

    /// The lower bound that parity alone gives.
    pub(super) fn parity_bound(&self) -> u8 {
        self.cube.map_or(0, |cube| self.metric.parity_bound(&cube))
    }

    /// A length that two-phase reaches for nearly any cube in milliseconds.
    pub(super) fn usual_target(&self) -> u8 {
        self.faces.pick(self.metric.pick(20, 30), self.metric.pick(23, 33))
    }

    /// The typical optimal length of a random cube.
    pub(super) fn usual_length(&self) -> u8 {
        self.faces.pick(self.metric.pick(18, 20), self.metric.pick(20, 22))
    }

    /// The ratio between the numbers of sequences at two consecutive possible lengths.
    pub(super) fn growth(&self) -> f64 {
        self.faces.pick(self.metric.pick(13.35, 9.37 * 9.37), self.metric.pick(10.68, 7.59 * 7.59))
    }

    /// The text that starts a checkpoint of format 0. `None` with five faces, which that format cannot store.
    pub(super) fn format_0_prefix(&self) -> Option<String> {
        self.faces.pick(Some(format!("{}.{}.{}.", self.start, self.goal, self.metric)), None)
    }

    /// A hash of the question. Checkpoints store it, so it must never change.
    pub(super) fn fingerprint(&self) -> u64 {
        xxh64(format!("{} {} {} {}", self.start, self.goal, self.metric, self.faces.turns().0).as_bytes(), 0)
    }
}
