//! Cubes written as stickers: symbols, layouts, labels and errors.

use std::iter::repeat_n;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use turnwise::cube::{
    Color, Cube, Layers, Layout, Move, Problem, ReadOptions, Reading, Size, Stickers, read,
};
use turnwise::error::Coded;

use crate::cube_text::{CubeText, INITIALS, code, random, random_of, turn_picture};

/// Six symbols, and the separator that they need.
const ALPHABETS: [([&str; 6], &str); 16] = [
    (["U", "R", "F", "D", "L", "B"], ""),
    (["u", "r", "f", "d", "l", "b"], " "),
    (INITIALS, ""),
    (["w", "r", "g", "y", "o", "b"], ""),
    (["0", "1", "2", "3", "4", "5"], ""),
    (["1", "2", "3", "4", "5", "6"], " "),
    (["c", "b", "d", "D", "f", "n"], ""),
    (["white", "red", "green", "yellow", "orange", "blue"], " "),
    (["Weiß", "Rot", "Grün", "Gelb", "Orange", "Blau"], ", "),
    (["б", "к", "з", "ж", "о", "с"], ""),
    (["白", "红", "绿", "黄", "橙", "蓝"], ""),
    (["白色", "紅色", "綠色", "黃色", "橘色", "藍色"], "、"),
    (["⬜\u{fe0f}", "🟥", "🟩", "🟨", "🟧", "🟦"], ""),
    (["⬛", "🔴", "🟢", "🟡", "🟣", "🔵"], " "),
    (["Ｗ", "Ｒ", "Ｇ", "Ｙ", "Ｏ", "Ｂ"], "，"),
    (["#ffffff", "#c41e3a", "#009e60", "#ffd500", "#ff5800", "#0051ba"], " "),
];

