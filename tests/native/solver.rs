//! The solver's answers, replayed on the reference model and compared with independently known lengths.

mod five_faces;
mod four;
mod sizes;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use turnwise::cube::{Cube, Face, Move, Turn, read_legal, read_moves};
use turnwise::search::{
    BranchResult, BranchSearch, Knowledge, Metric, Options, Solution, Solver, TableError, TableReader,
    TableSize, TableWriter, Tables, retrace, solve, textbook_phases,
};

use crate::knowledge::claimed;
use crate::{data, model};

const SUPERFLIP: &str = "R L U2 F U' D F2 R2 B2 L U2 F' B' U R2 D F2 U R2 U";

/// The tables of this size and metric, built once for all tests.
fn tables(size: TableSize, metric: Metric) -> Tables {
    static SHARED: LazyLock<[Mutex<Tables>; 6]> = LazyLock::new(Default::default);
    let mut shared = SHARED[size as usize * 2 + metric as usize].lock().unwrap();
    shared.prepare(size, metric).unwrap();
    shared.clone()
}

fn cube(text: &str) -> Cube {
    read_legal(text, None).unwrap()
}

fn untimed(size: TableSize, metric: Metric, target_length: Option<u8>) -> Options {
    Options { metric, target_length, time: None, tables: Some(size), ..Options::default() }
}

fn solver(cube: &Cube, options: &Options) -> Solver {
    Solver::new(cube, options, &mut tables(options.tables.unwrap(), options.metric)).unwrap()
}

/// Checks every field of a solution on the reference model.
fn checked<M: Into<Move> + Copy>(cube: &Cube, options: &Options, solution: Solution<M>) -> Solution<M> {
    let mut state = cube.stickers().to_string();
    assert_eq!((solution.length, solution.states.len()), (solution.moves.len(), solution.length + 1));
    for (turn, before) in solution.moves.iter().map(|&each| each.into()).zip(&solution.states) {
        assert_eq!(before.to_string(), state);
        assert_eq!(options.metric.cost(turn.turn()), 1);
        state = model::play(&state, &turn.to_string());
    }
    assert_eq!(state, options.goal.stickers().to_string());
    assert!(solution.lower_bound <= solution.length);
    assert_eq!(solution.optimal, solution.lower_bound == solution.length);
    solution
}

fn solved(cube: &Cube, options: &Options) -> Solution {
    checked(
        cube,
        options,
        solve(cube, options, &mut tables(options.tables.unwrap(), options.metric)).unwrap(),
    )
}

/// Scrambles with their published or separately proved length.
fn known_lengths() -> Vec<(String, Metric, usize)> {
    let (ours, theirs) =
        (data::file("proven-scrambles.tsv"), data::public("known-optimal.tsv").unwrap_or_default());
    let mut known: Vec<_> = data::rows(&ours)
        .iter()
        .map(|row| (row[0].into(), row[1].parse().unwrap(), row[2].parse().unwrap()))
        .collect();
    for row in data::rows(&theirs) {
        let lengths = Metric::ALL.into_iter().zip(&row[2..4]);
        known.extend(
            lengths.filter_map(|(metric, length)| Some((row[1].into(), metric, length.parse().ok()?))),
        );
    }
    known
}

/// Proves each known length up to `longest`, in `htm` and in `qtm`.
fn prove_known(size: TableSize, longest: [usize; 2], threads: usize) {
    for (scramble, metric, length) in known_lengths() {
        if length <= longest[metric as usize] {
            let (cube, options) = (cube(&scramble), untimed(size, metric, Some(0)));
            let mut solver = solver(&cube, &options);
            solver.run_on_threads(threads, |_| true);
            let solution = checked(&cube, &options, solver.solution().unwrap());
            assert_eq!((solution.length, solution.optimal), (length, true), "{scramble} in {metric}");
        }
    }
}

