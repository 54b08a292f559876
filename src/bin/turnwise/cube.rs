//! `turnwise cube`: reads the cube, and prints its solution.

use std::io::{self, Write};

use turnwise::cube::Face;
use turnwise::method::solve_in_stages;
use turnwise::search::{Faces, Solution};

use crate::arguments::CubeArguments;
use crate::failure::Failure;
use crate::request::Request;
use crate::streams::{in_unit, print_json, spaced, tell};
use crate::{input, lesson, search};

pub fn solve(CubeArguments { text, solve, checkpoint, threads }: &CubeArguments) -> Result<(), Failure> {
    let given = input::main_cube(text, solve.conventions.layout, solve.json)?;
    if let Some(method) = solve.method {
        let lesson = solve_in_stages(&given.cube, method, solve.first.unwrap_or(Face::U));
        return Ok(if solve.json { print_json(&lesson) } else { lesson::print(&lesson, &given.reading) }?);
    }
    let request = Request::new(solve)?;
    let solution = search::alone(&given, &request, *threads, checkpoint.as_deref())?;
    if solve.json {
        return Ok(print_json(&solution)?);
    }
    writeln!(io::stdout(), "{}", spaced(&solution.moves))?;
    tell(summary(&solution, request.faces));
    Ok(())
}

fn summary(solution: &Solution, faces: Faces) -> String {
    let length = in_unit(solution.length, solution.metric);
    let with = if faces == Faces::ALL { "" } else { " with these five faces" };
    if solution.optimal {
        format!("{length}: the shortest{with}, proved.")
    } else {
        format!("{length}. The cube needs at least {}{with}.", solution.lower_bound)
    }
}
