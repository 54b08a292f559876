//! Drives the two-phase search and the proof towards each other: the best length falls, the proved bound rises,
//! and the answer is optimal when they meet.

use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

#[cfg(target_arch = "wasm32")]
use web_time::Instant;

use super::optimal::{Branch, Finding, Proof, Sweep};
use super::solution::spell;
use super::two_phase::TwoPhase;
use super::{Options, Progress, Solution, TableError, TableSet, Tables};
use crate::cube::{Cube, Stickers, Turn};

/// A cube within this many moves of its goal gets a proved answer, whatever the options.
const ALWAYS_PROVED: u8 = 8;

/// Nodes that the proof gets before two-phase starts. They cost little, and settle most short scrambles.
const HEAD_START: i64 = 500;

/// A proof's first nodes, a few seconds' worth. They find a short solution sooner than two-phase would, so they
/// get most of the time unless an answer may be wanted early.
const QUICK_PROOF: u64 = 100_000_000;

/// The unit of [`Solver::proof_share`].
const CREDIT_PER_NODE: i64 = 32;

/// Solves a cube.
///
/// ```
/// use turnwise::cube::{Cube, Face, Turn};
/// use turnwise::search::{Options, Tables, solve};
///
/// let cube: Cube = [Face::R, Face::U, Face::F].map(|face| Turn::new(face, 1)).into_iter().collect();
/// let solution = solve(&cube, &Options::default(), &mut Tables::new())?;
/// assert_eq!(solution.moves.iter().map(Turn::to_string).collect::<Vec<_>>(), ["F'", "U'", "R'"]);
/// assert!(solution.optimal);
/// # Ok::<(), turnwise::search::TableError>(())
/// ```
///
/// # Errors
/// [`TableError::OutOfMemory`] if the options name tables that the device has no room for.
pub fn solve(cube: &Cube, options: &Options, tables: &mut Tables) -> Result<Solution, TableError> {
    let mut solver = Solver::new(cube, options, tables)?;
    loop {
        if let (true, Some(solution)) = (solver.run(Duration::MAX), solver.solution()) {
            return Ok(solution);
        }
    }
}

/// A search that goes on a slice at a time. How it is sliced does not change its answer.
#[derive(Debug)]
pub struct Solver {
    tables: TableSet,
    start: Stickers,
    goal: Stickers,
    target_length: u8,
    time_left: Duration,
    /// Only the proved shortest will do, however long it takes.
    must_prove: bool,
    best: Option<Vec<Turn>>,
    two_phase: TwoPhase,
    two_phase_nodes: u64,
    proof: Proof,
    proof_nodes: u64,
    /// The branch that this solver is searching itself.
    sweep: Option<(Sweep, Branch)>,
    /// The nodes that the proof is owed. Two-phase runs while it is not positive.
    proof_credit: i64,
}

impl Solver {
    /// Sets up a search, and builds the tables that the options name if they are not ready.
    ///
    /// # Errors
    /// [`TableError::OutOfMemory`] if the device has no room for them.
    pub fn new(cube: &Cube, options: &Options, tables: &mut Tables) -> Result<Solver, TableError> {
        let tables = match options.tables {
            Some(size) => tables.prepare(size, options.metric)?,
            None => tables.largest(options.metric),
        };
        let difference = cube.relative_to(&options.goal);
        let usual_target = options.metric.pick(20, 30);
        let target_length = options.target_length.unwrap_or(usual_target);
        Ok(Solver {
            start: cube.stickers(),
            goal: options.goal.stickers(),
            target_length,
            time_left: options.time.unwrap_or(Duration::MAX),
            must_prove: target_length == 0 && options.time.is_none_or(|time| time == Duration::MAX),
            best: None,
            two_phase: TwoPhase::new(&tables.small, &difference, target_length.max(usual_target)),
            two_phase_nodes: 0,
            proof: Proof::new(&tables, &difference),
            proof_nodes: 0,
            sweep: None,
            proof_credit: HEAD_START * CREDIT_PER_NODE,
            tables,
        })
    }

    /// The tables in use, which a [`Sweep`] of a lent branch needs too.
    pub fn tables(&self) -> &TableSet {
        &self.tables
    }

    /// Searches for about `slice`, which counts against the options' time. Says whether the search is over: the
    /// target is met, the answer is proved, or the time is up. Then there is a [`solution`](Self::solution).
    pub fn run(&mut self, slice: Duration) -> bool {
        /// About a tenth of a millisecond.
        const BUDGET: u64 = 2000;
        let started = Instant::now();
        loop {
            let (finished, elapsed) = (self.step(BUDGET), started.elapsed());
            let over = finished || (elapsed >= self.time_left && self.has_answer());
            if over || elapsed >= slice || self.is_waiting() {
                self.time_left = self.time_left.saturating_sub(elapsed);
                return over;
            }
        }
    }

    /// Looks at about `budget` positions, with no regard to time. Says whether the target is met or the answer proved.
    pub fn step(&mut self, budget: u64) -> bool {
        let until = self.nodes().saturating_add(budget);
        while !self.is_finished() && !self.is_waiting() && self.nodes() < until {
            let proof_first = self.proof_credit > 0 || self.proof.depth <= ALWAYS_PROVED;
            if !((proof_first || self.two_phase.is_spent(self.best_length())) && self.advance_proof()) {
                self.advance_two_phase();
            }
        }
        self.is_finished()
    }

