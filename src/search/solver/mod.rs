//! The solver, for every size. It keeps the budget and what is known, and runs the size's own search in slices.

mod budget;
#[cfg(not(light))]
mod even;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod three;
mod upgrade;
mod work_sharing;

use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

#[cfg(target_arch = "wasm32")]
use web_time::Instant;

use self::budget::Budget;
#[cfg(not(light))]
use self::even::EvenSearch;
use self::three::ThreeSearch;
pub use self::upgrade::Upgrade;
use super::{
    Faces, Forecast, Knowledge, Options, Progress, Question, ResumeError, Solution, SolveError, TableError,
    TableSet, Tables,
};
use crate::cube::{Cube, LegalCube, Move, Size};

/// Solves a cube of any size.
///
/// ```
/// use turnwise::cube::{LegalCube, Stickers};
/// use turnwise::search::{Options, Tables, solve_cube};
///
/// let stickers = Stickers::from_facelets("UFUFRRRRFDFDDBDBLLLLUBUB").expect("24 face letters");
/// let solution = solve_cube(&LegalCube::new(&stickers)?, &Options::default(), &mut Tables::new())?;
/// assert_eq!((solution.moves[0].to_string().as_str(), solution.optimal), ("R'", true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`Solver::for_cube`].
pub fn solve_cube(
    cube: &LegalCube,
    options: &Options,
    tables: &mut Tables,
) -> Result<Solution<Move>, SolveError> {
    Ok(Solver::for_cube(cube, Faces::ALL, options, tables)?.finish())
}

/// Solves a 3×3×3.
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

/// Solves a 3×3×3 by turning only these faces. The lower bound then holds for those turns only.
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
    Ok(Solver::with_faces(cube, faces, options, tables)?.finish().in_face_turns())
}

/// A search that runs in slices. How it is sliced does not change its answer.
#[derive(Debug)]
pub struct Solver {
    budget: Budget,
    knowledge: Knowledge,
    /// The solution to return even if a shorter one is found: see [`Solver::keep`].
    fixed_answer: Option<Vec<Move>>,
    search: Search,
}

#[derive(Debug)]
enum Search {
    Three(Box<ThreeSearch>),
    #[cfg(not(light))]
    Even(EvenSearch),
}

impl Solver {
    /// The time that a 4×4×4 gets if neither its time nor its nodes are limited. Its search proves only solutions of a
    /// few moves, so a target that is too short would never end it.
    pub const UNPROVABLE_TIME: Duration = Duration::from_secs(10);

