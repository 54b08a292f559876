//! Where one cube of a list ends and the next begins, by the five rules of docs/input.md.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turnwise::cube::{Color, CubeList, ListedCube, ReadNote, read, read_cubes, read_list};
use turnwise::error::Coded;

use crate::cube_text::{CubeText, INITIALS, code, random};
use crate::model;
use crate::pasted::{A, B, check, described, filled, one, streamed};

const FACES: [&str; 6] = ["U", "R", "F", "D", "L", "B"];

fn outcomes(rows: impl IntoIterator<Item = ListedCube>) -> String {
    let outcome = |row: ListedCube| row.cube.map_or_else(|error| code(&error), |cube| described(&cube));
    rows.into_iter().map(outcome).collect::<Vec<_>>().join("; ")
}

/// Checks the rows of each text, as a whole and as a stream.
fn check_rows(cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let (text, expected) = (filled(text), filled(expected));
        let stream =
            CubeList::new(std::io::BufReader::with_capacity(5, text.as_bytes()), None).map(Result::unwrap);
        let got = [outcomes(read_list(&text, None).unwrap()), outcomes(stream)];
        wrong.extend(
            (got != [&*expected; 2]).then(|| format!("{text:?}\n  wanted {expected}\n  got {got:?}")),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn only_the_field_of_the_cube_matters() {
    check_rows(&[
        ("time,solution,scramble\n9.1,R Q ???,{A}\n8.2,,{B}", "A <9.1>; B <8.2>"),
        ("time,scramble,moves\n9.1,{A},54", "A <9.1>"),
        ("No.;Comment;Scramble\n1;\"5 drop;{A}\n2;a;b;{B}\n3;;{A}", "A <1>; B <2>; A <3>"),
        ("No.;Scramble;Comment\n1;{A};\"said \"hi\n2;{B};\"one\ntwo\"\n3;{A};", "A <1>; B <2>; A <3>"),
        ("No.;Comment;Scramble\n1;a;{B};{A}", "A <1>"),
        ("Scramble #,Scramble\n1,{A}", "A <1>"),
        ("id,moves\n1,{A}\n2,{B}", "A <1>; B <2>"),
        ("{A} - 12.34\n{B} (11.02)", "A <12.34>; B <11.02>"),
        ("1\tOpen\t333mbf\tf\t{A}|{B}", "A <1>; B <1>"),
        (r#"[["12.34","{A}","2026-03-01"]]"#, "A <12.34>"),
        ("cube,state,scramble\nRS3M,done,{A}", "A"),
        (
            "\"Category\";\"Time\";\"Scrambler\";\"Date\"\n\"3x3x3\";\"00:12.3\";\"{A}\";\"2026-03-01\"",
            "A <00:12.3>",
        ),
        ("Zeit;Verdrehung\n12,3;{A}\n9,8;{B}", "A <12,3>; B <9,8>"),
        ("Run\tCubeStatus\tCubeSolution\n1\t{a}\tError: 7\n2\t{b}\t", "A; B"),
        ("1\t12.34\t2026/03/01\t{A}\tU perm\n2\t9.87\t2026/03/01\t{B}\t", "A <1. 12.34>; B <2. 9.87>"),
        ("1. 10.34[a ] b]   {A}\n2. 9.10[:[]   {B}", "A <1. 10.34[a ] b]>; B <2. 9.10[:[]>"),
        ("1. 17.42    {A}    2026-03-01 10:00\n2. 9.10    {B}    nice U perm", "A <1. 17.42>; B <2. 9.10>"),
        (r#"[{"cube":"GAN 356","state":"done","scramble":"{A}","solution":{"a":1},"comment":"R U F"}]"#, "A"),
        (r#"{"data":{"data":[{"time":9,"mix":"{A}"},{"time":8,"mix":"{B}"}]}}"#, "A <9>; B <8>"),
        (r#"[[12.3,"{A}","pop"],[9.8,"{B}",""]]"#, "A <12.3>; B <9.8>"),
        (
            r#"{"session1":"[[[0,900],\"R U\",\"\",1],[[0,800],\"F D\",\"\",2]]"}"#,
            "R U <session1 0.90>; F D <session1 0.80>",
        ),
        (r#"{"Ua":"M2 U M U2","Ub":"M2 U' M U2"}"#, "M2 U M U2 <Ua>; M2 U' M U2 <Ub>"),
    ]);
    let unread = one("scramble,solution\nR U,R Q");
    assert_eq!((unread.solution, unread.notes), (None, vec![ReadNote::UnreadSolution { text: "Q".into() }]));
}

#[test]
fn solves_of_other_puzzles_are_left_out() {
    for (text, expected) in [
        ("event,scramble\nredi,R U\n333oh,{A}\n3x3x4,F\n3x3x3 One-Handed,{B}", "A; B"),
        ("puzzle;scramble\nGear Cube;R U\nRubik's Cube;{A}\n4BLD;F\n3BLD;{B}", "A; B"),
        ("Category;Time;Scrambler\n2x2x2;1;R U\n3x3x3;2;{A}\nSkewb;3;L B\nNormal;4;{B}", "A <2>; B <4>"),
        (
            "\"222\";\"Normal\";\"R U F2\"\n\"pyra\";\"Normal\";\"R U L\"\n\"a\";\"b\";\"{A}\"\n\"c\";\"d\";\"{B}\"",
            "A <a>; B <c>",
        ),
        (
            "1. 4.20    R U F2    2x2\n2. 9.00    {A}    3x3\n3. 5.00    R U L    Skewb\n4. 8.00 {B} 3x3",
            "A <2. 9.00>; B <4. 8.00>",
        ),
        ("Cube,Scramble\n2x2,R U\n3x3,{A}\nIvy,R L\nGAN,{B}", "A; B"),
        ("4x4\n1. Rw U\nOne-handed\n1. {A}\nRedi Cube\n1. R L\n3BLD\n1. {B}", "A <1>; B <1>"),
        (
            "Scramble: {A}\nPuzzle: 3x3\nScramble: R U\nPuzzle: 2x2\n\nScramble: F\nPuzzle: Skewb\nScramble: {B}\nPuzzle: 3x3",
            "A; B",
        ),
        ("1. 1:50.22   2) R U\n3) {A}\n4) Rw U\n2. 9.00   {B}", "A <3>; B <2. 9.00>"),
        ("1. 9.00   {A}\n2. 8.00   \n3. 7.00   {B}\n4. 6.00", "A <1. 9.00>; B <3. 7.00>"),
        (
            r#"{"data":{"sessions":{"a":{"event":"222"}},"solves":[{"sessionId":"a","scramble":"R U"},{"size":2,"scramble":"F U"},{"scramble":"{A}"},{"size":3,"scramble":"{B}"}]}}"#,
            "A; B",
        ),
        ("2x2x2 Round 1\n1. R U\n2. F R\n3x3x3 Round 1\n1. {A}\n2. {B}", "A <1>; B <2>"),
        (
            r#"{"puzzles":[{"name":"2x2x2","sessions":[{"records":[{"scramble":"R U"},{"scramble":"F U"}]}]},{"name":"Main","scrambler":"3x3x3","sessions":[{"records":[{"scramble":"{A}"},{"scramble":"{B}"}]}]}]}"#,
            "A; B",
        ),
        (
            r#"{"solves":[{"session_id":"a","scramble":"R U"},{"session_id":"a","puzzle":"333","scramble":"{A}"},{"session_id":"b","scramble":"{B}"},{"time":1}],"sessions":[{"id":"a","puzzle":"ivy"},{"id":"b"}]}"#,
            "A; B",
        ),
        (
            r#"{"222":[{"scramble":"R U"}],"333":[{"scramble":"{A}"},{"scramble":"{B}"},{"scramble":null}]}"#,
            "A; B",
        ),
        (
            r#"{"session1":[[[0,900],"R U","",1],[[0,900],"F U","",1]],"session2":[[[0,900],"{A}","",1]],"session3":[[[0,900],"{B}","",1]],"properties":{"sessionData":{"1":{"opt":{"scrType":"gearso"}},"2":{"opt":{"scrType":"pll"}},"3":{"opt":{"scrType":"input"}}}}}"#,
            "A <0.90>; B <0.90>",
        ),
    ] {
        check_rows(&[(text, expected)]);
        let text = filled(text);
        let mut stream = CubeList::new(text.as_bytes(), None);
        assert_eq!((stream.by_ref().count(), stream.left_out()), (2, 2), "{text}");
        assert_eq!(read_cubes(&text, None).unwrap()[1].notes, [ReadNote::LeftOut { count: 2 }], "{text}");
    }
}

#[test]
fn two_scrambles_are_never_joined() {
    check_rows(&[
        ("name,scramble\nmulti,\"1. {A}\n2. {B}\"", "A <multi 1>; B <multi 2>"),
        ("Scramble 1,Scramble 2\n{A},{B}", "A; B"),
        (r#"[{"scramble":"{A}\n{B}"},{"scramble":"1) R U 2) F D"}]"#, "A; B; R U <1>; F D <2>"),
        (r#"[{"event":"333mbf","scramble":["{A}","{B}"]}]"#, "A; B"),
        ("1. 5:01.20   1) {A}\n2) {B}", "A <1. 5:01.20>; B <2>"),
        ("{A}\nUa: M2 U M\nNiklas: R U' L'", "A; M2 U M <Ua>; R U' L' <Niklas>"),
        (
            "Ua: M2 U M U2 M' U M2\nUb: M2 U' M U2 M' U' M2",
            "M2 U M U2 M' U M2 <Ua>; M2 U' M U2 M' U' M2 <Ub>",
        ),
        ("Ua\tM2 U M\nUb\tM2 U' M\nF\tR' U' F' R U", "M2 U M <Ua>; M2 U' M <Ub>; R' U' F' R U <F>"),
        ("Ub - M2 U M\nT perm = R U R'", "M2 U M <Ub>; R U R' <T perm>"),
        ("T Perm\nR U R'\n\nSune\nR U2 R'", "R U R'; R U2 R'"),
        ("[3x3] {A}\n2x2 R U F\n3x3 {B}", "A <[3x3]>; B <3x3>"),
        ("3x3x3\n{A}\n2x2x2\nR U F2", "A"),
        ("Scramble: {A}\nComment: a U perm\nScramble: {B}", "A; B"),
        ("timestamp,move\n0,R\n190,U'\n300,F2", "R U' F2"),
        (r#"[["R",0],["U'",120]]"#, "R U'"),
        (
            r#"[{"facelets":"UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"},{"move":"R"},{"move":"U"}]"#,
            "R U",
        ),
        ("{A} / {B}", "A; B"),
        ("{A}\nR U R' U' R' F R2 U' R' U' R U R' F'", "A; R U R' U' R' F R2 U' R' U' R U R' F'"),
        ("{A}\nM2 U M // Ua perm\nR U R' (Sune)", "A; M2 U M <Ua perm>; R U R' <Sune>"),
        ("F2L 1: U R\nF2L 2: U' F'", "U R <F2L 1>; U' F' <F2L 2>"),
        ("Cross: F R\nSune: R U", "F R <Cross>; R U <Sune>"),
        ("Cross: F R\nF2L: R U", "F R R U"),
        ("I mostly do 4x4, so these are slow\n1. {A}\n2. {B}", "A <1>; B <2>"),
        ("0.000 R\n0.120 U'", "R U'"),
        ("move,direction\nR,CW\nU,CCW\n\nmove,direction\nF,2", "R U'; F2"),
        (r#"[{"face":"R","amount":1},{"face":"U","amount":-1}]"#, "R U'"),
        ("R U F\nSune: R U R'", "R U F; R U R' <Sune>"),
        ("{A}|{B} Q", "A; syntax"),
        ("{a}\t{1} {2} {3}\n{A},{1} {2} {3}\n{A},{B}", "A [ 19] solves; A [ 19] solves; A; B"),
        (
            "{\"move\":\"R\",\"t\":0}\n{\"battery\":80}\n{\"move\":\"U'\",\"t\":9}\n{\"scramble\":\"F D\"}",
            "R U'; F D",
        ),
        (r#"[[{"move":"R"},{"type":"GYRO"},{"move":"U"}],[{"move":"F"}]]"#, "R U; F"),
    ]);
}

#[test]
fn a_bad_row_does_not_affect_the_others() {
    let exports = [
        ("No.;Scramble\n1;{A}\n2;R Q\n3;{B}", 3),
        ("1. 9.00   {A}\n2. 8.00   R Q\n3. 7.00   {B}", 2),
        ("[[[0,900],\"{A}\",\"\",1],\n[[0,900],\"R Q\",\"\",1],\n[[0,900],\"{B}\",\"\",1]]", 2),
        ("{\"scramble\":\"{A}\"}\n{\"scramble\":\"R\n{\"scramble\":\"{B}\"}", 2),
        ("{\"scramble\":\"{A}\"}\n{\"scramble\":\"R U\",}x\n{\"scramble\":\"{B}\"}", 2),
    ];
    for (text, line) in exports.map(|(text, line)| (filled(text), line)) {
        let cubes = read_cubes(&text, None).unwrap();
        let scrambles: Vec<_> =
            cubes.iter().map(|cube| model::line(cube.reading.moves.as_ref().unwrap())).collect();
        assert_eq!(scrambles, [A, B], "{text}");
        assert!(
            matches!(cubes[1].notes[..], [ReadNote::BadRow { line: noted, .. }] if noted == line),
            "{text}"
        );
        assert!(streamed(&text).contains(&format!("; {line}: syntax; ")), "{text}");
        assert_eq!(code(&read(&text, None).unwrap_err()), "syntax");
    }
    let text = filled("1. {A}\n2. R Q\n3. {B}");
    let rows = read_list(&text, None).unwrap();
    assert_eq!(&text[rows[1].cube.as_ref().unwrap_err().span().unwrap()], "Q");
    assert_eq!(outcomes(rows), "A <1>; syntax; B <3>");
    assert_eq!(read_cubes("1. R U\n2.\n3.\n4. F", None).unwrap()[1].reading.ignored, ["2", "3"]);
}

#[test]
fn lines_are_a_solution_only_with_evidence() {
    check_rows(&[
        ("Scramble: {A}\nSolution: {1} {2} {3}\nScramble: {B}\nSolution: R", "A [ 19] solves; B [ 1] fails"),
        (
            "{A}\n{1} // cross\n{2} // pairs\n{B}\nR U // cross",
            "A [cross 6] [pairs 6] fails; B [cross 2] fails",
        ),
        ("{A}\n{1} {2} {3} (19)\n{B}\nR U", "A [ 19] solves; B; R U"),
        (
            ">>> Line: R U\nU' R' (2)\nU R2 R2 U2 R' (5)\n>>> Line: F\nF' (1)",
            "R U <Line> [ 2] solves; F <Line> [ 1] solves",
        ),
        ("{A}\n{1} {2} {3}", "A; L D R2 U2 L D L2 B L B2 L F2 D F R U2 F D' F'"),
        (
            "Input: {A}\nOutput: {1} {2} {3}\nInput: {B}\nOutput: R",
            "A <Input> [ 19] solves; B <Input> [ 1] fails",
        ),
        (
            "{A}\nR U R' U' R U R' U' R U R' U' R U R' U' R U R' U' R U R' U' y y' {1} {2} {3}\n{B}",
            "A [ 45] solves; B",
        ),
        (
            "{A}\r\n\r\nR U R' U' R U R' U' R U R' U' R U R' U' R U R' U' R U R' U' {1} {2} {3}\r\n",
            "A [ 43] solves",
        ),
        ("{A}\n{B} {B}\n{B}", "A; {B} {B}; B"),
        ("{A} -> {1} {2} {3}", "A [ 19] solves"),
        (
            "{A} //one\n{1} {2} {3} (19f*)\n{A} //two\n{1} {2} {3} (19f*)",
            "A <one> [ 19] solves; A <two> [ 19] solves",
        ),
        ("Scramble: {A}\n{B} // hard\n{A} // easy", "A; B <hard>; A <easy>"),
        ("{A}\nR U // cross\n\nNext: {B}", "A [cross 2] fails; B"),
        ("{A}\n{1} - cross\n{2} (F2L)", "A [cross 6] [F2L 6] fails"),
        ("Scramble: {A}\nInverse scramble: {1} {2} {3}\nR U // EO\nFinal: {1} {2} {3}", "A [ 19] solves"),
        ("{A}\nCross: {1}\nF2L: {2}", "A [Cross 6] [F2L 6] fails"),
        ("{A}\nOLL 21: R U\nOLL 22: F D", "A; R U <OLL 21>; F D <OLL 22>"),
        ("Scramble: {A}\nSolution: {1} {2} {3}\nR U\n{B}", "A [ 19] solves; R U; B"),
        ("Scramble: {A}\nSolution: {1} {2} {3} (19)\n\n{1} // EO (6/6)\n{2} (6/12)", "A [ 19] solves"),
        ("{A}\n{1} [R, // one\nU] [U, R] {2} // two\n{3} // three", "A [two 20] [three 7] solves"),
        ("Scramble: R U R U F\nF' (U' R') x 2 // all", "R U R U F [all 5] solves"),
        ("Scramble: {A}\n{1} [@1] {2} // skeleton\nInsert at @1: R U R'", "A"),
        ("Scramble: {A}\n{1} * {2} // skeleton\n* = R U R'", "A"),
        ("Scramble: {A}\n{1} * {2} // skeleton\n* R U R'", "A"),
    ]);
    assert!(matches!(one("Scramble: {A}\n(R U)x2 // cross").notes[..], [ReadNote::UnreadSolution { .. }]));
}

/// A cube's stickers over several lines, in each shape that occurs in lists.
fn grids(cube: &CubeText) -> Vec<String> {
    let rows = |face: &[String]| face.chunks(3).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    vec![
        cube.net("      ", " ", " "),
        cube.net("", "", ""),
        cube.net(". . . ", " ", " | "),
        ["U", "LFRB", "D"].map(|faces| cube.band(faces, "", " ", "  ")).join("\n"),
        cube.faces("URFDLB", "\n", |_, face| face.concat()),
        cube.faces("URFDLB", "\n", |_, face| rows(face)),
        cube.faces("UDFBLR", "\n", |letter, face| format!("{letter}: {}", face.concat())),
        cube.faces("FBUDLR", "\n", |letter, face| format!("{letter}:\n{}", rows(face))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21), cases: 400, max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn stickers_over_several_lines_are_one_row_even_if_mistyped(
        seed in 0..1000u64,
        symbols in prop::sample::select(vec![FACES, INITIALS, ["0", "1", "2", "3", "4", "5"]]),
        form in 0..8usize,
        typo in prop::option::of((0..54usize, 0..4usize)),
        gap in prop::sample::select(vec!["\n", "\n\n"]),
    ) {
        let (good, mut other) = (CubeText::new(&random(seed), symbols), CubeText::new(&random(seed + 1), symbols));
        if let Some((at, kind)) = typo {
            let wrong = symbols.into_iter().find(|&symbol| symbol != other.0[at]).unwrap();
            other.0[at] = [wrong.into(), String::new(), wrong.repeat(2), "Q".into()][kind].clone();
        }
        let [good, other] = [good, other].map(|cube| grids(&cube)[form].trim_end().to_owned());
        let text = [A, &good, &other, &good, B].join(gap);
        let is_legal = |row: &ListedCube| row.cube.as_ref().is_ok_and(|cube| turnwise::cube::Cube::from_stickers(&cube.reading.stickers).is_ok());
        for mut rows in [read_list(&text, None).unwrap(), CubeList::new(text.as_bytes(), None).map(Result::unwrap).collect()] {
            prop_assert_eq!(rows.len(), 5, "{}", text);
            let middle = rows.remove(2);
            prop_assert_eq!(is_legal(&middle), typo.is_none(), "{}", text);
            prop_assert_eq!(outcomes(rows), format!("A; {0}; {0}; B", random(seed)), "{}", text);
        }
    }
}

#[test]
fn a_net_in_colours_is_split_from_the_cube_next_to_it() {
    let net = CubeText::new(&random(5), INITIALS).net("   ", " ", " ");
    for (moves, read) in [("{A}", "A"), ("U R F", "U R F"), ("Sune: R U R'", "R U R' <Sune>")] {
        check_rows(&[
            (&format!("{moves}\n{net}"), &format!("{read}; {}", random(5))),
            (&format!("{net}{moves}"), &format!("{}; {read}", random(5))),
        ]);
    }
}

#[test]
fn a_net_that_lacks_a_line_is_one_error() {
    let net = CubeText::new(&random(5), FACES).net("   ", " ", " ");
    for lost in 0..9 {
        let lines: Vec<&str> =
            net.lines().enumerate().filter(|&(at, _)| at != lost).map(|(_, line)| line).collect();
        let text = format!("{{A}}\n{}\n\n{net}{{B}}", lines.join("\n"));
        check_rows(&[(&text, &format!("A; sticker-count; {}; B", random(5)))]);
    }
}

#[test]
fn faces_in_another_order_are_read_where_only_one_order_is_a_cube() {
    for (seed, order) in (0..).zip(["FRUDLB", "UDLRFB", "FBUDLR", "LRUDFB"]) {
        let by_face =
            |symbols| CubeText::new(&random(seed), symbols).faces(order, "", |_, face| face.concat());
        let reading = read(&by_face(FACES), None).unwrap();
        assert_eq!((reading.stickers, reading.layout.to_string()), (random(seed), order.into()));
        // In colours, one exchange of faces counts as a mistake, and gets a repair.
        assert_eq!(read(&by_face(INITIALS), None).unwrap().stickers == random(seed), order != "FRUDLB");
    }
}

#[test]
fn links_that_hold_a_cube_in_any_form_are_read() {
    check(&[
        ("https://example.org/turnwise/#cube=R+U+F", "R U F"),
        ("http://localhost:5173/?lang=en#cube=R%20U'%20F2&goal=U2", "R U' F2"),
        ("#cube=R+U+F", "R U F"),
        ("#cube=Scramble:+R+U%0ASolution:+U'+R'", "R U [ 2] solves"),
        ("https://example.org/#cube={a}&v=1\nhttps://example.org/solve?f={b}", "A; B"),
        ("https://example.org/#cube=R+Q", "syntax at «»"),
        (&"#cube=".repeat(50_000), "syntax at «»"),
    ]);
    let shared = one("https://example.org/#cube={a}&colors=brwgoy&metric=qtm&v=1").reading;
    assert_eq!((shared.palette.colors[0], shared.ignored), (Some(Color::Blue), vec!["metric=qtm".into()]));
}

#[test]
fn programs_spell_moves_in_more_ways() {
    check(&[
        ("R prime U_inverse Fw-prime D2", "R' U' Fw' D2"),
        ("RprimeUprimeF", "R' U' F"),
        ("Optimus prime: R U", "R U"),
        ("R[0] U'[12.5] F@0.25", "R U' F"),
        ("2-2Rw 1-2Uw' 2-3Fw 1-3Rw", "M' Uw' Bw' x"),
        ("R(0) U'(120) F:300", "R U' F"),
        ("R U R' U' R U R' r'", "R U R' U' R U R' Rw'"),
        ("U' BR L' BL F' R D' B", "ambiguous FTO"),
        ("2-4Rw", "syntax at «2-4Rw»"),
        ("UFR UBL DFR", "syntax at «UFR UBL DFR»"),
        ("Edges: UF UR UB", "syntax at «UF UR UB»"),
    ]);
}

#[test]
fn a_list_may_be_longer_than_a_cube_and_has_its_own_limit() {
    let solve = format!("[[0,12345],\"{A}\",\"{}\",1700000000],", "a long comment ".repeat(60));
    let backup = format!("{{\"session1\":[{}]}}", solve.repeat(1200).trim_end_matches(','));
    assert_eq!((backup.len() > 1 << 20, read_cubes(&backup, None).unwrap().len()), (true, 1200));
    let barred = [A, &" ".repeat(1000)].concat() + "|";
    assert_eq!(read_cubes(&barred.repeat(1100), None).unwrap().len(), 1100);
    assert_eq!(code(&read(&backup, None).unwrap_err()), "too-large");
    assert_eq!(code(&read_cubes(&" ".repeat((32 << 20) + 1), None).unwrap_err()), "too-large");
}
