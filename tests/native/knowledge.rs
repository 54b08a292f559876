//! Checkpoints, lent branches and suggested solutions. No order of calls may give a false lower bound.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use turnwise::cube::{Cube, Face, Move, Size, Turn, read, read_legal, read_moves};
use turnwise::search::{
    Branch, BranchResult, BranchSearch, Knowledge, Metric, Options, Question, ResumeError, Solver, TableSize,
    Tables, Upgrade, retrace,
};

use crate::{data, model};

fn tables() -> Tables {
    static SMALL: LazyLock<Tables> = LazyLock::new(|| {
        let mut tables = Tables::new();
        Metric::ALL.into_iter().for_each(|metric| drop(tables.largest(metric)));
        tables
    });
    SMALL.clone()
}

fn cube(text: &str) -> Cube {
    read_legal(text, None).unwrap()
}

fn turns(text: &str) -> Vec<Turn> {
    read_moves(text).unwrap().into_iter().map(Move::turn).collect()
}

fn prover(text: &str, metric: Metric) -> Solver {
    Solver::new(&cube(text), &Options { metric, ..Options::optimal() }, &mut tables()).unwrap()
}

fn resumed(text: &str, metric: Metric, checkpoint: &str) -> Solver {
    let mut solver = prover(text, metric);
    solver.resume(&Knowledge::from_checkpoint(solver.question(), checkpoint).unwrap()).unwrap();
    solver
}

/// A scramble whose shortest solution in half turns is known to have this length.
fn proven(length: usize) -> String {
    let table = data::file("proven-scrambles.tsv");
    data::rows(&table).into_iter().find(|row| row[1] == "htm" && row[2] == length.to_string()).unwrap()[0]
        .into()
}

/// A checkpoint of format 0, which has no checksum, so that a test can start at any bound.
fn format_0(question: &Question, metric: Metric, turns: &[impl ToString], bound: usize) -> String {
    format!("tw0.{}.{}.{metric}.{bound}.{}", question.start(), model::SOLVED, model::line(turns))
}

pub fn claimed(question: &Question, metric: Metric, turns: &[impl ToString], bound: usize) -> Knowledge {
    Knowledge::from_checkpoint(question, &format_0(question, metric, turns, bound)).unwrap()
}

fn settings(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() }
}

#[test]
fn a_proof_stopped_twenty_times_costs_few_extra_nodes() {
    [12, 13].into_iter().for_each(stop_twenty_times);
}

fn stop_twenty_times(length: usize) {
    let text = proven(length);
    let mut uninterrupted = prover(&text, Metric::Htm);
    uninterrupted.step(u64::MAX);
    let uninterrupted = uninterrupted.solution().unwrap();
    let (mut checkpoint, mut nodes, mut stops) = (prover(&text, Metric::Htm).knowledge().checkpoint(), 0, 0);
    let last = loop {
        let mut solver = resumed(&text, Metric::Htm, &checkpoint);
        solver.step(uninterrupted.nodes / 21);
        while solver.solution().is_none() {
            solver.step(1);
        }
        let answer = solver.solution().unwrap();
        (checkpoint, nodes) = (answer.checkpoint.clone(), nodes + answer.nodes);
        assert!(
            checkpoint.len() < 120 && nodes < uninterrupted.nodes * 3 / 2,
            "{nodes} of {}",
            uninterrupted.nodes
        );
        if answer.optimal {
            break answer;
        }
        stops += 1;
    };
    assert_eq!((last.length, uninterrupted.length), (length, length));
    assert!(stops >= 20, "{stops}");
}

#[test]
fn two_checkpoints_with_half_the_branches_each_merge_into_a_proof() {
    let text = proven(13);
    let halves = [0, 1].map(|parity| {
        let mut solver = prover(&text, Metric::Htm);
        while let Some(branch) = solver.lend() {
            if branch.depth < 12 || branch.number % 2 == parity {
                solver.settle(
                    &branch,
                    BranchSearch::new(solver.tables().unwrap(), &branch).step(u64::MAX).unwrap(),
                );
            }
        }
        assert_eq!((solver.progress().depth, (solver.progress().fraction * 10.0).round()), (12, 5.0));
        solver.knowledge().checkpoint()
    });
    let mut solver = resumed(&text, Metric::Htm, &halves[0]);
    solver.resume(&Knowledge::from_checkpoint(solver.question(), &halves[1]).unwrap()).unwrap();
    assert_eq!((solver.progress().depth, solver.progress().nodes), (13, 0));
}

