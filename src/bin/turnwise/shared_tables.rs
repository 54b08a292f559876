//! The one set of tables that all of a command's searches share.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use turnwise::cube::Size;
use turnwise::search::{Metric, Options, TableError, TableSize, Tables, Upgrade};

use crate::cache;

pub struct SharedTables {
    metric: Metric,
    tables: Mutex<Tables>,
    /// Set once larger tables were looked for. Every search of a command asks for the same upgrade.
    upgraded: OnceLock<()>,
}

impl SharedTables {
    /// With the tables that the options name, or else the small ones. `size` is that of every cube, if it is known.
    pub fn new(options: &Options, size: Option<Size>) -> Result<SharedTables, TableError> {
        let (mut tables, metric) = (Tables::new(), options.metric);
        // A 2×2×2 needs none of these.
        if size != Some(Size::Two) {
            tables.prepare(TableSize::Small, metric)?;
            cache::prepare(&mut tables, options.tables.unwrap_or(TableSize::Small), metric)?;
        }
        Ok(SharedTables { metric, tables: Mutex::new(tables), upgraded: OnceLock::new() })
    }

    /// A handle on the tables that are ready. It copies no table.
    pub fn tables(&self) -> Tables {
        self.lock().clone()
    }

    /// Like [`Self::tables`], with larger tables if they are available. Other searches wait while they are loaded or built.
    pub fn upgraded(&self, upgrade: Upgrade) -> Tables {
        self.upgraded.get_or_init(|| cache::upgrade(&mut self.lock(), upgrade, self.metric));
        self.tables()
    }

    fn lock(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
