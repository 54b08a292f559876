//! The command line. Answers go to standard output; messages and progress go to standard error.

mod arguments;
mod board;
mod cache;
mod checkpoint;
mod color_names;
mod cube;
mod draw;
mod failure;
mod files;
mod find;
mod format;
mod idle_reader;
mod input;
mod judges;
mod lesson;
mod list;
mod net;
mod photo;
mod progress;
mod review;
mod scan;
mod search;
mod search_settings;
mod shared_tables;
mod streams;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command};
use failure::Failure;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Board(arguments) => board::solve(&arguments),
        Command::Cube(arguments) => cube::solve(&arguments),
        Command::Cubes(arguments) => list::solve(&arguments),
        Command::Find(arguments) => find::solve(&arguments),
        Command::Review(arguments) => review::print(&arguments),
        Command::Draw(arguments) => draw::print(*arguments),
        Command::Scan { pictures, size } => scan::print(&pictures, size.only()),
        Command::Judge { name, file } => judges::answer(name, &file),
        Command::Check { name, input, output } => judges::check(name, &input, &output),
        Command::Cases { name, count, seed } => judges::write_cases(name, count, seed),
        Command::Completions { shell } => write_completions(shell),
    };
    let (status, message) = outcome.map_or_else(Failure::status_and_message, |()| (ExitCode::SUCCESS, None));
    if let Some(message) = message {
        streams::print_message(format_args!("error: {message}"));
    }
    status
}

fn write_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // Buffered, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "turnwise", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
