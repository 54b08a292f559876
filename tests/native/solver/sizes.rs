//! The solver on the sizes with no fixed centres.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use turnwise::cube::{Cube, Face, LegalCube, Move, Size, Stickers, Turn};
use turnwise::search::{
    Faces, Knowledge, Metric, Options, ResumeError, Solution, SolveError, Solver, TableSize, Tables,
    ThreeOnly, UnsupportedOption, retrace_moves, solve_cube,
};

use crate::{data, model};

pub fn legal(facelets: &str) -> LegalCube {
    LegalCube::new(&Stickers::from_facelets(facelets).unwrap()).unwrap()
}

pub fn scrambled(size: usize, moves: &str) -> LegalCube {
    legal(&model::play(&model::solved(size), moves))
}

fn random_moves(size: Size, count: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Move> {
    let all = Vec::from_iter(Move::all(size));
    (0..count).map(|_| *all.choose(rng).unwrap()).collect()
}

/// Whether a move is an outer turn, or a wide one of a 4×4×4.
fn is_plain(size: Size, name: &str) -> bool {
    name.starts_with(['U', 'R', 'F', 'D', 'L', 'B']) && (size == Size::Four || !name.contains('w'))
}

/// Checks every field of a solution on the reference model.
pub fn checked(cube: &LegalCube, solution: Solution<Move>) -> Solution<Move> {
    let mut states = vec![cube.stickers().to_string()];
    for name in solution.moves.iter().map(Move::to_string) {
        assert!(is_plain(cube.size(), &name), "{name}");
        states.push(model::play(&states[states.len() - 1], &name));
    }
    assert!(model::is_solved(&states[solution.length]));
    assert_eq!(Vec::from_iter(solution.states.iter().map(Stickers::to_string)), states);
    assert_eq!((solution.size, solution.length), (cube.size(), solution.moves.len()));
    assert!(solution.lower_bound <= solution.length);
    assert_eq!(solution.optimal, solution.lower_bound == solution.length);
    solution
}

pub fn solved(cube: &LegalCube, tables: &mut Tables) -> Solution<Move> {
    checked(cube, solve_cube(cube, &Options::default(), tables).unwrap())
}

pub fn solver(cube: &LegalCube, options: &Options, tables: &mut Tables) -> Solver {
    Solver::for_cube(cube, Faces::ALL, options, tables).unwrap()
}

#[test]
fn a_2x2x2_gets_the_length_that_a_plain_search_of_all_18_turns_finds() {
    let (mut tables, mut layer) = (Tables::new(), vec![model::solved(2)]);
    // Start from the solved cube held in each of its 24 ways.
    for _ in 0..5 {
        let held = layer.iter().flat_map(|state| ["", "x", "y"].map(|rotation| model::play(state, rotation)));
        layer = Vec::from_iter(HashSet::<String>::from_iter(held));
    }
    let mut seen = HashSet::<String>::from_iter(layer.clone());
    for (distance, count) in [1, 9, 54, 321].into_iter().enumerate() {
        assert_eq!(layer.len(), 24 * count);
        for state in &layer {
            let solution = solved(&legal(state), &mut tables);
            assert_eq!((solution.length, solution.optimal), (distance, true), "{state}");
        }
        if distance < 3 {
            let next =
                layer.iter().flat_map(|state| Turn::all().map(|turn| model::play(state, &turn.to_string())));
            layer = next.filter(|state| seen.insert(state.clone())).collect();
        }
    }
}

#[test]
fn random_2x2x2s_in_any_letters_have_the_published_mean_length() {
    let (mut tables, mut rng, mut total) = (Tables::new(), Xoshiro256PlusPlus::seed_from_u64(2), 0);
    for _ in 0..1000 {
        let mut names = Face::ALL;
        names.shuffle(&mut rng);
        let stickers = LegalCube::random(Size::Two, &mut rng).stickers().lettered_by(&names);
        let solution = solved(&LegalCube::new(&stickers).unwrap(), &mut tables);
        assert!(solution.optimal);
        total += solution.length;
    }
    // The mean is 8.756, with a standard error of 0.028 here.
    assert!((8650..8860).contains(&total), "{total}");
}

#[test]
fn real_2x2x2s_are_solved() {
    let Some(index) = data::public("sizes/index.json") else { return };
    let (index, mut tables) = (serde_json::from_str::<serde_json::Value>(&index).unwrap(), Tables::new());
    let cubes = index["cubes"]["2"].as_array().unwrap().iter();
    let solutions = cubes.map(|cube| solved(&legal(cube.as_str().unwrap()), &mut tables));
    assert_eq!(solutions.filter(|solution| solution.optimal).count(), 25);
}

#[test]
fn no_budget_makes_a_2x2x2_longer() {
    let (cube, mut tables) = (scrambled(2, "R U' F2 R' U F' R2 U F R' U2 B L D"), Tables::new());
    let shortest = solved(&cube, &mut tables);
    let hurried = Options { target_length: Some(30), time: Some(Default::default()), ..Options::default() };
    for options in [hurried, Options::optimal()] {
        let mut solver = solver(&cube, &options, &mut Tables::new());
        solver.limit_nodes(0);
        assert!(
            solver.suggest(&turnwise::cube::read_moves("D' L' B' U2 R F' U' R2 F U' R F2 U R'").unwrap())
        );
        assert_eq!(solver.finish(), shortest);
    }
}

#[test]
fn a_retraced_scramble_of_any_moves_solves_in_plain_turns_and_is_no_longer() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for size in [Size::Two, Size::Four].repeat(100) {
        let moves = random_moves(size, 12, &mut rng);
        let scramble = model::line(&moves);
        let start = model::play(&model::solved(size.layers()), &scramble);
        let back = model::line(&retrace_moves(size, &moves, &[]));
        assert!(model::is_solved(&model::play(&start, &back)), "{scramble}: {back}");
        assert!(back.split_whitespace().all(|name| is_plain(size, name)), "{back}");
        let cost = |name: &str| match name.as_bytes()[0] {
            b'x' | b'y' | b'z' => 0,
            b'2' | b'M' | b'E' | b'S' => 2,
            _ => 1,
        };
        assert!(back.split_whitespace().count() <= scramble.split(' ').map(cost).sum());
    }
}

