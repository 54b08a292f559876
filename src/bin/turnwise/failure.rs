//! The ways that a command ends badly, and the exit status of each.

use std::io;
use std::process::ExitCode;

use turnwise::error::Coded;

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
    /// A refusal of `text`, which points at the place where the error has one.
    pub fn in_text(what: &str, text: &str, error: &impl Coded) -> Failure {
        let place = error.span().and_then(|span| {
            let before = text.get(..span.start)?;
            let column = before.chars().rev().take_while(|&each| each != '\n').count() + 1;
            Some(format!(", line {}, column {column}", before.matches('\n').count() + 1))
        });
        Failure::BadInput(format!("{what}{}: {error}", place.unwrap_or_default()))
    }

    /// The exit status, and what is still to be said.
    pub fn status_and_message(self) -> (ExitCode, Option<String>) {
        match self {
            Failure::WrongAnswer => (ExitCode::from(1), None),
            // Whoever reads the pipe has all they want.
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

impl From<turnwise::search::TableError> for Failure {
    fn from(error: turnwise::search::TableError) -> Failure {
        Failure::BadInput(error.to_string())
    }
}

impl From<turnwise::judge::Error> for Failure {
    fn from(error: turnwise::judge::Error) -> Failure {
        Failure::BadInput(error.to_string())
    }
}
