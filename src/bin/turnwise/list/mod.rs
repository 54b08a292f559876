//! `turnwise cubes`: one thread reads the list, a pool solves its cubes, and the main thread prints them in order.

mod solver;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::Builder;

use rayon::{ThreadPool, ThreadPoolBuilder};
use turnwise::cube::{CubeList, ReadNote};

use self::solver::{CubeOutput, ListSolver};
use crate::arguments::ListArguments;
use crate::failure::Failure;
use crate::format::count_with_noun;
use crate::idle_reader::IdleReader;
use crate::input::ignored_words_warning;
use crate::progress::Bar;
use crate::search::thread_count;
use crate::streams::{self, print_message};

/// How many cubes for each thread may be read but not yet printed. Enough that one slow cube leaves no thread idle.
const READ_AHEAD: usize = 128;

pub fn solve(ListArguments { file, solve, threads }: &ListArguments) -> Result<(), Failure> {
    if streams::is_standard_input(file) && solve.goal.as_deref() == Some("-") {
        return Err(Failure::BadInput("The list and --goal cannot both be standard input.".into()));
    }
    let list = CubeList::new(BufReader::new(open(file)?), solve.read_options());
    let (solver, threads) = (Arc::new(ListSolver::new(solve)?), thread_count(*threads));
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(thread_error)?;
    let (queue, outputs) = sync_channel(READ_AHEAD * threads);
    // Not a scoped thread: when the output pipe closes, the process must end even if this thread is waiting for input.
    let reader =
        Builder::new().spawn(move || dispatch(list, &solver, &pool, &queue)).map_err(thread_error)?;
    let Totals { solved, moves, refused } = print(&outputs, count_lines(file))?;
    let rest = reader.join().expect("the reader does not panic");
    let rest =
        rest.map_err(|error| Failure::BadInput(format!("Cannot read {}: {error}.", file.display())))?;
    rest.iter().for_each(print_message);
    if solved > 0 {
        print_message(format_args!(
            "{} solved, mean length {:.2}.",
            count_with_noun(solved, "cube"),
            moves as f64 / solved as f64
        ));
    }
    match (solved, refused) {
        (0, 0) => Err(Failure::BadInput("The list has no cube.".into())),
        (_, 0) => Ok(()),
        _ => Err(Failure::BadInput(format!(
            "Refused {refused} of {}.",
            count_with_noun(solved + refused, "cube")
        ))),
    }
}

fn thread_error(error: impl std::error::Error) -> Failure {
    Failure::BadInput(format!("Cannot start a thread: {error}. Ask for fewer with --threads."))
}

fn is_plain_file(path: &Path) -> bool {
    !streams::is_standard_input(path) && path.is_file()
}

fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    let text = streams::as_utf8(streams::open(path)?);
    Ok(if is_plain_file(path) {
        Box::new(text)
    } else {
        Box::new(IdleReader::new(text).map_err(thread_error)?)
    })
}

/// The total for the progress bar, if the bar is shown and the input can be read twice.
fn count_lines(path: &Path) -> Option<usize> {
    let file = (io::stderr().is_terminal() && is_plain_file(path)).then(|| File::open(path).ok())??;
    let mut text = BufReader::new(file);
    let lines = std::iter::from_fn(|| text.skip_until(b'\n').ok().filter(|&length| length > 0));
    Some(lines.count()).filter(|&count| count > 1)
}

/// Gives each cube to the pool, and queues a receiver for its output, in the list's order. Returns the notes that
/// belong to no cube.
fn dispatch(
    mut list: CubeList<impl BufRead>,
    solver: &Arc<ListSolver>,
    pool: &ThreadPool,
    queue: &SyncSender<Receiver<CubeOutput>>,
) -> io::Result<Vec<String>> {
    for listed in &mut list {
        let (listed, solver, (send, output)) = (listed?, solver.clone(), sync_channel(1));
        if queue.send(output).is_err() {
            break;
        }
        pool.spawn_fifo(move || drop(send.send(solver.output(listed))));
    }
    let words = list.passed_over().iter().map(|words| ignored_words_warning("the last lines", words));
    let left_out = Some(list.left_out())
        .filter(|&count| count > 0)
        .map(|count| format!("note: {}", ReadNote::LeftOut { count }));
    Ok(words.chain(left_out).collect())
}

#[derive(Default)]
struct Totals {
    solved: u64,
    moves: u64,
    refused: u64,
}

fn print(outputs: &Receiver<Receiver<CubeOutput>>, lines: Option<usize>) -> io::Result<Totals> {
    let (mut totals, mut bar) = (Totals::default(), lines.map_or_else(Bar::spinner, |_| Bar::new()));
    let is_on_screen = io::stdout().is_terminal();
    for output in outputs {
        let CubeOutput { line, text, length, notes } = output.recv().expect("every cube gets an output");
        let write = || {
            notes.iter().for_each(print_message);
            writeln!(io::stdout(), "{text}")
        };
        if is_on_screen || !notes.is_empty() { bar.suspend(write) } else { write() }?;
        match length {
            Some(length) => (totals.solved, totals.moves) = (totals.solved + 1, totals.moves + length as u64),
            None => totals.refused += 1,
        }
        let fraction = lines.map_or(0.0, |lines| line as f64 / lines as f64);
        bar.update(|| (fraction, format!("{} solved, {} refused", totals.solved, totals.refused)));
    }
    Ok(totals)
}
