//! Picks the cube, the label and the puzzle from a record's fields. Only the cube's field can cause an error.

use std::borrow::Cow;

use crate::cube::Size;
use crate::read::reading::TextForm;
use crate::read::split::entry::Solve;
use crate::read::split::look_ahead::{contradicts, is_cube, is_solution, resembles_cube};
use crate::read::syntax::line::join_label;
use crate::read::syntax::puzzle::{self, Puzzle};
use crate::read::syntax::vocabulary::lower;
use crate::text::{excerpt, fold};

/// What a column or a key holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    /// Always the cube.
    Scramble,
    /// The cube, if it looks like one: `cube` may also be a brand, and `state` a status.
    State,
    /// One turn in a smart cube's log.
    Move,
    /// The direction of that turn, if the log gives it separately.
    Direction,
    Solution,
    /// A time for each move of the solution.
    MoveTimes,
    /// Always the puzzle.
    Puzzle,
    /// The puzzle, if the value is a puzzle's name.
    Category,
    /// The puzzle, if the value is a cube size and not, say, a file size.
    Size,
    Label,
    Time,
    Milliseconds,
    Comment,
}

const FIELDS: [(Field, &str); 13] = [
    (
        Field::Scramble,
        "scramble scrambles scr scramblestring scramblestr scrambletext scramblesequence scramblemoves shuffle 打乱 打乱公式 打亂 \
         スクランブル 스크램블 mezcla mélange embaralhamento скрамбл",
    ),
    (
        Field::State,
        "facelets facelet state cube cubestate cubestatus cubestring scrambledstate input setup alg algorithm",
    ),
    (Field::Move, "move latestmove turn notation face"),
    (Field::Direction, "direction dir amount"),
    (Field::Solution, "solution cubesolution solutionmoves output answer reconstruction recon moves 解法"),
    (Field::MoveTimes, "movetimes movetimestamps timestamps"),
    (
        Field::Puzzle,
        "puzzle puzzletype puzzlename puzzleid event wcaevent eventid eventname eventtype cubetype cubesize scrambletype scrtype 项目 種目 종목 épreuve disziplin",
    ),
    (Field::Category, "category type kind discipline mode scrambler scramblesubset session sessionname"),
    (Field::Size, "size"),
    (Field::Label, "no number scramblenum id name label title case 序号"),
    (Field::Time, "time result 时间 成绩"),
    (Field::Milliseconds, "timemillis timems"),
    (Field::Comment, "comment comments note notes 备注 注释"),
];

/// The field that a heading or a key names. Case, punctuation and digits are ignored.
pub fn field(heading: &str) -> Option<Field> {
    let is_letter = |each: &char| each.is_ascii_alphabetic() || *each >= 'À' && fold(*each) == Some(*each);
    let word: String = heading.chars().filter(is_letter).map(lower).collect();
    // `Scramble #` counts the scrambles.
    if heading.trim_end_matches([' ', '"']).ends_with('#') {
        return Some(Field::Label);
    }
    let is_among = |words: &str| words.contains(&word) && words.split(' ').any(|known| known == word);
    FIELDS.iter().find(|(_, words)| is_among(words)).map(|&(field, _)| field)
}

pub struct Cell<'a> {
    pub field: Option<Field>,
    pub text: Cow<'a, str>,
}

fn texts<'a>(cells: &'a [Cell], wanted: Field) -> impl Iterator<Item = &'a str> {
    let filled = cells.iter().filter(move |cell| cell.field == Some(wanted) && !cell.text.trim().is_empty());
    filled.map(|cell| &*cell.text)
}

/// The fields whose names say that they hold the record's cubes. An empty one is a solve with no scramble.
pub fn named_cubes<'a>(cells: &'a [Cell]) -> Vec<&'a str> {
    let scrambles: Vec<&str> = texts(cells, Field::Scramble).collect();
    if !scrambles.is_empty() {
        return scrambles;
    }
    let state = texts(cells, Field::State).find(|text| resembles_cube(text));
    let empty = cells.iter().any(|cell| cell.field == Some(Field::Scramble)).then_some("");
    state.or(empty).into_iter().collect()
}

