//! Parses the notation of moves.

use super::prose;
use super::sequence::{Amount, Depth, Group, Node, ONCE, Sequence, WrittenMove};
use super::source::{Source, Span};
use crate::cube::{Face, Size, Turn};
use crate::read::error::{Problem, ReadError};
use crate::read::limits::{MAX_NESTING, MIN_STICKERS, min_scramble_turns};
use crate::text::MAX_MOVES;

/// Parsed moves, with the counts that help to tell moves from other text.
#[derive(Default)]
pub struct ParsedMoves {
    pub sequence: Sequence,
    /// How many moves are written, before groups are repeated.
    pub move_count: usize,
    /// How many of those turn one face.
    pub face_turns: usize,
    /// How many primes, numbers and commutators there are. Stickers have none.
    pub modifiers: usize,
    /// The titles and labels that were ignored.
    pub ignored: Vec<Span>,
    /// The long runs of moves with no prime or number: the length and the span of each.
    pub unmodified_runs: Vec<(usize, Span)>,
    /// Whether it has a length such as `(18f*)`, which solvers print after a complete sequence.
    pub has_solver_length: bool,
    /// Whether it has a length of any kind, such as `(18)`.
    pub has_length: bool,
    /// How many quoted strings it has.
    pub quoted_string_count: usize,
}

impl ParsedMoves {
    pub fn parse(source: &Source) -> Result<ParsedMoves, ReadError> {
        let found = ParsedMoves { unmodified_runs: vec![(0, 0..0)], ..ParsedMoves::default() };
        let mut parser =
            Parser { source, at: 0, found, quote: None, has_capitals: prose::has_capital_turns(source) };
        let sequence = parser.sequence(0, Enclosure::None)?;
        if let Some(quote) = parser.quote.or((parser.at < source.chars.len()).then_some(parser.at)) {
            return Err(parser.unmatched(quote));
        }
        Ok(ParsedMoves { sequence, ..parser.found })
    }

    /// Parses `text`. `None` unless it is valid and has at least one move.
    pub fn of(text: &str) -> Option<ParsedMoves> {
        ParsedMoves::parse(&Source::new(text).ok()?).ok().filter(|parsed| parsed.move_count > 0)
    }

    /// Whether it is as long as a whole scramble for `size`. Only the scrambles of a 4×4×4 need more than face turns.
    pub fn is_scramble_for(&self, size: Size) -> bool {
        (if size == Size::Four { self.move_count } else { self.face_turns }) >= min_scramble_turns(size)
    }
}

/// The layers from `first` to `last`, if the largest cube has them.
fn layer_range(first: usize, last: usize) -> Option<Depth> {
    ((1..=last).contains(&first) && last <= Size::Four.layers())
        .then_some(Depth::Layers(first as u8, last as u8))
}

/// Whether `text` is exactly one move.
pub fn is_single_move(text: &str) -> bool {
    ParsedMoves::of(text).is_some_and(|moves| moves.move_count == 1)
}

/// The time that a smart cube logs after the move that ends at `at`: `R@120`, `R[120]`, `R(120)` or `R:120`. Returns
/// the span of its number, and the position after it.
pub fn timestamp(source: &Source, at: usize) -> Option<(Span, usize)> {
    let (time, mut end) = source.number(at + 1);
    if let ('.', (Some(_), fraction_end)) = (source.at(end), source.number(end + 1)) {
        end = fraction_end;
    }
    // One small digit may be meant as an amount.
    let may_be_amount = time? < 10 && time != Some(0) && end == at + 2;
    let after = match source.at(at) {
        '@' => Some(end),
        '[' => (source.at(end) == ']').then_some(end + 1),
        ':' if !may_be_amount && !source.at(end).is_ascii_alphabetic() => Some(end),
        '(' if !may_be_amount => (source.at(end) == ')').then_some(end + 1),
        _ => None,
    };
    Some((at + 1..end, after?))
}

