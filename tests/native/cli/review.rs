//! `turnwise review`.

use super::run;

const SCRAMBLE: &str = "R U2 R' U' R U' R'";
const SOLVE: &str = "R U R' U R U U R'";

#[test]
fn a_reconstruction_gives_the_same_as_its_moves() {
    let (status, printed, _) = run(&["review", SCRAMBLE, "--moves", SOLVE], "");
    assert_eq!(status, 0);
    assert!(printed.contains("Most was lost in oll (oll-27): 1 move.\n"), "{printed}");
    assert!(printed.contains("  best   R U R' U R U2 R'\n  waste  U U  (1 too many)\n"), "{printed}");
    assert_eq!(run(&["review", "-"], &format!("Scramble: {SCRAMBLE}\r\nSolution: {SOLVE}\r\n")).1, printed);
    assert_eq!(run(&["review", SCRAMBLE, "--moves", "-"], SOLVE).1, printed);

    let (_, json, _) = run(&["review", SCRAMBLE, "--moves", SOLVE, "--method", "roux", "--json"], "");
    let review: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!([&review["method"], &review["stages"][2]["name"]], ["roux", "cmll"]);
}

#[test]
fn a_smart_cube_log_is_counted_as_the_moves_that_were_made() {
    let log = "R U R' U' R' F R R U' R' U' R U R' F'";
    let (_, printed, _) = run(&["review", &format!("({log})'"), "--moves", log, "--method", "cfop"], "");
    assert!(printed.contains(": 14 moves, logged as 15 quarter turns, solved.\n"), "{printed}");
    assert!(!printed.contains("waste") && !printed.contains("lost"), "{printed}");
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        (&[SCRAMBLE][..], "--moves"),
        (&[SCRAMBLE, "--moves", "R Q U"], "Q"),
        (&[SCRAMBLE, "--moves", SOLVE, "--method", "beginner"], "cfop, roux"),
        (&["UUUURRRRFFFFDDDDLLLLBBBB", "--moves", "R"], "2×2×2"),
    ] {
        let (status, printed, message) = run(&[&["review"], arguments].concat(), "");
        assert!(status == 2 && printed.is_empty() && message.contains(cause), "{arguments:?}: {message}");
    }
}
