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
        size => {
            cache::prepare(&mut run.tables, size.unwrap_or(TableSize::Small), options.metric)?;
            run.attempt(options.time, None)?
        }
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
            return self.attempt(time, None);
        };
        let first = self.attempt(Some(FIRST_TRY), None)?;
        if first.optimal || interrupted() {
            return Ok(first);
        }
        let metric = self.options.metric;
        let prepared = match time {
            Some(_) => cache::load(&mut self.tables, larger, metric).map(drop),
            None => cache::prepare(&mut self.tables, larger, metric),
        };
        if let Err(error) = prepared {
            tell(format_args!("warning: {error} Going on with the small tables."));
        }
        self.attempt(time.map(|time| time - FIRST_TRY), Some(&first))
    }

    /// Searches with the largest tables that are ready; after Ctrl-C, only until there is a solution.
    fn attempt(&mut self, time: Option<Duration>, known: Option<&Solution>) -> Result<Solution, TableError> {
        let options = Options { tables: None, time, ..self.options.clone() };
        let mut solver = Solver::new(self.cube, &options, &mut self.tables)?;
        if let Some(known) = known {
            solver.resume_from(known);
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
        Ok(solver.solution().expect("a search stops only when it has a solution"))
    }
}
