//! Roux, on the sticker model. Its centres move, so the colours of a lesson's last state say where pieces belong.

use std::collections::{BTreeMap, BTreeSet};

use turnwise::cube::{self, Face, Stickers};
use turnwise::method::{
    Lesson, Method, Outcome, StageName, continue_in_stages, rank_first_faces, review_attempt,
};

use crate::data;
use crate::model::{self, SOLVED, line, play};

const LEFT_BLOCK: [usize; 13] = [21, 24, 27, 30, 33, 39, 40, 41, 42, 43, 44, 50, 53];
const RIGHT_BLOCK: [usize; 13] = [12, 13, 14, 15, 16, 17, 23, 26, 29, 32, 35, 48, 51];
/// In the order of tests/data/cmll-cases.tsv.
const TOP_CORNERS: [usize; 12] = [0, 2, 6, 8, 18, 20, 9, 11, 45, 47, 36, 38];
const CENTERS: [usize; 6] = [4, 13, 22, 31, 40, 49];
const TOP_TURNS: [&str; 4] = ["", "U", "U2", "U'"];

fn lesson(state: &str, first: Face) -> Lesson {
    continue_in_stages(&Stickers::from_facelets(state).unwrap(), Method::Roux, first).unwrap()
}

/// Lessons for the first random cubes, with each first colour in turn.
fn lessons(count: usize) -> Vec<Lesson> {
    let (cubes, firsts) = (data::file("random-cubes.txt"), Face::ALL.into_iter().cycle());
    cubes.lines().zip(firsts).take(count).map(|(cube, first)| lesson(cube, first)).collect()
}

fn colors(state: &str, stickers: &[usize]) -> String {
    stickers.iter().map(|&at| char::from(state.as_bytes()[at])).collect()
}

fn inverse(moves: &str) -> String {
    let undo = |name: &str| format!("{name} {name} {name}");
    line(&Vec::from_iter(moves.split_whitespace().rev().map(undo)))
}

/// Checks each stage's goal and turns, and returns the number of turns.
fn checked_length(lesson: &Lesson) -> usize {
    let after = |count: usize| play(&lesson.states[0].to_string(), &line(&lesson.moves[..count]));
    let end = after(lesson.moves.len());
    assert!(model::is_solved(&end) && end.as_bytes()[31] == lesson.first.letter() as u8, "{end}");
    let names = Vec::from_iter(lesson.stages.iter().map(|stage| stage.name.to_string()));
    assert_eq!(names, ["hold", "first-block", "second-block", "cmll", "last-six"]);
    let stages: [(&[usize], &str); 5] =
        [(&[], "xyz"), (&LEFT_BLOCK, "URFDLBM"), (&RIGHT_BLOCK, "URM"), (&TOP_CORNERS, "URFD"), (&[], "UM")];
    let mut built = Vec::new();
    for (stage, (added, letters)) in lesson.stages.iter().zip(stages) {
        built.extend(added);
        assert_eq!(colors(&after(stage.to), &built), colors(&end, &built), "{}", stage.name);
        let moves = &lesson.moves[stage.from..stage.to];
        assert!(moves.iter().all(|each| letters.contains(&each.to_string()[..1])), "{}", line(moves));
    }
    lesson.moves.len() - lesson.stages[0].to
}

#[test]
fn each_stage_reaches_its_goal_with_its_own_turns() {
    for lesson in lessons(18) {
        assert_eq!(checked_length(&lesson), lesson.length);
    }
}

#[test]
#[ignore = "slow"]
fn random_cubes_take_at_most_50_turns_from_every_first_colour() {
    let cubes = data::file("random-cubes.txt");
    for first in Face::ALL {
        let turns: usize = cubes.lines().take(100).map(|cube| checked_length(&lesson(cube, first))).sum();
        assert!(turns <= 50 * 100, "{turns} turns for 100 cubes from {first:?}");
    }
}

/// The set of a corner state, from where the top colour faces.
fn set_of(state: &str) -> &'static str {
    let is_top = |at: usize| state.as_bytes()[at] == b'U';
    let up = Vec::from_iter([0, 2, 8, 6].into_iter().filter(|&at| is_top(at)));
    let headlights = [18, 9, 45, 36].into_iter().filter(|&at| is_top(at) && is_top(at + 2)).count();
    match (up.len(), headlights) {
        (4, _) => "O",
        (0, 2) => "H",
        (0, _) => "Pi",
        (2, 1) => "U",
        (2, _) if up[0] + up[1] == 8 => "L",
        (2, _) => "T",
        // Sune shows the top colour on the right of three sides.
        _ if [20, 11, 47, 38].into_iter().any(is_top) => "S",
        _ => "AS",
    }
}

