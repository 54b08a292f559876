//! `turnwise find`: the shortest ways to a mask, one on each line.

use std::io::{self, Write};
use std::time::Duration;

use turnwise::search::masks::{Cache, Found, Options, Search};
use turnwise::search::{TableSize, Tables};

use crate::arguments::FindArguments;
use crate::failure::Failure;
use crate::format::{count_with_noun, join_moves, length_with_unit};
use crate::progress::{Bar, catch_interrupts, interrupted};
use crate::streams::{print_json, print_message};
use crate::{cache, input};

pub fn solve(arguments: &FindArguments) -> Result<(), Failure> {
    let input =
        input::read_text_argument(&arguments.text, arguments.conventions.layout.into(), arguments.json)?;
    let cube = input.only_3x3("TEXT")?;
    let (options, mut masks, mut tables) = (options(arguments), Cache::default(), Tables::new());
    catch_interrupts();
    if options.uses_tables() {
        cache::prepare(&mut tables, arguments.tables.unwrap_or(TableSize::Small), options.metric)?;
    }
    let mut search = Search::new(&cube, &options, &mut masks, &mut tables)
        .map_err(|error| Failure::BadInput(error.to_string()))?;
    let (mut bar, mut may_upgrade) = (Bar::spinner(), arguments.tables.is_none());
    while !search.run(&mut masks, Duration::from_millis(20)) && !interrupted() {
        if let Some(upgrade) = search.upgrade().filter(|_| may_upgrade) {
            may_upgrade = false;
            bar.suspend(|| cache::upgrade(&mut tables, upgrade, options.metric));
            search.use_tables(&mut tables);
        }
        let Found { solutions, lower_bound, .. } = search.found();
        bar.update(|| (0.0, format!("{} found; none has fewer than {lower_bound} moves", solutions.len())));
    }
    drop(bar);
    if arguments.json {
        return Ok(print_json(search.found())?);
    }
    if !options.hold.rotation().is_empty() {
        print_message(format_args!("First turn the whole cube: {}.", join_moves(options.hold.rotation())));
    }
    for solution in &search.found().solutions {
        writeln!(io::stdout(), "{}", join_moves(solution))?;
    }
    print_message(summary(search.found(), &options));
    Ok(())
}

fn options(arguments: &FindArguments) -> Options {
    let defaults = Options::default();
    Options {
        mask: arguments.keep.iter().fold(arguments.mask.unwrap_or_default(), |goal, kept| goal.and(kept)),
        moves: arguments.moves.unwrap_or_default(),
        hold: arguments.hold.clone().unwrap_or_default(),
        colors: arguments.color_hold.clone(),
        metric: arguments.conventions.metric,
        count: if arguments.all { Options::ALL } else { arguments.count.into() },
        slack: arguments.slack,
        time: arguments.time_ms.map(Duration::from_millis).or(defaults.time),
        memory: arguments.memory_mb.map_or(defaults.memory, |megabytes| usize::from(megabytes) * 1_000_000),
    }
}

fn summary(found: &Found, options: &Options) -> String {
    let (count, least) = (found.solutions.len(), length_with_unit(found.lower_bound, options.metric));
    let summary = match count {
        0 => format!("No solution was found yet. It takes at least {least}."),
        _ => format!("{}. The shortest has {least}, proved.", count_with_noun(count as u64, "solution")),
    };
    match found.complete {
        true => summary,
        false if interrupted() => format!("{summary} Incomplete: the search was interrupted."),
        false if count == Options::MAX_SOLUTIONS => {
            format!("{summary} Incomplete: no more than these are listed.")
        }
        false => format!("{summary} Incomplete: the time ran out. Give it more with --time-ms."),
    }
}
