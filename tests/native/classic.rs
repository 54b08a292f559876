//! The classic IDA*, against brute force and known lengths.

use turnwise::cube::Stickers;
use turnwise::search::classic::{self, Fate, Search, Status};

use crate::data;
use crate::model::{self, SOLVED};

const ORDER: [&str; 12] = ["L", "L'", "F", "F'", "R", "R'", "B", "B'", "U", "U'", "D", "D'"];

fn scrambled(scramble: &str) -> Stickers {
    Stickers::from_facelets(&model::play(SOLVED, scramble)).unwrap()
}

/// Tries every sequence of one length in order, with no estimate and no skipping.
fn first_of_length(facelets: &str, length: usize) -> Option<String> {
    if length == 0 {
        return (facelets == SOLVED).then(String::new);
    }
    ORDER.iter().find_map(|turn| {
        Some(format!("{turn} {}", first_of_length(&model::play(facelets, turn), length - 1)?))
    })
}

#[test]
fn the_answer_matches_brute_force() {
    let pairs = ORDER.iter().flat_map(|first| ORDER.map(|second| format!("{first} {second}")));
    for scramble in pairs.chain(["R L R", "D U' D", "F B F' L", "U2 D2", "B' F2 B'", ""].map(String::from)) {
        let facelets = model::play(SOLVED, &scramble);
        let expected = (0..).find_map(|length| first_of_length(&facelets, length)).unwrap();
        assert_eq!(
            model::line(&classic::solve(&scrambled(&scramble), 26).unwrap()),
            expected.trim(),
            "{scramble}"
        );
    }
}

#[test]
fn lengths_match_those_proved_by_meeting_in_the_middle() {
    let table = data::file("proven-scrambles.tsv");
    let rows: Vec<_> =
        data::rows(&table).into_iter().filter(|row| row[1] == "qtm" && row[2].len() == 1).collect();
    assert!(rows.len() >= 8);
    for row in rows {
        let (stickers, length) = (scrambled(row[0]), row[2].parse().unwrap());
        let turns = classic::solve(&stickers, length).unwrap();
        assert_eq!(model::play(&stickers.to_string(), &model::line(&turns)), SOLVED);
        assert_eq!(classic::solve(&stickers, length - 1), None);
    }
}

#[test]
fn each_single_step_shows_a_new_node_and_why_it_is_cut() {
    let start = scrambled("R U2 F' L");
    let (mut at_once, mut stepwise) = (Search::new(&start, 26), Search::new(&start, 26));
    at_once.step(u64::MAX);
    let mut seen = std::collections::HashSet::new();
    loop {
        let status = stepwise.step(1);
        let path = stepwise.path();
        assert!(seen.insert((stepwise.bound(), path.clone())));
        let facelets = model::play(&start.to_string(), &model::line(&path));
        let h = facelets.bytes().zip(SOLVED.bytes()).filter(|(one, other)| one != other).count().div_ceil(12);
        if let Some(level) = stepwise.children().last() {
            let over = path.len() + h > stepwise.bound().into();
            let fate = if h == 0 {
                Fate::Solved
            } else if over {
                Fate::Cut
            } else {
                Fate::Expanded
            };
            assert_eq!(level.last().map(|child| (usize::from(child.h), child.fate)), Some((h, fate)));
        }
        if status != Status::Searching {
            break;
        }
    }
    assert_eq!((stepwise.path(), stepwise.iterations()), (at_once.path(), at_once.iterations()));
    assert_eq!(at_once.nodes(), seen.len() as u64);
}

#[test]
fn tables_give_the_same_answer_and_count_nodes_in_the_same_way() {
    let mut tables = turnwise::search::Tables::new();
    let mut both = |scramble, max_nodes| {
        let stickers = scrambled(scramble);
        let mut plain = Search::new(&stickers, u8::MAX);
        let moves = (plain.step(max_nodes) == Status::Solved).then(|| plain.path());
        let cube = turnwise::cube::Cube::from_stickers(&stickers).unwrap();
        let (passes, informed_moves) = classic::with_tables(&cube, &mut tables, max_nodes);
        assert_eq!(informed_moves, moves, "{scramble}");
        (plain.nodes(), passes.iter().map(|pass| pass.nodes).sum::<u64>())
    };
    // Where the sticker count is exact, tables save nothing: both visit the root and each turn up to the right one.
    assert_eq!(
        [both("", 99), both("L", 99), both("D", 99), both("R U", 99)],
        [(1, 1), (3, 3), (13, 13), (17, 17)]
    );
    for scramble in ["R2 L U' F", "R U R' U' F2 D", "F B' U D' L R' F"] {
        let (plain, informed) = both(scramble, u64::MAX);
        assert!(informed < plain, "{scramble}");
    }
    assert_eq!(both("R U F D L B R U F D L B R U", 1000), (1000, 1000));
}