/// The distance by breadth-first search from both ends, on the reference model.
fn meet_in_the_middle(facelets: &str, metric: Metric) -> usize {
    let turns: Vec<String> =
        Turn::all().filter(|&turn| metric.cost(turn) == 1).map(|turn| turn.to_string()).collect();
    let ball = |center: &str| {
        let (mut distances, mut layer) = (HashMap::from([(center.to_string(), 0)]), vec![center.to_string()]);
        for distance in 1..=4 {
            let next = layer.iter().flat_map(|state| turns.iter().map(|turn| model::play(state, turn)));
            layer = next
                .filter(|state| {
                    !distances.contains_key(state) && distances.insert(state.clone(), distance).is_none()
                })
                .collect();
        }
        distances
    };
    let from_solved = ball(model::SOLVED);
    ball(facelets)
        .iter()
        .filter_map(|(state, distance)| Some(distance + from_solved.get(state)?))
        .min()
        .unwrap()
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn every_random_cube_meets_the_default_target() {
    for (size, metric) in [TableSize::Small, TableSize::Standard]
        .into_iter()
        .flat_map(|size| Metric::ALL.map(|metric| (size, metric)))
    {
        for facelets in data::file("random-cubes.txt").lines() {
            let length = solved(&cube(facelets), &untimed(size, metric, None)).length;
            assert!(length <= if metric == Metric::Htm { 20 } else { 30 });
        }
    }
}

#[test]
fn shallow_cubes_get_a_proved_shortest_whatever_the_options() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for metric in Metric::ALL {
        let turns: Vec<Turn> = Turn::all().filter(|&turn| metric.cost(turn) == 1).collect();
        for count in [0, 1, 2, 3, 5, 6, 7, 8, 8, 8] {
            let cube: Cube = (0..count).map(|_| turns[rng.random_range(0..turns.len())]).collect();
            let options =
                Options { time: Some(Duration::ZERO), ..untimed(TableSize::Small, metric, Some(u8::MAX)) };
            let solution = solved(&cube, &options);
            assert_eq!(
                (solution.length, solution.optimal),
                (meet_in_the_middle(&cube.stickers().to_string(), metric), true)
            );
        }
    }
}

/// Few faces or only half turns make cubes that the tables rate as nearly solved, and many that are symmetric.
#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn table_sizes_agree_on_cubes_of_subgroups() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let subgroups: [fn(Turn) -> bool; 3] =
        [|turn| turn.quarters() == 2, |turn| turn.face() <= Face::R, |_| true];
    for (metric, belongs) in Metric::ALL.into_iter().flat_map(|metric| subgroups.map(|each| (metric, each))) {
        let turns: Vec<Turn> = Turn::all().filter(|&turn| belongs(turn)).collect();
        for _ in 0..15 {
            let mut scramble = Vec::new();
            while metric.length(&scramble) < 11 {
                let turn = turns[rng.random_range(0..turns.len())];
                scramble.extend(
                    scramble.last().is_none_or(|last: &Turn| last.face() != turn.face()).then_some(turn),
                );
            }
            let cube: Cube = scramble.iter().copied().collect();
            let [small, standard] = [TableSize::Small, TableSize::Standard]
                .map(|size| proved_by_branch_searches(&cube, size, metric));
            assert!(
                small == standard && small <= metric.length(&scramble).into(),
                "{}",
                model::line(&scramble)
            );
        }
    }
}