/// The brackets around a sequence, which decide what commas and quotation marks mean.
#[derive(Clone, Copy, PartialEq)]
enum Enclosure {
    /// Nothing, or round or curly brackets: a comma is a separator.
    None,
    /// Square brackets: a comma makes a commutator.
    Square,
    /// A program's list of strings: `["R", "U'"]` or `['R', "U'"]`.
    List,
}

struct Parser<'a> {
    source: &'a Source<'a>,
    at: usize,
    found: ParsedMoves,
    /// Whether the text has moves in capitals. If so, a lower-case word is prose and not moves.
    has_capitals: bool,
    /// Where the open quotation starts.
    quote: Option<usize>,
}

impl Parser<'_> {
    /// Reads up to the end of the text, a closing bracket, or a divider in square brackets.
    fn sequence(&mut self, depth: usize, enclosure: Enclosure) -> Result<Sequence, ReadError> {
        let source = self.source;
        let mut sequence = Sequence::default();
        while self.at < source.chars.len() {
            let start = self.at;
            if depth == 0 && self.skip_prose(&sequence) {
                continue;
            }
            if let Some(end) = prose::key(source, start)
                .filter(|_| enclosure == Enclosure::List && self.found.move_count == 0)
            {
                self.found.ignored.push(start + 1..end - 2);
                self.at = end;
                continue;
            }
            if let Some(end) = prose::piece_cycle(source, start) {
                return Err(source.error(start..end, Problem::PieceCycle { text: source.quote(start..end) }));
            }
            let node = match source.at(start) {
                ')' | ']' | '}' => break,
                ',' | ':' | ';' if enclosure == Enclosure::Square => break,
                ':' => return Err(self.misplaced(start)),
                '^' if depth == 0 && source.at(start + 1) == '(' => self.inverse_side()?,
                '(' | '[' | '{' => self.bracketed(depth + 1)?,
                '0'..='9' | 'A'..='Z' | 'a'..='z' => self.single_move()?,
                _ => {
                    self.separator(enclosure)?;
                    None
                }
            };
            node.into_iter().for_each(|node| sequence.push(node));
            if sequence.length > MAX_MOVES {
                return Err(source.error(start..self.at, Problem::TooManyMoves));
            }
        }
        Ok(sequence)
    }

    /// Skips a title, a label, a step number or a solver's length note, if one starts here.
    fn skip_prose(&mut self, before: &Sequence) -> bool {
        let heading = prose::heading(self.source, self.at, self.found.move_count == 0);
        let without_colon = |end| end - usize::from(matches!(self.source.before(end), ':' | '='));
        self.found.ignored.extend(heading.map(|end| self.at..without_colon(end)));
        let note = prose::length_note(self.source, self.at, [before.length, before.nodes.len()]);
        self.found.has_length |= note.is_some();
        self.found.has_solver_length |=
            note.is_some() && matches!(self.source.at(self.source.number(self.at + 1).1), 'f' | 'q');
        let end = heading.or_else(|| prose::step_number(self.source, self.at)).or(note);
        self.at = end.unwrap_or(self.at);
        end.is_some()
    }

    fn separator(&mut self, enclosure: Enclosure) -> Result<(), ReadError> {
        let (source, start) = (self.source, self.at);
        let mark = source.at(start);
        self.at += 1;
        match mark {
            '-' | '+' if prose::is_sign(source, start) => {
                let span = start..start + 2;
                return Err(source.error(span.clone(), Problem::SignBeforeMove { text: source.quote(span) }));
            }
            // A dash directly after a move is a prime, and `amount` has already read it.
            ' ' | '\n' | ',' | ';' | '.' | '_' | '|' | '/' | '\\' | '>' | '-' | '+' | '~' | '*' => {}
            // A single `=` between moves says that two sequences are equal, so they must not be joined.
            '=' if self.found.move_count == 0
                || matches!(source.at(self.at), '=' | '>')
                || source.before(start) == '=' => {}
            '#' if prose::step_number(source, self.at).is_some() => {}
            '#' => {
                return Err(self.not_a_move(start..source.skip(self.at, |each| each.is_ascii_alphanumeric())));
            }
            '`' if source.has(start, "```") => self.at += 2,
            _ if self.quote.is_some_and(|quote| source.at(quote) == mark) => {
                self.quote = None;
                self.found.quoted_string_count += 1;
            }
            '"' | '`' if self.quote.is_none() && !source.before(start).is_ascii_alphanumeric() => {
                self.quote = Some(start);
            }
            '\'' if self.quote.is_none() && enclosure == Enclosure::List => self.quote = Some(start),
            '\'' | '`' | '^' => return Err(self.lone_suffix(start..self.at)),
            _ => return Err(self.not_a_move(start..source.skip(self.at, |each| !each.is_ascii()))),
        }
        Ok(())
    }

    /// `^(R U)`: moves made on the inverse of the cube.
    fn inverse_side(&mut self) -> Result<Option<Node>, ReadError> {
        let start = self.at;
        self.at += 1;
        self.found.modifiers += 1;
        let mut inner = Sequence::default();
        self.bracketed(1)?.into_iter().for_each(|node| inner.push(node));
        Ok(Some(Node::Group(Box::new(Group::InverseSide(inner, start..self.at)), ONCE)))
    }

    fn bracketed(&mut self, depth: usize) -> Result<Option<Node>, ReadError> {
        let (source, open) = (self.source, self.at);
        let is_square = source.at(open) == '[';
        self.at += 1;
        if let Some(face) = self.bracketed_rotation().filter(|_| is_square) {
            self.at += 1;
            let inner = self.amount()?;
            self.at += 1;
            let outer = self.amount()?;
            self.found.modifiers += 1;
            let amount =
                Amount { times: inner.times % 4 * outer.times, inverse: inner.inverse != outer.inverse };
            return Ok(self.move_node(face, Depth::Whole, amount, open));
        }
        let enclosure = match source.at(source.skip(self.at, |each| matches!(each, ' ' | '\n'))) {
            '"' | '\'' => Enclosure::List,
            _ if is_square && !prose::is_list_of_moves(source, self.at) => Enclosure::Square,
            _ => Enclosure::None,
        };
        let group = self.group(depth, enclosure)?;
        if !matches!((source.at(open), source.at(self.at)), ('(', ')') | ('[', ']') | ('{', '}')) {
            let is_divider = matches!(source.at(self.at), ',' | ':' | ';');
            return Err(if is_divider { self.misplaced(self.at) } else { self.unmatched(open) });
        }
        self.at += 1;
        self.refuse_times_x(2)?;
        let close = self.at;
        // `x 3`, with a space, is a repeat count and not a rotation.
        let sign = source.after_spaces(close);
        if source.has(sign, "x ") && source.at(source.after_spaces(sign + 1)).is_ascii_digit() {
            self.at = source.after_spaces(sign + 1);
        }
        let amount = self.amount()?;
        let group = match group {
            Group::Plain(all)
                if source.at(open) == '(' && self.at == close && enclosure == Enclosure::None =>
            {
                Group::Round(all, open..close)
            }
            other => other,
        };
        Ok(Some(Node::Group(Box::new(group), amount)))
    }

    /// The face of `[r]` or `[u']`, an older way to turn the whole cube.
    fn bracketed_rotation(&self) -> Option<Face> {
        let letter = self.source.at(self.at);
        let end = self.source.skip(self.at + 1, |each| matches!(each, '1'..='3' | '\''));
        let is_alone = self.source.at(end) == ']'
            && matches!(
                self.source.chars.get(self.at + 1..end)?,
                [] | [_] | ['1'..='3', '\''] | ['\'', '1'..='3']
            );
        Face::from_letter(letter.to_ascii_uppercase()).filter(|_| letter.is_ascii_lowercase() && is_alone)
    }

    /// Parses the text between two brackets. `[F: R, U]` is short for `[F: [R, U]]`.
    fn group(&mut self, depth: usize, enclosure: Enclosure) -> Result<Group, ReadError> {
        if depth > MAX_NESTING {
            return Err(self.source.error(self.at - 1..self.at, Problem::NestedTooDeep));
        }
        let first = self.sequence(depth, enclosure)?;
        self.after_divider(first, depth)
    }

    fn after_divider(&mut self, first: Sequence, depth: usize) -> Result<Group, ReadError> {
        let divider = self.at;
        if !matches!(self.source.at(divider), ',' | ':') {
            return Ok(Group::Plain(first));
        }
        self.at += 1;
        self.found.modifiers += 1;
        let mut second = self.sequence(depth, Enclosure::Square)?;
        if self.at < self.source.chars.len() && (first.length == 0 || second.length == 0) {
            return Err(self.misplaced(divider));
        }
        if self.source.at(divider) == ',' {
            return Ok(Group::Commutator(first, second));
        }
        if self.source.at(self.at) == ',' {
            let node = Node::Group(Box::new(self.after_divider(second, depth)?), ONCE);
            second = Sequence::default();
            second.push(node);
        }
        Ok(Group::Conjugate(first, second))
    }

    /// Refuses `(R U)x2` and `R U x6`, which may mean a repeat or a rotation.
    fn refuse_times_x(&self, minimum: usize) -> Result<(), ReadError> {
        let start = self.source.after_spaces(self.at);
        let (times, end) = self.source.number(start + 1);
        match times {
            Some(times)
                if times >= minimum
                    && self.source.has(start, "x")
                    && !matches!(self.source.at(end), '\'' | '`') =>
            {
                Err(self.source.error(start..end, Problem::RepeatOrRotation { times: times as u32 }))
            }
            _ => Ok(()),
        }
    }

    fn single_move(&mut self) -> Result<Option<Node>, ReadError> {
        let (source, start) = (self.source, self.at);
        if let Some(end) = prose::word_of_move_letters(source, start, self.has_capitals) {
            return Err(self.not_a_move(start..end));
        }
        let follows_dot = source.chars[..start].iter().rfind(|&&each| each != ' ') == Some(&'.');
        if self.found.move_count > 0 && !follows_dot {
            self.refuse_times_x(3)?;
        }
        let (layer, mut at) = source.number(start);
        let range = (source.at(at) == '-').then(|| source.number(at + 1)).filter(|_| layer.is_some());
        let last_layer = range.and_then(|(last, end)| last.inspect(|_| at = end));
        let letter = source.at(at);
        self.at = at + 1;
        let (face, depth) = match letter.to_ascii_uppercase() {
            'M' => (Face::L, Depth::Slice),
            'E' => (Face::D, Depth::Slice),
            'S' => (Face::F, Depth::Slice),
            'X' => (Face::R, Depth::Whole),
            'Y' => (Face::U, Depth::Whole),
            'Z' => (Face::F, Depth::Whole),
            upper => match (Face::from_letter(upper), source.at(self.at)) {
                (Some(face), suffix @ ('w' | 'W' | 'v')) => {
                    self.at += 1;
                    (face, if suffix == 'v' { Depth::Whole } else { Depth::WIDE })
                }
                (Some(face), _) => (face, if upper == letter { Depth::FACE } else { Depth::WIDE }),
                (None, _) if layer.is_some() => return Err(self.lone_suffix(start..at)),
                (None, _) => return Err(self.not_a_move(prose::word_around(source, start))),
            },
        };
        self.found.modifiers += usize::from(layer.is_some() || self.at > at + 1);
        let amount = self.amount()?;
        self.track_bare_run(start);
        // `3R` is the third layer, `3Rw` the first three, and `2-3Rw` the second and the third.
        let depth = match (layer, last_layer, depth) {
            (None, ..) => Some(depth),
            (Some(_), _, Depth::Slice | Depth::Whole) => return Err(self.lone_suffix(start..at)),
            (Some(first), Some(last), _) => layer_range(first, last),
            (Some(last), None, Depth::WIDE) => layer_range(1, last),
            (Some(only), None, _) => layer_range(only, only),
        };
        let depth = depth.ok_or_else(|| {
            source.error(
                start..self.at,
                Problem::NoSuchLayer { text: source.quote(start..self.at), size: None },
            )
        })?;
        let node = self.move_node(face, depth, amount, start);
        if let Some((_, end)) = timestamp(source, self.at) {
            self.found.modifiers += 1;
            self.at = end;
        }
        Ok(node)
    }

    /// Adds the move just read to the last bare run, or ends that run.
    fn track_bare_run(&mut self, start: usize) {
        let Some((count, span)) = self.found.unmodified_runs.last_mut() else { return };
        if self.at == start + 1 {
            *span = if *count == 0 { start } else { span.start }..self.at;
            *count += 1;
        } else if *count < MIN_STICKERS {
            *count = 0;
        } else {
            self.found.unmodified_runs.push((0, 0..0));
        }
    }

    fn move_node(&mut self, face: Face, depth: Depth, amount: Amount, start: usize) -> Option<Node> {
        self.found.move_count += 1;
        self.found.face_turns += usize::from(depth == Depth::FACE);
        let quarters = (amount.times % 4 * if amount.inverse { 3 } else { 1 } % 4) as u8;
        (quarters > 0).then(|| Node::Move(WrittenMove::new(Turn::new(face, quarters), depth, start..self.at)))
    }

    /// At most one number and one prime, in either order; the number may follow `*` or `^`.
    fn amount(&mut self) -> Result<Amount, ReadError> {
        let (source, start) = (self.source, self.at);
        let sign = source.after_spaces(start);
        if matches!(source.at(sign), '*' | '^') {
            let next = source.after_spaces(sign + 1);
            if source.at(next + usize::from(source.at(next) == '-')).is_ascii_digit() {
                self.at = next;
            }
        }
        let early = self.prime()?;
        if early && matches!(source.at(self.at), '*' | '^') && source.at(self.at + 1).is_ascii_digit() {
            self.at += 1;
        }
        let (times, end) = source.number(self.at);
        if times.is_some_and(|times| times > MAX_MOVES) {
            return Err(source.error(self.at..end, Problem::TooManyMoves));
        }
        self.at = end;
        let inverse = early || self.prime()?;
        self.found.modifiers += usize::from(self.at > start);
        Ok(Amount { times: times.unwrap_or(1), inverse })
    }

    fn prime(&mut self) -> Result<bool, ReadError> {
        let (source, at) = (self.source, self.at);
        let is_prime = match (source.at(at), source.at(at + 1)) {
            (mark, _) if self.quote.is_some_and(|quote| source.at(quote) == mark) => false,
            ('-', '-' | '>') => false,
            ('-', next) if next.is_ascii_alphabetic() || matches!(next, '(' | '[') => {
                return Err(source.error(at..at + 1, Problem::DashOrPrime));
            }
            (mark, _) => matches!(mark, '\'' | '`' | '-' | 'i' | 'I'),
        };
        self.at += usize::from(is_prime);
        Ok(is_prime)
    }

    fn not_a_move(&self, span: Span) -> ReadError {
        self.source.error(span.clone(), Problem::NotAMove { text: self.source.quote(span) })
    }

    fn lone_suffix(&self, span: Span) -> ReadError {
        self.source.error(span.clone(), Problem::LoneSuffix { text: self.source.quote(span) })
    }

    fn unmatched(&self, at: usize) -> ReadError {
        self.source.error(at..at + 1, Problem::Unmatched { text: self.source.quote(at..at + 1) })
    }

    fn misplaced(&self, at: usize) -> ReadError {
        self.source.error(at..at + 1, Problem::MisplacedDivider { text: self.source.quote(at..at + 1) })
    }
}
