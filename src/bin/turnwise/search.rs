//! Runs the cube's solver: finds it the tables and threads that it asks for, and stops it on a signal.

use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

use indicatif::HumanDuration;
use turnwise::cube::{Cube, Turn};
use turnwise::search::{Answer, Knowledge, Options, Question, Solver, TableSize, Tables, Upgrade};

use crate::cache;
use crate::checkpoint::CheckpointFile;
use crate::failure::Failure;
use crate::progress::{Bar, catch_interrupts, interrupted};
use crate::streams::tell;

pub struct Task<'a> {
    pub cube: Cube,
    pub options: Options,
    /// The solution to beat, if it is one.
    pub known: Vec<Turn>,
    pub threads: Option<NonZero<u8>>,
    pub checkpoint: Option<&'a Path>,
}

/// The best solution when the options are met, or when the run is interrupted.
pub fn run(task: &Task) -> Result<Answer, Failure> {
    catch_interrupts();
    let Task { cube, options, .. } = task;
    let question = Question::new(cube, &options.goal, options.metric);
    let (mut file, mut knowledge) = match task.checkpoint {
        Some(path) => {
            CheckpointFile::open(path, &question).map(|(file, knowledge)| (Some(file), knowledge))?
        }
        None => (None, Knowledge::new(&question)),
    };
    knowledge.offer(&task.known);
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let proving = options.target_length == Some(0);
    let threads = task.threads.map_or_else(|| if proving { cores() } else { 1 }, |count| count.get().into());

    let (mut tables, mut options, mut nodes) = (Tables::new(), options.clone(), 0);
    if let Some(size) = options.tables {
        cache::prepare(&mut tables, size, options.metric)?;
        // After Ctrl-C they may be missing, and the solver must not build them.
        options.tables = Some(tables.largest(options.metric).size());
    }
    loop {
        let mut solver = Solver::new(cube, &options, &mut tables)?;
        solver.resume(&knowledge).expect("the question is the same");
        let upgrade = search(&mut solver, threads, file.as_mut());
        let mut answer = solver.answer().expect("a search stops only when it has a solution");
        nodes += answer.solution.nodes;
        let Some(upgrade) = upgrade else {
            if interrupted() && !answer.solution.optimal {
                tell("Interrupted. This is the best so far.");
            }
            answer.solution.nodes = nodes;
            return Ok(answer);
        };
        supply(&mut tables, &options, upgrade);
        options.tables = Some(tables.largest(options.metric).size());
        (knowledge, options.time) = (solver.knowledge(), options.time.map(|_| solver.time_left()));
    }
}

/// Searches until it is over or interrupted, or wants larger tables.
fn search(solver: &mut Solver, threads: usize, mut file: Option<&mut CheckpointFile>) -> Option<Upgrade> {
    let (mut bar, mut upgrade) = (Bar::new(), None);
    solver.run_on_threads(threads, |solver| {
        bar.update(|| (solver.progress().fraction, status(solver)));
        if let Some(file) = &mut file {
            file.save_if_due(solver);
        }
        upgrade = solver.upgrade().filter(|_| !interrupted());
        upgrade.is_none() && (!interrupted() || solver.solution().is_none())
    });
    if let Some(file) = file {
        file.save(solver);
    }
    upgrade
}

fn supply(tables: &mut Tables, options: &Options, upgrade: Upgrade) {
    let supplied = match (cache::largest(options.metric), upgrade) {
        (stored, Upgrade::Build) => {
            cache::prepare(tables, stored.unwrap_or(TableSize::Standard), options.metric)
        }
        (Some(stored), Upgrade::Stored) => cache::load(tables, stored, options.metric).map(drop),
        (None, Upgrade::Stored) => Ok(()),
    };
    if let Err(error) = supplied {
        tell(format_args!("warning: {error} Going on with the small tables."));
    }
}

fn status(solver: &Solver) -> String {
    let about = |seconds: Option<f64>| Duration::try_from_secs_f64(seconds?).ok().map(HumanDuration);
    let forecast = solver.forecast();
    let parts = [
        about(forecast.seconds_left).map(|time| format!(", about {time} more")),
        solver.solution().map(|best| format!("; the best so far is {}", best.length)),
        about(forecast.seconds_likely).map(|time| format!("; likely {time} in all")),
    ];
    format!("ruling out {}{}", solver.progress().depth, String::from_iter(parts.into_iter().flatten()))
}
