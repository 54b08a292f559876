//! The tables of the reduction. They are quick to build, so they are never stored.

use super::pairing::{PairingBuild, PairingTable};
use super::phase_one::PhaseOneTable;
use super::phase_three::CenterTable;
use super::phase_two::PhaseTwoTables;
use super::pieces::Motions;

/// The tables that every search of a 4×4×4 shares.
#[derive(Debug)]
pub struct FourTables {
    pub(super) motions: Motions,
    pub(super) phase_one: PhaseOneTable,
    pub(super) phase_two: PhaseTwoTables,
    pub(super) centers: CenterTable,
    pub(super) pairings: PairingTable,
}

impl FourTables {
    /// Builds them in one go.
    pub fn build() -> FourTables {
        let mut build = FourTablesBuild::new();
        while !build.step(usize::MAX) {}
        build.finish()
    }

    /// The memory that they take.
    pub fn bytes(&self) -> usize {
        self.phase_one.bytes() + self.phase_two.bytes() + self.centers.bytes() + self.pairings.bytes()
    }
}

/// Builds the tables in slices, so that the caller can show progress or cancel.
#[derive(Debug)]
pub struct FourTablesBuild {
    motions: Motions,
    pairings: PairingBuild,
}

impl FourTablesBuild {
    pub fn new() -> FourTablesBuild {
        let motions = Motions::new();
        FourTablesBuild { pairings: PairingBuild::new(&motions), motions }
    }

    /// Handles about `budget` positions. Returns whether only [`finish`](Self::finish) is left.
    pub fn step(&mut self, budget: usize) -> bool {
        self.pairings.step(budget)
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.pairings.progress()
    }

    pub fn finish(mut self) -> FourTables {
        while !self.step(usize::MAX) {}
        FourTables {
            phase_one: PhaseOneTable::build(&self.motions),
            phase_two: PhaseTwoTables::build(&self.motions),
            centers: CenterTable::build(&self.motions),
            pairings: self.pairings.table,
            motions: self.motions,
        }
    }
}
