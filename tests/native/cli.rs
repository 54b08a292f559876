//! The binary, run as a user runs it.

#[cfg(unix)]
mod checkpoints;
mod lists;
mod review;
mod scan;
mod sizes;
mod solve_modes;

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::data;
use crate::model::{self, SOLVED};

fn cache(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn start(arguments: &[&str], cache: PathBuf) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnwise"));
    command.args(arguments).env("TURNWISE_CACHE", cache).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn finish(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = start(arguments, cache("empty"));
    // The command may fail before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    finish(child)
}

#[cfg(unix)]
fn signal(child: &Child, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap();
}

fn next_line(stream: &mut impl Read) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, stream).read_line(&mut line).unwrap();
    line
}

#[test]
fn a_board_is_shown_as_read_and_solved() {
    let picture = "1 2 3 4  ->  2 6 8 4\n8 7 6 5      1 3 7 5  in 7 moves\n";
    assert_eq!(
        run(&["board", "2", "6", "8", "4", "5", "7", "3", "1"], ""),
        (0, "BCABCCB\n".into(), picture.into())
    );
    assert_eq!(run(&["board", "-", "--start", "87654321"], "1234\r\n8765\r\n").1, "A\n");
}

#[test]
fn a_cube_is_solved_with_each_option() {
    assert_eq!(
        run(&["cube", "R U F"], ""),
        (0, "F' U' R'\n".into(), "3 moves: the shortest, proved.\n".into())
    );
    assert_eq!(run(&["cube", "-", "--goal", "R U2", "--metric", "qtm", "--layout", "moves"], "R").1, "U U\n");
    let table = data::file("proven-scrambles.tsv");
    let row = data::rows(&table).into_iter().find(|row| row[1..3] == ["htm", "11"]).unwrap();
    let (_, moves, summary) = run(&["cube", row[0], "--optimal", "--threads", "2", "--tables", "small"], "");
    assert_eq!(model::play(&model::play(SOLVED, row[0]), &moves), SOLVED);
    assert_eq!(summary, "11 moves: the shortest, proved.\n");
}

#[test]
fn a_proof_with_a_time_limit_gives_its_best_and_builds_nothing() {
    let cubes = data::file("random-cubes.txt");
    let (status, moves, messages) = run(&["cube", &cubes[..54], "--optimal", "--time-ms", "50"], "");
    assert_eq!((status, model::play(&cubes[..54], &moves).as_str()), (0, SOLVED));
    assert!(messages.contains("needs at least") && !messages.contains("Building"), "{messages}");
}

#[test]
fn a_time_limit_holds_even_with_damaged_tables() {
    let (folder, cubes) = (cache("damaged-and-timed"), data::file("random-cubes.txt"));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("large-htm.tables"), "TURNWISE").unwrap();
    let (status, _, messages) =
        finish(start(&["cube", &cubes[..54], "--optimal", "--time-ms", "2100"], folder));
    assert!(status == 0 && messages.contains("damaged") && !messages.contains("Building"), "{messages}");
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn tables_are_built_once_and_then_read() {
    let folder = cache("kept");
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("large-qtm.4242.part"), "left by a run that was killed").unwrap();
    let arguments =
        ["cube", "U' L' F2 L F' D2 L U' L' R2 B2 L2 D U' L2", "--optimal", "--tables", "standard"];
    let [first, second] = [(); 2].map(|()| finish(start(&arguments, folder.clone())).2);
    assert!(first.contains("They are kept in"), "{first}");
    assert_eq!(second, "15 moves: the shortest, proved.\n");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);

    let found = finish(start(&["find", arguments[1], "--time-ms", "600000"], folder.clone()));
    assert_eq!(found.2, "1 solution. The shortest has 15 moves, proved.\n");
    std::fs::remove_dir_all(&folder).unwrap();
}

#[test]
fn a_solution_is_no_longer_than_its_scramble() {
    let scramble = "R D2 R' D U' F' B2 R' U' L D' B' D' B";
    assert_eq!(run(&["cube", &format!("{scramble} F F'")], "").1.split_whitespace().count(), 14);
}

