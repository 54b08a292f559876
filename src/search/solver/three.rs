//! The 3×3×3's part of the solver. It interleaves two searches: two-phase lowers the best length, and the proof raises
//! the lower bound. The solution is optimal when the two are equal.

use std::time::Duration;

use super::{Budget, Instant};
use crate::cube::Move;
use crate::search::forecast::{Speed, WorkEstimate};
use crate::search::optimal::{Branch, BranchResult, BranchSearch, Proof};
use crate::search::two_phase::TwoPhase;
use crate::search::{Forecast, Knowledge, Progress, TableSet};

/// A cube within this many moves of its goal gets a proved answer, whatever the options.
const ALWAYS_PROVED: u8 = 8;

/// Before two-phase starts, the proof searches up to this many nodes, and no length that is split into branches. That
/// costs little, and solves most short scrambles.
const HEAD_START: i64 = 500;

/// What one node of the proof costs, in the units of [`ThreeSearch::proof_share`].
const CREDIT_PER_NODE: i64 = 32;

#[derive(Debug)]
pub struct ThreeSearch {
    pub tables: TableSet,
    /// Whether the options name the tables, which must then not be replaced by larger ones.
    pub has_named_tables: bool,
    two_phase: TwoPhase,
    two_phase_nodes: u64,
    two_phase_has_found: bool,
    pub proof: Proof,
    proof_nodes: u64,
    /// The branch that this solver is searching itself.
    branch_search: Option<(BranchSearch, Branch)>,
    /// Balances the two searches. The proof runs while this is positive, and two-phase runs otherwise.
    proof_credit: i64,
    speed: Speed,
    /// When the last slice ended, and the proof's nodes then.
    last_slice: Option<(Instant, u64)>,
}

impl ThreeSearch {
    pub fn new(
        tables: TableSet,
        has_named_tables: bool,
        knowledge: &mut Knowledge,
        budget: &Budget,
    ) -> ThreeSearch {
        let target_length = budget.target_length.unwrap_or(0).max(knowledge.question().usual_target());
        ThreeSearch {
            has_named_tables,
            two_phase: TwoPhase::new(&tables, knowledge.question(), target_length),
            two_phase_nodes: 0,
            two_phase_has_found: false,
            proof: Proof::new(&tables, knowledge),
            proof_nodes: 0,
            branch_search: None,
            proof_credit: HEAD_START * CREDIT_PER_NODE,
            speed: Speed::default(),
            last_slice: None,
            tables,
        }
    }

    /// Searches a few nodes of the proof or of two-phase.
    pub fn advance(&mut self, knowledge: &mut Knowledge, budget: &Budget) {
        let proof_first = self.proof_credit > 0
            || knowledge.depth() <= ALWAYS_PROVED
            || self.two_phase.is_exhausted(self.length_to_beat(knowledge));
        if !(proof_first && self.advance_proof(knowledge)) {
            self.advance_two_phase(knowledge, budget);
        }
    }

    pub fn nodes(&self) -> u64 {
        self.two_phase_nodes.saturating_add(self.proof_nodes)
    }

    /// Whether the search has come far enough to give an answer that is not proved.
    pub fn may_answer(&self, knowledge: &Knowledge, is_answer_fixed: bool) -> bool {
        (is_answer_fixed || self.length_to_beat(knowledge) != u8::MAX) && knowledge.depth() > ALWAYS_PROVED
    }

    pub fn meets_target(&self, knowledge: &Knowledge, budget: &Budget) -> bool {
        self.length_to_beat(knowledge) <= budget.target_length.unwrap_or(knowledge.question().usual_target())
    }

    /// Whether all the work that is left has been lent out.
    pub fn is_waiting(&self, knowledge: &Knowledge) -> bool {
        self.branch_search.is_none()
            && self.proof.is_all_taken()
            && self.two_phase.is_exhausted(self.length_to_beat(knowledge))
    }

    pub fn progress(&self, knowledge: &Knowledge) -> Progress {
        Progress {
            depth: knowledge.depth(),
            fraction: self.proof.fraction(),
            nodes: self.proof_nodes,
            nodes_left: self.estimate(knowledge).map_or(0.0, |estimate| estimate.nodes_below(estimate.best)),
        }
    }

