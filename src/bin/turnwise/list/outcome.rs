//! From one cube of a list to its line of output.

use serde::Serialize;
use serde_json::{Value, json};
use turnwise::cube::{self, Cube, Face, ListedCube, Reading};
use turnwise::error::Coded;
use turnwise::method::{Method, solve_in_stages};

use crate::arguments::SolveArguments;
use crate::failure::Failure;
use crate::input::{self, Given};
use crate::request::Request;
use crate::search;
use crate::shelf::Shelf;
use crate::streams::spaced;

/// What is done to every cube.
pub struct Work {
    way: Way,
    json: bool,
}

enum Way {
    Search(Request, Box<Shelf>),
    Stages(Method, Face),
}

pub struct Outcome {
    /// Where the cube starts in the list.
    pub line: usize,
    /// For standard output: always one line.
    pub text: String,
    /// `None` if the cube was refused.
    pub length: Option<usize>,
    /// For standard error.
    pub remarks: Vec<String>,
}

/// Which cube a line of output is about.
#[derive(Serialize)]
struct Place {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

#[derive(Serialize)]
struct Placed<'a, T> {
    #[serde(flatten)]
    place: &'a Place,
    #[serde(flatten)]
    value: T,
}

impl Work {
    pub fn new(arguments: &SolveArguments) -> Result<Work, Failure> {
        let way = if let Some(method) = arguments.method {
            Way::Stages(method, arguments.first.unwrap_or(Face::U))
        } else {
            let request = Request::new(arguments)?;
            let shelf = Box::new(Shelf::new(&request.options)?);
            Way::Search(request, shelf)
        };
        Ok(Work { way, json: arguments.json })
    }

    pub fn outcome(&self, ListedCube { line, label, cube, .. }: ListedCube) -> Outcome {
        let (place, what, mut remarks) = (Place { line, label }, format!("line {line}"), Vec::new());
        let solved = cube.map_err(|error| refusal(&error)).and_then(|pasted| {
            remarks = input::remarks(&what, &pasted);
            remarks.extend(
                input::how_to_hold(&pasted.reading).map(|advice| format!("note: In {what}: {advice}")),
            );
            self.solve(&place, pasted.reading)
        });
        let (text, length) = solved.map_or_else(
            |error| {
                let message = error["message"].as_str().unwrap_or_default().replace(['\r', '\n'], " ");
                (self.text(&place, json!({ "error": error }), format!("error: {what}: {message}")), None)
            },
            |(text, length)| (text, Some(length)),
        );
        Outcome { line, text, length, remarks }
    }

    /// The line and the solution's length, or the fields of the error that the package would throw.
    fn solve(&self, place: &Place, reading: Reading) -> Result<(String, usize), Value> {
        let cube = Cube::from_stickers(&reading.stickers).map_err(|fault| {
            cube::diagnose(&reading).faults.first().map_or_else(|| refusal(&fault), |first| json!(first))
        })?;
        Ok(match &self.way {
            Way::Search(request, shelf) => {
                let answer = search::among_others(&Given { reading, cube }, request, shelf)
                    .map_err(|error| refusal(&error))?;
                (self.text(place, &answer, spaced(&answer.moves)), answer.length)
            }
            &Way::Stages(method, first) => {
                let lesson = solve_in_stages(&cube, method, first);
                (self.text(place, &lesson, spaced(&lesson.moves)), lesson.length)
            }
        })
    }

    fn text(&self, place: &Place, value: impl Serialize, plain: String) -> String {
        if self.json {
            serde_json::to_string(&Placed { place, value }).expect("results are plain data")
        } else {
            plain
        }
    }
}

fn refusal(error: &impl Coded) -> Value {
    json!({ "code": error.code(), "message": error.to_string(), "detail": error })
}
