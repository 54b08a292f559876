//! Buffers the input a line at a time, and keeps text only while it is needed.
//!
//! Every position is a byte offset from the start of the whole input.

use std::io::{self, BufRead};
use std::ops::Range;

use crate::read::limits::MAX_JSON_BYTES;
use crate::read::syntax::line::{first_line, scramble_length_before_solution};

/// Used text is dropped in blocks of at least this size.
const MIN_DROPPED_BYTES: usize = 1 << 16;

/// The bytes of a line without its line break, and the position of the next line.
#[derive(Clone)]
pub struct LineRange {
    pub bytes: Range<usize>,
    pub next: usize,
}

pub struct Input<R> {
    source: R,
    /// Whole lines, starting at the position `base`.
    text: String,
    base: usize,
    /// The last line asked for. This cache avoids searching a long line for its end again and again.
    last: Option<LineRange>,
    is_at_end: bool,
    error: Option<io::Error>,
    /// Whether the source has paused since [`Input::wait`].
    is_paused: bool,
    lines_since_pause: usize,
    /// Whether the source last paused after a single line, which suggests a program that waits for each answer.
    awaits_answers: bool,
    /// Whether the source had nothing more ready after the last line.
    is_drained: bool,
    counted: LineCount,
}

/// The number and the start of the line that contains the position `at`.
#[derive(Clone, Copy)]
pub struct LineCount {
    pub number: usize,
    pub start: usize,
    at: usize,
    follows_return: bool,
}

impl<R: BufRead> Input<R> {
    pub fn new(source: R) -> Input<R> {
        Input {
            source,
            text: String::new(),
            base: 0,
            last: None,
            is_at_end: false,
            error: None,
            is_paused: false,
            lines_since_pause: 0,
            awaits_answers: false,
            is_drained: false,
            counted: LineCount { number: 1, start: 0, at: 0, follows_return: false },
        }
    }

    pub fn text(&self, bytes: Range<usize>) -> &str {
        &self.text[bytes.start - self.base..bytes.end - self.base]
    }

    /// The position after all the text read so far.
    pub fn end(&self) -> usize {
        self.base + self.text.len()
    }

    /// The failure that ended the source, if one did.
    pub fn take_error(&mut self) -> Option<io::Error> {
        self.error.take()
    }

    /// Waits through pauses until there is text at `at`. False at the end of the input.
    pub fn wait(&mut self, at: usize) -> bool {
        while at == self.end() && !self.is_at_end {
            self.is_paused = false;
            self.read_line();
        }
        at < self.end()
    }

    /// The text from `at` to the next CR or LF. `None` at the end of the input, or at a pause in it.
    pub fn raw_line(&mut self, at: usize) -> Option<LineRange> {
        if let Some(last) = self.last.as_ref().filter(|last| last.bytes.contains(&at)) {
            return Some(LineRange { bytes: at..last.bytes.end, next: last.next });
        }
        if at == self.end() && !self.is_paused {
            self.read_line();
        }
        let rest = Some(self.text(at..self.end())).filter(|rest| !rest.is_empty())?;
        let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
        let next = rest.len().min(length + if rest[length..].starts_with("\r\n") { 2 } else { 1 });
        self.last = Some(LineRange { bytes: at..at + length, next: at + next });
        self.last.clone()
    }

    /// Like [`Input::raw_line`], but also stops at other line endings, such as an escaped `\n`, and before
    /// `Solution:`.
    pub fn line(&mut self, at: usize) -> Option<LineRange> {
        let raw_line = self.raw_line(at)?;
        let (line, rest) = first_line(self.text(raw_line.bytes.clone()));
        let next = rest.map_or(raw_line.next, |rest| raw_line.bytes.end - rest.len());
        Some(match scramble_length_before_solution(line) {
            Some(length) => LineRange { bytes: at..at + length, next: at + length },
            None => LineRange { bytes: at..at + line.len(), next },
        })
    }

    /// Whether `line` is the whole input, so that no item can span several lines.
    pub fn is_only_line(&self, line: &LineRange) -> bool {
        line.bytes.start == 0 && line.next == self.end() && self.is_at_end
    }

    /// Whether reading at `at` would block while the program at the other end waits for an answer.
    pub fn would_stall(&self, at: usize) -> bool {
        self.awaits_answers && self.is_drained && at == self.end()
    }

    /// The line that contains `at`. Positions must be asked for in increasing order.
    pub fn line_of(&mut self, at: usize) -> LineCount {
        let count = &mut self.counted;
        for &byte in
            self.text.as_bytes().get(count.at - self.base..at.max(self.base) - self.base).unwrap_or(&[])
        {
            count.at += 1;
            if matches!(byte, b'\n' | b'\r') {
                count.number += usize::from(byte == b'\r' || !count.follows_return);
                count.start = count.at;
            }
            count.follows_return = byte == b'\r';
        }
        *count
    }

    /// Allows the text before `at` to be dropped.
    pub fn release(&mut self, at: usize) {
        let length = at - self.base;
        if length >= MIN_DROPPED_BYTES.max(self.text.len() / 2) {
            self.line_of(at);
            self.text.drain(..length);
            self.base = at;
        }
    }

    /// Reads one line with its line break. An oversized line is truncated, but stays long enough to be refused.
    fn read_line(&mut self) {
        let mut line = Vec::new();
        while !self.is_at_end && line.last() != Some(&b'\n') {
            let has_return = line.last() == Some(&b'\r');
            let buffer = match self.source.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    (self.error, self.is_at_end) = (Some(error), true);
                    return;
                }
                Err(_) if line.is_empty() => return self.pause(),
                Err(_) if has_return => break,
                Err(_) => continue,
            };
            self.is_at_end = buffer.is_empty();
            if has_return && buffer.first() != Some(&b'\n') {
                break;
            }
            let end = buffer.iter().position(|each| matches!(each, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length.min((MAX_JSON_BYTES + 1).saturating_sub(line.len()))]);
            line.extend(end.map(|end| buffer[end]));
            let used = length + usize::from(end.is_some());
            self.is_drained = used == buffer.len();
            self.source.consume(used);
        }
        self.lines_since_pause += 1;
        self.text.push_str(&String::from_utf8_lossy(&line));
    }

    fn pause(&mut self) {
        self.is_paused = true;
        match std::mem::take(&mut self.lines_since_pause) {
            0 => {}
            count => self.awaits_answers = count == 1,
        }
    }
}
