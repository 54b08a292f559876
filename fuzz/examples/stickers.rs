//! Edits the text of a real cube, since random text seldom resembles one. Faults and repairs must agree with
//! `LegalCube::new`.
#![no_main]

use turnwise::cube::{LegalCube, diagnose, read};
use turnwise::error::Coded;

const CUBES: [&str; 5] = [
    "  WG\n  WG\nOOGYRRWB\nOOGYRRWB\n  YB\n  YB",
    "UUUUUUUUUUUUUUUU RRRRRRRRRRRRRRRR FFFFFFFFFFFFFFFF DDDDDDDDDDDDDDDD LLLLLLLLLLLLLLLL BBBBBBBBBBBBBBBB",
    "UUUUUULLDFBBFRRFRRFFRFFRDDRRRUDDBDDBFFDLLDLLBLLLUBBUBB",
    "   WWB\n   WWG\n   RRR\nRRGYYYBROWGG\nOOWBGGYROWBB\nOOWBGGYROWBB\n   ROO\n   YYB\n   YYG",
    "U: WWWWWWWWW\nD: YYYYYYYYY\nF: GGGGGGGGG\nB: BBBBBBBBB\nL: OOOOOOOOO\nR: RRRRRRRRR",
];

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u8, bool, &str)>)| {
    let mut text: Vec<char> = CUBES[usize::from(input.0) % CUBES.len()].chars().collect();
    for (position, replaces, new) in input.1 {
        let at = usize::from(position).min(text.len());
        text.splice(at..text.len().min(at + usize::from(replaces)), new.chars());
    }
    let text = String::from_iter(text);
    match read(&text, None) {
        Ok(reading) => {
            let diagnosis = diagnose(&reading);
            assert_eq!(diagnosis.faults.is_empty(), LegalCube::new(&reading.stickers).is_ok());
            assert!(diagnosis.repairs.iter().all(|repair| LegalCube::new(&repair.facelets).is_ok()));
        }
        Err(error) => assert!(error.span().is_none_or(|span| !text[span].is_empty())),
    }
});
