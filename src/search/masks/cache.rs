//! What is kept from one search to the next.

use std::sync::Arc;

use super::chain::Chain;
use super::shell::Shell;
use super::state::State;
use super::walk::Steps;
use super::{Hold, Mask, MoveSet};
use crate::search::Metric;

/// The most things of each kind that are kept, however small they are.
const MOST_KEPT: usize = 64;

/// The tables of the masks and move sets that were last searched. Those unused for longest make room for new ones.
#[derive(Debug, Default)]
pub struct Cache {
    /// The one last used comes last.
    tables: Vec<Table>,
    chains: Vec<(MoveSet, Chain)>,
    steps: Vec<Arc<Steps>>,
    holdings: Vec<(Mask, Vec<&'static Hold>)>,
}

/// The shells around one goal.
#[derive(Clone, Debug)]
pub(super) struct Table {
    pub goals: Vec<State>,
    pub steps: Arc<Steps>,
    /// For the lengths 1, 2, 3…
    pub shells: Vec<Arc<Shell>>,
    /// The states that searches have looked up since the last shell was added.
    pub lookups: u64,
}

impl Table {
    pub fn bytes(&self) -> usize {
        self.shells.iter().map(|shell| shell.bytes()).sum()
    }
}

impl Cache {
    /// The memory that the tables take.
    pub fn bytes(&self) -> usize {
        self.tables.iter().map(Table::bytes).sum()
    }

    /// Brings a search's table and the kept one level with each other, and within `limit`.
    pub(super) fn share(&mut self, table: &mut Table, limit: usize) {
        let is_same =
            |kept: &Table| kept.steps.are(table.steps.moves, table.steps.metric) && kept.goals == table.goals;
        if let Some(kept) = self.tables.iter().position(is_same).map(|at| self.tables.remove(at))
            && (kept.shells.len(), kept.lookups) > (table.shells.len(), table.lookups)
        {
            *table = kept;
        }
        while table.bytes() > limit {
            table.shells.pop();
        }
        self.tables.push(table.clone());
        self.shrink_to(limit);
    }

    /// Drops tables until they fit in `limit`, but never the one last shared.
    pub(super) fn shrink_to(&mut self, limit: usize) {
        while self.tables.len() > MOST_KEPT || (self.tables.len() > 1 && self.bytes() > limit) {
            self.tables.remove(0);
        }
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
