//! `cube` and `cubes` on the 2×2×2 and the 4×4×4.

use serde_json::Value;
use turnwise::cube::{Stickers, play};

use super::*;

const SCRAMBLES: [(usize, &str); 2] =
    [(2, "R U' F2 R' U F' R2 U F R' U2 B L D y"), (4, "Rw U' Fw2 R' Uw F' 2R U Fw R' 3Uw2 B Lw D x")];

fn scrambled(size: usize, moves: &str) -> String {
    model::play(&model::solved(size), moves)
}

#[test]
fn a_cube_of_each_size_is_solved_from_its_scramble_or_its_stickers() {
    for (size, scramble) in SCRAMBLES {
        let cube = scrambled(size, scramble);
        let (status, moves, message) = run(&["cube", scramble, "--size", &size.to_string()], "");
        assert!(status == 0 && model::is_solved(&model::play(&cube, &moves)), "{message}");
        assert!(moves.split_whitespace().count() <= 15 && !message.contains("centres"), "{moves}{message}");
        assert_eq!(message.contains("the shortest, proved"), size == 2, "{message}");

        let answer: Value =
            serde_json::from_str(&run(&["cube", "-", "--json"], &format!("{cube}\n")).1).unwrap();
        let moves =
            Vec::from_iter(answer["moves"].as_array().unwrap().iter().map(|each| each.as_str().unwrap()));
        assert!(model::is_solved(&model::play(&cube, &moves.join(" "))));
        assert_eq!((&answer["size"], &answer["states"][0]), (&size.into(), &cube.into()));
    }
}

#[test]
fn what_a_size_lacks_is_refused_by_name() {
    let options: [&[&str]; 5] = [
        &["--metric", "qtm"],
        &["--goal", "U"],
        &["--moves", "R F D L B"],
        &["--tables", "large"],
        &["--threads", "2", "--optimal"],
    ];
    for size in ["2", "4"] {
        for option in options {
            let (status, output, message) = run(&[&["cube", "R", "--size", size], option].concat(), "");
            assert_eq!((status, output.as_str()), (2, ""));
            assert!(message.starts_with(&format!("error: {}: ", option[0])), "{message}");
            assert!(message.ends_with(&format!("the cube is a {size}×{size}×{size}.\n")), "{message}");
        }
        let (status, output, message) = run(&["cubes", "--size", size, "--tables", "large"], "R\nU\n");
        assert!(status == 2 && output.is_empty() && message.contains("--tables"), "{message}");
        assert_eq!(run(&["cube", "R", "--size", size, "--method", "cfop"], "").0, 2);
    }
    let (status, _, message) = run(&["find", &scrambled(2, "R")], "");
    assert!(status == 2 && message.contains("only for the 3×3×3"), "{message}");
    assert_eq!(run(&["cube", "R", "--size", "5"], "").0, 2);
    assert_eq!(run(&["cube", &scrambled(2, "R"), "--size", "4"], "").0, 2);
}

#[test]
fn an_impossible_2x2x2_gets_its_fault_and_a_repair() {
    let (status, _, message) = run(&["cube", "WWWR RRRR GGGG YYYY OOOO BBBB"], "");
    assert!(
        status == 2 && message.contains("impossible") && message.contains(&model::solved(2)),
        "{message}"
    );
}

#[test]
fn a_list_mixes_sizes_if_asked() {
    let cubes = [scrambled(2, "R U"), scrambled(3, "F"), scrambled(4, "Rw U2"), scrambled(2, "F2")];
    let list = cubes.join("\n");
    let (status, output, _) = run(&["cubes", "--size", "any"], &list);
    assert_eq!((status, output.lines().count()), (0, 4));
    assert!(
        cubes.iter().zip(output.lines()).all(|(cube, moves)| model::is_solved(&model::play(cube, moves)))
    );
    let refused = |arguments: &[&str]| {
        Vec::from_iter(run(arguments, &list).1.lines().map(|line| line.starts_with("error:")))
    };
    assert_eq!(refused(&["cubes"]), [true, false, true, true]);
    assert_eq!(refused(&["cubes", "--size", "2"]), [false, true, true, false]);
    assert_eq!(refused(&["cubes", "--size", "any", "--metric", "qtm"]), [true, false, true, true]);
    assert_eq!(run(&["cubes", "--size", "2"], "R U\nF2\n").1, "U' R'\nF2\n");
}

#[test]
fn a_2x2x2s_lesson_says_how_to_hold_it_and_can_be_pasted() {
    let (status, text, _) = run(&["cube", "R U", "--size", "2", "--method", "beginner"], "");
    // R takes that corner to the back with its green on top, and U brings it back.
    let hold = "// Hold the cube with the green-white-red corner at the top front right, green on top.\n";
    assert!(status == 0 && text.contains(hold), "{text}");
    assert!(play(&Stickers::from_facelets(&scrambled(2, "R U")).unwrap(), &text).unwrap().solved);
}

#[test]
fn optimal_says_when_a_4x4x4_is_not_proved() {
    let (status, _, message) = run(&["cube", "Rw U Fw' D2", "--size", "4", "--optimal"], "");
    assert_eq!((status, message.as_str()), (0, "4 moves: the shortest, proved.\n"));
    let (status, _, message) = run(&["cube", "Rw U Fw' D2 Rw2 F", "--size", "4", "--optimal"], "");
    assert!(status == 0 && message.contains("proved shortest only within four turns"), "{message}");
}
