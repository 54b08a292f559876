//! Texts from other programs: lists, exports, links, reconstructions and other puzzles.

use std::io::{BufReader, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turnwise::cube::{
    CubeList, Layout, PastedCube, Problem, ReadNote, ReadOptions, Size, TextForm, play, read, read_cubes,
    read_pasted, read_plain,
};
use turnwise::error::Coded;

use crate::cube_text::{CubeText, INITIALS, code, random};
use crate::{data, model};

pub const A: &str = "F D F' U2 R' F' D' F2 L' B2 L' B' L2 D' L' U2 R2 D' L'";
pub const B: &str = "U' F2 U R' B U F2 R2 U2 B2 U2 F2 L2 U' L D R' F2 L F";
const UNDO_A: [&str; 3] = ["L D R2 U2 L D", "L2 B L B2 L F2", "D F R U2 F D' F'"];

/// Fills the placeholders in `text`: `{A}` and `{B}` are two scrambles, `{a}` and `{b}` their facelets, and `{1}` to
/// `{3}` the parts of A's solution.
pub fn filled(text: &str) -> String {
    let [a, b] = [A, B].map(|moves| model::play(model::SOLVED, moves));
    let parts = [
        ("{A}", A),
        ("{B}", B),
        ("{a}", &a),
        ("{b}", &b),
        ("{1}", UNDO_A[0]),
        ("{2}", UNDO_A[1]),
        ("{3}", UNDO_A[2]),
    ];
    parts.iter().fold(text.into(), |text: String, (name, part)| text.replace(name, part))
}

/// Describes a cube: `A`, `B` or its moves, then `<label>`, each `[stage length]`, and `solves` or `fails`.
pub fn described(cube: &PastedCube) -> String {
    let facelets = cube.reading.stickers.to_string();
    let known =
        [("A", A), ("B", B)].into_iter().find(|(_, moves)| model::play(model::SOLVED, moves) == facelets);
    let mut words = known
        .map(|(name, _)| name.into())
        .or(cube.reading.moves.as_deref().map(model::line))
        .unwrap_or(facelets);
    words.extend(cube.label.iter().map(|label| format!(" <{label}>")));
    if let Some(solution) = &cube.solution {
        words.extend(
            solution.stages.iter().map(|stage| format!(" [{} {}]", stage.name, stage.to - stage.from)),
        );
        words += if solution.solves { " solves" } else { " fails" };
        assert_eq!(play(&cube.reading.stickers, &solution.moves.join(" ")).unwrap().solved, solution.solves);
    }
    words
}

fn meaning(text: &str) -> String {
    match read_cubes(text, None) {
        Ok(cubes) => cubes.iter().map(described).collect::<Vec<_>>().join("; "),
        Err(error) => match &error.problem {
            Problem::OtherPuzzle { puzzle }
            | Problem::LooksLike { puzzle, .. }
            | Problem::WrongSize { puzzle, .. }
            | Problem::OtherSize { puzzle, .. } => {
                format!("{} {puzzle}", code(&error))
            }
            _ => format!("{} at «{}»", code(&error), &text[error.span().unwrap_or(0..0)]),
        },
    }
}

pub fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|(text, expected)| (text, meaning(&filled(text)), expected));
    let wrong: Vec<String> = wrong
        .filter(|(_, got, expected)| got != *expected)
        .map(|(text, got, _)| format!("{text:?} means {got}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub fn one(text: &str) -> PastedCube {
    read_pasted(&filled(text), None).unwrap()
}

pub fn streamed(text: &str) -> String {
    let list = CubeList::new(BufReader::with_capacity(7, text.as_bytes()), None).map(Result::unwrap);
    let lines = list.map(|each| {
        format!("{}: {}", each.line, each.cube.map_or_else(|error| code(&error), |cube| described(&cube)))
    });
    lines.collect::<Vec<_>>().join("; ")
}

/// The table's texts, each with its cubes or `error:` and a puzzle.
fn table() -> Vec<(String, String)> {
    let table = data::file("pasted.tsv");
    data::rows(&table).iter().map(|row| (serde_json::from_str(row[1]).unwrap(), row[2].into())).collect()
}

#[test]
fn every_pasted_text_holds_what_the_table_says() {
    let facelets = |cubes: Vec<PastedCube>| {
        model::line(&cubes.iter().map(|cube| cube.reading.stickers).collect::<Vec<_>>())
    };
    let mut wrong = Vec::new();
    for (text, expected) in table() {
        let is_right = match (read_cubes(&text, None), expected.strip_prefix("error:")) {
            (Err(error), Some(puzzle)) => error.to_string().contains(puzzle),
            (Ok(cubes), None) => {
                let several = (cubes.len() > 1).then_some(Problem::SeveralCubes { count: cubes.len() });
                let list: Result<_, _> =
                    CubeList::new(text.as_bytes(), None).map(|each| each.unwrap().cube).collect();
                read(&text, None).err().map(|error| error.problem) == several
                    && facelets(cubes) == expected
                    && list.map(facelets) == Ok(expected)
            }
            _ => false,
        };
        wrong.extend(
            (!is_right).then(|| format!("{text:?} means {}, streamed {}", meaning(&text), streamed(&text))),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_tables_texts_of_other_sizes_are_read_as_them() {
    let rows = table().into_iter().filter_map(|(text, expected)| {
        Some((text, *Size::ALL.iter().find(|size| expected == format!("error:{size}"))?))
    });
    let rows = Vec::from_iter(rows);
    assert_eq!(rows.len(), 4);
    for (text, size) in rows {
        let (expected, options) = if text.contains(' ') {
            (model::play(&model::solved(size.layers()), &text), size.into())
        } else {
            (text.replace(['{', ',', '}'], ""), ReadOptions::default())
        };
        assert_eq!(read(&text, options).unwrap().stickers.to_string(), expected);
        assert_eq!(read_cubes(&text, size).unwrap()[0].reading.size, size);
    }
}

#[test]
fn lists_give_each_cube_with_its_label() {
    check(&[
        ("1. R U F\n2. L D B", "R U F <1>; L D B <2>"),
        ("1) R U\r2) F\r3) D", "R U <1>; F <2>; D <3>"),
        ("1、R U\n2、F D", "R U <1>; F D <2>"),
        ("#1 R U\n#2 F D", "R U <1>; F D <2>"),
        ("1. R U F 2. L D B", "R U F <1>; L D B <2>"),
        ("Scramble 1: R U\nScramble 2: F D", "R U <Scramble 1>; F D <Scramble 2>"),
        ("Scramble 1\n{A}\n\nScramble 2\n{B}", "A; B"),
        ("Scramble 1:\nR U\nScramble 2:\nF D", "R U <Scramble 1>; F D <Scramble 2>"),
        ("3x3x3 Round 1\n1 {A}\n2 {B}\nExtra Scrambles\nE1 {A}\nE2 {B}", "A <1>; B <2>; A <E1>; B <E2>"),
        ("- {A}\n- {B}\n- R U", "A; B; R U"),
        ("```\n{A}\n\n{B}\n```", "A; B"),
        ("Monday: {A}\nTuesday: {B}", "A <Monday>; B <Tuesday>"),
        ("{A} // first\n{B} // second", "A <first>; B <second>"),
        ("{A} | {B}", "A; B"),
        ("{a},{b}", "A; B"),
        ("1. {a}\n2. {B}", "A <1>; B <2>"),
        ("\"R U\"\n\"F D\"", "R U; F D"),
        ("['R U2', \"F' D\"]", "R U2; F' D"),
        ("scrambles = [\n  'R U\\' F',\n  u'F D',\n]", "R U' F; F D"),
        ("Ua\t{A}\nUb\t{B}", "A <Ua>; B <Ub>"),
        ("Scramble: {A}\nSolution: R U\nScramble: {B}\nSolution: F", "A [ 2] fails; B [ 1] fails"),
        ("https://alg.cubing.net/?alg=R_U\nhttps://alg.cubing.net/?alg=F-", "R U; F'"),
        ("1. {A}\n2. R Q F\n3. {B}", "syntax at «Q»"),
        ("{A}\n{B} Q", "syntax at «Q»"),
        ("R U F\nL D B", "R U F L D B"),
        ("3x3: R U F\nL D B (6f)", "R U F L D B"),
        (
            "\"R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R\nR' U2 R2 U2 R2 U2 R2 U2 R2 U2 R'\" // wrapped",
            "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R R' U2 R2 U2 R2 U2 R2 U2 R2 U2 R'",
        ),
        ("[u'R', u'U2']", "R U2"),
    ]);
    let bare = filled("{A}\n{B}");
    assert_eq!(code(&read(&bare, None).unwrap_err()), "ambiguous");
    assert_eq!(read(&bare, Some(Layout::Moves)).unwrap().moves.unwrap().len(), 39);
    assert_eq!(code(&read("1. R U\n2. F", Some(Layout::Moves)).unwrap_err()), "ambiguous");
    let titled = read_cubes(&filled("My practice\n{A}\n{B}\nGood luck"), None).unwrap();
    assert_eq!([&titled[0].reading.ignored, &titled[1].reading.ignored], [&["My practice"], &["Good luck"]]);
}

#[test]
fn timers_give_each_scramble_with_its_time() {
    check(&[
        (
            "由csTimer生成于2026-03-08\n五次去头尾平均: 12.00\n\n详细时间:\n1. (9.87)   {A} \n2. (DNF(1:02.45))   {B} ",
            "A <1. (9.87)>; B <2. (DNF(1:02.45))>",
        ),
        (
            "solves/total: 2/2\n\nsingle\n    best: 9.87\n\navg of 5\n    current: 12.00 (σ = 0.50)\n\nAverage: DNF (σ = 1.2)\nMean: 9.87\n\nTime List:\n1. 14.10+   {A}\n2. 9.87=2.00+7.87   {B}",
            "A <1. 14.10+>; B <2. 9.87=2.00+7.87>",
        ),
        ("7. 12.34[F perm, #1 // R U]   {A}   @2026-03-02 18:04:11 ", "A <7. 12.34[F perm, #1 // R U]>"),
        (
            "Generated By csTimer on 2026-03-08 avg of 5: 12.00 Time List: 1. 12.34 {A} 2. 11.00 {B}",
            "A <1. 12.34>; B <2. 11.00>",
        ),
        ("1. 11.92\nScramble: {A}\n\n2. 12.50\nScramble: {B}", "A <1. 11.92>; B <2. 12.50>"),
        ("12.34 R U Q", "syntax at «Q»"),
        ("```\nNo.;Scramble\n1;R U\n```", "R U <1>"),
        ("No.;Scramble\n", "syntax at «»"),
        (r#"{"session1":[[[0,900],"R U","",1],]}"#, "syntax at «]»"),
        ("{'scrambles': ['R U', 'F D']}", "ambiguous at «»"),
        (
            "No.;Time;Comment;Scramble;Date\n1;DNF(9.00);\"a;\"\"b\"\"\nc\";{A};2026\n2;8.00;;{B};2026\n;;;;\n",
            "A <1. DNF(9.00)>; B <2. 8.00>",
        ),
        ("My times\nname,Scramble\nUa,\"R, U\"\nUb,{b}", "R U <Ua>; B <Ub>"),
        ("No.;Time;Comment;Scramble;Date\n1;9.00;;R Q;2026", "syntax at «Q»"),
        (
            "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"222\";\"Normal\";\"1\";\"1\";\"R U\";\"0\";\"\"\n333;Normal;62450;1;{A};0;a, b, c, d, e",
            "A <1:02.45>",
        ),
        (
            "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"skewb\";\"Normal\";\"1\";\"1\";\"R U\";\"0\";\"\"",
            "syntax Skewb",
        ),
        (
            "\"12.34\";\"{A}\";\"2026-03-02T18:00:11\"\n\"9.00\";\"{B}\";\"2026-03-02T18:01:11\";\"DNF\"",
            "A <12.34>; B <9.00>",
        ),
        (r#"[[[2000,9000],"{A}","pop",1],[[-1,9000,400],"{B}","",1]]"#, "A <11.00+ pop>; B <DNF(9.00)>"),
        (r#"[[0,900],"R U","",1,["U'@0 R'@120","333"]]"#, "R U <0.90> [ 2] solves"),
        (
            r#"{"session1":[[[0,900],"R U","",1]],"session2":[[[0,900],"{A}","",1]],"properties":{"sessionData":"{\"1\":{\"opt\":{\"scrType\":\"222so\"}},\"2\":{\"opt\":{}}}"}}"#,
            "A <0.90>",
        ),
        (r#"{"session1":[[[0,900],"R U","",1]],"session2":[[[0,900],"F"#, "syntax at «F»"),
        (r#"[{"name":"one","scramble":"{A}","by":"me"},{"facelets":"{b}"}]"#, "A <one>; B"),
        (
            r#"{"events":[{"id":"222","rounds":[{"scrambles":["R U"]}]},{"id":"333","rounds":[{"scrambles":["{A}"]}]}]}"#,
            "A",
        ),
        (r#"[["R","U'"],["F2"]]"#, "R U'; F2"),
        (r#"{"scramble":"R U","solution":["U'","R'"]}"#, "R U [ 2] solves"),
        ("{\"scramble\":\"{A}\",\"id\":1}\n{\"scramble\":\"{B}\",\"id\":2}", "A <1>; B <2>"),
        (r#"["{A}","R Q"]"#, "syntax at «Q»"),
    ]);
    let mixed = one("puzzle;scramble\n444;R U\n333;\n333;F");
    assert_eq!((mixed.form, mixed.notes), (TextForm::Table, vec![ReadNote::LeftOut { count: 2 }]));
}

#[test]
fn a_reconstruction_reads_as_the_scrambled_cube() {
    check(&[
        ("Scramble: {A}\nSolution: {1} {2} {3}", "A [ 19] solves"),
        ("Solution: U' R\nScramble: R U", "R U [ 2] fails"),
        ("Scramble\nR U\nF\nSolution\nF' // one\nU' R'", "R U F [one 1] [ 2] solves"),
        (
            "Scramble: R U F\nCross: F'\nF2L 1: U'\nPLL (Ua): R'",
            "R U F [Cross 1] [F2L 1 1] [PLL (Ua) 1] solves",
        ),
        (
            "/* Scramble */\n{A}\n\n/* Solve */\n{1} // cross\n{2} // 2x2x2\n// OLL skip\n{3} // PLL\n\nView at alg.cubing.net",
            "A [cross 6] [2x2x2 6] [PLL 7] solves",
        ),
        ("{A}\n// cross\n{1}\n// rest\n{2}", "A [cross 6] [rest 6] fails"),
        ("{A}\n{1}\n{2}\n{3}", "A [ 6] [ 6] [ 7] solves"),
        ("{A}\n\n{1} {2} {3} // all", "A [all 19] solves"),
        (
            "single: 7.71\nTime List:\n1. 7.71   {A}\nReconstruction:\n{1} // FB\n{2} {3} // SB\nhttps://alg.cubing.net/?alg=R",
            "A <1. 7.71> [FB 6] [SB 13] solves",
        ),
        ("Scramble: R U F\nF' // EO\n(R) // DR\nU' // end", "R U F [EO 1] [end 1] [DR 1] solves"),
        ("Scramble: R U F\nF' // skeleton\nSolution: F' U' R' (3 moves)", "R U F [ 3] solves"),
        ("Scramble: {a}\nSolution: {1} {2} {3}", "A [ 19] solves"),
        ("{A}\n\n{1} // cross\nR Q // pair", "syntax at «Q»"),
        ("Scramble: R Q\nSolution: R'", "syntax at «Q»"),
        ("Scramble: R U\nF D", "R U F D"),
        ("R U // one\nF D // two", "R U F D"),
        ("Solution: R U", "R U"),
        ("Scramble: R U Solution: U' R'", "R U [ 2] solves"),
        ("Scramble R U\nSolution - U' R'", "R U [ 2] solves"),
        ("Scramble: R U // one\nF // two", "R U F"),
        ("My scramble\nCross: R U\nF2L: F", "R U F"),
        ("Solve 1: {A}\nSolve 2: {B}", "A <Solve 1>; B <Solve 2>"),
        ("{A}\n{1} // cross\nsolve edges: {2} {3}", "A [cross 6] [ 13] solves"),
    ]);
    let turned = one("Scramble: Rw U2 y\nSolution: y' U2' r’ [r, U]2 [U, r]2 (R3)' R' x3' x");
    assert_eq!(turned.reading.palette.symbols, ["F", "U", "R", "B", "D", "L"]);
    let moves = turned.solution.unwrap().moves;
    assert_eq!(moves[..7].join(" "), "y' U2' r' r U r' U'");
    assert_eq!(
        one("Scramble: Rw U2 y\nSolution: y' U2' r'").solution.map(|solution| solution.solves),
        Some(true)
    );
}

#[test]
fn links_are_read_from_their_queries() {
    check(&[
        (
            "alg.cubing.net/?setup=R_U-&alg=U_%2F%2F_pre%26%2345%3BAUF%0AR-&title=My_solve",
            "R U' <My solve> [pre-AUF 1] [ 1] solves",
        ),
        ("https://alg.cubing.net/?setup=R U&amp;alg=U' R'", "R U [ 2] solves"),
        ("See [this one](https://alg.cubing.net/?alg=(R_U)2-&view=playback), please", "U' R' U' R'"),
        ("[URL=\"https://alg.cubing.net/?alg=R-\"]here[/URL]", "R'"),
        ("https://alg.cubing.net/?setup=y&alg=R_U&type=alg", "y U' R' [ 2] solves"),
        ("https://alpha.twizzle.net/edit/?puzzle=3x3x3&setup-alg=R&alg=R%27+%2F%2F+a-b", "R [a-b 1] solves"),
        ("http://cube.rider.biz/visualcube.php?fmt=svg&case=RUR'", "R U' R'"),
        ("http://cube.rider.biz/visualcube.php?fd={a}&alg=RR'", "A"),
        ("https://alg.cubing.net/?puzzle=4x4x4&alg=R", "syntax 4×4×4"),
        ("https://cubedb.net/?puzzle=2&scramble=R", "syntax 2×2×2"),
        ("https://alpha.twizzle.net/edit/?puzzle=gigaminx&alg=R", "syntax gigaminx"),
        ("https://alg.cubing.net/?alg=Q", "syntax at «Q»"),
        ("https://example.org/?page=2", "syntax at «»"),
    ]);
    let masked = one("http://cube.rider.biz/visualcube.php?stage=f2l&case=R");
    assert_eq!((masked.reading.ignored, masked.notes), (vec!["stage=f2l".into()], vec![ReadNote::Inverted]));
}

#[test]
fn other_puzzles_are_refused_by_name() {
    check(&[
        ("1. 1:02.45   R++ D-- R-- D++ U'\n  R++ D++ U", "syntax Megaminx"),
        ("U L' B R' L U' B R l' b", "ambiguous Pyraminx"),
        ("{A} Rw2 U Fw2 L Uw' F R2 Fw D' Rw B Uw2 L' Fw' U2 R Rw' D F2 Uw", "ambiguous 4×4×4"),
        ("{A} r2 U f2 L u' F R2 f D' r B u2 L' f' U2 R r' D F2 u", "ambiguous 4×4×4"),
        (&"Fw Uw' Bw2 D' F B2 Lw' B Dw L2 ".repeat(6), "ambiguous 5×5×5"),
        (&"3Fw Uw' Bw2 D' F 3Rw2 Lw' B Dw L2 ".repeat(8), "ambiguous 6×6×6"),
        ("Skewb: R U L' B", "syntax Skewb"),
        ("Skewb scramble R U L' B", "syntax Skewb"),
        ("4x4 scramble\nRw U2 Fw'", "syntax 4×4×4"),
        ("// 2x2 scramble\nR U F", "syntax 2×2×2"),
        ("金字塔：R U L'", "syntax Pyraminx"),
        ("五阶\n1. Rw U\n2. Fw D", "syntax 5×5×5"),
        ("Pyraminx scramble: R U\nSolution: U' R'", "syntax Pyraminx"),
        ("/ (-3, 0) / (0, 3)", "syntax Square-1"),
        ("WWWW RRRR GGGG YYYY OOOO BBBB", "sticker-count 2×2×2"),
        (&"URFDLB".repeat(25), "sticker-count 5×5×5"),
        ("3x3, faster than my 4x4: R U", "R U"),
        ("2x2x2 block: R U", "R U"),
        ("Clockwise turns: R U", "R U"),
        ("Rw Uw2 3Fw r", "Rw Uw2 z Rw"),
    ]);
    let chosen = read_pasted("U L' B R' L U' B R l' b", Some(Layout::Moves)).unwrap();
    assert_eq!(chosen.notes, [ReadNote::LooksLike { puzzle: "Pyraminx".into() }]);
}

#[test]
fn ambiguous_notation_is_refused_or_noted() {
    check(&[
        ("(UFR UBL DFR)", "syntax at «(UFR UBL DFR)»"),
        ("UF -> UR -> UB", "syntax at «UF -> UR -> UB»"),
        ("(RU)(RU) [RU, FD]", "R U R U R U F D U' R' D' F'"),
        ("R -U", "ambiguous at «-U»"),
        ("R U #fff", "syntax at «#fff»"),
        ("R U my F", "syntax at «my»"),
        ("R U sub F", "syntax at «sub»"),
        ("[R, U] = R U R' U'", "syntax at «=»"),
        ("x = R U", "R U"),
        ("F2L: [F: R]", "F R F'"),
        ("OLL: u'RU'", "Uw' R U'"),
        ("E1 R F", "R F <E1>"),
        ("E1 R1 F3", "E R F'"),
        ("E2 M2 S2", "E2 M2 S2"),
        ("b'F2 D'", "F2 D"),
        ("'R U F''", "R U F'"),
        ("b' F2 D'", "Bw' F2 D'"),
        ("u'RU'", "Uw' R U'"),
        ("R ^(U F) D ^(B)", "R D B' F' U'"),
        ("F perm: R U", "R U"),
        ("cp: [0,1,2,3,4,5,6,8] co: [0,0,0,0,0,0,0,0] ep: [0]", "syntax at «cp: [0,1,2,3,4,5,6,8»"),
    ]);
    let text = |text: &str| text.to_string();
    assert_eq!(one("R (U F) D").notes, [ReadNote::BracketsAsGroup { text: text("(U F)") }]);
    assert_eq!(one("R ^(U F)").notes, [ReadNote::BracketsAsNiss { text: text("^(U F)") }]);
    assert_eq!(one("BLD R U F").notes, [ReadNote::WordAsMoves { text: text("BLD") }]);
    assert_eq!(one("E2 {A}").reading.ignored, ["E2"]);
    assert_eq!(one("'R U2'").notes, [ReadNote::Quoted]);
    assert_eq!(one("R U # F D").reading.ignored, ["F D"]);
    assert_eq!(one("(R U)2 {A}").notes, []);
}

#[test]
fn programs_print_stickers_in_many_ways() {
    let cube = random(9);
    let (letters, digits) =
        (CubeText::new(&cube, INITIALS), CubeText::new(&cube, ["0", "1", "2", "3", "4", "5"]));
    let each = |cube: &CubeText, write: &dyn Fn(&String) -> String, gap: &str| {
        cube.faces("URFDLB", "\n ", |_, face| {
            format!("[{}]", face.iter().map(write).collect::<Vec<_>>().join(gap))
        })
    };
    let rows = |face: &[String]| face.chunks(3).map(<[String]>::concat).collect::<Vec<_>>();
    for text in [
        format!("[{}]", each(&digits, &|digit| format!("{digit}."), " ")),
        format!("array([{}], dtype=int8)", each(&digits, &String::clone, ", ")),
        format!("array([{}],\n dtype='<U1')", each(&letters, &|letter| format!("'{letter}'"), ", ")),
        each(&letters, &|letter| format!("np.str_('{letter}')"), ", "),
        each(&letters, &|letter| format!("u'{letter}'"), ", "),
        each(&digits, &|digit| format!("{digit}.000000000000000000e+00"), " "),
        letters.faces("FBUDLR", "\n", |letter, face| format!("# {letter}\n{}", rows(face).join("\n"))),
        letters.faces("FBUDLR", "\n", |letter, face| {
            format!("{} // {letter} face\n{}", rows(face)[0], rows(face)[1..].join("\n"))
        }),
        letters.faces("DULRBF", " ", |letter, face| format!("/* {letter} */ \"{}\",", face.concat())),
    ] {
        assert_eq!(read(&text, None).map(|reading| reading.stickers), Ok(cube), "{text}");
    }
}

#[test]
fn a_stream_goes_on_after_a_bad_line() {
    for (text, expected) in [
        ("Practice\n{A}\r\nR Q\r\n\r\nhello\rR U\n{b}", "2: A; 3: syntax; 5: syntax; 6: R U; 7: B"),
        ("R U\nF\nD2", "1: R U; 2: F; 3: D2"),
        ("[\n \"{A}\",\n \"R Q\",\n \"{B}\"\n]", "2: A; 3: syntax; 4: B"),
        ("{\"scramble\":\"R U\"}\n{\"scramble\":\"F D\"}\n", "1: R U; 2: F D"),
        ("name;scramble\n\"a\nb\";{A}\nc;R Q\nd;{B}", "2: A <a\nb>; 4: syntax; 5: B <d>"),
        ("{A}\n\n{1} // one\n{2} {3} // two", "1: A [one 6] [two 13] solves"),
        ("", ""),
    ] {
        assert_eq!(streamed(&filled(text)), expected, "{text:?}");
    }
    let net = CubeText::new(&random(2), ["U", "R", "F", "D", "L", "B"]).net("   ", "", "");
    assert_eq!(streamed(&net), format!("1: {}", random(2)));
    assert_eq!(streamed(&format!("R U\n{}\nF", "R ".repeat(1 << 20))), "1: R U; 2: too-large; 3: F");
}

#[test]
fn a_stream_gives_cubes_before_it_ends() {
    let start = filled("{A}\n{B}\n{A}\n");
    let endless = start.as_bytes().chain(std::io::repeat(b'\n'));
    assert_eq!(CubeList::new(BufReader::new(endless), None).take(3).count(), 3);
}

#[test]
fn repeated_groups_cannot_expand_a_list_past_the_move_limit() {
    for item in ["1. (R U)50000\n", "\"(R U)50000\","] {
        let text = item.repeat(20);
        assert_eq!(code(&read_cubes(&text, None).unwrap_err()), "too-large");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), cases: 2000, max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn plain_text_is_read_as_any_other_text_is(
        text in prop_oneof![
            "( {0,2}[URFDLBMESurfdlbxyz][w2'’]{0,2}){1,6}\n?",
            "([EURFDLB][2']? ){1,70}",
            "([ULRB]'? ){6,11}([ulrb]'? ){0,4}",
            (0..100u64).prop_map(|seed| random(seed).to_string()),
        ],
        layout in prop::option::of(prop::sample::select(vec![Layout::Moves, Layout::URFDLB, Layout::ULFRBD])),
    ) {
        if let Some(cube) = read_plain(&text, layout) {
            prop_assert_eq!(Ok(cube), read_pasted(&text, layout));
        }
    }

    #[test]
    fn a_foreign_word_or_symbol_never_changes_a_cube_silently(
        (text, _) in prop::sample::select(table().into_iter().filter(|(_, cubes)| !cubes.starts_with("error")).collect::<Vec<_>>()),
        place in any::<prop::sample::Index>(),
        foreign in prop_oneof![
            "[a-z]{3,7}",
            "[A-Z][a-z]{3,6}",
            "[!#$%&*+,./:;<=>?@^_|~§°€魔🎲-]",
            "(my|by|sub|BLD|PB|#fff|#c0ffee|12\\.34|-F|Q|http://a\\.b)",
        ],
    ) {
        // In a list between bars, a bar is not foreign.
        prop_assume!(foreign != "|" || !text.contains('|'));
        let gaps: Vec<usize> = text.match_indices([' ', '\n']).map(|(at, _)| at).chain([0, text.len()]).collect();
        let at = *place.get(&gaps);
        let changed = format!("{} {foreign} {}", &text[..at], &text[at..]);
        let before = read_cubes(&text, None).unwrap();
        let Ok(after) = read_cubes(&changed, None) else { return Ok(()) };
        let stickers = |cubes: &[PastedCube]| cubes.iter().map(|cube| cube.reading.stickers).collect::<Vec<_>>();
        let reported = |cubes: &[PastedCube]| cubes.iter().flat_map(|cube| [&cube.reading.ignored[..], &cube.notes.iter().map(ToString::to_string).collect::<Vec<_>>()].concat()).collect::<Vec<_>>();
        let is_reported = reported(&after).iter().any(|words| !reported(&before).contains(words));
        prop_assert!(stickers(&after) == stickers(&before) || is_reported || after[0].solution.is_some() && before[0].solution.is_none(), "{changed:?} means {}", meaning(&changed));
    }
}
