//! Reviews of solves, checked on the reference model.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{self, Face, Move, Size};
use turnwise::method::{
    BestKind, Method, ReviewMethod, ReviewedStage, SolveReview, review_solve, solve_in_stages,
};

use crate::data;
use crate::model::{self, SOLVED};

const SUNE: &str = "R U R' U R U2 R'";
const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn review(scramble: &str, moves: &str) -> SolveReview {
    review_solve(&cube::read_legal(scramble, None).unwrap(), &cube::read_moves(moves).unwrap(), None)
}

/// The review of `moves` as CFOP, on the cube that they solve.
fn review_solution(moves: &str) -> SolveReview {
    review_solution_as(moves, Some(ReviewMethod::Cfop))
}

fn review_solution_as(moves: &str, method: Option<ReviewMethod>) -> SolveReview {
    let undo = Vec::from_iter(cube::read_moves(moves).unwrap().iter().rev().map(|each| each.inverse()));
    let start = cube::read_legal(&model::play(SOLVED, &model::line(&undo)), None).unwrap();
    let review = review_solve(&start, &cube::read_moves(moves).unwrap(), method);
    assert_bests_do_their_stages(&start.stickers().to_string(), moves, &review);
    review
}

/// Such as `cross 3, pair×2 8, oll 0`: each stage's turns, with its pairs if they are not as usual.
fn outline(review: &SolveReview) -> String {
    let stage = |stage: &ReviewedStage| {
        let usual = usize::from(stage.name.to_string() == "pair");
        let pairs =
            if stage.pairs.len() == usual { String::new() } else { format!("×{}", stage.pairs.len()) };
        let name = stage.case.map_or(stage.name.to_string(), |case| case.to_string());
        format!("{name}{pairs} {}{}", stage.length, if stage.finished { "" } else { "…" })
    };
    Vec::from_iter(review.stages.iter().map(stage)).join(", ")
}

/// Whether the stickers in these places of each face have one colour. `first` must be that of the bottom ones.
fn shows(state: &str, places: [&str; 6], first: Face) -> bool {
    let colors =
        |face: usize| places[face].bytes().map(move |at| state.as_bytes()[face * 9 + usize::from(at - b'1')]);
    (0..6).all(|face| colors(face).min() == colors(face).max())
        && colors(3).all(|color| char::from(color) == first.letter())
}

/// The side colours of the pairs that are in, if the cube is held with its cross underneath.
fn pairs_in(state: &str, first: Face) -> Option<Vec<[u8; 2]>> {
    let has_pair = |state: &String| shows(state, ["", "457", "569", "35", "", ""], first);
    let spins = ["", "y", "y2", "y'"].map(|spin| model::play(state, spin));
    let colors = |state: &String| [13, 22].map(|center| state.as_bytes()[center]);
    shows(state, ["", "58", "58", "24568", "58", "58"], first)
        .then(|| spins.iter().filter(|state| has_pair(state)).map(colors).collect())
}

fn has_finished(state: &str, name: &str, pairs: &[[Face; 2]], first: Face) -> bool {
    const ALL: &str = "123456789";
    let is_in =
        |pair: &[Face; 2], colors: &[u8; 2]| pair.iter().all(|side| colors.contains(&(side.letter() as u8)));
    let mut ways = model::holds().flat_map(|hold| ["", "U", "U2", "U'"].map(|top| format!("{hold} {top}")));
    ways.any(|way| {
        let held = model::play(state, &way);
        match name {
            "cross" | "pair" => pairs_in(&held, first)
                .is_some_and(|placed| pairs.iter().all(|pair| placed.iter().any(|each| is_in(pair, each)))),
            "oll" => shows(&held, [ALL, "456789", "456789", ALL, "456789", "456789"], first),
            "first-block" => shows(&held, ["", "", "47", "147", "456789", "69"], first),
            "second-block" => shows(&held, ["", "456789", "4679", "134679", "456789", "4679"], first),
            "cmll" => shows(&held, ["1379", "13456789", "134679", "134679", "13456789", "134679"], first),
            _ => model::is_solved(state),
        }
    })
}