/// The length that the proof finds alone. Two-phase could hide a bug by finding a solution that the proof misses.
fn proved_by_branch_searches(cube: &Cube, size: TableSize, metric: Metric) -> usize {
    let options = untimed(size, metric, Some(0));
    let mut solver = solver(cube, &options);
    while let Some(branch) = solver.lend() {
        let result = BranchSearch::new(solver.tables().unwrap(), &branch).step(u64::MAX).unwrap();
        solver.settle(&branch, result);
    }
    checked(cube, &options, solver.solution().unwrap()).length
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn the_proof_alone_finds_the_known_lengths() {
    for (scramble, metric, length) in known_lengths() {
        for (size, longest) in [(TableSize::Small, [12, 12]), (TableSize::Standard, [14, 16])] {
            if length <= longest[metric as usize] {
                assert_eq!(
                    proved_by_branch_searches(&cube(&scramble), size, metric),
                    length,
                    "{scramble} in {metric}, {size}"
                );
            }
        }
    }
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn threads_prove_the_known_lengths() {
    prove_known(TableSize::Standard, [15, 16], 2);
}

#[test]
#[ignore = "takes many minutes; `npm run test:long` runs it"]
fn large_tables_prove_the_known_lengths() {
    prove_known(TableSize::Large, [17, 18], std::thread::available_parallelism().unwrap().get());
}

/// The proof runs alone at the known length. If it misses the solution, the bound rises past that length.
#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn no_lower_bound_exceeds_a_known_length() {
    for (scramble, metric, length) in known_lengths() {
        if length <= [15, 17][metric as usize] {
            assert_eq!(
                bound_after_searching_length(&scramble, metric, length),
                length,
                "{scramble} in {metric}"
            );
        }
    }
}

/// A whole length of 18 takes minutes, so only the branch that a known solution begins in is searched.
#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn a_branch_of_three_turns_finds_the_solution_that_begins_in_it() {
    let table = data::file("proven-scrambles.tsv");
    let longest = data::rows(&table).into_iter().filter(|row| row[1..3] == ["htm", "16"]).take(2);
    for row in longest {
        let (solution, inner) = (retrace(&read_moves(row[0]).unwrap(), &[]), cube(row[0]));
        assert_eq!(solution.len(), 16);
        // Two more turns give a cube with a solution of 18.
        let mut faces =
            Face::ALL.into_iter().filter(|face| face.index() % 3 != solution[0].face().index() % 3);
        let before = [Turn::new(faces.next().unwrap(), 2), Turn::new(faces.next().unwrap(), 1)];
        let cube = inner.after(before[1].inverse()).after(before[0].inverse());
        let options = untimed(TableSize::Standard, Metric::Htm, Some(0));
        let mut solver = solver(&cube, &options);
        let moves = [&before[..], &solution, &before, &[before[1].inverse(), before[0]]].concat();
        solver.resume(&claimed(solver.question(), Metric::Htm, &moves, 18)).unwrap();
        let branches: Vec<_> = std::iter::from_fn(|| solver.lend()).collect();
        assert_eq!(branches.len(), 3240);
        let branch = branches.iter().find(|branch| branch.cube == inner.after(solution[0])).unwrap();
        solver.settle(branch, BranchSearch::new(solver.tables().unwrap(), branch).step(u64::MAX).unwrap());
        assert_eq!(checked(&cube, &options, solver.solution().unwrap()).length, 18);
    }
}

fn bound_after_searching_length(scramble: &str, metric: Metric, length: usize) -> usize {
    let (cube, options) = (cube(scramble), untimed(TableSize::Standard, metric, Some(0)));
    let first = solved(&cube, &untimed(TableSize::Small, metric, Some(u8::MAX)));
    // Pad the solution, so that the proof must find a shorter one itself.
    let detour = [Turn::new(Face::U, 1), Turn::new(Face::U, 3)];
    let mut solver = solver(&cube, &options);
    let moves = [&first.moves[..], &detour].concat();
    solver.resume(&claimed(solver.question(), metric, &moves, length)).unwrap();
    while let Some(branch) = solver.lend().filter(|branch| usize::from(branch.depth) == length) {
        solver.settle(&branch, BranchSearch::new(solver.tables().unwrap(), &branch).step(u64::MAX).unwrap());
    }
    solver.progress().depth.into()
}

/// A pattern that looks nearly solved in phase 2's tables. Random cubes do not have this problem.
const DECEPTIVE: &str = "DDDDUDDDDBLFLRLBLFRBLBFBRBLUUUUDUUUUFRBRLRFRBLFRFBFLFR";

#[test]
fn every_pattern_gets_a_first_answer_soon() {
    let known = known_lengths();
    for text in known.iter().map(|(scramble, ..)| scramble.as_str()).chain([SUPERFLIP, DECEPTIVE]) {
        for metric in Metric::ALL {
            let nodes = solved(&cube(text), &untimed(TableSize::Small, metric, Some(u8::MAX))).nodes;
            assert!(nodes < 500_000, "{text} in {metric} took {nodes} nodes");
        }
    }
}

#[test]
fn a_step_stays_near_its_budget() {
    for metric in Metric::ALL {
        let mut solver = solver(&cube(DECEPTIVE), &untimed(TableSize::Small, metric, Some(0)));
        let nodes = (0..20_000).filter_map(|_| {
            solver.step(1);
            solver.solution().map(|solution| solution.nodes)
        });
        let nodes: Vec<u64> = nodes.take_while(|&nodes| nodes < 3_000_000).collect();
        assert!(nodes.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap() < 25_000, "{metric}");
    }
}

#[test]
fn any_goal_is_reached() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    let (start, goal) = (Cube::random(&mut rng), Cube::random(&mut rng));
    let options = |goal| Options { goal, ..untimed(TableSize::Small, Metric::Htm, None) };
    assert!(solved(&start, &options(goal)).length <= 20);
    assert_eq!(model::line(&solved(&start, &options(start.then(&cube("R U2 F'")))).moves), "R U2 F'");
}