#[test]
fn a_target_length_is_met() {
    let cube = &data::file("random-cubes.txt")[..54];
    let (_, moves, _) = run(&["cube", cube, "--target-length", "19", "--time-ms", "60000"], "");
    assert_eq!(model::play(cube, &moves), SOLVED);
    assert!(moves.split_whitespace().count() <= 19);
}

#[test]
fn a_scramble_that_moves_the_centres_says_how_to_hold_the_cube() {
    for (scramble, top, front) in [
        ("Rw U", "F centre (green)", "D"),
        ("R U M", "B centre (blue)", "U"),
        ("R U F y", "U centre (white)", "R"),
    ] {
        let advice = format!("the original {top} on top, and the original {front} centre");
        assert!(run(&["cube", scramble], "").2.contains(&advice), "{scramble}");
    }
    assert!(!run(&["cube", "M U M'"], "").2.contains("Hold"));
}

#[test]
fn standard_input_may_be_utf_16_or_hold_stray_bytes() {
    let units = || "\u{feff}R U’\r\n".encode_utf16();
    let (little, big) =
        (units().flat_map(u16::to_le_bytes).collect(), units().flat_map(u16::to_be_bytes).collect());
    for bytes in [little, big, b"\xef\xbb\xbfR U' // \xb0\xd7".to_vec()] {
        let mut child = start(&["cube", "-"], cache("empty"));
        child.stdin.take().unwrap().write_all(&bytes).unwrap();
        assert_eq!(finish(child).1, "U R'\n");
    }
}

