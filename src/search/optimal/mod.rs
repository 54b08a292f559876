//! The proof: IDA* that exhausts one depth after another. A depth is split into branches by its first turns, so
//! that it has a measure of progress and other threads can take a share.

mod sweep;

use std::collections::HashSet;

pub use self::sweep::{Branch, Finding, Sweep};
use super::packed::Packed;
use super::turn_set::TurnSet;
use super::{Metric, TableSet, TableSize};
use crate::cube::{Cube, Symmetry, Turn};

/// The first turns of a branch, and the turns that may come next.
type Opening = (Vec<Turn>, TurnSet);

/// The book-keeping of a proof: which branches of the current depth are still open.
#[derive(Debug)]
pub struct Proof {
    cube: Cube,
    /// Every shorter length is ruled out.
    pub depth: u8,
    openings: Vec<Opening>,
    /// The openings that nobody has taken, last first.
    untaken: Vec<usize>,
    /// The openings that are not yet exhausted.
    open: HashSet<usize>,
    /// Nodes in the exhausted branches of this depth, and in all of the depth before.
    nodes: [u64; 2],
}

impl Proof {
    pub fn new(tables: &TableSet, cube: &Cube) -> Proof {
        Proof::at_depth(tables, cube, tables.metric().least_length(cube), 0)
    }

    fn at_depth(tables: &TableSet, cube: &Cube, depth: u8, nodes_before: u64) -> Proof {
        let openings = openings(tables, cube, opening_turns(tables, depth));
        let numbers = 0..openings.len();
        Proof {
            cube: *cube,
            depth,
            untaken: numbers.clone().rev().collect(),
            open: numbers.collect(),
            openings,
            nodes: [0, nodes_before],
        }
    }

    /// Goes on from `depth`, below which everything is known to be ruled out.
    pub fn skip_to(&mut self, tables: &TableSet, depth: u8) {
        if depth > self.depth {
            *self = Proof::at_depth(tables, &self.cube, depth, 0);
        }
    }

    /// The next branch that nobody has taken.
    pub fn take(&mut self, metric: Metric) -> Option<Branch> {
        let number = self.untaken.pop()?;
        Some(self.branch(metric, number))
    }

    fn branch(&self, metric: Metric, number: usize) -> Branch {
        let (turns, next) = &self.openings[number];
        Branch {
            depth: self.depth,
            number,
            cube: turns.iter().fold(self.cube, |cube, &turn| cube.after(turn)),
            length: self.depth - metric.length(turns),
            first_turns: next.0,
        }
    }

    pub fn is_all_taken(&self) -> bool {
        self.untaken.is_empty()
    }

    /// Puts back a branch that was taken and will not be finished.
    pub fn give_back(&mut self, metric: Metric, branch: &Branch) {
        if self.is_open(metric, branch) && !self.untaken.contains(&branch.number) {
            self.untaken.push(branch.number);
        }
    }

    /// Records what was found in a branch. Returns the whole solution, if it held one.
    pub fn settle(&mut self, tables: &TableSet, branch: &Branch, finding: Finding) -> Option<Vec<Turn>> {
        if !self.is_open(tables.metric(), branch) {
            return None;
        }
        if let Some(rest) = finding.solution {
            return Some([self.openings[branch.number].0.clone(), rest].concat());
        }
        self.open.remove(&branch.number);
        self.nodes[0] += finding.nodes;
        if self.open.is_empty() {
            *self = Proof::at_depth(tables, &self.cube, self.depth + tables.metric().stride(), self.nodes[0]);
        }
        None
    }

    /// How much of the current depth is exhausted, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        1.0 - self.open.len() as f64 / self.openings.len() as f64
    }

    /// About how many nodes it takes to rule out every length below `best`.
    pub fn nodes_left(&self, metric: Metric, best: u8) -> f64 {
        let growth = metric.pick(13.35, 9.37 * 9.37);
        let ([done, before], fraction) = (self.nodes.map(|nodes| nodes as f64), self.fraction());
        // The first few branches are too small a sample.
        let this_depth = if fraction > 0.05 { done / fraction } else { before.max(1.0) * growth };
        let depths = (self.depth..best).step_by(metric.stride().into());
        let total = depths.fold(0.0, |total, _| total * growth + this_depth);
        (total - this_depth * fraction).max(0.0)
    }

    /// The whole branch is compared: one from another cube's proof would rule out what was never searched.
    fn is_open(&self, metric: Metric, branch: &Branch) -> bool {
        self.open.contains(&branch.number) && *branch == self.branch(metric, branch.number)
    }
}

/// Splits a depth once it takes about a millisecond, and more finely once it takes minutes.
fn opening_turns(tables: &TableSet, depth: u8) -> usize {
    let typical_bound = match tables.size() {
        TableSize::Small => 8,
        TableSize::Standard => 10,
        TableSize::Large => 11,
    };
    match depth.saturating_sub(typical_bound + tables.metric().pick(0, 1)) {
        0..3 => 0,
        3..8 => 2,
        _ => 3,
    }
}

/// The canonical sequences of `count` turns, less those that a symmetry of the cube maps to an earlier one.
fn openings(tables: &TableSet, cube: &Cube, count: usize) -> Vec<Opening> {
    let mut openings = vec![(Vec::new(), TurnSet::ALL)];
    if count == 0 {
        return openings;
    }
    for _ in 0..count {
        let extend = |(turns, next): Opening| {
            next.map(move |turn| ([&turns[..], &[turn]].concat(), TurnSet::after(turn)))
        };
        openings = openings.into_iter().flat_map(extend).collect();
    }
    let (group, start) = (&tables.small.group, Packed::from(cube));
    let own: Vec<Symmetry> =
        Symmetry::first(Symmetry::COUNT).filter(|&each| group.seen(&start, each) == start).collect();
    if own.len() > 1 {
        let mut seen = HashSet::new();
        openings.retain_mut(|(turns, next)| {
            // This opening stands for mirror images too, in which the opposite face may be the one that comes second.
            let last = turns[count - 1].face();
            let pairs_up = turns[count - 2].face() == last.opposite();
            *next = TurnSet::ALL - if pairs_up { TurnSet::axis(last) } else { TurnSet::face(last) };
            let reached = turns.iter().fold(start, |cube, &turn| cube.then(group.turn(turn)));
            seen.insert(own.iter().map(|&each| group.seen(&reached, each).words()).min())
        });
    }
    openings
}
