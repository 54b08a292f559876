//! Reads the lines of a list one by one: bare, numbered, named, quoted or timed.

use super::entry::{Chunk, Entry, Evidence, Solve};
use super::look_ahead::has_all_stickers;
use super::quotes::{self, Quoted};
use super::records::fields::{self, Field};
use super::records::headerless;
use super::records::link;
use super::titles::Titles;
use crate::cube::Size;
use crate::read::error::{Problem, ReadError, offset};
use crate::read::item::Item;
use crate::read::limits::{MIN_SCRAMBLE_TURNS, MIN_STICKERS};
use crate::read::one_cube::read_one_cube;
use crate::read::options::ReadOptions;
use crate::read::reading::{PastedCube, ReadNote, TextForm};
use crate::read::syntax::cube_text::CubeText;
use crate::read::syntax::labels::{Section, is_algorithm, is_first_stage, is_stage, section};
use crate::read::syntax::line::{Line, join_label};
use crate::read::syntax::notation::{ParsedMoves, is_single_move};
use crate::read::syntax::prose;
use crate::read::syntax::puzzle::{self, Puzzle};
use crate::read::syntax::source::Source;
use crate::read::syntax::url;
use crate::text::excerpt;

#[derive(Clone, Copy, Default, PartialEq)]
enum PreviousLine {
    #[default]
    Blank,
    Words,
    Cube,
}

/// A number, a time or a name on a line of its own, which labels the next cube.
#[derive(Clone)]
struct PendingLabel {
    label: Option<String>,
    evidence: Evidence,
    is_numbered: bool,
}

impl PendingLabel {
    /// The entry to report if no cube follows. A time then counts as a solve with no scramble.
    fn unused(self) -> Option<Entry> {
        match self.evidence {
            Evidence::Record => Some(Entry::Cube(
                Item { label: self.label, ..left_out_item(Problem::NoCube.into()) },
                Evidence::Record,
            )),
            _ => self.label.map(Entry::Title),
        }
    }
}

/// Reads lines, and remembers what earlier lines imply for later ones.
#[derive(Clone, Default)]
pub struct ListLines {
    options: ReadOptions,
    pub titles: Titles,
    pending: Option<PendingLabel>,
    previous: PreviousLine,
    /// Whether the last cube had a number, and whether it had a title above it.
    is_numbered: bool,
    is_titled: bool,
    /// Whether a record has been seen. After that, a line of words is a title and not a mistyped cube.
    has_records: bool,
    /// Whether the last name or comment was a stage of a solve, such as `Cross:`. A stage does not start a new cube.
    is_in_stages: bool,
    /// Whether a solution may follow the last cube. False after `Solve 1:`, so that `Solve 2:` labels a cube too.
    may_be_solved: bool,
}

impl ListLines {
    pub fn new(options: ReadOptions) -> ListLines {
        ListLines { options, ..ListLines::default() }
    }

    /// The size that the caller or the last title gives to bare moves.
    pub fn size(&self) -> Option<Size> {
        self.options.with_named_size(self.titles.size()).size()
    }

    /// Notes a row of a table, a JSON record or a reconstruction.
    pub fn note_record(&mut self) {
        self.has_records = true;
    }

    /// Notes an empty line.
    pub fn note_blank_line(&mut self) {
        self.titles.note_blank_line();
        self.previous =
            if self.previous == PreviousLine::Words { PreviousLine::Words } else { PreviousLine::Blank };
    }

    /// Takes the pending label that no cube followed.
    pub fn take_unused_label(&mut self) -> Option<Entry> {
        self.pending.take()?.unused()
    }

    /// Reads a line, or a part of one. Positions count from the start of `text`. The last chunk is the line's own.
    pub fn read(&mut self, text: &str, quotes: Option<char>, has_scramble_heading: bool) -> Vec<Chunk> {
        let line = Line::new(text, self.is_numbered);
        let is_replaced = |pending: &mut PendingLabel| {
            pending.is_numbered && !line.number.is_empty()
                || pending.evidence == Evidence::Record && !line.time.is_empty()
        };
        let unused = self.pending.take_if(is_replaced).and_then(PendingLabel::unused);
        unused
            .map(Chunk::from)
            .into_iter()
            .chain(self.read_line(&line, text, quotes, has_scramble_heading))
            .collect()
    }

