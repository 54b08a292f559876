//! A scramble with someone's solution under it.

use std::ops::Range;

use super::error::{Problem, ReadError};
use super::item::{self, Item};
use super::layout::Layout;
use super::limits::WHOLE_SCRAMBLE;
use super::line::{Line, Section, lines, section, stretch};
use super::notation::Scramble;
use super::puzzle::{self, Named};
use super::reading::{PastedCube, TextForm};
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
        // A remark may mention the word too; a heading is short.
        let is_heading = |words: &&str| words.split(' ').count() <= if has_cube { 1 } else { 3 };
        let title = if has_cube || line.is_blank { line.comment } else { whole.trim() };
        let section = section(line.name).or_else(|| Some(title).filter(is_heading).and_then(section));
        let is_whole = is_stickers || moves.is_some_and(|moves| moves.face_turns >= WHOLE_SCRAMBLE);
        Row { whole, line, section, has_cube, is_whole }
    }

    fn is_named(&self) -> bool {
        !self.line.name.is_empty() || !self.line.comment.is_empty()
    }
}

/// A line, cut in two if it has lost its end before `Solution:`.
fn halves(line: &str) -> impl Iterator<Item = &str> {
    let cut = [" Solution:", " solution:", " 解法："].iter().find_map(|label| line.find(label));
    let cut = cut.filter(|&at| Scramble::of(&line[..at]).is_some() && !line[..at].contains(['/', '#']));
    let (first, second) = line.split_at(cut.unwrap_or(line.len()));
    [first].into_iter().chain(cut.map(|_| second))
}

/// Which rows may be the scramble and which the solution.
struct Outline<'a> {
    text: &'a str,
    rows: Vec<Row<'a>>,
    scramble: Range<usize>,
    /// Whether a heading says that it is the scramble.
    is_headed: bool,
    /// The rows from a heading that says that they are the solution.
    headed_solution: Option<Range<usize>>,
}

