//! The 4×4×4's search. Every answer is replayed on the reference model.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use turnwise::cube::{Face, LegalCube, Move, Size};
use turnwise::search::{Options, Solution, Tables, retrace_moves};

use super::sizes::{checked, legal, scrambled, solver};
use crate::{data, model};

/// Flips the top front edge.
const FLIPPED_EDGE: &str = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";

/// Exchanges two opposite edges.
const SWAPPED_EDGES: &str = "2R2 U2 2R2 Uw2 2R2 2U2";

fn tables() -> Tables {
    static TABLES: LazyLock<Tables> = LazyLock::new(|| {
        let mut tables = Tables::new();
        solver(&scrambled(4, "R"), &Options::default(), &mut tables).finish();
        tables
    });
    TABLES.clone()
}

/// With no time limit, so that a busy machine gives the same answers.
fn untimed() -> Options {
    Options { time: None, ..Options::default() }
}

fn solved(cube: &LegalCube) -> Solution<Move> {
    let mut solver = solver(cube, &untimed(), &mut tables());
    solver.limit_nodes(1 << 40);
    let solution = checked(cube, solver.finish());
    // Among neighbouring turns about one axis, no two turn the same layers or the two halves of the cube.
    let names = Vec::from_iter(solution.moves.iter().map(|each| each.to_string().replace(['2', '\''], "")));
    let axis = |name: &String| "URFDLB".find(&name[..1]).unwrap() % 3;
    for run in names.chunk_by(|a, b| axis(a) == axis(b)) {
        let merges = |a: &String, b: &String| a == b || (a.ends_with('w') && b.ends_with('w'));
        assert!((0..run.len()).all(|at| !run[..at].iter().any(|other| merges(other, &run[at]))), "{names:?}");
    }
    solution
}

fn after_nodes(cube: &LegalCube, nodes: u64) -> Solution<Move> {
    let mut solver = solver(cube, &Options { target_length: Some(0), ..untimed() }, &mut tables());
    solver.limit_nodes(nodes);
    checked(cube, solver.finish())
}

fn random_cubes(seed: u64, count: usize) -> impl Iterator<Item = LegalCube> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..count).map(move |_| {
        let mut names = Face::ALL;
        names.shuffle(&mut rng);
        LegalCube::new(&LegalCube::random(Size::Four, &mut rng).stickers().lettered_by(&names)).unwrap()
    })
}

fn mean(lengths: impl Iterator<Item = usize>) -> f64 {
    let lengths = Vec::from_iter(lengths);
    lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
}

/// The 36 outer and wide turns.
fn turn_names() -> Vec<String> {
    let names = |face| ["", "2", "'", "w", "w2", "w'"].map(|suffix| format!("{face}{suffix}"));
    "URFDLB".chars().flat_map(names).collect()
}

/// Each cube within two turns of `starts`, with its distance.
fn within_two(starts: impl Iterator<Item = String>) -> HashMap<String, usize> {
    let (mut distances, names) = (HashMap::from_iter(starts.map(|start| (start, 0))), turn_names());
    for distance in 1..=2 {
        for state in Vec::from_iter(distances.keys().cloned()) {
            for name in &names {
                distances.entry(model::play_move(&state, name)).or_insert(distance);
            }
        }
    }
    distances
}

#[test]
fn random_4x4x4s_in_any_letters_are_solved_in_few_moves() {
    let solutions = Vec::from_iter(random_cubes(1, 20).map(|cube| solved(&cube)));
    assert!(solutions.iter().all(|solution| !solution.optimal));
    assert!(mean(solutions.iter().map(|solution| solution.length)) <= 44.5);
}

#[test]
fn both_parities_of_a_4x4x4_are_solved_however_it_is_held() {
    let both = format!("{FLIPPED_EDGE} R U {SWAPPED_EDGES}");
    for (parity, rotation) in [FLIPPED_EDGE, SWAPPED_EDGES, &both].into_iter().zip(["x", "y z", "z2"]) {
        for outer_turns in ["", "R U2 F' L D B2 R' U F2 D' L2 B"] {
            let solution = solved(&scrambled(4, &format!("{parity} {outer_turns} {rotation}")));
            assert!(solution.length <= 40 && model::line(&solution.moves).contains('w'));
        }
    }
}

