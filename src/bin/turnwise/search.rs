//! Runs the cube's solver: gives it the tables and threads that it asks for, and stops it on a signal.

use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

use indicatif::HumanDuration;
use turnwise::cube::Move;
use turnwise::search::{Knowledge, Solution, SolveError, Solver, ThreeOnly, Upgrade};

use crate::checkpoint::CheckpointFile;
use crate::failure::Failure;
use crate::input::InputCube;
use crate::progress::{Bar, catch_interrupts, interrupted};
use crate::search_settings::SearchSettings;
use crate::shared_tables::SharedTables;
use crate::streams::print_message;

/// Solves the cube of `turnwise cube`, with a progress bar. After an interrupt, returns the best solution so far.
pub fn solve_single(
    input: &InputCube,
    settings: &SearchSettings,
    threads: Option<NonZero<u8>>,
    checkpoint: Option<&Path>,
) -> Result<Solution<Move>, Failure> {
    catch_interrupts();
    let question = settings.question(&input.cube)?;
    ThreeOnly::Workers.check(question.size(), threads.is_some_and(|count| count.get() > 1))?;
    let (mut file, knowledge) = match checkpoint {
        Some(path) => {
            CheckpointFile::open(path, &question).map(|(file, knowledge)| (Some(file), knowledge))?
        }
        None => (None, Knowledge::new(&question)),
    };
    let proving = settings.options.target_length == Some(0);
    let threads = if proving || threads.is_some() { thread_count(threads) } else { 1 };
    let shared_tables = SharedTables::new(&settings.options, Some(question.size()))?;
    let solution = solve_with_upgrades(input, settings, &shared_tables, knowledge, |solver| {
        run_with_progress(solver, threads, file.as_mut())
    })?;
    if interrupted() && !solution.optimal {
        print_message("Interrupted. This is the best so far.");
    }
    Ok(solution)
}

/// Solves one cube of a list, on this thread and with no progress bar.
pub fn solve_listed(
    input: &InputCube,
    settings: &SearchSettings,
    shared_tables: &SharedTables,
) -> Result<Solution<Move>, SolveError> {
    solve_with_upgrades(
        input,
        settings,
        shared_tables,
        Knowledge::new(&settings.question(&input.cube)?),
        |solver| {
            let mut upgrade = None;
            while upgrade.is_none() && !solver.run(Duration::from_millis(10)) {
                upgrade = solver.upgrade();
            }
            upgrade
        },
    )
}

pub fn thread_count(threads: Option<NonZero<u8>>) -> usize {
    threads.map(NonZero::from).or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
}

/// Calls `search` on a solver. If it asks for larger tables, loads them and calls it again on a new solver.
fn solve_with_upgrades(
    input: &InputCube,
    settings: &SearchSettings,
    shared_tables: &SharedTables,
    mut knowledge: Knowledge,
    mut search: impl FnMut(&mut Solver) -> Option<Upgrade>,
) -> Result<Solution<Move>, SolveError> {
    knowledge.offer(&settings.retraced_solution(&input.reading));
    let (mut tables, mut options, mut nodes) = (shared_tables.tables(), settings.options.clone(), 0);
    // After Ctrl-C the requested tables may be missing, and the solver must not build them.
    options.tables = options.tables.map(|_| tables.largest(options.metric).size());
    loop {
        let mut solver = Solver::for_cube(&input.cube, settings.faces, &options, &mut tables)?;
        solver.resume(&knowledge).expect("the question is the same");
        let upgrade = search(&mut solver);
        let mut solution = solver.solution().expect("a search stops only when it has a solution");
        nodes += solution.nodes;
        let Some(upgrade) = upgrade else {
            solution.nodes = nodes;
            return Ok(solution);
        };
        tables = shared_tables.upgraded(upgrade);
        options.tables = Some(tables.largest(options.metric).size());
        (knowledge, options.time) = (solver.knowledge(), options.time.map(|_| solver.time_left()));
    }
}

/// Searches until the solver is done, is interrupted, or asks for larger tables.
fn run_with_progress(
    solver: &mut Solver,
    threads: usize,
    mut file: Option<&mut CheckpointFile>,
) -> Option<Upgrade> {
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
    // No upgrade is needed if the checkpoint file completed the proof.
    upgrade.filter(|_| !solver.knowledge().is_optimal())
}

fn status(solver: &Solver) -> String {
    if !solver.question().size().has_centers() {
        return solver
            .solution()
            .map_or("starting".into(), |best| format!("the best so far is {}", best.length));
    }
    let about = |seconds: Option<f64>| Duration::try_from_secs_f64(seconds?).ok().map(HumanDuration);
    let forecast = solver.forecast();
    let parts = [
        about(forecast.seconds_left).map(|time| format!(", about {time} more")),
        solver.solution().map(|best| format!("; the best so far is {}", best.length)),
        about(forecast.seconds_likely).map(|time| format!("; likely {time} in all")),
    ];
    format!("ruling out {}{}", solver.progress().depth, String::from_iter(parts.into_iter().flatten()))
}
