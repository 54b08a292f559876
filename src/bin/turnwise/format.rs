//! Formats moves and counts for messages.

use std::fmt::Display;

use turnwise::search::Metric;

/// Moves as one line.
pub fn join_moves(moves: &[impl Display]) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A length in the metric's unit: `7 moves`, `7 quarter turns`.
pub fn length_with_unit(length: usize, metric: Metric) -> String {
    count_with_noun(length as u64, if metric == Metric::Qtm { "quarter turn" } else { "move" })
}

/// A count with its noun: `1 move`, `7 moves`.
pub fn count_with_noun(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
