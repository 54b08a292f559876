//! Tells a damaged JSON export from text that only starts like JSON, such as a Python list.

use std::ops::Range;

use super::fields::{Field, field};
use super::json;

/// How much text is lost to the damage.
pub enum Lost {
    /// One line, in a file that has a record on each line.
    Line,
    /// All the rest of the text, since the damaged part may name the puzzle of the other solves.
    Rest,
}

pub struct Damage {
    /// Where the text stops being JSON.
    pub span: Range<usize>,
    /// `None` if the text is to be read as something else.
    pub lost: Option<Lost>,
}

/// Locates the JSON `error` in `text`, and decides how much is lost. `follows_record` is whether a record came
/// before.
pub fn damage(text: &str, error: &serde_json::Error, follows_record: bool) -> Damage {
    let body = text.trim_start_matches('\u{feff}').trim_ascii_start();
    let line: usize = body.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let end = text.len() - body.len() + line + error.column();
    let (at, each) = text.char_indices().take_while(|&(at, _)| at < end).last().unwrap_or((0, '['));
    let has_key = |wanted: Field| {
        let mut keys = text.split("\":").filter_map(|before| before.rsplit_once('"'));
        keys.any(|(_, key)| key.len() < 30 && field(key) == Some(wanted))
    };
    let is_export = || {
        text.contains("\"session")
            || text.contains("[[[") && text.contains("],\"")
            || has_key(Field::Puzzle)
            || (error.is_eof() || body.contains('\n')) && has_key(Field::Scramble)
    };
    let mut lines = body.lines();
    let is_record = |line: &str| line.starts_with("{\"");
    let is_one_of_many = lines.next().is_some_and(is_record)
        && (follows_record || lines.next().is_some_and(|next| is_record(next) && json::first(next).is_ok()));
    let lost = if is_one_of_many { Some(Lost::Line) } else { is_export().then_some(Lost::Rest) };
    Damage { span: at..at + each.len_utf8(), lost }
}
