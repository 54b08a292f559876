//! Sets up a search for a mask, and runs it within its time limit.

use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

#[cfg(target_arch = "wasm32")]
use web_time::Instant;

use super::collector::Collector;
use super::full_solve::FullSolve;
use super::meet_in_the_middle::MeetInTheMiddle;
use super::state::{PackedMove, State};
use super::{Cache, Error, Found, Options, reachability};
use crate::cube::{Cube, Move};
use crate::search::{TableSize, Tables, Upgrade};

/// After this long, loading larger tables is likely to save time.
const UPGRADE_AFTER: Duration = Duration::from_millis(100);

/// Larger tables are loaded only if the search has more time left than this.
const MIN_TIME_TO_UPGRADE: Duration = Duration::from_secs(2);

/// The shortest solutions that bring `cube` to a mask. `tables` are used only for a full solve with the 18 face turns.
///
/// Solutions that differ only in the order of consecutive moves on one axis count as one. No solution reaches the goal
/// before its end, in any such order.
///
/// # Errors
/// As [`Search::new`].
pub fn find(cube: &Cube, options: &Options, cache: &mut Cache, tables: &mut Tables) -> Result<Found, Error> {
    let mut search = Search::new(cube, options, cache, tables)?;
    search.run(cache, Duration::MAX);
    Ok(search.collector.found)
}

/// The length of `moves` in the options' metric, if they are all allowed and bring `cube` to the mask.
pub fn solution_length(cube: &Cube, moves: &[Move], options: &Options) -> Option<usize> {
    let (mut state, mut length) = (State::new(&options.start(cube)), 0);
    for &each in moves {
        if !options.moves.contains(each) {
            return None;
        }
        state = state.after(&PackedMove::new(each));
        length += usize::from(options.metric.cost(each.turn()));
    }
    let solved = options.mask.labels();
    let mut goals = options.mask.goal_orientations().iter().map(|hold| State::new(&hold.rotated(&solved)));
    goals.any(|goal| goal == state).then_some(length)
}

#[derive(Debug)]
enum Engine {
    MeetInTheMiddle(Box<MeetInTheMiddle>),
    FullSolve(Box<FullSolve>),
    /// A finished search, which has released its share of the cache.
    Stopped,
}

/// [`find`], a slice at a time. How it is sliced does not change its answer.
#[derive(Debug)]
pub struct Search {
    engine: Engine,
    collector: Collector,
    time_left: Duration,
    /// The time in [`Search::run`].
    time_spent: Duration,
}

impl Search {
    /// Sets up a search. That counts against the options' time.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] for an option outside its limits, and [`Error::Unreachable`] if no sequence of the
    /// allowed moves reaches the goal.
    pub fn new(
        cube: &Cube,
        options: &Options,
        cache: &mut Cache,
        tables: &mut Tables,
    ) -> Result<Search, Error> {
        options.check()?;
        let started = Instant::now();
        let (start, solved) = (options.start(cube), options.mask.labels());
        let goals = reachability::goals(&start, &solved, options, cache)?;
        let allowed = cache.allowed(options.moves, options.metric);
        let collector = Collector::new(State::new(&start), goals.iter().map(State::new).collect(), options);
        let engine = if options.uses_tables() {
            Engine::FullSolve(Box::new(FullSolve::new(options.hold.apply(cube), allowed, tables)))
        } else {
            Engine::MeetInTheMiddle(Box::new(MeetInTheMiddle::new(
                &collector,
                allowed,
                options.memory,
                cache,
            )))
        };
        let time_left = options.time.unwrap_or(Duration::MAX).saturating_sub(started.elapsed());
        Ok(Search { engine, collector, time_left, time_spent: Duration::ZERO })
    }

    /// Searches for about `slice`, which counts against the options' time. Returns whether the search is over.
    pub fn run(&mut self, cache: &mut Cache, slice: Duration) -> bool {
        let (started, mut elapsed) = (Instant::now(), Duration::ZERO);
        while !self.collector.is_over && elapsed < self.time_left {
            match &mut self.engine {
                Engine::MeetInTheMiddle(meet) => meet.advance(&mut self.collector, cache),
                Engine::FullSolve(full_solve) => full_solve.advance(&mut self.collector),
                Engine::Stopped => break,
            }
            elapsed = started.elapsed();
            if elapsed >= slice {
                break;
            }
        }
        self.time_left = self.time_left.saturating_sub(elapsed);
        self.time_spent += elapsed;
        let is_over = self.collector.is_over || self.time_left.is_zero();
        if is_over {
            self.engine = Engine::Stopped;
        }
        is_over
    }

    /// Whether it is now worth loading larger tables. They are never worth building for one search.
    pub fn upgrade(&self) -> Option<Upgrade> {
        let can_grow = matches!(&self.engine, Engine::FullSolve(full_solve) if full_solve.table_size() < TableSize::Large);
        (can_grow && self.time_spent >= UPGRADE_AFTER && self.time_left > MIN_TIME_TO_UPGRADE)
            .then_some(Upgrade::Stored)
    }

    /// Switches to the largest of these tables that are ready, if the search [uses any](Options::uses_tables).
    pub fn use_tables(&mut self, tables: &mut Tables) {
        if let Engine::FullSolve(full_solve) = &mut self.engine {
            full_solve.use_tables(tables);
        }
    }

    /// The solutions so far, and what is proved.
    pub fn found(&self) -> &Found {
        &self.collector.found
    }
}