    fn read_line(
        &mut self,
        line: &Line,
        text: &str,
        quotes: Option<char>,
        has_scramble_heading: bool,
    ) -> Option<Chunk> {
        let heading = if line.is_blank && line.name.is_empty() { line.comment } else { line.name };
        let section = section(heading);
        let evidence = match (line.time, line.number) {
            ("", "") if section != Some(Section::Scramble) && !has_scramble_heading => Evidence::None,
            ("", _) => Evidence::Delimited,
            _ => Evidence::Record,
        };
        if line.is_blank {
            return self.label_line(line, heading, evidence).map(Chunk::from);
        }
        let is_stray_solution = self.may_be_solved && section == Some(Section::Solution);
        let is_comment =
            self.previous != PreviousLine::Blank && fields::field(line.name) == Some(Field::Comment);
        if evidence == Evidence::None && (is_stray_solution || is_comment) {
            return Some(Entry::title(text).into());
        }
        // These event names would also parse as moves.
        if ["3BLD", "4BLD", "5BLD", "MBLD"].contains(&text.trim()) {
            return Some(self.prose(line, text, Problem::NoCube.into()).into());
        }
        if let Some(solve) = link::solve(line.body) {
            let start = solve.start + offset(line.body, text).unwrap_or(0);
            return Some(Chunk::Solve(Solve { start, label: line.label(), ..solve }));
        }
        let puzzle = self.titles.puzzle_of_line(line);
        let body = LineCube::new(line, quotes, self.options.with_named_size(puzzle.size()), text);
        if let Some(solve) = headerless::timed(line, text)
            .or_else(|| body.may_be_row(text, evidence).then(|| headerless::delimited(text))?)
        {
            self.has_records = true;
            return Some(Chunk::Solve(solve));
        }
        if body.is_unreadable() && is_prose(line) {
            return body.cube.err().map(|error| self.prose(line, text, error).into());
        }
        self.may_be_solved = section != Some(Section::Solution);
        Some(self.cube(line, text, body, puzzle, evidence).into())
    }

    fn cube(&mut self, line: &Line, text: &str, body: LineCube, puzzle: Puzzle, evidence: Evidence) -> Entry {
        let (label, earlier) =
            self.pending.take().map_or((None, Evidence::None), |pending| (pending.label, pending.evidence));
        let words = if line.name.is_empty() { line.comment } else { line.name };
        // A stage's name comes once, so a second `2x2x2:` names the puzzle.
        let repeats_size = self.is_in_stages && puzzle::from_title(line.name).size() == Some(Size::Two);
        self.is_in_stages =
            is_first_stage(words) || self.is_in_stages && (line.name.is_empty() || is_stage(words));
        let is_named = !self.is_in_stages && (!line.name.is_empty() || is_algorithm(words))
            || line.has_trailing_remark
            || repeats_size;
        let evidence = evidence
            .max(earlier)
            .max(if is_named { Evidence::Name } else { Evidence::None })
            .max(body.evidence);
        self.titles.note_cube(line);
        let mut item = match puzzle {
            Puzzle::Other(puzzle) if puzzle::from_title(line.name) != Puzzle::Unnamed => left_out_item(
                ReadError { span: Some(0..line.name.len()), ..puzzle::unsupported(puzzle) }
                    .relative_to(line.name, text),
            ),
            Puzzle::Other(puzzle) => left_out_item(puzzle::unsupported(puzzle)),
            named => Item {
                is_exported: evidence == Evidence::Record,
                named_size: named.size(),
                ..Item::new(body.cube)
            },
        };
        self.is_titled = std::mem::replace(&mut self.previous, PreviousLine::Cube) == PreviousLine::Words;
        self.is_numbered = !line.number.is_empty();
        self.has_records |= evidence == Evidence::Record;
        // `E1` would also be a move.
        let words = [line.name, if line.number.starts_with('E') { line.number } else { "" }];
        item.ignore_words(words.into_iter().filter(|words| !words.is_empty()).map(excerpt));
        let form = if evidence == Evidence::Record { TextForm::Timer } else { TextForm::List };
        Entry::Cube(item.with_form(form, label.or_else(|| line.label())), evidence)
    }

    /// Reads a line that has no cube: at most a number, a time, a name and a comment.
    fn label_line(&mut self, line: &Line, heading: &str, evidence: Evidence) -> Option<Entry> {
        self.titles.read_title(heading);
        let has_label =
            ![line.number, line.time, line.name].concat().is_empty() && evidence >= Evidence::Delimited;
        if has_label {
            let earlier = self.pending.take();
            let is_numbered =
                !line.number.is_empty() || earlier.as_ref().is_some_and(|earlier| earlier.is_numbered);
            let (label, evidence) =
                earlier.map_or((None, evidence), |earlier| (earlier.label, evidence.max(earlier.evidence)));
            let label = join_label(
                &[label, line.label()].map(Option::unwrap_or_default).each_ref().map(String::as_str),
            );
            self.pending = Some(PendingLabel { label, evidence, is_numbered });
        }
        // A stray `#` can comment out a whole cube, so report such a comment.
        let comment = Source::with_comments(line.comment);
        let is_cube = comment.chars.len() >= Size::Three.stickers()
            || has_all_stickers(&CubeText::new(line.comment))
            || prose::has_moves(&comment.chars);
        let words = if is_cube { line.comment } else { line.name };
        (!words.is_empty()).then(|| Entry::title(words))
    }

