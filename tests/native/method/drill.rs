//! The cubes and scrambles of the drill, on the reference model.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use turnwise::cube::{Cube, Stickers};
use turnwise::method::{LastLayerCase, ListedCase, case_cube, case_drill, last_layer_cases};
use turnwise::search::Tables;

use crate::model::{SOLVED, line, play};

const TOP_TURNS: [&str; 4] = ["", "U", "U2", "U'"];

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn cube(name: LastLayerCase, seed: u64) -> String {
    case_cube(name, &mut rng(seed)).stickers().to_string()
}

/// Whether the stage of this case is finished.
fn is_done(case: &ListedCase, facelets: &str) -> bool {
    let goal = match case.set.to_string().as_str() {
        "oll" => "UUUUUUUUU...RRRRRR...FFFFFFDDDDDDDDD...LLLLLL...BBBBBB",
        "cmll" => "U.U...U.UR.RRRRRRRF.FF.FF.FD.DD.DD.DL.LLLLLLLB.BB.BB.B",
        _ => SOLVED,
    };
    goal.chars().zip(facelets.chars()).all(|(wanted, seen)| wanted == '.' || wanted == seen)
}

fn solves(case: &ListedCase, facelets: &str) -> bool {
    TOP_TURNS.iter().any(|before| {
        let end = play(facelets, &format!("{before} {}", line(&case.algorithm)));
        TOP_TURNS.iter().any(|after| is_done(case, &play(&end, after)))
    })
}

#[test]
fn the_list_has_each_case_once_in_the_usual_groups() {
    let cases = last_layer_cases();
    assert_eq!(BTreeSet::from_iter(cases.iter().map(|case| format!("{:?}", case.name))).len(), cases.len());
    let sizes = |set: &str| {
        let mut sizes = BTreeMap::new();
        for case in cases.iter().filter(|case| case.set.to_string() == set) {
            *sizes.entry(case.group).or_insert(0) += 1;
        }
        Vec::from_iter(sizes)
    };
    assert_eq!(sizes("oll"), [("cross", 7), ("dot", 8), ("hook", 27), ("line", 15)]);
    assert_eq!(sizes("pll"), [("adjacent", 12), ("diagonal", 5), ("none", 4)]);
    assert_eq!(
        sizes("cmll"),
        [("AS", 6), ("H", 4), ("L", 6), ("O", 2), ("Pi", 6), ("S", 6), ("T", 6), ("U", 6)]
    );
}

#[test]
fn each_cube_and_picture_is_its_own_case_and_no_other() {
    let cases = last_layer_cases();
    for (seed, case) in cases.iter().enumerate() {
        let picture = case.facelets.to_string();
        let end = play(&picture, &line(&case.algorithm));
        assert!(TOP_TURNS.iter().any(|after| is_done(case, &play(&end, after))), "{:?}", case.name);
        let facelets = cube(case.name, seed as u64);
        assert_eq!(facelets, cube(case.name, seed as u64));
        for facelets in [&facelets, &picture] {
            assert!(Cube::from_stickers(&Stickers::from_facelets(facelets).unwrap()).is_ok());
            assert_eq!(String::from_iter(facelets.chars().skip(4).step_by(9)), "URFDLB");
        }
        // Trying every other case would be slow, and those of its own group are the ones that look like it.
        let alike = cases.iter().filter(|other| (other.set, other.group) == (case.set, case.group));
        let solvers = alike.filter(|other| solves(other, &facelets)).map(|other| other.name);
        assert_eq!(Vec::from_iter(solvers), [case.name]);
    }
}

/// Every one of `count` cubes must come up, and about equally often.
fn assert_uniform(count: usize, draw: impl Fn(u64) -> String) {
    const EXPECTED: usize = 20;
    let mut seen: HashMap<String, usize> = HashMap::new();
    for seed in 0..count * EXPECTED {
        *seen.entry(draw(seed as u64)).or_default() += 1;
    }
    assert_eq!(seen.len(), count);
    let square = |times: &usize| (times.abs_diff(EXPECTED).pow(2)) as f64 / EXPECTED as f64;
    let (chi_squared, freedom) = (seen.values().map(square).sum::<f64>(), (count - 1) as f64);
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {count} cubes");
}

#[test]
fn what_a_case_leaves_open_is_uniformly_random() {
    // Four turns of the top before the algorithm, and four after it. H looks the same from every side.
    assert_uniform(16, |seed| cube("pll-T".parse().unwrap(), seed));
    assert_uniform(4, |seed| cube("pll-H".parse().unwrap(), seed));
    // Four angles, and 4!·4!/2 permutations.
    assert_uniform(4 * 288, |seed| cube("oll-27".parse().unwrap(), seed));
}

#[test]
fn the_corners_and_six_edges_of_a_cmll_are_uniformly_random() {
    let name = "cmll-S-left-bar".parse().unwrap();
    let shown = |stickers: &'static [usize]| {
        move |seed| {
            let facelets = cube(name, seed).into_bytes();
            String::from_iter(stickers.iter().map(|&at| char::from(facelets[at])))
        }
    };
    // Three of the top corners tell the turns before and after.
    assert_uniform(16, shown(&[0, 36, 2, 11, 8, 9]));
    // Any two slots hold any two of the six edges, each either way round: UF and DB, then UR and DF.
    assert_uniform(12 * 10, shown(&[7, 19, 34, 52]));
    assert_uniform(12 * 10, shown(&[5, 10, 28, 25]));
}

#[test]
fn an_unknown_name_is_refused() {
    for name in ["oll-58", "pll-t", "sune", ""] {
        let error = name.parse::<LastLayerCase>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("There is no case `{name}`.")), "{error}");
    }
}

fn assert_drills(cases: impl Iterator<Item = ListedCase>, seeds: u64) {
    let mut tables = Tables::new();
    for (index, case) in cases.enumerate() {
        let mut scrambles = BTreeSet::new();
        for seed in (0..seeds).map(|seed| seed + seeds * index as u64) {
            let drill = case_drill(case.name, &mut tables, &mut rng(seed));
            let (facelets, scramble) = (drill.facelets.to_string(), line(&drill.scramble));
            assert_eq!([&play(SOLVED, &scramble), &cube(case.name, seed)], [&facelets; 2]);
            assert_eq!(drill.scramble.len(), 20, "{scramble}");
            let faces = Vec::from_iter(scramble.split(' ').map(|turn| &turn[..1]));
            assert!(faces.windows(2).all(|pair| pair[0] != pair[1]), "{scramble}");
            for axis in [['U', 'D'], ['R', 'L'], ['F', 'B']] {
                assert!(scramble.split(' ').any(|turn| turn.starts_with(axis) && !turn.ends_with('2')));
            }
            let backwards = Vec::from_iter(case.algorithm.iter().rev().map(|each| each.inverse()));
            assert!(!backwards.windows(4).any(|run| drill.scramble.windows(4).any(|own| own == run)));
            let solution = line(&[drill.line_up, drill.algorithm, drill.finish].concat());
            assert!(is_done(&case, &play(&facelets, &solution)), "{scramble} then {solution}");
            assert!(scrambles.insert(scramble));
        }
    }
}

#[test]
fn a_scramble_makes_its_cube_and_hides_the_case() {
    assert_drills(last_layer_cases().into_iter().step_by(22), 2);
}

#[test]
#[ignore = "slow"]
fn every_case_has_scrambles_of_one_length() {
    assert_drills(last_layer_cases().into_iter(), 4);
}
