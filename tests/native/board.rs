//! The board's moves, search, trace and reader.

use proptest::prelude::*;
use sha2::{Digest, Sha256};
use turnwise::board::{self, Board, Move, Search};
use turnwise::error::{Code, Coded};

fn read(text: &str) -> Board {
    board::read(text).unwrap()
}

fn letters(moves: &[Move]) -> String {
    moves.iter().map(|each| each.letter()).collect()
}

fn ascending() -> Vec<Board> {
    let mut search = Search::new(Board::BASE);
    search.finish();
    let mut boards = search.seen().to_vec();
    boards.sort();
    boards
}

#[test]
fn the_moves_are_those_of_the_problem_statement() {
    let after = Move::ALL.map(|each| Board::BASE.after(each));
    assert_eq!(after, ["8765\n1234", "4123\n5876", "1724\n8635"].map(read));
}

#[test]
fn a_rank_is_the_index_in_ascending_order() {
    assert!(ascending().iter().map(|each| each.rank()).eq(0..40_320));
}

#[test]
fn every_answer_matches_the_known_digest() {
    let line = |goal: Board| format!("{goal} {}\n", letters(&board::shortest(Board::BASE, goal)));
    let listing: String = ascending().into_iter().map(line).collect();
    assert_eq!(listing.len(), 1_044_195);
    assert_eq!(
        format!("{:x}", Sha256::digest(listing)),
        "14016fdca8c70f01e5c86b624940369d15d2765066be5d2da07b7b52b9eb0323"
    );
}

#[test]
fn renaming_the_tiles_gives_the_same_answer_as_searching_from_the_start() {
    let start = read("58317246");
    let mut search = Search::new(start);
    for goal in ascending() {
        assert_eq!(board::solve(start, goal).moves, search.path_to(goal));
    }
}

#[test]
fn a_trace_shows_the_queue_the_levels_and_the_rank() {
    let goal = read("26845731");
    let second = board::trace(Board::BASE, goal, 2);
    assert_eq!((second.state, letters(&second.moves), second.rank), (read("87654321"), "A".into(), 40_319));
    assert_eq!(second.digits, [7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(second.children.iter().map(|child| child.kept).collect::<Vec<_>>(), [false, true, true]);
    assert_eq!(second.queue, ["41236785", "17245368", "58763214", "82754631"].map(read));
    let states = [
        1, 3, 7, 14, 26, 51, 92, 159, 274, 453, 720, 1115, 1727, 2603, 3701, 4729, 5620, 6240, 5840, 4492,
        2120, 328, 5,
    ];
    assert!(second.levels.iter().map(|level| level.states).eq(states));
    assert!(second.levels.iter().map(|level| level.seen).take(4).eq([1, 3, 2, 0]));
    assert_eq!(second.levels.iter().filter_map(|level| level.on_path).count(), 8);

    let last = board::trace(Board::BASE, goal, usize::MAX);
    assert_eq!(
        (last.node, letters(&last.moves), last.children[1].state),
        (second.last_node, "BCABCC".into(), goal)
    );
}

#[test]
fn a_board_is_read_however_it_is_written() {
    for text in [
        "26845731",
        "2 6 8 4 5 7 3 1\r\n",
        "2684 5731",
        "[2, 6, 8, 4, 5, 7, 3, 1]",
        "(2;6;8;4;5;7;3;1)",
        "2-6-8-4-5-7-3-1.",
        "2\n6\n8\n4\n5\n7\n3\n1\n",
        "\u{feff}２，６，８，４、５\u{3000}７\u{200b}３\u{a0}１。",
        "目标：【26845731】",
        "My board\n\ngoal = \"26845731\"",
        "2 6 8 4\n1 3 7 5",
        "\r  2684\r\r  1375\r",
        "2684/1375",
        "[[2,6,8,4],[1,3,7,5]]",
        "[\n[\n2,\n6,\n8,\n4\n],\n[\n1,\n3,\n7,\n5\n]\n]",
        "+---+---+\n| 2 | 6 | 8 | 4 |\n+---+---+\n│ 1 │ 3 │ 7 │ 5 │\n└───────┘",
    ] {
        assert_eq!(board::read(text).map(|each| each.to_string()), Ok("26845731".into()), "{text:?}");
    }
}

#[test]
fn an_error_names_the_cause_and_the_place() {
    for (text, code, span, words) in [
        (" \n", Code::Syntax, None, "There is no board"),
        ("1234x5678", Code::Syntax, Some(4..5), "'x' is not part of a board"),
        ("-1 2 3 4 5 6 7 8", Code::Syntax, Some(0..1), "'-'"),
        ("1.2 3 4 5 6 7 8", Code::Syntax, Some(1..2), "'.'"),
        ("1234567９", Code::NotAPermutation, Some(7..10), "no tile 9"),
        ("12335678", Code::NotAPermutation, Some(3..4), "Tile 3 is repeated. Tile 4 is missing."),
        ("12345", Code::NotAPermutation, None, "8 tiles, not 5. Tiles 6, 7 and 8 are missing."),
        ("123456788", Code::NotAPermutation, Some(8..9), "not 9. Tile 8 is repeated."),
        ("12\n34\n56\n78", Code::Ambiguous, None, "two lines of four"),
        (&"1".repeat(1_100_000), Code::TooLarge, None, "1 MB"),
    ] {
        let error = board::read(text).unwrap_err();
        assert_eq!((error.code(), error.span()), (code, span), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn moves_are_letters_in_either_case() {
    assert_eq!(letters(&board::read_moves("b, Ｃ\na").unwrap()), "BCA");
    assert_eq!(board::read_moves("ABD").unwrap_err().span(), Some(2..3));
    assert_eq!(board::read_moves(&"A".repeat(100_001)).unwrap_err().code(), Code::TooLarge);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn an_error_span_always_lies_within_the_text(text in "([1-8１-８ ,:/\n\\[\\]-]|.){0,30}") {
        if let Some(span) = board::read(&text).err().and_then(|error| error.span()) {
            prop_assert!(text.get(span).is_some_and(|place| !place.is_empty()));
        }
    }
}

#[test]
fn a_title_may_hold_a_short_number() {
    for text in ["Case 1: 26845731", "Goal 12\n2 6 8 4 5 7 3 1"] {
        assert_eq!(turnwise::board::read(text).unwrap().to_string(), "26845731");
    }
    assert!(turnwise::board::read("Start 12345678\n26845731").is_err());
}