    /// The best solution so far; `None` in the first moments of a search.
    pub fn solution(&self) -> Option<Solution> {
        let metric = self.tables.metric();
        let moves = spell(metric, self.best.as_ref().filter(|_| self.has_answer())?);
        Some(Solution {
            length: moves.len(),
            metric,
            lower_bound: self.proof.depth.into(),
            optimal: self.is_proved(),
            states: self.start.replay(&moves),
            nodes: self.nodes(),
            moves,
        })
    }

    /// How far the proof has come.
    pub fn progress(&self) -> Progress {
        let best = if self.best.is_some() { self.best_length() } else { self.proof.depth };
        Progress {
            depth: self.proof.depth,
            fraction: self.proof.fraction(),
            nodes: self.proof_nodes,
            nodes_left: self.proof.nodes_left(self.tables.metric(), best),
        }
    }

    /// Takes a solution that is known already as the one to beat. Says whether it does solve the cube.
    pub fn suggest(&mut self, turns: &[Turn]) -> bool {
        let solves = self.start.replay(turns).last() == Some(&self.goal);
        if solves && self.tables.metric().length(turns) < self.best_length() {
            self.best = Some(turns.to_vec());
        }
        solves
    }

    /// Goes on from another solver's answer to the same question, trusting its lower bound.
    pub fn resume_from(&mut self, earlier: &Solution) {
        if earlier.metric == self.tables.metric() && self.suggest(&earlier.moves) {
            self.proof.skip_to(&self.tables, earlier.lower_bound.min(self.best_length().into()) as u8);
        }
    }

    /// Hands out a branch of the proof for someone else to [`Sweep`], and then [`settle`](Self::settle) or
    /// [`give_back`](Self::give_back). `None` when every branch of the current depth is taken.
    pub fn lend(&mut self) -> Option<Branch> {
        if self.is_finished() { None } else { self.proof.take(self.tables.metric()) }
    }

    /// Takes back a lent branch that will not be searched.
    pub fn give_back(&mut self, branch: &Branch) {
        self.proof.give_back(self.tables.metric(), branch);
    }

    /// Records what was found in a lent branch. A solution that does not replay leaves the branch open.
    pub fn settle(&mut self, branch: &Branch, finding: Finding) {
        self.charge_proof(finding.nodes);
        if self.proof.settle(&self.tables, branch, finding).is_some_and(|turns| !self.suggest(&turns)) {
            self.give_back(branch);
        }
    }

    fn nodes(&self) -> u64 {
        self.two_phase_nodes + self.proof_nodes
    }

    fn best_length(&self) -> u8 {
        self.best.as_ref().map_or(u8::MAX, |turns| self.tables.metric().length(turns))
    }

    fn is_proved(&self) -> bool {
        self.best_length() == self.proof.depth
    }

    fn has_answer(&self) -> bool {
        self.is_proved() || (self.best.is_some() && self.proof.depth > ALWAYS_PROVED)
    }

    fn is_finished(&self) -> bool {
        self.is_proved() || (self.has_answer() && self.best_length() <= self.target_length)
    }

    /// Whether all the work that is left has been lent out.
    fn is_waiting(&self) -> bool {
        self.sweep.is_none() && self.proof.is_all_taken() && self.two_phase.is_spent(self.best_length())
    }

    /// Says whether there was a branch to work on.
    fn advance_proof(&mut self) -> bool {
        if self.sweep.is_none() {
            self.sweep = self.lend().map(|branch| (Sweep::new(&self.tables, &branch), branch));
        }
        let Some((sweep, _)) = &mut self.sweep else { return false };
        let before = sweep.nodes();
        let finding = sweep.step(256);
        // A branch that is ruled out at its root still counts as work.
        let spent = (sweep.nodes() - before).max(1);
        self.charge_proof(spent);
        if let Some(finding) = finding
            && let Some((_, branch)) = self.sweep.take()
            && let Some(turns) = self.proof.settle(&self.tables, &branch, finding)
        {
            assert!(self.suggest(&turns), "the proof found turns that do not solve the cube");
        }
        true
    }

    fn advance_two_phase(&mut self) {
        let (before, best) = (self.two_phase_nodes, self.best_length());
        if let Some(turns) = self.two_phase.advance(&self.tables, best, &mut self.two_phase_nodes) {
            assert!(self.suggest(&turns), "two-phase found turns that do not solve the cube");
        }
        self.proof_credit += (self.two_phase_nodes - before) as i64 * self.proof_share();
    }

    fn charge_proof(&mut self, nodes: u64) {
        /// Lent branches may run far ahead; two-phase is not owed all of that.
        const MOST_DEBT: i64 = CREDIT_PER_NODE << 24;
        self.proof_nodes += nodes;
        self.proof_credit =
            self.proof_credit.saturating_sub_unsigned(nodes * CREDIT_PER_NODE as u64).max(-MOST_DEBT);
    }

    /// The proof's nodes for every 32 of two-phase, which take up to four times as long each.
    fn proof_share(&self) -> i64 {
        let metric = self.tables.metric();
        let depths_left = (self.best_length() - self.proof.depth) / metric.stride();
        if self.target_length >= metric.pick(20, 26) {
            // Every cube has a solution this short, so no proof is needed to finish.
            1
        } else if depths_left == 1 {
            // Two-phase can help only if the depth being searched holds a solution.
            1024
        } else if self.must_prove && self.best.is_some() && self.proof_nodes < QUICK_PROOF {
            768
        } else {
            48
        }
    }
}
