//! Files and the three standard streams.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::Serialize;

use turnwise::text::MAX_BYTES;

use crate::failure::Failure;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn print_message(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    let opened = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    match opened {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Failure::BadInput(format!("Cannot read {}: {error}.", path.display()))),
    }
}

/// An argument's text, or standard input's for `-`.
pub fn text(argument: &str) -> Result<String, Failure> {
    if argument != "-" {
        return Ok(argument.to_owned());
    }
    decode(io::stdin()).map_err(|error| Failure::BadInput(format!("Cannot read standard input: {error}.")))
}

/// Reads UTF-8, or UTF-16 with a byte order mark. Stops once the text is certain to be over the limit.
pub fn decode(bytes: impl Read) -> io::Result<String> {
    io::read_to_string(as_utf8(bytes.take(2 * MAX_BYTES as u64 + 4)))
}

/// Decodes like [`decode`], as a stream of any length.
pub fn as_utf8<R: Read>(bytes: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(bytes)
}