impl<'a> Outline<'a> {
    /// `None` if there is no scramble, or more than one.
    fn new(text: &'a str) -> Option<Outline<'a>> {
        let rows: Vec<Row> = lines(text.trim_end()).flat_map(halves).map(Row::new).collect();
        let next_cube = |from: usize| (from..rows.len()).find(|&at| rows[at].has_cube);
        let headings = |section| -> Vec<(usize, usize)> {
            let headings = (0..rows.len()).filter(|&at| rows[at].section == Some(section));
            headings.filter_map(|at| Some((at, next_cube(at)?))).collect()
        };
        let scrambles = headings(Section::Scramble);
        let (heading, first) =
            scrambles.first().copied().or_else(|| next_cube(0).map(|first| (first, first)))?;
        let several = |part: fn(&Row<'a>) -> &'a str| {
            !part(&rows[first]).is_empty()
                && rows.iter().filter(|row| row.has_cube && !part(row).is_empty()).count() > 1
        };
        if scrambles.iter().any(|&(_, other)| other != first)
            || rows[first].section == Some(Section::Solution)
            || several(|row| row.line.number)
            || several(|row| row.line.time)
        {
            return None;
        }
        let solution = headings(Section::Solution).into_iter().find(|&(_, start)| start != first);
        let headed_solution = solution.map(|(at, _)| at..if at < heading { heading } else { rows.len() });

        // A scramble may be wrapped over bare lines, if a gap or a heading shows where they end.
        let bare = rows[first + 1..].iter().take_while(|row| row.has_cube && !row.is_named()).count();
        let end = first + 1 + bare;
        let is_ended = rows.get(end).is_some_and(|row| !row.has_cube || row.section.is_some())
            && next_cube(end).is_some();
        let has_another = headed_solution.is_none() && rows[first + 1..end].iter().any(|row| row.is_whole);
        let is_one_line =
            !rows[first].line.comment.is_empty() || rows[first].is_whole && (!is_ended || has_another);
        let scramble = first..if is_one_line { first + 1 } else { end };
        Some(Outline { text, rows, scramble, is_headed: !scrambles.is_empty(), headed_solution })
    }

    /// The cube with `solving` as its solution, and the other rows reported.
    fn cube(&self, solving: &Range<usize>, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
        let (text, rows, first) = (self.text, &self.rows, &self.rows[self.scramble.start]);
        let titles = rows[..self.scramble.start].iter().map(|row| row.whole).chain([first.line.name]);
        let puzzle = titles.map(puzzle::in_title).find(|named| !matches!(named, Named::Nothing));
        let scramble = stretch(text, first.line.body, rows[self.scramble.end - 1].line.body);
        let mut cube = item::read(scramble, puzzle.and_then(Named::other).as_ref(), layout)
            .map_err(|error| error.moved(scramble, text))?;
        let moves = stretch(text, rows[solving.start].whole, rows[solving.end - 1].whole);
        solution::add(&mut cube, moves).map_err(|error| error.moved(moves, text))?;
        for (at, row) in rows.iter().enumerate() {
            let is_used = self.scramble.contains(&at)
                || solving.contains(&at)
                || row.section.is_some() && !row.has_cube;
            cube.reading
                .ignored
                .extend((!is_used && !row.whole.trim().is_empty()).then(|| excerpt(row.whole.trim())));
        }
        Ok(cube)
    }

    /// Whether the rows under the scramble are plainly a solution, though no heading says so.
    fn shows_solution(&self, solves: bool, layout: Option<Layout>) -> bool {
        let (first, rest) = (&self.rows[self.scramble.start], &self.rows[self.scramble.end..]);
        let stages = || rest.iter().filter(|row| row.has_cube);
        let has_names = rest.iter().any(|row| row.is_named() && (row.has_cube || row.line.is_blank));
        let is_labelled =
            first.section == Some(Section::Scramble) && (first.is_whole || first.line.comment.is_empty());
        let is_apart = is_labelled || !first.is_named();
        if !has_names {
            // Long bare lines are a list even if one undoes another.
            return solves
                && layout.is_none()
                && first.is_whole
                && (self.is_headed || !stages().all(|row| row.is_whole));
        }
        solves && (is_apart || first.is_whole)
            || is_labelled && !first.line.name.is_empty()
            || is_apart
                && first.is_whole
                && (self.is_headed || stages().next().is_some_and(|row| !row.is_whole))
    }
}

fn solves(cube: &Result<PastedCube, ReadError>) -> bool {
    cube.as_ref().is_ok_and(|cube| cube.solution.as_ref().is_some_and(|solution| solution.solves))
}

/// The scrambled cube, if the text shows where the scramble ends and a solution starts.
pub fn recognise(text: &str, layout: Option<Layout>) -> Option<Vec<Item>> {
    if !(2..MOST_LINES).contains(&lines(text).flat_map(halves).take(MOST_LINES).count()) {
        return None;
    }
    let outline = Outline::new(text)?;
    let (first, below) = (&outline.rows[outline.scramble.start], outline.scramble.end..outline.rows.len());
    let has_below = outline.rows[below.clone()].iter().any(|row| row.has_cube);
    let all_below = has_below.then(|| outline.cube(&below, layout));
    let cube = match &outline.headed_solution {
        // Lines between the scramble and that heading are the author's workings, unless they are needed.
        Some(solving) => {
            let headed = outline.cube(solving, layout);
            all_below.filter(|cube| solves(cube) && !solves(&headed)).unwrap_or(headed)
        }
        None => all_below.filter(|cube| outline.shows_solution(solves(cube), layout))?,
    };
    // Faces of stickers may read as lines of moves, and brackets may span lines.
    let is_split = cube.as_ref().is_err_and(|error| error.problem != Problem::StickersAndMoves);
    let is_stickers =
        (!first.is_whole || cube.is_err()) && Found::of(text).is_some_and(|found| found.are_rows());
    if is_stickers || is_split && outline.headed_solution.is_none() && Scramble::of(text).is_some() {
        return None;
    }
    Some(vec![Item::new(0, Line { comment: "", ..first.line }.label(), TextForm::Reconstruction, cube)])
}
