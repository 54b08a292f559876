//! The search's settings, from the options of `cube` and `cubes`.

use std::time::Duration;

use turnwise::cube::{self, LegalCube, Move, Reading, Size};
use turnwise::search::{
    Faces, Options, Question, Solution, Solver, ThreeOnly, UnsupportedOption, retrace_moves,
};

use crate::arguments::SolveArguments;
use crate::failure::Failure;
use crate::{input, streams};

pub struct SearchSettings {
    pub options: Options,
    pub faces: Faces,
    /// The moves that make the goal, if it is given as moves.
    goal_moves: Vec<Move>,
    /// The arguments that only the 3×3×3 has, whatever their values.
    three_only: Vec<ThreeOnly>,
}

impl SearchSettings {
    pub fn new(arguments: &SolveArguments) -> Result<SearchSettings, Failure> {
        let mut options = if arguments.optimal { Options::optimal() } else { Options::default() };
        let mut goal_moves = Vec::new();
        if let Some(goal) = &arguments.goal {
            let text = streams::text(goal)?;
            let goal =
                input::read("--goal", &text, cube::goal_layout(&text, arguments.conventions.layout).into())?;
            (options.goal, goal_moves) = (goal.only_3x3("--goal")?, goal.reading.moves.unwrap_or_default());
        }
        if let Some(length) = arguments.target_length {
            options.target_length = Some(length.try_into().unwrap_or(u8::MAX));
        }
        options.metric = arguments.conventions.metric;
        options.tables = arguments.tables;
        options.time = arguments.time_ms.map(Duration::from_millis).or(options.time);
        let given =
            [arguments.goal.as_ref().map(|_| ThreeOnly::Goal), arguments.moves.map(|_| ThreeOnly::Moves)];
        let three_only = given.into_iter().flatten().collect();
        Ok(SearchSettings { options, faces: arguments.moves.unwrap_or_default(), goal_moves, three_only })
    }

    /// The question about a cube, unless its size lacks one of the options.
    pub fn question(&self, cube: &LegalCube) -> Result<Question, UnsupportedOption> {
        self.three_only.iter().try_for_each(|option| option.check(cube.size(), true))?;
        Question::for_cube(cube, self.faces, &self.options)
    }

    /// Says why a search with no limit has ended without a proof, if that is because of the cube's size.
    pub fn unproved_note(&self, solution: &Solution<Move>) -> Option<String> {
        (solution.size == Size::Four && !solution.optimal && self.options.time.is_none()).then(|| {
            format!(
                "A 4×4×4's solution is proved shortest only within four turns of solved. Its search takes at most \
                 {} s, unless you give --time-ms.",
                Solver::UNPROVABLE_TIME.as_secs()
            )
        })
    }

    /// The scramble reversed, then the goal's moves: a first solution to beat. The solver ignores it if it is no solution.
    pub fn retraced_solution(&self, reading: &Reading) -> Vec<Move> {
        retrace_moves(reading.size, reading.moves.as_deref().unwrap_or_default(), &self.goal_moves)
    }
}
