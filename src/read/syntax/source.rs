//! Normalised text: plain characters without comments, each mapped back to its byte in the original.

use std::ops::Range;

use crate::read::error::{Problem, ReadError};
use crate::text::{self, MAX_BYTES};

/// A range of positions in [`Source::chars`].
pub type Span = Range<usize>;

#[derive(Clone)]
pub struct Source<'a> {
    text: &'a str,
    /// The visible characters in their plain forms. Every line end is `\n`, and comments are spaces.
    pub chars: Vec<char>,
    /// The byte where each character starts.
    starts: Vec<u32>,
    /// Where the comments were.
    pub comments: Vec<Span>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Result<Source<'a>, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(Problem::TextTooLong.into());
        }
        let mut source = Source::with_comments(text);
        source.blank_comments()?;
        source.shorten_primes();
        Ok(source)
    }

    /// Keeps comments as ordinary text, for input in which `#` and `//` may mean anything.
    pub fn with_comments(text: &'a str) -> Source<'a> {
        let (chars, starts) =
            text::folded(text).map(|(bytes, each)| (normalize(each), bytes.start as u32)).unzip();
        Source { text, chars, starts, comments: Vec::new() }
    }

    /// The character at a position, or `\n` past the end.
    pub fn at(&self, position: usize) -> char {
        self.chars.get(position).copied().unwrap_or('\n')
    }

    /// The character before a position, or `\n` at the start.
    pub fn before(&self, position: usize) -> char {
        self.at(position.wrapping_sub(1))
    }

    /// The position after the run of characters from `start` that pass `test`.
    pub fn skip(&self, start: usize, test: impl Fn(char) -> bool) -> usize {
        start + self.chars.iter().skip(start).take_while(|&&each| test(each)).count()
    }

    /// Whether `word` is at a position, in either case.
    pub fn has(&self, position: usize, word: &str) -> bool {
        word.chars().zip(position..).all(|(each, position)| self.at(position).eq_ignore_ascii_case(&each))
    }

    /// The position after the spaces at `start`.
    pub fn after_spaces(&self, start: usize) -> usize {
        self.skip(start, |each| each == ' ')
    }

    /// The number at `start`, if there is one, and the position after it. A huge one reads as `u32::MAX`.
    pub fn number(&self, start: usize) -> (Option<usize>, usize) {
        let end = self.skip(start, |each| each.is_ascii_digit());
        let digits = (start..end).filter_map(|at| self.at(at).to_digit(10));
        (
            digits.reduce(|sum, digit| sum.saturating_mul(10).saturating_add(digit)).map(|sum| sum as usize),
            end,
        )
    }

    /// The text of a span as the user wrote it.
    pub fn original(&self, span: Span) -> &'a str {
        let start = self.byte(span.start);
        &self.text[start..self.byte(span.end).max(start)]
    }

    /// The text from `start` on, as the user wrote it.
    pub fn rest(&self, start: usize) -> &'a str {
        &self.text[self.byte(start)..]
    }

    /// The text of a comment, without `//`, `#` or `/* */`.
    pub fn comment(&self, span: &Span) -> &'a str {
        self.original(span.clone()).trim_matches(|each: char| each.is_whitespace() || "/*#".contains(each))
    }

    /// The text of a span as the user wrote it, cut short if it is long.
    pub fn quote(&self, span: Span) -> String {
        text::excerpt(&self.text[self.bytes(span)])
    }

    pub fn error(&self, span: Span, problem: Problem) -> ReadError {
        ReadError { problem, span: Some(self.bytes(span)) }
    }

    fn byte(&self, position: usize) -> usize {
        self.starts.get(position).map_or(self.text.len(), |&byte| byte as usize)
    }

    fn bytes(&self, span: Span) -> Range<usize> {
        let last = self.byte(span.end.max(span.start + 1) - 1);
        self.byte(span.start)..last + self.text[last..].chars().next().map_or(0, char::len_utf8)
    }

    fn blank_comments(&mut self) -> Result<(), ReadError> {
        let mut at = 0;
        while at < self.chars.len() {
            let end = match (self.at(at), self.at(at + 1)) {
                ('/', '/') => self.skip(at, |each| each != '\n'),
                ('#', _) if self.hash_opens_comment(at) => self.skip(at, |each| each != '\n'),
                ('/', '*') => {
                    let close = (at + 2..self.chars.len()).find(|&position| self.has(position, "*/"));
                    2 + close
                        .ok_or_else(|| self.error(at..at + 2, Problem::Unmatched { text: "/*".into() }))?
                }
                // An escaped line break, as in a program's string.
                ('\\', 'n') => {
                    self.chars[at + 1] = '\n';
                    at + 1
                }
                ('\\', 'r') if self.has(at + 2, "\\n") => at + 2,
                _ => at,
            };
            if end > at && self.at(at) != '\\' {
                self.comments.push(at..end);
            }
            self.chars[at..end].iter_mut().filter(|each| **each != '\n').for_each(|each| *each = ' ');
            at = end.max(at + 1);
        }
        Ok(())
    }

    /// Turns the word in `Fprime`, `R prime` or `U_inverse` into an apostrophe and spaces.
    fn shorten_primes(&mut self) {
        for at in 1..self.chars.len() {
            if !matches!(self.chars[at], 'p' | 'P' | 'i' | 'I') {
                continue;
            }
            let Some(word) = ["prime", "inverse", "inverted"].into_iter().find(|word| self.has(at, word))
            else {
                continue;
            };
            let end = at - usize::from(matches!(self.before(at), ' ' | '_' | '-'));
            let letter = end.wrapping_sub(1 + usize::from(matches!(self.before(end), 'w' | '2')));
            let is_move =
                "URFDLBMESxyzurfdlb".contains(self.at(letter)) && !self.before(letter).is_ascii_lowercase();
            if is_move && !self.at(at + word.len()).is_ascii_lowercase() {
                self.chars[end..at + word.len()].fill(' ');
                self.chars[end] = '\'';
            }
        }
    }

    /// `#` also starts a number (`Scramble #2`) and a colour (`#ff8800`).
    fn hash_opens_comment(&self, at: usize) -> bool {
        let end = self.skip(at + 1, |each| each.is_ascii_hexdigit());
        let is_color = matches!(end - at, 4 | 7) && !self.at(end).is_ascii_alphabetic();
        !is_color && !self.at(at + 1).is_ascii_digit()
    }
}

/// Maps the variants that only cube notation has to ASCII. Runs after [`text::fold`].
fn normalize(each: char) -> char {
    match each {
        '\r' => '\n',
        'ʻ' | 'ʽ' | 'ʾ' | 'ˈ' | 'ˊ' | 'ˋ' | '‵' | '՚' | '׳' | 'ꞌ' | '❛' | '❜' | '\u{301}' => {
            '\''
        }
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '⁰' | '⁴'..='⁹' => char::from(b'0' + (each as u32 - '⁰' as u32) as u8),
        '⁻' => '-',
        '×' | '✕' | '✖' | '∗' => '*',
        '«' | '»' | '„' => '"',
        // Arrows, bullets and box borders are always separators.
        '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '⤀'..='⥿' | '⬅'..='⬇' | '⮕' | '▶' | '►' | '›' => {
            '|'
        }
        '·' | '•' | '‧' | '・' | '･' | '…' | '¦' | '─'..='╿' => '|',
        _ => each,
    }
}
