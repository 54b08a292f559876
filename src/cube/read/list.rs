//! Lists by the line: bare, numbered, quoted, timed, or the rows of a table.

use super::error::{Problem, ReadError, offset};
use super::item::{self, Item, Items};
use super::layout::Layout;
use super::limits::{FEWEST_STICKERS, WHOLE_SCRAMBLE};
use super::line::{Line, Section, lines, section, stretch};
use super::notation::Scramble;
use super::puzzle::{self, Named};
use super::quotes::{self, Quoted};
use super::reading::{PastedCube, ReadNote, TextForm};
use super::source::Source;
use super::stickers::Found;
use super::table::{self, Table};
use super::{address, json, prose, single};
use crate::text::excerpt;

/// What shows that an entry is a cube of its own, from the weakest sign to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// It has no cube: it is a title or a remark.
    Prose,
    /// Nothing does: it may be a part of one scramble.
    None,
    /// It is as long as a whole scramble.
    Length,
    /// It is numbered, quoted, closed by its length, or has every sticker.
    Marked,
    /// It has a time or is a table's row, which no other form has.
    Form,
}

pub struct Entry {
    pub sign: Sign,
    /// Its places count from the start of the line.
    pub item: Item,
    /// The words of prose.
    pub words: String,
    /// Whether those are plainly no attempt at a cube.
    pub is_heading: bool,
}

impl Entry {
    fn new(sign: Sign, item: Item) -> Entry {
        Entry { sign, item, words: String::new(), is_heading: false }
    }

    fn prose(words: &str, is_heading: bool, error: ReadError) -> Entry {
        Entry { sign: Sign::Prose, item: Item::only(Err(error)), words: excerpt(words.trim()), is_heading }
    }
}

/// Reads a list line by line, and keeps what earlier lines say about later ones.
#[derive(Default)]
pub struct Lines {
    layout: Option<Layout>,
    table: Option<Table>,
    /// The other puzzle that the last title named.
    puzzle: Option<String>,
    /// A number, a time or a name on a line of its own, and its sign.
    waiting: Option<(Option<String>, Sign)>,
    is_numbered: bool,
    is_timed: bool,
    /// Whether the lines are a solution of the cube above them.
    in_solution: bool,
    /// Whether the last cube may have one. `Solve 1:` and `Solve 2:` label cubes.
    may_be_solved: bool,
}

impl Lines {
    pub fn new(layout: Option<Layout>) -> Lines {
        Lines { layout, ..Lines::default() }
    }

    /// Whether the next line belongs to `record` too.
    pub fn wants_more(&self, record: &str) -> bool {
        self.table.is_some() && Table::is_open(record)
    }

    /// The entries of a line.
    pub fn read(&mut self, record: &str) -> Vec<Entry> {
        if record.trim().is_empty() {
            self.in_solution = false;
            return Vec::new();
        }
        if self.table.is_none() {
            self.table = Table::headed_by(record);
        }
        match &self.table {
            Some(_) if Table::is_filler(record) => return Vec::new(),
            Some(table) => {
                if let Some(item) = table.row(record, self.layout) {
                    return vec![Entry::new(Sign::Form, item)];
                }
            }
            None => {}
        }
        if let Some(items) = json::recognise(record.trim_end_matches([',', ' ']), self.layout) {
            return items.into_iter().map(|item| Entry::new(Sign::Form, item)).collect();
        }
        let (mut entries, mut weight) = (Vec::new(), Items::of(record));
        for part in parts(record) {
            entries.extend(self.part(&part, record));
            if entries.last().is_some_and(|entry: &Entry| weight.weigh(&entry.item)) {
                entries.push(Entry::new(Sign::Form, Item::only(Err(Problem::TooManyMoves.into()))));
                break;
            }
        }
        entries
    }

