//! Cuts sticker text into words, and words into symbols. All punctuation separates.

use super::source::{Source, Span};
use super::vocabulary::{self, Meaning};
use crate::cube::{Face, Size};

/// A run of letters and digits, or one Chinese character or emoji.
pub struct Word {
    pub span: Span,
    pub line: usize,
    pub meaning: Option<Meaning>,
    /// Whether the word ends a label: a colon or `=` follows it, or it is a line number such as `1.`.
    pub is_label_end: bool,
}

/// One possible sticker.
#[derive(Clone)]
pub struct Symbol {
    pub span: Span,
    pub line: usize,
    pub meaning: Option<Meaning>,
    /// Equal for symbols that differ only in case, or that name the same thing.
    pub key: u64,
}

/// How to read a word that is not a known name: as a row of symbols (`WWG`), or as one symbol (`rot`, `10`,
/// `ff8800`).
#[derive(Clone, Copy, PartialEq)]
pub enum SymbolSize {
    Letters,
    Words,
}

fn is_word_char(each: char) -> bool {
    each.is_ascii_alphanumeric() || matches!(each, 'À'..='\u{52f}')
}

/// `?` counts as a word because it marks an unknown sticker. As a separator, it would hide where the gap is.
fn is_one_char_word(each: char) -> bool {
    each == '?' || each > '\u{52f}' && !matches!(each, '\u{2000}'..='\u{206f}' | '\u{3000}'..='\u{303f}')
}

pub fn words(source: &Source) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let (mut at, mut line) = (0, 0);
    while at < source.chars.len() {
        let first = source.at(at);
        if !is_word_char(first) && !is_one_char_word(first) {
            line += usize::from(first == '\n');
            at += 1;
            continue;
        }
        let mut end = source.skip(at, is_word_char).max(at + 1);
        let meaning = vocabulary::meaning(&source.chars[at..end]);
        // 白色 is "white colour" and 上面 is "top side".
        end += usize::from(meaning.is_some() && matches!(source.at(end), '色' | '面' | '层'));
        let next = source.skip(end, |each| matches!(each, ' ' | '"' | '\'' | '(' | ')' | ']' | '*'));
        let numbers_line = words.last().is_none_or(|last| last.line < line)
            && end - at <= 2
            && source.chars[at..end].iter().all(char::is_ascii_digit)
            && (source.has(end, ". ") || source.has(end, ") ") && source.before(at) != '(');
        let is_label_end = numbers_line || matches!(source.at(next), ':' | '=') && !source.has(next, "==");
        words.push(Word { span: at..end, line, meaning, is_label_end });
        at = end;
    }
    words
}

impl Word {
    pub fn symbols(&self, source: &Source, symbol_size: SymbolSize) -> impl ExactSizeIterator<Item = Symbol> {
        let width =
            if self.meaning.is_some() || symbol_size == SymbolSize::Words { self.span.len() } else { 1 };
        self.span.clone().step_by(width).map(move |start| {
            let span = start..start + width;
            let key = match self.meaning {
                Some(Meaning::Color(color)) => color as u64,
                Some(Meaning::OtherColor(number)) => number.into(),
                Some(Meaning::Face(face)) => 16 + face as u64,
                // A letter's key is its code, and a word's a hash.
                None => source.chars[span.clone()].iter().fold(0, |key: u64, &each| {
                    key.wrapping_mul(0x100_0000_01b3) ^ u64::from(vocabulary::lower(each))
                }),
            };
            Symbol { span, line: self.line, meaning: self.meaning, key }
        })
    }

    /// The face that the word names, by its letter or in full.
    pub fn face(&self, source: &Source) -> Option<Face> {
        match (self.meaning, &source.chars[self.span.clone()]) {
            (Some(Meaning::Face(face)), _) => Some(face),
            (_, [letter]) => Face::from_letter(letter.to_ascii_uppercase()),
            _ => None,
        }
    }
}

/// The different keys and how often each comes, commonest first. Past a few dozen, new keys are not counted.
pub fn tally(keys: impl Iterator<Item = u64>) -> Vec<(u64, usize)> {
    let mut counts: Vec<(u64, usize)> = Vec::new();
    for key in keys {
        match counts.iter().position(|&(known, _)| known == key) {
            Some(at) => {
                let count = counts[at].1;
                let first_equal = counts.partition_point(|&(_, other)| other > count);
                counts[at].1 += 1;
                counts.swap(at, first_equal);
            }
            None if counts.len() < 64 => counts.push((key, 1)),
            None => {}
        }
    }
    counts
}

/// How many symbols would have to be added or removed to leave six colours that each fill a face. `counts` is a [`tally`].
pub fn imbalance(counts: &[(u64, usize)], size: Size) -> usize {
    let mut counts: Vec<usize> = counts.iter().map(|&(_, count)| count).collect();
    // One of five letters may be two colours, in its two cases.
    if counts.len() == 5 && 2 * counts[0] >= 3 * size.per_face() {
        counts[0] -= size.per_face();
        counts.push(size.per_face());
    }
    counts.resize(counts.len().max(6), 0);
    counts
        .iter()
        .enumerate()
        .map(|(at, &count)| if at < 6 { count.abs_diff(size.per_face()) } else { count })
        .sum()
}