    pub fn forecast(&self, knowledge: &Knowledge) -> Option<Forecast> {
        let estimate = self.estimate(knowledge)?;
        Some(Forecast {
            seconds_left: self.speed.seconds_for(estimate.nodes_in_length()),
            seconds_likely: knowledge
                .question()
                .faces
                .pick(self.speed.seconds_for(estimate.likely_nodes()), None),
        })
    }

    /// Like [`Knowledge::offer`], and starts the proof again if the moves show that its bound was false.
    pub fn suggest(&mut self, knowledge: &mut Knowledge, moves: &[impl Into<Move> + Copy]) -> bool {
        let depth = knowledge.depth();
        let solves = knowledge.offer(moves);
        if knowledge.depth() != depth {
            self.proof = Proof::new(&self.tables, knowledge);
        }
        solves
    }

    /// Adds where two-phase has got to.
    pub fn add_hints(&self, knowledge: &mut Knowledge) {
        knowledge.hints.two_phase = self.two_phase.resume_point();
    }

    /// Goes on from `knowledge`, into which `earlier` has been merged.
    pub fn resume(&mut self, knowledge: &mut Knowledge, earlier: &Knowledge) {
        self.proof = Proof::new(&self.tables, knowledge);
        self.branch_search = None;
        // Skip ahead only with a solution in hand. Without one, the skipped part may hold solutions that are needed.
        if self.length_to_beat(knowledge) != u8::MAX {
            self.two_phase.skip_to(&self.tables, &earlier.hints.two_phase);
        }
    }

    /// The length that two-phase must beat. It is `u8::MAX` while there is no solution, or only a suggested one so long
    /// that two-phase will beat it at once.
    fn length_to_beat(&self, knowledge: &Knowledge) -> u8 {
        let best = knowledge.best_length();
        let is_competitive = self.two_phase_has_found
            || best <= (knowledge.question().usual_target() + self.tables.metric().pick(2, 4)).into();
        if is_competitive { best.try_into().unwrap_or(u8::MAX) } else { u8::MAX }
    }

    fn estimate(&self, knowledge: &Knowledge) -> Option<WorkEstimate> {
        let (metric, best) =
            (self.tables.metric(), Some(self.length_to_beat(knowledge)).filter(|&best| best != u8::MAX)?);
        let growth = knowledge.question().growth();
        let length_nodes = knowledge.hints.sample.length_nodes(growth, self.proof.branches())?;
        Some(WorkEstimate {
            metric,
            growth,
            depth: knowledge.depth(),
            fraction: self.proof.fraction(),
            length_nodes,
            best,
        })
    }

    pub fn record_speed(&mut self, started: Instant, elapsed: Duration) {
        /// Workers keep searching between slices, so that time counts. A longer gap than this is taken for a pause.
        const MAX_GAP: Duration = Duration::from_millis(250);
        let (ended, nodes) = self.last_slice.unwrap_or((started, 0));
        self.speed.record(self.proof_nodes - nodes, elapsed + (started - ended).min(MAX_GAP));
        self.last_slice = Some((started + elapsed, self.proof_nodes));
    }

    /// Searches a few nodes of the proof. Returns whether there was a branch to work on.
    #[inline(never)]
    fn advance_proof(&mut self, knowledge: &mut Knowledge) -> bool {
        if self.branch_search.is_none() {
            self.branch_search =
                self.proof.take(knowledge).map(|branch| (BranchSearch::new(&self.tables, &branch), branch));
        }
        let Some((branch_search, _)) = &mut self.branch_search else { return false };
        let before = branch_search.nodes();
        let result = branch_search.step(256);
        // A branch that is pruned at its root still takes as long as a few nodes.
        let spent = branch_search.nodes() - before;
        self.proof_credit -= if spent == 0 { 7 * CREDIT_PER_NODE } else { 0 };
        self.charge_proof(knowledge, spent.max(1));
        if let Some(result) = result
            && let Some((_, branch)) = self.branch_search.take()
            && self.proof.is_open(knowledge, &branch)
        {
            assert!(
                self.record(knowledge, &branch, result),
                "the proof found turns that do not solve the cube"
            );
        }
        true
    }