    fn part(&mut self, part: &Part, record: &str) -> Option<Entry> {
        let line = Line::new(part.text, self.is_numbered);
        let heading = if line.is_blank && line.name.is_empty() { line.comment } else { line.name };
        let section = section(heading);
        let sign = match (line.time, line.number) {
            ("", "") if section != Some(Section::Scramble) => Sign::None,
            ("", _) => Sign::Marked,
            _ => Sign::Form,
        };
        self.in_solution = sign == Sign::None
            && self.may_be_solved
            && (section == Some(Section::Solution) || self.in_solution && !line.is_blank);
        if self.in_solution {
            return Some(Entry::prose(part.text, true, Problem::NoCube.into()));
        }
        if line.is_blank {
            self.take_title(heading);
            self.waiting = (sign >= Sign::Marked).then(|| (line.label(), sign)).or(self.waiting.take());
            // A stray `#` makes a comment of a whole cube.
            let comment = Source::with_comments(line.comment);
            let is_cube = comment.chars.len() >= 54 || prose::has_moves(&comment.chars);
            let words = if is_cube { line.comment } else { line.name };
            return (!words.is_empty()).then(|| Entry::prose(words, true, Problem::NoCube.into()));
        }
        let body = Body::new(&line, part.quotes, self.layout, record);
        let may_be_row =
            body.is_unread() || sign == Sign::None && body.sign() == Sign::Length && part.text.contains('\t');
        if let Some(item) = may_be_row.then(|| table::unheaded_row(part.text, self.layout)).flatten() {
            return Some(Entry::new(Sign::Form, item));
        }
        if body.is_unread() && is_prose(&line) {
            self.take_title(part.text);
            let is_figure = !line.name.is_empty() && line.body.contains(|each: char| each.is_ascii_digit());
            return body.cube.err().map(|error| Entry::prose(part.text, self.is_timed || is_figure, error));
        }
        let (label, earlier) = self.waiting.take().unwrap_or((None, Sign::None));
        let sign = sign.max(earlier).max(body.sign());
        let cube = match (puzzle::in_title(line.name), &self.puzzle) {
            (Named::Other(puzzle), _) => {
                Err(ReadError { span: Some(0..line.name.len()), ..puzzle::refusal(puzzle) }
                    .moved(line.name, record))
            }
            (Named::Nothing, Some(puzzle)) => Err(puzzle::refusal(puzzle.clone())),
            _ => body.cube,
        };
        self.is_numbered = !line.number.is_empty();
        self.may_be_solved = section != Some(Section::Solution);
        self.is_timed |= sign == Sign::Form;
        let form = if sign == Sign::Form { TextForm::Timer } else { TextForm::List };
        let mut item =
            Item::new(offset(part.text, record).unwrap_or(0), label.or_else(|| line.label()), form, cube);
        // `E1` would also be a move.
        let words = [line.name, if line.number.starts_with('E') { line.number } else { "" }];
        item.pass_over(words.into_iter().filter(|words| !words.is_empty()).map(excerpt));
        Some(Entry::new(sign, item))
    }

    fn take_title(&mut self, title: &str) {
        match puzzle::in_title(title) {
            Named::Other(puzzle) => self.puzzle = Some(puzzle),
            Named::ThisCube => self.puzzle = None,
            Named::Nothing => {}
        }
    }
}

/// A line's cube, without what stands round it.
struct Body {
    cube: Result<PastedCube, ReadError>,
    moves: Option<Scramble>,
    is_quoted: bool,
    length: usize,
}

