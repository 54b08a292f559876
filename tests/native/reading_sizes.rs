//! How the readers tell a cube's size, and what they read for the 2×2×2 and the 4×4×4.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{
    Color, CubeList, Face, Layout, Move, PastedCube, Problem, ReadNote, ReadOptions, Size, Sizes, diagnose,
    play, read, read_cubes, read_legal, read_legal_cube, read_list, read_moves_for, read_pasted, read_plain,
};
use turnwise::error::Coded;

use crate::cube_text::{CubeText, INITIALS, code, random_of};
use crate::model;
use crate::pasted::A;

const EVEN_SIZES: [Size; 2] = [Size::Two, Size::Four];

/// Scrambles as competitions have them.
const TWO: &str = "F' R F R2 U' F U2 R F2 U' R2";
const FOUR: &str = "D2 B U' D2 F L' F2 D' F' R2 F' R' L2 U2 L R' B L2 F U Rw2 D2 Uw' L F2 U B' Rw2 L' B' L R2 Fw D Uw \
                    R2 B' D' Fw B' R' B' Rw F'";

fn filled(text: &str) -> String {
    let facelets = |size, moves| model::play(&model::solved(size), moves);
    let undo = |size, moves| {
        model::line(&Vec::from_iter(
            read_moves_for(size, moves).unwrap().into_iter().rev().map(Move::inverse),
        ))
    };
    let parts = [
        ("{2}", TWO.into()),
        ("{3}", A.into()),
        ("{4}", FOUR.into()),
        ("{24}", facelets(2, TWO)),
        ("{54}", facelets(3, A)),
        ("{96}", facelets(4, FOUR)),
        ("{-2}", undo(Size::Two, TWO)),
        ("{-4}", undo(Size::Four, FOUR)),
    ];
    parts.iter().fold(text.into(), |text: String, (name, part)| text.replace(name, part))
}

/// Its size, then its moves unless it is that size's scramble above, then whether its solution works.
fn described(cube: &PastedCube) -> String {
    let (size, facelets) = (cube.reading.size.layers(), cube.reading.stickers.to_string());
    let is_known = model::play(&model::solved(size), [TWO, A, FOUR][size - 2]) == facelets;
    let moves = cube.reading.moves.as_deref().map_or(facelets, model::line);
    let solves =
        cube.solution.as_ref().map_or("", |solution| if solution.solves { " solves" } else { " fails" });
    if is_known { format!("{size}{solves}") } else { format!("{size}: {moves}{solves}") }
}