/// The person's moves and both forms of the best finish each stage, and the stages cover the moves.
fn assert_bests_do_their_stages(start: &str, moves: &str, review: &SolveReview) {
    let moves = cube::read_moves(moves).unwrap();
    let (mut pairs, mut at) = (Vec::new(), 0);
    for stage in &review.stages {
        let (name, best) = (stage.name.to_string(), &stage.best);
        let before = model::play(start, &model::line(&moves[..stage.from]));
        pairs.extend(&stage.pairs);
        let own = stage.finished.then_some(&moves[stage.from..stage.to]);
        for way in [&best.moves[..], &best.as_held].into_iter().chain(own) {
            let after = model::play(&before, &model::line(way));
            assert!(
                has_finished(&after, &name, &pairs, review.first),
                "{start}: {name} by {}",
                model::line(way)
            );
        }
        let turns = |moves: &[Move]| model::line(moves).split_whitespace().filter(|each| *each < "x").count();
        assert_eq!([turns(&best.moves), turns(&best.as_held)], [best.length; 2]);
        if let Some(named) = &best.turns {
            let is_named =
                |each: &str| named.split(' ').any(|turn| turn == each.trim_end_matches(['2', '\'']));
            let held = model::line(&best.as_held);
            assert!(held.split_whitespace().all(|each| each >= "x" || is_named(each)), "{held} with {named}");
        }
        assert_eq!((stage.from, stage.length), (at, turns(&moves[stage.from..stage.to])));
        at = stage.to;
    }
    assert_eq!(at, moves.len());
    assert_eq!(review.solved, model::is_solved(&model::play(start, &model::line(&moves))));
}

#[test]
fn real_solves_split_where_their_reconstructors_split_them() {
    let Some(table) = data::public("solves.tsv") else { return };
    for row in data::rows(&table) {
        let review = review(row[0], row[1]);
        assert_eq!([review.method.to_string(), review.solved.to_string()], row[2..4]);
        let written = row[4].split("; ").filter(|stage| !stage.starts_with("inspection"));
        let ends = Vec::from_iter(written.map(|stage| stage.split_once('@').unwrap().1.parse().unwrap()));
        assert_eq!(review.stages.len(), ends.len(), "{}", row[4]);
        assert!(review.stages.iter().zip(ends).all(|(stage, end)| stage.to.abs_diff(end) <= 2), "{}", row[4]);
        assert_bests_do_their_stages(&model::play(SOLVED, row[0]), row[1], &review);
    }
}

/// The same turns, with rotations between some of them and some made as wide turns. Each comes with its old index.
fn in_other_holds(moves: &[Move], rng: &mut Xoshiro256PlusPlus) -> Vec<(usize, String)> {
    let numbered: String = (0..54).map(char::from).collect();
    let (holds, names) =
        (Vec::from_iter(model::holds()), Vec::from_iter(Move::all(Size::Three).map(|each| each.to_string())));
    let (mut plain, mut held, mut rewritten) = (numbered.clone(), numbered, Vec::new());
    for (at, each) in moves.iter().enumerate() {
        plain = model::play_move(&plain, &each.to_string());
        let targets = Vec::from_iter(holds.iter().map(|hold| model::play(&plain, hold)));
        let rotation = *["x", "y'", "z", "", "", "", "", "", "", ""].choose(rng).unwrap();
        held = model::play(&held, rotation);
        let ways =
            Vec::from_iter(names.iter().filter(|name| targets.contains(&model::play_move(&held, name))));
        let name = ways[rng.random_range(0..ways.len())];
        held = model::play_move(&held, name);
        rewritten.extend(
            [rotation, name].into_iter().filter(|each| !each.is_empty()).map(|each| (at, each.into())),
        );
    }
    rewritten
}

fn assert_lessons_are_recognised(count: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(26);
    let methods = [(Method::Cfop, ReviewMethod::Cfop), (Method::Roux, ReviewMethod::Roux)];
    for (number, start) in data::file("random-cubes.txt").lines().take(count).enumerate() {
        let (first, (method, expected)) = (Face::ALL[number / 2 % 6], methods[number % 2]);
        let lesson = solve_in_stages(&cube::read_legal(start, None).unwrap(), method, first);
        let (origins, moves): (Vec<usize>, Vec<String>) =
            in_other_holds(&lesson.moves, &mut rng).into_iter().unzip();
        let review = review(start, &moves.join(" "));
        assert_eq!((review.method, review.first, review.solved), (expected, first, true), "{start}");
        assert_bests_do_their_stages(start, &moves.join(" "), &review);
        for taught in &lesson.stages[1..] {
            let name = taught.name.to_string().replace("two-layers", "pair");
            let stage = review.stages.iter().rfind(|stage| stage.name.to_string() == name).unwrap();
            let end = origins[stage.to - 1] + 1;
            // A lesson's CMLL also turns the top home, and an algorithm may end with a rotation or a slice turn.
            assert!(end <= taught.to && taught.to <= end + 2, "{start}: {name} ends at {end}");
            let case = taught
                .steps
                .first()
                .map(|step| step.case.to_string())
                .filter(|case| case.starts_with(&format!("{name}-")));
            assert_eq!(stage.case.map(|case| case.to_string()), case, "{start}");
        }
        let mut searched = review.stages.iter().filter(|stage| stage.best.kind == BestKind::Shortest);
        assert!(searched.all(|stage| stage.best.length <= stage.length), "{start}");
    }
}

