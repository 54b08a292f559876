//! The search for the 4×4×4: Tsai's reduction in three phases, and then the 3×3×3's two-phase search.
//!
//! Three stages feed one another: phases 1 and 2, phase 3, and the finish. They run in rounds, each for a fixed number
//! of nodes. The first round with a solution gives the usual answer, and later rounds find shorter ones.
//! `docs/method.md` explains the phases.

mod coordinate;
mod endings;
mod finish;
mod pairing;
mod phase_one;
mod phase_three;
mod phase_two;
mod pieces;
mod preparation;
mod queue;
mod shallow;
mod stack;
pub(super) mod tables;
#[cfg(test)]
mod tests;
mod turns;

use self::finish::Finish;
use self::phase_three::PhaseThree;
use self::pieces::Pieces;
use self::preparation::Preparation;
use self::shallow::Shallow;
use self::tables::{ReductionTables, Tables};
use super::TableSet;
use super::size_search::SizeSearch;
use crate::cube::{LegalCube, Move, Stickers};

// Each stage's nodes in a round. About half as many save a fifth of the usual answer's time, and add half a move.
const PREPARATION_NODES: u64 = 80_000;
const PHASE_THREE_NODES: u64 = 40_000;
const FINISH_NODES: u64 = 40_000;

/// The usual answer is seldom longer than this. A longer one from elsewhere is ignored, since it will be beaten.
const USUAL_LONGEST: usize = 45;

/// Longer than any reduction that the search comes to.
const MAX_REDUCTION: u8 = 60;

/// Phases 1 and 2 pause while phase 3 has this many cubes, which bounds the memory.
const MAX_STARTS: usize = 50_000;

/// How many nodes a stage visits between two decisions of the schedule.
const BATCH: u64 = 256;

/// How many nodes take as long as handing a reduction to the finish.
const NODES_PER_REDUCTION: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Preparation,
    PhaseThree,
    Finish,
}

#[derive(Debug)]
pub struct Search {
    tables: Tables,
    tables_3x3: TableSet,
    start: Stickers,
    shallow: Shallow,
    preparation: Preparation,
    phase_three: PhaseThree,
    finish: Finish,
    stage: Stage,
    /// The count of nodes at which the stage began.
    stage_start: u64,
    /// Whether a round has ended with a solution in hand.
    is_satisfied: bool,
    best: Option<Vec<Move>>,
    /// The length of the shortest solution, which may come from elsewhere.
    length_to_beat: Option<usize>,
    nodes: u64,
}

impl Search {
    /// `tables_3x3` must be for the half-turn metric.
    pub fn new(cube: &LegalCube, tables: &Tables, tables_3x3: TableSet) -> Search {
        let pieces = Pieces::of(&cube.lettered_by_scheme());
        Search {
            tables: tables.clone(),
            tables_3x3,
            start: *cube.stickers(),
            shallow: Shallow::new(cube.stickers(), &pieces),
            preparation: Preparation::new(&pieces),
            phase_three: PhaseThree::new(MAX_REDUCTION),
            finish: Finish::new(),
            stage: Stage::Preparation,
            stage_start: 0,
            is_satisfied: false,
            best: None,
            length_to_beat: None,
            nodes: 0,
        }
    }

    fn advance(&mut self, tables: &ReductionTables) {
        if !self.shallow.is_finished() {
            self.best = self.shallow.advance(tables);
            self.nodes += 1;
            self.stage_start = self.nodes;
            return;
        }
        let spent = self.nodes - self.stage_start;
        let (has_run, next) = match self.stage {
            Stage::Preparation => (spent < PREPARATION_NODES && self.prepare(tables), Stage::PhaseThree),
            Stage::PhaseThree => (spent < PHASE_THREE_NODES && self.reduce(tables), Stage::Finish),
            // Once there is a reduction, the first solution is near.
            Stage::Finish => {
                let has_nodes = spent < FINISH_NODES || self.length_to_beat.is_none();
                (has_nodes && self.solve_reduced(), Stage::Preparation)
            }
        };
        if !has_run {
            self.is_satisfied |= self.stage == Stage::Finish && self.length_to_beat.is_some();
            (self.stage, self.stage_start) = (next, self.nodes);
        }
    }

    /// Runs a batch of phases 1 and 2. Returns whether they have more to do.
    fn prepare(&mut self, tables: &ReductionTables) -> bool {
        let until = self.nodes + BATCH;
        if self.phase_three.count() >= MAX_STARTS {
            return false;
        }
        while self.nodes < until && !self.preparation.is_exhausted(self.phase_three.limit()) {
            self.preparation.advance(tables, &mut self.phase_three, &mut self.nodes);
        }
        self.nodes >= until
    }

    /// The same for phase 3.
    fn reduce(&mut self, tables: &ReductionTables) -> bool {
        for _ in 0..BATCH {
            let Some(found) = self.phase_three.advance(&tables.centers, &tables.pairings) else {
                return false;
            };
            self.nodes += 1;
            if let Some(turns) = found {
                self.finish.add(
                    &self.tables_3x3,
                    &self.start,
                    turns.iter().copied().map(Move::from).collect(),
                );
                // A reduction with one turn more takes as long to find, and is far less likely to give the best solution.
                self.phase_three.lower_limit(turns.len().saturating_sub(self.finish.is_full().into()) as u8);
                self.nodes += NODES_PER_REDUCTION;
                break;
            }
        }
        true
    }

    /// The same for the finish.
    fn solve_reduced(&mut self) -> bool {
        if let Some(moves) = self.finish.advance(&self.tables_3x3, self.length_to_beat, &mut self.nodes) {
            self.beat(moves.len());
            self.best = Some(moves);
        }
        !self.finish.is_empty()
    }

    /// Looks only for solutions that are shorter than `length` from now on.
    fn beat(&mut self, length: usize) {
        if self.length_to_beat.is_none_or(|earlier| length < earlier) {
            self.length_to_beat = Some(length);
            self.phase_three.lower_limit(length.saturating_sub(1) as u8);
        }
    }
}

impl SizeSearch for Search {
    fn needs_tables(&self) -> bool {
        self.tables.get().is_none()
    }

    fn build_tables(&mut self) {
        self.tables.build_some();
    }

    fn step(&mut self, nodes: u64, known_length: usize) {
        let (shared, until) = (self.tables.clone(), self.nodes.saturating_add(nodes));
        let tables = shared.get().expect("the tables are built first");
        if known_length <= USUAL_LONGEST {
            self.beat(known_length);
        }
        while self.nodes < until && !self.is_exhausted() {
            self.advance(tables);
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn best(&self) -> Option<&[Move]> {
        self.best.as_deref()
    }

    fn lower_bound(&self) -> usize {
        self.shallow.lower_bound().into()
    }

    fn may_answer(&self, length: usize) -> bool {
        self.shallow.is_finished() && (self.best.is_some() || length <= USUAL_LONGEST)
    }

    fn is_satisfied(&self) -> bool {
        self.is_satisfied
    }

    fn is_exhausted(&self) -> bool {
        let is_optimal = self.best().is_some_and(|best| best.len() == self.lower_bound());
        is_optimal
            || (self.shallow.is_finished()
                && self.preparation.is_exhausted(self.phase_three.limit())
                && self.phase_three.count() == 0
                && self.finish.is_empty())
    }
}
