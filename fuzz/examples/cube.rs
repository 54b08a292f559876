//! Any text is a cube or an error whose span is inside the text, and moves read back from their own notation.
#![no_main]

use turnwise::cube::{Layout, LegalCube, ReadOptions, Size, Sizes, read, read_moves_for};
use turnwise::error::Coded;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let sizes = [Sizes::Unstated, Sizes::Only(Size::Two), Sizes::Only(Size::Four)][text.len() % 3];
    for layout in [None, Some(Layout::Moves), Some(Layout::Net)] {
        match read(text, ReadOptions { layout, sizes }) {
            Ok(reading) => {
                let Some(moves) = reading.moves.filter(|moves| moves.len() < 100) else { continue };
                assert!(LegalCube::new(&reading.stickers).is_ok());
                let plain: String = moves.iter().map(|each| format!("{each} ")).collect();
                assert_eq!(read_moves_for(reading.size, &plain), Ok(moves));
            }
            Err(error) => {
                assert!(error.span().is_none_or(|span| !text[span].is_empty()));
                assert!(!error.to_string().is_empty());
            }
        }
    }
});