#[test]
fn a_lesson_is_recognised_however_the_cube_is_held() {
    assert_lessons_are_recognised(6);
}

#[test]
#[ignore = "slow"]
fn many_lessons_are_recognised() {
    assert_lessons_are_recognised(120);
}

#[test]
fn the_best_cross_has_the_known_shortest_length() {
    let table = data::file("partial-goals.tsv");
    let crosses = data::rows(&table).into_iter().filter(|row| row[1] == "cross" && row[2] == "U R F D L B");
    let lengths = crosses.map(|row| {
        let cross = &review(row[0], &format!("R R' {}", row[5])).stages[0];
        assert_eq!((cross.best.length.to_string(), cross.best.kind), (row[3].into(), BestKind::Shortest));
        cross.length - cross.best.length
    });
    assert_eq!(Vec::from_iter(lengths), [2; 10]);
}

#[test]
fn stages_may_be_joined_or_skipped() {
    let two_pairs = "R L' U R' L";
    for (moves, expected) in [
        ("", "cross×4 0, pair×0 0, oll 0, pll 0"),
        ("x y2", "cross×4 0, pair×0 0, oll 0, pll 0"),
        (&format!("{SUNE} x"), "cross×4 0, pair×0 0, oll-27 7, pll 0"),
        (&format!("{SUNE} U"), "cross×4 0, pair×0 0, oll-27 7, pll 1"),
        (&format!("z2 U {T_PERM} U2"), "cross×4 0, pair×0 0, oll 0, pll-T 16"),
        (&format!("F2 R U R' {T_PERM}"), "cross×3 1, pair 3, oll 0, pll-T 14"),
        (&format!("{two_pairs} {SUNE}"), "cross×2 0, pair×2 5, oll-27 7, pll 0"),
    ] {
        assert_eq!(outline(&review_solution(moves)), expected, "{moves}");
    }
}

#[test]
fn a_roux_solve_may_begin_on_either_side_and_skip_cmll() {
    let (left, right) = ("z y' U2 Rw F' M U B R2 F", "z y' U2 Lw' F M U' B' L2 F'");
    let (second, last_six) = ("U R2 U' M' U2 Rw U' R' U R U R'", "M' U M U' M' U2 M U M2");
    for (stages, cmll) in [
        ([left, second, SUNE, last_six], "cmll-S-left-bar 7"),
        ([left, second, "", last_six], "cmll 0"),
        // The algorithm's last turn also moves the centres.
        ([left, second, "R U R' U R U2 Rw'", last_six], "cmll-S-left-bar 7"),
        ([right, "U' L2 U M' U2 Lw' U L U' L' U' L", SUNE, last_six], "cmll-S-left-bar 7"),
    ] {
        let review = review_solution_as(&stages.join(" "), None);
        assert_eq!(outline(&review), format!("first-block 8, second-block 12, {cmll}, last-six 9"));
    }
}

#[test]
fn a_pair_that_is_in_only_for_a_moment_is_no_stage() {
    let review = review_solution(&format!("R U R' R U' R' U2 U2 L' U' L U2 U2 R U R' {SUNE}"));
    assert_eq!(outline(&review), "cross×2 0, pair 11, pair 5, oll-27 7, pll 0");
}

