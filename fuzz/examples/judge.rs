//! Any bytes are a judge's cases, or end in one error.
#![no_main]

use turnwise::judge::{Cases, Judge};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for judge in Judge::ALL.into_iter().chain([Judge::detect(&String::from_utf8_lossy(input))]) {
        let mut cases = Cases::new(judge, input);
        if let Some(error) = cases.find_map(Result::err) {
            assert!(!error.to_string().is_empty());
            assert!(cases.next().is_none());
        }
    }
});
