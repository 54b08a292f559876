//! The stage `hold`, which every method starts with: it decides what the first layer is built round, and puts that
//! underneath.
//!
//! On a 3×3×3 that is the first colour's centre. On a 2×2×2 it is a corner with the first colour, which is then home
//! by definition, and whose other colours give every other corner its home.

use std::cmp::Reverse;

use super::held_cube::HeldCube;
use super::rules::StageRule;
use super::sequence::Sequence;
use crate::cube::{Face, Fault, Stickers};

/// One way to start with the first colour.
pub struct Hold {
    /// The cube before the rotation.
    pub before: HeldCube,
    /// It puts the first colour's face at the bottom.
    pub rotation: Sequence,
    /// The cube after the rotation.
    pub held: HeldCube,
    /// The homes, after the rotation, of the centre or of each corner that the layer is built round.
    pub base: Vec<Vec<u8>>,
}

impl Hold {
    /// Every way to start, the best first: one on a 3×3×3, and one to four on a 2×2×2.
    pub fn all(state: &Stickers, first: Face, first_stage: &StageRule) -> Result<Vec<Hold>, Fault> {
        let size = state.size();
        let mut holds = Vec::from_iter(HeldCube::all(state)?.into_iter().filter_map(|before| {
            let bottom = before.scheme(state).iter().position(|&color| color == first)?;
            let rotation = Sequence::rotation_to_bottom(size, Face::ALL[bottom]);
            let held = before.rotated(&rotation);
            let base = if size.has_centers() {
                vec![vec![Face::D.center() as u8]]
            } else {
                let placed = first_stage.targets.iter().filter(|target| target.is_home(&held));
                placed.flat_map(|target| target.0.clone()).collect()
            };
            (!base.is_empty()).then_some(Hold { before, rotation, held, base })
        }));
        // Colours break a tie, so that the choice does not change when the cube is turned round.
        holds.sort_by_cached_key(|hold| (Reverse(hold.merit()), hold.base_colors(state).min()));
        Ok(holds)
    }

    /// More is better. A learner who has begun underneath goes on there, unless a layer is all but finished elsewhere.
    pub fn merit(&self) -> (bool, bool, usize) {
        (self.base.len() > 2, self.rotation.moves.is_empty(), self.base.len())
    }

    /// The colours of each piece of `base`, as a bit set.
    pub fn base_colors(&self, state: &Stickers) -> impl Iterator<Item = u8> {
        let held = state.permuted(&self.rotation.permutation);
        let add = move |bits: u8, &home: &u8| bits | 1 << held.0[usize::from(home)].index();
        self.base.iter().map(move |piece| piece.iter().fold(0, add))
    }
}
