//! The times of a solution's moves, as timers write them.

use turnwise::cube::ReadNote;

use crate::pasted::one;

/// The times of a text's solution, or the text that its note blames.
fn times(text: &str) -> Result<Option<Vec<u32>>, String> {
    let cube = one(text);
    let solution = cube.solution.unwrap_or_else(|| panic!("{text:?} has no solution"));
    let fault = cube.notes.into_iter().find_map(|note| match note {
        ReadNote::UnreadTimes { text } => Some(text),
        _ => None,
    });
    assert!(solution.times.as_ref().is_none_or(|all| all.len() == solution.moves.len() && fault.is_none()));
    fault.map_or(Ok(solution.times), Err)
}

fn written(moves: &str) -> Result<Option<Vec<u32>>, String> {
    times(&format!("Scramble: R U F\nSolution: {moves}"))
}

#[test]
fn every_spelling_gives_milliseconds_from_the_first_turn() {
    for moves in [
        "F'@0 U'@250 R'@1500",
        "F'[0] U'[250] R'[1500]",
        "F'(0) U'(250) R'(1500)",
        "F':0 U':250 R':1500",
        "F'/*0*/ U'/*250*/ R'/*1500*/",
        "F'@0 U'@0.25 R'@1.5",
        "F'(0.0) U'(0.25) R'(1.5)",
        "F'@0.2 U'@250.1 R'@1499.9",
        "F'@7000 U'@7250 R'@8500",
        "F'@1767225600000 U'@1767225600250 R'@1767225601500",
        "(F'@0 U'@250) R'@1500",
        "F'@0 U'@250 // one\nR'@1500 // two",
    ] {
        assert_eq!(written(moves), Ok(Some(vec![0, 250, 1500])), "{moves}");
    }
    assert_eq!(written("F' U' R'"), Ok(None));
    assert_eq!(written("F' U' /* 2 */ R' // 1.25"), Ok(None));
}

#[test]
fn a_rotation_needs_no_time_and_the_inspection_is_not_counted() {
    assert_eq!(written("y y' F'@0 U'@250 y F'@900"), Ok(Some(vec![0, 0, 0, 250, 250, 900])));
    assert_eq!(written("y@0 y'@800 F'@9000 U'@9250 y@9400 F'@9900"), Ok(Some(vec![0, 0, 0, 250, 400, 900])));
}

#[test]
fn times_that_may_be_wrong_are_left_out_with_a_note() {
    for (moves, fault) in [
        ("F'@0 U' R'@1500", "U'"),
        ("F' U'@250 R'@1500", "F'"),
        // Gaps, and a clock that starts again on each line.
        ("F'@0 U'@250 R'@180", "R'@180"),
        ("F'@0 U'@250 // one\nR'@0 // two", "R'@0"),
        // A count of the moves, and microseconds.
        ("F'[1] U'[2] R'[3]", "R'[3]"),
        ("F'@0 U'@250000 R'@1500000", "R'@1500000"),
        ("F'@0 (U@250)3 R'@1500", "U@250"),
        ("F'@0 (R@250 U@250)' D@900", "R@250"),
    ] {
        assert_eq!(written(moves), Err(fault.into()), "{moves}");
    }
}

#[test]
fn exports_and_links_keep_their_times() {
    for text in [
        // csTimer's backup and its link, Cubeast, and acubemy.
        r#"{"session1":[[[0,1500],"R U F","",1767225600,["F'@0 U'@250 R'@1500","333"]]]}"#,
        "https://alg.cubing.net/?alg=F-%2F*0*%2F_U-%2F*250*%2F_R-%2F*1500*%2F&setup=R_U_F",
        "id,time,solution,scramble,step_0_recorded_moves\n7,1500,F'[0] U'[250] R'[1500],R U F,F'[0]",
        "solve_id,total_time,scramble,solution,move_times,raw_timestamps\n7,1500,R U F,F' U' R',\"0 250 1500\",1 2",
        // Turnwise's own link.
        "https://example.org/#cube={a}&written=%7B%22moves%22:[%22F'%22,%22U'%22,%22R'%22],%22times%22:[0,250,1500]%7D&v=1",
        r#"{"scramble":"R U F","solution":"F' U' R'","moveTimes":[0,250,1500]}"#,
        r#"{"scramble":"R U F","moves":[["F'",0],["U'",250],["R'",1500]]}"#,
        r#"{"scramble":"R U F","moves":[{"move":"F'","t":0},{"move":"U'","t":0.25},{"move":"R'","t":1.5}]}"#,
    ] {
        assert_eq!(times(text), Ok(Some(vec![0, 250, 1500])), "{text}");
        assert_eq!(one(text).solution.unwrap().stages[0].name, "", "{text}");
    }
    assert_eq!(times("scramble,solution,move_times\nR U F,F' U' R',0 250"), Err("0 250".into()));
    assert_eq!(times("scramble,solution,move_times\nR U F,F' U' R',"), Ok(None));
}