    /// Sets up the search of a 3×3×3, and builds the tables that the options name if they are not ready.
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
        Ok(Solver::with_search(&question, options, |knowledge, budget| {
            Search::Three(Box::new(ThreeSearch::new(tables, options.tables.is_some(), knowledge, budget)))
        }))
    }

    /// Like [`with_faces`](Self::with_faces), for a cube of any size. The tables of a 2×2×2 or a 4×4×4 are built in
    /// the first slices, which do not count against the time.
    ///
    /// # Errors
    /// If the cube's size lacks one of the options, or as [`new`](Self::new).
    pub fn for_cube(
        cube: &LegalCube,
        faces: Faces,
        options: &Options,
        tables: &mut Tables,
    ) -> Result<Solver, SolveError> {
        let question = Question::for_cube(cube, faces, options)?;
        #[cfg(not(light))]
        if !cube.size().has_centers() {
            let search = EvenSearch::new(cube, tables)?;
            return Ok(Solver::with_search(&question, options, |_, _| Search::Even(search)));
        }
        let cube = Cube::from_stickers(question.start()).expect("a legal cube with centres is a 3×3×3");
        Ok(Solver::with_faces(&cube, faces, options, tables)?)
    }

    fn with_search(
        question: &Question,
        options: &Options,
        search: impl FnOnce(&mut Knowledge, &Budget) -> Search,
    ) -> Solver {
        let mut knowledge = Knowledge::new(question);
        let budget = Budget {
            target_length: options.target_length,
            max_nodes: u64::MAX,
            time: options.time.unwrap_or(Duration::MAX),
            time_spent: Duration::ZERO,
        };
        Solver { search: search(&mut knowledge, &budget), budget, knowledge, fixed_answer: None }
    }

    /// Stops the search after this many nodes, or as soon after as it has an answer. With no time limit, that answer is
    /// the same on every device with the same size of tables.
    pub fn limit_nodes(&mut self, limit: u64) {
        self.budget.max_nodes = limit;
    }

    /// The question that is being solved.
    pub fn question(&self) -> &Question {
        self.knowledge.question()
    }

    /// The tables in use, which a [`BranchSearch`](super::BranchSearch) of a lent branch needs too. `None` unless the
    /// cube is a 3×3×3.
    pub fn tables(&self) -> Option<&TableSet> {
        self.three().map(|search| &search.tables)
    }

    /// Searches for about `slice`, which counts against the options' time. Returns whether the search is over: the
    /// target is met, the answer is proved, or the time is up. If so, there is a [`solution`](Self::solution).
    pub fn run(&mut self, slice: Duration) -> bool {
        /// The nodes between checks of the clock: under a millisecond.
        const NODES: u64 = 2000;
        let (started, mut before) = (Instant::now(), Duration::ZERO);
        loop {
            let is_building = self.needs_tables();
            let (finished, elapsed) = (self.step(NODES), started.elapsed());
            if !is_building {
                self.budget.time_spent += elapsed - before;
            }
            before = elapsed;
            let is_done = finished || (self.time_left().is_zero() && self.has_answer());
            if is_done || elapsed >= slice || self.is_waiting() {
                if let Some((search, _)) = self.three_mut() {
                    search.record_speed(started, elapsed);
                }
                return is_done;
            }
        }
    }

    /// Searches until the search is over. No branch may be lent out.
    pub fn finish(&mut self) -> Solution<Move> {
        while !self.run(Duration::MAX) {}
        self.solution().expect("a search that is over has a solution")
    }

    /// Visits about `nodes` nodes or builds some tables, ignoring the time limit. Returns whether the target is met or
    /// the answer is proved.
    pub fn step(&mut self, nodes: u64) -> bool {
        let until = self.nodes().saturating_add(nodes);
        let is_building = self.needs_tables();
        // Building and searching are never mixed, because only searching counts against the time.
        while !self.is_finished()
            && !self.is_waiting()
            && self.nodes() < until
            && self.needs_tables() == is_building
        {
            match &mut self.search {
                Search::Three(search) => search.advance(&mut self.knowledge, &self.budget),
                #[cfg(not(light))]
                Search::Even(EvenSearch(search)) if is_building => {
                    search.build_tables();
                    break;
                }
                #[cfg(not(light))]
                Search::Even(search) => search.advance(&mut self.knowledge),
            }
        }
        self.is_finished()
    }

    /// What is left of the options' time.
    pub fn time_left(&self) -> Duration {
        let may_never_end = self.question().size() == Size::Four && self.budget.is_unlimited();
        let limit = if may_never_end { Solver::UNPROVABLE_TIME } else { self.budget.time };
        limit.saturating_sub(self.budget.time_spent)
    }

    /// The best solution so far; `None` in the first moments of a search.
    pub fn solution(&self) -> Option<Solution<Move>> {
        let moves = self.fixed_answer.as_deref().or(self.knowledge.best()).filter(|_| self.has_answer())?;
        Some(self.knowledge().describe(moves, self.nodes()))
    }

    /// Everything that is established so far.
    pub fn knowledge(&self) -> Knowledge {
        let mut knowledge = self.knowledge.clone();
        if let Some(search) = self.three() {
            search.add_hints(&mut knowledge);
        }
        knowledge
    }

    /// How far the proof has come. Other sizes than the 3×3×3 give only their lower bound and their nodes.
    pub fn progress(&self) -> Progress {
        match self.three() {
            Some(search) => search.progress(&self.knowledge),
            None => Progress {
                depth: self.knowledge.depth(),
                fraction: 0.0,
                nodes: self.nodes(),
                nodes_left: 0.0,
            },
        }
    }

    /// How long the proof of a 3×3×3 still takes, at the speed of the recent calls of [`run`](Self::run).
    pub fn forecast(&self) -> Forecast {
        let mut forecast =
            self.three().and_then(|search| search.forecast(&self.knowledge)).unwrap_or_default();
        // The speed with these tables predicts nothing if the proof is about to switch to larger ones.
        if self.planned_upgrade() == Some(Upgrade::Build) {
            forecast.seconds_likely = None;
        }
        forecast
    }

    /// Gives the solver a known solution to improve on. Returns whether it solves the cube, in moves that a solution
    /// may hold.
    pub fn suggest(&mut self, moves: &[impl Into<Move> + Copy]) -> bool {
        match self.three_mut() {
            Some((search, knowledge)) => search.suggest(knowledge, moves),
            None => self.knowledge.offer(moves),
        }
    }

    /// Makes these moves the answer if they solve the cube, and returns whether they do. The search then ends as soon
    /// as it has the lower bound that every search proves.
    pub fn keep(&mut self, moves: &[impl Into<Move> + Copy]) -> bool {
        let solves = self.suggest(moves);
        if solves {
            self.fixed_answer = Some(moves.iter().map(|&each| each.into()).collect());
        }
        solves
    }

    /// Resumes from what other searches established, whichever tables they used. Lent branches stay valid.
    ///
    /// # Errors
    /// If that is about another question. Then nothing changes.
    pub fn resume(&mut self, earlier: &Knowledge) -> Result<(), ResumeError> {
        self.knowledge.merge(earlier)?;
        if let Some((search, knowledge)) = self.three_mut() {
            search.resume(knowledge, earlier);
        }
        Ok(())
    }

    /// Whether the next slice starts by building the tables of a 2×2×2 or a 4×4×4.
    pub fn needs_tables(&self) -> bool {
        match &self.search {
            Search::Three(_) => false,
            #[cfg(not(light))]
            Search::Even(EvenSearch(search)) => search.needs_tables(),
        }
    }

    fn three(&self) -> Option<&ThreeSearch> {
        match &self.search {
            Search::Three(search) => Some(search),
            #[cfg(not(light))]
            Search::Even(_) => None,
        }
    }

    fn three_mut(&mut self) -> Option<(&mut ThreeSearch, &mut Knowledge)> {
        match &mut self.search {
            Search::Three(search) => Some((search, &mut self.knowledge)),
            #[cfg(not(light))]
            Search::Even(_) => None,
        }
    }

    fn nodes(&self) -> u64 {
        match &self.search {
            Search::Three(search) => search.nodes(),
            #[cfg(not(light))]
            Search::Even(EvenSearch(search)) => search.nodes(),
        }
    }

    fn has_answer(&self) -> bool {
        let is_fixed = self.fixed_answer.is_some();
        self.knowledge.is_optimal()
            || match &self.search {
                Search::Three(search) => search.may_answer(&self.knowledge, is_fixed),
                #[cfg(not(light))]
                Search::Even(search) => search.may_answer(&self.knowledge, is_fixed),
            }
    }

    fn is_finished(&self) -> bool {
        let is_enough = self.fixed_answer.is_some()
            || self.nodes() >= self.budget.max_nodes
            || match &self.search {
                Search::Three(search) => search.meets_target(&self.knowledge, &self.budget),
                #[cfg(not(light))]
                Search::Even(search) => search.meets_target(&self.knowledge, &self.budget),
            };
        self.knowledge.is_optimal() || (is_enough && self.has_answer())
    }

    fn is_waiting(&self) -> bool {
        self.three().is_some_and(|search| search.is_waiting(&self.knowledge))
    }
}