/// The puzzle that a record's own fields name.
pub fn named_puzzle(cells: &[Cell]) -> Puzzle {
    let stated = texts(cells, Field::Puzzle).map(puzzle::from_field);
    let sizes = texts(cells, Field::Size)
        .map(|size| if size.len() == 1 { puzzle::from_field(size) } else { puzzle::from_name(size) });
    Puzzle::first(stated.chain(sizes).chain(texts(cells, Field::Category).map(puzzle::from_name)))
}

/// The puzzle that an unnamed field names. Next to a full 3×3×3 scramble, `222` is more likely a count and `2x2` a
/// stage, so those are ignored.
fn puzzle_beside(cube: &str, field: &str) -> Puzzle {
    Some(puzzle::from_name(field))
        .filter(|named| {
            *named == Puzzle::Cube(Size::Three) || *named != Puzzle::Unnamed && !contradicts(cube, named)
        })
        .unwrap_or_default()
}

/// Adds a logged direction such as `-1`, `2` or `CCW` to a move that has no suffix yet.
pub fn with_direction(turn: &str, direction: &str) -> String {
    let is_prime = ["-", "ccw", "counter", "anti", "prime"]
        .iter()
        .any(|sign| direction.to_ascii_lowercase().starts_with(sign));
    let suffix = match direction {
        _ if turn.ends_with(['\'', '2']) => "",
        "2" | "-2" => "2",
        _ if is_prime || direction == "3" => "'",
        _ => "",
    };
    [turn, suffix].concat()
}

/// The solve whose cube is the field `text`, among the `cells` of `record`.
pub fn solve(text: &str, cells: &[Cell], record: &str, form: TextForm) -> Solve {
    let formatted = |text: &str| text.parse().map_or(text.into(), format_time);
    let mut parts: Vec<String> =
        (texts(cells, Field::Label).chain(texts(cells, Field::Time)).map(String::from))
            .chain(texts(cells, Field::Milliseconds).map(formatted))
            .collect();
    if let [number, _, ..] = &mut parts[..] {
        number.extend(number.parse::<u64>().is_ok().then_some('.'));
    }
    let unnamed = cells.iter().filter(|cell| matches!(cell.field, None | Some(Field::State)));
    Solve {
        label: join_label(&parts.iter().map(String::as_str).collect::<Vec<_>>()),
        puzzle: Puzzle::first(
            [named_puzzle(cells)].into_iter().chain(unnamed.map(|cell| puzzle_beside(text, &cell.text))),
        ),
        solution: texts(cells, Field::Solution)
            .find(|&moves| !std::ptr::eq(moves, text))
            .unwrap_or_default()
            .into(),
        times: texts(cells, Field::MoveTimes).next().unwrap_or_default().into(),
        ..Solve::new(text, record, form)
    }
}

/// The solve whose cube is `cells[at]`, in a record with no field names. The label is the first short field that is
/// not a puzzle's name or a cube.
pub fn unnamed_solve(cells: &[&str], at: usize, record: &str, form: TextForm) -> Solve {
    let mut solve = Solve::new(cells[at], record, form);
    for (_, &cell) in cells.iter().enumerate().filter(|&(other, cell)| other != at && !cell.is_empty()) {
        // A puzzle's name always counts, but a number such as `222` may mean something else.
        let is_number = cell.parse::<u32>().is_ok();
        match if is_number { puzzle_beside(cells[at], cell) } else { puzzle::from_name(cell) } {
            puzzle @ (Puzzle::Cube(_) | Puzzle::Other(_)) => {
                solve.puzzle = Puzzle::first([solve.puzzle, puzzle])
            }
            _ if is_solution(cells[at], cell, solve.puzzle.size()) => solve.solution = cell.into(),
            _ if solve.label.is_none() && excerpt(cell) == cell && !is_cube(cell) => {
                solve.label = Some(cell.into())
            }
            _ => solve.ignored.push(excerpt(cell)),
        }
    }
    solve
}

/// A time as timers show it: `1:02.45`.
pub fn format_time(milliseconds: u64) -> String {
    let (minutes, seconds, hundredths) =
        (milliseconds / 60_000, milliseconds / 1000 % 60, milliseconds / 10 % 100);
    if minutes > 0 {
        format!("{minutes}:{seconds:02}.{hundredths:02}")
    } else {
        format!("{seconds}.{hundredths:02}")
    }
}
