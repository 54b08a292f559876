//! Finds the solves in JSON: arrays of cubes, timers' sessions, competitions' scrambles and smart cubes' logs.

use std::borrow::Cow;
use std::ops::Range;

use super::fields::{self, Cell, Field, field, format_time};
use super::json::{self, Json};
use crate::cube::{Size, Stickers};
use crate::read::error::offset;
use crate::read::limits::{MAX_NESTING, plausible_sticker_count};
use crate::read::reading::TextForm;
use crate::read::split::entry::{Evidence, Solve};
use crate::read::split::look_ahead::{is_cube, is_sticker_cube};
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::line::join_label;
use crate::read::syntax::notation::is_single_move;
use crate::read::syntax::puzzle::{self, Puzzle};
use crate::text::excerpt;

/// An array is judged by this many of its first values.
const SAMPLE_SIZE: usize = 50;

/// How many unread keys are reported.
const MAX_KEYS: usize = 20;

/// Faces, rows and stickers are nested no deeper than this in one cube.
const MAX_CUBE_DEPTH: usize = 4;

/// The keys under which a logged move has its time.
const TIME_KEYS: [&str; 6] = ["timestamp", "time", "timeMs", "elapsed", "ts", "t"];

/// An array or an object that is being read.
struct Level {
    /// The values that are left.
    rest: Range<usize>,
    contents: Contents,
    context: Context,
}

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    /// An array in which every string is a cube.
    Cubes,
    /// An array in which a string is a cube only if it looks like one.
    Values,
    /// An object. Its solutions count as cubes only if it has no other cubes.
    Members { has_cubes: bool },
}

/// What the enclosing values say about a value.
#[derive(Clone)]
struct Context {
    puzzle: Puzzle,
    is_in_record: bool,
}

/// Reads a document one record at a time. Positions count from the start of the document.
pub struct Document {
    levels: Vec<Level>,
    /// The puzzle of each session, by the id that its solves refer to.
    sessions: Vec<(String, Puzzle)>,
    /// The keys that were not read, each once.
    unread_keys: Vec<String>,
    reported_keys: usize,
}

impl Document {
    /// `text` is one valid value.
    pub fn new(text: &str) -> Document {
        let context = Context { puzzle: Puzzle::Unnamed, is_in_record: false };
        let levels = vec![Level { rest: 0..text.len(), contents: Contents::Values, context }];
        Document { levels, sessions: Vec::new(), unread_keys: Vec::new(), reported_keys: 0 }
    }

    /// The solves of the next record that has any; none at the end of `text`.
    pub fn next(&mut self, text: &str) -> Vec<Solve> {
        while let Some(level) = self.levels.last_mut() {
            let mut rest = &text[level.rest.clone()];
            let key =
                matches!(level.contents, Contents::Members { .. }).then(|| json::next(&mut rest)).flatten();
            let Some(value) = json::next(&mut rest) else {
                self.levels.pop();
                continue;
            };
            level.rest.start = level.rest.end - rest.len();
            let (contents, mut context) = (level.contents, level.context.clone());
            let key = key.map_or("".into(), Json::text);
            let session = key.strip_prefix("session").map_or(Puzzle::Unnamed, |id| self.session(id));
            context.puzzle = Puzzle::first([session, puzzle::from_name(&key), context.puzzle]);
            let mut solves = self.solves(text, value, &key, contents, &context);
            for solve in &mut solves {
                solve.start += offset(value.0, text).unwrap_or(0);
                solve.puzzle = Puzzle::first([solve.puzzle.clone(), context.puzzle.clone()]);
                if !matches!(solve.puzzle, Puzzle::Other(_)) {
                    solve.ignored.extend_from_slice(&self.unread_keys[self.reported_keys..]);
                }
                // A solve of another size may be left out, so its keys are reported again.
                if matches!(solve.puzzle, Puzzle::Unnamed | Puzzle::Cube(Size::Three)) {
                    self.reported_keys = self.unread_keys.len();
                }
            }
            if !solves.is_empty() {
                return solves;
            }
        }
        Vec::new()
    }

    /// The keys that were ignored after the last solve.
    pub fn unreported_keys(&self) -> &[String] {
        &self.unread_keys[self.reported_keys..]
    }

    fn session(&self, id: &str) -> Puzzle {
        self.sessions
            .iter()
            .find(|(known, _)| known == id)
            .map_or(Puzzle::Unnamed, |(_, puzzle)| puzzle.clone())
    }

