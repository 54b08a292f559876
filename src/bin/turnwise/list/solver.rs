//! Solves one cube of a list, and formats its line of output.

use serde::Serialize;
use serde_json::{Value, json};
use turnwise::cube::{self, Face, LegalCube, ListedCube, Reading};
use turnwise::error::Coded;
use turnwise::method::{Method, continue_in_stages};

use crate::arguments::SolveArguments;
use crate::failure::Failure;
use crate::format::join_moves;
use crate::input::{self, InputCube};
use crate::search;
use crate::search_settings::SearchSettings;
use crate::shared_tables::SharedTables;

/// Solves every cube of a list with the same options.
pub struct ListSolver {
    mode: Mode,
    json: bool,
}

enum Mode {
    Search(SearchSettings, Box<SharedTables>),
    Stages(Method, Face),
}

pub struct CubeOutput {
    /// Where the cube starts in the list.
    pub line: usize,
    /// For standard output: always one line.
    pub text: String,
    /// `None` if the cube was refused.
    pub length: Option<usize>,
    /// For standard error.
    pub notes: Vec<String>,
}

/// Which cube a line of output is about.
#[derive(Serialize)]
struct ListPosition {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

#[derive(Serialize)]
struct JsonLine<'a, T> {
    #[serde(flatten)]
    position: &'a ListPosition,
    #[serde(flatten)]
    value: T,
}

impl ListSolver {
    pub fn new(arguments: &SolveArguments) -> Result<ListSolver, Failure> {
        let mode = if let Some(method) = arguments.method {
            Mode::Stages(method, arguments.first.unwrap_or(Face::U))
        } else {
            let settings = SearchSettings::new(arguments)?;
            // If no cube of the list can have these options, say so once, and before any tables are built.
            if let Some(size) = arguments.size.only() {
                settings.question(&LegalCube::solved(size))?;
            }
            let shared_tables = Box::new(SharedTables::new(&settings.options, arguments.size.only())?);
            Mode::Search(settings, shared_tables)
        };
        Ok(ListSolver { mode, json: arguments.json })
    }

    pub fn output(&self, ListedCube { line, label, cube, .. }: ListedCube) -> CubeOutput {
        let (position, source, mut notes) =
            (ListPosition { line, label }, format!("line {line}"), Vec::new());
        let solved = cube.map_err(|error| error_json(&error)).and_then(|pasted| {
            notes = input::notes(&source, &pasted);
            notes.extend(
                input::how_to_hold(&pasted.reading).map(|advice| format!("note: In {source}: {advice}")),
            );
            self.solve(&position, pasted.reading, |note| notes.push(format!("note: In {source}: {note}")))
        });
        let (text, length) = solved.map_or_else(
            |error| {
                let message = error["message"].as_str().unwrap_or_default().replace(['\r', '\n'], " ");
                (self.text(&position, json!({ "error": error }), format!("error: {source}: {message}")), None)
            },
            |(text, length)| (text, Some(length)),
        );
        CubeOutput { line, text, length, notes }
    }

    /// The line and the solution's length, or the fields of the error that the package would throw.
    fn solve(
        &self,
        position: &ListPosition,
        reading: Reading,
        add_note: impl FnMut(String),
    ) -> Result<(String, usize), Value> {
        let cube = LegalCube::new(&reading.stickers).map_err(|fault| {
            cube::diagnose(&reading).faults.first().map_or_else(|| error_json(&fault), |first| json!(first))
        })?;
        Ok(match &self.mode {
            Mode::Search(settings, shared_tables) => {
                let answer = search::solve_listed(&InputCube { reading, cube }, settings, shared_tables)
                    .map_err(|error| error_json(&error))?;
                settings.unproved_note(&answer).into_iter().for_each(add_note);
                (self.text(position, &answer, join_moves(&answer.moves)), answer.length)
            }
            &Mode::Stages(method, first) => {
                let lesson =
                    continue_in_stages(cube.stickers(), method, first).map_err(|error| error_json(&error))?;
                (self.text(position, &lesson, join_moves(&lesson.moves)), lesson.length)
            }
        })
    }

    fn text(&self, position: &ListPosition, value: impl Serialize, plain: String) -> String {
        if self.json {
            serde_json::to_string(&JsonLine { position, value }).expect("results are plain data")
        } else {
            plain
        }
    }
}

fn error_json(error: &impl Coded) -> Value {
    json!({ "code": error.code(), "message": error.to_string(), "detail": error })
}
