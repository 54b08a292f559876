//! `turnwise cube`: reads the cube, and prints its solution.

use std::io::{self, Write};

use turnwise::cube::{Face, Move};
use turnwise::method::continue_in_stages;
use turnwise::search::{Faces, Solution};

use crate::arguments::CubeArguments;
use crate::failure::Failure;
use crate::format::{join_moves, length_with_unit};
use crate::search_settings::SearchSettings;
use crate::streams::{print_json, print_message};
use crate::{input, lesson, search};

pub fn solve(CubeArguments { text, solve, checkpoint, threads }: &CubeArguments) -> Result<(), Failure> {
    let input = input::read_text_argument(text, solve.read_options(), solve.json)?;
    if let Some(method) = solve.method {
        let lesson = continue_in_stages(input.cube.stickers(), method, solve.first.unwrap_or(Face::U))
            .map_err(|error| Failure::BadInput(error.to_string()))?;
        return Ok(if solve.json { print_json(&lesson) } else { lesson::print(&lesson, &input.reading) }?);
    }
    let settings = SearchSettings::new(solve)?;
    let solution = search::solve_single(&input, &settings, *threads, checkpoint.as_deref())?;
    if solve.json {
        print_json(&solution)?;
    } else {
        writeln!(io::stdout(), "{}", join_moves(&solution.moves))?;
        print_message(summary(&solution, settings.faces));
    }
    settings
        .unproved_note(&solution)
        .into_iter()
        .for_each(|note| print_message(format_args!("note: {note}")));
    Ok(())
}

fn summary(solution: &Solution<Move>, faces: Faces) -> String {
    let length = length_with_unit(solution.length, solution.metric);
    let with = if faces == Faces::ALL { "" } else { " with these five faces" };
    if solution.optimal {
        format!("{length}: the shortest{with}, proved.")
    } else {
        format!("{length}. The cube needs at least {}{with}.", solution.lower_bound)
    }
}