#[cfg(unix)]
#[test]
fn a_checkpoint_is_written_as_the_proof_goes_and_on_sigterm_and_then_resumed() {
    let (folder, cubes) = (tempfile::tempdir().unwrap(), data::file("random-cubes.txt"));
    let file = folder.path().join("proof");
    let arguments =
        |cube| ["cube", cube, "--tables", "small", "--json", "--checkpoint", file.to_str().unwrap()];
    let child =
        start(&[&arguments(&cubes[..54])[..], &["--optimal", "--threads", "1"]].concat(), cache("empty"));
    // A checkpoint is at least this long once it holds a solution.
    while std::fs::read(&file).map_or(0, |bytes| bytes.len()) < 60 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    signal(&child, "TERM");
    let stopped: serde_json::Value = serde_json::from_str(&finish(child).1).unwrap();
    let saved = std::fs::read_to_string(&file).unwrap();
    assert_eq!(stopped["checkpoint"], saved.trim());

    let (status, _, refusal) = run(&arguments("R U"), "");
    assert!(status == 2 && refusal.contains("another cube"), "{refusal}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), saved);
    let again = run(&[&arguments(&cubes[..54])[..], &["--target-length", "30"]].concat(), "").1;
    let again: serde_json::Value = serde_json::from_str(&again).unwrap();
    assert_eq!(again["lowerBound"], stopped["lowerBound"]);
    assert!(again["lowerBound"].as_u64() > Some(9) && again["length"].as_u64() <= stopped["length"].as_u64());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_proof_finishes_when_the_system_refuses_threads() {
    let script = "ulimit -v $1; exec \"$0\" cube \"R U R' U' R' F R2 U' R' U' R U R' F'\" --optimal --threads 255 --tables small";
    for kilobytes in ["60000", "150000", "300000"] {
        let output =
            Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_turnwise"), kilobytes]).output();
        assert_eq!(String::from_utf8_lossy(&output.unwrap().stderr), "11 moves: the shortest, proved.\n");
    }
}

#[test]
fn ignored_words_get_a_warning() {
    assert!(run(&["cube", "Monday\nR U"], "").2.starts_with("warning: In TEXT, \"Monday\" was passed over."));
}

#[cfg(unix)]
#[test]
fn damaged_tables_are_rebuilt_and_ctrl_c_prints_the_best_so_far() {
    let (folder, cubes) = (cache("damaged"), data::file("random-cubes.txt"));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("standard-htm.tables"), "TURNWISE, but not really").unwrap();
    let mut child = start(&["cube", &cubes[..54], "--optimal", "--json"], folder);
    let messages = child.stderr.as_mut().unwrap();
    assert!(next_line(messages).contains("damaged or out of date"));
    assert!(next_line(messages).starts_with("Building the standard tables"));
    signal(&child, "INT");
    let (status, json, messages) = finish(child);
    assert_eq!((status, messages.as_str()), (0, "Interrupted. This is the best so far.\n"));
    let solution: serde_json::Value = serde_json::from_str(&json).unwrap();
    let moves: Vec<String> = serde_json::from_value(solution["moves"].clone()).unwrap();
    assert_eq!(model::play(&cubes[..54], &moves.join(" ")), SOLVED);
    assert_eq!(solution["optimal"], false);
}

#[test]
fn a_judge_prints_only_its_answers() {
    let answers = data::file("judges/zoj/generated.out");
    assert_eq!(run(&["judge", "zoj", "tests/data/judges/zoj/generated.in"], ""), (0, answers, String::new()));
    let (status, output, warning) =
        run(&["judge", "zoj"], &data::file("judges/zoj/sample.in").replacen('w', "y", 1));
    assert_eq!((status, output.as_str()), (0, "-1\n1\n1 1\n"));
    assert!(warning.starts_with("warning: Case 1, line 2: This cube is impossible"), "{warning}");
}

#[test]
fn each_case_is_answered_before_the_next_is_typed() {
    let mut child = start(&["judge", "hdu"], cache("empty"));
    child.stdin.as_mut().unwrap().write_all(b"12345678\n82754631\n").unwrap();
    assert_eq!(next_line(child.stdout.as_mut().unwrap()), "AC\n");
    assert_eq!(finish(child).0, 0);
}

#[test]
fn check_exits_with_its_verdict() {
    let check = |output| run(&["check", "hdu", "tests/data/judges/hdu/sample.in", "-"], output);
    assert_eq!(check("C\nAC\n"), (0, String::new(), "Accepted: 2 cases.\n".into()));
    let (status, _, verdict) = check("C\nCA\n");
    assert_eq!(status, 1);
    assert!(
        verdict.contains("case 2") && verdict.contains("reversed") && verdict.ends_with("answer:\nAC\n"),
        "{verdict}"
    );
}

#[test]
fn bad_input_and_usage_exit_with_2() {
    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    for (arguments, input, words) in [
        (&["board", "12335678"][..], "", "GOAL, line 1, column 4: Tile 3 is repeated"),
        (&["cube", "-"], "R U\nF Q", "TEXT, line 2, column 3"),
        (&["cube", flipped], "", "flipped"),
        (&["cube", "R", "--metric", "stm"], "", "htm, qtm"),
        (&["judge", "hdu"], "12345678\n", "Case 1, line 1"),
        (&["judge", "poj"], "", "luogu"),
        (&["judge", "hdu", "absent.txt"], "", "Cannot read absent.txt"),
        (&["check", "hdu", "tests/data/judges/hdu/sample.in", "tests"], "", "Cannot read tests"),
        (&["check", "hdu", "-", "-"], "", "Only one"),
        (&[], "", "Usage"),
    ] {
        let (status, output, message) = run(arguments, input);
        assert_eq!((status, output.as_str()), (2, ""), "{arguments:?}");
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&["cases", "hdu", "--count", "4000000000"], cache("empty"));
    assert_eq!(next_line(&mut child.stdout.take().unwrap()).len(), 9);
    assert_eq!(finish(child), (0, String::new(), String::new()));
}

#[test]
fn completions_offer_the_judges_and_the_options() {
    let (status, script, _) = run(&["completions", "bash"], "");
    assert!(status == 0 && script.contains("sicily") && script.contains("--optimal"));
}
