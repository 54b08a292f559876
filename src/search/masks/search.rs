//! Sets a search up, and runs it against the clock.

use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

#[cfg(target_arch = "wasm32")]
use web_time::Instant;

use super::meeting::Meeting;
use super::state::State;
use super::tally::Tally;
use super::whole::Whole;
use super::{Cache, Error, Found, Hold, MoveSet, Options, labels, reach};
use crate::cube::Cube;
use crate::search::Tables;

/// The shortest ways to bring `cube` to a mask. `tables` serve only a solved cube with the 18 face turns.
///
/// Solutions that differ only in the order of neighbouring moves on one axis count once, and none passes through
/// the goal in any such order.
///
/// # Errors
/// As [`Search::new`].
pub fn find(cube: &Cube, options: &Options, cache: &mut Cache, tables: &mut Tables) -> Result<Found, Error> {
    let mut search = Search::new(cube, options, cache, tables)?;
    search.run(cache, Duration::MAX);
    Ok(search.tally.found)
}

/// [`find`] for each of the mask's [holdings](super::Mask::holdings) in place of `options.hold`: the cross of every
/// colour, or the x-cross of every slot. They share the time evenly, and those that are unreachable are left out.
///
/// # Errors
/// As [`Search::new`], for the first holding, if no holding can be reached.
pub fn find_by_holding(
    cube: &Cube,
    options: &Options,
    cache: &mut Cache,
    tables: &mut Tables,
) -> Result<Vec<(&'static Hold, Found)>, Error> {
    let (started, holdings) = (Instant::now(), cache.holdings(options.mask));
    let (mut answers, mut refusal) = (Vec::new(), None);
    for (at, &hold) in holdings.iter().enumerate() {
        let time =
            options.time.map(|time| time.saturating_sub(started.elapsed()) / (holdings.len() - at) as u32);
        match find(cube, &Options { hold: hold.clone(), time, ..*options }, cache, tables) {
            Ok(found) => answers.push((hold, found)),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    refusal.filter(|_| answers.is_empty()).map_or(Ok(answers), Err)
}

#[derive(Debug)]
enum Engine {
    Meeting(Box<Meeting>),
    Whole(Box<Whole>),
}

/// [`find`], a slice at a time. How it is sliced does not change its answer.
#[derive(Debug)]
pub struct Search {
    engine: Engine,
    tally: Tally,
    time_left: Duration,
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
        let (hold, solved) = (&options.hold, options.mask.labels());
        let start = hold.turned(&labels::carried(cube, &hold.before(&solved)));
        let goals = reach::goals(&start, &solved, options, cache)?;
        let steps = cache.steps(options.moves, options.metric);
        let tally = Tally::new(State::new(&start), goals.iter().map(State::new).collect(), options);
        let engine = if options.moves == MoveSet::FACES && options.mask.is_whole() {
            Engine::Whole(Box::new(Whole::new(hold.apply(cube), steps, tables)))
        } else {
            Engine::Meeting(Box::new(Meeting::new(&tally, steps, options.memory)))
        };
        let time_left = options.time.unwrap_or(Duration::MAX).saturating_sub(started.elapsed());
        Ok(Search { engine, tally, time_left })
    }

    /// Searches for about `slice`, which counts against the options' time. Says whether the search is over.
    pub fn run(&mut self, cache: &mut Cache, slice: Duration) -> bool {
        let (started, mut elapsed) = (Instant::now(), Duration::ZERO);
        while !self.tally.is_over && elapsed < self.time_left {
            match &mut self.engine {
                Engine::Meeting(meeting) => meeting.advance(&mut self.tally, cache),
                Engine::Whole(whole) => whole.advance(&mut self.tally),
            }
            elapsed = started.elapsed();
            if elapsed >= slice {
                break;
            }
        }
        self.time_left = self.time_left.saturating_sub(elapsed);
        self.tally.is_over || self.time_left.is_zero()
    }

    /// The solutions so far, and what is proved.
    pub fn found(&self) -> &Found {
        &self.tally.found
    }
}
