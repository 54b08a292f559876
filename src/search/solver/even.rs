//! The solver's part for the sizes with no fixed centres. Each has a search of its own behind [`SizeSearch`].

use super::Budget;
use crate::cube::{LegalCube, Size};
use crate::search::size_search::SizeSearch;
use crate::search::{Knowledge, Metric, TableError, TableSize, Tables, four, two};

#[derive(Debug)]
pub struct EvenSearch(pub Box<dyn SizeSearch>);

impl EvenSearch {
    pub fn new(cube: &LegalCube, tables: &mut Tables) -> Result<EvenSearch, TableError> {
        if cube.size() == Size::Two {
            return Ok(EvenSearch(Box::new(two::Search::new(cube, &tables.two))));
        }
        // Always the small ones, so that the answer does not depend on which others are ready.
        let tables_3x3 = tables.prepare(TableSize::Small, Metric::Htm)?;
        Ok(EvenSearch(Box::new(four::Search::new(cube, &tables.four, tables_3x3))))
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
            || budget.target_length.map_or_else(|| search.is_satisfied(), |target| length <= target.into())
    }
}
