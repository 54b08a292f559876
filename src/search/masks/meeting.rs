//! The search for any mask: a walk from the cube that meets the shells around the goal.
//!
//! A further shell makes every later walk a move shorter. It is built once the walks that it would have spared,
//! the coming one included, cost as much as building it. So a single cube meets the goal halfway, and many cubes
//! get a larger table.

use std::sync::Arc;

use super::cache::Table;
use super::shell::{Shell, ShellBuild};
use super::tally::Tally;
use super::walk::{Steps, Walk};
use super::{Cache, Options};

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
    steps: Steps,
    /// How many sequences there are of each length, as far as was needed.
    sequences: Vec<f64>,
    table: Table,
    memory: usize,
    work: Work,
}

impl Meeting {
    pub fn new(tally: &Tally, options: &Options) -> Meeting {
        let Options { moves, metric, memory, .. } = *options;
        Meeting {
            steps: Steps::new(moves, metric),
            sequences: Vec::new(),
            table: Table { goals: tally.goals.clone(), moves, metric, shells: Vec::new(), lookups: 0 },
            memory,
            work: Work::Planning,
        }
    }

    /// Does a small piece of work.
    pub fn advance(&mut self, tally: &mut Tally, cache: &mut Cache) {
        match &mut self.work {
            Work::Planning => {
                self.share(cache);
                self.work = match self.next_shell(tally.length.into(), cache) {
                    Some(build) => Work::Building(build),
                    None => Work::Walking(Walk::new(&[tally.start], tally.length)),
                };
            }
            Work::Building(build) => {
                if build.advance(&self.steps, &tally.goals, BUDGET)
                    && let Work::Building(build) = std::mem::replace(&mut self.work, Work::Planning)
                {
                    self.table.shells.push(Arc::new(build.shell));
                    self.table.lookups = 0;
                }
            }
            Work::Walking(walk) => {
                if walk_on(walk, &self.steps, &mut self.table, tally) {
                    tally.exhaust_below(usize::from(tally.length) + 1);
                    self.work = Work::Planning;
                }
                if tally.is_over {
                    self.share(cache);
                }
            }
        }
    }

    fn share(&mut self, cache: &mut Cache) {
        cache.share(&mut self.table, self.memory);
    }

    /// Starts on another shell, if that pays before a walk of this length and there is room for it.
    fn next_shell(&mut self, length: usize, cache: &mut Cache) -> Option<ShellBuild> {
        let (table, radius) = (&self.table, self.table.shells.len());
        if radius >= length {
            return None;
        }
        if self.sequences.len() <= length {
            self.sequences = self.steps.sequences(length + 8);
        }
        // Moves that keep the goal start no sequence, so the last shell is the best guide to the next.
        let known = table.shells.iter().zip(&self.sequences[1..]).rfind(|(shell, _)| shell.sequences > 0);
        let share = known.map_or(table.goals.len() as f64, |(shell, all)| shell.sequences as f64 / all);
        let entries = share * self.sequences[radius + 1];
        // With half turns alone, `qtm` has no sequence of an odd length.
        let walk = self.sequences[length - radius].max(self.sequences[length - radius - 1]);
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
fn walk_on(walk: &mut Walk, steps: &Steps, table: &mut Table, tally: &mut Tally) -> bool {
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
                choice.keep(|step| shell.may_hold(&steps.after(&node.state, step)))
            }
            None => choice,
        });
    }
    false
}
