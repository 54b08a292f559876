//! The ways that a command can fail, and the exit status of each.

use std::io;
use std::process::ExitCode;

use turnwise::error::Coded;
use turnwise::search::{SolveError, TableError, ThreeOnly, UnsupportedOption};

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage.
    BadInput(String),
    /// `check` found a wrong answer, and has said why.
    WrongAnswer,
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// An error in `text`, with its line and column if the error has a span. `source` names the argument.
    pub fn in_text(source: &str, text: &str, error: &impl Coded) -> Failure {
        let line_and_column = error.span().and_then(|span| {
            let before = text.get(..span.start)?;
            let column = before.chars().rev().take_while(|&each| each != '\n').count() + 1;
            Some(format!(", line {}, column {column}", before.matches('\n').count() + 1))
        });
        Failure::BadInput(format!("{source}{}: {error}", line_and_column.unwrap_or_default()))
    }

    /// The exit status, and the error message if one is still to be printed.
    pub fn status_and_message(self) -> (ExitCode, Option<String>) {
        match self {
            Failure::WrongAnswer => (ExitCode::from(1), None),
            // The reader closed the pipe, as `head` does. That is not an error.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => (ExitCode::SUCCESS, None),
            Failure::Output(error) => (ExitCode::from(2), Some(format!("Cannot write the output: {error}."))),
            Failure::BadInput(message) => (ExitCode::from(2), Some(message)),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<TableError> for Failure {
    fn from(error: TableError) -> Failure {
        Failure::BadInput(error.to_string())
    }
}

impl From<UnsupportedOption> for Failure {
    fn from(error: UnsupportedOption) -> Failure {
        let name = if error.name == ThreeOnly::Workers { "threads" } else { error.name.name() };
        Failure::BadInput(format!("--{name}: {error}"))
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Failure {
        match error {
            SolveError::Option(error) => error.into(),
            SolveError::Table(error) => error.into(),
        }
    }
}

impl From<turnwise::judge::Error> for Failure {
    fn from(error: turnwise::judge::Error) -> Failure {
        Failure::BadInput(error.to_string())
    }
}
