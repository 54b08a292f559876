//! `turnwise cubes`.

use super::*;

fn random_cubes(count: usize) -> Vec<String> {
    data::file("random-cubes.txt").lines().take(count).map(Into::into).collect()
}

/// The cube as a cross, with a space between stickers.
fn net(cube: &str) -> String {
    let row = |faces: &[usize], row: usize| {
        let stickers = faces.iter().flat_map(|face| cube[9 * face + 3 * row..][..3].chars());
        format!(
            "{}{}\n",
            if faces.len() == 1 { "      " } else { "" },
            model::line(&stickers.collect::<Vec<_>>())
        )
    };
    [&[0][..], &[4, 2, 1, 5], &[3]]
        .into_iter()
        .flat_map(|faces| (0..3).map(move |at| row(faces, at)))
        .collect()
}

fn assert_solve(cubes: &[String], output: &str) {
    let ends: Vec<String> =
        cubes.iter().zip(output.lines()).map(|(cube, moves)| model::play(cube, moves)).collect();
    assert_eq!((ends, output.lines().count()), (vec![SOLVED.to_owned(); cubes.len()], cubes.len()));
}

#[test]
fn each_cube_gets_its_line_in_order_on_any_number_of_threads() {
    let cubes = random_cubes(12);
    let on = |threads| run(&["cubes", "--threads", threads, "--time-ms", "600000"], &cubes.join("\n"));
    let (status, output, _) = on("3");
    assert_solve(&cubes, &output);
    assert_eq!((status, on("1").1), (0, output));
}

#[test]
fn a_bad_line_gets_an_error_in_its_place() {
    let impossible = SOLVED.replacen('U', "R", 1);
    let (status, output, messages) =
        run(&["cubes"], &format!("Monday\nR U\n\nR Q\n{impossible}\nR R'\nF2\n"));
    let starts: Vec<&str> = output.lines().map(|line| &line[..line.len().min(14)]).collect();
    assert_eq!((status, starts), (2, vec!["U' R'", "error: line 4:", "error: line 5:", "", "F2"]));
    assert!(
        messages.contains("\"Monday\" was passed over") && messages.contains("Refused 2 of 5"),
        "{messages}"
    );
    assert_eq!(run(&["cubes"], "\n"), (2, String::new(), "error: The list has no cube.\n".into()));
}

#[test]
fn words_after_a_long_list_get_a_warning() {
    let (status, _, messages) = run(&["cubes"], &format!("{}Mean: 12.34\n", "R U\n".repeat(300)));
    assert!(status == 0 && messages.contains("\"Mean: 12.34\" was passed over"), "{messages}");
}

#[test]
fn nets_in_a_list_are_cubes_and_a_mistyped_one_is_one_error() {
    let cubes = random_cubes(3);
    let text = format!("{}\n{}{}\n", net(&cubes[0]), net(&cubes[1]), cubes[2]);
    assert_solve(&cubes, &run(&["cubes"], &text).1);
    let mistyped = format!("R U\n{}F2\n", net(&cubes[1]).replacen('R', "L", 1));
    let (status, output, _) = run(&["cubes"], &mistyped);
    let starts: Vec<&str> = output.lines().map(|line| &line[..line.len().min(14)]).collect();
    assert_eq!((status, starts), (2, vec!["U' R'", "error: line 2:", "F2"]));
    assert_eq!(run(&["cubes"], &"R U F\nD L B\n".repeat(20)).1, "F' U' R'\nB' L' D'\n".repeat(20));
}

#[test]
fn every_pasted_text_gets_a_solution_for_each_of_its_cubes() {
    let table = data::file("pasted.tsv");
    for row in data::rows(&table) {
        let text: String = serde_json::from_str(row[1]).unwrap();
        // A lesson needs no tables, so that a hundred runs are quick.
        let (status, output, messages) = run(&["cubes", "--method", "beginner", "--json"], &text);
        if let Some(puzzle) = row[2].strip_prefix("error:") {
            assert!(status == 2 && output.contains(puzzle), "{text}\n{output}");
            continue;
        }
        let starts: Vec<String> =
            (output.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()))
                .map(|lesson| lesson["states"][0].as_str().unwrap_or_default().into())
                .collect();
        assert_eq!((status, starts.join(" ")), (0, row[2].into()), "{text}\n{messages}");
    }
}

#[test]
fn solves_of_other_puzzles_get_a_note_and_no_line() {
    let (status, output, messages) = run(&["cubes"], "puzzle,scramble\n333,R U\n222,F\n333,D2\n");
    assert_eq!((status, output.as_str()), (0, "U' R'\nD2\n"));
    assert!(messages.contains("were left out: 1."), "{messages}");
}

#[test]
fn a_file_in_utf16_is_read() {
    let file = cache("list-in-utf16.txt");
    std::fs::write(
        &file,
        "\u{feff}R U’\r\nF2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    assert_eq!(run(&["cubes", file.to_str().unwrap()], "").1, "U R'\nF2\n");
}

#[test]
fn an_answer_comes_before_the_next_cube_and_a_closed_pipe_ends_the_run() {
    let mut child = start(&["cubes"], cache("empty"));
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    for (cube, answer) in [("R U F\n", "F' U' R'\n"), ("D2\r\n", "D2\n"), ("L B D\n", "D' B' L'\n")] {
        input.write_all(cube.as_bytes()).unwrap();
        assert_eq!(next_line(&mut output), answer);
    }
    drop(output);
    // A child that another test is starting may hold the pipe open for a moment.
    while input.write_all(b"R U\n").is_ok() {}
    assert_eq!(finish(child), (0, String::new(), String::new()));
}
