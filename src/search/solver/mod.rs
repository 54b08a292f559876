//! The solver. It interleaves two searches: two-phase lowers the best length, and the proof raises the lower bound. The
//! solution is optimal when the two are equal.

#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod upgrade;
mod work_sharing;

use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

#[cfg(target_arch = "wasm32")]
use web_time::Instant;

pub use self::upgrade::Upgrade;
use super::forecast::{Speed, WorkEstimate};
use super::optimal::{Branch, BranchResult, BranchSearch, Proof};
use super::two_phase::TwoPhase;
use super::{
    Faces, Forecast, Knowledge, Options, Progress, Question, ResumeError, Solution, TableError, TableSet,
    Tables,
};
use crate::cube::{Cube, Turn};

/// A cube within this many moves of its goal gets a proved answer, whatever the options.
const ALWAYS_PROVED: u8 = 8;

/// The proof searches this many nodes before two-phase starts. They cost little, and solve most short scrambles.
const HEAD_START: i64 = 500;

/// What one node of the proof costs, in the units of [`Solver::proof_share`].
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
    solve_turning(cube, Faces::ALL, options, tables)
}

/// Solves a cube by turning only these faces. The lower bound then holds for those turns only.
///
/// ```
/// use turnwise::cube::{Face, read_legal};
/// use turnwise::search::{Faces, Options, Tables, solve_turning};
///
/// let cube = read_legal("R U F", None)?;
/// let solution = solve_turning(&cube, Faces::without(Face::U), &Options::default(), &mut Tables::new())?;
/// assert!(solution.moves.iter().all(|turn| turn.face() != Face::U));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`solve`].
pub fn solve_turning(
    cube: &Cube,
    faces: Faces,
    options: &Options,
    tables: &mut Tables,
) -> Result<Solution, TableError> {
    let mut solver = Solver::with_faces(cube, faces, options, tables)?;
    loop {
        if let (true, Some(solution)) = (solver.run(Duration::MAX), solver.solution()) {
            return Ok(solution);
        }
    }
}

/// A search that runs in slices. How it is sliced does not change its answer.
#[derive(Debug)]
pub struct Solver {
    tables: TableSet,
    options: Options,
    target_length: u8,
    max_nodes: u64,
    knowledge: Knowledge,
    /// The solution to return even if a shorter one is found: see [`Solver::keep`].
    fixed_answer: Option<Vec<Turn>>,
    two_phase: TwoPhase,
    two_phase_nodes: u64,
    two_phase_has_found: bool,
    proof: Proof,
    proof_nodes: u64,
    /// The branch that this solver is searching itself.
    branch_search: Option<(BranchSearch, Branch)>,
    /// Balances the two searches. The proof runs while this is positive, and two-phase runs otherwise.
    proof_credit: i64,
    time_spent: Duration,
    speed: Speed,
    /// When the last slice ended, and the proof's nodes then.
    last_slice: Option<(Instant, u64)>,
}

impl Solver {
    /// Sets up a search, and builds the tables that the options name if they are not ready.
    ///
    /// # Errors
    /// [`TableError::OutOfMemory`] if the device has no room for them.
    pub fn new(cube: &Cube, options: &Options, tables: &mut Tables) -> Result<Solver, TableError> {
        Solver::with_faces(cube, Faces::ALL, options, tables)
    }

