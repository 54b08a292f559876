//! Keeps built tables for later searches.

use std::sync::Arc;

use super::TableSize;
use super::domino::DominoTable;
use super::h48::H48Table;
use super::small::SmallTables;
use crate::search::Metric;
#[cfg(not(light))]
use crate::search::four::tables::Tables as FourTables;
#[cfg(not(light))]
use crate::search::two::Tables as TwoTables;

/// The finished tables of one size and metric. Clones share them, also between threads.
#[derive(Clone)]
pub struct TableSet {
    pub(in crate::search) small: Arc<SmallTables>,
    pub(in crate::search) domino: Option<Arc<DominoTable>>,
    pub(in crate::search) h48: Option<Arc<H48Table>>,
    pub(super) size: TableSize,
}

impl TableSet {
    /// Their size.
    pub fn size(&self) -> TableSize {
        self.size
    }

    /// The metric that they measure in.
    pub fn metric(&self) -> Metric {
        self.small.metric
    }

    /// The memory that they take.
    pub fn bytes(&self) -> usize {
        self.small.bytes()
            + self.domino.as_ref().map_or(0, |table| table.bytes())
            + self.h48.as_ref().map_or(0, |table| table.bytes())
    }

    /// The exact table of phase 1. The light module never has it, and saying so leaves out the code that reads it.
    #[inline(always)]
    pub(in crate::search) fn domino(&self) -> Option<&DominoTable> {
        self.domino.as_deref().filter(|_| !cfg!(light))
    }
}

impl std::fmt::Debug for TableSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "TableSet({}, {})", self.size, self.metric())
    }
}

/// Every set of tables that is ready. Keep one for as long as there are cubes to solve.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    sets: Vec<TableSet>,
    /// The tables of the other sizes start empty. Searches build them, and clones share them.
    #[cfg(not(light))]
    pub(in crate::search) two: TwoTables,
    #[cfg(not(light))]
    pub(in crate::search) four: FourTables,
}

impl Tables {
    /// No tables yet.
    pub fn new() -> Tables {
        Tables::default()
    }

    /// These tables, if they are ready.
    pub fn get(&self, size: TableSize, metric: Metric) -> Option<TableSet> {
        self.sets.iter().find(|set| set.size == size && set.metric() == metric).cloned()
    }

    /// The largest tables that are ready for a metric. The small ones are built if none are.
    pub fn largest(&mut self, metric: Metric) -> TableSet {
        let ready = TableSize::ALL.into_iter().rev().find_map(|size| self.get(size, metric));
        ready.unwrap_or_else(|| {
            let small = Arc::new(SmallTables::build(metric));
            let set = TableSet { small, domino: None, h48: None, size: TableSize::Small };
            self.insert(set.clone());
            set
        })
    }

    pub(super) fn insert(&mut self, set: TableSet) {
        if self.get(set.size, set.metric()).is_none() {
            self.sets.push(set);
        }
    }
}