/// Questions that differ from `question`, which solves `R U F`, in the cube, the goal, the metric or the faces.
fn other_questions(question: Question) -> [Question; 4] {
    [
        Question::new(&cube("R U F2"), &Cube::solved(), Metric::Htm),
        Question::new(&cube("R U F"), &cube("R"), Metric::Htm),
        Question::new(&cube("R U F"), &Cube::solved(), Metric::Qtm),
        question.with_faces(turnwise::search::Faces::without(Face::B)),
    ]
}

#[test]
fn a_checkpoint_opens_only_unchanged_and_for_its_own_question() {
    let mut solver = prover("R U F", Metric::Htm);
    solver.step(u64::MAX);
    let (question, text) = (*solver.question(), solver.knowledge().checkpoint());
    assert_eq!(Knowledge::from_checkpoint(&question, &format!(" {text}\r\n")), Ok(solver.knowledge()));
    for other in other_questions(question) {
        assert_eq!(Knowledge::from_checkpoint(&other, &text), Err(ResumeError::OtherQuestion));
        assert_eq!(solver.resume(&Knowledge::new(&other)), Err(ResumeError::OtherQuestion));
    }
    for at in 0..text.len() {
        let changed =
            format!("{}{}{}", &text[..at], if &text[at..=at] == "A" { "B" } else { "A" }, &text[at + 1..]);
        for damaged in [&changed, &text[..at]] {
            assert_eq!(Knowledge::from_checkpoint(&question, damaged), Err(ResumeError::DamagedCheckpoint));
        }
    }
    assert_eq!(Knowledge::from_checkpoint(&question, "tw2.AAAA"), Err(ResumeError::LaterCheckpoint));
}

#[test]
fn stored_checkpoints_open_with_nothing_lost() {
    let stored: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../fixtures/checkpoints-v1.json")).unwrap();
    assert!(!stored.is_empty());
    for each in stored {
        let text = |field: &str| each[field].as_str().unwrap();
        let solver = resumed(text("cube"), text("metric").parse().unwrap(), text("checkpoint"));
        let knowledge = solver.knowledge();
        let best = turns(&model::line(knowledge.best().unwrap()));
        let [stored, listed] = [best, turns(text("moves"))].map(|turns| {
            let quarters = turns.iter().flat_map(|turn| vec![turn.face(); turn.quarters().into()]);
            quarters.collect::<Vec<_>>()
        });
        assert_eq!(stored, listed);
        assert_eq!(each["lowerBound"], knowledge.lower_bound());
        assert!((each["fraction"].as_f64().unwrap() - solver.progress().fraction).abs() < 1e-9);
    }
}

#[test]
fn a_migrated_proof_opens_only_for_its_own_question() {
    let question = Question::new(&cube("R U F"), &Cube::solved(), Metric::Htm);
    let text = format_0(&question, Metric::Htm, &turns("F' U' R'"), 3);
    assert!(Knowledge::from_checkpoint(&question, &text).unwrap().is_optimal());
    for other in other_questions(question) {
        assert_eq!(Knowledge::from_checkpoint(&other, &text), Err(ResumeError::OtherQuestion));
    }
    for (old, new) in [(".3.", ".4."), (".3.", "."), (" R'", ""), ("U'", "Q")] {
        let damaged = Knowledge::from_checkpoint(&question, &text.replace(old, new));
        assert_eq!(damaged, Err(ResumeError::DamagedCheckpoint), "{new}");
    }
}

#[test]
fn the_result_of_another_branch_proves_nothing() {
    let mut solver = prover("R U", Metric::Htm);
    let first = solver.lend().unwrap();
    let nothing = BranchSearch::new(solver.tables().unwrap(), &first).step(u64::MAX).unwrap();
    assert!(solver.settle(&first, nothing.clone()));
    for _ in 0..5 {
        let Some(branch) = solver.lend() else { break };
        assert!(!solver.settle(&branch, nothing.clone()));
        assert_eq!(solver.lend().as_ref(), Some(&branch));
        assert!(
            solver.settle(
                &branch,
                BranchSearch::new(solver.tables().unwrap(), &branch).step(u64::MAX).unwrap()
            )
        );
    }
    let solution = solver.solution().unwrap();
    assert_eq!((solution.length, solution.lower_bound), (2, 2));
}

/// Cubes with their optimal lengths. Two have branches in common, and one appears in both metrics.
const SHALLOW: [(&str, Metric, usize); 4] = [
    ("R U", Metric::Htm, 2),
    ("R U F2 D", Metric::Htm, 4),
    ("R U F2 D", Metric::Qtm, 5),
    ("R2 U2 F", Metric::Qtm, 5),
];