#[test]
fn a_solve_is_reviewed_as_far_as_it_goes() {
    let start = data::file("random-cubes.txt").lines().next().unwrap().to_owned();
    for method in [Method::Cfop, Method::Roux] {
        let lesson = solve_in_stages(&cube::read_legal(&start, None).unwrap(), method, Face::D);
        for stage in &lesson.stages[1..] {
            let moves = model::line(&lesson.moves[..stage.to - 4]);
            let review = review(&start, &moves);
            let finished = Vec::from_iter(review.stages.iter().map(|stage| stage.finished));
            assert_eq!(finished.iter().position(|each| !each), Some(finished.len() - 1), "{moves}");
            assert_bests_do_their_stages(&start, &moves, &review);
            if stage.name != lesson.stages[1].name {
                let name = review.stages.last().unwrap().name.to_string().replace("pair", "two-layers");
                assert_eq!((name, review.first), (stage.name.to_string(), Face::D));
            }
        }
    }
    assert_eq!(outline(&review(T_PERM, &format!("{T_PERM} R"))), "cross×4 0, pair×0 0, oll 0, pll-T 15…");
}

#[test]
fn a_method_that_is_given_is_used() {
    let cube = cube::read_legal(T_PERM, None).unwrap();
    let review = review_solve(&cube, &cube::read_moves(T_PERM).unwrap(), Some(ReviewMethod::Roux));
    assert_bests_do_their_stages(&model::play(SOLVED, T_PERM), T_PERM, &review);
    let names = Vec::from_iter(review.stages.iter().map(|stage| stage.name.to_string()));
    assert_eq!(names, ["first-block", "second-block", "cmll", "last-six"]);
}

#[test]
#[ignore = "slow"]
fn many_pairs_at_once_are_not_called_shortest_without_proof() {
    let review = review_solution("D2 F' U R2 B L' D F2 R' U B2 L D' R F' U2 L2 B' D R2");
    let joined = review.stages.iter().find(|stage| stage.length > 0).unwrap();
    assert!(joined.pairs.len() > 1 && (13..=joined.length).contains(&joined.best.length), "{joined:?}");
    assert_eq!(joined.best.kind, BestKind::Unproved);
}

#[test]
fn moves_that_cancel_or_merge_are_marked() {
    for (moves, expected) in [
        ("R U R' U' R L' M' y y' F Rw", &[][..]),
        ("R U U R' F F'", &[(1, 3, 1), (4, 6, 2)]),
        ("F R U U' R' D", &[(1, 5, 4)]),
        ("U U U U", &[(0, 4, 4)]),
        ("R L R F U D' U' D", &[(0, 3, 1), (4, 8, 4)]),
        ("U y U' R y F", &[(0, 3, 2), (3, 6, 1)]),
        ("R y R", &[]),
        ("Dw U' F M M2 U M' z E'", &[(0, 2, 2), (3, 5, 1), (6, 9, 2)]),
    ] {
        let waste = review(SOLVED, moves).waste;
        assert_eq!(
            Vec::from_iter(waste.iter().map(|run| (run.from, run.to, run.saves))),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn a_run_becomes_fewer_moves_that_do_the_same() {
    let becomes = |moves| model::line(&review(SOLVED, moves).waste[0].becomes);
    let runs = ["U U", "F' F", "R L R'", "Rw Rw", "M M", "Dw U", "R' y2 L'", "U y U'"];
    assert_eq!(runs.map(becomes), ["U2", "", "L", "Rw2", "M2", "U2 y'", "R2 y2", "y"]);

    let (all, mut random) = (Vec::from_iter(Move::all(Size::Three)), Xoshiro256PlusPlus::seed_from_u64(1));
    let moves = Vec::from_iter((0..2000).map(|_| *all.choose(&mut random).unwrap()));
    let turns = |moves: &[Move]| model::line(moves).split_whitespace().filter(|each| *each < "x").count();
    let start = model::play(SOLVED, T_PERM);
    let runs = review(SOLVED, &model::line(&moves)).waste;
    assert!(runs.len() > 100);
    for run in runs {
        let made = &moves[run.from..run.to];
        assert_eq!(model::play(&start, &model::line(&run.becomes)), model::play(&start, &model::line(made)));
        assert_eq!(turns(&run.becomes) + run.saves, turns(made), "{}", model::line(made));
    }
}

#[test]
fn the_turns_of_a_best_are_named_as_the_person_held_the_cube() {
    let last_turns =
        |moves| review_solution_as(moves, Some(ReviewMethod::Roux)).stages.pop().unwrap().best.turns;
    assert_eq!(last_turns("M U M' U2").as_deref(), Some("U M"));
    assert_eq!(last_turns("y S U S' U2").as_deref(), Some("U S"));
}
