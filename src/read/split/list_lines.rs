//! The lines of a list, one by one: bare, numbered, named, quoted or timed.

use super::entry::{Cut, Entry, Sign, Solve};
use super::quotes::{self, Quoted};
use super::records::fields::{self, Field};
use super::records::headerless;
use super::records::link;
use super::titles::Titles;
use crate::read::error::{Problem, ReadError, offset};
use crate::read::item::Item;
use crate::read::layout::Layout;
use crate::read::limits::{FEWEST_STICKERS, WHOLE_SCRAMBLE};
use crate::read::one_cube::read_one_cube;
use crate::read::reading::{PastedCube, ReadNote, TextForm};
use crate::read::syntax::labels::{Section, is_algorithm, is_first_stage, is_stage, section};
use crate::read::syntax::line::{Line, joined};
use crate::read::syntax::notation::Scramble;
use crate::read::syntax::prose;
use crate::read::syntax::puzzle::{self, Named};
use crate::read::syntax::source::Source;
use crate::read::syntax::url;
use crate::text::excerpt;

#[derive(Clone, Copy, Default, PartialEq)]
enum Last {
    #[default]
    Gap,
    Words,
    Cube,
}

/// A number, a time or a name on a line of its own, for the cube under it.
#[derive(Clone)]
struct Waiting {
    label: Option<String>,
    sign: Sign,
    is_numbered: bool,
}

impl Waiting {
    /// What it is if no cube follows. A time is then a solve with no scramble.
    fn unused(self) -> Option<Entry> {
        match self.sign {
            Sign::Record => Some(Entry::Cube(
                Item { label: self.label, ..exported(Problem::NoCube.into()) },
                Sign::Record,
            )),
            _ => self.label.map(Entry::Title),
        }
    }
}

/// What earlier lines say about later ones.
#[derive(Clone, Default)]
pub struct Lines {
    layout: Option<Layout>,
    pub titles: Titles,
    waiting: Option<Waiting>,
    last: Last,
    /// Whether the last cube had a number, and whether it had a title above it.
    is_numbered: bool,
    is_titled: bool,
    /// Whether there have been records, among which a line of words is no attempt at a cube.
    has_records: bool,
    /// Whether the last name or comment was that of a solve's stage, such as `Cross:`. Those part no cubes.
    is_in_stages: bool,
    /// Whether the last cube may have a solution. `Solve 1:` and `Solve 2:` label cubes.
    may_be_solved: bool,
}

impl Lines {
    pub fn new(layout: Option<Layout>) -> Lines {
        Lines { layout, ..Lines::default() }
    }

    /// Notes a row of a table, a JSON record or a reconstruction.
    pub fn skip_record(&mut self) {
        self.has_records = true;
    }

    /// Notes an empty line.
    pub fn skip_gap(&mut self) {
        self.titles.skip_gap();
        self.last = if self.last == Last::Words { Last::Words } else { Last::Gap };
    }

    /// The number or the time that no cube has followed.
    pub fn take_unused_label(&mut self) -> Option<Entry> {
        self.waiting.take()?.unused()
    }

    /// Reads a line, or one of its parts. Places count from the start of `text`. Its own cut comes last.
    pub fn read(&mut self, text: &str, quotes: Option<char>, is_headed: bool) -> Vec<Cut> {
        let line = Line::new(text, self.is_numbered);
        let is_replaced = |waiting: &mut Waiting| {
            waiting.is_numbered && !line.number.is_empty()
                || waiting.sign == Sign::Record && !line.time.is_empty()
        };
        let unused = self.waiting.take_if(is_replaced).and_then(Waiting::unused);
        unused.map(Cut::from).into_iter().chain(self.cut(&line, text, quotes, is_headed)).collect()
    }

    fn cut(&mut self, line: &Line, text: &str, quotes: Option<char>, is_headed: bool) -> Option<Cut> {
        let heading = if line.is_blank && line.name.is_empty() { line.comment } else { line.name };
        let section = section(heading);
        let sign = match (line.time, line.number) {
            ("", "") if section != Some(Section::Scramble) && !is_headed => Sign::None,
            ("", _) => Sign::SetOff,
            _ => Sign::Record,
        };
        if line.is_blank {
            return self.blank(line, heading, sign).map(Cut::from);
        }
        let is_stray_solution = self.may_be_solved && section == Some(Section::Solution);
        let is_comment = self.last != Last::Gap && fields::field(line.name) == Some(Field::Comment);
        if sign == Sign::None && (is_stray_solution || is_comment) {
            return Some(Entry::title(text).into());
        }
        // These events are spelt in the letters of moves.
        if ["3BLD", "4BLD", "5BLD", "MBLD"].contains(&text.trim()) {
            return Some(self.prose(line, text, Problem::NoCube.into()).into());
        }
        if let Some(solve) = link::solve(line.body) {
            let start = solve.start + offset(line.body, text).unwrap_or(0);
            return Some(Cut::Solve(Solve { start, label: line.label(), ..solve }));
        }
        let body = Body::new(line, quotes, self.layout, text);
        if let Some(solve) = headerless::timed(line, text)
            .or_else(|| body.may_be_row(text, sign).then(|| headerless::delimited(text))?)
        {
            self.has_records = true;
            return Some(Cut::Solve(solve));
        }
        if body.is_unread() && is_prose(line) {
            return body.cube.err().map(|error| self.prose(line, text, error).into());
        }
        self.may_be_solved = section != Some(Section::Solution);
        Some(self.cube(line, text, body, sign).into())
    }

