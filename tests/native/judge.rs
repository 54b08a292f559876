//! The judges' formats, the checker and the case generator.

use proptest::prelude::*;
use turnwise::judge::{self, Cases, Error, Judge, Mistake, Slip, Verdict, Warning};

use crate::data;

fn run(judge: Judge, input: impl AsRef<[u8]>) -> Result<String, Error> {
    let mut output = String::new();
    for case in Cases::new(judge, input.as_ref()) {
        judge::write_answer(judge, case?.answer.as_deref(), &mut output);
    }
    Ok(output)
}

fn check(judge: Judge, input: &str, output: &str) -> Verdict {
    judge::check(judge, Cases::new(judge, input.as_bytes()), output.as_bytes()).unwrap()
}

fn generate(judge: Judge, count: u64, seed: u64) -> String {
    let mut input = Vec::new();
    judge::write_cases(judge, count, seed, &mut input).unwrap();
    String::from_utf8(input).unwrap()
}

/// Every stored input with its output.
fn samples() -> Vec<(Judge, String, String)> {
    let usaco = (1..=8).map(|test| (Judge::Usaco, test.to_string()));
    let others = [Judge::Ioi, Judge::Hdu, Judge::Sicily, Judge::Zoj].map(|judge| (judge, "sample".into()));
    let file = |judge: Judge, name: &str, end| data::file(&format!("judges/{}/{name}.{end}", judge.name()));
    let all = usaco.chain(others).chain([(Judge::Zoj, "generated".into())]);
    all.map(|(judge, name)| (judge, file(judge, &name, "in"), file(judge, &name, "out"))).collect()
}

/// A `zoj` input of one cube, made by the reference model.
fn zoj(scramble: &str) -> String {
    let stickers = crate::model::play(crate::model::SOLVED, scramble).to_lowercase();
    let row = |face: usize, row: usize| &stickers[face * 9 + row * 3..][..3];
    let band = |faces: &[usize]| {
        (0..3)
            .map(|at| faces.iter().map(|&face| row(face, at)).collect::<String>() + "\n")
            .collect::<String>()
    };
    format!("1\n{}{}{}", band(&[0]), band(&[4, 2, 1, 5]), band(&[3]))
}

#[test]
fn every_sample_gives_its_output_in_any_encoding_and_line_ending() {
    for (judge, input, output) in samples() {
        let windows = format!("\u{feff}\r\n{}\u{1a}", input.to_uppercase().replace('\n', " \r\n\r\n\t "));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let mac = input.trim().replace('\n', "\r");
        for saved in [input.as_bytes(), mac.as_bytes(), windows.as_bytes(), &utf16, &big_endian] {
            assert_eq!(run(judge, saved).unwrap(), output, "{judge:?}");
        }
        assert_eq!(check(judge, &input, &format!("\u{feff}{}", output.replace('\n', " \r\n"))).wrong, None);
        assert_eq!(Judge::detect(&windows), if judge.has_one_case() { Judge::Luogu } else { judge });
    }
}

#[test]
fn unusual_spacing_and_limits_are_detected_too() {
    assert_eq!(Judge::detect("12345678 17245368\n12345678 82754631"), Judge::Hdu);
    assert_eq!(Judge::detect("1000\n5 8 7 6\n4 1 2 3\n-1\n"), Judge::Sicily);
}

#[test]
fn an_empty_solution_is_written_in_each_format() {
    let base = "1 2 3 4 5 6 7 8";
    assert_eq!(run(Judge::Luogu, base).unwrap(), "0\n\n");
    assert_eq!(run(Judge::Acwing, base).unwrap(), "0\n");
    assert_eq!(run(Judge::Ioi, base).unwrap(), "0\n");
    assert_eq!(run(Judge::Hdu, "87654321\n87654321").unwrap(), "\n");
    assert_eq!(run(Judge::Sicily, "0\n1 2 3 4\n8 7 6 5\n0\n8 7 6 5\n1 2 3 4\n-1").unwrap(), "0\n-1\n");
}

