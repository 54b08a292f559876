//! Finds the lines under a scramble that are its solution.
//!
//! Lines count as a solution only if they are labelled as one, solve the cube, or have a reconstruction's comments.

use std::collections::VecDeque;
use std::io::BufRead;
use std::ops::Range;

use super::input::{Input, LineRange};
use super::look_ahead::{has_all_stickers, sticker_count};
use super::records::json;
use super::titles::{puzzle_of_name, stated_puzzle};
use crate::cube::Size;
use crate::read::error::{Problem, ReadError};
use crate::read::layout::Layout;
use crate::read::limits::{FEWEST_STICKERS, min_scramble_turns};
use crate::read::parse::solution;
use crate::read::reading::PastedCube;
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::labels::{Section, is_algorithm, is_first_stage, is_stage, section};
use crate::read::syntax::line::Line;
use crate::read::syntax::prose;
use crate::read::syntax::puzzle::Puzzle;
use crate::read::syntax::url;
use crate::text::{MAX_BYTES, excerpt};

/// The most lines that a solve can have.
const MAX_LINES: usize = 200;

/// The most lines with no name, comment or length in one solution, or in one wrapped scramble.
const MAX_BARE_LINES: usize = 30;

/// How many headings are tried as the start of a solution.
const MAX_STARTS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    Words,
    Link,
    Json,
    Stickers,
    /// Perhaps mistyped.
    Moves,
    /// As many moves as a scramble has.
    Scramble,
}

struct Row {
    range: LineRange,
    content: Content,
    /// The section that its label or comment names, for this line or the lines under it.
    section: Option<Section>,
    name: String,
    /// The size that it is classified for, and whether its name gives that.
    size: Size,
    names_size: bool,
    is_numbered: bool,
    is_timed: bool,
    has_comment: bool,
    /// Whether its name or comment names a stage of a solve, and whether it names an algorithm.
    is_stage: bool,
    is_algorithm: bool,
    /// Whether it ends with its length, as a solver's answer does.
    has_length: bool,
    /// Whether it has more moves than scrambles do, as a person's solve has.
    is_long: bool,
}

impl Row {
    /// `size` is for a line whose name gives none.
    fn new(text: &str, range: LineRange, size: Size) -> Row {
        let line = Line::new(text, false);
        // `2x2x2` and `3x3` are also stages of a solve.
        let named =
            puzzle_of_name(line.name).size().filter(|&named| named != Size::Three && !is_stage(line.name));
        let size = named.unwrap_or(size);
        let body = CubeText::new(line.body);
        let moves = body.moves();
        let are_stickers = || {
            has_all_stickers(&body)
                || line.body.len() >= Size::Three.stickers() && sticker_count(&body).is_some()
        };
        let content = match moves {
            _ if url::find(text).is_some() => Content::Link,
            Some(moves) if moves.is_scramble_for(size) && moves.modifiers > 0 => Content::Scramble,
            _ if text.contains('"') && json::starts(text) && moves.is_none() => Content::Json,
            _ if line.is_blank => Content::Nothing,
            _ if line.body.len() >= FEWEST_STICKERS && are_stickers() => Content::Stickers,
            Some(moves) if moves.is_scramble_for(size) => Content::Scramble,
            Some(_) => Content::Moves,
            None if body.source().is_ok_and(|body| prose::has_moves(&body.chars)) => Content::Moves,
            None => Content::Words,
        };
        // A long comment may just mention the word "solution". Only a short one is a heading.
        let (title, max_words) = match content {
            Content::Nothing => (line.comment, 3),
            Content::Words => (text.trim(), 3),
            _ => (line.comment, 1),
        };
        let heading = Some(title).filter(|title| title.split(' ').count() <= max_words);
        Row {
            range,
            content,
            section: section(line.name).or_else(|| heading.and_then(section)),
            name: line.name.into(),
            size,
            names_size: named.is_some(),
            is_numbered: !line.number.is_empty(),
            is_timed: !line.time.is_empty(),
            has_comment: !line.comment.is_empty(),
            is_stage: is_stage(line.name) || is_stage(line.comment),
            is_algorithm: is_algorithm(if line.name.is_empty() { line.comment } else { line.name }),
            has_length: moves.is_some_and(|moves| moves.has_length),
            is_long: moves.is_some_and(|moves| moves.move_count > 2 * min_scramble_turns(size)),
        }
    }

    fn has_cube(&self) -> bool {
        matches!(self.content, Content::Stickers | Content::Moves | Content::Scramble)
    }

