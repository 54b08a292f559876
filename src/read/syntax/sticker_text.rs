//! A cube given as stickers, and how to tell stickers from moves when both are written in the same letters.

use super::notation::Scramble;
use super::puzzle;
use super::source::{Source, Span};
use super::sticker_filter::{Label, Sheet};
use super::vocabulary::Meaning;
use super::words::{Symbol, tally, words};
use crate::cube::Face;
use crate::read::error::{Problem, ReadError};
use crate::read::layout::Layout;
use crate::read::limits::{ABOUT_A_CUBE, FEWEST_STICKERS};
use crate::read::parse::stickers;
use crate::read::reading::{PastedCube, TextForm};
use crate::text::MAX_MOVES;

/// The stickers of a text.
pub struct Found<'a> {
    source: Source<'a>,
    sheet: Sheet,
}

impl<'a> Found<'a> {
    /// Takes the text for stickers, whatever it looks like.
    pub fn anyway(source: &Source<'a>) -> Found<'a> {
        let source = without_python(source);
        let mut sheet = Sheet::find(&source);
        if sheet.labels.is_empty() && sheet.symbols.len() == 54 && sheet.shape().is_none() {
            sheet.labels = commented_labels(&source, &sheet);
        }
        Found { source, sheet }
    }

    /// The stickers, if the text is those rather than moves. `scramble` is how it parses as moves.
    pub fn rather_than(source: &Source<'a>, scramble: &Result<Scramble, ReadError>) -> Option<Found<'a>> {
        match scramble {
            Ok(scramble) if scramble.marks > 2 && scramble.ignored.is_empty() => return None,
            Err(error) if error.problem == Problem::NestedTooDeep => return None,
            _ => {}
        }
        let found = Found::anyway(source);
        let (sheet, count) = (&found.sheet, found.count());
        let is_near = (53..=56).contains(&count);
        let repeats = found.repeats();
        let is_stickers = match scramble {
            Ok(scramble) if scramble.marks == 0 && scramble.written >= FEWEST_STICKERS => true,
            // A scramble neither turns one face twice running nor uses each exactly four times.
            Ok(scramble) if found.other_size() == Some(2) => scramble.marks == 0 && repeats > 0,
            Err(_) if found.other_size() == Some(2) => found.marks() == 0,
            // A cube with a stray digit or prime in it is about 54 long and, unlike a scramble, repeats letters.
            Ok(scramble) if scramble.ignored.is_empty() => is_near && repeats >= 3 && sheet.strays() <= 2,
            // Far fewer symbols than moves: the groups are what is too large.
            Err(error) if error.problem == Problem::TooManyMoves && count <= MAX_MOVES => false,
            _ => {
                count >= FEWEST_STICKERS
                    && sheet.strays() * 4 <= count
                    && found.marks() <= if is_near { 2 } else { 0 }
            }
        };
        // Symbols that mix letters and digits look like marked moves, but a whole cube of them is a cube.
        let is_whole =
            scramble.is_err() && count == 54 && sheet.strays() == 0 && !source.chars.contains(&'\'');
        (is_stickers || is_whole).then_some(found)
    }

    /// The stickers, if `text` is those.
    pub fn of(text: &'a str) -> Option<Found<'a>> {
        let source = Source::new(text).ok()?;
        Found::rather_than(&source, &Scramble::parse(&source))
    }

    pub fn count(&self) -> usize {
        self.sheet.symbols.len()
    }

    /// Whether they are likelier the rows of one cube, perhaps miscounted, than many short scrambles.
    pub fn are_rows(&self) -> bool {
        ABOUT_A_CUBE.contains(&self.count()) || self.count() < 300 && self.repeats() >= 3
    }

    fn repeats(&self) -> usize {
        self.sheet.symbols.windows(2).filter(|pair| pair[0].key == pair[1].key).count()
    }

    /// The cube in `layout`, which is not [`Layout::Moves`].
    pub fn cube(&self, layout: Option<Layout>) -> Result<PastedCube, ReadError> {
        if let Some(size) = self.other_size() {
            return Err(Problem::OtherSize { puzzle: puzzle::sized(size), count: self.count() }.into());
        }
        Ok(PastedCube::new(stickers::place(&self.source, &self.sheet, layout)?, TextForm::Stickers))
    }

    /// The size of the other cube that has just these stickers.
    fn other_size(&self) -> Option<usize> {
        let size = [2, 4, 5, 6, 7].into_iter().find(|size| 6 * size * size == self.count())?;
        let counts = tally(self.sheet.symbols.iter().map(|symbol| symbol.key));
        (counts.len() == 6 && (size > 2 || counts[0].1 == 4)).then_some(size)
    }

    /// How many symbols look like moves with a prime or a number, in text that may not parse as moves.
    fn marks(&self) -> usize {
        let source = &self.source;
        let is_marked = |symbol: &&Symbol| {
            let word = || {
                source.chars[..symbol.span.start]
                    .iter()
                    .rev()
                    .take(60)
                    .find(|each| !each.is_ascii_alphanumeric())
            };
            let is_move =
                symbol.span.len() == 1 && "URFDLBMESurfdlbxyzw".contains(source.at(symbol.span.start));
            is_move
                && match source.at(symbol.span.end) {
                    '\'' => word() != Some(&'\'') || source.at(symbol.span.end + 1).is_ascii_alphabetic(),
                    next => matches!(next, '1'..='3' | '`'),
                }
        };
        self.sheet.symbols.iter().filter(is_marked).count()
    }
}

/// Blanks what Python and NumPy print around values: `np.array(`, `dtype=int8`, the `u` of `u'W'`, the `.0` of `4.0`.
fn without_python<'a>(source: &Source<'a>) -> Source<'a> {
    let (mut blanks, mut fractions): (Vec<Span>, Vec<Span>) = Default::default();
    for at in (0..source.chars.len()).filter(|&at| " \n,;=[({".contains(source.before(at))) {
        let end = source.skip(at, |each| each.is_ascii_alphanumeric() || matches!(each, '.' | '_'));
        let is_any = |names: &[&str]| names.iter().any(|name| source.has(at, name));
        match source.at(end) {
            '(' if is_any(&["np.", "numpy.", "torch.", "array(", "tensor("]) => blanks.push(at..end),
            '=' if is_any(&["dtype=", "shape=", "device="]) => {
                blanks.push(at..source.skip(end + 1, |each| !matches!(each, ')' | '\n' | '=')));
            }
            '\'' | '"'
                if end == at + 1
                    && "ub".contains(source.at(at))
                    && source.at(end + 1).is_ascii_alphanumeric() =>
            {
                blanks.push(at..end);
            }
            _ if source.at(at).is_ascii_digit() && source.at(at + 1) == '.' => {
                let zeros = source.skip(at + 2, |each| each == '0');
                let stop = if source.has(zeros, "e+00") { zeros + 4 } else { zeros };
                fractions.extend((stop >= end).then_some(at + 1..stop));
            }
            _ => {}
        }
    }
    // Fewer are the numbers of lines.
    if fractions.len() >= 24 {
        blanks.append(&mut fractions);
    }
    let mut plain = source.clone();
    blanks.into_iter().for_each(|span| plain.chars[span].fill(' '));
    plain
}

/// The labels of a whole cube whose comments name its faces: each above its face, or beside any of its rows.
fn commented_labels(source: &Source, sheet: &Sheet) -> Vec<Label> {
    let label = |span: &Span| {
        let comment = Source::with_comments(source.comment(span));
        let words = words(&comment);
        let in_full = words.iter().filter(|word| matches!(word.meaning, Some(Meaning::Face(_))));
        let capitals =
            words.iter().filter(|word| comment.at(word.span.start).is_ascii_uppercase() || words.len() == 1);
        let face = in_full.chain(capitals).find_map(|word| word.face(&comment))?;
        let place = sheet.symbols.partition_point(|symbol| symbol.span.start < span.start);
        Some(Label { face, span: span.clone(), place })
    };
    let mut labels: Vec<Label> = source.comments.iter().take(100).filter_map(label).collect();
    let are_beside = labels.last().is_some_and(|last| last.place > 45);
    labels.iter_mut().for_each(|label| label.place = label.place.saturating_sub(are_beside.into()) / 9 * 9);
    // A title may mention a face, and each row of a face may repeat its name.
    if let Some(second) = labels.iter().position(|label| label.place > 0).filter(|&at| at > 1) {
        labels.drain(..second - 1);
    }
    labels.dedup_by_key(|label| label.place);
    let named = Face::ALL.iter().filter(|&&face| labels.iter().any(|label| label.face == face)).count();
    if named >= 4 { labels } else { Vec::new() }
}