#[test]
fn the_42_algorithms_cover_every_corner_state_once_under_its_usual_name() {
    let table = data::file("cmll-cases.tsv");
    let pictures =
        BTreeMap::from_iter(data::rows(&table).into_iter().map(|row| (row[0], row[1].replace(' ', ""))));
    let algorithms = lesson(SOLVED, Face::D).algorithms;
    assert_eq!((algorithms.len(), pictures.len()), (42, 42));
    let kept = [&LEFT_BLOCK[..], &RIGHT_BLOCK, &CENTERS].concat();
    let mut covered = BTreeSet::from(TOP_TURNS.map(|turn| colors(&play(SOLVED, turn), &TOP_CORNERS)));
    for (name, moves) in algorithms {
        let (name, set_up) = (name.to_string(), inverse(&line(moves)));
        assert_eq!(colors(&play(SOLVED, &set_up), &kept), colors(SOLVED, &kept), "{name}");
        let cubes =
            TOP_TURNS.map(|last| TOP_TURNS.map(|first| play(SOLVED, &format!("{last} {set_up} {first}"))));
        let states =
            BTreeMap::from_iter(cubes.as_flattened().iter().map(|cube| (colors(cube, &TOP_CORNERS), cube)));
        assert!(states.contains_key(&pictures[name.as_str()]), "{name} solves another case");
        for (corners, cube) in states {
            assert_eq!(name.split('-').nth(1), Some(set_of(cube)));
            // The centres are off, as they are after most second blocks.
            let steps = &lesson(&play(cube, "M"), Face::D).stages[3].steps;
            assert_eq!(steps[0].case.to_string(), name);
            assert!(covered.insert(corners), "{name} is in the table twice");
        }
    }
    assert_eq!(covered.len(), 648);
}

#[test]
fn going_on_keeps_what_is_built_however_the_cube_is_held() {
    let mut holds = model::holds().collect::<Vec<_>>().into_iter().cycle();
    for old in lessons(6) {
        for (number, stage) in old.stages.iter().enumerate().skip(1) {
            // Only an algorithm takes a block apart.
            let is_whole = |at: &usize| stage.name != StageName::Cmll || *at == stage.from;
            for at in (stage.from..stage.to).filter(is_whole) {
                let state = old.states[at].to_string();
                let is_begun = at >= old.stages[1].to || stage.steps.iter().any(|step| step.from == at);
                let new = lesson(&state, old.first);
                assert!(model::is_solved(&play(&state, &line(&new.moves))));
                assert!(!is_begun || new.stages[number - 1].to == 0, "{} starts again", stage.name);
                let tipped = lesson(&play(&state, &holds.next().unwrap()), old.first);
                assert_eq!(tipped.stages[number - 1].to, tipped.stages[0].to, "{}", stage.name);
            }
        }
    }
}

#[test]
fn a_lessons_own_steps_are_progress_and_a_rotation_is_none() {
    for (lesson, rotation) in lessons(8).iter().zip(["x", "y'", "z2", "x' y"].into_iter().cycle()) {
        for stage in &lesson.stages[1..] {
            for step in stage.steps.iter().filter(|step| step.case.to_string() != "top-turn") {
                let review = |moves: &str| {
                    let moves = cube::read_moves(moves).unwrap();
                    let review =
                        review_attempt(&lesson.states[step.from], &moves, Method::Roux, lesson.first);
                    review.map(|review| (review.stage, review.outcome)).unwrap()
                };
                let is_last = step.to == stage.to || stage.name == StageName::Cmll;
                let own = format!("{} {rotation}", line(&lesson.moves[step.from..step.to]));
                assert_eq!(
                    review(&own),
                    (stage.name, if is_last { Outcome::Reached } else { Outcome::Nearer })
                );
                assert_eq!(review(rotation), (stage.name, Outcome::NoNearer));
            }
        }
    }
}

#[test]
fn a_review_names_the_broken_block_and_lets_the_top_and_the_centres_turn() {
    let review = |before: &str, moves: &str| {
        let before = Stickers::from_facelets(&play(SOLVED, before)).unwrap();
        let review =
            review_attempt(&before, &cube::read_moves(moves).unwrap(), Method::Roux, Face::D).unwrap();
        (review.outcome, review.broken, review.pieces.len())
    };
    let last_six = "M U M' U M U2 M";
    assert_eq!(review(last_six, "F"), (Outcome::Broken, Some(StageName::FirstBlock), 2));
    assert_eq!(review(last_six, "R U R'"), (Outcome::Broken, Some(StageName::SecondBlock), 2));
    assert_eq!(review(last_six, "R U R' U R U2 R'").1, Some(StageName::Cmll));
    assert_eq!(review(last_six, "M U").1, None);
    // With nothing built, the block may have any side colour, and so may the hold.
    let scramble = "R U F D L B R U F D L B";
    let solved_again = format!("{} y R U", inverse(scramble));
    assert_eq!(review(scramble, &solved_again).0, Outcome::Reached);
    assert_eq!(review(&format!("{scramble} z2"), "x2").0, Outcome::Reached);
}

#[test]
fn the_colour_of_the_blocks_ranks_first_while_the_centres_are_off() {
    for lesson in lessons(6) {
        let state = lesson.states[lesson.stages[2].to].to_string();
        let text = Stickers::from_facelets(&play(&state, "M z")).unwrap();
        let cube = cube::LegalCube::new(&text.relettered().unwrap()).unwrap();
        let best = rank_first_faces(&cube, Method::Roux).unwrap()[0];
        assert_eq!((text.0[best.first.center()], best.finished >= 2), (lesson.first, true));
    }
}
