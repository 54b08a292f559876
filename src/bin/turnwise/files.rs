//! Replaces files so that no run, however it ends, leaves half a file for the next.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

const UNFINISHED: &str = ".part";

pub fn replace(path: &Path, pieces: impl IntoIterator<Item = Vec<u8>>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let prefix = format!("{}.", path.file_name().unwrap_or_default().to_string_lossy());
    // With the usual permissions, and not the private ones of a temporary file.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(&prefix).suffix(UNFINISHED).make_in(folder, create)?;
    // The lock tells `remove_abandoned` that its writer lives. Not every file system has locks.
    let _ = file.as_file().lock();
    pieces.into_iter().try_for_each(|piece| file.write_all(&piece))?;
    file.as_file().sync_data()?;
    Ok(file.persist(path).map(drop)?)
}

/// Removes the unfinished files whose names begin with `prefix`, and whose writers were killed outright.
pub fn remove_abandoned(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_unlocked = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if name.starts_with(prefix) && name.ends_with(UNFINISHED) && is_unlocked() {
            let _ = fs::remove_file(entry.path());
        }
    }
}