fn named(letter: char, names: [&'static str; 6]) -> &'static str {
    names["URFDLB".find(letter).unwrap()]
}

/// The cube in every form that needs no `layout` option, each with the layout that should be detected.
fn forms<'a>(cube: &CubeText, gap: &str, order: &'a str) -> Vec<(&'a str, String)> {
    let side = cube.side();
    let english = |letter| named(letter, ["Up", "Right", "Front", "Down", "Left", "Back"]);
    let chinese = |letter| named(letter, ["上面", "右面", "前面", "底面", "左面", "后面"]);
    let rows = |face: &[String], between| {
        face.chunks(side).map(|row| row.join(gap)).collect::<Vec<_>>().join(between)
    };
    let plain = |order, between| cube.faces(order, between, |_, face| face.join(gap));
    let nested = |face: &[String]| json!(face.chunks(side).collect::<Vec<_>>());
    let numbered = |mark: &str| {
        cube.faces("URFDLB", "\n", |letter, face| {
            format!("{}{mark}{}", "URFDLB".find(letter).unwrap() + 1, face.join(gap))
        })
    };
    let net = cube.net("      ", gap, " ");
    let border = "+---+---+\n";
    let padded = |faces, filler: &str| {
        cube.band(faces, &filler.repeat(side), gap, "")
            .replace('\n', &format!(" {}\n", filler.repeat(2 * side)))
    };
    vec![
        ("URFDLB", plain("URFDLB", gap)),
        ("URFDLB", format!("\u{feff}  {}\r\n\r\n", plain("URFDLB", "\r\n"))),
        ("URFDLB", cube.faces("URFDLB", "\n\n", |_, face| rows(face, "\n"))),
        ("URFDLB", cube.faces("URFDLB", " | ", |_, face| rows(face, " / "))),
        ("URFDLB", cube.0.join(":")),
        ("URFDLB", json!(cube.0).to_string()),
        ("URFDLB", json!(cube.0).to_string().replace('"', "'")),
        ("URFDLB", format!("{:#}", json!(cube.0.chunks(side * side).map(nested).collect::<Vec<_>>()))),
        ("URFDLB", json!({ "state": plain("URFDLB", gap) }).to_string()),
        ("URFDLB", format!("My cube\n{}", plain("URFDLB", gap))),
        ("URFDLB", format!("Cube state: {}", plain("URFDLB", " "))),
        ("URFDLB", format!("cube = \"{}\"; // from the robot", plain("URFDLB", gap))),
        ("URFDLB", format!("我的魔方\n{}", plain("URFDLB", "\n"))),
        ("URFDLB", format!("Please help, I cannot solve this one\n\n{}\nThanks!", plain("URFDLB", "\n"))),
        ("URFDLB", numbered(". ")),
        ("URFDLB", numbered("\t")),
        ("ULFRBD", plain("ULFRBD", " ")),
        (order, cube.faces(order, "\n", |letter, face| format!("{letter}: {}", face.join(gap)))),
        (order, cube.faces(order, " ", |letter, face| format!("{letter}={}", face.join(gap)))),
        (order, cube.faces(order, "\n", |letter, face| format!("{letter} {}", face.join(gap)))),
        (order, cube.faces(order, "\n", |letter, face| format!("[{letter}]\n{}", rows(face, "\n")))),
        (
            order,
            cube.faces(order, "\n", |letter, face| {
                format!("{} face:\n{}", english(letter), rows(face, "\n"))
            }),
        ),
        (
            order,
            cube.faces(order, "\n", |letter, face| {
                format!("--- {} ---\n{}", english(letter), rows(face, " "))
            }),
        ),
        (
            order,
            cube.faces(order, "\n", |letter, face| {
                format!("{letter} ({}): {}", face[side + 1], face.join(gap))
            }),
        ),
        (order, cube.faces(order, "\n", |letter, face| format!("{} ({})", face.join(gap), english(letter)))),
        (order, cube.faces(order, "\n", |letter, face| format!("{}：{}", chinese(letter), face.join(gap)))),
        (
            order,
            format!(
                "{{{}}}",
                cube.faces(order, ",", |letter, face| format!("\"{letter}\":{}", nested(face)))
            ),
        ),
        (
            order,
            cube.faces(order, " ", |letter, _| english(letter).into())
                + "\n"
                + &cube.band(order, "", gap, " "),
        ),
        ("net", net.clone()),
        ("net", net.trim().replace('\n', gap)),
        ("net", cube.net("", gap, gap)),
        ("net", cube.net(",,,", ",", ",")),
        ("net", cube.net("│ . . . │", gap, "│")),
        ("net", format!("Scrambled cube, white on top\n{border}{net}{border}")),
        ("net", padded("U", "⬚ ") + &cube.band("LFRB", "", gap, " ") + &padded("D", "⬚ ")),
        (
            "net",
            format!(
                "Up\n{}Left Front Right Back\n{}Down\n{}",
                cube.band("U", "", gap, ""),
                cube.band("LFRB", "", gap, " "),
                cube.band("D", "", gap, "")
            ),
        ),
        (
            "net",
            format!(
                "U\n{}L F R B\n{}D\n{}",
                cube.band("U", "", gap, ""),
                cube.band("LFRB", "", gap, " "),
                cube.band("D", "", gap, "")
            ),
        ),
    ]
}

#[test]
fn any_cube_in_any_form_and_symbols_reads_back() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut failures = std::collections::BTreeMap::new();
    for (mut symbols, gap) in ALPHABETS.into_iter().cycle().take(16 * 12) {
        let mut order = ['U', 'R', 'F', 'D', 'L', 'B'];
        order.shuffle(&mut rng);
        symbols.shuffle(&mut rng);
        let (stickers, order) = (random(rng.random()), String::from_iter(order));
        let cube = CubeText::new(&stickers, symbols);
        for (form, (layout, text)) in forms(&cube, gap, &order).into_iter().enumerate() {
            let reading = read(&text, None).map(|reading| (reading.stickers, reading.layout.to_string()));
            if reading != Ok((stickers, layout.into())) {
                failures
                    .entry(form)
                    .or_insert(format!("{form}: {text}\n{:?}\n", reading.map(|(_, layout)| layout)));
            }
        }
        let given = read(&cube.faces(&order, "\n", |_, face| face.join(gap)), order.parse().ok()).unwrap();
        assert_eq!(given.stickers, stickers);
        assert_eq!(given.palette.symbols, symbols.map(|symbol| symbol.trim_matches(['#', '\u{fe0f}'])));
    }
    assert!(failures.is_empty(), "{}", failures.into_values().collect::<String>());
}