proptest! {
    #![proptest_config(settings(300))]

    #[test]
    fn no_order_of_calls_gives_a_false_bound(calls in prop::collection::vec((0..8u8, 0..4usize, any::<[usize; 2]>()), 1..120)) {
        let mut solvers = SHALLOW.map(|(text, metric, _)| prover(text, metric));
        let mut branches: Vec<Branch> = Vec::new();
        let mut results: Vec<BranchResult> = Vec::new();
        let mut known = vec![solvers[0].knowledge()];
        for (call, index, [one, other]) in calls {
            let solver = &mut solvers[index];
            // Prefer recent branches, since only those could corrupt the current depth.
            let branch = branches.iter().rev().take(4).nth(one % 4).cloned();
            let result = results.get(other % results.len().max(1)).cloned();
            match (call, branch, result) {
                (0, Some(branch), _) => results.extend(BranchSearch::new(solver.tables().unwrap(), &branch).step(u64::MAX)),
                (1 | 2, Some(branch), Some(result)) => drop(solver.settle(&branch, result)),
                (3, Some(branch), _) => solver.give_back(&branch),
                (4, ..) => known.push(solver.knowledge()),
                (5, ..) => drop(solver.resume(&known[other % known.len()])),
                (6, ..) => drop(solver.step(1)),
                _ => branches.extend(solver.lend()),
            }
            prop_assert!(solver.knowledge().lower_bound() <= SHALLOW[index].2);
        }
        for (mut solver, (.., length)) in solvers.into_iter().zip(SHALLOW) {
            branches.iter().for_each(|branch| solver.give_back(branch));
            solver.step(10_000_000);
            prop_assert_eq!(solver.solution().map(|each| (each.length, each.optimal)), Some((length, true)));
        }
    }

    #[test]
    fn retraced_moves_solve_the_cube_in_its_final_orientation(picks in prop::array::uniform2(prop::collection::vec(0..54usize, 1..30))) {
        let [scramble, goal] = picks.map(|picks| picks.into_iter().map(|at| Move::all(Size::Three).nth(at).unwrap()).collect::<Vec<_>>());
        let [start, end] = [&scramble, &goal].map(|moves| {
            let text = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
            read(&text, "moves".parse().ok()).unwrap().stickers.to_string()
        });
        prop_assert_eq!(model::play(&start, &model::line(&retrace(&scramble, &goal))), end);
    }
}

#[test]
fn a_solution_of_any_length_can_be_suggested() {
    let text = proven(11);
    let direct = retrace(&read_moves(&text).unwrap(), &[]);
    for detours in [30, 64, 300] {
        let long = [turns("R U U' R'").repeat(detours), direct.clone()].concat();
        assert_eq!(Metric::Htm.count(&long), 4 * detours + direct.len());
        let mut solver = prover(&text, Metric::Htm);
        assert!(solver.suggest(&long));
        let mut solver = resumed(&text, Metric::Htm, &solver.knowledge().checkpoint());
        assert_eq!(solver.knowledge().best().map(model::line), Some(model::line(&long)));
        solver.step(u64::MAX);
        assert_eq!(solver.solution().map(|each| (each.length, each.optimal)), Some((11, true)));
    }
}

#[test]
fn a_budget_in_nodes_gives_one_answer_however_it_is_sliced() {
    let cubes = data::file("random-cubes.txt");
    let [fine, uninterrupted] = [1, u64::MAX].map(|budget| {
        let mut solver = prover(&cubes[..54], Metric::Htm);
        solver.limit_nodes(200_000);
        while !solver.step(budget) {}
        solver.solution().unwrap()
    });
    assert_eq!(fine, uninterrupted);
    assert!((200_000..225_000).contains(&uninterrupted.nodes));
}

#[test]
fn larger_tables_are_wanted_once_the_small_ones_are_slow() {
    let cubes = data::file("random-cubes.txt");
    let wanted = |bound, options: Options| {
        let mut solver = Solver::new(&cube(&cubes[..54]), &options, &mut tables()).unwrap();
        while solver.solution().is_none() {
            solver.step(1000);
        }
        let moves = solver.solution().unwrap().moves;
        solver.resume(&claimed(solver.question(), Metric::Htm, &moves, bound)).unwrap();
        solver.upgrade()
    };
    let timed =
        |seconds| Options { time: Some(std::time::Duration::from_secs(seconds)), ..Options::optimal() };
    assert_eq!([13, 14].map(|bound| wanted(bound, Options::optimal())), [None, Some(Upgrade::Build)]);
    assert_eq!([1, 60].map(|seconds| wanted(14, timed(seconds))), [None, Some(Upgrade::Stored)]);
    assert_eq!(wanted(14, Options { tables: Some(TableSize::Small), ..Options::optimal() }), None);
}
