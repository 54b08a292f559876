//! Files and the three standard streams.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use serde::Serialize;
use turnwise::text::MAX_BYTES;

use crate::failure::Failure;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    }
    let opened = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    match opened {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Failure::Refused(format!("Cannot read {}: {error}.", path.display()))),
    }
}

/// An argument's text, or standard input's for `-`. Of text past the limit, only enough is read to be refused.
pub fn text(argument: &str) -> Result<String, Failure> {
    if argument != "-" {
        return Ok(argument.to_owned());
    }
    let mut bytes = Vec::new();
    let read = io::stdin().take(2 * MAX_BYTES as u64 + 4).read_to_end(&mut bytes);
    read.map_err(|error| Failure::Refused(format!("Cannot read standard input: {error}.")))?;
    let utf16 = |order: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| order(pair)).collect::<Vec<_>>())
    };
    Ok(match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    })
}

/// A count with its noun: `1 move`, `7 moves`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
