//! JSON documents: arrays of cubes, csTimer's sessions, competitions' scrambles, and records with a cube in them.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::error::{Problem, ReadError, offset};
use super::item::{self, Item, Items};
use super::layout::Layout;
use super::line::joined;
use super::notation::Scramble;
use super::reading::TextForm;
use super::stickers::Found;
use super::table::{Field, clock, field};
use super::{puzzle, solution};
use crate::text::excerpt;

/// Unlike `serde_json::Value`, this keeps the order of keys, and a string's place in the text.
enum Json<'a> {
    Other,
    Number(i64),
    Text(Cow<'a, str>),
    Array(Vec<Json<'a>>),
    Object(Vec<(Json<'a>, Json<'a>)>),
}

impl<'a> Deserialize<'a> for Json<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Json<'a>, D::Error> {
        deserializer.deserialize_any(Builder)
    }
}

struct Builder;

impl<'a> Visitor<'a> for Builder {
    type Value = Json<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json<'a>, E> {
        Ok(Json::Other)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Json<'a>, E> {
        Ok(Json::Other)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json<'a>, E> {
        Ok(Json::Number(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json<'a>, E> {
        Ok(Json::Number(number as i64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json<'a>, E> {
        Ok(if number as i64 as f64 == number { Json::Number(number as i64) } else { Json::Other })
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'a>, E> {
        Ok(Json::Text(String::from(text).into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Json<'a>, A::Error> {
        let mut values = Vec::new();
        while let Some(value) = access.next_element()? {
            values.push(value);
        }
        Ok(Json::Array(values))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Json<'a>, A::Error> {
        let mut members = Vec::new();
        while let Some(member) = access.next_entry()? {
            members.push(member);
        }
        Ok(Json::Object(members))
    }
}

impl<'a> Json<'a> {
    fn parse(text: &'a str) -> serde_json::Result<Json<'a>> {
        serde_json::from_str(text)
    }

    /// A string; empty for any other value.
    fn text(&self) -> &str {
        if let Json::Text(text) = self { text } else { "" }
    }

    fn members(&self) -> &[(Json<'a>, Json<'a>)] {
        if let Json::Object(members) = self { members } else { &[] }
    }

    fn get(&self, key: &str) -> &Json<'a> {
        let member = self.members().iter().find(|(name, _)| name.text().eq_ignore_ascii_case(key));
        member.map_or(&Json::Other, |(_, value)| value)
    }

    /// The value as the other recognisers take it: an array's own values on one line, and each key before its value.
    fn written(&self) -> Cow<'_, str> {
        match self {
            Json::Other => "?".into(),
            Json::Number(number) => number.to_string().into(),
            Json::Text(text) => Cow::Borrowed(text),
            Json::Array(values) => {
                (values.iter().map(Json::written).collect::<Vec<_>>().join(" ") + "\n").into()
            }
            Json::Object(members) => members
                .iter()
                .map(|(key, value)| [key.text(), ": ", &value.written(), "\n"].concat())
                .collect(),
        }
    }

    /// How many bytes its strings and numbers would be as stickers.
    fn size(&self) -> usize {
        match self {
            Json::Text(text) if text.len() == 9 => 9,
            Json::Array(values) => values.iter().map(Json::size).sum(),
            Json::Object(members) => members.iter().map(|(_, value)| value.size()).sum(),
            _ => 1,
        }
    }

    /// Whether the value is one cube, spread over its members: single moves, stickers, or arrays of pieces.
    fn is_spread_cube(&self) -> bool {
        let is_move = |value: &Json| {
            value.text().len() < 6 && Scramble::of(value.text()).is_some_and(|moves| moves.written == 1)
        };
        let is_stickers =
            || self.size() == 54 && Found::of(&self.written()).is_some_and(|found| found.count() == 54);
        match self {
            Json::Array(values) => !values.is_empty() && values.iter().all(is_move) || is_stickers(),
            Json::Object(_) => matches!(self.get("cp"), Json::Array(_)) || is_stickers(),
            _ => false,
        }
    }
}

/// Whether `text` starts as a JSON document does, and as no notation of moves.
pub fn starts(text: &str) -> bool {
    let mut marks = text.bytes().filter(|each| each.is_ascii_graphic());
    matches!(marks.next(), Some(b'[' | b'{'))
        && matches!(marks.find(|each| !b"[{".contains(each)), Some(b'"' | b'0'..=b'9' | b'-') | None)
}

/// Whether `text` is a complete document.
pub fn is_whole(text: &str) -> bool {
    !Json::parse(text.trim_start_matches('\u{feff}')).is_err_and(|error| error.is_eof())
}

/// The cubes of a JSON document. Moves or stickers that are only wrapped in its punctuation are declined.
pub fn recognise(text: &str, layout: Option<Layout>) -> Option<Vec<Item>> {
    let body = text.trim_start_matches('\u{feff}');
    let document = match Json::parse(Some(body).filter(|body| starts(body))?) {
        Ok(document) => document,
        Err(error) => {
            return broken(body, &error).map(|error| vec![Item::only(Err(error.moved(body, text)))]);
        }
    };
    let only = match document.members() {
        [(_, value)] => value,
        _ => &document,
    };
    if matches!(only, Json::Text(_)) || only.is_spread_cube() {
        return None;
    }
    let mut walk = Walk { text, layout, items: Items::of(text), passed: Vec::new() };
    let sessions = Json::parse(document.get("properties").get("sessionData").text()).unwrap_or(Json::Other);
    match document.members() {
        members
            if members.iter().any(|(key, _)| key.text() == "session1") || !sessions.members().is_empty() =>
        {
            for (key, solves) in members {
                let Some(number) = key.text().strip_prefix("session") else { continue };
                let session = sessions.get(number);
                let codes = [session.get("opt").get("scrType"), session.get("scr")];
                walk.value(solves, "", codes.iter().find_map(|code| puzzle::in_code(code.text())).as_ref());
            }
        }
        _ => walk.value(&document, "", None),
    }
    let Walk { mut items, passed, .. } = walk;
    items
        .all
        .iter_mut()
        .find(|item| item.cube.is_ok())
        .into_iter()
        .for_each(|item| item.pass_over(passed.clone()));
    items.unless_stickers(text)
}

/// The error for a damaged file of csTimer's. Other text that starts like JSON may be moves, stickers or JSON Lines.
fn broken(text: &str, error: &serde_json::Error) -> Option<ReadError> {
    let is_lines = text.split_once('\n').is_some_and(|(first, _)| Json::parse(first).is_ok());
    let has_solves = text.contains("\"session") || text.contains("[[[") && text.contains("],\"");
    if !has_solves || is_lines || Found::of(text).is_some() {
        return None;
    }
    let line: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let (at, each) = text.char_indices().take_while(|&(at, _)| at < line + error.column()).last()?;
    Some(ReadError { problem: Problem::BrokenJson, span: Some(at..at + each.len_utf8()) })
}

struct Walk<'a> {
    text: &'a str,
    layout: Option<Layout>,
    items: Items,
    /// The keys whose values were not read, each once.
    passed: Vec<String>,
}

impl Walk<'_> {
    fn value(&mut self, value: &Json, key: &str, puzzle: Option<&String>) {
        match value {
            _ if self.items.is_full() => {}
            Json::Text(_) => self.cube(value, None, joined(&[key]), puzzle),
            _ if value.is_spread_cube() => self.cube(value, None, joined(&[key]), puzzle),
            Json::Array(values) => match &values[..] {
                // csTimer: the penalty and the time, the scramble, a comment, the date, and a smart cube's moves.
                [Json::Array(result), scramble @ Json::Text(_), more @ ..]
                    if matches!(result[..], [Json::Number(_), Json::Number(_), ..]) =>
                {
                    let moves = if let [_, _, Json::Array(log), ..] = more { log.first() } else { None };
                    let comment = more.first().map_or("", Json::text);
                    self.cube(scramble, moves, joined(&[&timed(result), comment]), puzzle);
                }
                _ => values.iter().for_each(|value| self.value(value, "", puzzle)),
            },
            Json::Object(_) => self.record(value, puzzle),
            Json::Number(_) | Json::Other => {}
        }
    }

    fn record(&mut self, record: &Json, puzzle: Option<&String>) {
        let of = |wanted: Field| {
            record
                .members()
                .iter()
                .filter(move |(key, _)| field(key.text()) == Some(wanted))
                .map(|(_, value)| value)
        };
        // A competition's events are known by `id`.
        let event = Some(record.get("id")).filter(|_| matches!(record.get("rounds"), Json::Array(_)));
        let own = of(Field::Puzzle).chain(event).find_map(|code| puzzle::in_code(&code.written()));
        let puzzle = own.as_ref().or(puzzle);
        let cube = of(Field::Cube).find(|value| matches!(value, Json::Text(_)) || value.is_spread_cube());
        if let Some(cube) = cube {
            let parts: Vec<_> = of(Field::Label)
                .filter(|part| matches!(part, Json::Text(_) | Json::Number(_)))
                .map(Json::written)
                .collect();
            let label = joined(&parts.iter().map(|part| &**part).collect::<Vec<_>>());
            self.cube(cube, of(Field::Solution).find(|moves| !matches!(moves, Json::Other)), label, puzzle);
        }
        for (key, value) in record.members() {
            let is_cube = |text: &str| {
                text.len() == 54 && !text.contains(['-', '/'])
                    || text.contains(' ') && Scramble::of(text).is_some()
            };
            let holds_cubes = match value {
                Json::Text(text) => is_cube(text),
                Json::Array(values) => {
                    values.iter().any(|value| match value {
                        Json::Text(text) => is_cube(text) || field(key.text()) == Some(Field::Cube),
                        other => matches!(other, Json::Array(_) | Json::Object(_)),
                    }) || value.is_spread_cube()
                }
                other => matches!(other, Json::Object(_)),
            };
            let name = excerpt(key.text());
            if holds_cubes && cube.is_none() {
                let titled = puzzle::in_title(&name).other();
                self.value(value, &name, titled.as_ref().or(puzzle));
            } else if field(&name).is_none() && self.passed.len() < 20 && !self.passed.contains(&name) {
                self.passed.push(name);
            }
        }
    }

    fn cube(&mut self, value: &Json, moves: Option<&Json>, label: Option<String>, puzzle: Option<&String>) {
        let placed = |error: ReadError, part: &str| match offset(part, self.text) {
            Some(_) => error.moved(part, self.text),
            None => error.problem.into(),
        };
        let written = value.written();
        let cube = item::read(&written, puzzle, self.layout)
            .map_err(|error| placed(error, &written))
            .and_then(|mut cube| {
                if let Some(moves) = moves.map(Json::written) {
                    solution::add(&mut cube, &moves).map_err(|error| placed(error, &moves))?;
                }
                Ok(cube)
            });
        let start = offset(&written, self.text).or(self.items.all.last().map(|item| item.start));
        self.items.push(Item::new(start.unwrap_or(0), label, TextForm::Json, cube));
    }
}

/// csTimer's `[penalty, milliseconds]` as it shows them.
fn timed(result: &[Json]) -> String {
    match *result {
        [Json::Number(..0), Json::Number(time), ..] => format!("DNF({})", clock(time as u64)),
        [Json::Number(penalty), Json::Number(time), ..] => {
            clock(time.saturating_add(penalty) as u64) + if penalty > 0 { "+" } else { "" }
        }
        _ => String::new(),
    }
}
