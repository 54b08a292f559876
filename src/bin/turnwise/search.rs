//! Runs the cube's solver: which tables it gets, on how many threads, and what Ctrl-C does.

use std::num::NonZero;
use std::time::Duration;

use turnwise::cube::Cube;
use turnwise::search::{Options, Solution, Solver, TableError, TableSize, Tables};

use crate::cache;
use crate::progress::{Bar, catch_interrupts, interrupted};
use crate::streams::tell;

/// How long a proof tries the small tables, which settle short scrambles sooner than larger ones could be read.
const FIRST_TRY: Duration = Duration::from_secs(2);

/// The best solution when the options are met, or when Ctrl-C is pressed.
pub fn run(cube: &Cube, options: &Options, threads: Option<NonZero<u8>>) -> Result<Solution, TableError> {
    catch_interrupts();
    let proving = options.target_length == Some(0);
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = if proving { threads.map_or_else(cores, |count| count.get().into()) } else { 1 };
    let mut run = Run { cube, options, threads, tables: Tables::new() };
    let solution = match options.tables {
        None if proving => run.prove()?,
        size => run.attempt(size.unwrap_or(TableSize::Small), options.time, None)?,
    };
    if interrupted() && !solution.optimal {
        tell("Interrupted. This is the best so far.");
    }
    Ok(solution)
}

struct Run<'a> {
    cube: &'a Cube,
    options: &'a Options,
    threads: usize,
    tables: Tables,
}

impl Run<'_> {
    /// Starts on the small tables and moves to the largest cached. Only a proof with no time limit builds any.
    fn prove(&mut self) -> Result<Solution, TableError> {
        let time = self.options.time;
        let larger = cache::largest(self.options.metric).or(time.is_none().then_some(TableSize::Standard));
        let Some(larger) = larger.filter(|_| time.is_none_or(|time| time > FIRST_TRY)) else {
            return self.attempt(TableSize::Small, time, None);
        };
        let first = self.attempt(TableSize::Small, Some(FIRST_TRY), None)?;
        if first.optimal || interrupted() {
            return Ok(first);
        }
        self.attempt(larger, time.map(|time| time - FIRST_TRY), Some(&first))
    }

    /// Searches with tables of this size; or, if Ctrl-C comes before they are ready, briefly with the small ones.
    fn attempt(
        &mut self,
        size: TableSize,
        time: Option<Duration>,
        known: Option<&Solution>,
    ) -> Result<Solution, TableError> {
        cache::prepare(&mut self.tables, size, self.options.metric)?;
        let options = Options { tables: None, time, ..self.options.clone() };
        let mut solver = Solver::new(self.cube, &options, &mut self.tables)?;
        if let Some(known) = known {
            solver.suggest(&known.moves);
        }
        let mut bar = Bar::new();
        solver.run_on_threads(self.threads, |solver| {
            bar.update(|| {
                let progress = solver.progress();
                let best = solver.solution().map(|best| format!("; the best so far is {}", best.length));
                (progress.fraction, format!("ruling out {}{}", progress.depth, best.unwrap_or_default()))
            });
            !interrupted() || solver.solution().is_none()
        });
        let mut solution = solver.solution().expect("a search stops only when it has a solution");
        // What the first try proved still holds.
        solution.lower_bound = solution.lower_bound.max(known.map_or(0, |known| known.lower_bound));
        solution.optimal = solution.lower_bound == solution.length;
        Ok(solution)
    }
}
