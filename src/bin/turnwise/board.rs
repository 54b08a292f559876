//! `turnwise board`.

use std::io::{self, Write};

use turnwise::board::{self, Board};

use crate::arguments::BoardArguments;
use crate::failure::Failure;
use crate::format::count_with_noun;
use crate::streams::{self, print_message};

pub fn solve(arguments: &BoardArguments) -> Result<(), Failure> {
    let (goal, start) = (read("GOAL", &arguments.goal.join(" "))?, read("--start", &arguments.start)?);
    let solution = board::solve(start, goal);
    if arguments.json {
        return Ok(streams::print_json(&solution)?);
    }
    // Draw the boards: two rows typed as one line are a different legal board, and no error would show that.
    let ([from_top, from_bottom], [top, bottom]) = (rows(start), rows(goal));
    print_message(format_args!(
        "{from_top}  ->  {top}\n{from_bottom}      {bottom}  in {}",
        count_with_noun(solution.length as u64, "move")
    ));
    Ok(writeln!(io::stdout(), "{}", solution.moves.iter().map(|step| step.letter()).collect::<String>())?)
}

fn read(source: &str, argument: &str) -> Result<Board, Failure> {
    let text = streams::text(argument)?;
    board::read(&text).map_err(|error| Failure::in_text(source, &text, &error))
}

fn rows(board: Board) -> [String; 2] {
    let tiles = board.bottom_reversed().tiles().map(|tile| tile.to_string());
    [tiles[..4].join(" "), tiles[4..].join(" ")]
}
