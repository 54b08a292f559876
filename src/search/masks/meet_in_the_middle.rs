//! The search for any mask: iterative deepening from the cube, pruned by depth filters that are built from the goal.
//!
//! Each extra filter makes every later search one move shallower. It is built once it costs no more than the searching
//! that it would have saved, including the next iteration. So a single cube meets the goal halfway, and a run of cubes
//! gets a larger table.
//!
//! The search is correct with any number of filters, so other searches may add or evict filters while it runs.

use std::sync::Arc;

use super::Cache;
use super::cache::{GoalTable, Reservation};
use super::collector::Collector;
use super::depth_filter::{DepthFilter, FilterBuild};
use super::depth_first::{AllowedMoves, DepthFirst};

/// How many nodes are expanded between checks of the clock: about a tenth of a millisecond.
const BUDGET: usize = 1000;

#[derive(Debug)]
pub struct MeetInTheMiddle {
    reservation: Arc<Reservation>,
    dfs: DepthFirst,
    /// How many filters are worth having for this iteration; `None` until the table has had that many.
    enough_filters: Option<usize>,
}

impl MeetInTheMiddle {
    pub fn new(
        collector: &Collector,
        allowed: Arc<AllowedMoves>,
        memory: usize,
        cache: &mut Cache,
    ) -> MeetInTheMiddle {
        let reservation = Arc::new(Reservation { goals: collector.goals.clone(), allowed, memory });
        // Register the reservation, so that other searches leave it a share of the memory.
        cache.table(&reservation);
        MeetInTheMiddle {
            reservation,
            dfs: DepthFirst::new(&[collector.start], collector.length),
            enough_filters: None,
        }
    }

    /// Does a small piece of work.
    pub fn advance(&mut self, collector: &mut Collector, cache: &mut Cache) {
        let (allowed, mut table) = (&*self.reservation.allowed, cache.table(&self.reservation));
        if self.enough_filters.is_none_or(|enough| table.filters.len() < enough) {
            match worthwhile_filter_size(table, &self.reservation, collector.length.into()) {
                None => {
                    self.enough_filters = Some(table.filters.len());
                    return;
                }
                Some(entries) => {
                    if table.build.is_none() {
                        table = start_filter(cache, &self.reservation, entries);
                    }
                    if table.build.is_some() {
                        return advance_build(table, &self.reservation);
                    }
                }
            }
        }
        if advance_dfs(&mut self.dfs, allowed, table, collector) {
            collector.exhaust_below(usize::from(collector.length) + 1);
            (self.dfs, self.enough_filters) = (DepthFirst::new(&[collector.start], collector.length), None);
        }
    }
}

/// The estimated entries of the next filter, if it is worth building before a search of this length.
fn worthwhile_filter_size(
    table: &GoalTable,
    Reservation { goals, allowed, .. }: &Reservation,
    length: usize,
) -> Option<f64> {
    let radius = table.filters.len();
    let unfiltered_depth = length.checked_sub(radius + 1)?;
    // Sequences that start by keeping the goal are left out, so the last filter best predicts the size of the next.
    let last_filter = table.filters.iter().enumerate().rfind(|(_, filter)| filter.sequences > 0);
    let share = last_filter.map(|(at, filter)| filter.sequences as f64 / allowed.sequences(at + 1));
    let entries = share.unwrap_or(goals.len() as f64) * allowed.sequences(radius + 1);
    // With half turns alone, `qtm` has no sequence of an odd length.
    let search_nodes = allowed.sequences(unfiltered_depth + 1).max(allowed.sequences(unfiltered_depth));
    (entries <= table.lookups as f64 + search_nodes).then_some(entries)
}

/// Starts the next filter if there is memory for it. Returns the reservation's table.
fn start_filter<'a>(cache: &'a mut Cache, reservation: &Arc<Reservation>, entries: f64) -> &'a mut GoalTable {
    let room = cache.room(reservation);
    if entries * DepthFilter::MIN_BYTES_PER_ENTRY + 8.0 > room as f64 {
        return cache.table(reservation);
    }
    let bytes = room.min(((entries * DepthFilter::MAX_BYTES_PER_ENTRY) as usize).saturating_add(64));
    cache.make_room(bytes);
    let table = cache.table(reservation);
    table.build = FilterBuild::new(&reservation.goals, table.filters.len() as u8 + 1, bytes);
    table
}

/// Expands some nodes of the filter that is being built.
fn advance_build(table: &mut GoalTable, reservation: &Reservation) {
    if let Some(finished) =
        table.build.take_if(|build| build.advance(&reservation.allowed, &reservation.goals, BUDGET))
    {
        table.filters.push(finished.filter);
        table.lookups = 0;
    }
}

/// Expands some nodes, and records the solutions among them. Returns whether this length is finished.
fn advance_dfs(
    dfs: &mut DepthFirst,
    allowed: &AllowedMoves,
    table: &mut GoalTable,
    collector: &mut Collector,
) -> bool {
    let mut probes = Vec::with_capacity(64);
    for _ in 0..BUDGET {
        let Some(node) = dfs.next(allowed) else { return true };
        if node.remaining == 0 && collector.goals.contains(&node.state) {
            collector.record(&dfs.path(allowed));
            if collector.is_over {
                break;
            }
        }
        dfs.enter(allowed, &node, |remaining, candidates| {
            match table.filters.get(usize::from(remaining).wrapping_sub(1)) {
                Some(filter) => {
                    table.lookups += u64::from(candidates.bits().count_ones());
                    filter.prune(allowed, &node.state, candidates, &mut probes)
                }
                None => candidates,
            }
        });
    }
    false
}
