//! Runs one search for each way to hold the cube, one after another.

use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

#[cfg(target_arch = "wasm32")]
use web_time::Instant;

use super::{Cache, Error, Found, Hold, Options, Search};
use crate::cube::Cube;
use crate::search::{Tables, Upgrade};

/// [`find`](super::find) for each of the mask's [holdings](super::Mask::holdings) in place of `options.hold` and
/// `options.colors`: the cross of every colour, or the x-cross of every slot. They share the time evenly, and those
/// that are unreachable are left out.
///
/// # Errors
/// As [`Search::new`], for the first holding, if no holding can be reached.
pub fn find_by_holding(
    cube: &Cube,
    options: &Options,
    cache: &mut Cache,
    tables: &mut Tables,
) -> Result<Vec<(&'static Hold, Found)>, Error> {
    let mut search = HoldingSearch::new(cube, options, cache);
    search.run(cache, tables, Duration::MAX);
    search.found()
}

/// [`find_by_holding`], a slice at a time.
#[derive(Debug)]
pub struct HoldingSearch {
    cube: Cube,
    options: Options,
    holdings: Vec<&'static Hold>,
    /// The results of the holdings that are finished.
    outcomes: Vec<Result<Found, Error>>,
    /// The search of the next holding.
    current: Option<Search>,
    time_spent: Duration,
}

impl HoldingSearch {
    /// Sets up the search. Its options are checked as it runs.
    pub fn new(cube: &Cube, options: &Options, cache: &mut Cache) -> HoldingSearch {
        HoldingSearch {
            cube: *cube,
            options: options.clone(),
            holdings: cache.holdings(options.mask),
            outcomes: Vec::new(),
            current: None,
            time_spent: Duration::ZERO,
        }
    }

    /// Searches for about `slice`, which counts against the options' time. Returns whether the search is over.
    pub fn run(&mut self, cache: &mut Cache, tables: &mut Tables, slice: Duration) -> bool {
        let (started, mut elapsed) = (Instant::now(), Duration::ZERO);
        while let Some(&hold) = self.holdings.get(self.outcomes.len()) {
            let search = self.current.take().map(Ok).unwrap_or_else(|| {
                let waiting = (self.holdings.len() - self.outcomes.len()) as u32;
                let time =
                    self.options.time.map(|time| time.saturating_sub(self.time_spent + elapsed) / waiting);
                Search::new(
                    &self.cube,
                    &Options { hold: hold.clone(), colors: None, time, ..self.options.clone() },
                    cache,
                    tables,
                )
            });
            match search {
                Ok(mut search) => {
                    if search.run(cache, slice - elapsed) {
                        self.outcomes.push(Ok(search.found().clone()));
                    } else {
                        self.current = Some(search);
                    }
                }
                Err(error) => self.outcomes.push(Err(error)),
            }
            elapsed = started.elapsed();
            if elapsed >= slice {
                break;
            }
        }
        self.time_spent += elapsed;
        self.outcomes.len() == self.holdings.len()
    }

    /// As [`Search::upgrade`].
    pub fn upgrade(&self) -> Option<Upgrade> {
        self.current.as_ref()?.upgrade()
    }

    /// The results so far, for each finished holding whose goal is reachable.
    ///
    /// # Errors
    /// As [`find_by_holding`], if no finished holding is reachable.
    pub fn found(&self) -> Result<Vec<(&'static Hold, Found)>, Error> {
        let outcomes = self.holdings.iter().zip(&self.outcomes);
        let found: Vec<_> =
            outcomes.filter_map(|(&hold, outcome)| Some((hold, outcome.clone().ok()?))).collect();
        match self.outcomes.first() {
            Some(Err(error)) if found.is_empty() => Err(error.clone()),
            _ => Ok(found),
        }
    }
}
