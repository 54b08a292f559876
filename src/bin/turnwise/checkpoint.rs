//! The file of `--checkpoint`, which holds one line: what `solve_cube` returns as `checkpoint`.
//!
//! Several processes may share it. Each write locks it, reads it and merges, so no progress is lost.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use turnwise::search::{Knowledge, Question, ResumeError, Solver};

use crate::failure::Failure;
use crate::files;
use crate::streams::{decode, print_message};

/// The time between saves, which is the most work that a crash can lose.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// How long the first and the last write wait for the lock. Another process holds it only for one write, unless
/// that process is suspended.
const LOCK_WAIT: Duration = Duration::from_secs(10);

/// How long the other writes wait. They block the search, and a skipped one is made up for by the next.
const SHORT_LOCK_WAIT: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
enum FileError {
    #[error("This is not a plain file.")]
    NotPlain,
    #[error("Cannot read it: {0}.")]
    Read(io::Error),
    #[error("Cannot write it: {0}.")]
    Write(io::Error),
    #[error(transparent)]
    Contents(#[from] ResumeError),
}

pub struct CheckpointFile<'a> {
    path: &'a Path,
    next_write: Instant,
    has_failed: bool,
}

impl CheckpointFile<'_> {
    /// Opens the file and returns its progress, which is none if it is absent or empty. A file that is not a
    /// checkpoint of `question` is an error, and is not changed.
    pub fn open<'a>(path: &'a Path, question: &Question) -> Result<(CheckpointFile<'a>, Knowledge), Failure> {
        // Write now, so that an unwritable file is reported before hours of proof.
        let knowledge = merge_into(path, Knowledge::new(question), LOCK_WAIT)
            .map_err(|error| Failure::BadInput(format!("--checkpoint {}: {error}", path.display())))?;
        if let Ok(_lock) = files::lock(path, SHORT_LOCK_WAIT) {
            files::remove_abandoned(path);
        }
        Ok((
            CheckpointFile { path, next_write: Instant::now() + SAVE_INTERVAL, has_failed: false },
            knowledge,
        ))
    }

    pub fn save_if_due(&mut self, solver: &mut Solver) {
        if Instant::now() >= self.next_write {
            match sync_with_file(self.path, solver, SHORT_LOCK_WAIT) {
                Err(FileError::Write(error)) if error.kind() == io::ErrorKind::WouldBlock => {}
                outcome => self.report(outcome),
            }
            self.next_write = Instant::now() + SAVE_INTERVAL;
        }
    }

    pub fn save(&mut self, solver: &mut Solver) {
        self.report(sync_with_file(self.path, solver, LOCK_WAIT));
    }

    /// Warns of a failure, once until a save succeeds. The search continues.
    fn report(&mut self, outcome: Result<(), FileError>) {
        if let (Err(error), false) = (&outcome, self.has_failed) {
            print_message(format_args!(
                "warning: The progress is not saved in {}. {error}",
                self.path.display()
            ));
        }
        self.has_failed = outcome.is_err();
    }
}

/// Saves the solver's progress. If the file has a higher bound or a shorter solution, the solver gets it.
fn sync_with_file(path: &Path, solver: &mut Solver, lock_wait: Duration) -> Result<(), FileError> {
    let own = solver.knowledge();
    let merged = merge_into(path, own.clone(), lock_wait)?;
    // Resuming discards the current branch, so a few more finished branches are not worth it.
    if merged.lower_bound() > own.lower_bound() || merged.best() != own.best() {
        solver.resume(&merged)?;
    }
    Ok(())
}

/// Merges `knowledge` into the file, and returns the merged result.
fn merge_into(path: &Path, mut knowledge: Knowledge, lock_wait: Duration) -> Result<Knowledge, FileError> {
    if path.exists() && !path.is_file() {
        return Err(FileError::NotPlain);
    }
    let locked = files::lock(path, lock_wait).map_err(FileError::Write)?;
    let text = decode(locked.as_file()).map_err(FileError::Read)?;
    if !text.trim().is_empty() {
        knowledge.merge(&Knowledge::from_checkpoint(knowledge.question(), &text)?)?;
    }
    files::replace(path, [format!("{}\n", knowledge.checkpoint()).into_bytes()]).map_err(FileError::Write)?;
    Ok(knowledge)
}
