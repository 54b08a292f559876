//! The tables that every search has: under 4 MB. All but one are built before the first search.

use std::sync::OnceLock;

use super::endings::EndingTable;
use super::near_domino::NearDominoFilter;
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
    pub endings: EndingTable,
    near_domino: OnceLock<NearDominoFilter>,
    pub phase_two: PhaseTwoTables,
    pub near_solved: NearSolvedTable,
}

impl SmallTables {
    pub fn build(metric: Metric) -> SmallTables {
        let group = Group::new();
        let phase_one = PhaseOneTables::build(&group, metric);
        SmallTables {
            metric,
            domino_turns: Symmetry::AXES
                .map(|axis| (axis, TurnSet::ALL.retain(|turn| TurnSet::DOMINO.contains(axis.turn(turn))))),
            endings: EndingTable::build(&phase_one, metric),
            near_domino: OnceLock::new(),
            phase_one,
            phase_two: PhaseTwoTables::build(&group, metric),
            near_solved: NearSolvedTable::build(&group, metric),
            group,
        }
    }

    /// It is built on first use, because it takes a third as long as all the others and only long searches need it.
    #[inline]
    pub fn near_domino(&self) -> &NearDominoFilter {
        self.near_domino.get_or_init(|| NearDominoFilter::build(&self.group, &self.phase_one, self.metric))
    }

    pub fn bytes(&self) -> usize {
        size_of::<SmallTables>()
            + self.phase_one.bytes()
            + size_of_val(&self.endings.cells[..])
            + NearDominoFilter::BYTES
            + self.phase_two.bytes()
            + self.near_solved.distances.len()
    }
}
