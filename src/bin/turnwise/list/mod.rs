//! `turnwise cubes`: one thread reads the list, a pool solves its cubes, and this one prints them in order.

mod outcome;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::Builder;

use rayon::{ThreadPool, ThreadPoolBuilder};
use turnwise::cube::{CubeList, ReadNote};

use self::outcome::{Outcome, Work};
use crate::arguments::ListArguments;
use crate::failure::Failure;
use crate::input::passed_over;
use crate::pauses::WithPauses;
use crate::progress::Bar;
use crate::search::or_all_cores;
use crate::streams::{self, counted, tell};

/// For each thread, the cubes that may be read and not yet printed. Enough that a hard one leaves no thread idle.
const AHEAD: usize = 128;

pub fn solve(ListArguments { file, solve, threads }: &ListArguments) -> Result<(), Failure> {
    if streams::is_standard_input(file) && solve.goal.as_deref() == Some("-") {
        return Err(Failure::Refused("The list and --goal cannot both be standard input.".into()));
    }
    let list = CubeList::new(BufReader::new(open(file)?), solve.conventions.layout);
    let (work, threads) = (Arc::new(Work::new(solve)?), or_all_cores(*threads));
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(no_thread)?;
    let (queue, outcomes) = sync_channel(AHEAD * threads);
    // Not scoped: after a closed pipe the process ends, whatever input this is waiting for.
    let reader = Builder::new().spawn(move || hand_out(list, &work, &pool, &queue)).map_err(no_thread)?;
    let Tally { solved, moves, refused } = print(&outcomes, count_lines(file))?;
    let rest = reader.join().expect("the reader does not panic");
    let rest = rest.map_err(|error| Failure::Refused(format!("Cannot read {}: {error}.", file.display())))?;
    rest.iter().for_each(tell);
    if solved > 0 {
        tell(format_args!(
            "{} solved, mean length {:.2}.",
            counted(solved, "cube"),
            moves as f64 / solved as f64
        ));
    }
    match (solved, refused) {
        (0, 0) => Err(Failure::Refused("The list has no cube.".into())),
        (_, 0) => Ok(()),
        _ => Err(Failure::Refused(format!("Refused {refused} of {}.", counted(solved + refused, "cube")))),
    }
}

fn no_thread(error: impl std::error::Error) -> Failure {
    Failure::Refused(format!("Cannot start a thread: {error}. Ask for fewer with --threads."))
}

fn is_plain_file(path: &Path) -> bool {
    !streams::is_standard_input(path) && path.is_file()
}

fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    let text = streams::as_utf8(streams::open(path)?);
    Ok(if is_plain_file(path) { Box::new(text) } else { Box::new(WithPauses::new(text).map_err(no_thread)?) })
}

/// For the bar, where there is one to draw and the input can be read twice.
fn count_lines(path: &Path) -> Option<usize> {
    let file = (io::stderr().is_terminal() && is_plain_file(path)).then(|| File::open(path).ok())??;
    let mut text = BufReader::new(file);
    let lines = std::iter::from_fn(|| text.skip_until(b'\n').ok().filter(|&length| length > 0));
    Some(lines.count()).filter(|&count| count > 1)
}

/// Queues the place of each cube's outcome, in order. Returns the remarks that belong to none of them.
fn hand_out(
    mut list: CubeList<impl BufRead>,
    work: &Arc<Work>,
    pool: &ThreadPool,
    queue: &SyncSender<Receiver<Outcome>>,
) -> io::Result<Vec<String>> {
    for listed in &mut list {
        let (listed, work, (send, outcome)) = (listed?, work.clone(), sync_channel(1));
        if queue.send(outcome).is_err() {
            break;
        }
        pool.spawn_fifo(move || drop(send.send(work.outcome(listed))));
    }
    let words = list.passed_over().iter().map(|words| passed_over("the last lines", words));
    let left_out = Some(list.left_out())
        .filter(|&count| count > 0)
        .map(|count| format!("note: {}", ReadNote::LeftOut { count }));
    Ok(words.chain(left_out).collect())
}

#[derive(Default)]
struct Tally {
    solved: u64,
    moves: u64,
    refused: u64,
}

fn print(outcomes: &Receiver<Receiver<Outcome>>, lines: Option<usize>) -> io::Result<Tally> {
    let (mut tally, mut bar) = (Tally::default(), lines.map_or_else(Bar::endless, |_| Bar::new()));
    let is_on_screen = io::stdout().is_terminal();
    for outcome in outcomes {
        let Outcome { line, text, length, remarks } = outcome.recv().expect("every cube gets an outcome");
        let write = || {
            remarks.iter().for_each(tell);
            writeln!(io::stdout(), "{text}")
        };
        if is_on_screen || !remarks.is_empty() { bar.aside(write) } else { write() }?;
        match length {
            Some(length) => (tally.solved, tally.moves) = (tally.solved + 1, tally.moves + length as u64),
            None => tally.refused += 1,
        }
        let fraction = lines.map_or(0.0, |lines| line as f64 / lines as f64);
        bar.update(|| (fraction, format!("{} solved, {} refused", tally.solved, tally.refused)));
    }
    Ok(tally)
}