#[test]
fn even_sizes_read_back_in_any_form_and_symbols() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut failures = std::collections::BTreeMap::new();
    for size in [Size::Two, Size::Four] {
        for (mut symbols, gap) in ALPHABETS.into_iter().cycle().take(16 * 3) {
            let mut order = ['U', 'R', 'F', 'D', 'L', 'B'];
            order.shuffle(&mut rng);
            symbols.shuffle(&mut rng);
            let (cube, order) =
                (CubeText::new(&random_of(size, rng.random()), symbols), String::from_iter(order));
            let written = Vec::from_iter(
                cube.0.iter().map(|symbol| symbol.trim_matches(['#', '\u{fe0f}']).to_string()),
            );
            for (form, (layout, text)) in forms(&cube, gap, &order).into_iter().enumerate() {
                let reading = read(&text, None).map(|Reading { stickers, palette, layout, .. }| {
                    (
                        Vec::from_iter(stickers.0.iter().map(|color| palette.symbols[color.index()].clone())),
                        layout.to_string(),
                    )
                });
                if reading != Ok((written.clone(), layout.into())) {
                    failures
                        .entry((size, form))
                        .or_insert(format!("{form}: {text}\n{:?}\n", reading.map(|(_, layout)| layout)));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.into_values().collect::<String>());
}

#[test]
fn a_sticker_more_or_less_is_never_read_as_a_cube() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let sizes = [Size::Three, Size::Four, Size::Two]
        .into_iter()
        .flat_map(|size| repeat_n(size, if size == Size::Three { 16 * 4 } else { 16 * 2 }));
    let mut failures = std::collections::BTreeMap::new();
    for (size, (symbols, gap)) in sizes.zip(ALPHABETS.into_iter().cycle()) {
        let mut cube = CubeText::new(&random_of(size, rng.random()), symbols);
        let at = rng.random_range(0..size.stickers());
        let is_more = rng.random();
        cube.0[at] = if is_more { format!("{}{gap}{}", cube.0[at], cube.0[0]) } else { String::new() };
        for (form, (_, text)) in forms(&cube, gap, "FRBLUD").into_iter().enumerate() {
            // Without a size, 23 or 25 spaced face letters are moves.
            let options = if size == Size::Two { size.into() } else { ReadOptions::default() };
            let outcome = read(&text, options).map(|reading| reading.stickers.to_string());
            // Other sizes' rows can be as long as a whole 2×2×2, so the error may be another.
            if outcome
                .as_ref()
                .err()
                .is_none_or(|error| size == Size::Three && code(error) != "sticker-count")
            {
                failures.entry((size, form)).or_insert(format!("{form}: {text}\n{outcome:?}\n"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.into_values().collect::<String>());
}

#[test]
fn colours_are_reported_only_if_the_text_names_them() {
    use Color::{Blue, Green, Orange, Red, White, Yellow};
    let colors =
        |symbols, gap| read(&CubeText::new(&random(1), symbols).0.join(gap), None).unwrap().palette.colors;
    for symbols in [
        ["b", "r", "w", "g", "o", "y"],
        ["蓝", "红", "白", "绿", "橙", "黄"],
        ["🟦", "RED", "⬜", "Green", "🟠", "黄色"],
    ] {
        assert_eq!(colors(symbols, " "), [Blue, Red, White, Green, Orange, Yellow].map(Some));
    }
    assert_eq!(colors(["K", "R", "G", "Y", "O", "B"], "")[..2], [None, Some(Red)]);
    assert_eq!(colors(["U", "R", "F", "D", "L", "B"], ""), [None; 6]);
}

#[test]
fn letter_case_is_ignored() {
    let facelets = random(2).to_string();
    assert_eq!(read(&(facelets[..27].to_lowercase() + &facelets[27..]), None).unwrap().stickers, random(2));
}

#[test]
fn filler_may_be_one_of_the_six_symbols() {
    let cube = CubeText::new(&random(3), ["0", "1", "2", "3", "4", "5"]);
    let text = cube.net("0 0 0 ", " ", " ");
    assert_eq!(read(&text, None).unwrap().stickers, random(3));
}

#[test]
fn nets_of_other_shapes_are_folded_as_drawn() {
    let mut upright = CubeText::new(&random(4), INITIALS);
    (0..2).for_each(|_| turn_picture(&mut upright.0[45..]));
    let text = ["U", "LFR", "D", "B"].map(|faces| upright.band(faces, "", "", " ")).concat();
    assert_eq!(read(&text, None).unwrap().stickers, random(4));

    // The top face stands on the left one, and the bottom face hangs from the right one.
    let mut shifted = CubeText::new(&random(4), INITIALS);
    (0..3).for_each(|_| turn_picture(&mut shifted.0[..9]));
    (0..3).for_each(|_| turn_picture(&mut shifted.0[27..36]));
    let text = shifted.band("U", "", "", "")
        + &shifted.band("LFRB", "", "", "")
        + &shifted.band("D", "      ", "", "");
    assert_eq!(read(&text, None).unwrap().stickers, random(4));
}

#[test]
fn urfdlb_wins_and_other_legal_layouts_are_alternatives() {
    // Slice turns make patterns so regular that some are legal in two layouts.
    let slices: Vec<Move> = Move::all(Size::Three).filter(|each| each.layers() == Layers::Slice).collect();
    let mut with_others = 0;
    for digits in 0..9usize.pow(4) {
        let moves = [1, 9, 81, 729].map(|place| slices[digits / place % 9]);
        let text = Stickers::solved().replay(&moves)[4].to_string();
        let reading = read(&text, None).unwrap();
        let others = [Layout::ULFRBD, Layout::Net].map(|layout| read(&text, Some(layout)).unwrap());
        let is_other = |other: &Reading| {
            other.stickers != reading.stickers && Cube::from_stickers(&other.stickers).is_ok()
        };
        assert_eq!(reading.layout, Layout::URFDLB);
        assert_eq!(reading.alternatives, others.into_iter().filter(is_other).collect::<Vec<_>>());
        with_others += reading.alternatives.len();
    }
    assert!(with_others > 0);
}

#[test]
fn two_other_legal_readings_are_both_offered() {
    let text = CubeText::new(&Stickers::solved(), INITIALS).net("", "", "").replace('\n', "");
    let Problem::SeveralLayouts { readings } = read(&text, None).unwrap_err().problem else { panic!() };
    assert_eq!(
        readings.iter().map(|reading| reading.layout).collect::<Vec<_>>(),
        [Layout::ULFRBD, Layout::Net]
    );
    assert_eq!(readings[1].stickers, Stickers::solved());
}

#[test]
fn an_impossible_cube_keeps_the_layout_that_suits_it_best() {
    for seed in 0..50 {
        let mut stickers = random(seed);
        let at = seed as usize;
        stickers.0[at] = stickers.0[at].opposite();
        let cube = CubeText::new(&stickers, INITIALS);
        let by_face = |order| cube.faces(order, "", |_, face| face.concat());
        for (layout, text) in [
            ("URFDLB", by_face("URFDLB")),
            ("ULFRBD", by_face("ULFRBD")),
            ("net", cube.net("", "", "").replace('\n', "")),
        ] {
            let reading = read(&text, None).unwrap();
            assert_eq!((reading.layout.to_string().as_str(), reading.stickers), (layout, stickers), "{text}");
        }
    }
}

#[test]
fn errors_point_at_the_text_at_fault() {
    let cube = CubeText::new(&Stickers::solved(), INITIALS);
    let labelled = cube.faces("URFDLB", "\n", |letter, face| format!("{letter}: {}", face.concat()));
    for (text, expected, place, words) in [
        (labelled.replace("GGGG", "GGG"), "sticker-count", "F", "the front face has 7"),
        (
            labelled.replace("WWWWW", "WWWW").replace("YYYYY", "YYYYYY"),
            "sticker-count",
            "U",
            "the top face has 8",
        ),
        (labelled.replace("D:", "B:"), "syntax", "B", "labelled as the back"),
        (labelled.replacen("OOO", "O0O", 1), "color-count", "0", "7 different symbols"),
        (cube.net("", "", " ").replacen("GGG", "GG", 1), "sticker-count", "GG", "has 53: 1 too few"),
        (cube.net("", "", " ").replacen("GGG", "G?G", 1), "color-count", "?", "\"?\""),
        (
            cube.0.chunks(9).map(|face| face.concat()).collect::<Vec<_>>().join(" ") + " X",
            "sticker-count",
            "X",
            "has 55",
        ),
    ] {
        let error = read(&text, None).unwrap_err();
        assert_eq!((code(&error).as_str(), &text[error.span().unwrap()]), (expected, place), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(code(&read(&labelled, Some(Layout::ULFRBD)).unwrap_err()), "invalid-option");
    for name in ["", "URFDL", "URFDLL", "cross"] {
        assert_eq!(code(&name.parse::<Layout>().unwrap_err()), "invalid-option");
    }
}

#[test]
fn five_labels_must_agree_with_the_layout() {
    let text = |second, fifth| {
        format!(
            "Up: BRDDUFDBR\n{second}: FRBURBFRU\nFront: LRULFFULD\nDown: FBRDDDBUR\n{fifth}: LLFFLULFL\nBak: RUDDBLBBU"
        )
    };
    assert_eq!(read(&text("Right", "Left"), None).unwrap().layout, Layout::URFDLB);
    assert_eq!(read(&text("Left", "Right"), None).unwrap_err().problem, Problem::SomeLabels);
}
