//! Runs a [`Solver`] on several threads, which share its tables.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::{Branch, Finding, Solver, Sweep, TableSet};

/// Short, because the other threads are handed new branches only between slices.
const SLICE: Duration = Duration::from_millis(1);

impl Solver {
    /// Like [`run`](Self::run) to the end, with `threads` threads in all on the proof. `go_on` is called about
    /// every millisecond, to show progress; once it says no, the search stops early.
    pub fn run_on_threads(&mut self, threads: usize, mut go_on: impl FnMut(&Solver) -> bool) {
        let helpers = threads.saturating_sub(1);
        let ((lend, borrowed), (report, reports)) = (channel(), channel());
        let (borrowed, stop, tables) = (Mutex::new(borrowed), AtomicBool::new(false), self.tables().clone());
        let mut lent: Vec<Branch> = Vec::new();
        std::thread::scope(|scope| {
            // Owned here, so that leaving the scope in any way ends the other threads' wait.
            let lend: Sender<Branch> = lend;
            for _ in 0..helpers {
                scope.spawn(|| help(&tables, &borrowed, &report, &stop));
            }
            while !self.run(SLICE) && go_on(self) {
                for (branch, finding) in reports.try_iter() {
                    lent.retain(|each| *each != branch);
                    self.settle(&branch, finding);
                }
                // Two each, so that no thread waits for its next.
                while lent.len() < 2 * helpers {
                    let Some(branch) = self.lend() else { break };
                    lent.push(branch.clone());
                    lend.send(branch).expect("the receiver outlives the scope");
                }
            }
            stop.store(true, Ordering::Relaxed);
        });
        lent.iter().for_each(|branch| self.give_back(branch));
    }
}

fn help(
    tables: &TableSet,
    borrowed: &Mutex<Receiver<Branch>>,
    report: &Sender<(Branch, Finding)>,
    stop: &AtomicBool,
) {
    let next = || borrowed.lock().ok()?.recv().ok();
    while let Some(branch) = next() {
        let mut sweep = Sweep::new(tables, &branch);
        let finding = loop {
            if stop.load(Ordering::Relaxed) {
                return;
            }
            if let Some(finding) = sweep.step(100_000) {
                break finding;
            }
        };
        report.send((branch, finding)).expect("the receiver outlives the scope");
    }
}