    fn is_full_cube(&self) -> bool {
        matches!(self.content, Content::Stickers | Content::Scramble)
    }

    /// Whether it has a name of its own, as an algorithm has.
    fn is_named(&self) -> bool {
        !self.name.is_empty() && self.section.is_none()
    }

    /// Whether it has a name, a comment and a length. The rows of one list agree in these.
    fn extras(&self) -> [bool; 3] {
        [!self.name.is_empty(), self.has_comment, self.has_length]
    }

    /// Whether it is a whole cube in the style of `first`, as the next row of a list would be.
    fn is_like(&self, first: &Row) -> bool {
        self.is_full_cube() && self.extras() == first.extras() && (first.is_long || !self.is_long)
    }

    fn is_bare(&self) -> bool {
        self.has_cube() && self.extras() == [false; 3]
    }
}

/// Caches the lines ahead, so that each is classified once.
#[derive(Default)]
pub struct ReconstructionFinder {
    rows: VecDeque<Row>,
    /// The section that the last heading announced for the next cube.
    heading: Option<Section>,
    has_cubes: bool,
    /// The size that `rows` are classified for.
    size: Size,
}

impl ReconstructionFinder {
    /// Whether a heading calls the next cube a scramble.
    pub fn has_scramble_heading(&self) -> bool {
        self.heading == Some(Section::Scramble)
    }

    /// For a cube at `at`, finds the lines that may be its solution, and the puzzle named on a line under it. Call
    /// this for every line in order, since any line may be a heading.
    pub fn candidates(
        &mut self,
        input: &mut Input<impl BufRead>,
        at: usize,
        size: Option<Size>,
    ) -> Option<(Option<Candidates<'_>>, Puzzle)> {
        if std::mem::replace(&mut self.size, size.unwrap_or_default()) != self.size {
            self.rows.clear();
        }
        while self.rows.front().is_some_and(|row| row.range.bytes.start != at) {
            self.rows.pop_front();
        }
        let first = self.row(input, at, 0)?;
        let (section, has_cube) = (first.section, first.has_cube());
        let section = section.or(self.heading);
        self.heading = section.filter(|_| !has_cube);
        if !has_cube {
            return None;
        }
        let is_first = !std::mem::replace(&mut self.has_cubes, true);
        if section == Some(Section::Solution) {
            return Some((self.solution_first(input, at), Puzzle::Unnamed));
        }
        let is_labelled = section == Some(Section::Scramble);
        let length = self.look_ahead(input, at, is_labelled, is_first);
        let rows = &self.rows.make_contiguous()[..length];
        let words = rows[1..].iter().take_while(|row| row.content == Content::Words);
        let below = Puzzle::first(words.map(|row| stated_puzzle(input.text(row.range.bytes.clone()))));
        Some((Candidates::new(rows, is_labelled, is_first), below))
    }

    fn row(&mut self, input: &mut Input<impl BufRead>, at: usize, index: usize) -> Option<&Row> {
        if index == self.rows.len() {
            let range = input.line(self.rows.back().map_or(at, |last| last.range.next))?;
            let range = Some(range)
                .filter(|range| range.bytes.end - at <= MAX_BYTES && !input.is_only_line(range))?;
            let mut row = Row::new(input.text(range.bytes.clone()), range, self.size);
            // The last stage of a 4×4×4 is called `3x3`.
            row.is_stage |= self.rows.front().is_some_and(|first| first.size == Size::Four)
                && self.rows.back().is_some_and(|last| last.is_stage)
                && puzzle_of_name(&row.name) == Puzzle::Cube(Size::Three);
            self.rows.push_back(row);
        }
        self.rows.get(index)
    }

    /// How many rows come before the first that clearly starts another cube.
    fn look_ahead(
        &mut self,
        input: &mut Input<impl BufRead>,
        at: usize,
        is_labelled: bool,
        is_first: bool,
    ) -> usize {
        // A short line's solution must come directly under it, unless the line may start a wrapped scramble.
        let mut bare_left =
            if is_labelled || is_first || self.rows[0].is_full_cube() { MAX_BARE_LINES } else { 0 };
        for index in 1..MAX_LINES {
            let would_stall = !is_labelled && input.would_stall(self.rows[index - 1].range.next);
            if would_stall || self.row(input, at, index).is_none() {
                return index;
            }
            let (first, row) = (&self.rows[0], &self.rows[index]);
            let begins_cube = row.section == Some(Section::Scramble)
                || row.content == Content::Json
                || row.content == Content::Stickers && !is_labelled
                || row.is_numbered && first.is_numbered
                || row.is_timed
                    && (row.content == Content::Nothing
                        || row.is_full_cube()
                        || row.has_cube() && first.is_timed)
                || row.is_named() && row.name == first.name;
            let is_second_scramble = index == 1 && !is_labelled && first.is_bare() && row.is_like(first);
            if begins_cube || is_second_scramble || row.is_bare() && bare_left == 0 {
                return index;
            }
            bare_left -= usize::from(row.is_bare());
        }
        MAX_LINES
    }