impl Body {
    fn new(line: &Line, quotes: Option<char>, layout: Option<Layout>, record: &str) -> Body {
        let strings =
            quotes::strings(line.body).filter(|strings| strings.len() == 1 || are_single_moves(strings));
        let quotes = strings.iter().flatten().map(|quoted| quoted.mark).next().or(quotes);
        let parts =
            strings.map_or(vec![line.body], |strings| strings.iter().map(|quoted| quoted.inside).collect());
        let text = parts.join(" ").replace("\\'", "'");
        let mut cube = item::read(&text, None, layout).map_err(|error| match parts[..] {
            [part] if part == text => error.moved(part, record),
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
        let is_unknown = |error: &ReadError| !matches!(error.problem, Problem::OtherPuzzle { .. });
        self.moves.is_none() && self.cube.as_ref().is_err_and(is_unknown)
    }

    fn sign(&self) -> Sign {
        match (&self.moves, &self.cube) {
            _ if self.is_quoted => Sign::Marked,
            (Some(moves), _) if moves.is_closed => Sign::Marked,
            (_, Ok(cube)) if cube.form != TextForm::Moves => Sign::Marked,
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

struct Part<'a> {
    text: &'a str,
    /// The mark that it was quoted in.
    quotes: Option<char>,
}

/// The cubes that share a line: in quotation marks, between bars, or after numbers that count up.
fn parts(record: &str) -> Vec<Part<'_>> {
    let is_cube = |quoted: &Quoted| {
        quoted.inside.len() >= 54 || Scramble::of(quoted.inside).is_some_and(|moves| moves.written > 1)
    };
    if let Some(strings) = quotes::strings(record)
        .filter(|strings| strings.len() > 1 && strings.iter().all(|quoted| !quoted.inside.contains(':')))
    {
        let is_row = record.contains("\";\"");
        if !is_row && strings.iter().any(is_cube) {
            return strings
                .into_iter()
                .map(|quoted| Part { text: quoted.inside, quotes: Some(quoted.mark) })
                .collect();
        }
    }
    let is_whole = |text: &&str| {
        Scramble::of(text).map_or(text.trim().len() == 54, |moves| moves.face_turns >= WHOLE_SCRAMBLE)
    };
    let barred = ['|', ';', ',', '\t'].into_iter().filter(|&bar| record.contains(bar)).find_map(|bar| {
        let texts: Vec<&str> = record.split(bar).filter(|text| !text.trim().is_empty()).collect();
        let wholes = texts.iter().copied().filter(is_whole).count();
        (wholes >= 2 && (bar == '|' || wholes == texts.len())).then_some(texts)
    });
    barred.unwrap_or_else(|| counted(record)).into_iter().map(|text| Part { text, quotes: None }).collect()
}

/// Cuts a line before ` 1. `, ` 2. ` and so on, as when a list has lost its line ends.
fn counted(record: &str) -> Vec<&str> {
    let (mut texts, mut start, mut next) = (Vec::new(), 0, 1);
    let comment = record.find("//").unwrap_or(record.len());
    for word in record[..comment].split(' ') {
        let Some(number) = word.strip_suffix(['.', ')']).and_then(|digits| digits.parse::<u64>().ok()) else {
            continue;
        };
        let at = offset(word, record).unwrap_or(0);
        if number == next || at == 0 {
            texts.push(&record[start..at]);
            (start, next) = (at, number.saturating_add(1));
        }
    }
    texts.push(&record[start..]);
    if texts.len() > 2 || record.contains("csTimer") { texts } else { vec![record] }
}

/// The cubes of a list, or the one cube of a line that only a list would have.
pub fn recognise(text: &str, layout: Option<Layout>) -> Option<Vec<Item>> {
    if text.bytes().all(|each| each.is_ascii_alphabetic()) {
        return None;
    }
    let (mut reader, mut items) = (Lines::new(layout), Items::of(text));
    let (mut signs, mut words): (Vec<Sign>, Vec<String>) = Default::default();
    let mut remaining = lines(text);
    while let Some(mut record) = remaining.next().filter(|_| !items.is_full()) {
        if words.len() > MOST_TITLES {
            return None;
        }
        for _ in 0..MOST_LINES_IN_A_ROW {
            let Some(line) = reader.wants_more(record).then(|| remaining.next()).flatten() else { break };
            record = stretch(text, record, line);
        }
        for Entry { sign, mut item, words: prose, .. } in reader.read(record) {
            if sign == Sign::Prose {
                words.push(prose);
                continue;
            }
            item.start += offset(record, text).unwrap_or(0);
            item.cube = item.cube.map_err(|error| error.moved(record, text));
            if let Ok(cube) = &mut item.cube {
                cube.reading.ignored.splice(..0, words.drain(..));
            }
            signs.push(sign);
            items.push(item);
        }
    }
    if items.all.is_empty() && reader.table.is_some() && Found::of(text).is_none() {
        return Some(vec![Item::only(Err(Problem::NoCube.into()))]);
    }
    items.all.last_mut()?.pass_over(words);
    let least = if layout == Some(Layout::Moves) { Sign::Marked } else { Sign::Length };
    let is_steps = items.all.iter().all(|item| item.weight() == 1);
    let is_unmatched =
        |item: &Item| matches!(item.cube, Err(ReadError { problem: Problem::Unmatched { .. }, .. }));
    let is_list = match (&signs[..], &items.all[..]) {
        // Brackets, quotations and comments may span the lines of one scramble.
        (_, all) if all.iter().any(is_unmatched) && Scramble::of(text).is_some() => false,
        _ if signs.contains(&Sign::Form) => true,
        ([_], [Item { cube: Err(error), .. }]) => matches!(error.problem, Problem::OtherPuzzle { .. }),
        // One line needs this recogniser only for what the notation of moves does not have.
        ([Sign::Marked], [Item { cube: Ok(cube), .. }]) => {
            let moves = &cube.reading.moves;
            moves.is_some() && !single::read(text, layout).is_ok_and(|plain| plain.reading.moves == *moves)
        }
        _ => signs.iter().filter(|&&sign| sign >= least).count() >= 2 && !is_steps,
    };
    is_list.then(|| items.unless_stickers(text))?
}

/// Text with more lines of prose in a row is no list.
const MOST_TITLES: usize = 1000;

/// A quoted cell with more lines than this has lost its closing mark.
pub const MOST_LINES_IN_A_ROW: usize = 20;