    fn cube(&mut self, line: &Line, text: &str, body: Body, sign: Sign) -> Entry {
        let (label, earlier) =
            self.waiting.take().map_or((None, Sign::None), |waiting| (waiting.label, waiting.sign));
        let words = if line.name.is_empty() { line.comment } else { line.name };
        self.is_in_stages =
            is_first_stage(words) || self.is_in_stages && (line.name.is_empty() || is_stage(words));
        let is_named =
            !self.is_in_stages && (!line.name.is_empty() || is_algorithm(words)) || line.has_remark;
        let sign = sign.max(earlier).max(if is_named { Sign::Name } else { Sign::None }).max(body.sign());
        let mut item = match (puzzle::in_title(line.name), self.titles.puzzle_of_line(line)) {
            (Named::Other(puzzle), _) => exported(
                ReadError { span: Some(0..line.name.len()), ..puzzle::refusal(puzzle) }
                    .moved(line.name, text),
            ),
            (Named::Nothing, Named::Other(puzzle)) => exported(puzzle::refusal(puzzle)),
            _ => Item { is_exported: sign == Sign::Record, ..Item::only(body.cube) },
        };
        self.is_titled = std::mem::replace(&mut self.last, Last::Cube) == Last::Words;
        self.is_numbered = !line.number.is_empty();
        self.has_records |= sign == Sign::Record;
        // `E1` would also be a move.
        let words = [line.name, if line.number.starts_with('E') { line.number } else { "" }];
        item.pass_over(words.into_iter().filter(|words| !words.is_empty()).map(excerpt));
        let form = if sign == Sign::Record { TextForm::Timer } else { TextForm::List };
        Entry::Cube(item.within(form, label.or_else(|| line.label())), sign)
    }

    /// A line with no more than a number, a time, a name and a comment.
    fn blank(&mut self, line: &Line, heading: &str, sign: Sign) -> Option<Entry> {
        self.titles.take(heading);
        let has_label = ![line.number, line.time, line.name].concat().is_empty() && sign >= Sign::SetOff;
        if has_label {
            let earlier = self.waiting.take();
            let is_numbered =
                !line.number.is_empty() || earlier.as_ref().is_some_and(|earlier| earlier.is_numbered);
            let (label, sign) =
                earlier.map_or((None, sign), |earlier| (earlier.label, sign.max(earlier.sign)));
            let label =
                joined(&[label, line.label()].map(Option::unwrap_or_default).each_ref().map(String::as_str));
            self.waiting = Some(Waiting { label, sign, is_numbered });
        }
        // A stray `#` makes a comment of a whole cube.
        let comment = Source::with_comments(line.comment);
        let is_cube = comment.chars.len() >= 54 || prose::has_moves(&comment.chars);
        let words = if is_cube { line.comment } else { line.name };
        (!words.is_empty()).then(|| Entry::title(words))
    }

    fn prose(&mut self, line: &Line, text: &str, error: ReadError) -> Entry {
        let is_figure = !line.name.is_empty() && line.body.contains(|each: char| each.is_ascii_digit());
        let names_part = section(text).is_some() || text.to_ascii_lowercase().contains("scrambles");
        let heads_paragraph = std::mem::replace(&mut self.last, Last::Words) == Last::Gap && self.is_titled;
        let is_title =
            self.titles.take(text) || heads_paragraph || self.has_records || is_figure || names_part;
        if is_title { Entry::title(text) } else { Entry::words(text, error) }
    }
}

/// The item of a line that is left out as an export's solve would be: for its puzzle, or for having no scramble.
fn exported(refusal: ReadError) -> Item {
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
            if text.trim().is_empty() { Err(Problem::NoCube.into()) } else { read_one_cube(&text, layout) };
        let mut cube = cube.map_err(|error| match parts[..] {
            [part] if part == text => error.moved(part, whole),
            _ => error.problem.into(),
        });
        if let (Ok(cube), Some('\''), [_]) = (&mut cube, quotes, &parts[..]) {
            cube.notes.extend(cube.reading.moves.is_some().then_some(ReadNote::Quoted));
        }
        let moves = Scramble::of(&text).filter(|_| url::find(&text).is_none());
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

    /// Whether it may be several fields that read as one cube, or as none.
    fn may_be_row(&self, text: &str, sign: Sign) -> bool {
        let is_long = |moves: &Scramble| text.contains('\t') || moves.face_turns >= 2 * WHOLE_SCRAMBLE;
        self.is_unread()
            || self.cube.as_ref().is_err_and(|error| error.problem == Problem::StickersAndMoves)
            || sign != Sign::Record && self.sign() >= Sign::Length && self.moves.as_ref().is_some_and(is_long)
    }

    fn sign(&self) -> Sign {
        match (&self.moves, &self.cube) {
            _ if self.is_quoted => Sign::SetOff,
            (Some(moves), _) if moves.is_closed => Sign::SetOff,
            (_, Ok(cube)) if cube.form != TextForm::Moves => Sign::SetOff,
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
