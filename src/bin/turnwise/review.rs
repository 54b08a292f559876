//! `turnwise review`: prints each stage of a solve beside the best that it offered.

use std::cmp::Reverse;
use std::io::{self, Write};

use turnwise::cube;
use turnwise::method::{BestKind, ReviewedStage, SolveReview, review_solve};

use crate::arguments::ReviewArguments;
use crate::color_names::ColorNames;
use crate::failure::Failure;
use crate::format::{count_with_noun, join_moves};
use crate::input;
use crate::streams::{self, print_json, print_message};

pub fn print(arguments: &ReviewArguments) -> Result<(), Failure> {
    let text = streams::text(&arguments.text.join(" "))?;
    let pasted = input::read_pasted("TEXT", &text, arguments.layout.into())?;
    let input = input::check("TEXT", pasted.reading)?;
    let cube = input.only_3x3("TEXT")?;
    let given = arguments.moves.as_deref().map(streams::text).transpose()?;
    let Some(written) = given.or(pasted.solution.map(|solve| solve.moves.join(" "))) else {
        return Err(Failure::BadInput("TEXT has a cube but no solve. Give its moves with --moves.".into()));
    };
    let moves = cube::read_moves(&written).map_err(|error| Failure::in_text("--moves", &written, &error))?;
    let review = review_solve(&cube, &moves, arguments.method);
    if arguments.json {
        return Ok(print_json(&review)?);
    }
    if input.reading.moves.is_some() {
        print_message("The colours are for a scramble begun with white on top and green in front.");
    }
    let (names, mut output) = (ColorNames::new(&input.reading), io::stdout().lock());
    writeln!(output, "{}", summary(&review, &names))?;
    for stage in &review.stages {
        writeln!(output, "\n{}: {}", title(stage, &names), comparison(stage))?;
        for (label, moves) in [("yours", &moves[stage.from..stage.to]), ("best ", &stage.best.as_held)] {
            if !moves.is_empty() {
                writeln!(output, "  {label}  {}", join_moves(moves))?;
            }
        }
        let runs = review.waste.iter().filter(|run| run.count_saved > 0);
        for run in runs.filter(|run| stage.from < run.to && run.to <= stage.to) {
            let run_moves = join_moves(&moves[run.from..run.to]);
            writeln!(output, "  waste  {run_moves}  ({} too many)", run.count_saved)?;
        }
    }
    Ok(())
}

fn moves(count: usize) -> String {
    count_with_noun(count as u64, "move")
}

fn summary(review: &SolveReview, names: &ColorNames) -> String {
    let end = if review.solved { "solved" } else { "not solved" };
    let mut count = moves(review.count);
    if review.count != review.length {
        count += &format!(", logged as {} quarter turns", review.length);
    }
    let first = format!("{} on {}: {count}, {end}.", review.method, names.of(&[review.first]));
    let lost = |stage: &ReviewedStage| stage.count.saturating_sub(stage.best.length);
    let losses = review.stages.iter().filter(|stage| stage.finished && lost(stage) > 0);
    match losses.min_by_key(|stage| Reverse(lost(stage))) {
        Some(worst) => format!("{first}\nMost was lost in {}: {}.", title(worst, names), moves(lost(worst))),
        None => first,
    }
}

fn title(stage: &ReviewedStage, names: &ColorNames) -> String {
    let pairs = stage.pairs.iter().map(|pair| names.of(pair));
    match Vec::from_iter(pairs.chain(stage.case.map(|case| case.to_string()))) {
        details if details.is_empty() => stage.name.to_string(),
        details => format!("{} ({})", stage.name, details.join(", ")),
    }
}

fn comparison(ReviewedStage { count, finished, best, .. }: &ReviewedStage) -> String {
    if *finished && *count == 0 {
        return "skipped".into();
    }
    let kind = match (best.kind, &best.turns) {
        (BestKind::Shortest, None) => "shortest".into(),
        (BestKind::Shortest, Some(turns)) => format!("shortest with {turns}"),
        (BestKind::Algorithm, _) => "usual way".into(),
        (BestKind::Unproved, _) => "best found".into(),
    };
    format!(
        "{}{}; the {kind} has {}",
        moves(*count),
        if *finished { "" } else { ", not finished" },
        best.length
    )
}
