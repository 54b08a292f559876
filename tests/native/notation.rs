//! Move notation: what each spelling means, and where errors point.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turnwise::cube::{Layout, Move, Size, Stickers, play, read, read_moves};
use turnwise::error::Coded;

use crate::cube_text::code;
use crate::model;

/// Reads text with no layout, and describes the result: the moves, or the error's code and the text at fault.
fn meaning(text: &str) -> String {
    match read(text, None) {
        Ok(reading) => reading.moves.map_or("stickers".into(), |moves| model::line(&moves)),
        Err(error) => format!("{} at «{}»", code(&error), &text[error.span().unwrap_or(0..0)]),
    }
}

fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, expected)| meaning(text) != *expected);
    let wrong: Vec<String> = wrong.map(|(text, _)| format!("{text:?} means {}", meaning(text))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn unicode_variants_read_as_ascii() {
    check(&[
        ("Ｒ＇　Ｕ２，Ｆ", "R' U2 F"),
        ("\u{feff}R\u{200b}' U\u{200d}2", "R' U2"),
        ("（R U）2、【R，U】。", "R U R U R U R' U'"),
        ("R→U⇒F ➡️ D => L --> B", "R U F D L B"),
        ("R; U | F / D · L - B——R", "R U F D L B R"),
        ("R⁻¹ U³ F^2 D^-1 L+", "R' U' F2 D' L"),
        ("R‵ U՚ Fˊ Dʻ", "R' U' F' D'"),
        ("R\rU\u{2028}F\\nD", "R U F D"),
        ("RW UI rw2 3R 1R 2r 3f' 2U2", "Rw U' Rw2 L' R Rw z' E2"),
        ("R4 U5 F0 D6'", "U D2"),
    ]);
}

#[test]
fn groups_are_expanded() {
    check(&[
        ("(R U)2'", "U' R' U' R'"),
        ("(R U)'2", "U' R' U' R'"),
        ("(R U) * 2", "R U R U"),
        ("(R U)×2", "R U R U"),
        ("(R U)^-1", "U' R'"),
        ("((R)2 U)2", "R R U R R U"),
        ("{R, U}2", "R U R U"),
        ("[R U]2", "R U R U"),
        ("[R, U]'", "U R U' R'"),
        ("[F: R, U]", "F R U R' U' F'"),
        ("[R U: D]2", "R U D U' R' R U D U' R'"),
        ("[r, u]", "Rw Uw Rw' Uw'"),
        ("[f2] [l] [R]", "z2 x' R"),
        ("(R U)0 F", "F"),
        ("(R U) x (R U) x' (R U) x2' (R)2 x2", "R U x R U x' R U x2 R R x2"),
        ("(R U) . x2", "R U x2"),
        ("(R U)\nx2", "R U x2"),
    ]);
}

#[test]
fn titles_labels_and_quotes_are_ignored() {
    check(&[
        ("Scramble: R U", "R U"),
        ("Scramble #12: R U", "R U"),
        ("3x3 scramble = \"R U'\"", "R U'"),
        ("打乱：R U", "R U"),
        ("My best scramble\n\nR U", "R U"),
        ("Cross: D R\nF2L: U\nOLL: F\nPLL (Ua): M2", "D R U F M2"),
        ("1) R\n2) U\n3. D", "R U D"),
        ("1. R 2. U' 3. F2", "R U' F2"),
        ("1、R U", "R U"),
        ("# setup\nR U # then\nF", "R U F"),
        ("R U (2 moves)", "R U"),
        ("R U F2 (3f*, 4q)\nD [4]", "R U F2 D"),
        ("R U (2 HTM) // note", "R U"),
        ("R (2F)", "R S"),
        ("[\"R\", \"U'\"]", "R U'"),
        ("['R', \"U'\", 'F2']", "R U' F2"),
        ("{\"scramble\": \"R U'\"}", "R U'"),
        ("`R U'`", "R U'"),
        ("```\nR U\n```", "R U"),
        ("**R U**", "R U"),
    ]);
    assert_eq!(read("Monday\nScramble: R U", None).unwrap().ignored, ["Monday", "Scramble"]);
}

#[test]
fn errors_point_at_the_text_at_fault() {
    check(&[
        ("", "syntax at «»"),
        (" \n// nothing", "syntax at «»"),
        ("R Q U", "syntax at «Q»"),
        ("R 魔方 U", "syntax at «魔方»"),
        ("R 🎲 U", "syntax at «🎲»"),
        ("hello", "syntax at «hello»"),
        ("R then U", "syntax at «then»"),
        ("R sexy U", "syntax at «sexy»"),
        ("RUQF\nR U", "syntax at «Q»"),
        ("R U junk\nF", "syntax at «junk»"),
        ("R' 2 B'", "syntax at «2»"),
        ("R U 2.", "syntax at «2»"),
        ("'R U F", "syntax at «'»"),
        ("R ' U", "syntax at «'»"),
        ("R'' U", "syntax at «'»"),
        ("R\" U\"", "syntax at «\"»"),
        ("(R U) 3", "syntax at «3»"),
        ("(R U) (3)", "syntax at «3»"),
        ("4Rw2", "syntax at «4Rw2»"),
        ("F (R U", "syntax at «(»"),
        ("R U) F", "syntax at «)»"),
        ("[R, U)", "syntax at «[»"),
        ("R /* U", "syntax at «/*»"),
        ("[R, U F, D]", "syntax at «,»"),
        ("[R,]", "syntax at «,»"),
        ("R U: F", "syntax at «:»"),
        ("[R, U] X2", "ambiguous at «X2»"),
        ("R-U-F", "ambiguous at «-»"),
    ]);
    let message = read("(R U)x2", None).unwrap_err().to_string();
    assert!(message.contains("(…)2") && message.contains("(…) . x2"), "{message}");
}

#[test]
fn thirty_letters_are_stickers_unless_they_have_primes_or_numbers() {
    let letters = |count| "RUFDLB".chars().cycle().take(count).collect::<String>();
    assert_eq!(read(&letters(29), None).unwrap().layout, Layout::Moves);
    for count in [30, 53, 55, 5000] {
        assert_eq!(code(&read(&letters(count), None).unwrap_err()), "sticker-count");
        assert_eq!(read(&letters(count), Some(Layout::Moves)).unwrap().moves.unwrap().len(), count);
    }
    for text in [letters(54) + "'", letters(53) + "2", "R2U2".repeat(13) + "F2", "[R,U]".repeat(27)] {
        assert_eq!(read(&text, None).unwrap().layout, Layout::Moves, "{text}");
    }
    assert_eq!(meaning(&model::SOLVED.replacen("RRR", "R2R", 1)), "color-count at «2»");
    assert_eq!(meaning(&("R U' F2 ".repeat(18) + "(")), "syntax at «(»");
    assert_eq!(meaning(&("R U F ".repeat(12) + "D' Q")), "syntax at «Q»");
}

#[test]
fn limits_are_exact_and_checked_before_expanding() {
    let nested = |depth| format!("{}R{}", "(".repeat(depth), ")".repeat(depth));
    let padded = |length: usize| format!("R{}", " ".repeat(length - 1));
    for (within, beyond) in [
        (nested(64), nested(65)),
        ("(R U)50000".into(), "(R U)50000 F".into()),
        ("R2 ".repeat(100_000), "R2 ".repeat(100_001)),
        (padded(1 << 20), padded((1 << 20) + 1)),
        ("((()99999)99999)99999 R".into(), "(((R)99999)99999)99999".into()),
        ("[R, U]".into(), format!("{}R{}", "[".repeat(60), ", U]".repeat(60))),
        ("R99".into(), "(R)99999999999999999999999".into()),
        ("R".into(), "[".repeat(500_000)),
    ] {
        assert!(read(&within, None).is_ok());
        assert_eq!(code(&read(&beyond, None).unwrap_err()), "too-large");
    }
}

/// A quadratic reader would keep this test running for hours.
#[test]
fn a_megabyte_of_any_repeated_text_is_read_in_time() {
    for run in [
        " ", "\n", "1", "1. ", "#", "#a", "/**/", "()", "(1f)\n", "title\n", "U: ", "白", "'", "\"\"", "e",
        "R0",
    ] {
        let text = format!("R {} U", run.repeat(1_000_000 / run.len()));
        assert_ne!(meaning(&text), "stickers");
    }
}

#[test]
fn a_scramble_with_a_rotation_is_lettered_by_its_final_centres() {
    let reading = read("x U", None).unwrap();
    assert_eq!(reading.stickers.to_string(), model::play(model::SOLVED, "U"));
    assert_eq!(reading.palette.symbols, ["F", "R", "D", "B", "L", "U"]);
}

#[test]
fn playing_keeps_colours_and_counts_face_turns() {
    let played = play(&Stickers::solved(), "R2 M Rw y").unwrap();
    assert_eq!((played.states.len(), played.htm, played.qtm, played.solved), (5, 4, 5, false));
    assert_eq!(played.states[1].to_string(), model::play(model::SOLVED, "R2"));
    let turned = play(&Stickers::solved(), "Rw L'").unwrap();
    assert!(turned.solved && turned.states[2].to_string().starts_with("FFFFFFFFF"));
    assert!(play(&Stickers::solved(), "").unwrap().solved);
}

/// Random nested notation, with the moves that it expands to.
fn algorithm() -> impl Strategy<Value = (String, Vec<Move>)> {
    let undo = |moves: &[Move]| moves.iter().rev().map(|each| each.inverse()).collect::<Vec<_>>();
    let single = prop::sample::select(Move::all(Size::Three).collect::<Vec<_>>())
        .prop_map(|each| (each.to_string(), vec![each]));
    single.prop_recursive(5, 40, 2, move |inner| {
        (inner.clone(), inner, 0..5, 1..4usize).prop_map(
            move |((one, a), (other, b), form, times)| match form {
                0 => (format!("{one} . {other}"), [a, b].concat()),
                1 => (format!("({one}; {other}){times}").replace(';', " ."), [a, b].concat().repeat(times)),
                2 => (format!("({one}){times}’"), undo(&a).repeat(times)),
                3 => (format!("[{one}, {other}]"), [a.clone(), b.clone(), undo(&a), undo(&b)].concat()),
                _ => (format!("[{one}: {other}]"), [a.clone(), b, undo(&a)].concat()),
            },
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 1000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nested_notation_reads_back((text, moves) in algorithm()) {
        prop_assert_eq!(read_moves(&text).unwrap(), moves);
    }

    #[test]
    fn an_error_span_is_never_empty_or_outside_the_text(
        text in prop_oneof![any::<String>(), "[URFDLBxw123'()\\[\\],:*/#\" \n’白⬜-]{0,80}", "([URFDLB]{3}[ \n:]?){16,22}"],
    ) {
        for layout in [None, Some(Layout::Moves), Some(Layout::Net), Some(Layout::URFDLB)] {
            if let Some(span) = read(&text, layout).err().and_then(|error| error.span()) {
                prop_assert!(!text[span].is_empty());
            }
        }
    }
}

#[test]
fn text_that_may_be_a_move_is_never_ignored_or_misread() {
    let stickers = "UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB";
    let refusal = format!("ambiguous at «{stickers}»");
    check(&[
        (&format!("Scramble: R U R' U'\nState: {stickers}"), &refusal),
        (&format!("{stickers}\nR' F' U2"), &refusal),
        ("M2 E2 S2 checker\nR", "syntax at «checker»"),
        ("r u cross\nR U", "syntax at «cross»"),
        ("Bob's scramble\nR U", "R U"),
        ("R U R' U' x6", "ambiguous at «x6»"),
        ("R U x3", "ambiguous at «x3»"),
        ("R U . x3", "R U x'"),
        ("R U x2", "R U x2"),
    ]);
}