#[test]
fn slicing_does_not_change_the_answer() {
    let random = data::file("random-cubes.txt");
    for (text, target) in [(random.lines().next().unwrap(), 19), ("R D U' R2 D' R2 D' R U2 L2 F' U2", 0)] {
        let [fine, whole] = [1, u64::MAX].map(|budget| {
            let mut solver = solver(&cube(text), &untimed(TableSize::Small, Metric::Htm, Some(target)));
            while !solver.step(budget) {}
            solver.solution().unwrap()
        });
        assert_eq!(fine, whole);
    }
}

#[test]
fn there_is_an_answer_even_with_no_time() {
    for metric in Metric::ALL {
        let options = Options { time: Some(Duration::ZERO), ..untimed(TableSize::Small, metric, Some(0)) };
        assert!(!solved(&cube(SUPERFLIP), &options).optimal);
    }
}

#[test]
fn a_branch_result_counts_once_and_a_false_solution_never() {
    let mut solver = solver(&cube("R U"), &untimed(TableSize::Small, Metric::Htm, Some(0)));
    let branch = solver.lend().unwrap();
    assert_eq!(solver.lend(), None);
    let nothing = BranchSearch::new(solver.tables().unwrap(), &branch).step(u64::MAX).unwrap();
    solver.settle(&branch, BranchResult { solution: Some(vec![Turn::new(Face::F, 1)]), ..nothing });
    assert_eq!(solver.lend().as_ref(), Some(&branch), "a false solution leaves the branch open");
    for _ in 0..3 {
        solver.settle(&branch, nothing.clone());
    }
    assert_eq!(solver.progress().depth, 1);
}

#[test]
fn a_branch_of_another_cube_proves_nothing() {
    let options = untimed(TableSize::Small, Metric::Htm, Some(0));
    let [mut deep, mut shallow] = ["R U F", "R"].map(|text| solver(&cube(text), &options));
    for _ in 0..3 {
        let branch = deep.lend().unwrap();
        let nothing = BranchSearch::new(deep.tables().unwrap(), &branch).step(u64::MAX).unwrap();
        assert_eq!(nothing.solution, None);
        for each in [&mut deep, &mut shallow] {
            each.settle(&branch, nothing.clone());
        }
    }
    while !shallow.step(u64::MAX) {}
    assert_eq!(model::line(&shallow.solution().unwrap().moves), "R'");
}

#[test]
fn textbook_phases_meet_in_the_domino_group() {
    let set = Tables::new().largest(Metric::Htm);
    for facelets in data::file("random-cubes.txt").lines().take(20) {
        let (first, second) = textbook_phases(&set, &cube(facelets));
        let between = model::play(facelets, &model::line(&first));
        assert!(between[..9].chars().chain(between[27..36].chars()).all(|letter| "UD".contains(letter)));
        assert!(second.iter().all(|turn| turn.quarters() == 2 || [Face::U, Face::D].contains(&turn.face())));
        assert_eq!(model::play(&between, &model::line(&second)), model::SOLVED);
    }
}

#[test]
#[ignore = "builds the standard tables; `npm run test:all` runs it"]
fn a_table_file_reads_back_and_any_damage_is_refused() {
    let size = TableSize::Standard;
    let file = TableWriter::new(&tables(size, Metric::Htm).largest(Metric::Htm))
        .unwrap()
        .collect::<Vec<_>>()
        .concat();
    let read = |parts: &[&[u8]], metric| {
        let mut tables = tables(TableSize::Small, metric);
        let mut reader = TableReader::new(&mut tables, size, metric)?;
        parts.iter().flat_map(|part| part.chunks(999_983)).try_for_each(|piece| reader.push(piece))?;
        reader.finish(&mut tables).map(|set| TableWriter::new(&set).unwrap().last())
    };
    assert_eq!(read(&[&file], Metric::Htm), Ok(Some(file[file.len() - 8..].to_vec())));
    let changed = |at: usize| read(&[&file[..at], &[file[at] ^ 4], &file[at + 1..]], Metric::Htm);
    let (short, long) = (read(&[&file[..file.len() - 1]], Metric::Htm), read(&[&file, &[0]], Metric::Htm));
    for result in
        [changed(8), changed(100_000_000), short, long, read(&[], Metric::Htm), read(&[&file], Metric::Qtm)]
    {
        assert_eq!(result, Err(TableError::DamagedTable));
    }
}
