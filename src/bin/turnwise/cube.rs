//! `turnwise cube`: reads the cube, and prints its solution.

use std::io::{self, Write};
use std::time::Duration;

use turnwise::cube::{self, Cube, Layout, Reading};
use turnwise::search::{Metric, Options, Solution};

use crate::arguments::CubeArguments;
use crate::failure::Failure;
use crate::streams::{self, counted, tell};
use crate::{net, search};

pub fn solve(arguments: &CubeArguments) -> Result<(), Failure> {
    let (reading, cube) = read("TEXT", &streams::text(&arguments.text.join(" "))?, arguments.layout)?;
    let mut options = if arguments.optimal { Options::optimal() } else { Options::default() };
    if let Some(goal) = &arguments.goal {
        let goal = streams::text(goal)?;
        options.goal = read("--goal", &goal, cube::goal_layout(&goal, arguments.layout))?.1;
    }
    options.metric = arguments.metric;
    options.tables = arguments.tables;
    options.time = arguments.time_ms.map(Duration::from_millis).or(options.time);

    if !arguments.json {
        net::show(&reading)?;
        if reading.layout != Layout::Moves {
            tell(format_args!("Read in the layout {}.", reading.layout));
        }
    }
    let solution = search::run(&cube, &options, arguments.threads)?;
    if arguments.json {
        return Ok(streams::print_json(&solution)?);
    }
    writeln!(
        io::stdout(),
        "{}",
        solution.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    )?;
    tell(summary(&solution));
    Ok(())
}

/// A legal cube, or a refusal with every fault and the likeliest repairs.
fn read(what: &str, text: &str, layout: Option<Layout>) -> Result<(Reading, Cube), Failure> {
    let reading = cube::read(text, layout).map_err(|error| Failure::in_text(what, text, &error))?;
    for words in &reading.ignored {
        tell(format_args!("warning: In {what}, \"{words}\" was passed over."));
    }
    for other in &reading.alternatives {
        tell(format_args!("warning: With --layout {}, {what} is another legal cube.", other.layout));
    }
    if let Ok(cube) = Cube::from_stickers(&reading.stickers) {
        return Ok((reading, cube));
    }
    let diagnosis = cube::diagnose(&reading);
    let mut lines = vec![format!("{what}, read in the layout {}, is an impossible cube.", reading.layout)];
    lines.extend(diagnosis.faults.iter().map(|fault| format!("  {}", fault.message)));
    if !diagnosis.repairs.is_empty() {
        lines.push("One of these may be what you meant:".into());
    }
    lines.extend(
        diagnosis.repairs.iter().take(3).map(|each| format!("  {}\n    {}", each.message, each.facelets)),
    );
    Err(Failure::Refused(lines.join("\n")))
}

fn summary(solution: &Solution) -> String {
    let unit = if solution.metric == Metric::Qtm { "quarter turn" } else { "move" };
    let length = counted(solution.length as u64, unit);
    if solution.optimal {
        format!("{length}: the shortest, proved.")
    } else {
        format!("{length}. The cube needs at least {}.", solution.lower_bound)
    }
}
