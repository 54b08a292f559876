//! Five faces, lessons and `turnwise find`.

use turnwise::cube::{play, read};

use super::*;

#[test]
fn the_summary_says_that_a_bound_is_for_five_faces() {
    let (_, moves, summary) = run(&["cube", "U", "--moves", "<R,F,D,L,B>", "--optimal"], "");
    assert_eq!((model::play(SOLVED, &format!("U {moves}")).as_str(), moves.contains('U')), (SOLVED, false));
    assert!(summary.ends_with("the shortest with these five faces, proved.\n"), "{summary}");
    let (status, _, message) = run(&["cube", "U", "--moves", "R U"], "");
    assert!(status == 2 && message.contains("turnwise find"), "{message}");
}

#[test]
fn a_printed_lesson_can_be_pasted_as_moves_that_solve_the_cube() {
    let scramble = "y D2 F' U R2 B L' D F2 R' U B2 L";
    for (method, stage) in [("beginner", "cross"), ("cfop", "cross"), ("roux", "first-block")] {
        let (status, text, _) = run(&["cube", scramble, "--method", method], "");
        assert!(
            status == 0 && text.contains("// Hold the cube with white on top and red in front.\n"),
            "{text}"
        );
        assert!(
            text.contains(&format!("// Stage 2: {stage}\n")) && text.contains("the white-green edge"),
            "{text}"
        );
        assert!(play(&read(scramble, None).unwrap().stickers, &text).unwrap().solved);
    }
    assert_eq!(run(&["cube", "R", "--method", "cfop", "--optimal"], "").0, 2);
}

#[test]
fn find_lists_solutions_and_says_when_it_is_not_done() {
    let summary = "2 solutions. The shortest has 4 moves, proved.\n";
    let (status, output, messages) =
        run(&["find", "R2 U2 R2 U2", "--moves", "R2 U2", "--all", "--slack", "4"], "");
    assert_eq!((status, &*output, &*messages), (0, "U2 R2 U2 R2\nR2 U2 R2 U2 R2 U2 R2 U2\n", summary));
    let (_, output, messages) = run(&["find", &data::file("random-cubes.txt")[..54], "--time-ms", "0"], "");
    assert!(output.is_empty() && messages.contains("Incomplete: the time ran out"), "{messages}");
    let cross = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";
    assert_eq!(run(&["find", "R U", "--mask", cross], "").1, "R'\n");
}

#[cfg(unix)]
#[test]
fn find_reads_the_cached_tables_once_a_whole_cube_needs_them() {
    let (folder, superflip) = (tempfile::tempdir().unwrap(), checkpoints::SUPERFLIP);
    // The warning about this file shows that it was read.
    std::fs::write(folder.path().join("standard-htm.tables"), "TURNWISE").unwrap();
    let writing = folder.path().join("large-htm.tables.0b7c9d1e-0000-4000-8000-000000000000.part");
    std::fs::write(&writing, "what the package in Node is writing now").unwrap();
    let start = |arguments: &[&str]| start(&[&["find"], arguments].concat(), folder.path().into());
    for arguments in [&["R U F"][..], &[superflip, "--mask", "cross", "--tables", "standard"]] {
        assert!(finish(start(arguments)).2.starts_with("1 solution."), "{arguments:?}");
    }
    for tables in [&[][..], &["--tables", "standard"]] {
        let mut child = start(&[&[superflip], tables].concat());
        assert!(next_line(child.stderr.as_mut().unwrap()).contains("damaged or out of date"));
        signal(&child, "INT");
        assert!(finish(child).2.contains("the search was interrupted"));
    }
    assert!(writing.exists());
}