    /// Like [`new`](Self::new), with only these faces allowed to turn.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn with_faces(
        cube: &Cube,
        faces: Faces,
        options: &Options,
        tables: &mut Tables,
    ) -> Result<Solver, TableError> {
        let tables = match options.tables {
            Some(size) => tables.prepare(size, options.metric)?,
            None => tables.largest(options.metric),
        };
        let question = Question::new(cube, &options.goal, options.metric).with_faces(faces);
        let mut knowledge = Knowledge::new(&question);
        let usual_target = question.usual_target();
        let target_length = options.target_length.unwrap_or(usual_target);
        Ok(Solver {
            options: options.clone(),
            target_length,
            max_nodes: u64::MAX,
            fixed_answer: None,
            two_phase: TwoPhase::new(&tables.small, &question, target_length.max(usual_target)),
            two_phase_nodes: 0,
            two_phase_has_found: false,
            proof: Proof::new(&tables, &mut knowledge),
            proof_nodes: 0,
            branch_search: None,
            proof_credit: HEAD_START * CREDIT_PER_NODE,
            time_spent: Duration::ZERO,
            speed: Speed::default(),
            last_slice: None,
            knowledge,
            tables,
        })
    }

    /// Stops the search after this many nodes, or as soon after as it has an answer. With no time limit, that answer is
    /// the same on every device with the same size of tables.
    pub fn limit_nodes(&mut self, limit: u64) {
        self.max_nodes = limit;
    }

    /// The question that is being solved.
    pub fn question(&self) -> &Question {
        self.knowledge.question()
    }

    /// The tables in use, which a [`BranchSearch`] of a lent branch needs too.
    pub fn tables(&self) -> &TableSet {
        &self.tables
    }

    /// Searches for about `slice`, which counts against the options' time. Returns whether the search is over: the
    /// target is met, the answer is proved, or the time is up. If so, there is a [`solution`](Self::solution).
    pub fn run(&mut self, slice: Duration) -> bool {
        /// The nodes between checks of the clock: under a millisecond.
        const BUDGET: u64 = 2000;
        let started = Instant::now();
        loop {
            let (finished, elapsed) = (self.step(BUDGET), started.elapsed());
            let is_done = finished || (elapsed >= self.time_left() && self.has_answer());
            if is_done || elapsed >= slice || self.is_waiting() {
                self.record_time(started, elapsed);
                return is_done;
            }
        }
    }

    /// Visits about `budget` nodes, ignoring the time limit. Returns whether the target is met or the answer is proved.
    pub fn step(&mut self, budget: u64) -> bool {
        let until = self.nodes().saturating_add(budget);
        while !self.is_finished() && !self.is_waiting() && self.nodes() < until {
            let proof_first = self.proof_credit > 0 || self.knowledge.depth() <= ALWAYS_PROVED;
            if !((proof_first || self.two_phase.is_exhausted(self.length_to_beat())) && self.advance_proof())
            {
                self.advance_two_phase();
            }
        }
        self.is_finished()
    }

    /// What is left of the options' time.
    pub fn time_left(&self) -> Duration {
        self.time_limit().saturating_sub(self.time_spent)
    }

    /// The best solution so far; `None` in the first moments of a search.
    pub fn solution(&self) -> Option<Solution> {
        let turns = self.fixed_answer.as_deref().or(self.knowledge.best()).filter(|_| self.has_answer())?;
        Some(self.knowledge().describe(turns, self.nodes()))
    }

    /// Everything that is established so far.
    pub fn knowledge(&self) -> Knowledge {
        let mut knowledge = self.knowledge.clone();
        knowledge.hints.two_phase = self.two_phase.resume_point();
        knowledge
    }

    /// How far the proof has come.
    pub fn progress(&self) -> Progress {
        Progress {
            depth: self.knowledge.depth(),
            fraction: self.proof.fraction(),
            nodes: self.proof_nodes,
            nodes_left: self.estimate().map_or(0.0, |estimate| estimate.nodes_below(estimate.best)),
        }
    }

    /// How long the proof still takes, at the speed of the recent calls of [`run`](Self::run).
    pub fn forecast(&self) -> Forecast {
        let Some(estimate) = self.estimate() else { return Forecast::default() };
        let seconds_likely =
            self.question().faces.pick(self.speed.seconds_for(estimate.likely_nodes()), None);
        Forecast {
            seconds_left: self.speed.seconds_for(estimate.nodes_in_length()),
            // The speed with these tables predicts nothing if the proof is about to switch to larger ones.
            seconds_likely: seconds_likely.filter(|_| self.planned_upgrade() != Some(Upgrade::Build)),
        }
    }

    /// Gives the solver a known solution to improve on. Returns whether it solves the cube.
    pub fn suggest(&mut self, turns: &[Turn]) -> bool {
        let depth = self.knowledge.depth();
        let solves = self.knowledge.offer(turns);
        if self.knowledge.depth() != depth {
            self.proof = Proof::new(&self.tables, &mut self.knowledge);
        }
        solves
    }

    /// Makes these turns the answer if they solve the cube, and returns whether they do. The search then ends as soon
    /// as it has the lower bound that every search proves.
    pub fn keep(&mut self, turns: &[Turn]) -> bool {
        let solves = self.suggest(turns);
        if solves {
            self.fixed_answer = Some(turns.to_vec());
        }
        solves
    }

    /// Resumes from what other searches established, whichever tables they used. Lent branches stay valid.
    ///
    /// # Errors
    /// If that is about another question. Then nothing changes.
    pub fn resume(&mut self, earlier: &Knowledge) -> Result<(), ResumeError> {
        self.knowledge.merge(earlier)?;
        self.proof = Proof::new(&self.tables, &mut self.knowledge);
        self.branch_search = None;
        // Skip ahead only with a solution in hand. Without one, the skipped part may hold solutions that are needed.
        if self.length_to_beat() != u8::MAX {
            self.two_phase.skip_to(&self.tables, &earlier.hints.two_phase);
        }
        Ok(())
    }

    fn nodes(&self) -> u64 {
        self.two_phase_nodes.saturating_add(self.proof_nodes)
    }

    fn time_limit(&self) -> Duration {
        self.options.time.unwrap_or(Duration::MAX)
    }

    /// Whether the search has no target and no limit, and so runs until it proves the shortest solution.
    fn must_prove(&self) -> bool {
        self.target_length == 0 && self.time_limit() == Duration::MAX && self.max_nodes == u64::MAX
    }

    /// The length that two-phase must beat. It is `u8::MAX` while there is no solution, or only a suggested one so long
    /// that two-phase will beat it at once.
    fn length_to_beat(&self) -> u8 {
        let best = self.knowledge.best_length();
        let is_competitive = self.two_phase_has_found
            || best <= (self.question().usual_target() + self.tables.metric().pick(2, 4)).into();
        if is_competitive { best.try_into().unwrap_or(u8::MAX) } else { u8::MAX }
    }

    fn has_answer(&self) -> bool {
        let has_solution = self.fixed_answer.is_some() || self.length_to_beat() != u8::MAX;
        self.knowledge.is_optimal() || (has_solution && self.knowledge.depth() > ALWAYS_PROVED)
    }

    fn is_finished(&self) -> bool {
        let is_enough = self.fixed_answer.is_some()
            || self.length_to_beat() <= self.target_length
            || self.nodes() >= self.max_nodes;
        self.knowledge.is_optimal() || (is_enough && self.has_answer())
    }

    /// Whether all the work that is left has been lent out.
    fn is_waiting(&self) -> bool {
        self.branch_search.is_none()
            && self.proof.is_all_taken()
            && self.two_phase.is_exhausted(self.length_to_beat())
    }

    fn estimate(&self) -> Option<WorkEstimate> {
        let (metric, best) =
            (self.tables.metric(), Some(self.length_to_beat()).filter(|&best| best != u8::MAX)?);
        let growth = self.question().growth();
        let length_nodes = self.knowledge.hints.sample.length_nodes(growth, self.proof.branches())?;
        Some(WorkEstimate {
            metric,
            growth,
            depth: self.knowledge.depth(),
            fraction: self.proof.fraction(),
            length_nodes,
            best,
        })
    }

    fn record_time(&mut self, started: Instant, elapsed: Duration) {
        /// Workers keep searching between slices, so that time counts. A longer gap than this is taken for a pause.
        const MAX_GAP: Duration = Duration::from_millis(250);
        let (ended, nodes) = self.last_slice.unwrap_or((started, 0));
        self.speed.record(self.proof_nodes - nodes, elapsed + (started - ended).min(MAX_GAP));
        self.last_slice = Some((started + elapsed, self.proof_nodes));
        self.time_spent += elapsed;
    }

    /// Searches a few nodes of the proof. Returns whether there was a branch to work on.
    fn advance_proof(&mut self) -> bool {
        if self.branch_search.is_none() {
            self.branch_search = self
                .proof
                .take(&self.knowledge)
                .map(|branch| (BranchSearch::new(&self.tables, &branch), branch));
        }
        let Some((branch_search, _)) = &mut self.branch_search else { return false };
        let before = branch_search.nodes();
        let result = branch_search.step(256);
        // A branch that is pruned at its root still takes as long as a few nodes.
        let spent = branch_search.nodes() - before;
        self.proof_credit -= if spent == 0 { 7 * CREDIT_PER_NODE } else { 0 };
        self.charge_proof(spent.max(1));
        if let Some(result) = result
            && let Some((_, branch)) = self.branch_search.take()
            && self.proof.is_open(&self.knowledge, &branch)
        {
            assert!(self.record(&branch, result), "the proof found turns that do not solve the cube");
        }
        true
    }

    /// Records the result of an open branch. Returns false if its solution does not solve the cube.
    fn record(&mut self, branch: &Branch, result: BranchResult) -> bool {
        let Some(rest) = result.solution else {
            self.proof.exhaust(&self.tables, &mut self.knowledge, branch, result.nodes);
            return true;
        };
        // A valid solution may still be longer than this depth, so the branch stays open.
        self.proof.give_back(&self.knowledge, branch);
        self.suggest(&self.proof.complete(branch, &rest))
    }

    fn advance_two_phase(&mut self) {
        let (before, best) = (self.two_phase_nodes, self.length_to_beat());
        if let Some(turns) = self.two_phase.advance(&self.tables, best, &mut self.two_phase_nodes) {
            assert!(self.suggest(&turns), "two-phase found turns that do not solve the cube");
            self.two_phase_has_found = true;
        }
        self.proof_credit += (self.two_phase_nodes - before) as i64 * self.proof_share();
    }

    fn charge_proof(&mut self, nodes: u64) {
        /// Workers can put the proof far ahead. This limits how long two-phase runs alone to catch up.
        const MAX_DEBT: i64 = CREDIT_PER_NODE << 24;
        self.proof_nodes = self.proof_nodes.saturating_add(nodes);
        self.knowledge.hints.proof_nodes = self.knowledge.hints.proof_nodes.saturating_add(nodes);
        let cost = nodes.saturating_mul(CREDIT_PER_NODE as u64);
        self.proof_credit = self.proof_credit.saturating_sub_unsigned(cost).max(-MAX_DEBT);
    }

    /// Whether two-phase has priority over the proof. It does until it has found most solutions of the proof's current
    /// length, which usually takes a few percent of that length's nodes.
    fn two_phase_leads(&self) -> bool {
        /// Two-phase's maximum share of a length's nodes. A symmetric cube needs it: symmetry shortens only the proof.
        const MAX_SHARE: f64 = 0.125;
        let (question, length) = (self.question(), self.knowledge.depth());
        let phase_two = if self.tables.h48.is_some() { question.metric.pick(4, 5) } else { 3 };
        // Search one depth further if this length probably has a solution.
        let target_depth = length + u8::from(length >= question.usual_length());
        let length_nodes = self.knowledge.hints.sample.length_nodes(question.growth(), self.proof.branches());
        self.two_phase.depth() + phase_two <= target_depth
            && length_nodes.is_none_or(|nodes| (self.two_phase_nodes as f64) < MAX_SHARE * nodes)
    }

    /// How many nodes the proof gets for every 32 nodes of two-phase. A node of two-phase takes up to three times as
    /// long.
    fn proof_share(&self) -> i64 {
        let (metric, best) = (self.tables.metric(), self.length_to_beat());
        let depths_left = (best - self.knowledge.depth()) / metric.length_step();
        let usual_target = self.question().usual_target();
        if self.target_length >= usual_target - metric.pick(0, 4) {
            // Every cube has a solution this short, so no proof is needed to finish. With five faces that is only
            // likely, and the proof still goes on.
            1
        } else if self.must_prove() && best <= usual_target {
            if self.two_phase_leads() { 8 } else { 2048 }
        } else if depths_left == 1 {
            // Two-phase can help only if the depth being searched holds a solution.
            1024
        } else if !self.must_prove() && best > usual_target {
            // The search may be stopped at any moment, so do as well as a search with the usual target would.
            1
        } else {
            48
        }
    }
}