    fn ignore_words(&mut self, key: &str) {
        let is_new =
            !key.is_empty() && self.unread_keys.len() < MAX_KEYS && !self.unread_keys.contains(&excerpt(key));
        self.unread_keys
            .extend((is_new && matches!(field(key), None | Some(Field::Move))).then(|| excerpt(key)));
    }

    /// The solves that `value` itself is. If it only contains solves, it is pushed as the next level.
    fn solves(
        &mut self,
        text: &str,
        value: Json,
        key: &str,
        parent: Contents,
        context: &Context,
    ) -> Vec<Solve> {
        let is_wanted = match (field(key), parent) {
            // csTimer's settings.
            _ if key == "properties" && !value.get("sessionData").0.is_empty() => return Vec::new(),
            (Some(Field::Comment), _) => false,
            (Some(Field::Solution), Contents::Members { has_cubes }) => !has_cubes,
            _ => true,
        };
        if !is_wanted {
            return Vec::new();
        }
        // Older versions of csTimer write each session as a string of JSON.
        let is_listed = |text: &str| {
            parent == Contents::Cubes || is_cube(text) || key.starts_with("session") && json::starts(text)
        };
        if value.is_string() && is_listed(&value.text()) || is_cube_in_parts(value) {
            let plain = Solve::new(&as_plain_text(value, MAX_CUBE_DEPTH), value.0, TextForm::Json);
            // At the top level, it is just one cube written as JSON, not a record.
            let evidence = if self.levels.len() == 1 { Evidence::Delimited } else { Evidence::Record };
            return vec![Solve {
                label: join_label(&[key]),
                evidence,
                is_exported: context.is_in_record,
                ..plain
            }];
        }
        let mut context = context.clone();
        let contents = if value.is_object() {
            let cells = cells(value);
            let solves = self.record(value, &cells);
            if !solves.is_empty() {
                return solves;
            }
            self.sessions.extend(sessions(value));
            let titles = ["id", "name"].map(|key| puzzle::from_name(&value.get(key).text()));
            // In a competition's events, `id` always names the puzzle.
            let event = value.get("rounds").is_array().then(|| puzzle::from_field(&value.get("id").text()));
            let own = [fields::named_puzzle(&cells)].into_iter().chain(event).chain(titles);
            context = Context { puzzle: Puzzle::first(own.chain([context.puzzle])), is_in_record: true };
            Contents::Members { has_cubes: value.members().any(|(key, value)| may_hold_cubes(&key, value)) }
        } else if value.is_array() {
            if let Some(solve) = timer_solve(value).or_else(|| unnamed_record(value)) {
                return vec![solve];
            }
            let are_cubes = !context.is_in_record
                || field(key) == Some(Field::Scramble)
                || value.values().take(SAMPLE_SIZE).any(|each| is_cube(&each.text()));
            if !are_cubes && value.values().take(SAMPLE_SIZE).any(Json::is_string) {
                self.ignore_words(key);
            }
            if are_cubes { Contents::Cubes } else { Contents::Values }
        } else {
            self.ignore_words(key);
            return Vec::new();
        };
        if self.levels.len() > MAX_NESTING {
            return vec![Solve::new(value.0, value.0, TextForm::Json)];
        }
        let start = offset(value.inside(), text).unwrap_or(0);
        self.levels.push(Level { rest: start..start + value.inside().len(), contents, context });
        Vec::new()
    }

    /// The solves of an object that has a field for its cube, or that has a time and no cube.
    fn record(&mut self, object: Json, cells: &[Cell]) -> Vec<Solve> {
        let mut cubes = fields::named_cubes(cells);
        if cubes.is_empty()
            && cells.iter().any(|cell| matches!(cell.field, Some(Field::Time | Field::Milliseconds)))
        {
            let has_lists =
                object.members().any(|(key, value)| may_hold_cubes(&key, value) && !value.is_string());
            let mut unnamed = cells.iter().filter(|cell| cell.field.is_none()).map(|cell| &*cell.text);
            cubes.extend(unnamed.find(|text| is_cube(text)).or((!has_lists).then_some("")));
        }
        if cubes.is_empty() {
            return Vec::new();
        }
        let mut session = Puzzle::Unnamed;
        for (key, value) in object.members() {
            if ["session", "sessionId", "session_id"].contains(&&*key) {
                session = self.session(&value.text());
            } else if cells.len() > 1 && !cubes.contains(&&*value.text()) {
                self.ignore_words(&key);
            }
        }
        let solve = |text: &str| {
            let solve = fields::solve(text, cells, object.0, TextForm::Json);
            let evidence = if self.levels.len() == 1 && cells.len() == 1 {
                Evidence::Delimited
            } else {
                Evidence::Record
            };
            Solve { evidence, puzzle: Puzzle::first([solve.puzzle.clone(), session.clone()]), ..solve }
        };
        cubes.into_iter().map(solve).collect()
    }
}

