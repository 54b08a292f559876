//! The move and pruning tables of the two-phase search and the proof. All are built at run time.
//!
//! | Size | Holds |
//! | --- | --- |
//! | `small` | bounds for both phases, the endings of phase 1, and the cubes near solved |
//! | `standard` | those, the distance of phase 1 up to 10 (11 in `qtm`), and an H48 table with 2 flips |
//! | `large` | the same, with 5 flips in the H48 table |

mod build;
pub(super) mod domino;
pub(super) mod endings;
mod file;
pub(super) mod h48;
mod h48_build;
mod hash;
mod move_table;
pub(super) mod near_domino;
pub(super) mod near_solved;
mod pair;
pub(super) mod phase_one;
pub(super) mod phase_two;
pub(super) mod small;
mod store;
mod symmetry_classes;
#[cfg(test)]
pub(super) mod tests;
mod two_bit;

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use strum::VariantNames;

pub use self::build::TableBuild;
pub use self::file::{TABLE_FORMAT, TableReader, TableWriter};
#[cfg(test)]
pub(super) use self::move_table::MoveTable;
pub use self::store::{TableSet, Tables};
use super::{Metric, OptionError};
use crate::error::{Code, Coded};

/// How much memory the search may use. More makes it faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TableSize {
    /// At most 4 MB, ready at once.
    Small,
    /// At most 160 MB.
    Standard,
    /// At most 1 GB.
    Large,
}

impl TableSize {
    /// Every size, smallest first.
    pub const ALL: [TableSize; 3] = [TableSize::Small, TableSize::Standard, TableSize::Large];

    /// The name of every size.
    pub const NAMES: &[&str] = TableSize::VARIANTS;

    /// The longest solution that these tables prove shortest within seconds.
    pub fn proves_quickly(self, metric: Metric) -> usize {
        metric.pick([14, 16, 17], [16, 18, 19])[self as usize]
    }
}

impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(TableSize::NAMES[*self as usize])
    }
}

impl FromStr for TableSize {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<TableSize, OptionError> {
        TableSize::ALL.into_iter().find(|size| size.to_string() == name).ok_or(OptionError::Tables)
    }
}

/// Why tables could not be built or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TableError {
    /// The device refused the memory.
    #[error("This device refused {megabytes} MB of memory for a table. Choose smaller tables.")]
    OutOfMemory {
        /// The size of the failed allocation.
        megabytes: usize,
    },
    /// A table file is cut short or changed, or has another format, size or metric.
    #[error("The stored tables are damaged or out of date. Build them again.")]
    DamagedTable,
}

impl Coded for TableError {
    fn code(&self) -> Code {
        match self {
            TableError::OutOfMemory { .. } => Code::OutOfMemory,
            TableError::DamagedTable => Code::DamagedTable,
        }
    }
}
