//! The file of `--checkpoint`, which holds one line: what `solve_cube` returns as `checkpoint`.
//!
//! Several processes may share it. Each write locks it, reads it and merges, so it never comes to hold less.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use turnwise::search::{Knowledge, Question, ResumeError, Solver};

use crate::failure::Failure;
use crate::files;
use crate::streams::{decode, print_message};

/// The most work that a crash can cost.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// How long the first and the last write wait for the lock. Its holder needs it for one write, unless it is suspended.
const LOCK_WAIT: Duration = Duration::from_secs(10);

/// The same for the writes between them, which hold up the search and can be left to the next.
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
    /// What the file holds; nothing if it is absent or empty. Any other file is refused, and left as it is.
    pub fn open<'a>(path: &'a Path, question: &Question) -> Result<(CheckpointFile<'a>, Knowledge), Failure> {
        // A file that cannot be written is refused now, and not after hours of proof.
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

    /// A failure does not stop the search, whose answer is still worth having.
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

/// Adds what the solver knows to the file, and gives the solver a higher bound or a shorter solution that it holds.
fn sync_with_file(path: &Path, solver: &mut Solver, lock_wait: Duration) -> Result<(), FileError> {
    let own = solver.knowledge();
    let merged = merge_into(path, own.clone(), lock_wait)?;
    // Resuming drops the branch under way, which a few finished branches would not repay.
    if merged.lower_bound() > own.lower_bound() || merged.best() != own.best() {
        solver.resume(&merged)?;
    }
    Ok(())
}

/// Adds `knowledge` to the file, and gives what that then holds.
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