/// The puzzles of csTimer's sessions, and of those in an object's `sessions`.
fn sessions(document: Json) -> Vec<(String, Puzzle)> {
    let data = document.get("properties").get("sessionData");
    let decoded = data.text();
    let by_number = json::first(&decoded).ok().filter(|_| data.is_string()).map_or(data, |(data, _)| data);
    let numbered = by_number.members().map(|(number, session)| {
        let codes = [session.get("opt").get("scrType"), session.get("scr")];
        // csTimer gives no code for its default, the 3×3×3.
        let is_default = codes.iter().all(|code| code.0.is_empty());
        let named = Puzzle::first(codes.map(|code| puzzle::from_field(&code.text())));
        (number.into(), if is_default { Puzzle::Cube(Size::Three) } else { named })
    });
    let all = document.get("sessions");
    let by_id = all.values().map(|session| (session.get("id").text(), session)).chain(all.members());
    let listed = by_id.map(|(id, session)| {
        let named = [fields::named_puzzle(&cells(session)), puzzle::from_name(&session.get("name").text())];
        (id.into(), Puzzle::first(named))
    });
    numbered.chain(listed).filter(|(_, puzzle)| *puzzle != Puzzle::Unnamed).collect()
}

/// An object's members as cells. Arrays and objects are skipped, unless they are one cube or name a puzzle.
fn cells(object: Json<'_>) -> Vec<Cell<'_>> {
    let cell = |(key, value): (Cow<str>, _)| {
        let (field, value): (_, Json) = (field(&key), value);
        let text = match field {
            _ if !value.is_array() && !value.is_object() => value.text(),
            Some(Field::Scramble | Field::State | Field::Solution) if is_cube_in_parts(value) => {
                as_plain_text(value, MAX_CUBE_DEPTH)
            }
            Some(Field::MoveTimes) if value.is_array() => value.inside().into(),
            Some(Field::Puzzle) => {
                ["id", "name"].map(|key| value.get(key).text()).into_iter().rfind(|name| !name.is_empty())?
            }
            _ => return None,
        };
        Some(Cell { field, text })
    };
    object.members().filter_map(cell).collect()
}

fn may_hold_cubes(key: &str, value: Json) -> bool {
    let may_hold = |value: Json| value.is_array() || value.is_object() || is_cube(&value.text());
    !matches!(field(key), Some(Field::Solution | Field::Comment))
        && if value.is_array() { value.values().take(SAMPLE_SIZE).any(may_hold) } else { may_hold(value) }
}

/// csTimer's solve: the penalty and the time, the scramble, a comment, the date, and a smart cube's moves and puzzle.
fn timer_solve(array: Json) -> Option<Solve> {
    let mut values = array.values();
    let mut result = values.next()?.values().map(Json::integer);
    let time = match (result.next()??, result.next()??) {
        (..0, time) => format!("DNF({})", format_time(time as u64)),
        (penalty, time) => {
            format_time(time.saturating_add(penalty) as u64) + if penalty > 0 { "+" } else { "" }
        }
    };
    let scramble = values.next().filter(|value| value.is_string())?;
    let comment = values.next().unwrap_or_default().text();
    let mut log = values.nth(1).unwrap_or_default().values().map(Json::text);
    Some(Solve {
        label: join_label(&[&time, &comment]),
        solution: log.next().unwrap_or_default().into(),
        puzzle: puzzle::from_field(&log.next().unwrap_or_default()),
        ..Solve::new(&scramble.text(), array.0, TextForm::Json)
    })
}

/// A solve whose fields have no keys: `[12.34, "R U F …", "pop"]`.
fn unnamed_record(array: Json) -> Option<Solve> {
    let values: Vec<Json> = array.values().take(SAMPLE_SIZE).collect();
    let has_number = values.iter().any(|value| value.text().parse::<f32>().is_ok() && value.0.len() < 20);
    let texts: Vec<Cow<str>> = values
        .iter()
        .filter(|_| has_number && values.len() < SAMPLE_SIZE)
        .map(|value| value.text())
        .collect();
    let cells: Vec<&str> = texts.iter().map(|text| &**text).collect();
    let mut cubes = (0..cells.len()).filter(|&at| is_cube(cells[at]));
    let at = cubes.next().filter(|_| cubes.next().is_none())?;
    Some(fields::unnamed_solve(&cells, at, array.0, TextForm::Json))
}

/// The move in a string, or in an event of a smart cube's log: `{"move": "R", …}` or `["R", 120]`.
pub fn single_move(value: Json<'_>) -> Option<Cow<'_, str>> {
    let keyed = value
        .members()
        .find(|(key, value)| value.is_string() && field(key) == Some(Field::Move))
        .map(|(_, value)| value);
    let timed = || match value.values().take(3).collect::<Vec<_>>()[..] {
        [one, other] if one.is_string() != other.is_string() => {
            Some(if one.is_string() { one } else { other })
        }
        _ => None,
    };
    let text = keyed.or_else(timed).unwrap_or(value).text();
    let direction =
        value.members().find(|(key, _)| field(key) == Some(Field::Direction)).map(|(_, value)| value.text());
    (text.len() < 6 && is_single_move(&text))
        .then(|| fields::with_direction(&text, &direction.unwrap_or_default()).into())
}

/// The move of an event in a smart cube's log, with its time if it has one: `R@120`.
fn timed_move(event: Json<'_>) -> Option<Cow<'_, str>> {
    let turn = single_move(event)?;
    let mut times = TIME_KEYS.iter().map(|key| event.get(key)).chain(event.values());
    let time = times.find(|time| time.0.parse::<f64>().is_ok() && !time.0.contains(['-', 'e', 'E']));
    Some(
        time.filter(|_| !turn.contains(['@', '[', '(', ':']))
            .map_or(turn.clone(), |time| [&turn, "@", time.0].concat().into()),
    )
}

/// Whether a logged event can be skipped, such as a battery level or a report that the cube is solved.
fn is_other_event(value: Json) -> bool {
    value.is_object()
        && fields::named_cubes(&cells(value)).iter().all(|&cube| cube == Stickers::solved().to_string())
}

/// Reads the logged event at the start of `line`. Returns its move, which may be empty, and the rest of the line.
pub fn logged_move(line: &str) -> Option<(String, &str)> {
    let (event, rest) = json::first(line).ok()?;
    let turn = single_move(event).or_else(|| is_other_event(event).then(Cow::default))?;
    Some((turn.into(), rest))
}

/// Whether the value's members together make one cube: single moves, stickers, or arrays of pieces.
fn is_cube_in_parts(value: Json) -> bool {
    let is_stickers = || {
        let estimate = sticker_estimate(value, MAX_CUBE_DEPTH);
        Size::ALL.iter().any(|&size| plausible_sticker_count(size).contains(&estimate))
            && is_sticker_cube(&CubeText::new(&as_plain_text(value, MAX_CUBE_DEPTH)))
    };
    let is_log = || {
        value.values().take(SAMPLE_SIZE).any(|each| single_move(each).is_some())
            && value.values().all(|each| single_move(each).is_some() || is_other_event(each))
    };
    if value.is_array() {
        is_log() || is_stickers()
    } else {
        value.is_object() && (value.get("cp").is_array() || is_stickers())
    }
}

/// How many stickers its strings and numbers would make. Counting stops once they are too many for a cube.
fn sticker_estimate(value: Json, depth: usize) -> usize {
    let too_many = plausible_sticker_count(Size::Four).end() + 1;
    if !value.is_array() && !value.is_object() {
        return if value.is_string() && matches!(value.text().len(), 9 | 16) {
            value.text().len()
        } else {
            1
        };
    }
    let parts = || value.values().chain(value.members().map(|(_, value)| value));
    // Four letters are a face only if there are six such, since they may also be a word such as `blue`.
    if parts().take(7).map(|part| part.is_string() && part.text().len() == 4).eq([true; 6]) {
        return Size::Two.stickers();
    }
    let add = |sum: usize, part| {
        Some(sum + sticker_estimate(part, depth.checked_sub(1)?)).filter(|&sum| sum < too_many)
    };
    parts().try_fold(0, add).unwrap_or(too_many)
}

/// The value as text that `read_one_cube` can read: each array on a line, and each key before its value.
fn as_plain_text(value: Json<'_>, depth: usize) -> Cow<'_, str> {
    let inner = |value| if depth == 0 { "?".into() } else { as_plain_text(value, depth - 1) };
    if value.is_array() {
        let moves: Vec<Cow<str>> =
            value.values().filter(|each| !each.is_string()).filter_map(timed_move).collect();
        let parts = if moves.is_empty() { value.values().map(inner).collect() } else { moves };
        (parts.join(" ") + "\n").into()
    } else if value.is_object() {
        value.members().map(|(key, value)| [&key, ": ", &inner(value), "\n"].concat()).collect()
    } else if value.is_string() || !value.text().is_empty() {
        value.text()
    } else {
        "?".into()
    }
}
