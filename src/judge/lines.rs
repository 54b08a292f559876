//! Numbered lines from a stream, however it was saved: LF, CRLF or CR; UTF-8, or the UTF-16 of PowerShell's `>`.

use std::io::{self, BufRead, Read};

use super::Cause;
use crate::text::MAX_BYTES;

/// How two bytes make a UTF-16 unit.
type ByteOrder = fn([u8; 2]) -> u16;

/// A cursor on one line at a time.
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    utf16: Option<ByteOrder>,
    after_return: bool,
    held: bool,
    raw: Vec<u8>,
    text: String,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        let (raw, text) = (Vec::new(), String::new());
        Lines { reader, utf16: None, after_return: false, held: false, raw, text, number: 0 }
    }

    /// The current line, trimmed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The current line's number, from 1. At the end it is the last line's.
    pub fn number(&self) -> u64 {
        self.number.max(1)
    }

    /// Makes the next [`Self::advance`] stay on this line.
    pub fn hold(&mut self) {
        self.held = true;
    }

    /// Moves to the next line that is not blank; `false` at the end.
    pub fn advance_to_text(&mut self) -> Result<bool, Cause> {
        while self.advance()? {
            if !self.text.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the next line; `false` at the end. It reads nothing past the line, so typing gets prompt answers.
    pub fn advance(&mut self) -> Result<bool, Cause> {
        if std::mem::take(&mut self.held) {
            return Ok(true);
        }
        self.raw.clear();
        self.text.clear();
        self.number += 1;
        loop {
            let Some(unit) = self.unit()? else {
                if self.raw.is_empty() {
                    self.number -= 1;
                    return Ok(false);
                }
                break;
            };
            let after_return = std::mem::replace(&mut self.after_return, unit == 0x0d);
            match unit {
                0x0a if after_return => {}
                0x0a | 0x0d => break,
                _ if self.raw.len() >= MAX_BYTES => return Err(Cause::LineTooLong),
                _ if self.utf16.is_some() || self.number == 1 => self.push(unit),
                _ => self.push_run(unit as u8)?,
            }
        }
        // U+001A is how DOS editors end a file.
        let unseen = |each: char| each.is_whitespace() || matches!(each, '\u{feff}' | '\u{1a}');
        self.text.push_str(String::from_utf8_lossy(&self.raw).trim_matches(unseen));
        Ok(true)
    }

    /// Takes a byte of UTF-8, and at once the rest of the line that is buffered.
    fn push_run(&mut self, byte: u8) -> Result<(), Cause> {
        let buffered = self.reader.fill_buf().map_err(unreadable)?;
        let run = buffered
            .iter()
            .take(MAX_BYTES - self.raw.len() - 1)
            .take_while(|byte| !b"\r\n".contains(byte))
            .count();
        self.raw.push(byte);
        self.raw.extend(&buffered[..run]);
        self.reader.consume(run);
        Ok(())
    }

    /// Takes a unit of UTF-16, or a byte of the first line, whose start may announce UTF-16.
    fn push(&mut self, unit: u16) {
        if self.utf16.is_some() {
            let each = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
            return self.raw.extend(each.encode_utf8(&mut [0; 4]).as_bytes());
        }
        self.raw.push(unit as u8);
        match self.raw[..] {
            [0xff, 0xfe] => self.utf16 = Some(u16::from_le_bytes),
            [0xfe, 0xff] => self.utf16 = Some(u16::from_be_bytes),
            _ => return,
        }
        self.raw.clear();
    }

    #[inline]
    fn unit(&mut self) -> Result<Option<u16>, Cause> {
        let mut byte = || self.reader.by_ref().bytes().next().transpose().map_err(unreadable);
        Ok(match (byte()?, self.utf16) {
            (Some(first), Some(order)) => byte()?.map(|second| order([first, second])),
            (first, _) => first.map(u16::from),
        })
    }
}

fn unreadable(error: io::Error) -> Cause {
    Cause::Unreadable { reason: error.to_string() }
}
