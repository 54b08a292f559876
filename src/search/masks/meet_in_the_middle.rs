//! The search for any mask: a walk from the cube that meets the shells around the goal.
//!
//! A further shell makes every later walk a move shorter. It is built once the walks that it would have spared,
//! the coming one included, cost as much as building it. So a single cube meets the goal halfway, and many cubes
//! get a larger table.
//!
//! A walk is right with any number of shells, so other searches may add or take some while it is under way.

use std::sync::Arc;

use super::Cache;
use super::cache::{Claim, Table};
use super::collector::Tally;
use super::depth_filter::{Shell, ShellBuild};
use super::depth_first::{Steps, Walk};

/// The nodes that are expanded between two looks at the clock: about a tenth of a millisecond.
const BUDGET: usize = 1000;

#[derive(Debug)]
pub struct Meeting {
    claim: Arc<Claim>,
    walk: Walk,
    /// How many shells pay for this walk, once the table has had them all.
    enough_shells: Option<usize>,
}

impl Meeting {
    pub fn new(tally: &Tally, steps: Arc<Steps>, memory: usize, cache: &mut Cache) -> Meeting {
        let claim = Arc::new(Claim { goals: tally.goals.clone(), steps, memory });
        // From now on, other searches leave it a share.
        cache.table(&claim);
        Meeting { claim, walk: Walk::new(&[tally.start], tally.length), enough_shells: None }
    }

    /// Does a small piece of work.
    pub fn advance(&mut self, tally: &mut Tally, cache: &mut Cache) {
        let (steps, mut table) = (&*self.claim.steps, cache.table(&self.claim));
        if self.enough_shells.is_none_or(|enough| table.shells.len() < enough) {
            match paying_shell(table, &self.claim, tally.length.into()) {
                None => {
                    self.enough_shells = Some(table.shells.len());
                    return;
                }
                Some(entries) => {
                    if table.build.is_none() {
                        table = start_shell(cache, &self.claim, entries);
                    }
                    if table.build.is_some() {
                        return build_on(table, &self.claim);
                    }
                }
            }
        }
        if walk_on(&mut self.walk, steps, table, tally) {
            tally.exhaust_below(usize::from(tally.length) + 1);
            (self.walk, self.enough_shells) = (Walk::new(&[tally.start], tally.length), None);
        }
    }
}

/// About how many entries the next shell has, if it pays to build it before a walk of this length.
fn paying_shell(table: &Table, Claim { goals, steps, .. }: &Claim, length: usize) -> Option<f64> {
    let radius = table.shells.len();
    let beyond = length.checked_sub(radius + 1)?;
    // Moves that keep the goal start no sequence, so the last shell is the best guide to the next.
    let known = table.shells.iter().enumerate().rfind(|(_, shell)| shell.sequences > 0);
    let share = known.map(|(at, shell)| shell.sequences as f64 / steps.sequences(at + 1));
    let entries = share.unwrap_or(goals.len() as f64) * steps.sequences(radius + 1);
    // With half turns alone, `qtm` has no sequence of an odd length.
    let walk = steps.sequences(beyond + 1).max(steps.sequences(beyond));
    (entries <= table.lookups as f64 + walk).then_some(entries)
}

/// The claim's table, with its next shell begun if there is room for it.
fn start_shell<'a>(cache: &'a mut Cache, claim: &Arc<Claim>, entries: f64) -> &'a mut Table {
    let room = cache.room(claim);
    if entries * Shell::LEAST_BYTES_EACH + 8.0 > room as f64 {
        return cache.table(claim);
    }
    let bytes = room.min(((entries * Shell::AMPLE_BYTES_EACH) as usize).saturating_add(64));
    cache.make_room(bytes);
    let table = cache.table(claim);
    table.build = ShellBuild::new(&claim.goals, table.shells.len() as u8 + 1, bytes);
    table
}

/// Expands some nodes of the shell that is being built.
fn build_on(table: &mut Table, claim: &Claim) {
    if let Some(finished) = table.build.take_if(|build| build.advance(&claim.steps, &claim.goals, BUDGET)) {
        table.shells.push(finished.shell);
        table.lookups = 0;
    }
}

/// Expands some nodes, and records the solutions among them. Says whether the walk is at its end.
fn walk_on(walk: &mut Walk, steps: &Steps, table: &mut Table, tally: &mut Tally) -> bool {
    let mut probes = Vec::with_capacity(64);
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
