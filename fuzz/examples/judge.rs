//! Any input reads as a judge's cases, with at most one error at the end. Any output gets a verdict.
#![no_main]

use turnwise::judge::{Cases, Judge, check};

const INPUTS: [(Judge, &str); 5] = [
    (Judge::Luogu, "2 6 8 4 5 7 3 1"),
    (Judge::Ioi, "2 6 8 4 5 7 3 1"),
    (Judge::Hdu, include_str!("../../tests/data/judges/hdu/sample.in")),
    (Judge::Sicily, include_str!("../../tests/data/judges/sicily/sample.in")),
    (Judge::Zoj, include_str!("../../tests/data/judges/zoj/sample.in")),
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for judge in Judge::ALL.into_iter().chain([Judge::detect(&String::from_utf8_lossy(input))]) {
        let mut cases = Cases::new(judge, input);
        if let Some(error) = cases.find_map(Result::err) {
            assert!(!error.to_string().is_empty());
            assert!(cases.next().is_none());
        }
    }
    for (judge, cases) in INPUTS {
        check(judge, Cases::new(judge, cases.as_bytes()), input).unwrap();
    }
});