    /// Handles a labelled solution that comes before its labelled scramble.
    fn solution_first(&mut self, input: &mut Input<impl BufRead>, at: usize) -> Option<Candidates<'_>> {
        let mut heading = None;
        for index in 1..MAX_LINES {
            let row = self.row(input, at, index).filter(|row| row.section != Some(Section::Solution))?;
            heading = heading.or(row.section.map(|_| index));
            if let Some(heading) = heading.filter(|_| row.has_cube()) {
                let rows = &self.rows.make_contiguous()[..=index];
                return Some(Candidates {
                    rows,
                    scramble: index..index + 1,
                    tries: Vec::new(),
                    labelled: Some(SolutionRows { solution: 0..heading, end: index + 1 }),
                });
            }
        }
        None
    }
}

/// The rows of a solution, and the row after the whole reconstruction.
#[derive(Clone)]
struct SolutionRows {
    solution: Range<usize>,
    end: usize,
}

/// Which rows are the scramble, and which may be its solution.
pub struct Candidates<'a> {
    rows: &'a [Row],
    scramble: Range<usize>,
    /// The ranges to try, in order. The first that solves the cube is the solution.
    tries: Vec<SolutionRows>,
    /// The fallback if none solves it: the rows that labels or comments mark as a solution.
    labelled: Option<SolutionRows>,
}

