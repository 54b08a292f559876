//! Locks and replaces files so that a killed run never leaves a half-written file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

/// An unfinished file is named `NAME.turnwise-RANDOM.part`.
const UNFINISHED_SUFFIX: &str = ".part";

/// The file that `path` stands for once symbolic links are followed. It need not exist.
fn resolve_links(path: &Path) -> PathBuf {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Ok(real), _) => real,
        // A loop of links gives a different error, so this recursion ends.
        (Err(error), Ok(link)) if error.kind() == io::ErrorKind::NotFound => {
            resolve_links(&folder_of(path).join(link))
        }
        _ => path.to_owned(),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn prefix_of(path: &Path) -> String {
    format!("{}.turnwise-", path.file_name().unwrap_or_default().to_string_lossy())
}

/// Opens or creates a file, and holds its lock until the handle is dropped. Fails with `WouldBlock` if another process
/// holds it for longer than `wait`.
pub fn lock(path: &Path, wait: Duration) -> io::Result<Handle> {
    let started = Instant::now();
    loop {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Not every file system has locks, so other errors are ignored.
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        let handle = Handle::from_file(file)?;
        // The last holder may have replaced the file since it was opened here.
        if !is_taken && Handle::from_path(path).is_ok_and(|current| current == handle) {
            return Ok(handle);
        }
        if started.elapsed() >= wait {
            return Err(io::Error::new(io::ErrorKind::WouldBlock, "another process has locked it"));
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Replaces a file's contents atomically. Symbolic links to it, and its permissions, are kept.
pub fn replace(path: &Path, pieces: impl IntoIterator<Item = Vec<u8>>) -> io::Result<()> {
    let path = resolve_links(path);
    let mut file = tempfile::Builder::new()
        .prefix(&prefix_of(&path))
        .suffix(UNFINISHED_SUFFIX)
        // With the usual permissions, and not the private ones of a temporary file.
        .make_in(folder_of(&path), |path| File::create_new(path))?;
    // The lock tells `remove_unlocked` that this file is still being written.
    let _ = file.as_file().lock();
    if let Ok(old) = fs::metadata(&path) {
        // Not every file system has permissions.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    pieces.into_iter().try_for_each(|piece| file.write_all(&piece))?;
    file.as_file().sync_data()?;
    // Unlike `persist`, this also replaces a file that is open on Windows.
    fs::rename(file.path(), path)
}

/// Removes the unfinished copies of this file that runs killed during [`replace`] left.
pub fn remove_abandoned(path: &Path) {
    let path = resolve_links(path);
    remove_unlocked(folder_of(&path), &prefix_of(&path), |_, _| true);
}

/// Removes the files named `<prefix><random part>.part` that no writer has locked, and that `is_abandoned` accepts.
pub fn remove_unlocked(folder: &Path, prefix: &str, is_abandoned: impl Fn(&str, &File) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some(random_part) =
            name.strip_prefix(prefix).and_then(|rest| rest.strip_suffix(UNFINISHED_SUFFIX))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path())
                .is_ok_and(|file| is_abandoned(random_part, &file) && file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