#[test]
fn a_4x4x4_that_only_outer_turns_scrambled_is_solved_as_a_3x3x3() {
    let solution = solved(&scrambled(4, "y R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2 L' B' U R D F' L2 U B"));
    assert!(solution.length <= 20 && !model::line(&solution.moves).contains('w'));
}

#[test]
fn real_4x4x4s_are_solved() {
    let Some(index) = data::public("sizes/index.json") else { return };
    let index = serde_json::from_str::<serde_json::Value>(&index).unwrap();
    let cubes = index["cubes"]["4"].as_array().unwrap();
    assert_eq!(cubes.len(), 25);
    assert!(mean(cubes.iter().map(|cube| solved(&legal(cube.as_str().unwrap())).length)) <= 44.5);
}

#[test]
fn a_4x4x4_is_optimal_exactly_when_a_plain_search_finds_it_within_four_turns() {
    let ways = Vec::from_iter(model::holds());
    let near = within_two(ways.iter().map(|way| model::play(&model::solved(4), way)));
    let (names, mut rng, mut counts) = (turn_names(), Xoshiro256PlusPlus::seed_from_u64(2), [0; 6]);
    let random = [0, 1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 6].repeat(4).into_iter().map(|length| {
        let turns = Vec::from_iter((0..length).map(|_| names.choose(&mut rng).unwrap()));
        format!("{} {}", ways.choose(&mut rng).unwrap(), model::line(&turns))
    });
    for scramble in random.chain(["Rw Lw'", "3Rw 2U", "M E", "R U F D", "Rw2 Uw2 Fw2 Dw2"].map(String::from))
    {
        let cube = scrambled(4, &scramble);
        let around = within_two([cube.stickers().to_string()].into_iter());
        let shortest = around.iter().filter_map(|(state, distance)| Some(distance + near.get(state)?)).min();
        // No target and no lack of nodes may spoil the proof.
        let mut hurried = solver(&cube, &Options { target_length: Some(60), ..untimed() }, &mut tables());
        hurried.limit_nodes(0);
        let solution = checked(&cube, hurried.finish());
        assert_eq!(solution.optimal.then_some(solution.length), shortest, "{scramble}");
        counts[shortest.unwrap_or(5)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 3), "{counts:?}");
}

#[test]
fn a_4x4x4s_answer_does_not_depend_on_the_slices_and_improves_with_nodes() {
    let (mut first, mut later) = (0, 0);
    for cube in random_cubes(3, 3) {
        let mut sliced = solver(&cube, &untimed(), &mut tables());
        while !sliced.step(777) {}
        assert_eq!(sliced.solution(), Some(solved(&cube)));
        first += after_nodes(&cube, 0).length;
        later += after_nodes(&cube, 1_500_000).length;
    }
    assert!(later < first, "{later} {first}");
}

#[test]
fn a_4x4x4s_known_solution_is_kept_if_short_and_beaten_if_long() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let all = Vec::from_iter(turnwise::search::solution_moves(Size::Four));
    for count in [7, 18, 30, 100] {
        let scramble = Vec::from_iter((0..count).map(|_| *all.choose(&mut rng).unwrap()));
        let cube = scrambled(4, &model::line(&scramble));
        let mut solver = solver(&cube, &untimed(), &mut tables());
        assert!(solver.suggest(&retrace_moves(Size::Four, &scramble, &[])));
        let solution = checked(&cube, solver.finish());
        assert!(solution.length <= count.min(47) && solution.nodes < 2_000_000, "{count}");
    }
}

#[test]
fn a_4x4x4s_search_ends_when_it_has_nothing_left_to_try() {
    let cube = scrambled(4, "Rw U Fw' D2 Rw2");
    let options =
        Options { target_length: Some(0), time: Some(Duration::from_secs(600)), ..Options::default() };
    let solution = checked(&cube, solver(&cube, &options, &mut tables()).finish());
    assert_eq!((solution.length, solution.optimal), (5, false));
    assert!(solution.nodes < 10_000_000);
}

#[test]
#[ignore = "solves 320 cubes"]
fn many_4x4x4s_meet_the_mean_lengths() {
    assert!(mean(random_cubes(5, 300).map(|cube| solved(&cube).length)) <= 44.0);
    assert!(mean(random_cubes(6, 20).map(|cube| after_nodes(&cube, 5_000_000).length)) <= 42.5);
}
