//! The larger tables, kept in the user's cache folder between runs. A cache that fails only costs time.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use turnwise::search::{Metric, TableBuild, TableError, TableReader, TableSize, TableWriter, Tables};

use crate::files;
use crate::progress::{Bar, interrupted};
use crate::streams::tell;

/// Positions between two looks at Ctrl-C.
const BUILD_BUDGET: usize = 2_000_000;

fn folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("TURNWISE_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::cache_dir()?.join("turnwise")))
}

fn path(size: TableSize, metric: Metric) -> Option<PathBuf> {
    Some(folder()?.join(format!("{size}-{metric}.tables")))
}

/// Removes what killed runs left of any tables.
fn tidy() {
    let Some(folder) = folder() else { return };
    for size in [TableSize::Standard, TableSize::Large] {
        for metric in Metric::ALL {
            files::remove_abandoned(&folder, &format!("{size}-{metric}."));
        }
    }
}

/// The largest tables that have a file.
pub fn largest(metric: Metric) -> Option<TableSize> {
    [TableSize::Large, TableSize::Standard]
        .into_iter()
        .find(|&size| path(size, metric).is_some_and(|path| path.is_file()))
}

/// Adds these tables to `tables`, from their file or else by building them. Ctrl-C leaves them out.
pub fn prepare(tables: &mut Tables, size: TableSize, metric: Metric) -> Result<(), TableError> {
    if size == TableSize::Small || load(tables, size, metric)? {
        return Ok(());
    }
    let mut build = TableBuild::new(tables, size, metric)?;
    tell(format_args!("Building the {size} tables for {metric}."));
    let mut bar = Bar::new();
    let set = loop {
        if interrupted() {
            return Ok(());
        }
        if let Some(set) = build.step(tables, BUILD_BUDGET) {
            break set;
        }
        bar.update(|| (build.progress(), format!("building the {size} tables")));
    };
    drop(bar);
    if let Some((path, pieces)) = path(size, metric).zip(TableWriter::new(&set)) {
        match save(&path, pieces) {
            Ok(()) => tell(format_args!("They are kept in {}.", path.display())),
            Err(error) => {
                tell(format_args!("warning: Cannot keep the tables in {}: {error}.", path.display()))
            }
        }
    }
    Ok(())
}

/// Adds these tables to `tables` from their file, and says whether there was a sound one.
pub fn load(tables: &mut Tables, size: TableSize, metric: Metric) -> Result<bool, TableError> {
    tidy();
    let Some(file) = path(size, metric).and_then(|path| File::open(path).ok()) else { return Ok(false) };
    match read(tables, size, metric, file) {
        Err(TableError::DamagedTable) => {
            tell(format_args!("warning: The cached {size} tables are damaged or out of date."));
            Ok(false)
        }
        loaded => loaded.map(|()| true),
    }
}

fn read(tables: &mut Tables, size: TableSize, metric: Metric, mut file: File) -> Result<(), TableError> {
    let (mut reader, mut piece) = (TableReader::new(tables, size, metric)?, vec![0; 1 << 20]);
    while !interrupted() {
        match file.read(&mut piece).map_err(|_| TableError::DamagedTable)? {
            0 => return reader.finish(tables).map(drop),
            length => reader.push(&piece[..length])?,
        }
    }
    Ok(())
}

fn save(path: &Path, pieces: TableWriter) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    files::replace(path, pieces)
}
