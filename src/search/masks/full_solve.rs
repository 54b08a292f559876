//! The search for the solved cube with all 18 turns, which can use the optimal solver's pruning tables.
//!
//! The solver finds the shortest length and one solution. To list more, a depth-first search enters a node only if a
//! branch search finds a solution below it.

use std::sync::Arc;

use super::collector::Collector;
use super::depth_first::{AllowedMoves, DepthFirst, Node};
use crate::cube::Cube;
use crate::search::{Branch, BranchSearch, Faces, Metric, Options, Solver, TableSet, TableSize, Tables};

/// How many nodes are searched between checks of the clock.
const BUDGET: u64 = 2000;

/// The maximum length that a branch search accepts.
const MAX_BRANCH_LENGTH: u8 = 26;

#[derive(Debug)]
pub struct FullSolve {
    cube: Cube,
    solver: Solver,
    /// The tables that the solver uses.
    tables: TableSet,
    allowed: Arc<AllowedMoves>,
    /// `None` until the solver is done.
    dfs: Option<DepthFirst>,
    branch_search: Option<(Node, BranchSearch)>,
}

impl FullSolve {
    pub fn new(cube: Cube, allowed: Arc<AllowedMoves>, tables: &mut Tables) -> FullSolve {
        FullSolve {
            cube,
            solver: prover(&cube, allowed.metric, tables),
            tables: tables.largest(allowed.metric),
            allowed,
            dfs: None,
            branch_search: None,
        }
    }

    pub fn table_size(&self) -> TableSize {
        self.tables.size()
    }

    /// Switches to the largest tables that are ready.
    pub fn use_tables(&mut self, tables: &mut Tables) {
        let knowledge = self.solver.knowledge();
        self.solver = prover(&self.cube, self.allowed.metric, tables);
        self.tables = tables.largest(self.allowed.metric);
        self.solver.resume(&knowledge).expect("the question is the same");
    }

    /// Does a small piece of work.
    pub fn advance(&mut self, collector: &mut Collector) {
        let Some(dfs) = &mut self.dfs else { return self.solve(collector) };
        if let Some((node, branch_search)) = &mut self.branch_search {
            let Some(result) = branch_search.step(BUDGET) else { return };
            if result.solution.is_some() {
                dfs.enter(&self.allowed, node, |_, candidates| candidates);
            }
            self.branch_search = None;
        }
        let Some(node) = dfs.next(&self.allowed) else {
            collector.exhaust_below(usize::from(collector.length + self.allowed.metric.length_step()));
            *dfs = DepthFirst::new(&[collector.start], collector.length);
            return;
        };
        let path = dfs.path(&self.allowed);
        if node.remaining == 0 {
            if collector.goals.contains(&node.state) {
                collector.record(&path);
            }
        } else if dfs.is_at_root() || node.remaining > MAX_BRANCH_LENGTH {
            dfs.enter(&self.allowed, &node, |_, candidates| candidates);
        } else {
            let branch = Branch {
                depth: collector.length,
                number: 0,
                cube: path.iter().fold(self.cube, |cube, each| cube.after(each.turn())),
                length: node.remaining,
                first_turns: node.next.bits() as u32,
                faces: Faces::ALL,
            };
            self.branch_search = Some((node, BranchSearch::new(&self.tables, &branch)));
        }
    }

    fn solve(&mut self, collector: &mut Collector) {
        let is_proved = self.solver.step(BUDGET);
        collector.exhaust_below(self.solver.progress().depth.into());
        if is_proved && let Some(solution) = self.solver.solution() {
            collector.record(&solution.moves);
            self.dfs = Some(DepthFirst::new(&[collector.start], collector.length));
        }
    }
}

fn prover(cube: &Cube, metric: Metric, tables: &mut Tables) -> Solver {
    let solver = Solver::new(cube, &Options { metric, ..Options::optimal() }, tables);
    solver.expect("tables that are ready take no more memory")
}
