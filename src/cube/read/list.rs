//! The lines of a list, one by one: bare, numbered, named, quoted or timed.

use super::error::{Problem, ReadError, offset};
use super::item::{Entry, Item, Sign};
use super::layout::Layout;
use super::limits::{FEWEST_STICKERS, WHOLE_SCRAMBLE};
use super::line::{Line, Section, is_first_stage, section};
use super::notation::Scramble;
use super::puzzle::{self, Named};
use super::quotes::{self, Quoted};
use super::reading::{PastedCube, ReadNote, TextForm};
use super::record::{self, Field, Solve};
use super::source::Source;
use super::{address, link_field, prose, single, table};
use crate::text::excerpt;

/// A stretch of a list, or a field that is still to be read.
pub enum Piece {
    Entry(Entry),
    Solve(Solve),
}

impl Piece {
    pub fn shifted(self, offset: usize) -> Piece {
        match self {
            Piece::Entry(entry) => Piece::Entry(entry.shifted(offset)),
            Piece::Solve(solve) => Piece::Solve(Solve { start: solve.start + offset, ..solve }),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Gap,
    Words,
    Cube,
}

/// What earlier lines say about later ones.
#[derive(Clone, Default)]
pub struct Lines {
    layout: Option<Layout>,
    /// The puzzle that the last title named.
    puzzle: Named,
    /// A number, a time or a name on a line of its own, and its sign.
    waiting: Option<(Option<String>, Sign)>,
    is_numbered: bool,
    /// Whether the cubes so far have marks, so that a line without any is no attempt at one.
    has_marks: bool,
    /// What the last line was, and whether the last cube had a title above it.
    last: Last,
    is_titled: bool,
    /// Whether the names are those of a solve's stages, such as `Cross:`, and so part no cubes.
    is_in_stages: bool,
    /// Whether the last cube may have a solution. `Solve 1:` and `Solve 2:` label cubes.
    may_be_solved: bool,
}

impl Lines {
    pub fn new(layout: Option<Layout>) -> Lines {
        Lines { layout, ..Lines::default() }
    }

    /// The puzzle that the last title named.
    pub fn puzzle(&self) -> Named {
        self.puzzle.clone()
    }

    /// Notes that there has been a row of a table, a record or a reconstruction.
    pub fn expect_marks(&mut self) {
        self.has_marks = true;
    }

    /// Notes an empty line.
    pub fn skip_gap(&mut self) {
        self.last = if self.last == Last::Words { Last::Words } else { Last::Gap };
    }

    /// The number or the time that no cube has followed.
    pub fn take_unused_label(&mut self) -> Option<Entry> {
        self.waiting.take()?.0.map(Entry::Title)
    }

    /// Reads a line, or one of its parts. Places count from the start of `text`.
    pub fn read(&mut self, text: &str, quotes: Option<char>, is_headed: bool) -> Option<Piece> {
        let line = Line::new(text, self.is_numbered);
        let heading = if line.is_blank && line.name.is_empty() { line.comment } else { line.name };
        let section = section(heading);
        let sign = match (line.time, line.number) {
            ("", "") if section != Some(Section::Scramble) && !is_headed => Sign::None,
            ("", _) => Sign::Mark,
            _ => Sign::Form,
        };
        if line.is_blank {
            return self.blank(&line, heading, sign).map(Piece::Entry);
        }
        let is_stray_solution =
            sign == Sign::None && self.may_be_solved && section == Some(Section::Solution);
        if is_stray_solution
            || sign == Sign::None
                && self.last != Last::Gap
                && record::field(line.name) == Some(Field::Comment)
        {
            return Some(Piece::Entry(Entry::title(text)));
        }
        if let Some(solve) = link_field::solve(line.body) {
            let start = solve.start + offset(line.body, text).unwrap_or(0);
            return Some(Piece::Solve(Solve { start, label: line.label(), ..solve }));
        }
        let body = Body::new(&line, quotes, self.layout, text);
        let is_long = |moves: &Scramble| text.contains('\t') || moves.face_turns >= 2 * WHOLE_SCRAMBLE;
        let may_be_row = body.is_unread()
            || body.cube.as_ref().is_err_and(|error| error.problem == Problem::StickersAndMoves)
            || sign == Sign::None && body.sign() >= Sign::Length && body.moves.as_ref().is_some_and(is_long);
        if let Some(solve) =
            timer_row(&line, text).or_else(|| may_be_row.then(|| table::unheaded_row(text))?)
        {
            self.has_marks = true;
            return Some(Piece::Solve(solve));
        }
        if body.is_unread() && is_prose(&line) {
            return body.cube.err().map(|error| Piece::Entry(self.prose(&line, text, error)));
        }
        let (label, earlier) = self.waiting.take().unwrap_or((None, Sign::None));
        self.is_in_stages |= is_first_stage(line.name);
        let named = if line.name.is_empty() || self.is_in_stages { Sign::None } else { Sign::Name };
        let sign = sign.max(earlier).max(named).max(body.sign());
        let mut item = match (puzzle::in_title(line.name), &self.puzzle) {
            (Named::Other(puzzle), _) => other_puzzle(
                ReadError { span: Some(0..line.name.len()), ..puzzle::refusal(puzzle) }
                    .moved(line.name, text),
            ),
            (Named::Nothing, Named::Other(puzzle)) => other_puzzle(puzzle::refusal(puzzle.clone())),
            _ => Item { is_exported: sign == Sign::Form, ..Item::only(body.cube) },
        };
        self.is_titled = std::mem::replace(&mut self.last, Last::Cube) == Last::Words;
        self.is_numbered = !line.number.is_empty();
        self.may_be_solved = section != Some(Section::Solution);
        self.has_marks |= sign == Sign::Form;
        // `E1` would also be a move.
        let words = [line.name, if line.number.starts_with('E') { line.number } else { "" }];
        item.pass_over(words.into_iter().filter(|words| !words.is_empty()).map(excerpt));
        let form = if sign == Sign::Form { TextForm::Timer } else { TextForm::List };
        Some(Piece::Entry(Entry::Cube(item.within(form, label.or_else(|| line.label())), sign)))
    }

    /// A line with no more than a number, a time, a name and a comment.
    fn blank(&mut self, line: &Line, heading: &str, sign: Sign) -> Option<Entry> {
        self.take_title(heading);
        let label = line.label().filter(|_| {
            sign >= Sign::Mark && !(line.number.is_empty() && line.time.is_empty() && line.name.is_empty())
        });
        let unused = label.and_then(|label| self.waiting.replace((Some(label), sign))?.0);
        // A stray `#` makes a comment of a whole cube.
        let comment = Source::with_comments(line.comment);
        let is_cube = comment.chars.len() >= 54 || prose::has_moves(&comment.chars);
        let words = if is_cube { line.comment } else { line.name };
        unused.map(Entry::Title).or_else(|| (!words.is_empty()).then(|| Entry::title(words)))
    }

    fn prose(&mut self, line: &Line, text: &str, error: ReadError) -> Entry {
        let is_figure = !line.name.is_empty() && line.body.contains(|each: char| each.is_ascii_digit());
        let names_part = section(text).is_some() || text.to_ascii_lowercase().contains("scrambles");
        let heads_paragraph = std::mem::replace(&mut self.last, Last::Words) == Last::Gap && self.is_titled;
        let is_title = self.take_title(text) || heads_paragraph || self.has_marks || is_figure || names_part;
        if is_title { Entry::title(text) } else { Entry::words(text, error) }
    }

    /// Whether the title names a puzzle.
    fn take_title(&mut self, title: &str) -> bool {
        let named = puzzle::in_title(title);
        let names_one = named != Named::Nothing;
        self.puzzle = Named::first([named, self.puzzle.clone()]);
        names_one
    }
}

/// The item of a line that a name or a title gives to another puzzle, as an export's field would.
fn other_puzzle(refusal: ReadError) -> Item {
    Item { is_exported: true, ..Item::only(Err(refusal)) }
}

/// A line's cube, without what stands round it.
struct Body {
    cube: Result<PastedCube, ReadError>,
    moves: Option<Scramble>,
    is_quoted: bool,
    length: usize,
}

impl Body {
    fn new(line: &Line, quotes: Option<char>, layout: Option<Layout>, whole: &str) -> Body {
        let strings =
            quotes::strings(line.body).filter(|strings| strings.len() == 1 || are_single_moves(strings));
        let quotes = strings.iter().flatten().map(|quoted| quoted.mark).next().or(quotes);
        let parts =
            strings.map_or(vec![line.body], |strings| strings.iter().map(|quoted| quoted.inside).collect());
        let text = parts.join(" ").replace("\\'", "'");
        let cube =
            if text.trim().is_empty() { Err(Problem::NoCube.into()) } else { single::read(&text, layout) };
        let mut cube = cube.map_err(|error| match parts[..] {
            [part] if part == text => error.moved(part, whole),
            _ => error.problem.into(),
        });
        if let (Ok(cube), Some('\''), [_]) = (&mut cube, quotes, &parts[..]) {
            cube.notes.extend(cube.reading.moves.is_some().then_some(ReadNote::Quoted));
        }
        let moves = Scramble::of(&text).filter(|_| address::find(&text).is_none());
        // A lone word on a line may be a title, or a row of stickers.
        let word = text.trim();
        if let (Ok(cube), Some(Scramble { written: 2..FEWEST_STICKERS, marks: 0, .. })) = (&mut cube, &moves)
        {
            cube.notes.extend((!word.contains(' ')).then(|| ReadNote::WordAsMoves { text: word.into() }));
        }
        Body { cube, moves, is_quoted: quotes.is_some(), length: text.chars().count() }
    }

    /// Whether it is neither a cube, nor moves, nor another puzzle's.
    fn is_unread(&self) -> bool {
        self.moves.is_none() && self.cube.as_ref().is_err_and(|error| !error.problem.names_puzzle())
    }

    fn sign(&self) -> Sign {
        match (&self.moves, &self.cube) {
            _ if self.is_quoted => Sign::Mark,
            (Some(moves), _) if moves.is_closed => Sign::Mark,
            (_, Ok(cube)) if cube.form != TextForm::Moves => Sign::Mark,
            (Some(moves), _) if moves.face_turns >= WHOLE_SCRAMBLE => Sign::Length,
            (None, _) if self.length >= FEWEST_STICKERS => Sign::Length,
            _ => Sign::None,
        }
    }
}

fn are_single_moves(strings: &[Quoted]) -> bool {
    strings.len() > 1
        && strings.iter().all(|quoted| Scramble::of(quoted.inside).is_some_and(|moves| moves.written == 1))
}

/// Whether a line that is no cube has nothing of one either.
fn is_prose(line: &Line) -> bool {
    let body = Source::with_comments(line.body);
    let longest = body.chars.split(|each| !each.is_ascii_alphanumeric()).map(<[char]>::len).max();
    line.number.is_empty()
        && line.time.is_empty()
        && !prose::has_moves(&body.chars)
        && longest < Some(FEWEST_STICKERS)
}

/// The solve of a timer's line that has other fields beside its scramble: `2. 17.42    R U F …    3x3`.
fn timer_row(line: &Line, text: &str) -> Option<Solve> {
    let cells: Vec<&str> = wide_cells(Some(line.body).filter(|_| !line.time.is_empty())?).collect();
    let moves_in = |cell: &str| cell.split_whitespace().filter(|word| Scramble::of(word).is_some()).count();
    // A solution, which is longer, comes after its scramble.
    let whole = cells.iter().position(|cell| record::is_whole_cube(cell));
    let at = whole.or_else(|| (0..cells.len()).rev().max_by_key(|&at| moves_in(cells[at])))?;
    // With single spaces, only the puzzle's name is known to be no mistyped move.
    let named = cells[at].rsplit_once(' ').filter(|(_, last)| puzzle::by_name(last) != Named::Nothing);
    let (scramble, puzzle) = named.unwrap_or((cells[at], ""));
    if cells.len() == 1 && named.is_none() || whole.is_none() && moves_in(scramble) < 3 {
        return None;
    }
    let label = line.label().unwrap_or_default();
    let others = cells[..at].iter().chain(&cells[at + 1..]).copied();
    let fields: Vec<&str> = [scramble, &label, puzzle].into_iter().chain(others).collect();
    Some(record::unnamed_solve(&fields, 0, text, TextForm::Timer))
}

/// The parts of a line between tabs, or gaps of three spaces or more.
fn wide_cells(text: &str) -> impl Iterator<Item = &str> {
    text.split('\t').flat_map(|part| part.split("   ")).map(str::trim).filter(|cell| !cell.is_empty())
}
