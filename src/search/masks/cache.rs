//! What is kept from one search to the next.

use std::sync::Arc;

use super::MoveSet;
use super::chain::Chain;
use super::shell::Shell;
use super::state::State;
use crate::search::Metric;

/// The most tables, and the most chains, that are kept however small they are.
const MOST_KEPT: usize = 64;

/// The tables of the masks and move sets that were last searched. Those unused for longest make room for new ones.
#[derive(Debug, Default)]
pub struct Cache {
    /// The one last used comes last.
    tables: Vec<Table>,
    chains: Vec<(MoveSet, Chain)>,
}

/// The shells around one goal.
#[derive(Clone, Debug)]
pub(super) struct Table {
    pub goals: Vec<State>,
    pub moves: MoveSet,
    pub metric: Metric,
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
        let is_same = |kept: &Table| {
            (kept.moves, kept.metric, &kept.goals) == (table.moves, table.metric, &table.goals)
        };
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
        let kept = self.chains.iter().position(|(kept, chain)| *kept == moves && chain.has_base(base));
        let at = kept.unwrap_or_else(|| {
            self.chains.truncate(MOST_KEPT - 1);
            self.chains.insert(0, (moves, Chain::new(moves, base)));
            0
        });
        &self.chains[at].1
    }
}
