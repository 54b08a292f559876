//! Makes the times of a solution's moves from the numbers that a timer wrote. No text names its unit or its zero, so
//! numbers that may mean something else give no times at all.

use std::ops::RangeInclusive;

use crate::read::syntax::notation::timestamp;
use crate::read::syntax::sequence::{Depth, WrittenMove};
use crate::read::syntax::source::Source;

/// The mean gap between a person's turns, in milliseconds. The range is narrower than a factor of 1,000, so at most
/// one of seconds and milliseconds fits.
const PLAUSIBLE_GAP: RangeInclusive<f64> = 40.0..=30_000.0;

/// A move of a solution, with the number that is written as its time.
pub struct TimedMove<'a> {
    /// The move as it is written, with that number.
    pub text: &'a str,
    pub number: Option<f64>,
    pub is_rotation: bool,
    /// Whether a group repeats it or changes its place, so that its number is not its own.
    pub is_displaced: bool,
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|_| text.bytes().all(|each| each.is_ascii_digit() || each == b'.'))
}

/// The time in a comment at `at`, directly after a move, and the position after it. csTimer's links have `R/*120*/`.
fn commented(source: &Source, at: usize) -> Option<(f64, usize)> {
    let comment = &source.comments[source.comments.binary_search_by_key(&at, |span| span.start).ok()?];
    let is_closed = source.original(comment.clone()).ends_with("*/");
    Some((number(source.comment(comment)).filter(|_| is_closed)?, comment.end))
}

/// Whether the last comment of `source` is a move's time, and so does not name the line.
pub fn ends_with_time(source: &Source) -> bool {
    let last = source.comments.last().filter(|span| !source.before(span.start).is_whitespace());
    last.is_some_and(|span| commented(source, span.start).is_some())
}

/// The moves of one line, each with the time after it.
pub fn written<'a>(moves: &[WrittenMove], source: &Source<'a>) -> Vec<TimedMove<'a>> {
    let timed = |(at, each): (usize, &WrittenMove)| {
        let stamped = timestamp(source, each.span.end)
            .and_then(|(digits, end)| Some((number(&String::from_iter(&source.chars[digits]))?, end)));
        let time = stamped.or_else(|| commented(source, each.span.end));
        TimedMove {
            text: source.original(each.span.start..time.map_or(each.span.end, |(_, end)| end)),
            number: time.map(|(number, _)| number),
            is_rotation: each.depth == Depth::Whole,
            is_displaced: at > 0 && moves[at - 1].span.start >= each.span.start,
        }
    };
    moves.iter().enumerate().map(timed).collect()
}

/// The times of `moves`, in milliseconds from the first turn. `listed` is a record's field with a number for each move,
/// or is empty. It is `None` if no time is written, and an error has the text at fault.
pub fn milliseconds<'a>(moves: &[TimedMove<'a>], listed: &'a str) -> Result<Option<Vec<u32>>, &'a str> {
    let mut numbers: Vec<Option<f64>> = moves.iter().map(|each| each.number).collect();
    if numbers.iter().all(Option::is_none) {
        let words = listed.split(|each: char| each.is_whitespace() || ",;[]".contains(each));
        numbers = words.filter(|word| !word.is_empty()).map(number).collect();
        if numbers.is_empty() || moves.is_empty() {
            return Ok(None);
        }
        if numbers.len() != moves.len() || numbers.contains(&None) {
            return Err(listed);
        }
    }
    let Some(first) = moves.iter().position(|each| !each.is_rotation) else { return Ok(None) };
    let zero = numbers[first].ok_or(moves[first].text)?;
    // Rotations before the first turn are the inspection.
    let (mut elapsed, mut latest) = (vec![0.0; first], zero);
    for (each, &number) in moves.iter().zip(&numbers).skip(first) {
        // Most smart cubes do not sense a rotation, so one that a person wrote in has no time of its own.
        let number = number.or(each.is_rotation.then_some(latest));
        latest = number.filter(|&number| number >= latest && !each.is_displaced).ok_or(each.text)?;
        elapsed.push(latest - zero);
    }
    let gaps = moves.iter().filter(|each| !each.is_rotation).count() - 1;
    let has_fraction = numbers.iter().flatten().any(|number| number.fract() != 0.0);
    let fits = |unit: &f64| {
        let total = (latest - zero) * unit;
        PLAUSIBLE_GAP.contains(&(total / gaps as f64)) && total <= f64::from(u32::MAX)
    };
    // Small whole numbers may only count the moves.
    let unit = [1.0].into_iter().chain(has_fraction.then_some(1000.0)).find(fits);
    let unit = unit.ok_or(if listed.is_empty() { moves[moves.len() - 1].text } else { listed })?;
    Ok(Some(elapsed.iter().map(|each| (each * unit).round() as u32).collect()))
}
