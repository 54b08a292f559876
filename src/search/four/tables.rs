//! The tables of the reduction. They take a fraction of a second to build, so they are never stored.

use std::sync::{Arc, Mutex, OnceLock};

use super::pairing::{PairingBuild, PairingTable};
use super::phase_one::PhaseOneTable;
use super::phase_three::CenterTable;
use super::phase_two::PhaseTwoTables;
use super::pieces::Motions;

pub struct ReductionTables {
    pub motions: Motions,
    pub phase_one: PhaseOneTable,
    pub phase_two: PhaseTwoTables,
    pub centers: CenterTable,
    pub pairings: PairingTable,
}

/// The tables, once searches have built them. Clones share them, and also a build that is under way.
#[derive(Clone, Default)]
pub struct Tables(Arc<(OnceLock<ReductionTables>, Mutex<Option<Build>>)>);

/// The tables that are finished or begun.
struct Build {
    motions: Motions,
    pairings: PairingBuild,
    phase_one: Option<PhaseOneTable>,
    phase_two: Option<PhaseTwoTables>,
}

impl Tables {
    pub fn get(&self) -> Option<&ReductionTables> {
        self.0.0.get()
    }

    /// Builds a slice of the pairing table, or one of the others.
    pub fn build_some(&self) {
        /// A few milliseconds of the pairing table.
        const EXPANSIONS: usize = 10_000;
        let (built, build) = &*self.0;
        let mut build = build.lock().expect("no build panics");
        match &mut *build {
            None if built.get().is_some() => {}
            None => {
                let motions = Motions::new();
                *build = Some(Build {
                    pairings: PairingBuild::new(&motions),
                    motions,
                    phase_one: None,
                    phase_two: None,
                });
            }
            Some(Build { pairings, .. }) if !pairings.is_finished() => pairings.step(EXPANSIONS),
            Some(Build { motions, phase_one: table @ None, .. }) => {
                *table = Some(PhaseOneTable::build(motions))
            }
            Some(Build { motions, phase_two: table @ None, .. }) => {
                *table = Some(PhaseTwoTables::build(motions))
            }
            Some(_) => {
                if let Some(Build {
                    motions,
                    pairings,
                    phase_one: Some(phase_one),
                    phase_two: Some(phase_two),
                }) = build.take()
                {
                    let (centers, pairings) = (CenterTable::build(&motions), pairings.table);
                    built.get_or_init(|| ReductionTables {
                        motions,
                        phase_one,
                        phase_two,
                        centers,
                        pairings,
                    });
                }
            }
        }
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Tables(built: {})", self.get().is_some())
    }
}
