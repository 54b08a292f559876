//! Numbered lines from a stream, however it was saved: LF, CRLF or CR; UTF-8, or the UTF-16 of PowerShell's `>`.

use std::io::{self, BufRead};

use super::Cause;
use crate::text::MAX_BYTES;

/// A stream as UTF-8. JavaScript hands over text, so the decoder's tables stay out of the wasm.
#[cfg(not(target_arch = "wasm32"))]
type Decoded<R> = io::BufReader<encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>>;
#[cfg(target_arch = "wasm32")]
type Decoded<R> = R;

/// A cursor on one line at a time.
#[derive(Debug)]
pub struct Lines<R> {
    reader: Decoded<R>,
    after_return: bool,
    is_unread: bool,
    raw: Vec<u8>,
    text: String,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let reader = io::BufReader::new(encoding_rs_io::DecodeReaderBytes::new(reader));
        Lines {
            reader,
            after_return: false,
            is_unread: false,
            raw: Vec::new(),
            text: String::new(),
            number: 0,
        }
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
    pub fn unread(&mut self) {
        self.is_unread = true;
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

    /// Moves to the next line; `false` at the end. It reads nothing past the line, so typed input is answered at once.
    pub fn advance(&mut self) -> Result<bool, Cause> {
        if std::mem::take(&mut self.is_unread) {
            return Ok(true);
        }
        self.raw.clear();
        self.text.clear();
        self.number += 1;
        loop {
            let buffered = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other.map_err(|error| Cause::Unreadable { reason: error.to_string() })?,
            };
            if buffered.is_empty() {
                if self.raw.is_empty() {
                    self.number -= 1;
                    return Ok(false);
                }
                break;
            }
            if std::mem::take(&mut self.after_return) && buffered[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let run = buffered.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            if self.raw.len() + run > MAX_BYTES {
                return Err(Cause::LineTooLong);
            }
            let end = buffered.get(run).copied();
            self.raw.extend(&buffered[..run]);
            self.reader.consume(run + usize::from(end.is_some()));
            if let Some(end) = end {
                self.after_return = end == b'\r';
                break;
            }
        }
        // U+001A is how DOS editors end a file.
        let is_invisible = |each: char| each.is_whitespace() || matches!(each, '\u{feff}' | '\u{1a}');
        self.text.push_str(String::from_utf8_lossy(&self.raw).trim_matches(is_invisible));
        Ok(true)
    }
}