#[test]
fn options_of_the_3x3x3_are_refused_by_name() {
    let usual = Options::default;
    for size in [Size::Two, Size::Four] {
        let cases = [
            (ThreeOnly::Metric, Faces::ALL, Options { metric: Metric::Qtm, ..usual() }),
            (ThreeOnly::Goal, Faces::ALL, Options { goal: Cube::from(Turn::new(Face::R, 1)), ..usual() }),
            (ThreeOnly::Moves, Faces::without(Face::U), usual()),
            (ThreeOnly::Tables, Faces::ALL, Options { tables: Some(TableSize::Standard), ..usual() }),
        ];
        for (name, faces, options) in cases {
            let error = Solver::for_cube(&scrambled(size.layers(), "R"), faces, &options, &mut Tables::new());
            assert_eq!(error.err(), Some(SolveError::Option(UnsupportedOption { name, size })));
        }
    }
}

#[test]
fn a_checkpoint_of_a_2x2x2_opens_for_that_cube_alone() {
    let (cube, mut tables) = (scrambled(2, "R U F' R2 U' F R U2"), Tables::new());
    let first = solved(&cube, &mut tables);
    let mut second = solver(&cube, &Options::default(), &mut tables);
    second.resume(&Knowledge::from_checkpoint(second.question(), &first.checkpoint).unwrap()).unwrap();
    assert_eq!(second.finish(), Solution { nodes: 0, ..first.clone() });
    assert!(second.lend().is_none());
    for other in [scrambled(2, "R"), scrambled(3, "R U F' R2 U' F R U2")] {
        let other = solver(&other, &Options::default(), &mut tables);
        assert_eq!(
            Knowledge::from_checkpoint(other.question(), &first.checkpoint),
            Err(ResumeError::OtherQuestion)
        );
    }
}
