//! Any text is a board that reads back, or an error whose span is inside the text.
#![no_main]

use turnwise::board::{read, read_moves};
use turnwise::error::Coded;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = read(text) {
        assert_eq!(read(&board.to_string()), Ok(board));
    }
    for error in [read(text).err(), read_moves(text).err()].into_iter().flatten() {
        assert!(error.span().is_none_or(|span| !text[span].is_empty()));
        assert!(!error.to_string().is_empty());
    }
});