impl<'a> Candidates<'a> {
    fn new(rows: &'a [Row], is_labelled: bool, is_first: bool) -> Option<Candidates<'a>> {
        let first = rows.first().filter(|first| !is_first_stage(&first.name))?;
        // Words under the last moves may head the next cube.
        let last = rows.iter().rposition(|row| row.has_cube() || row.content == Content::Link)?;
        let rows = &rows[..=last];
        let next_cube = |from: usize| (from..rows.len()).find(|&at| rows[at].has_cube());
        let headings = || {
            (1..rows.len())
                .filter(|&at| rows[at].section == Some(Section::Solution) && next_cube(at).is_some())
        };

        // A scramble may be wrapped over bare lines, if a gap or a heading shows where they end.
        let may_be_long = is_labelled && headings().next().is_some();
        let continues = |row: &&Row| row.is_bare() && (may_be_long || !row.is_full_cube());
        let bare_row_count = rows[1..].iter().take_while(continues).count();
        let is_ended =
            rows.get(1 + bare_row_count).is_some_and(|row| !row.has_cube() || row.section.is_some())
                && next_cube(1 + bare_row_count).is_some();
        let is_wrapped =
            (is_labelled || is_first) && !first.has_comment && (is_ended || !first.is_full_cube());
        let below = if is_wrapped { 1 + bare_row_count } else { 1 };
        let opening_at = next_cube(below)?;
        let opening = &rows[opening_at];

        let is_answer = |row: &Row| row.has_length && !first.has_length;
        // A row may be the next scramble if it is long and names no stage, or if it and this scramble both have
        // names.
        let may_be_next_cube = |row: &Row| {
            row.has_cube()
                && row.section.is_none()
                && !row.is_stage
                && (row.is_full_cube() && !is_answer(row)
                    || row.is_named() && first.is_named() && !row.has_comment)
        };
        let end_from = |start: usize| {
            let second = next_cube(start).map_or(rows.len(), |at| at + 1);
            let next = (second..rows.len()).find(|&at| may_be_next_cube(&rows[at])).unwrap_or(rows.len());
            (start..next)
                .rfind(|&at| rows[at].has_cube() || rows[at].content == Content::Link)
                .map_or(next, |last| last + 1)
        };
        let solution_rows =
            |start: usize| SolutionRows { solution: start..end_from(start), end: end_from(start) };
        // Lines between a labelled scramble and a solution's heading are the author's working notes.
        let is_own = |&at: &usize| {
            is_labelled || rows[below..at].iter().all(|row| !row.is_bare() && !may_be_next_cube(row))
        };
        let headings: Vec<usize> =
            headings().filter(|&at| at >= below).filter(is_own).take(MAX_STARTS).collect();

        let stages = &rows[below..end_from(below)];
        let has_comments = stages.iter().any(|row| row.has_comment && row.content != Content::Words);
        let is_plain =
            (!first.is_named() || first.names_size) && (!first.has_comment || first.section.is_some());
        let is_scramble = first.is_full_cube() || is_labelled && !first.name.is_empty() && !first.has_comment;
        let looks_labelled = (is_first_stage(&opening.name)
            || is_labelled && opening.is_stage && !opening.name.is_empty())
            && is_scramble
            || has_comments && is_plain && is_scramble && !may_be_next_cube(opening) && !opening.is_algorithm
            || opening.content == Content::Stickers;
        let is_alike = opening.is_like(first) || first.is_named() && opening.extras() == first.extras();
        let may_solve = is_labelled
            || is_answer(opening)
            || first.is_full_cube() && !is_alike
            || has_comments && is_plain
            || looks_labelled;

        let mut tries = Vec::new();
        for start in headings.iter().copied().chain(may_solve.then_some(below)) {
            let whole = solution_rows(start);
            let ends = (next_cube(start)? + 1..=rows.len())
                .filter(|&end_row| end_row != whole.end && rows[end_row - 1].has_cube());
            let shorter_or_longer = ends.take(MAX_BARE_LINES).map(|end_row| {
                // The rows left over are ignored, unless they may be the next cube.
                let is_followed = next_cube(end_row)
                    .is_some_and(|next| rows[next].is_bare() || may_be_next_cube(&rows[next]));
                SolutionRows {
                    solution: start..end_row,
                    end: if is_followed { end_row } else { end_row.max(whole.end) },
                }
            });
            tries.extend([whole.clone()].into_iter().chain(shorter_or_longer));
        }
        let labelled = headings.first().copied().or(looks_labelled.then_some(below)).map(solution_rows);
        (!tries.is_empty()).then_some(Candidates { rows, scramble: 0..below, tries, labelled })
    }

    fn bytes(&self, rows: &Range<usize>) -> Range<usize> {
        self.rows[rows.start].range.bytes.start..self.rows[rows.end - 1].range.bytes.end
    }

    pub fn scramble(&self) -> Range<usize> {
        self.bytes(&self.scramble)
    }

    /// Adds the solution to the scrambled cube, and returns the position after it. `None` if there is no solution.
    pub fn with_solution(
        &self,
        input: &Input<impl BufRead>,
        scrambled: &Result<PastedCube, ReadError>,
        layout: Option<Layout>,
    ) -> Option<(Result<PastedCube, ReadError>, usize)> {
        let with = |solution_rows: &SolutionRows| {
            let (mut cube, bytes) = (scrambled.clone()?, self.bytes(&solution_rows.solution));
            solution::add_written(&mut cube, input.text(bytes.clone()))
                .map_err(|error| error.shifted(bytes.start))?;
            let is_unused =
                |&at: &usize| !self.scramble.contains(&at) && !solution_rows.solution.contains(&at);
            let others = (0..solution_rows.end).filter(is_unused).map(|at| &self.rows[at]);
            let words = others
                .filter(|row| row.has_cube() || row.section.is_none())
                .map(|row| input.text(row.range.bytes.clone()).trim());
            cube.reading.ignored.retain(|words| section(words).is_none());
            cube.reading.ignored.extend(words.filter(|words| !words.is_empty()).map(excerpt));
            Ok(cube)
        };
        let solves = |cube: &PastedCube| cube.solution.as_ref().is_some_and(|solution| solution.solves);
        // The layout `moves` asks for bare lines to be joined.
        let is_joined = |solution_rows: &&SolutionRows| {
            layout == Some(Layout::Moves) && self.rows[..solution_rows.end].iter().all(Row::is_bare)
        };
        let mut outcomes = self
            .tries
            .iter()
            .filter(|solution_rows| !is_joined(solution_rows))
            .map(|solution_rows| (with(solution_rows), solution_rows));
        let is_final = |error: &ReadError| error.problem == Problem::TooManyMoves;
        let solving = outcomes
            .find(|(cube, _)| cube.as_ref().map_or_else(is_final, solves))
            .filter(|(cube, _)| cube.is_ok());
        let (cube, solution_rows) = solving
            .or_else(|| self.labelled.as_ref().map(|solution_rows| (with(solution_rows), solution_rows)))?;
        Some((cube, self.rows[solution_rows.end - 1].range.next))
    }
}
