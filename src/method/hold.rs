//! The stage `hold`, which every method starts with: it decides what the first stage is built round, and puts that
//! underneath.
//!
//! On a 3×3×3 that is the first colour's centre. On a 2×2×2 it is a corner with the first colour, which is then home
//! by definition, and whose other colours give every other corner its home. If a method's first stage leaves the bottom
//! centre free, its turns carry the centres away. The block that is built so far then gives the homes.

use std::cmp::Reverse;

use super::held_cube::HeldCube;
use super::names::BasicCase;
use super::rules::{StageRule, finished_stages};
use super::sequence::{ROTATIONS, Sequence};
use crate::cube::{Face, Fault, Layers, Move, Scheme, Size, Stickers};

const BOTTOM_CENTER: u8 = Face::D.center() as u8;

/// One way to start with the first colour.
pub struct Hold {
    /// What the cube is held by.
    pub case: BasicCase,
    /// The cube before the rotation.
    pub before: HeldCube,
    /// It puts the first colour's face at the bottom.
    pub rotation: Sequence,
    /// The cube after the rotation.
    pub held: HeldCube,
    /// The homes, after the rotation, of the centre or of each piece that the first stage is built round.
    pub base: Vec<Vec<u8>>,
    /// How many stages are finished, and how many targets of the next are home. `None` unless the centres are free.
    progress: Option<(usize, u32)>,
}

impl Hold {
    /// Every way to start, the best first: one by a centre, one to four on a 2×2×2, and 16 where the centres are free.
    pub fn all(state: &Stickers, first: Face, stages: &[StageRule]) -> Result<Vec<Hold>, Fault> {
        let (size, cubes) = (state.size(), HeldCube::all(state)?);
        if size.has_centers() && !stages[0].goal.covers(BOTTOM_CENTER) {
            return Ok(Hold::with_free_centers(&cubes[0], state, first, stages));
        }
        let mut holds = Vec::from_iter(cubes.into_iter().filter_map(|before| {
            let bottom = before.scheme(state).iter().position(|&color| color == first)?;
            let rotation = Sequence::rotation_to_bottom(size, Face::ALL[bottom]);
            let held = before.rotated(&rotation);
            let (case, base) = match size.has_centers() {
                true => (BasicCase::Hold, vec![vec![BOTTOM_CENTER]]),
                false => (BasicCase::HoldCorner, stages[0].placed_pieces(&held)),
            };
            (!base.is_empty()).then_some(Hold { case, before, rotation, held, base, progress: None })
        }));
        // Colours break a tie, so that the choice does not change when the cube is turned round.
        holds.sort_by_cached_key(|hold| (Reverse(hold.merit()), hold.base_colors(state).min()));
        Ok(holds)
    }

    /// Each rotation and set of homes in which the first colour belongs below, and the first stage's centres are home.
    fn with_free_centers(cube: &HeldCube, state: &Stickers, first: Face, stages: &[StageRule]) -> Vec<Hold> {
        let fixed = stages[0].goal.centers();
        let (mut holds, all_homes) = (Vec::new(), cube.with_any_homes());
        for rotation in ROTATIONS.iter() {
            let goes_down = |face: &Face| rotation.destination(face.center() as u8) == BOTTOM_CENTER;
            let bottom = Face::ALL.iter().position(goes_down).expect("a rotation takes centres to centres");
            for &before in all_homes.iter().filter(|each| each.scheme(state)[bottom] == first) {
                let held = before.rotated(rotation);
                if held.are_home(&fixed) {
                    let finished = finished_stages(stages, &held);
                    let placed = stages.get(finished).map_or(0, |next| next.placed(&held).count_ones());
                    let (case, base) = match stages[0].placed_pieces(&held) {
                        built if built.is_empty() => (BasicCase::Hold, vec![vec![BOTTOM_CENTER]]),
                        built => (BasicCase::HoldBlock, built),
                    };
                    let (rotation, progress) = (rotation.clone(), Some((finished, placed)));
                    holds.push(Hold { case, before, rotation, held, base, progress });
                }
            }
        }
        // A lone square counts only if it is at the bottom left already, or beside the first colour's centre. Any other
        // is there by chance.
        holds.sort_by_cached_key(|hold| {
            let (finished, placed) = hold.progress.unwrap_or_default();
            let is_by_center = hold.held.are_home(&[BOTTOM_CENTER]);
            let is_usable = is_by_center || finished > 0 || (placed > 0 && hold.rotation.moves.is_empty());
            (Reverse((is_usable, finished, placed)), hold.rotation.moves.len())
        });
        holds
    }

    pub fn has_free_centers(&self) -> bool {
        self.progress.is_some()
    }

    /// More is better. A learner who has begun underneath goes on there, unless a layer is all but finished elsewhere.
    fn merit(&self) -> (bool, bool, usize) {
        (self.base.len() > 2, self.rotation.moves.is_empty(), self.base.len())
    }

    /// The first of `holds`, and any that a learner could as well have chosen, such as another corner of a 2×2×2.
    pub fn equally_good(holds: &[Hold]) -> &[Hold] {
        let is_alike = |hold: &&Hold| !hold.has_free_centers() && hold.merit() == holds[0].merit();
        &holds[..holds.iter().take_while(is_alike).count().max(1)]
    }

    /// The colour that belongs on each face after the rotation. `state` is the cube before it.
    pub fn scheme(&self, state: &Stickers) -> Scheme {
        self.held.scheme(&state.permuted(&self.rotation.permutation))
    }

    /// The one of `ends` that goes on with what this hold was building, once `moves` have made `state` from `before`.
    pub fn continuation<'a>(
        &self,
        (before, moves, state): (&Stickers, &[Move], &Stickers),
        ends: &'a [Hold],
    ) -> &'a Hold {
        let best = if self.has_free_centers() {
            // The cube was still to be turned over, and any side colour may then be on the left.
            if !self.rotation.moves.is_empty()
                && ends[0].rotation.moves.is_empty()
                && ends[0].progress >= self.progress
            {
                return &ends[0];
            }
            let rotations =
                Vec::from_iter(moves.iter().copied().filter(|each| each.layers() == Layers::Whole));
            ends.iter().min_by_key(|end| {
                let has_same_colors = end.scheme(state) == self.scheme(before);
                let all_rotations =
                    Sequence::new(Size::Three, [&rotations[..], &end.rotation.moves].concat());
                let lies_alike = all_rotations.permutation == self.rotation.permutation;
                // Until something is built, a block of any side colour will do.
                Reverse((
                    has_same_colors || self.case == BasicCase::Hold,
                    end.progress,
                    has_same_colors,
                    lies_alike,
                ))
            })
        } else {
            let base = Vec::from_iter(self.base_colors(before));
            let kept = |end: &Hold| end.base_colors(state).filter(|piece| base.contains(piece)).count();
            ends.iter().min_by_key(|end| Reverse(kept(end)))
        };
        best.expect("a legal cube can be held")
    }

    /// The colours of each piece of `base`, as a bit set.
    fn base_colors(&self, state: &Stickers) -> impl Iterator<Item = u8> {
        let held = state.permuted(&self.rotation.permutation);
        let add = move |bits: u8, &home: &u8| bits | 1 << held.0[usize::from(home)].index();
        self.base.iter().map(move |piece| piece.iter().fold(0, add))
    }
}
