//! The search's settings, from the options of `cube` and `cubes`.

use std::time::Duration;

use turnwise::cube::{self, Cube, Move, Reading, Turn};
use turnwise::search::{Faces, Options, Question, retrace};

use crate::arguments::SolveArguments;
use crate::failure::Failure;
use crate::{input, streams};

pub struct SearchSettings {
    pub options: Options,
    pub faces: Faces,
    /// The moves that make the goal, if it is given as moves.
    goal_moves: Vec<Move>,
}

impl SearchSettings {
    pub fn new(arguments: &SolveArguments) -> Result<SearchSettings, Failure> {
        let mut options = if arguments.optimal { Options::optimal() } else { Options::default() };
        let mut goal_moves = Vec::new();
        if let Some(goal) = &arguments.goal {
            let text = streams::text(goal)?;
            let goal = input::read("--goal", &text, cube::goal_layout(&text, arguments.conventions.layout))?;
            (options.goal, goal_moves) = (goal.cube, goal.reading.moves.unwrap_or_default());
        }
        if let Some(length) = arguments.target_length {
            options.target_length = Some(length.try_into().unwrap_or(u8::MAX));
        }
        options.metric = arguments.conventions.metric;
        options.tables = arguments.tables;
        options.time = arguments.time_ms.map(Duration::from_millis).or(options.time);
        Ok(SearchSettings { options, faces: arguments.moves.unwrap_or_default(), goal_moves })
    }

    pub fn question(&self, cube: &Cube) -> Question {
        Question::new(cube, &self.options.goal, self.options.metric).with_faces(self.faces)
    }

    /// The scramble reversed, then the goal's moves: a first solution to beat. The solver ignores it if it is no solution.
    pub fn retraced_solution(&self, reading: &Reading) -> Vec<Turn> {
        retrace(reading.moves.as_deref().unwrap_or_default(), &self.goal_moves)
    }
}
