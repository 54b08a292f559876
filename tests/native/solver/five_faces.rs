//! Solving with five faces, against the reference model and the search for masks, which shares no table with the
//! solver.

use turnwise::search::masks::{self, Cache, MoveSet};
use turnwise::search::{Branch, Faces, ResumeError, solve_turning};

use super::*;

fn others(missing: Face) -> String {
    Face::ALL.into_iter().filter(|&face| face != missing).map(Face::letter).collect()
}

fn without(missing: Face, cube: &Cube, options: &Options) -> Solution {
    let mut tables = tables(options.tables.unwrap(), options.metric);
    let solution =
        checked(cube, options, solve_turning(cube, Faces::without(missing), options, &mut tables).unwrap());
    assert!(solution.moves.iter().all(|turn| turn.face() != missing));
    solution
}

#[test]
fn a_move_set_converts_to_faces_only_with_five_or_six_full_faces() {
    let faces = |text: &str| text.parse::<MoveSet>().unwrap().faces();
    assert_eq!([faces("R F D L B"), faces("<B,L,D,F,R>")], [Some(Faces::without(Face::U)); 2]);
    assert_eq!(faces("U R F D L B"), Some(Faces::ALL));
    assert_eq!(["R U F L", "U2 R F D L B", "R F D L B M", "R F D L Bw"].map(faces), [None; 4]);
}

#[test]
fn random_cubes_reach_any_goal_without_any_face() {
    let cubes: Vec<Cube> = data::file("random-cubes.txt").lines().take(13).map(cube).collect();
    for (at, pair) in cubes.windows(2).enumerate() {
        let metric = Metric::ALL[at / 6];
        let options = Options { goal: pair[1], ..untimed(TableSize::Small, metric, None) };
        assert!(without(Face::ALL[at % 6], &pair[0], &options).length <= [23, 33][at / 6]);
    }
}

#[test]
fn patterns_and_turns_of_the_missing_face_get_an_answer_within_a_budget() {
    for text in ["U", "U2", "U R U'", "R2 L2 U2 D2 F2 B2", "U D' R L' F B' U D'", SUPERFLIP] {
        for (face, metric) in [(Face::U, Metric::Htm), (Face::R, Metric::Htm), (Face::U, Metric::Qtm)] {
            let (cube, options) = (cube(text), untimed(TableSize::Small, metric, Some(99)));
            let nodes = without(face, &cube, &options).nodes;
            assert!(nodes < 3_000_000, "{text} without {face:?} in {metric}: {nodes}");
        }
    }
}

#[test]
fn a_proof_counts_only_turns_of_the_five_faces() {
    // These cubes are symmetric, because a symmetry of the cube may not preserve the allowed faces.
    for (text, missing, metric) in [
        ("U", Face::U, Metric::Htm),
        ("U2 D2", Face::D, Metric::Htm),
        ("R2 L2 U2 D2 F2 B2", Face::F, Metric::Htm),
        ("R U R' U' R' F R2 U' R' U' R U R' F'", Face::B, Metric::Htm),
        ("F R U R' U' F'", Face::F, Metric::Qtm),
        ("R F' D2 L B", Face::U, Metric::Qtm),
    ] {
        let solution = without(missing, &cube(text), &untimed(TableSize::Small, metric, Some(0)));
        let options = masks::Options {
            moves: others(missing).parse().unwrap(),
            metric,
            time: None,
            ..Default::default()
        };
        let found = masks::find(&cube(text), &options, &mut Cache::default(), &mut Tables::new()).unwrap();
        assert_eq!((solution.length, solution.optimal), (found.lower_bound, true), "{text}");
    }
}

#[test]
fn a_checkpoint_and_a_lent_branch_keep_their_faces() {
    let (cube, options) = (cube("U"), untimed(TableSize::Small, Metric::Htm, Some(0)));
    let mut tables = tables(TableSize::Small, Metric::Htm);
    let mut five = Solver::with_faces(&cube, Faces::without(Face::U), &options, &mut tables).unwrap();
    assert!(!five.suggest(&[Turn::new(Face::U, 3)]));
    while let Some(branch) = five.lend() {
        let result = BranchSearch::new(five.tables().unwrap(), &branch).step(u64::MAX).unwrap();
        assert!(result.solution.iter().flatten().all(|turn| turn.face() != Face::U));
        five.settle(&branch, result);
    }
    let checkpoint = five.knowledge().checkpoint();
    assert!(Knowledge::from_checkpoint(five.question(), &checkpoint).unwrap().is_optimal());
    let six = Knowledge::from_checkpoint(solver(&cube, &options).question(), &checkpoint);
    assert_eq!(six, Err(ResumeError::OtherQuestion));
}

#[test]
fn a_five_face_branch_result_is_refused_by_a_six_face_solver() {
    let mut six = solver(&cube("R U R'"), &untimed(TableSize::Small, Metric::Htm, Some(0)));
    while let Some(branch) = six.lend() {
        let narrowed = Branch { faces: Faces::without(Face::U), ..branch.clone() };
        assert!(
            !six.settle(&branch, BranchSearch::new(six.tables().unwrap(), &narrowed).step(u64::MAX).unwrap())
        );
        six.settle(&branch, BranchSearch::new(six.tables().unwrap(), &branch).step(u64::MAX).unwrap());
    }
    assert_eq!(six.solution().map(|solution| (solution.length, solution.lower_bound)), Some((3, 3)));
}