    /// Records the result of an open branch. Returns false if its solution does not solve the cube.
    pub fn record(&mut self, knowledge: &mut Knowledge, branch: &Branch, result: BranchResult) -> bool {
        let Some(rest) = result.solution else {
            let was_whole = self.proof.branches() == 1;
            self.proof.exhaust(&self.tables, knowledge, branch, result.nodes);
            // The credit that is left could not finish a length that is split into branches.
            if was_whole && self.proof.branches() > 1 {
                self.proof_credit = self.proof_credit.min(0);
            }
            return true;
        };
        // A valid solution may still be longer than this depth, so the branch stays open.
        self.proof.give_back(knowledge, branch);
        self.suggest(knowledge, &self.proof.complete(branch, &rest))
    }

    fn advance_two_phase(&mut self, knowledge: &mut Knowledge, budget: &Budget) {
        let (before, best) = (self.two_phase_nodes, self.length_to_beat(knowledge));
        if let Some(turns) = self.two_phase.advance(&self.tables, best, &mut self.two_phase_nodes) {
            assert!(self.suggest(knowledge, &turns), "two-phase found turns that do not solve the cube");
            self.two_phase_has_found = true;
        }
        self.proof_credit += (self.two_phase_nodes - before) as i64 * self.proof_share(knowledge, budget);
    }

    pub fn charge_proof(&mut self, knowledge: &mut Knowledge, nodes: u64) {
        /// Workers can put the proof far ahead. This limits how long two-phase runs alone to catch up.
        const MAX_DEBT: i64 = CREDIT_PER_NODE << 24;
        self.proof_nodes = self.proof_nodes.saturating_add(nodes);
        knowledge.hints.proof_nodes = knowledge.hints.proof_nodes.saturating_add(nodes);
        let cost = nodes.saturating_mul(CREDIT_PER_NODE as u64);
        self.proof_credit = self.proof_credit.saturating_sub_unsigned(cost).max(-MAX_DEBT);
    }

    /// Whether two-phase has priority over the proof. It does until it has found most solutions of the proof's current
    /// length, which usually takes a few percent of that length's nodes.
    fn two_phase_leads(&self, knowledge: &Knowledge) -> bool {
        /// Two-phase's maximum share of a length's nodes. A symmetric cube needs it: symmetry shortens only the proof.
        const MAX_SHARE: f64 = 0.125;
        let (question, length) = (knowledge.question(), knowledge.depth());
        let phase_two = if self.tables.h48.is_some() { question.metric.pick(4, 5) } else { 3 };
        // Search one depth further if this length probably has a solution.
        let target_depth = length + u8::from(length >= question.usual_length());
        let length_nodes = knowledge.hints.sample.length_nodes(question.growth(), self.proof.branches());
        self.two_phase.depth() + phase_two <= target_depth
            && length_nodes.is_none_or(|nodes| (self.two_phase_nodes as f64) < MAX_SHARE * nodes)
    }

    /// How many nodes the proof gets for every 32 nodes of two-phase. A node of two-phase takes up to three times as
    /// long.
    fn proof_share(&self, knowledge: &Knowledge, budget: &Budget) -> i64 {
        let (metric, best) = (self.tables.metric(), self.length_to_beat(knowledge));
        let depths_left = (best - knowledge.depth()) / metric.length_step();
        let usual_target = knowledge.question().usual_target();
        if budget.target_length.unwrap_or(usual_target) >= usual_target - metric.pick(0, 4) {
            // Every cube has a solution this short, so no proof is needed to finish. With five faces that is only
            // likely, and the proof still goes on.
            1
        } else if budget.must_prove() && best <= usual_target {
            if self.two_phase_leads(knowledge) { 8 } else { 2048 }
        } else if depths_left == 1 {
            // Two-phase can help only if the depth being searched holds a solution.
            1024
        } else if !budget.must_prove() && best > usual_target {
            // The search may be stopped at any moment, so do as well as a search with the usual target would.
            1
        } else if !budget.must_prove() && best >= knowledge.question().usual_length() {
            // Two-phase will probably shorten this solution long before the proof could reach its length.
            16
        } else {
            48
        }
    }
}
