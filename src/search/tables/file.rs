//! The file format for a `standard` or `large` set of tables. It is written and read in pieces, so that no second copy
//! is needed in memory.
//!
//! | Bytes | Content |
//! | --- | --- |
//! | 16 | `TURNWISE`, the format as 4 little-endian bytes, the size (1, 2), the metric (0, 1), and two zeros |
//! | … | the entries of the domino table, then those of the H48 table |
//! | 8 | the XXH64 of all that, little-endian |

use std::sync::Arc;

use xxhash_rust::xxh64::Xxh64;

use super::domino::DominoTable;
use super::h48::H48Table;
use super::{TableError, TableSet, TableSize, Tables};
use crate::search::Metric;

/// The version of the table file. It changes whenever an entry's index or meaning does.
pub const TABLE_FORMAT: u32 = 1;

const HEADER_BYTES: usize = 16;
const CHECKSUM_BYTES: usize = 8;

fn header(size: TableSize, metric: Metric) -> Vec<u8> {
    [b"TURNWISE".as_slice(), &TABLE_FORMAT.to_le_bytes(), &[size as u8, metric as u8, 0, 0]].concat()
}

/// Yields the pieces of a table file, in order.
pub struct TableWriter {
    set: TableSet,
    written: usize,
    checksum: Option<Xxh64>,
}

impl TableWriter {
    const PIECE_BYTES: usize = 4 << 20;

    /// The file for a set; `None` for the small tables, which are built faster than read.
    pub fn new(set: &TableSet) -> Option<TableWriter> {
        (set.size != TableSize::Small).then(|| TableWriter {
            set: set.clone(),
            written: 0,
            checksum: Some(Xxh64::new(0)),
        })
    }
}

impl Iterator for TableWriter {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let header = header(self.set.size, self.set.metric());
        let mut skipped = self.written;
        for part in [&header, &self.set.domino.as_ref()?.entries, &self.set.h48.as_ref()?.entries] {
            if skipped < part.len() {
                let piece = &part[skipped..part.len().min(skipped + Self::PIECE_BYTES)];
                self.checksum.as_mut()?.update(piece);
                self.written += piece.len();
                return Some(piece.to_vec());
            }
            skipped -= part.len();
        }
        Some(self.checksum.take()?.digest().to_le_bytes().to_vec())
    }
}

/// Reads a table file from pieces of any length.
pub struct TableReader {
    set: TableSet,
    header: Vec<u8>,
    domino: DominoTable,
    h48: H48Table,
    stated_checksum: Vec<u8>,
    checksum: Xxh64,
}

impl TableReader {
    /// Allocates the memory for these tables.
    ///
    /// # Errors
    /// [`TableError::OutOfMemory`] if the device refuses it, and [`TableError::DamagedTable`] for the small
    /// tables, which have no file.
    pub fn new(tables: &mut Tables, size: TableSize, metric: Metric) -> Result<TableReader, TableError> {
        if size == TableSize::Small {
            return Err(TableError::DamagedTable);
        }
        let set = TableSet { size, ..tables.largest(metric) };
        Ok(TableReader {
            h48: H48Table::with_representatives(&set.small, size)?.0,
            domino: DominoTable::empty(&set.small)?,
            header: Vec::new(),
            stated_checksum: Vec::new(),
            checksum: Xxh64::new(0),
            set,
        })
    }

    /// Takes the next piece of the file.
    ///
    /// # Errors
    /// [`TableError::DamagedTable`] if the file is too long, or of another format, size or metric.
    pub fn push(&mut self, mut piece: &[u8]) -> Result<(), TableError> {
        let mut fill = |part: &mut Vec<u8>, length: usize| {
            let taken;
            (taken, piece) = piece.split_at(piece.len().min(length - part.len()));
            part.extend_from_slice(taken);
            taken
        };
        let (domino_bytes, h48_bytes) = (self.domino.entry_bytes(), self.h48.entry_bytes());
        self.checksum.update(fill(&mut self.header, HEADER_BYTES));
        self.checksum.update(fill(&mut self.domino.entries, domino_bytes));
        self.checksum.update(fill(&mut self.h48.entries, h48_bytes));
        fill(&mut self.stated_checksum, CHECKSUM_BYTES);
        let fits = piece.is_empty() && header(self.set.size, self.set.metric()).starts_with(&self.header);
        if fits { Ok(()) } else { Err(TableError::DamagedTable) }
    }

    /// Checks the whole file, and adds its tables to `tables`.
    ///
    /// # Errors
    /// [`TableError::DamagedTable`] if it is cut short or its checksum is wrong.
    pub fn finish(self, tables: &mut Tables) -> Result<TableSet, TableError> {
        let right_header = self.header == header(self.set.size, self.set.metric());
        if !right_header || self.stated_checksum != self.checksum.digest().to_le_bytes() {
            return Err(TableError::DamagedTable);
        }
        let domino = self.set.domino.clone().or_else(|| Some(Arc::new(self.domino)));
        let set = TableSet { domino, h48: Some(Arc::new(self.h48)), ..self.set };
        tables.insert(set.clone());
        Ok(set)
    }
}
