//! The search for a solved cube with all 18 turns, which has the proof's tables.
//!
//! The solver finds the shortest length and one solution. For more, a walk enters only the nodes below which a
//! sweep of the proof finds a solution.

use std::sync::Arc;

use super::collector::Tally;
use super::depth_first::{Node, Steps, Walk};
use crate::cube::{Cube, Move};
use crate::search::{Branch, Faces, Metric, Options, Solver, Sweep, TableSize, Tables};

/// The positions that are looked at between two looks at the clock.
const BUDGET: u64 = 2000;

/// A sweep takes no longer branch.
const LONGEST_SWEEP: u8 = 26;

#[derive(Debug)]
pub struct Whole {
    cube: Cube,
    solver: Solver,
    steps: Arc<Steps>,
    /// `None` until the solver is done.
    walk: Option<Walk>,
    sweep: Option<(Node, Sweep)>,
}

impl Whole {
    pub fn new(cube: Cube, steps: Arc<Steps>, tables: &mut Tables) -> Whole {
        Whole { cube, solver: prover(&cube, steps.metric, tables), steps, walk: None, sweep: None }
    }

    pub fn table_size(&self) -> TableSize {
        self.solver.tables().size()
    }

    /// Goes on with the largest tables that are ready.
    pub fn use_tables(&mut self, tables: &mut Tables) {
        let knowledge = self.solver.knowledge();
        self.solver = prover(&self.cube, self.steps.metric, tables);
        self.solver.resume(&knowledge).expect("the question is the same");
    }

    /// Does a small piece of work.
    pub fn advance(&mut self, tally: &mut Tally) {
        let Some(walk) = &mut self.walk else { return self.solve(tally) };
        if let Some((node, sweep)) = &mut self.sweep {
            let Some(finding) = sweep.step(BUDGET) else { return };
            if finding.solution.is_some() {
                walk.enter(&self.steps, node, |_, choice| choice);
            }
            self.sweep = None;
        }
        let Some(node) = walk.next(&self.steps) else {
            tally.exhaust_below(usize::from(tally.length + self.steps.metric.stride()));
            *walk = Walk::new(&[tally.start], tally.length);
            return;
        };
        let path = walk.path(&self.steps);
        if node.remaining == 0 {
            if tally.goals.contains(&node.state) {
                tally.record(&path);
            }
        } else if walk.is_at_root() || node.remaining > LONGEST_SWEEP {
            walk.enter(&self.steps, &node, |_, choice| choice);
        } else {
            let branch = Branch {
                depth: tally.length,
                number: 0,
                cube: path.iter().fold(self.cube, |cube, each| cube.after(each.turn())),
                length: node.remaining,
                first_turns: node.next.bits() as u32,
                faces: Faces::ALL,
            };
            self.sweep = Some((node, Sweep::new(self.solver.tables(), &branch)));
        }
    }

    fn solve(&mut self, tally: &mut Tally) {
        let is_proved = self.solver.step(BUDGET);
        tally.exhaust_below(self.solver.progress().depth.into());
        if is_proved && let Some(solution) = self.solver.solution() {
            tally.record(&solution.moves.into_iter().map(Move::from).collect::<Vec<_>>());
            self.walk = Some(Walk::new(&[tally.start], tally.length));
        }
    }
}

fn prover(cube: &Cube, metric: Metric, tables: &mut Tables) -> Solver {
    let solver = Solver::new(cube, &Options { metric, ..Options::optimal() }, tables);
    solver.expect("tables that are ready take no more memory")
}