    fn prose(&mut self, line: &Line, text: &str, error: ReadError) -> Entry {
        let is_statistic = !line.name.is_empty() && line.body.contains(|each: char| each.is_ascii_digit());
        let names_part = section(text).is_some() || text.to_ascii_lowercase().contains("scrambles");
        let heads_paragraph = std::mem::replace(&mut self.previous, PreviousLine::Words)
            == PreviousLine::Blank
            && self.is_titled;
        let is_title =
            self.titles.read_title(text) || heads_paragraph || self.has_records || is_statistic || names_part;
        if is_title { Entry::title(text) } else { Entry::words(text, error) }
    }
}

/// An item that is of another puzzle or has no scramble. It is marked as exported, so that the list leaves it out.
fn left_out_item(error: ReadError) -> Item {
    Item { is_exported: true, ..Item::new(Err(error)) }
}

/// The cube on a line, without the line's number, time and name.
struct LineCube {
    cube: Result<PastedCube, ReadError>,
    /// How many face turns it has. `None` if it is not moves.
    face_turns: Option<usize>,
    evidence: Evidence,
}

impl LineCube {
    fn new(line: &Line, quotes: Option<char>, options: ReadOptions, whole: &str) -> LineCube {
        let are_moves = |strings: &[Quoted]| {
            strings.len() > 1 && strings.iter().all(|quoted| is_single_move(quoted.inside))
        };
        let strings = quotes::strings(line.body).filter(|strings| strings.len() == 1 || are_moves(strings));
        let quotes = strings.iter().flatten().map(|quoted| quoted.mark).next().or(quotes);
        let parts =
            strings.map_or(vec![line.body], |strings| strings.iter().map(|quoted| quoted.inside).collect());
        let text = parts.join(" ").replace("\\'", "'");
        let cube_text = CubeText::new(&text);
        let cube = if text.trim().is_empty() {
            Err(Problem::NoCube.into())
        } else {
            read_one_cube(&cube_text, options)
        };
        let mut cube = cube.map_err(|error| match parts[..] {
            [part] if part == text => error.relative_to(part, whole),
            _ => error.problem.into(),
        });
        if let (Ok(cube), Some('\''), [_]) = (&mut cube, quotes, &parts[..]) {
            cube.notes.extend(cube.reading.moves.is_some().then_some(ReadNote::Quoted));
        }
        let moves = cube_text.moves().filter(|_| url::find(&text).is_none());
        // A lone word on a line may be a title, or a row of stickers.
        let word = text.trim();
        if let (Ok(cube), Some(ParsedMoves { move_count: 2..MIN_STICKERS, modifiers: 0, .. })) =
            (&mut cube, moves)
        {
            cube.notes.extend((!word.contains(' ')).then(|| ReadNote::WordAsMoves { text: word.into() }));
        }
        let evidence = match (moves, &cube) {
            _ if quotes.is_some() => Evidence::Delimited,
            (Some(moves), _) if moves.has_solver_length => Evidence::Delimited,
            (_, Ok(cube)) if cube.form != TextForm::Moves => Evidence::Delimited,
            (Some(moves), _) if moves.is_scramble_for(options.size().unwrap_or_default()) => Evidence::Length,
            (None, _) if text.chars().count() >= MIN_STICKERS => Evidence::Length,
            _ => Evidence::None,
        };
        LineCube { cube, face_turns: moves.map(|moves| moves.face_turns), evidence }
    }

    /// Whether it is not a cube, not moves, and not another puzzle's scramble.
    fn is_unreadable(&self) -> bool {
        self.face_turns.is_none() && self.cube.as_ref().is_err_and(|error| !error.problem.names_puzzle())
    }

    /// Whether the line may be a table row, whose fields were wrongly read together.
    fn may_be_row(&self, text: &str, evidence: Evidence) -> bool {
        let is_long = |turns| text.contains('\t') || turns >= 2 * MIN_SCRAMBLE_TURNS;
        self.is_unreadable()
            || self.cube.as_ref().is_err_and(|error| error.problem == Problem::StickersAndMoves)
            || evidence != Evidence::Record
                && self.evidence >= Evidence::Length
                && self.face_turns.is_some_and(is_long)
    }
}

/// Whether a line that failed to read as a cube does not even resemble one.
fn is_prose(line: &Line) -> bool {
    let body = Source::with_comments(line.body);
    let longest = body.chars.split(|each| !each.is_ascii_alphanumeric()).map(<[char]>::len).max();
    line.number.is_empty()
        && line.time.is_empty()
        && !prose::has_moves(&body.chars)
        && longest < Some(MIN_STICKERS)
}
