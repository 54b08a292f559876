//! The larger tables, kept in the user's cache folder between runs. If the cache fails, they are built again.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use turnwise::search::{
    Metric, TableBuild, TableError, TableReader, TableSize, TableWriter, Tables, Upgrade,
};

use crate::files;
use crate::progress::{Bar, interrupted};
use crate::streams::print_message;

/// How many positions are built between checks for Ctrl-C.
const POSITIONS_PER_STEP: usize = 2_000_000;

fn folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("TURNWISE_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::cache_dir()?.join("turnwise")))
}

fn path(size: TableSize, metric: Metric) -> Option<PathBuf> {
    Some(folder()?.join(format!("{size}-{metric}.tables")))
}

/// Removes the unfinished table files that killed runs left.
fn remove_unfinished_files() {
    let Some(folder) = folder() else { return };
    for size in [TableSize::Standard, TableSize::Large] {
        for metric in Metric::ALL {
            files::remove_unlocked(&folder, &format!("{size}-{metric}."), |random_part, file| {
                !is_from_node_package(random_part) || is_stale(file)
            });
            // A symbolic link may point into another folder.
            path(size, metric).iter().for_each(|path| files::remove_abandoned(path));
        }
    }
}

/// The package in Node writes here too. It has no locks, and puts a UUID in the name of an unfinished file.
fn is_from_node_package(random_part: &str) -> bool {
    random_part.contains('-')
}

fn is_stale(file: &File) -> bool {
    /// No write takes this long.
    const LONGEST_WRITE: Duration = Duration::from_secs(600);
    let modified = file.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LONGEST_WRITE))
}

/// The largest tables that have a file.
fn largest(metric: Metric) -> Option<TableSize> {
    [TableSize::Large, TableSize::Standard]
        .into_iter()
        .find(|&size| path(size, metric).is_some_and(|path| path.is_file()))
}

/// Adds the larger tables that a search asks for to `tables`, if they are available.
pub fn upgrade(tables: &mut Tables, upgrade: Upgrade, metric: Metric) {
    let outcome = match (largest(metric), upgrade) {
        (stored, Upgrade::Build) => prepare(tables, stored.unwrap_or(TableSize::Standard), metric),
        (Some(stored), Upgrade::Stored) => load(tables, stored, metric).map(drop),
        (None, Upgrade::Stored) => Ok(()),
    };
    if let Err(error) = outcome {
        print_message(format_args!("warning: {error} Going on with the small tables."));
    }
}

/// Adds these tables to `tables`, from their file or else by building them. After Ctrl-C, nothing is added.
pub fn prepare(tables: &mut Tables, size: TableSize, metric: Metric) -> Result<(), TableError> {
    if size == TableSize::Small || load(tables, size, metric)? {
        return Ok(());
    }
    let mut build = TableBuild::new(tables, size, metric)?;
    print_message(format_args!("Building the {size} tables for {metric}."));
    let mut bar = Bar::new();
    let set = loop {
        if interrupted() {
            return Ok(());
        }
        if let Some(set) = build.step(tables, POSITIONS_PER_STEP) {
            break set;
        }
        bar.update(|| (build.progress(), format!("building the {size} tables")));
    };
    drop(bar);
    if let Some((path, pieces)) = path(size, metric).zip(TableWriter::new(&set)) {
        match save(&path, pieces) {
            Ok(()) => print_message(format_args!("They are kept in {}.", path.display())),
            Err(error) => {
                print_message(format_args!("warning: Cannot keep the tables in {}: {error}.", path.display()))
            }
        }
    }
    Ok(())
}

/// Adds these tables to `tables` from their file, and returns whether there was an undamaged one.
fn load(tables: &mut Tables, size: TableSize, metric: Metric) -> Result<bool, TableError> {
    remove_unfinished_files();
    let Some(file) = path(size, metric).and_then(|path| File::open(path).ok()) else { return Ok(false) };
    match read(tables, size, metric, file) {
        Err(TableError::DamagedTable) => {
            print_message(format_args!("warning: The cached {size} tables are damaged or out of date."));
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
