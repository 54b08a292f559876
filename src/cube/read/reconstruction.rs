//! A scramble with someone's solution under it.

use super::item::{self, Item};
use super::layout::Layout;
use super::limits::WHOLE_SCRAMBLE;
use super::line::{Line, Section, lines, section, stretch};
use super::notation::Scramble;
use super::puzzle::{self, Named};
use super::reading::TextForm;
use super::source::Source;
use super::stickers::Found;
use super::{address, prose, solution};
use crate::text::excerpt;

/// No solve has more lines than this.
const MOST_LINES: usize = 1000;

struct Row<'a> {
    whole: &'a str,
    line: Line<'a>,
    /// What its label or comment says that it, or the lines under it, are.
    section: Option<Section>,
    /// Whether it has moves or stickers, perhaps mistyped.
    has_cube: bool,
    /// Whether it is long enough for a whole cube.
    is_whole: bool,
}

impl<'a> Row<'a> {
    fn new(whole: &'a str) -> Row<'a> {
        let line = Line::new(whole, false);
        let moves = Scramble::of(line.body);
        let has_moves = || Source::new(line.body).is_ok_and(|body| prose::has_moves(&body.chars));
        let is_stickers = moves.is_none() && Found::of(line.body).is_some();
        let has_cube = address::find(whole).is_none() && (moves.is_some() || is_stickers || has_moves());
        // A comment beside moves may mention the word, as in "solve the corners"; one that heads them is short.
        let is_heading = |words: &&str| words.split(' ').count() <= if has_cube { 1 } else { 3 };
        let title = if has_cube || !line.name.is_empty() { line.comment } else { whole.trim() };
        let section = section(line.name).or_else(|| Some(title).filter(is_heading).and_then(section));
        let is_whole = is_stickers || moves.is_some_and(|moves| moves.face_turns >= WHOLE_SCRAMBLE);
        Row { whole, line, section, has_cube, is_whole }
    }

    fn is_named(&self) -> bool {
        !self.line.name.is_empty() || !self.line.comment.is_empty()
    }
}

/// The scrambled cube, if the text shows where the scramble ends and a solution starts.
pub fn recognise(text: &str, layout: Option<Layout>) -> Option<Vec<Item>> {
    if !(2..MOST_LINES).contains(&lines(text.trim()).count()) {
        return None;
    }
    let rows: Vec<Row> = lines(text).map(Row::new).collect();
    let next_cube = |from: usize| (from..rows.len()).find(|&at| rows[at].has_cube);
    let headed = |section| {
        (0..rows.len())
            .filter(|&at| rows[at].section == Some(section))
            .filter_map(|at| Some((at, next_cube(at)?)))
            .collect::<Vec<_>>()
    };
    let scrambles = headed(Section::Scramble);
    let first = scrambles.first().map_or(next_cube(0), |&(_, first)| Some(first))?;
    let count = |test: fn(&Line) -> bool| rows.iter().filter(|row| row.has_cube && test(&row.line)).count();
    let is_numbered = !rows[first].line.number.is_empty() && count(|line| !line.number.is_empty()) > 1;
    if scrambles.iter().any(|&(_, other)| other != first)
        || is_numbered
        || count(|line| !line.time.is_empty()) > 1
    {
        return None;
    }
    let labelled = headed(Section::Solution)
        .into_iter()
        .find(|&(_, start)| start > first || start < first && !scrambles.is_empty());

    // A scramble may be wrapped over bare lines, if a gap or the solution's label shows where they end.
    let mut end =
        (first + 1..rows.len()).find(|&at| !rows[at].has_cube || rows[at].is_named()).unwrap_or(rows.len());
    let is_ended =
        rows.get(end).is_some_and(|row| !row.has_cube || row.section.is_some()) && next_cube(end).is_some();
    if !rows[first].line.comment.is_empty()
        || rows[first].is_whole
            && (!is_ended || rows[first + 1..end].iter().any(|row| row.is_whole) && labelled.is_none())
    {
        end = first + 1;
    }
    let solving = match labelled {
        Some((heading, _)) if heading < first => heading..scrambles[0].0,
        // Lines above a solution on the last line are its author's workings.
        Some((heading, _)) => heading..rows.len(),
        None => end..rows.len(),
    };
    let stages: Vec<&Row> = rows.get(solving.clone())?.iter().filter(|row| row.has_cube).collect();
    let first_stage = stages.first()?;

    let titles = || rows[..first].iter().map(|row| row.whole).chain([rows[first].line.name]);
    let puzzle = titles().map(puzzle::in_title).find(|named| !matches!(named, Named::Nothing));
    let puzzle = if let Some(Named::Other(puzzle)) = puzzle { Some(puzzle) } else { None };
    let scramble = stretch(text, rows[first].line.body, rows[end - 1].line.body);
    let moves = stretch(text, rows[solving.start].whole, rows[solving.end - 1].whole);
    let cube = item::read(scramble, puzzle.as_ref(), layout)
        .map_err(|error| error.moved(scramble, text))
        .and_then(|mut cube| {
            solution::add(&mut cube, moves).map_err(|error| error.moved(moves, text))?;
            Ok(cube)
        });

    let solves =
        cube.as_ref().is_ok_and(|cube| cube.solution.as_ref().is_some_and(|solution| solution.solves));
    let is_named = rows[solving.clone()].iter().any(|row| {
        row.is_named() && address::find(row.whole).is_none() && (row.has_cube || row.line.is_blank)
    });
    let is_unnamed_scramble = rows[first].line.comment.is_empty() && rows[first].line.name.is_empty();
    let is_reconstruction = labelled.is_some()
        || match (is_named, scrambles.is_empty()) {
            (true, false) if !rows[first].line.name.is_empty() || rows[first].is_whole => true,
            (true, _) => {
                solves && (is_unnamed_scramble || rows[first].is_whole || !scrambles.is_empty())
                    || rows[first].is_whole && is_unnamed_scramble && !first_stage.is_whole
            }
            (false, _) => {
                solves
                    && layout.is_none()
                    && rows[first].is_whole
                    && !(scrambles.is_empty() && stages.iter().all(|row| row.is_whole))
            }
        };
    let is_sticker_rows = !rows[first].is_whole
        && Found::of(text).is_some()
        && cube.as_ref().is_ok_and(|cube| cube.reading.moves.is_some());
    if !is_reconstruction
        || is_sticker_rows
        || labelled.is_none() && cube.is_err() && Found::of(text).is_some()
    {
        return None;
    }
    let line = &rows[first].line;
    let label = Line { comment: "", ..*line }.label();
    let mut item = Item::new(0, label, TextForm::Reconstruction, cube);
    let unused = rows.iter().enumerate().filter(|(at, row)| {
        !(first..end).contains(at)
            && !solving.contains(at)
            && !row.whole.trim().is_empty()
            && (row.section.is_none() || row.has_cube)
    });
    item.pass_over(unused.map(|(_, row)| excerpt(row.whole.trim())));
    Some(vec![item])
}
