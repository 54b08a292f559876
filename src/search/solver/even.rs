//! The solver's part for the sizes with no fixed centres. Each has a search of its own behind [`SizeSearch`].

use std::fmt::Debug;

use super::Budget;
use crate::cube::{LegalCube, Move, Size};
use crate::search::{Knowledge, Metric, TableError, TableSize, Tables, four, two};

/// The search of one cube with no fixed centres, for six plain faces any way up. The solver keeps the time, checks
/// each solution on stickers and decides when to stop.
pub trait SizeSearch: Debug + Send + Sync {
    /// Whether [`build_tables`](Self::build_tables) must come before the next step.
    fn needs_tables(&self) -> bool;

    /// Builds tables for a few milliseconds. That time is not the search's.
    fn build_tables(&mut self);

    /// Visits about `nodes` nodes. The solver already has a solution of `known_length` moves, from this search or from
    /// elsewhere, or else that is `usize::MAX`. The result must depend on neither the clock nor the device.
    fn step(&mut self, nodes: u64, known_length: usize);

    /// How many nodes it has visited.
    fn nodes(&self) -> u64;

    /// The shortest solution that it has found, in outer and wide turns.
    fn best(&self) -> Option<&[Move]>;

    /// It has proved that no solution is shorter than this.
    fn lower_bound(&self) -> usize;

    /// Whether a solution of this length may be the answer if the budget is used up. It is false until the cubes that
    /// always get the shortest solution are ruled out, and for a length that the search is about to beat by far.
    fn may_answer(&self, length: usize) -> bool;

    /// Whether a solution of this length ends a search that was given no target.
    fn is_satisfied(&self, length: usize) -> bool;

    /// Whether further steps would find nothing.
    fn is_exhausted(&self) -> bool;
}

/// The tables of each such size. They start empty, searches build them, and clones share them.
#[derive(Clone, Debug, Default)]
pub struct EvenTables {
    two: two::Tables,
    four: four::Tables,
}

#[derive(Debug)]
pub struct EvenSearch(pub Box<dyn SizeSearch>);

impl EvenSearch {
    pub fn new(cube: &LegalCube, tables: &mut Tables) -> Result<EvenSearch, TableError> {
        if cube.size() == Size::Two {
            return Ok(EvenSearch(Box::new(two::Search::new(cube, &tables.even.two))));
        }
        // Always the small ones, so that the answer does not depend on which others are ready.
        let tables_3x3 = tables.prepare(TableSize::Small, Metric::Htm)?;
        Ok(EvenSearch(Box::new(four::Search::new(cube, &tables.even.four, tables_3x3))))
    }

    /// Searches a few nodes, and records what they establish.
    pub fn advance(&mut self, knowledge: &mut Knowledge) {
        /// Always the same, so that the answer does not depend on the solver's slices.
        const NODES: u64 = 2000;
        let EvenSearch(search) = self;
        search.step(NODES, knowledge.best_length());
        if let Some(moves) = search.best().filter(|moves| moves.len() < knowledge.best_length()) {
            assert!(knowledge.offer(moves), "the search found moves that do not solve the cube");
        }
        knowledge.rule_out_below(search.lower_bound().min(knowledge.best_length()));
    }

    /// Whether the search has come far enough to give an answer that is not proved.
    pub fn may_answer(&self, knowledge: &Knowledge, is_answer_fixed: bool) -> bool {
        let EvenSearch(search) = self;
        // A fixed answer need not be short, but it gets the lower bound that every search proves.
        let length = knowledge.best().map(|best| if is_answer_fixed { 0 } else { best.len() });
        length.is_some_and(|length| search.may_answer(length) || search.is_exhausted())
    }

    /// Whether the target is met, or the search can come no nearer to it.
    pub fn meets_target(&self, knowledge: &Knowledge, budget: &Budget) -> bool {
        let (EvenSearch(search), length) = (self, knowledge.best_length());
        search.is_exhausted()
            || budget
                .target_length
                .map_or_else(|| search.is_satisfied(length), |target| length <= target.into())
    }
}