#[test]
fn an_impossible_net_is_answered_with_a_warning() {
    let answer = |input: &str| {
        let case = Cases::new(Judge::Zoj, input.as_bytes()).next().unwrap().unwrap();
        (case.answer.map(|moves| moves.len()), case.warning)
    };
    assert_eq!(answer(&zoj("R U F D L B")), (None, None));
    assert_eq!(answer(&zoj("").replacen('u', "d", 1)), (None, Some(Warning::Impossible)));
    assert_eq!(answer(&zoj("").replacen('u', "x", 1)), (None, Some(Warning::Impossible)));
    assert_eq!(answer(&zoj("R U").replace('u', "d")), (Some(2), Some(Warning::Impossible)));
}

#[test]
fn bad_input_names_the_case_and_the_line() {
    for (judge, input, message) in [
        (Judge::Luogu, "", "Case 1, line 1: The input ends before"),
        (Judge::Luogu, "\n1 2 3 4 5 6 7", "Case 1, line 2: A board has 8 tiles, not 7"),
        (Judge::Luogu, "1 2 3 4 5 6 7 x", "Case 1, line 1: 'x'"),
        (Judge::Hdu, "12345678\n12345678\n12345678\n", "Case 2, line 3: The input ends before"),
        (Judge::Hdu, "12345678\n1234567\n12345678\n", "Case 1, line 2: A board has 8 tiles, not 7"),
        (Judge::Sicily, "4\n5 8 7 6\n4 1 2 3\n", "Case 2, line 3: The input ends without its closing line"),
        (Judge::Sicily, "4\n5 8 7 6\n4 1 2\n3\n", "Case 1, line 3: A board has 8 tiles, not 7"),
        (Judge::Sicily, "5 8 7 6\n4 1 2 3\n-1", "Case 1, line 1: Expected a limit"),
        (Judge::Sicily, "-2\n", "Case 1, line 1: Expected a limit"),
        (Judge::Zoj, "w w w", "Case 1, line 1: Expected the number of cases"),
        (Judge::Zoj, &zoj("").replace('1', "99999999999"), "Case 2, line 10: The input ends before"),
        (
            Judge::Zoj,
            &zoj("").replacen('f', "", 1),
            "Case 1, line 5: This row of the net needs 12 letters, but has 11",
        ),
        (Judge::Zoj, &zoj("").replacen('d', "0", 1), "Case 1, line 8: '0' is not a colour letter"),
        (Judge::Zoj, &(zoj("") + "uuu"), "Case 2, line 11: The count on the first line is 1"),
    ] {
        let error = run(judge, input).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let endless = std::io::BufReader::new(std::io::Read::chain(&b"\n"[..], std::io::repeat(b'1')));
    assert!(Cases::new(Judge::Hdu, endless).next().unwrap().unwrap_err().to_string().contains("1 MB"));
}

#[test]
fn every_right_answer_is_accepted() {
    let two_moves = "5 8 7 6 3 2 1 4";
    assert_eq!(check(Judge::Ioi, two_moves, "2\nB\nA\n"), Verdict { right: 1, wrong: None });
    assert_eq!(check(Judge::Sicily, "4\n5 8 7 6\n4 1 2 3\n-1", "4 AAAB").wrong, None);
    assert_eq!(check(Judge::Zoj, &zoj("R2 L"), "3\n2 -1\n0 -1\n2 -1").wrong, None);
    assert_eq!(check(Judge::Hdu, &"12345678\n".repeat(4), "").right, 2);
    assert_eq!(check(Judge::Luogu, "1 2 3 4 5 6 7 8", "0").wrong, None);
}

#[test]
fn a_wrong_answer_is_explained() {
    use Mistake::*;
    let (goal, sicily, cube) = ("2 6 8 4 5 7 3 1", "3\n5 8 7 6\n4 1 2 3\n-1", &*zoj("R U F"));
    let malformed = |found: &str, judge| Malformed { found: found.into(), judge };
    for (judge, input, output, mistake, slip, wrong_move) in [
        (Judge::Luogu, goal, "", Missing, None, None),
        (Judge::Luogu, goal, "7\nBCABCCB\n7", Extra { found: "7".into() }, None, None),
        (Judge::Luogu, goal, "7 BCABCCB", malformed("7 BCABCCB", Judge::Luogu), None, None),
        (Judge::Luogu, goal, "7\nbcabccb", malformed("bcabccb", Judge::Luogu), None, None),
        (Judge::Ioi, goal, "7\nBCABCCB", malformed("BCABCCB", Judge::Ioi), None, None),
        (Judge::Luogu, goal, "8\nBCABCCB", WrongCount { stated: 8, length: 7 }, None, None),
        (Judge::Luogu, goal, "7\nBCABCAA", MissesGoal, None, Some(5)),
        (Judge::Luogu, goal, "7\nBCCBACB", MissesGoal, Some(Slip::Reversed), Some(2)),
        (Judge::Luogu, "8 7 6 5 1 2 3 4", "1\nA", MissesGoal, Some(Slip::BottomRow), Some(0)),
        (Judge::Luogu, "4 1 2 3 6 7 8 5", "3\nBBB", MissesGoal, Some(Slip::Directions), Some(1)),
        (
            Judge::Ioi,
            goal,
            "9\nB\nC\nA\nA\nA\nB\nC\nC\nB",
            NotShortest { length: 9, shortest: 7 },
            None,
            Some(3),
        ),
        (Judge::Hdu, "12345678\n58763214", "BA", NotFirst, None, Some(0)),
        (Judge::Sicily, sicily, "-1", Solvable { shortest: 2 }, None, None),
        (Judge::Sicily, sicily, "4 AAAB", OverLimit { length: 4, limit: 3 }, None, Some(1)),
        (Judge::Sicily, &sicily.replacen('3', "1", 1), "2 AB", ShouldBeNone { limit: 1 }, None, None),
        (Judge::Sicily, "30\n8 7 6 5\n4 3 2 1\n-1", "1 A", MissesGoal, Some(Slip::RowsAsDrawn), None),
        (Judge::Zoj, cube, "3\n1 1\n4 1\n2 1", MissesGoal, Some(Slip::Directions), Some(0)),
        (Judge::Zoj, cube, "3\n2 -1\n4 -1\n1 -1", MissesGoal, Some(Slip::Reversed), Some(0)),
        (Judge::Zoj, cube, "3\n2 1\n4 1\n1 1", MissesGoal, Some(Slip::Backwards), Some(0)),
        (Judge::Zoj, cube, "3\n1 -1\n4 -1\n6 1", malformed("6 1", Judge::Zoj), None, None),
    ] {
        let wrong = check(judge, input, output).wrong.unwrap();
        assert_eq!((wrong.mistake, wrong.slip), (mistake, slip), "{output}");
        assert_eq!(wrong.wrong_move, wrong_move, "{output}");
    }
    let wrong = check(Judge::Hdu, &data::file("judges/hdu/sample.in"), "C\nAA\n").wrong.unwrap();
    assert_eq!(
        wrong.to_string(),
        "Wrong answer on case 2, output line 2: The sequence does not reach the goal. It goes wrong at move 2."
    );
}

#[test]
fn the_line_named_is_the_one_that_is_wrong() {
    let (goal, sicily, cube) = ("2 6 8 4 5 7 3 1", "3\n5 8 7 6\n4 1 2 3\n-1", &*zoj("R U F"));
    for (judge, input, output, line, words) in [
        (Judge::Luogu, goal, "7\n\nBCABCAA", 3, "does not reach"),
        (Judge::Luogu, goal, "8\nBCABCCB", 1, "Wrong count"),
        (Judge::Luogu, goal, "0", 1, "does not reach"),
        (Judge::Ioi, goal, "7\nB\nC\nA\nB\nC\nA\nA", 7, "at move 6"),
        (Judge::Ioi, goal, "3\r\nB\r\nC\r\nA\r\n", 4, "does not reach"),
        (Judge::Zoj, cube, "3\n1 -1\n4 1\n2 -1", 3, "at move 2"),
        (Judge::Sicily, sicily, "2\nAB", 2, "The moves \"AB\" are on a line of their own"),
        (Judge::Sicily, sicily, "2\n1 A", 1, "Wrong count"),
    ] {
        let wrong = check(judge, input, output).wrong.unwrap();
        assert!(wrong.line == line && wrong.to_string().contains(words), "{output:?}: {wrong}");
    }
}

#[test]
fn a_right_output_in_another_format_names_that_judge() {
    let (goal, ioi) = (&*data::file("judges/ioi/sample.in"), &*data::file("judges/ioi/sample.out"));
    for (judge, input, output, fits) in [
        (Judge::Luogu, goal, ioi, Some(Judge::Ioi)),
        (Judge::Ioi, goal, "7\nBCABCCB", Some(Judge::Luogu)),
        (Judge::Usaco, goal, "BCABCCB", Some(Judge::Hdu)),
        (Judge::Luogu, goal, "7 BCABCCB", Some(Judge::Sicily)),
        (Judge::Sicily, "3\n5 8 7 6\n4 1 2 3\n-1", "2\nAB", Some(Judge::Luogu)),
        (Judge::Luogu, goal, &ioi.replace('A', "B"), None),
        (Judge::Luogu, goal, "7\nBCABCCB", None),
        (Judge::Zoj, &zoj(""), "1 A", None),
    ] {
        assert_eq!(judge::matching_judge(judge, input.as_bytes(), output.as_bytes()), fits, "{output:?}");
    }
}

#[test]
fn generated_cases_are_reproducible_and_include_the_edge_cases() {
    for judge in Judge::ALL {
        let input = generate(judge, 30, 7);
        assert_eq!(input, generate(judge, 30, 7));
        assert_ne!(input, generate(judge, 30, 8));
        assert_eq!(check(judge, &input, &run(judge, &input).unwrap()), Verdict { right: 30, wrong: None });
        let cases = Cases::new(judge, input.as_bytes()).take(6).map(Result::unwrap);
        let lengths: Vec<usize> = cases.map(|case| case.puzzle.solve(22).unwrap().len()).collect();
        assert_eq!(lengths, if judge == Judge::Zoj { [0, 5, 6, 1, 2, 3] } else { [0, 22, 22, 22, 22, 22] });
    }
    assert_eq!(generate(Judge::Luogu, 1, 0), "1 2 3 4 5 6 7 8\n");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn damaged_files_are_refused_or_answered_rightly(
        judge in prop::sample::select(&Judge::ALL[..]),
        seed in 0..100u64,
        at in any::<prop::sample::Index>(),
        cut in 0..4usize,
        noise in prop::collection::vec(prop_oneof![any::<u8>(), b'0'..=b'C', Just(b'\n')], 0..4),
    ) {
        let damaged = |text: &str| {
            let (mut bytes, at) = (text.as_bytes().to_vec(), at.index(text.len()));
            bytes.splice(at..text.len().min(at + cut), noise.clone());
            bytes
        };
        let input = generate(judge, 3, seed);
        let output = run(judge, &input).unwrap();
        let verdict = judge::check(judge, Cases::new(judge, input.as_bytes()), &damaged(&output)[..]).unwrap();
        if verdict.wrong.is_none() && judge.wants_first() {
            // Only one answer is right, so damage that passes can only be in the spacing.
            let words = |bytes: &[u8]| bytes.iter().copied().filter(u8::is_ascii_alphabetic).collect::<Vec<_>>();
            prop_assert_eq!(words(&damaged(&output)), words(output.as_bytes()));
        }
        let input = damaged(&input);
        if let Ok(output) = run(judge, &input) {
            prop_assert_eq!(judge::check(judge, Cases::new(judge, &input[..]), output.as_bytes()).unwrap().wrong, None);
        }
    }
}
