//! The search for any mask: a walk from the cube that meets the shells around the goal.
//!
//! A further shell makes every later walk a move shorter. It is built once the walks that it would have spared,
//! the coming one included, cost as much as building it. So a single cube meets the goal halfway, and many cubes
//! get a larger table.

use std::sync::Arc;

use super::Cache;
use super::cache::Table;
use super::shell::{Shell, ShellBuild};
use super::tally::Tally;
use super::walk::{Steps, Walk};

/// The nodes that are expanded between two looks at the clock: about a tenth of a millisecond.
const BUDGET: usize = 1000;

#[derive(Debug)]
enum Work {
    Planning,
    Building(ShellBuild),
    Walking(Walk),
}

#[derive(Debug)]
pub struct Meeting {
    table: Table,
    memory: usize,
    work: Work,
}

impl Meeting {
    pub fn new(tally: &Tally, steps: Arc<Steps>, memory: usize) -> Meeting {
        let table = Table { goals: tally.goals.clone(), steps, shells: Vec::new(), lookups: 0 };
        Meeting { table, memory, work: Work::Planning }
    }

    /// Does a small piece of work.
    pub fn advance(&mut self, tally: &mut Tally, cache: &mut Cache) {
        match &mut self.work {
            Work::Planning => {
                self.work = match self.next_shell(tally.length.into(), cache) {
                    Some(build) => Work::Building(build),
                    None => Work::Walking(Walk::new(&[tally.start], tally.length)),
                };
            }
            Work::Building(build) => {
                if build.advance(&self.table.steps, &tally.goals, BUDGET)
                    && let Work::Building(build) = std::mem::replace(&mut self.work, Work::Planning)
                {
                    self.table.shells.push(Arc::new(build.shell));
                    self.table.lookups = 0;
                    cache.share(&mut self.table, self.memory);
                }
            }
            Work::Walking(walk) => {
                if walk_on(walk, &mut self.table, tally) {
                    tally.exhaust_below(usize::from(tally.length) + 1);
                    self.work = Work::Planning;
                }
                if tally.is_over {
                    cache.share(&mut self.table, self.memory);
                }
            }
        }
    }

    /// Starts on another shell, if that pays before a walk of this length and there is room for it.
    fn next_shell(&mut self, length: usize, cache: &mut Cache) -> Option<ShellBuild> {
        if self.table.shells.len() < length {
            cache.share(&mut self.table, self.memory);
        }
        let (table, steps, radius) = (&self.table, &self.table.steps, self.table.shells.len());
        let beyond = length.checked_sub(radius + 1)?;
        // Moves that keep the goal start no sequence, so the last shell is the best guide to the next.
        let known = table.shells.iter().enumerate().rfind(|(_, shell)| shell.sequences > 0);
        let share = known.map(|(at, shell)| shell.sequences as f64 / steps.sequences(at + 1));
        let entries = share.unwrap_or(table.goals.len() as f64) * steps.sequences(radius + 1);
        // With half turns alone, `qtm` has no sequence of an odd length.
        let walk = steps.sequences(beyond + 1).max(steps.sequences(beyond));
        let room = self.memory.saturating_sub(table.bytes());
        if entries > table.lookups as f64 + walk || entries * Shell::LEAST_BYTES_EACH + 8.0 > room as f64 {
            return None;
        }
        let bytes = room.min((entries * Shell::AMPLE_BYTES_EACH) as usize + 64);
        cache.shrink_to(self.memory - bytes);
        ShellBuild::new(&table.goals, radius as u8 + 1, bytes)
    }
}

/// Expands some nodes, and records the solutions among them. Says whether the walk is at its end.
fn walk_on(walk: &mut Walk, table: &mut Table, tally: &mut Tally) -> bool {
    let (steps, mut probes) = (&*table.steps, Vec::with_capacity(64));
    for _ in 0..BUDGET {
        let Some(node) = walk.next(steps) else { return true };
        if node.remaining == 0 && tally.goals.contains(&node.state) {
            tally.record(&walk.path(steps));
            if tally.is_over {
                break;
            }
        }
        walk.enter(steps, &node, |left, choice| match table.shells.get(usize::from(left).wrapping_sub(1)) {
            Some(shell) => {
                table.lookups += u64::from(choice.bits().count_ones());
                shell.sift(steps, &node.state, choice, &mut probes)
            }
            None => choice,
        });
    }
    false
}
