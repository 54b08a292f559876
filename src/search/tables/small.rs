//! The tables that every search has: under 4 MB, and built in one go.

use super::near_solved::NearSolvedTable;
use super::phase_one::PhaseOneTables;
use super::phase_two::PhaseTwoTables;
use crate::cube::Symmetry;
use crate::search::Metric;
use crate::search::packed::Group;
use crate::search::turn_set::TurnSet;

#[derive(Debug)]
pub struct SmallTables {
    pub metric: Metric,
    pub group: Group,
    /// For each axis, the rotation that makes it the U–D axis, and the turns of its domino group.
    pub domino_turns: [(Symmetry, TurnSet); 3],
    pub phase_one: PhaseOneTables,
    pub phase_two: PhaseTwoTables,
    pub near_solved: NearSolvedTable,
}

impl SmallTables {
    pub fn build(metric: Metric) -> SmallTables {
        let group = Group::new();
        SmallTables {
            metric,
            domino_turns: Symmetry::AXES
                .map(|axis| (axis, TurnSet::ALL.retain(|turn| TurnSet::DOMINO.contains(axis.turn(turn))))),
            phase_one: PhaseOneTables::build(&group, metric),
            phase_two: PhaseTwoTables::build(&group, metric),
            near_solved: NearSolvedTable::build(&group, metric),
            group,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<SmallTables>()
            + self.phase_one.bytes()
            + self.phase_two.bytes()
            + self.near_solved.distances.len()
    }
}
