//! Builds a set of tables in slices, so that the caller can show progress or cancel.

use std::sync::Arc;

use super::domino::DominoBuild;
use super::h48_build::H48Build;
use super::{TableError, TableSet, TableSize, Tables, two_bit};
use crate::search::Metric;

/// A set of tables that is being built. Dropping it cancels the build.
///
/// ```no_run
/// use turnwise::search::{Metric, TableBuild, TableSize, Tables};
///
/// let mut tables = Tables::new();
/// let mut build = TableBuild::new(&mut tables, TableSize::Standard, Metric::Htm)?;
/// while build.step(&mut tables, 10_000_000).is_none() {
///     eprintln!("{:.0}%", 100.0 * build.progress());
/// }
/// # Ok::<(), turnwise::search::TableError>(())
/// ```
#[derive(Debug)]
pub struct TableBuild {
    set: TableSet,
    domino: Option<DominoBuild>,
    h48: Option<H48Build>,
}

impl TableBuild {
    /// Allocates all the memory at once, and reuses what `tables` already has.
    ///
    /// # Errors
    /// [`TableError::OutOfMemory`] if the device refuses the memory.
    pub fn new(tables: &mut Tables, size: TableSize, metric: Metric) -> Result<TableBuild, TableError> {
        let largest = tables.largest(metric);
        if let Some(set) = tables.get(size, metric) {
            return Ok(TableBuild { set, domino: None, h48: None });
        }
        let h48 = Some(H48Build::new(&largest.small, size)?);
        let domino = largest.domino.is_none().then(|| DominoBuild::new(&largest.small)).transpose()?;
        // The build's working lists grow later, when a failed allocation could not be reported. So allocate and free
        // that much now. Wasm keeps freed memory, so it will still be available.
        drop(std::hint::black_box(two_bit::reserve(WORKING_BYTES)?));
        Ok(TableBuild { set: TableSet { size, h48: None, ..largest }, domino, h48 })
    }

    /// Handles about `budget` positions, some hundred million a second. Once the set is finished, adds it to
    /// `tables` and returns it.
    pub fn step(&mut self, tables: &mut Tables, budget: usize) -> Option<TableSet> {
        let mut spent = 0usize;
        while spent < budget {
            if let Some(build) = self.domino.take_if(|build| build.progress() >= 1.0) {
                self.set.domino = Some(Arc::new(build.table));
            }
            if let Some(build) = self.h48.take_if(|build| build.progress() >= 1.0) {
                self.set.h48 = Some(Arc::new(build.table));
            }
            let work = match (&mut self.domino, &mut self.h48) {
                (Some(build), _) => (0..STEPS_PER_BATCH).map_while(|_| build.advance(&self.set.small)).sum(),
                (None, Some(build)) => {
                    (0..STEPS_PER_BATCH).map_while(|_| build.advance(&self.set.small)).sum()
                }
                (None, None) => {
                    tables.insert(self.set.clone());
                    return Some(self.set.clone());
                }
            };
            spent = spent.saturating_add(work);
        }
        None
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let domino_share = if self.set.size == TableSize::Large { 0.02 } else { 0.2 };
        domino_share * self.domino.as_ref().map_or(1.0, DominoBuild::progress)
            + (1.0 - domino_share) * self.h48.as_ref().map_or(1.0, H48Build::progress)
    }
}

impl Tables {
    /// Returns these tables, building them first if necessary. [`TableBuild`] does the same in slices.
    ///
    /// # Errors
    /// [`TableError::OutOfMemory`] if the device refuses the memory.
    pub fn prepare(&mut self, size: TableSize, metric: Metric) -> Result<TableSet, TableError> {
        if cfg!(light) {
            // The light module cannot build larger tables. On any error, the page repeats the call in the full module.
            let small = (size == TableSize::Small).then(|| self.largest(metric));
            return small.ok_or(TableError::OutOfMemory { megabytes: 0 });
        }
        let mut build = TableBuild::new(self, size, metric)?;
        loop {
            if let Some(set) = build.step(self, usize::MAX) {
                return Ok(set);
            }
        }
    }
}

/// An upper bound on the memory that a build needs besides its tables.
const WORKING_BYTES: usize = 32 << 20;

/// How many steps of a build run between checks of its progress.
const STEPS_PER_BATCH: usize = 16;
