//! The search for the 4×4×4: Tsai's reduction in three phases, and then the 3×3×3's two-phase search.
//!
//! Three stages feed one another: phases 1 and 2, phase 3, and the finish. They run in rounds, each for a fixed number of
//! nodes. One round gives the usual answer, and later rounds find shorter ones. `docs/method.md` explains the phases.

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
mod tables;
mod turns;

use std::sync::Arc;

use self::finish::Finish;
use self::phase_three::PhaseThree;
use self::pieces::Pieces;
use self::preparation::Preparation;
use self::shallow::Shallow;
pub use self::tables::{FourTables, FourTablesBuild};
use super::TableSet;
use crate::cube::{LegalCube, Move, Stickers};

const PREPARATION_NODES: u64 = 150_000;
const PHASE_THREE_NODES: u64 = 150_000;
const FINISH_NODES: u64 = 100_000;

/// Longer than any reduction that the search comes to.
const MAX_REDUCTION: u8 = 60;

/// Phases 1 and 2 pause while phase 3 has this many cubes, which bounds the memory.
const MAX_STARTS: usize = 50_000;

/// How many nodes a stage visits between two decisions of the schedule.
const BATCH: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Preparation,
    PhaseThree,
    Finish,
}

/// A search that runs in slices. How it is sliced does not change the solutions that it finds.
#[derive(Debug)]
pub struct FourSearch {
    tables: Arc<FourTables>,
    tables_3x3: TableSet,
    start: Stickers,
    shallow: Shallow,
    preparation: Preparation,
    phase_three: PhaseThree,
    finish: Finish,
    stage: Stage,
    /// The count of nodes at which the stage began.
    stage_start: u64,
    is_satisfied: bool,
    best: Option<Vec<Move>>,
    nodes: u64,
}

impl FourSearch {
    /// `cube` must be a 4×4×4, and `tables_3x3` must be for the half-turn metric.
    pub fn new(cube: &LegalCube, tables: Arc<FourTables>, tables_3x3: TableSet) -> FourSearch {
        let pieces = Pieces::of(cube);
        FourSearch {
            tables,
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
            nodes: 0,
        }
    }

    /// Visits about `budget` nodes. It returns early with a shorter solution, and when it becomes satisfied.
    pub fn step(&mut self, budget: u64) {
        let until = self.nodes.saturating_add(budget);
        let news = |search: &FourSearch| (search.best().map(<[Move]>::len), search.is_satisfied);
        let before = news(self);
        while self.nodes < until && news(self) == before && !self.is_exhausted() {
            self.advance();
        }
    }

    /// The shortest solution so far.
    pub fn best(&self) -> Option<&[Move]> {
        self.best.as_deref()
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> u8 {
        self.shallow.lower_bound()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the search has had its usual effort, and has a solution.
    pub fn is_satisfied(&self) -> bool {
        self.is_satisfied || self.is_exhausted()
    }

    /// Whether the search can find nothing shorter. Unless the solution has the length of the lower bound, a shorter one
    /// may still exist.
    pub fn is_exhausted(&self) -> bool {
        self.best().is_some_and(|best| best.len() == usize::from(self.lower_bound()))
            || (self.preparation.is_exhausted(self.phase_three.limit())
                && self.phase_three.count() == 0
                && self.finish.is_empty())
    }

    fn advance(&mut self) {
        if !self.shallow.is_finished() {
            self.best = self.shallow.advance(&self.tables);
            self.nodes += 1;
            self.stage_start = self.nodes;
            return;
        }
        let spent = self.nodes - self.stage_start;
        let (has_run, next) = match self.stage {
            Stage::Preparation => (self.prepare(spent), Stage::PhaseThree),
            Stage::PhaseThree => (self.reduce(spent), Stage::Finish),
            Stage::Finish => (self.solve_reduced(spent), Stage::Preparation),
        };
        if !has_run {
            self.is_satisfied |= self.stage == Stage::Finish && self.best.is_some();
            (self.stage, self.stage_start) = (next, self.nodes);
        }
    }

    /// Runs a batch of phases 1 and 2, unless their part of the round is over. Returns whether it ran.
    fn prepare(&mut self, spent: u64) -> bool {
        if spent >= PREPARATION_NODES
            || self.phase_three.count() >= MAX_STARTS
            || self.preparation.is_exhausted(self.phase_three.limit())
        {
            return false;
        }
        let until = self.nodes + BATCH;
        while self.nodes < until && !self.preparation.is_exhausted(self.phase_three.limit()) {
            self.preparation.advance(&self.tables, &mut self.phase_three, &mut self.nodes);
        }
        true
    }

    /// The same for phase 3.
    fn reduce(&mut self, spent: u64) -> bool {
        if spent >= PHASE_THREE_NODES {
            return false;
        }
        for _ in 0..BATCH {
            let Some(found) = self.phase_three.advance(&self.tables.centers, &self.tables.pairings) else {
                return false;
            };
            self.nodes += 1;
            if let Some(turns) = found {
                /*HOOK*/
                if self.finish.has_room_for(turns.len()) {
                    self.phase_three.lower_limit(turns.len() as u8 + SLACK);
                    self.finish.add(&self.tables_3x3, &self.start, turns.into_iter().map(Move::from).collect());
                } else {
                    self.phase_three.lower_limit(turns.len() as u8 - 1);
                }
                self.nodes += 100;
                break;
            }
        }
        true
    }

    /// The same for the finish.
    fn solve_reduced(&mut self, spent: u64) -> bool {
        if self.finish.is_empty() || (spent >= FINISH_NODES && self.best.is_some()) {
            return false;
        }
        let best = self.best().map(<[Move]>::len);
        if let Some(moves) = self.finish.advance(&self.tables_3x3, best, &mut self.nodes) {
            self.phase_three.lower_limit(moves.len() as u8 - 1);
            self.best = Some(moves);
        }
        true
    }
}
const SLACK: u8 = 0;
