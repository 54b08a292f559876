//! What is kept from one search to the next.
//!
//! The cache owns every shell, finished or not, and a search holds only a [`Claim`]. So one budget covers them all.

use std::sync::{Arc, Weak};

use super::depth_filter::{Shell, ShellBuild};
use super::depth_first::Steps;
use super::stabilizer_chain::Chain;
use super::state::State;
use super::{Hold, Mask, MoveSet};
use crate::search::Metric;

/// The most things of each kind that are kept, however small they are.
const MOST_KEPT: usize = 64;

/// The tables of the masks and move sets that were last searched. Those unused for longest make room for new ones.
///
/// All searches that are run on one cache share one budget: the largest `memory` of those under way.
#[derive(Debug, Default)]
pub struct Cache {
    /// The one last used comes last.
    tables: Vec<Table>,
    chains: Vec<(MoveSet, Chain)>,
    steps: Vec<Arc<Steps>>,
    holdings: Vec<(Mask, Vec<&'static Hold>)>,
}

/// What a search under way asks of the cache. Its table is in use until the claim is dropped.
#[derive(Debug)]
pub(super) struct Claim {
    pub goals: Vec<State>,
    pub steps: Arc<Steps>,
    pub memory: usize,
}

/// The shells around one goal.
#[derive(Debug)]
pub(super) struct Table {
    goals: Vec<State>,
    steps: Arc<Steps>,
    claims: Vec<Weak<Claim>>,
    /// For the lengths 1, 2, 3…
    pub shells: Vec<Shell>,
    /// The next shell. Any search that wants it goes on with it.
    pub build: Option<ShellBuild>,
    /// The states that searches have looked up since the last shell was added.
    pub lookups: u64,
}

impl Table {
    fn bytes(&self) -> usize {
        self.shells.iter().chain(self.build.as_ref().map(|build| &build.shell)).map(Shell::bytes).sum()
    }

    /// The largest `memory` of the searches that use this table; `None` if none does.
    fn limit(&self) -> Option<usize> {
        self.claims.iter().filter_map(|claim| Some(claim.upgrade()?.memory)).max()
    }

    fn drop_outer_shell(&mut self) {
        if self.build.take().is_none() {
            self.shells.pop();
        }
    }
}

impl Cache {
    /// The memory that the tables take, those of the searches under way included.
    pub fn bytes(&self) -> usize {
        self.tables.iter().map(Table::bytes).sum()
    }

    /// The table for a claim, with all tables within the budget.
    pub(super) fn table(&mut self, claim: &Arc<Claim>) -> &mut Table {
        let Claim { goals, steps, .. } = &**claim;
        let is_it = |kept: &Table| kept.steps.are(steps.moves, steps.metric) && kept.goals == *goals;
        let mut table = match self.tables.iter().rposition(is_it) {
            Some(at) => self.tables.remove(at),
            None => {
                let (goals, steps) = (goals.clone(), steps.clone());
                Table { goals, steps, claims: Vec::new(), shells: Vec::new(), build: None, lookups: 0 }
            }
        };
        table.claims.retain(|each| each.strong_count() > 0 && each.as_ptr() != Arc::as_ptr(claim));
        table.claims.push(Arc::downgrade(claim));
        self.tables.push(table);
        self.make_room(0);
        self.tables.last_mut().expect("a table in use is kept")
    }

    /// The bytes that a claim's table may grow by: into what no other search uses, or up to an equal share. So no
    /// search takes from one that has less, and two cannot keep undoing each other's work.
    pub(super) fn room(&mut self, claim: &Arc<Claim>) -> usize {
        let (own, budget) = (self.table(claim).bytes(), self.budget());
        let in_use = || self.tables.iter().filter(|table| table.limit().is_some());
        let others = in_use().map(Table::bytes).sum::<usize>() - own;
        (budget - others).max(budget / in_use().count()).min(claim.memory).saturating_sub(own)
    }

    /// Frees `bytes` of the budget: first whole tables that are not in use, then outer shells of the largest.
    pub(super) fn make_room(&mut self, bytes: usize) {
        let limit = self.budget().saturating_sub(bytes);
        while (self.tables.len() > MOST_KEPT || self.bytes() > limit)
            && let Some(unused) = self.tables.iter().position(|table| table.limit().is_none())
        {
            self.tables.remove(unused);
        }
        while self.bytes() > limit
            && let Some(largest) = self.tables.iter_mut().max_by_key(|table| table.bytes())
        {
            largest.drop_outer_shell();
        }
    }

    fn budget(&self) -> usize {
        self.tables.iter().filter_map(Table::limit).max().unwrap_or(0)
    }

    /// The chain of the group that `moves` make, with these places as its base.
    pub(super) fn chain(&mut self, moves: MoveSet, base: &[u8]) -> &Chain {
        let is_it = |(kept, chain): &(MoveSet, Chain)| *kept == moves && chain.has_base(base);
        &kept_or_new(&mut self.chains, is_it, || (moves, Chain::new(moves, base))).1
    }

    pub(super) fn holdings(&mut self, mask: Mask) -> Vec<&'static Hold> {
        kept_or_new(&mut self.holdings, |(kept, _)| *kept == mask, || (mask, mask.holdings())).1.clone()
    }

    pub(super) fn steps(&mut self, moves: MoveSet, metric: Metric) -> Arc<Steps> {
        let new = || Arc::new(Steps::new(moves, metric));
        kept_or_new(&mut self.steps, |kept| kept.are(moves, metric), new).clone()
    }
}

fn kept_or_new<T>(kept: &mut Vec<T>, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &T {
    let at = kept.iter().position(is_it).unwrap_or_else(|| {
        kept.truncate(MOST_KEPT - 1);
        kept.insert(0, new());
        0
    });
    &kept[at]
}
