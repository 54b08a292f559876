//! Runs a [`Solver`] on several threads, which share its tables.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{Builder, Scope};
use std::time::Duration;

use super::Solver;
use crate::search::{Branch, BranchResult, BranchSearch, TableSet};

/// Short, because the other threads are handed new branches only between slices.
const SLICE: Duration = Duration::from_millis(1);

impl Solver {
    /// Like [`run`](Self::run) to the end, with a total of `threads` threads on the proof. `should_continue` is called
    /// about every millisecond, to show or save progress; if it returns false, the search stops early. If the system
    /// refuses some threads, the search runs with fewer. Only a 3×3×3 uses more than one.
    pub fn run_on_threads(&mut self, threads: usize, mut should_continue: impl FnMut(&mut Solver) -> bool) {
        let ((lend, borrowed), (report, reports)) = (channel(), channel());
        let (borrowed, stop, tables) = (Mutex::new(borrowed), AtomicBool::new(false), self.tables().cloned());
        let mut lent: Vec<Branch> = Vec::new();
        std::thread::scope(|scope| {
            // Move the sender into the scope. Leaving the scope in any way then drops it, which wakes the workers.
            let lend: Sender<Branch> = lend;
            let workers = tables.as_ref().map_or(0, |tables| {
                start_threads(scope, threads.saturating_sub(1), || {
                    run_worker(tables, &borrowed, &report, &stop)
                })
            });
            while !self.run(SLICE) && should_continue(self) {
                for (branch, result) in reports.try_iter() {
                    lent.retain(|each| *each != branch);
                    self.settle(&branch, result);
                }
                // Lend two branches for each worker, so that none waits for its next.
                while lent.len() < 2 * workers {
                    let Some(branch) = self.lend() else { break };
                    lent.push(branch.clone());
                    lend.send(branch).expect("the receiver outlives the scope");
                }
            }
            stop.store(true, Ordering::Relaxed);
        });
        for (branch, result) in reports.try_iter() {
            self.settle(&branch, result);
        }
        lent.iter().for_each(|branch| self.give_back(branch));
    }
}

/// Starts up to `count` threads, as far as the system allows. Returns how many started.
fn start_threads<'scope>(
    scope: &'scope Scope<'scope, '_>,
    count: usize,
    work: impl Fn() + Copy + Send + 'scope,
) -> usize {
    /// A small stack is enough, since a branch search keeps its nodes on the heap.
    const STACK_BYTES: usize = 256 << 10;
    /// Large enough that the allocator asks the system each time, and does not reuse freed memory.
    const PROBE_BYTES: usize = 33 << 20;
    // A failed allocation later would abort the process. So reserve the search's memory while the threads start, and
    // wait for each thread to allocate its own before starting the next.
    let reserve = |bytes| {
        let mut buffer = Vec::<u8>::new();
        buffer.try_reserve_exact(bytes).ok().map(|()| std::hint::black_box(buffer))
    };
    let Some(for_search) = reserve(32 << 20) else { return 0 };
    let mut set_aside = vec![for_search];
    let mut start_one = || {
        set_aside.push(reserve(STACK_BYTES)?);
        drop(reserve(PROBE_BYTES)?);
        let (started, wait) = channel();
        let thread = Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
            let _ = started.send(());
            work();
        });
        thread.ok().and_then(|_| wait.recv().ok())
    };
    (0..count).map_while(|_| start_one()).count()
}

fn run_worker(
    tables: &TableSet,
    borrowed: &Mutex<Receiver<Branch>>,
    report: &Sender<(Branch, BranchResult)>,
    stop: &AtomicBool,
) {
    let next = || borrowed.lock().ok()?.recv().ok();
    while let Some(branch) = next() {
        let mut branch_search = BranchSearch::new(tables, &branch);
        let result = loop {
            if stop.load(Ordering::Relaxed) {
                return;
            }
            if let Some(result) = branch_search.step(100_000) {
                break result;
            }
        };
        report.send((branch, result)).expect("the receiver outlives the scope");
    }
}