/// Checks what each text gives: its cubes, or its error's code and kind.
fn check(read: impl Fn(&str) -> Result<Vec<PastedCube>, turnwise::cube::ReadError>, cases: &[(&str, &str)]) {
    let meaning = |text: &str| match read(&filled(text)) {
        Ok(cubes) => Vec::from_iter(cubes.iter().map(described)).join("; "),
        Err(error) => format!("{} {}", code(&error), serde_json::json!(error)["kind"].as_str().unwrap()),
    };
    let wrong = cases.iter().filter(|(text, expected)| meaning(text) != *expected);
    let wrong = Vec::from_iter(wrong.map(|(text, _)| format!("{text:?} means {}", meaning(text))));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn check_one(options: impl Into<ReadOptions> + Copy, cases: &[(&str, &str)]) {
    check(|text| Ok(vec![read_pasted(text, options)?]), cases);
}

/// Also checks that a stream gives the same cubes.
fn check_list(options: impl Into<ReadOptions> + Copy, cases: &[(&str, &str)]) {
    check(|text| read_cubes(text, options), cases);
    check(|text| CubeList::new(text.as_bytes(), options).map(|row| row.unwrap().cube).collect(), cases);
}

#[test]
fn written_layers_are_counted_on_the_cube_that_they_turn() {
    for (size, text, plain) in [
        (Size::Four, "Rw r 2Rw 1-2Rw 2R 2-2Rw 3Rw 3r 1-3R", "Rw Rw Rw Rw 2R 2R 3Rw 3Rw 3Rw"),
        (Size::Four, "2-3Rw M m' 3R 4R 4Rw 3-4Uw2 2-4F Lv", "M' M M' 2L' L' x Dw2 3Bw' x'"),
        (Size::Four, "[2R, U] (3Lw)'", "2R U 2R' U' 3Lw'"),
        (Size::Three, "2R 3R 3Rw 2-3Rw", "M' L' x Lw'"),
        (Size::Two, "R Rw l' 2U y", "R x x D' y"),
    ] {
        assert_eq!(model::line(&read_moves_for(size, text).unwrap()), plain);
    }
    for (size, text) in
        [(Size::Two, "M"), (Size::Two, "3Rw"), (Size::Three, "4R"), (Size::Four, "5Rw"), (Size::Four, "3-2R")]
    {
        let error = read_moves_for(size, &format!("U {text}' F")).unwrap_err();
        assert!(matches!(error.problem, Problem::NoSuchLayer { .. }), "{text}");
        assert_eq!(error.span(), Some(2..3 + text.len()));
    }
}

#[test]
fn scrambles_give_the_models_cube() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for size in EVEN_SIZES.repeat(100) {
        let (all, side) = (Vec::from_iter(Move::all(size)), size.layers());
        let moves = model::line(&Vec::from_iter(
            (0..rng.random_range(1..70)).map(|_| *all.choose(&mut rng).unwrap()),
        ));
        let expected = model::play(&model::solved(side), &moves);
        let played = play(&turnwise::cube::Stickers::solved_of(size), &moves).unwrap();
        assert_eq!(played.states.last().unwrap().to_string(), expected);
        assert_eq!(read(&moves, size).unwrap().stickers.to_string(), expected, "{moves}");
        assert_eq!(
            read(&format!("{side}x{side}: {moves}"), None).unwrap().stickers.to_string(),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn facelets_keep_their_letters_however_near_to_solved() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for (size, length) in
        EVEN_SIZES.repeat(1000).into_iter().zip([0, 0, 1, 1, 2, 3, 4, 30, 30].into_iter().cycle())
    {
        let all = Vec::from_iter(Move::all(size));
        let moves = model::line(&Vec::from_iter((0..length).map(|_| *all.choose(&mut rng).unwrap())));
        let facelets = model::play(&model::solved(size.layers()), &moves);
        assert_eq!(read_legal_cube(&facelets, None).unwrap().stickers().to_string(), facelets);
        assert_eq!(read_plain(&facelets, None), None);
    }
    assert_eq!(read(&model::solved(2), None).unwrap().alternatives, []);
}

#[test]
fn symbols_get_letters_by_their_names_or_else_by_their_order() {
    let cube = random_of(Size::Two, 3);
    let reading = |symbols| read(&CubeText::new(&cube, symbols).0.join(" "), None).unwrap();
    for symbols in [
        ["u", "r", "f", "d", "l", "b"],
        ["up", "right", "front", "down", "left", "back"],
        INITIALS,
        ["白", "红", "绿", "黄", "橙", "蓝"],
        ["black", "red", "green", "yellow", "orange", "blue"],
        ["0", "1", "2", "3", "4", "5"],
        ["A", "B", "C", "D", "E", "F"],
    ] {
        assert_eq!(
            (reading(symbols).stickers, reading(symbols).palette.symbols),
            (cube, symbols.map(String::from))
        );
    }
    assert_eq!(reading(INITIALS).palette.colors, Color::ALL.map(Some));
}

#[test]
fn a_wrong_sticker_is_diagnosed_in_the_right_layout() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for size in EVEN_SIZES.repeat(60) {
        let (cube, at) = (random_of(size, rng.random()), rng.random_range(0..size.stickers()));
        let mut wrong = cube;
        wrong.0[at] = Face::ALL[(cube.0[at].index() + rng.random_range(1..6)) % 6];
        for text in
            [wrong.to_string(), CubeText::new(&wrong, INITIALS).faces("ULFRBD", " ", |_, face| face.concat())]
        {
            let reading = read(&text, None).unwrap();
            assert_eq!(reading.stickers, wrong, "{text}");
            assert!(diagnose(&reading).repairs.iter().any(|repair| repair.facelets == cube), "{text}");
        }
    }
}

#[test]
fn about_24_face_letters_are_moves_unless_they_are_like_a_cube() {
    for moves in
        ["RUF".repeat(8), "R U F D L B ".repeat(4), "RRUU".repeat(6), "R R U F D L B ".repeat(3) + "U F D F"]
    {
        let reading = read(&moves, None).unwrap();
        assert_eq!((reading.size, reading.layout), (Size::Three, Layout::Moves), "{moves}");
    }
    assert_eq!(read(&model::solved(2), Some(Layout::Moves)).unwrap().moves.unwrap().len(), 24);
    assert_eq!(read(&"RUF".repeat(8), Size::Two).unwrap().stickers.to_string(), "RUF".repeat(8));
    let short = read(&model::solved(2)[1..], None).unwrap_err();
    assert_eq!(short.problem, Problem::StickerCount { count: 23, size: Size::Two });
}

#[test]
fn one_cube_has_the_size_that_its_text_shows() {
    check_one(
        None,
        &[
            ("{24}", "2"),
            ("{96}", "4"),
            ("4x4\n{96}", "4"),
            ("2x2: {24}", "2"),
            ("2x2: {2}", "2"),
            ("2x2x2: {2}", "2"),
            ("2x2 {2}", "2"),
            ("2×2×2\n{2}", "2"),
            ("二阶：{2}", "2"),
            ("// 2x2 scramble\n{2}", "2"),
            ("Puzzle: 222\n{2}", "2"),
            ("{2}\nPuzzle: 2x2", "2"),
            ("4x4 scramble {4}", "4"),
            ("4BLD: {4}", "4"),
            ("4BLD\n{4}", "4"),
            ("4x4x4\nRw U\n2R F", "4: Rw U 2R F"),
            (r#"{"size":4,"scramble":"{4}"}"#, "4"),
            (r#"{"state":"{24}"}"#, "2"),
            ("https://alg.cubing.net/?puzzle=4x4x4&alg=2R_3Uw-", "4: 2R 3Uw'"),
            ("https://alg.cubing.net/?puzzle=4x4x4&alg=2R_u&type=alg", "4: Uw' 2R'"),
            ("https://alpha.twizzle.net/edit/?puzzle=2x2x2&setup-alg={2}&alg={-2}", "2 solves"),
            ("https://cubedb.net/?puzzle=4x4&scramble=Rw&alg=R-_2R-_%2F%2F_3x3", "4: Rw solves"),
            ("http://cube.rider.biz/visualcube.php?pzl=2&case=R", "2: R'"),
            ("http://cube.rider.biz/visualcube.php?pzl=2&fd={24}", "2"),
            ("http://cube.rider.biz/visualcube.php?fd={96}&alg=2R_2R-", "4"),
            ("https://example.org/#v=1&cube={24}", "2"),
            ("https://example.org/#cube={4}&size=4", "4"),
            ("{2}", "3: F' R F R2 U' F U2 R F2 U' R2"),
            ("{4}", "ambiguous looks-like"),
            ("2x2x2: R U\n2x2x3: F\nF2L: D", "3: R U F D"),
            ("2x2x2: R U\nEO: F\nLL: D", "3: R U F D"),
            ("2x2: {2}\n3x3: {3}", "3"),
            ("2x2: {2}\n4x4: {4}", "ambiguous several-cubes"),
            ("{24}\nR U' F2", "ambiguous stickers-and-moves"),
            ("{96} R U' F2 D'", "ambiguous stickers-and-moves"),
            ("2x2: R M", "syntax no-such-layer"),
            ("5x5: R U", "syntax other-puzzle"),
        ],
    );
    let looks_like = Problem::LooksLike { puzzle: "4×4×4".into(), size: Some(Size::Four) };
    assert_eq!(read(FOUR, None).unwrap_err().problem, looks_like);
    assert_eq!(code(&read_legal(&filled("{24}"), None).unwrap_err()), "invalid-option");
}

#[test]
fn a_stated_size_is_for_bare_moves_and_must_agree_with_the_text() {
    check_one(
        Size::Four,
        &[
            ("{4}", "4"),
            ("{96}", "4"),
            ("https://alg.cubing.net/?alg=2R", "4: 2R"),
            ("{54}", "sticker-count wrong-size"),
            ("2x2: {2}", "syntax wrong-size"),
            ("3x3: {3}", "syntax wrong-size"),
            ("https://alg.cubing.net/?puzzle=2x2x2&alg=R", "syntax wrong-size"),
            (
                "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR",
                "sticker-count wrong-size",
            ),
        ],
    );
    check_one(Size::Three, &[("{24}", "sticker-count wrong-size"), ("4x4: {4}", "syntax wrong-size")]);
    assert_eq!(read_pasted(FOUR, Size::Four).unwrap().notes, []);
    assert_eq!(
        read_pasted(FOUR, Size::Three).unwrap().notes,
        [ReadNote::LooksLike { puzzle: "4×4×4".into() }]
    );
    let wrapped = FOUR.replacen("Rw2 L'", "Rw2\nL'", 1);
    check_one(Size::Four, &[(&wrapped, "4")]);
    check_one(None, &[(&format!("4x4\n{wrapped}"), "4")]);
}

#[test]
fn a_mixed_export_gives_each_solve_its_size() {
    for text in [
        "2x2: {2}\n3x3: {3}\n4x4: {4}\nSkewb: R U",
        "2x2\n1. {2}\n\n3x3\n1. {3}\n\n4x4\n1. {4}\n\n5x5\n1. Rw U",
        "1. 1:32.10   2) {2}\n3) {3}\n4) {4}\n5) Rw U",
        "1. 4.10   {2}   2x2\n2. 12.00   {3}   3x3\n3. 55.00   {4}   4x4",
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\"222\";\"Normal\";\"1\";\"1\";\"{2}\";\"0\";\"\"\n\
         \"333\";\"Normal\";\"1\";\"1\";\"{3}\";\"0\";\"\"\n\"444\";\"Normal\";\"1\";\"1\";\"{4}\";\"0\";\"\"",
        "4.10\t{2}\t222\n12.00\t{3}\t333\n55.00\t{4}\t444",
        r#"{"session1":[[[0,9],"{2}","",1]],"session2":[[[0,9],"{3}","",1]],"session3":[[[0,9],"{4}","",1]],"properties":{"sessionData":"{\"1\":{\"opt\":{\"scrType\":\"222so\"}},\"2\":{\"opt\":{}},\"3\":{\"opt\":{\"scrType\":\"444wca\"}}}"}}"#,
        r#"{"solves":[{"time":4,"cube_type":"222","scramble":"{2}"},{"time":9,"cube_type":"333","scramble":"{3}"},{"time":55,"cube_type":"444","scramble":"{4}"}]}"#,
    ] {
        check_list(Sizes::Any, &[(text, "2; 3; 4")]);
        check_list(None, &[(text, "3")]);
        for &size in Size::ALL {
            check_list(size, &[(text, &size.layers().to_string())]);
        }
    }
}

#[test]
fn cubes_of_a_list_are_never_joined() {
    let net = |size: &str| {
        let stickers = read(&filled(size), None).unwrap().stickers;
        CubeText::new(&stickers, ["U", "R", "F", "D", "L", "B"]).net("  ", " ", " ")
    };
    let faces = CubeText::new(&read(&filled("{24}"), None).unwrap().stickers, INITIALS).faces(
        "URFDLB",
        "\n",
        |letter, face| format!("{letter}: {}", face.concat()),
    );
    check_list(
        Sizes::Any,
        &[
            ("{24}\n{54}\n{96}", "2; 3; 4"),
            ("{24}\n{24}", "2; 2"),
            ("{24}\n{24}\n{24}\n{24}", "2; 2; 2; 2"),
            ("{24},{24},{24},{24}", "2; 2; 2; 2"),
            ("{24} | {96}", "2; 4"),
            (r#"["{24}","{24}","{24}","{24}"]"#, "2; 2; 2; 2"),
            ("1. {24}\n2. {96}", "2; 4"),
            ("2x2\n{2}\n{2}", "2; 2"),
            ("2x2x2: R U\n2x2x2: F", "2: R U; 2: F"),
            (&[net("{24}"), net("{96}"), net("{54}"), net("{24}")].join("\n"), "2; 4; 3; 2"),
            (&[net("{24}"), net("{24}")].concat(), "2; 2"),
            (&[&*faces; 4].join("\n"), "2; 2; 2; 2"),
        ],
    );
    check_list(Size::Two, &[("{2}\n{2}", "2; 2"), ("{2} | {2}", "2; 2")]);
    check_list(Size::Four, &[("{4}\n{4}", "4; 4")]);
    let rows = read_list(&filled("{54}\n{24}"), None).unwrap();
    assert_eq!(rows[1].cube.as_ref().map_err(code), Err("sticker-count".into()));
}

#[test]
fn reconstructions_are_played_on_their_own_size() {
    check_one(
        None,
        &[
            ("2x2 scramble: {2}\nSolution: {-2} y", "2 solves"),
            ("2x2: {2}\nx2 x2 // inspection\n{-2} // CLL", "2 solves"),
            ("2x2\n{2}\n\nR // face\nU // CLL", "2 fails"),
            ("4x4\nScramble: {4}\n{-4} // centres\n2R 2R' // 3x3", "4 solves"),
            ("4x4: {4}\nCenters: {-4}\nEdges: r 2R' R'\n3x3: x", "4 solves"),
            ("Scramble: {96}\nSolution: {-4}", "4 solves"),
            ("Scramble: {24}\nSolution: {-2}", "2 solves"),
            (r#"{"puzzle":"444","scramble":"3Rw","solution":"L'"}"#, "4: 3Rw solves"),
        ],
    );
    check_one(Size::Two, &[("{2}\nR R' // layer\n{-2} // CLL", "2 solves")]);
    check_one(Size::Four, &[("{4}\n\n{-4} // all", "4 solves")]);
    let sliced = read_pasted("2x2 scramble: R\nSolution: M R'", None).unwrap();
    assert_eq!(sliced.notes, [ReadNote::UnreadSolution { text: "M".into() }]);
}
