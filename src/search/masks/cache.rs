//! The cache of tables that searches for masks share.
//!
//! The cache owns every depth filter, finished or not, and a search holds only a [`Reservation`]. So one memory budget
//! covers all searches.

use std::sync::{Arc, Weak};

use super::depth_filter::{DepthFilter, FilterBuild};
use super::depth_first::AllowedMoves;
use super::stabilizer_chain::StabilizerChain;
use super::state::State;
use super::{Hold, Mask, MoveSet};
use crate::search::Metric;

/// The maximum number of cached items of each kind, however small they are.
const MAX_CACHED: usize = 64;

/// The tables of recently searched masks and move sets. The least recently used are evicted first.
///
/// All searches on one cache share one budget: the largest `memory` of those that are running.
#[derive(Debug, Default)]
pub struct Cache {
    /// The most recently used comes last.
    tables: Vec<GoalTable>,
    chains: Vec<(MoveSet, StabilizerChain)>,
    allowed: Vec<Arc<AllowedMoves>>,
    holdings: Vec<(Mask, Vec<&'static Hold>)>,
}

/// A running search's request for a table and memory. The table counts as in use until this is dropped.
#[derive(Debug)]
pub(super) struct Reservation {
    pub goals: Vec<State>,
    pub allowed: Arc<AllowedMoves>,
    pub memory: usize,
}

/// The depth filters for one goal, move set and metric.
#[derive(Debug)]
pub(super) struct GoalTable {
    goals: Vec<State>,
    allowed: Arc<AllowedMoves>,
    reservations: Vec<Weak<Reservation>>,
    /// For the lengths 1, 2, 3…
    pub filters: Vec<DepthFilter>,
    /// The filter that is being built. Any search that needs it continues the build.
    pub build: Option<FilterBuild>,
    /// How many states searches have looked up since the last filter was added.
    pub lookups: u64,
}

impl GoalTable {
    fn bytes(&self) -> usize {
        self.filters
            .iter()
            .chain(self.build.as_ref().map(|build| &build.filter))
            .map(DepthFilter::bytes)
            .sum()
    }

    /// The largest `memory` of the searches that use this table; `None` if none does.
    fn limit(&self) -> Option<usize> {
        self.reservations.iter().filter_map(|reservation| Some(reservation.upgrade()?.memory)).max()
    }

    fn drop_deepest_filter(&mut self) {
        if self.build.take().is_none() {
            self.filters.pop();
        }
    }
}

impl Cache {
    /// The memory that the tables take, including those of running searches.
    pub fn bytes(&self) -> usize {
        self.tables.iter().map(GoalTable::bytes).sum()
    }

    /// Finds or creates the reservation's table, and shrinks the cache to its budget.
    pub(super) fn table(&mut self, reservation: &Arc<Reservation>) -> &mut GoalTable {
        let Reservation { goals, allowed, .. } = &**reservation;
        let is_match =
            |kept: &GoalTable| kept.allowed.is_for(allowed.moves, allowed.metric) && kept.goals == *goals;
        let mut table = match self.tables.iter().rposition(is_match) {
            Some(at) => self.tables.remove(at),
            None => {
                let (goals, allowed) = (goals.clone(), allowed.clone());
                GoalTable {
                    goals,
                    allowed,
                    reservations: Vec::new(),
                    filters: Vec::new(),
                    build: None,
                    lookups: 0,
                }
            }
        };
        table
            .reservations
            .retain(|each| each.strong_count() > 0 && each.as_ptr() != Arc::as_ptr(reservation));
        table.reservations.push(Arc::downgrade(reservation));
        self.tables.push(table);
        self.make_room(0);
        self.tables.last_mut().expect("a table in use is kept")
    }

    /// How many bytes the reservation's table may grow by. It may take what no other search uses, or up to an equal
    /// share. So a search never evicts from a smaller one, and two searches cannot keep undoing each other's work.
    pub(super) fn room(&mut self, reservation: &Arc<Reservation>) -> usize {
        let (own, budget) = (self.table(reservation).bytes(), self.budget());
        let in_use = || self.tables.iter().filter(|table| table.limit().is_some());
        let others = in_use().map(GoalTable::bytes).sum::<usize>() - own;
        (budget - others).max(budget / in_use().count()).min(reservation.memory).saturating_sub(own)
    }

    /// Frees `bytes` of the budget. Unused tables go first, and then the deepest filters of the largest table.
    pub(super) fn make_room(&mut self, bytes: usize) {
        let limit = self.budget().saturating_sub(bytes);
        while (self.tables.len() > MAX_CACHED || self.bytes() > limit)
            && let Some(unused) = self.tables.iter().position(|table| table.limit().is_none())
        {
            self.tables.remove(unused);
        }
        while self.bytes() > limit
            && let Some(largest) = self.tables.iter_mut().max_by_key(|table| table.bytes())
        {
            largest.drop_deepest_filter();
        }
    }

    fn budget(&self) -> usize {
        self.tables.iter().filter_map(GoalTable::limit).max().unwrap_or(0)
    }

    /// The stabiliser chain of the group that `moves` generate, with these sticker positions as its base.
    pub(super) fn chain(&mut self, moves: MoveSet, base: &[u8]) -> &StabilizerChain {
        let is_match = |(kept, chain): &(MoveSet, StabilizerChain)| *kept == moves && chain.has_base(base);
        &find_or_insert(&mut self.chains, is_match, || (moves, StabilizerChain::new(moves, base))).1
    }

    pub(super) fn holdings(&mut self, mask: Mask) -> Vec<&'static Hold> {
        find_or_insert(&mut self.holdings, |(kept, _)| *kept == mask, || (mask, mask.holdings())).1.clone()
    }

    pub(super) fn allowed(&mut self, moves: MoveSet, metric: Metric) -> Arc<AllowedMoves> {
        let new = || Arc::new(AllowedMoves::new(moves, metric));
        find_or_insert(&mut self.allowed, |kept| kept.is_for(moves, metric), new).clone()
    }
}

fn find_or_insert<T>(kept: &mut Vec<T>, is_match: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &T {
    let at = kept.iter().position(is_match).unwrap_or_else(|| {
        kept.truncate(MAX_CACHED - 1);
        kept.insert(0, new());
        0
    });
    &kept[at]
}
