//! The file of `--checkpoint`, which holds one line: what `solve_cube` returns as `checkpoint`.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use turnwise::search::{Knowledge, Question, Solver};

use crate::failure::Failure;
use crate::files;
use crate::streams::{decode, tell};

/// The most work that a crash can cost.
const PAUSE: Duration = Duration::from_secs(1);

pub struct CheckpointFile<'a> {
    path: &'a Path,
    next_write: Instant,
    has_failed: bool,
}

impl CheckpointFile<'_> {
    /// What the file holds; nothing if it is absent or empty. Any other file is refused, and left as it is.
    pub fn open<'a>(path: &'a Path, question: &Question) -> Result<(CheckpointFile<'a>, Knowledge), Failure> {
        let refusal = |reason: String| Failure::Refused(format!("--checkpoint {}: {reason}", path.display()));
        if path.exists() && !path.is_file() {
            return Err(refusal("This is not a plain file.".into()));
        }
        let text = match File::open(path).and_then(decode) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            read => read.map_err(|error| refusal(format!("Cannot read it: {error}.")))?,
        };
        let knowledge = match text.trim() {
            "" => Knowledge::new(question),
            text => Knowledge::from_checkpoint(question, text).map_err(|error| refusal(error.to_string()))?,
        };
        // Now, and not after hours of proof.
        write(path, &knowledge).map_err(|error| refusal(format!("Cannot write it: {error}.")))?;
        Ok((CheckpointFile { path, next_write: Instant::now() + PAUSE, has_failed: false }, knowledge))
    }

    pub fn save_if_due(&mut self, solver: &Solver) {
        if Instant::now() >= self.next_write {
            self.save(solver);
        }
    }

    /// A failure does not stop the search, whose answer is still worth having.
    pub fn save(&mut self, solver: &Solver) {
        let written = write(self.path, &solver.knowledge());
        if let (Err(error), false) = (&written, self.has_failed) {
            tell(format_args!("warning: Cannot write the checkpoint {}: {error}.", self.path.display()));
        }
        (self.has_failed, self.next_write) = (written.is_err(), Instant::now() + PAUSE);
    }
}

fn write(path: &Path, knowledge: &Knowledge) -> io::Result<()> {
    files::replace(path, [format!("{}\n", knowledge.checkpoint()).into_bytes()])
}
