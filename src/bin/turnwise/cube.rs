//! `turnwise cube`: reads the cube, and prints its solution.

use std::io::{self, Write};
use std::time::Duration;

use turnwise::cube::{self, Color, Cube, Face, Layout, PastedCube, Reading, Stickers};
use turnwise::search::{Metric, Options, Solution, retrace};

use crate::arguments::CubeArguments;
use crate::failure::Failure;
use crate::search::Task;
use crate::streams::{self, counted, tell};
use crate::{net, search};

pub fn solve(arguments: &CubeArguments) -> Result<(), Failure> {
    let (reading, cube) = read("TEXT", &streams::text(&arguments.text.join(" "))?, arguments.layout)?;
    let mut options = if arguments.optimal { Options::optimal() } else { Options::default() };
    let mut to_goal = Vec::new();
    if let Some(goal) = &arguments.goal {
        let goal = streams::text(goal)?;
        let (reading, goal) = read("--goal", &goal, cube::goal_layout(&goal, arguments.layout))?;
        (options.goal, to_goal) = (goal, reading.moves.unwrap_or_default());
    }
    if let Some(length) = arguments.target_length {
        options.target_length = Some(length.try_into().unwrap_or(u8::MAX));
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
    if let Some(advice) = how_to_hold(&reading) {
        tell(advice);
    }
    let known = retrace(reading.moves.as_deref().unwrap_or_default(), &to_goal);
    let checkpoint = arguments.checkpoint.as_deref();
    let answer = search::run(&Task { cube, options, known, threads: arguments.threads, checkpoint })?;
    if arguments.json {
        return Ok(streams::print_json(&answer)?);
    }
    let solution = answer.solution;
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
    let PastedCube { reading, notes, .. } =
        cube::read_pasted(text, layout).map_err(|error| Failure::in_text(what, text, &error))?;
    for note in notes {
        tell(format_args!("note: In {what}: {note}"));
    }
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

/// The moves are for the cube as a scramble leaves it, which matters if that has moved the centres.
fn how_to_hold(reading: &Reading) -> Option<String> {
    let end = reading.moves.as_ref()?.iter().fold(Stickers::solved(), |stickers, &each| stickers.after(each));
    let began = [Face::U, Face::F].map(|face| end.0[face.center()]);
    let [top, front] = began.map(|face| format!("{face:?} centre ({})", Color::ALL[face.index()].name()));
    (began != [Face::U, Face::F]).then(|| {
        format!(
            "The scramble moves the centres. Hold the cube as it leaves it: the original {top} on top, and the \
             original {front} in front. The colours are for a start with white on top and green in front."
        )
    })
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
